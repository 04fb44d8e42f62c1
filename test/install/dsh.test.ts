import { existsSync, mkdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, onTestFinished, test } from 'vitest'
import { kernelConfigSchema } from '../../src/config.ts'
import { sweep } from '../../src/core/host.ts'
import { createHost } from '../../src/create-host.ts'
import { containersOf, toolNames, volumesOf } from '../dsh/fixture.ts'
import { converse } from '../support/dsh.ts'
import { DSH, dshEnv } from '../support/dsh-command.ts'
import { run } from '../support/install.ts'
import { scratchFolder } from '../support/kernel.ts'
import { call, python } from '../support/model.ts'
import { INSTALL_ENV, INSTALL_TIMEOUT_MS, SOURCES } from './sources.ts'

const PATCH = `- id: kernelbox
  config:
    env:
      GREETING: hello
`
const CELL = `import os
from __dsh__.tools import read
os.environ["GREETING"], (await read(file_path="note.txt"))["lines"][0]["text"]`

test.each(SOURCES)(
  'dsh adds the plugin from %s, runs it, and removes it',
  { timeout: INSTALL_TIMEOUT_MS },
  async (_, makeSource) => {
    const root = scratchFolder()
    const place = { home: join(root, 'home'), workspace: join(root, 'workspace') }
    const [profile, snapshotDir] = [join(place.home, 'profiles/headless'), join(place.home, 'kernelbox')]
    const [bin, patch] = [join(profile, 'node_modules/.bin/kernelbox'), join(profile, 'cordis.patch.yml')]
    const options = { cwd: place.workspace, env: { ...INSTALL_ENV, ...dshEnv(place.home) } }
    const plugin = (...args: string[]) => run(DSH, ['plugin', '--profile', 'headless', ...args], options)
    mkdirSync(place.workspace)
    onTestFinished(() => sweep(createHost(kernelConfigSchema.parse({ snapshotDir })), 0).then())

    const source = await makeSource(root)
    // pnpm builds a package from git only when it is allowed by name, URL and commit.
    const allowed = source.startsWith('git+') ? [`--allow-build=dsh-kernelbox@${source}`] : []
    // As newer versions of pnpm do by default, refuse a dependency that has an install script.
    await plugin('add', '--config.strict-dep-builds=true', ...allowed, source)
    const client = join(profile, 'node_modules/@kubernetes/client-node')
    expect(existsSync(client)).toBe(false)
    // Under Docker it is not loaded even where it is installed. This one would end dsh and the command.
    mkdirSync(client, { recursive: true })
    writeFileSync(join(client, 'index.js'), 'process.exit(99)')
    writeFileSync(patch, PATCH)
    const files = { 'note.txt': 'from the host\n', 'greet.py': 'import os\nprint(os.environ["GREETING"])' }
    const installed = await converse({ place, files, steps: [python(CELL)] })
    expect(installed.results).toEqual(["('hello', 'from the host')"])
    expect((await run(bin, ['run', '--config', patch, 'greet.py'], options)).stdout).toBe('hello\n')

    await plugin('remove', 'dsh-kernelbox')
    expect(existsSync(join(profile, 'node_modules/dsh-kernelbox'))).toBe(false)
    expect(await containersOf(place)).toEqual([])
    // The profile's patch still names the row.
    const removed = await converse({ place, steps: [call('read', { file_path: 'note.txt' })] })
    expect(toolNames(removed.request)).not.toContain('python')
    expect(removed.results).toEqual([expect.stringContaining('from the host')])
    // What the manual says will stay.
    expect(await volumesOf(place)).toHaveLength(1)
    expect(existsSync(join(snapshotDir, 'shells'))).toBe(true)
  },
)
