// Background cells over hours, and under faults. test/state/background.test.ts has them in real kernels.
import { expect, test } from 'vitest'
import type { Request } from '../../src/protocol/frames.ts'
import { type FakeCell, usualKernel } from './fake-sandbox.ts'
import { hasSettled, settle, World } from './world.ts'

const IN_BACKGROUND = { background: { title: 'Work' } }
const HOUR_MS = 3_600_000

const mergeOf = (cell: FakeCell) => (cell.job as Request<'run'>).merge

test('its container is neither reaped nor given up, and only maxBackgroundMs ends it', async () => {
  const world = new World({ maxContainers: 1, maxBackgroundMs: 2 * HOUR_MS })
  const { start } = world.shell()
  const job = await start('wait', IN_BACKGROUND)
  const other = world.shell({}, world.conversation('other')).run('1')
  const refused = expect(other).rejects.toThrow('All 1 containers stayed busy')
  await world.advance(HOUR_MS)
  await refused
  expect([await hasSettled(job.result), world.liveSandboxes.length]).toEqual([false, 1])
  await world.advance(HOUR_MS)
  expect(await job.result).toMatchObject({ status: 'timeout', traceback: expect.stringContaining('maxBackgroundMs') })
  await world.advance(HOUR_MS)
  expect(world.liveSandboxes).toEqual([])
})

test('one that ignores its interrupt loses its kernel, and the container stays', async () => {
  const world = new World()
  const { run, start } = world.shell()
  await run('x = 1')
  const job = await start('stubborn', IN_BACKGROUND)
  expect(world.sandbox.kernels).toHaveLength(2)
  job.interrupt()
  await world.advance(10_000)
  expect([(await job.result).status, world.sandbox.kernels.length]).toEqual(['abort', 1])
  expect((await run('1')).restart).toBeUndefined()
})

test('results that the shell got and did not live to save come again', async () => {
  const world = new World()
  const { run } = world.shell()
  await run('x = 1')
  await run('answer = 42', IN_BACKGROUND)
  let merges = 0
  world.kernel = (cell, sandbox) => {
    if (cell.code === 'crash') return sandbox.killKernel()()
    if (!mergeOf(cell)) return usualKernel(cell)
    sandbox.shells.get(cell.shell)!.names.add('answer')
    cell.finish({}, { save: ++merges > 1 })
  }
  const told = [expect.stringContaining('were added before this cell ran: answer.')]
  expect(await run('crash')).toMatchObject({ status: 'worker-exit', notes: told })
  expect((await run('crash')).notes).toEqual(told)
  expect([(await run('1')).notes, merges]).toEqual([[], 2])
  await settle()
  expect(world.fileSizes(/background/)).toEqual([])
})

test('results that kill the kernel twice are given up, and the cell runs once', async () => {
  const world = new World()
  const { run } = world.shell()
  await run('answer = 42', IN_BACKGROUND)
  world.kernel = (cell, sandbox) => (mergeOf(cell) ? sandbox.killKernel()({ outOfMemory: true }) : usualKernel(cell))
  const { status, notes } = await run('next')
  expect([status, notes]).toEqual(['ok', [expect.stringMatching(/ran out of memory .* whenever they were loaded/)]])
  expect(world.ran.filter(code => code === 'next')).toHaveLength(1)
})

test('a disk that fills up while it runs is named as the reason for its lost variables', async () => {
  const world = new World()
  const { run, start } = world.shell()
  const job = await start('wait', IN_BACKGROUND)
  world.diskIsFull = true
  world.cell.finish()
  const reason = expect.stringContaining('because they could not be saved: ENOSPC')
  expect((await job.result).notes).toEqual([reason])
  expect((await run('1')).notes).toContainEqual(reason)
})

/** Cell 2 finishes, and the kernel dies before it has saved that. */
async function loseSecondCell(world: World, run: (code: string) => Promise<unknown>): Promise<void> {
  world.kernel = cell => cell.finish({}, { save: false })
  await run('y = 2')
  world.sandbox.killKernel()()
  world.kernel = usualKernel
  await settle()
}

test('one that begins after a kernel died says that its copy lacks the last cell', async () => {
  const world = new World()
  const { run } = world.shell()
  await run('x = 1')
  await loseSecondCell(world, run)
  expect((await run('1', IN_BACKGROUND)).notes).toContainEqual(expect.stringContaining('is as of cell 1, since'))
})

test('a second restart, during a merge, does not hide what the first one lost', async () => {
  const world = new World()
  const { run, start } = world.shell()
  await run('x = 1')
  const job = await start('wait', IN_BACKGROUND)
  const jobCell = world.cell
  world.sandbox.shells.get(jobCell.shell)!.names.add('answer')
  await loseSecondCell(world, run)
  jobCell.finish()
  await job.result
  let merges = 0
  world.kernel = (cell, sandbox) =>
    mergeOf(cell) && ++merges === 1 ? sandbox.killKernel(sandbox.kernels.at(-1))() : usualKernel(cell)
  const { restart } = await run('1')
  expect([merges, restart!.split('\n')]).toEqual([
    2,
    [expect.stringContaining('what cells after 1 changed is lost'), expect.stringContaining('restored as of cell 1')],
  ])
})
