// What `/kernel reset` and `/kernel restart` do to the cells under way, and what a shell says that it has afterwards.
import { expect, test } from 'vitest'
import type { Conversation } from '../../src/core/conversation.ts'
import type { Shell } from '../../src/core/shell.ts'
import { USER_RESET, USER_RESTART } from '../../src/output/causes.ts'
import { settle, World } from './world.ts'

/** Runs a cell as dsh's tools do. */
function call(
  conversation: Conversation,
  shell: Shell,
  code: string,
  before?: (signal: AbortSignal) => Promise<unknown>,
) {
  return conversation.calls.run(undefined, async signal => {
    await before?.(signal)
    return shell.run({ code, value: 'repr', signal })
  })
}

const STOPS = [
  [USER_RESET, 'the user reset the kernel', 'All variables were deleted.'],
  [USER_RESTART, 'the user restarted the kernel', 'The next call starts a new interpreter'],
] as const

test.for(STOPS)('%o stops a running cell, a queued one and one that is not queued yet', async ([stop, what, after]) => {
  const world = new World()
  const { conversation, shell } = world.shell()
  const held = (signal: AbortSignal) => new Promise(resolve => signal.addEventListener('abort', resolve))
  const calls = [
    call(conversation, shell, 'wait'),
    call(conversation, shell, 'queued'),
    call(conversation, shell, 'early', held),
  ]
  await settle()
  expect(await conversation.stop(stop)).toBe(3)
  const unsent = `InterruptedError: ${what} before this cell began. Nothing ran. ${after}`
  expect(await Promise.all(calls)).toMatchObject(
    [`InterruptedError: ${what}, which stopped this cell. ${after}`, unsent, unsent].map(text => ({
      status: 'abort',
      traceback: expect.stringContaining(text),
    })),
  )
  expect([world.ran, world.liveSandboxes]).toEqual([['wait'], []])
})

test.for(STOPS)('%o stops a cell that waits for its container, and that start', async ([stop, what]) => {
  const world = new World()
  const { conversation, shell } = world.shell()
  world.answers.init = false
  const waiting = call(conversation, shell, '1')
  await settle()
  await conversation.stop(stop)
  expect((await waiting).traceback).toContain(`${what} before this cell began`)
  expect([world.ran, world.liveSandboxes]).toEqual([[], []])
})

test('a cell that ignores the interrupt, outlives its call, or finishes all the same is told too', async () => {
  const world = new World()
  const { conversation, shell } = world.shell()
  const other = (key: string) => world.shell({ key }, conversation)
  const finishing = call(conversation, other('finishing').shell, 'stubborn')
  await settle()
  const { cell } = world
  const ignoring = call(conversation, shell, 'stubborn')
  await settle()
  const stopping = conversation.stop(USER_RESTART)
  cell.finish()
  await world.advance(5000)
  await stopping
  const stopped = { status: 'abort', traceback: expect.stringContaining('restarted the kernel, which stopped this') }
  expect(await ignoring).toMatchObject(stopped)
  expect(await finishing).toMatchObject({
    status: 'ok',
    notes: [expect.stringMatching(/^As this cell ended, the user/)],
  })

  const { result } = await other('without a call').start('wait')
  await conversation.stop(USER_RESTART)
  expect(await result).toMatchObject(stopped)
})

test('a cell that comes during a reset runs after it, in a container that stays', async () => {
  const world = new World()
  const { conversation, shell, run } = world.shell()
  await run('x = 1')
  const next = call(conversation, shell, 'wait').then(() => call(conversation, shell, 'y = 2'))
  await settle()
  await Promise.all([conversation.stop(USER_RESET), shell.reset(USER_RESET)])
  expect(await next).toMatchObject({
    status: 'ok',
    restart: expect.stringMatching(/is gone; cause: the user reset it/),
  })
  expect([(await shell.status()).names, world.liveSandboxes]).toEqual([['y'], [world.sandboxes[1]]])
})

test.for([
  [true, { names: ['x', 'p'], lost: ['unsaved'] }],
  [false, { names: ['p'], lost: ['x', 'unsaved'] }],
] as const)('without a kernel, the status has only what comes back (snapshots: %s)', async ([snapshot, expected]) => {
  const world = new World({ snapshot, preload: { python: 'p = 0' } })
  const { conversation, shell, run } = world.shell()
  world.kernel = cell => {
    cell.finish({}, { save: false })
    const parts = [{ names: ['x'], data: '', chunks: [] }]
    const { shell: id, count } = cell
    if (snapshot && count)
      world.sandbox.send({ type: 'snapshot', shell: id, count, head: '', parts, removed: [], skipped: [] })
  }
  for (const code of ['x = 1', 'unsaved = 2']) await run(code)
  expect(await shell.status()).toMatchObject({ names: ['p', 'x', 'unsaved'], lost: [] })
  await conversation.stop(USER_RESTART)
  expect(await shell.status()).toMatchObject(expected)
})
