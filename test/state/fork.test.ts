import { execFileSync } from 'node:child_process'
import { appendFileSync, readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { beforeAll, describe, expect, onTestFinished, test, vi } from 'vitest'
import type { Kernel, KernelOptions } from '../../src/library.ts'
import { STORE, storeId } from '../../src/runtime/labels.ts'
import { connect, startPodman } from '../support/engines.ts'
import { writeInto } from '../support/files.ts'
import { scratchFolder, testKernel } from '../support/kernel.ts'
import { runAsOtherUser } from '../support/other-user.ts'
import { writeWheel } from '../support/wheels.ts'

const install = (version: string) =>
  `%pip install -q --no-index --break-system-packages --disable-pip-version-check tiny-${version}-py3-none-any.whl`
const printed = async (kernel: Kernel, code: string) => (await kernel.run(code)).stdout

async function forkOf(parent: Kernel, options?: { id: string }): Promise<Kernel> {
  const fork = await parent.fork(options)
  onTestFinished(() => fork.close())
  return fork
}

async function withWheels(options: KernelOptions = {}) {
  const kernel = await testKernel(options)
  for (const version of ['1.0', '2.0']) writeWheel(kernel.workspace, 'tiny', version)
  return kernel
}

async function expectIndependentFork(options?: KernelOptions) {
  const parent = await withWheels(options)
  void parent.run(`${install('1.0')}\nrows = [bytes(3 << 20)]\ndef size(): return len(rows)`)
  const forking = forkOf(parent)
  await parent.run(`${install('2.0')}\nrows.append(1)`)
  const fork = await forking
  expect(await fork.run('!tiny\nrows.extend("ab")\nsize()')).toMatchObject({
    stdout: 'tiny 1.0',
    value: '3',
    executionCount: 2,
    restart: expect.stringContaining('restored as of cell 1'),
  })
  await fork.run('%pip uninstall -q -y --break-system-packages tiny')
  expect(await parent.run('!tiny\nsize()')).toMatchObject({ stdout: 'tiny 2.0', value: '2' })
  return { parent, fork }
}

test('a fork follows the cells before it, outlives its parent, and leaves nothing behind', async () => {
  const { parent, fork } = await expectIndependentFork()
  await parent.close()
  const grandchild = await forkOf(fork)
  await fork.close()
  expect(await grandchild.run('print(size())\nimport tiny')).toMatchObject({ stdout: '3', status: 'exception' })
  await grandchild.close()

  const { docker } = await connect()
  const { Volumes } = await docker.listVolumes({ filters: { label: [`${STORE}=${storeId(parent.snapshotDir)}`] } })
  expect(Volumes ?? []).toEqual([])
  for (const kind of ['shells', 'homes', 'transient']) expect(readdirSync(join(parent.snapshotDir, kind))).toEqual([])
})

test('so it does under runtime: process', async () => {
  const parent = await testKernel({ runtime: 'process' })
  const module = 'import pathlib, site\n_ = pathlib.Path(site.getusersitepackages(), "tiny.py").write_text'
  await parent.run(`${module}("N = 1")\nx = 1`)
  const fork = await forkOf(parent)
  await parent.run(`${module}("N = 22")\nx = 2`)
  await parent.close()
  expect((await fork.run('import tiny\ntiny.N, x')).value).toBe('(1, 1)')
})

test('so it does for a user other than root', { tags: ['root'] }, async () => {
  const { stdout } = await runAsOtherUser(checkout => [
    join(checkout, 'node_modules/vitest/vitest.mjs'),
    ...'run test/state/fork.test.ts -t outlives --configLoader native --no-cache --reporter default'.split(' '),
    `--root=${checkout}`,
  ])
  expect(stdout).toMatch(/Tests +1 passed/)
})

describe('on Podman', { tags: ['root'] }, () => {
  beforeAll(async () => {
    const podman = await startPodman()
    vi.stubEnv('DOCKER_HOST', podman.host)
    return () => (vi.unstubAllEnvs(), podman.stop())
  })

  test('a fork is independent', async () => void (await expectIndependentFork()))
})

test("a fork has the project's environment, and npm's global packages", async () => {
  const workspace = writeInto(scratchFolder(), {
    'pyproject.toml': '[project]\nname = "shop"\nversion = "1"\n',
    'hello/package.json': '{ "name": "hello", "version": "1.0.0", "bin": "cli.js" }',
    'hello/cli.js': '#!/usr/bin/env node\nconsole.log("hello")',
  })
  const parent = await withWheels({ workspace })
  await parent.run(`${install('1.0')}\n!npm install --global --offline --install-links ./hello`)
  const fork = await forkOf(parent)
  await parent.run(`${install('2.0')}\n!npm uninstall --global hello`)
  expect(await printed(fork, 'import tiny\nprint(tiny.version, tiny.__file__)\n!hello')).toMatch(
    /^1\.0 \S+\.project-env\S+\nhello$/,
  )
})

test('a fork with an id is kept, can undo earlier cells, and never replaces the state of that id', async () => {
  const parent = await testKernel({ language: 'typescript', tools: { one: { run: () => 1 } } })
  await parent.run('let n = 1')
  await parent.run('n = 2')
  await (await forkOf(parent, { id: 'kept' })).close()
  await parent.run('n = 3')
  await expect(parent.fork({ id: 'kept' })).rejects.toThrow(/is in use, or has state of its own/)
  await expect(parent.fork({ signal: AbortSignal.abort('no') })).rejects.toBe('no')
  await expect(parent.fork({ memoryMb: 1 } as object)).rejects.toThrow(/memoryMb/)
  expect((await (await forkOf(parent)).run('n + await tools.one({})')).value).toBe('4')

  const kept = await testKernel({ language: 'typescript', id: 'kept', snapshotDir: parent.snapshotDir })
  expect((await kept.run('n')).value).toBe('2')
  expect((await kept.run('n', { undo: 2 })).value).toBe('1')
})

test('a kernel without snapshots refuses to fork', async () => {
  await expect((await testKernel({ snapshot: false })).fork()).rejects.toThrow(/`snapshot` is false/)
})

test('a home keeps 20 versions of its packages, which only an edit of a large file changes', () => {
  const task = (HOME: string, action: string, ...args: string[]) =>
    execFileSync('python3', [join(import.meta.dirname, '../../image/packages.py'), action, '0', ...args], {
      env: { ...process.env, HOME },
      encoding: 'utf8',
    }).trim()
  const home = writeInto(scratchFolder(), { '.local/a b.py': '', '.local/large.so': 'x'.repeat(1 << 20) })
  const versions = Array.from(
    { length: 21 },
    () => (appendFileSync(join(home, '.local/a b.py'), '#'), task(home, 'keep')),
  )
  expect(task(home, 'keep')).toBe(versions.at(-1))

  const fork = scratchFolder()
  expect(task(fork, 'copy', versions[0]!, home)).toBe('gone')
  expect(task(fork, 'copy', versions[1]!, home)).toBe('copied')
  expect(readFileSync(join(fork, '.local/a b.py'), 'utf8')).toBe('##')
  appendFileSync(join(home, '.local/large.so'), 'y')
  expect(task(fork, 'copy', versions[1]!, home)).toBe('edited')
})
