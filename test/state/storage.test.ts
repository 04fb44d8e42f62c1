import { execFileSync, spawn } from 'node:child_process'
import { once } from 'node:events'
import {
  existsSync,
  globSync,
  mkdirSync,
  readFileSync,
  rmSync,
  statSync,
  truncateSync,
  utimesSync,
  watch,
  writeFileSync,
} from 'node:fs'
import { dirname, join } from 'node:path'
import { expect, onTestFinished, test } from 'vitest'
import { kernelConfigSchema } from '../../src/config.ts'
import { sweep } from '../../src/core/host.ts'
import { createHost } from '../../src/create-host.ts'
import type { KernelOptions } from '../../src/library.ts'
import { containersOf, until } from '../support/cells.ts'
import { scratchFolder, testKernel } from '../support/kernel.ts'
import { chunkFiles, lasting, manifestFiles, savedThrough } from './fixture.ts'

async function leave(options: KernelOptions, ...cells: string[]) {
  const kernel = await testKernel(options)
  for (const [index, code] of cells.entries()) await kernel.run(code).then(() => savedThrough(kernel, index + 1))
  await kernel.close()
  return kernel
}

/** Runs a program that gets the library's path and these options. */
function spawnHost(program: string, options: KernelOptions) {
  const library = join(import.meta.dirname, '../../src/library.ts')
  return spawn(process.execPath, ['--input-type=module', '-e', program, library, JSON.stringify(options)])
}

test('a closed kernel comes back under its id, from files that only the owner can read', async () => {
  const { options } = lasting()
  await leave(options, 'data = bytes(range(256)) * 100')
  for (const path of globSync(join(options.snapshotDir, '**/*'))) expect(statSync(path).mode & 0o077, path).toBe(0)
  const kernel = await testKernel(options)
  expect(await kernel.run('len(data)')).toMatchObject({
    text: '[the interpreter was restarted; restored as of cell 1: data; other state inside modules was reset]\n25600',
    executionCount: 2,
  })
  await kernel.run('1', { reset: true })
  expect(chunkFiles(kernel)).toEqual([])
})

test.each([
  ['truncated', (path: string) => truncateSync(path, 120), 'is damaged'],
  [
    'newer',
    (path: string) => writeFileSync(path, 'dsh-kernelbox snapshot 99 abc\n?'),
    'was written by a newer dsh-kernelbox',
  ],
])('a %s snapshot is reported and kept, and the previous one opens', async (_kind, spoil, problem) => {
  const { options } = lasting()
  const newest = manifestFiles(await leave(options, 'x = 1', 'x = 2')).at(-1)!
  spoil(newest)
  const spoiled = readFileSync(newest)
  const kernel = await testKernel(options)
  const { restart, value } = await kernel.run('x')
  expect([value, restart]).toEqual([
    '1',
    expect.stringMatching(`as of cell 1: x; the newest snapshot ${problem}.*older than the last cell`),
  ])
  for (const count of [4, 5]) await kernel.run('x += 1').then(() => savedThrough(kernel, count))
  expect(readFileSync(join(/kept on the host in ([^;\]]+)/.exec(restart!)![1]!, 'snapshot-2'))).toEqual(spoiled)
})

test('a damaged chunk costs only its value, which can then be saved again', async () => {
  const { options } = lasting()
  writeFileSync(chunkFiles(await leave(options, 'big = b"a" * 99_999; small = 1'))[0]!, 'rot')
  const kernel = await testKernel(options)
  expect(await kernel.text('big = b"a" * 99_999; small')).toMatch(
    /lost: big \(its stored copy is damaged\); the snapshot is kept.*\]\n1$/,
  )
  await kernel.restart()
  expect((await kernel.run('len(big)')).value).toBe('99999')
})

test("another Python's snapshot gives its data, names its code as lost, and is kept", async () => {
  const { options } = lasting()
  await leave(options, 'data = {1: 2}\ndef code(): pass')
  const preload = { python: '__import__("cloudpickle"); __import__("sys").version_info = (3, 99, 0)' }
  const { restart, value } = await (await testKernel({ ...options, preload })).run('data')
  expect([value, restart]).toEqual([
    '{1: 2}',
    expect.stringMatching(/lost: code \(it holds code compiled by Python 3.13\); the snapshot is kept/),
  ])
})

test('a full disk is reported, and loses no earlier snapshot', { tags: ['root'] }, async () => {
  const disk = join(scratchFolder(), 'disk')
  mkdirSync(disk)
  execFileSync('mount', ['-t', 'tmpfs', '-o', 'size=2m', 'tmpfs', disk])
  onTestFinished(() => void execFileSync('umount', [disk]))
  const kernel = await testKernel({ snapshotDir: disk })
  await kernel.run('import os\nfirst = os.urandom(600_000)')
  await savedThrough(kernel, 1)
  await kernel.run('second = os.urandom(9_000_000)')
  await until(async () =>
    expect((await kernel.run('1')).notes).toEqual([expect.stringMatching(/not being saved.*no space left/)]),
  )
  await kernel.restart()
  expect(await kernel.text('len(first)')).toMatch(
    /as of cell 1: os, first; lost: second .*older than the last cell.*no space left.*\]\n600000$/,
  )
})

test('a host that is killed while it writes leaves the previous snapshot, and no container', async () => {
  const { options } = lasting()
  const chunks = dirname(chunkFiles(await leave(options, 'import os\nfirst = os.urandom(99_999)'))[0]!)
  const program = `const { openKernel } = await import(process.argv[1])
    await (await openKernel(JSON.parse(process.argv[2]))).run('first = os.urandom(200 << 20)')`
  const host = spawnHost(program, options)
  const watcher = watch(chunks, () => host.kill('SIGKILL'))
  await once(host, 'exit').finally(() => watcher.close())
  await until(async () => expect(await containersOf(options)).toEqual([]))
  const text = await (await testKernel(options)).text('len(first)')
  expect(text).toMatch(/as of cell 1: os, first; the snapshot is older than the last cell.*\]\n99999$/)
})

test('a second process with the same id is refused, and gets the variables at once when the first is killed', async () => {
  const { host, options } = lasting()
  const program = `const { openKernel } = await import(process.argv[1])
    await (await openKernel(JSON.parse(process.argv[2]))).run('data = b"a" * 2_000_000')
    setInterval(() => {}, 1000)`
  const first = spawnHost(program, options)
  onTestFinished(() => void first.kill('SIGKILL'))
  await savedThrough(options, 1)
  await expect(testKernel(options)).rejects.toThrow(/in use elsewhere.*same id/)
  expect((await sweep(host, 0)).snapshots).toEqual([])
  first.kill('SIGKILL')
  expect((await (await testKernel(options)).run('len(data)')).value).toBe('2000000')
})

test('a snapshotDir that is deleted is written again', async () => {
  const kernel = await testKernel()
  await kernel.run('import os\ndata = os.urandom(3_000_000)')
  await savedThrough(kernel, 1)
  rmSync(kernel.snapshotDir, { recursive: true })
  await kernel.run('other = 1')
  await kernel.restart()
  expect(await kernel.text('len(data)')).toMatch(/restored as of cell 2: os, data, other; other state.*\]\n3000000$/)
})

test('snapshots and homes expire, and nothing else in the folder does', async () => {
  const { host, options } = lasting()
  await leave(options, 'x = 1\n!touch ~/installed')
  const stranger = join(options.snapshotDir, 'shells', 'notes.txt')
  writeFileSync(stranger, '')
  expect(await sweep(host)).toMatchObject({ homes: [], snapshots: [] })
  expect(await sweep(host, 0)).toMatchObject({ homes: [expect.any(String)], snapshots: [expect.any(String)] })
  expect(existsSync(stranger)).toBe(true)
  expect(
    await (
      await testKernel(options)
    ).text('import os; "x" in dir(), os.path.exists(os.path.expanduser("~/installed"))'),
  ).toBe('(False, False)')
})

test('a snapshotDir that is no folder is reported, and close still removes the container', async () => {
  const snapshotDir = join(scratchFolder(), 'file')
  writeFileSync(snapshotDir, '')
  const kernel = await testKernel({ snapshotDir })
  expect((await kernel.run('x = 1')).notes).toEqual([expect.stringMatching(/not being saved.*ENOTDIR/)])
  await kernel.close()
  expect(await containersOf(kernel)).toEqual([])
})

test.for(['docker', 'process'] as const)(
  'a home that is in use for longer than retentionMs outlasts a sweep (%s)',
  async runtime => {
    const options = { ...lasting().options, runtime, pythonImpl: 'stdlib' } as const
    const kernel = await testKernel({ ...options, retentionMs: 1000 })
    await kernel.run('import pathlib\nnote = pathlib.Path.home() / "note"\nnote.write_text("kept")')
    await savedThrough(kernel, 1)
    const stored = globSync(join(options.snapshotDir, '{homes,shells}/*'))
    for (const path of stored) utimesSync(path, 0, 0)
    await until(() => expect(stored.filter(path => statSync(path).mtimeMs === 0)).toEqual([]))
    const secondHost = createHost(kernelConfigSchema.parse({ snapshotDir: options.snapshotDir, runtime }))
    expect(await sweep(secondHost)).toMatchObject({ homes: [], snapshots: [] })
    await kernel.close()
    expect((await (await testKernel(options)).run('note.read_text()')).value).toBe("'kept'")
  },
)
