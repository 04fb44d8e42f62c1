// What the host does about values that are not saved, saves that lag, and folders that it does not have to itself.
import { expect, test } from 'vitest'
import { sweep } from '../../src/core/host.ts'
import { usualKernel } from './fake-sandbox.ts'
import { StoredShell } from './stored-shell.ts'
import { settle, World } from './world.ts'

test('a value that cannot be saved is named once, again only after it was saved, and keeps its earlier copy', async () => {
  const main = new StoredShell()
  const notesAfter = async (code: string) => [...(await main.run(code)).notes, ...(await main.run('look')).notes]
  const named = [expect.stringMatching(/^These cannot be saved.*: x \(it is a lock\)$/)]
  expect(await notesAfter('x = lock')).toEqual(named)
  expect([await notesAfter('del x'), await notesAfter('x = lock'), await notesAfter('x = good')]).toEqual([[], [], []])
  expect(await notesAfter('x = lock')).toEqual(named)
  await main.restartHost()
  expect(await main.run('look')).toMatchObject({
    restart: expect.stringContaining('restored as of cell 10: x; x is as of cell 8 (it is a lock); other'),
    values: { x: 'good' },
    notes: [],
  })
})

test('a snapshot that falls behind is named once, but not for quick cells or one slow save', async () => {
  const world = new World()
  const { run } = world.shell()
  await run('x = 1')
  world.kernel = cell => cell.finish({}, { save: false })
  const notes = async (cells: number, pauseMs: number) => {
    const all = []
    for (let cell = 0; cell < cells; cell++) all.push(...(await world.advance(pauseMs).then(() => run('x'))).notes)
    return all
  }
  expect(await notes(20, 10)).toEqual([])
  expect(await notes(10, 2000)).toEqual([expect.stringMatching(/faster than they can be saved.*go back to cell 1\.$/)])
  world.kernel = cell => cell.finish()
  await notes(2, 10)
  world.kernel = cell => cell.finish({}, { save: false })
  expect(await notes(2, 60_000)).toEqual([])
})

test('transfers are taken oldest first, and giving up a waiting one is no failure', async () => {
  const world = new World()
  const { run, shell } = world.shell()
  world.kernel = cell => {
    cell.finish({}, { save: false })
    world.sandbox.send({ type: 'offer', transfer: `t${cell.count}`, shell: cell.shell, count: cell.count })
  }
  for (let count = 1; count <= 4; count++) await run('x')
  const { sandbox } = world
  const empty = {
    type: 'snapshot',
    shell: [...sandbox.shells.keys()][0],
    head: '',
    parts: [],
    removed: [],
    skipped: [],
  }
  sandbox.send({ type: 'transfer-close', transfer: 't2' })
  sandbox.send({ ...empty, transfer: 't1', count: 1 })
  expect((await shell.status()).snapshotFailure).toBeUndefined()
  sandbox.send({ ...empty, transfer: 't3', count: 3, base: 1 })
  sandbox.send({ ...empty, transfer: 't4', count: 4, base: 9 })
  await settle()
  const answers = sandbox.received.flatMap(frame => ('transfer' in frame ? `${frame.type} ${frame.transfer}` : []))
  expect(answers).toEqual(['accept t1', 'drop t2', 'ack t1', 'accept t3', 'ack t3', 'accept t4', 'drop t4'])
  await run('x')
  expect(sandbox.framesOf('run').map(frame => !!frame.saveAll)).toEqual([false, false, false, false, true])
})

test.each([
  ['snapshotDir', () => '/state', 1],
  ['the folder of chunks', (folder: string) => `${folder}/chunks`, 2],
  ['the folder of records', (folder: string) => `${folder}/records`, 1],
])('when %s is deleted, the snapshot is written again', async (_what, pathIn, cells) => {
  const main = new StoredShell()
  await main.run('large = x * 20000; medium = y * 5000')
  main.world.disk.fs.rmSync(pathIn(main.folder), { recursive: true })
  await main.runAll(...Array(cells).fill('small = 1'), 'nosave')
  await main.restartHost()
  expect((await main.run('look')).values).toEqual({ large: 'xxxx', medium: 'yyyy', small: '1' })
})

test('beside many variables, a small change writes little', async () => {
  const main = new StoredShell()
  await main.run(Array.from({ length: 5000 }, (_, index) => `v${index} = x * 200`).join('; '))
  await main.runAll('x = 1', 'x = 2')
  expect(main.world.fileSizes(/records\//)).toEqual([expect.toSatisfy(bytes => bytes > 1e6)])
  expect(Math.max(...main.world.fileSizes(/snapshot-/))).toBeLessThan(2000)
})

test('a kernel cannot fill the host with inline data', async () => {
  const world = new World()
  await world.shell().start('wait')
  const { shell, count } = world.cell
  const data = 'x'.repeat(10 * 2 ** 20)
  for (const [index, name] of ['a', 'b', 'c', 'd'].entries()) {
    const change = { base: index ? count : undefined, parts: [{ names: [name], data, chunks: [] }] }
    world.sandbox.send({ type: 'snapshot', shell, count, head: '', removed: [], skipped: [], ...change })
  }
  await settle()
  const saves = world.logged.filter(({ event }) => event === 'save')
  expect(saves).toHaveLength(3)
})

test('a second owner is refused, may look, and changes nothing; it gets the folder when the first closes', async () => {
  const first = new StoredShell()
  const { world } = first
  await first.run('x = a * 20000')
  const files = world.disk.vol.toJSON()
  const second = new StoredShell(world)
  for (const attempt of [() => second.run('x = 2'), () => second.shell.reset()]) {
    await Promise.all([expect(attempt()).rejects.toThrow(/in use elsewhere.*Close it there/), world.advance(2100)])
  }
  expect((await second.shell.status()).names).toEqual(['x'])
  expect([world.disk.vol.toJSON(), world.sandboxes.length]).toEqual([files, 1])
  expect((await sweep(world.host, 0)).snapshots).toEqual([])
  const waiting = second.run('look')
  await first.close()
  await world.advance(100)
  expect((await waiting).values).toEqual({ x: 'aaaa' })
  await second.close()
  expect(world.fileSizes(/^locks/)).toEqual([])
})

test('an owner whose folder was deleted and then taken stops writing, and says so', async () => {
  const first = new StoredShell()
  await first.run('x = 1')
  first.world.disk.fs.rmSync('/state', { recursive: true })
  const second = new StoredShell(first.world)
  await second.run('y = 2')
  await first.run('x = 3')
  expect((await first.run('look')).notes).toEqual([expect.stringMatching(/not being saved.*another process/)])
  await Promise.all([first.close(), second.restartHost()])
  expect((await second.run('look')).values).toEqual({ y: '2' })
})

test("a container that is stopped for one shell's cell first waits a moment for another shell's save", async () => {
  const world = new World({ hardInterruptMs: 5000, shutdownGraceMs: 1000 })
  const { conversation, run } = world.shell()
  await run('x = 1')
  const stubborn = await world.shell({ key: 'other', language: 'typescript' }, conversation).start('stubborn')
  const [shell] = world.sandbox.shells.keys()
  world.kernel = cell => cell.finish({}, { save: false })
  await run('x = 2')
  world.kernel = usualKernel
  stubborn.interrupt()
  await world.advance(5500)
  expect(world.sandbox.running).toBe(true)
  world.sandbox.send({ type: 'snapshot', shell, count: 2, base: 1, head: '', parts: [], removed: [], skipped: [] })
  await stubborn.result
  expect((await run('x')).restart).toContain('restored as of cell 2')
})
