import { mkdirSync, symlinkSync, writeFileSync } from 'node:fs'
import { delimiter, join } from 'node:path'
import { expect, test } from 'vitest'
import { place } from '../cli/fixture.ts'
import { DSH, versionOf } from '../support/dsh-command.ts'
import { scratchFolder } from '../support/kernel.ts'

/** `install` puts a dsh at the path that it is given, the only one on the PATH. */
async function checkDsh(install: (path: string) => void) {
  const bin = join(scratchFolder(), 'bin')
  mkdirSync(bin)
  symlinkSync(process.execPath, join(bin, 'node'))
  install(join(bin, 'dsh'))
  // Without an engine, the other checks are over at once.
  const env = { PATH: [bin, '/bin'].join(delimiter), DOCKER_HOST: `unix://${bin}/absent.sock` }
  const here = place({ 'config.yml': 'mode: code\nbridge: { allow: [read, bash], deny: [Bash] }' }, env)
  const { stdout } = await here.kernelbox('doctor', '--json', '--config', 'config.yml')
  return JSON.parse(stdout).checks.at(-1)
}

test('doctor names the dsh on the PATH, and what works on it', async () => {
  const { name, status, detail } = await checkDsh(path => symlinkSync(DSH, path))
  expect([name, status], detail).toEqual(['dsh', 'ok'])
  expect(detail.split('\n')).toEqual([
    `dsh: ${versionOf()}`,
    expect.stringMatching(
      /^On: prompt, bridge, code mode, tool guard, delegate, background cells, sub-call log, log reading, /,
    ),
    "Of a new profile's tools, cells may call: read",
  ])
})

test('a dsh that does not start is a warning, and none at all is no fault', async () => {
  const broken = await checkDsh(path =>
    writeFileSync(path, '#!/bin/sh\necho "no such profile" >&2; exit 1', { mode: 0o755 }),
  )
  expect(broken).toMatchObject({ status: 'warning', detail: expect.stringMatching(/did not load.*no such profile/s) })
  expect(await checkDsh(() => {})).toMatchObject({ status: 'skipped', detail: expect.stringContaining('PATH') })
})
