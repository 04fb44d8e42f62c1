import { describe, expect, test } from 'vitest'
import { usualKernel } from './fake-sandbox.ts'
import { bridgeWith, hasSettled, settle, World } from './world.ts'

const IDLE_MS = 30 * 60_000

test('a shell goes through its states', async () => {
  const world = new World({ preload: { python: 'wait for the preload' } })
  const { conversation, shell, start } = world.shell()
  const states = [shell.state]
  const after = async (step: () => unknown) => {
    step()
    await settle()
    states.push(shell.state)
  }
  world.answers.open = false
  await after(() => conversation.warm(shell))
  await after(() => world.sandbox.send({ type: 'opened', shell: world.sandbox.framesOf('open')[0]!.shell }))
  await after(() => start('wait'))
  await after(() => world.cell.finish())
  const { shell: id } = world.cell
  await after(() => world.cell.finish({}, { save: false }))
  await after(() => world.sandbox.send({ type: 'offer', transfer: 't', shell: id, count: 1 }))
  await after(() => world.sandbox.killKernel()())
  await after(() => shell.close())
  await after(() => world.sandbox.send({ type: 'transfer-close', transfer: 't' }))
  expect(states.join(' ')).toBe('disconnected opening warm restoring running ready ready lost saving closed')
})

describe('a cell is sent again', () => {
  test('when the supervisor says that it never reached the dead kernel', async () => {
    const world = new World()
    const { run, start } = world.shell()
    await run('x = 1')
    const tellHost = world.sandbox.killKernel()
    const { result } = await start('y = 2')
    tellHost()
    expect(await result).toMatchObject({ status: 'ok', executionCount: 2, restart: expect.stringMatching(/cell 1: x/) })
    expect(world.ran).toEqual(['x = 1', 'restore', 'y = 2'])
  })

  test.for([
    ['printed', { type: 'output', stream: 'stdout', text: 'a' }],
    ['called a tool', { type: 'call', call: 1, name: 'tool', arguments: {} }],
  ] as const)('but not after it has %s, whatever the supervisor says', async ([, frame]) => {
    const world = new World()
    const { result } = await world.shell().start('wait', { bridge: bridgeWith('tool', async () => 1) })
    world.cell.send({ ...frame, ...(frame.type === 'output' && { shell: world.cell.shell }) })
    world.sandbox.killKernel()({ cells: [] })
    expect((await result).status).toBe('worker-exit')
    expect(world.ran).toEqual(['wait'])
  })

  test('but not when its container died, since nobody can say how far it got', async () => {
    const world = new World()
    const { result } = await world.shell().start('wait')
    world.sandbox.die({ outOfMemory: true })
    expect((await result).traceback).toMatch(/the container ran out of memory .* was not run again/)
    expect(world.ran).toEqual(['wait'])
  })

  test('six times at most', async () => {
    const world = new World()
    world.kernel = (_cell, sandbox) => sandbox.killKernel()({ cells: [], code: 9 })
    await expect(world.shell().run('1')).rejects.toThrow(
      'The kernel died 6 times before the cell could begin: the kernel exited with code 9.',
    )
  })
})

test("a cell that is cancelled while a dead kernel's last save arrives gives its lease back", async () => {
  const world = new World()
  const { start } = world.shell()
  await start('wait')
  const { shell } = world.cell
  world.cell.finish({}, { save: false })
  world.sandbox.send({ type: 'offer', transfer: 'slow', shell, count: 1 })
  world.sandbox.killKernel()()
  const cancelled = await start('never')
  cancelled.interrupt()
  expect((await cancelled.result).status).toBe('abort')
  world.sandbox.send({ type: 'transfer-close', transfer: 'slow' })
  await world.advance(IDLE_MS)
  expect(world.liveSandboxes).toEqual([])
})

test('a value that kills the kernel when it is restored is left out of the next attempt', async () => {
  const world = new World()
  const { conversation, run } = world.shell()
  for (const code of ['good = 1', 'bad = 2']) await run(code)
  await conversation.restart({ kind: 'user-restart' })
  world.kernel = (cell, sandbox) => {
    world.kernel = usualKernel
    cell.send({ type: 'restoring', name: 'bad' })
    sandbox.die({ outOfMemory: true })
  }
  expect((await run('good')).restart).toMatch(/cell 2: good; lost: bad .*is kept on the host.*the user restarted it/)
  expect(world.sandbox.framesOf('restore')).toMatchObject([{ skip: ['bad'] }])
})

test.for([
  [1, []],
  [2, ['x']],
] as const)('after %i kills from outside, a restore leaves out %j', async ([kills, skip]) => {
  const world = new World()
  const { conversation, run } = world.shell()
  await run('x = 1')
  await conversation.restart({ kind: 'user-restart' })
  let left = kills
  world.kernel = (cell, sandbox) => {
    if (--left === 0) world.kernel = usualKernel
    cell.send({ type: 'restoring', name: 'x' })
    sandbox.killKernel()({ code: undefined, signal: 9 })
  }
  await run('1')
  expect(world.sandbox.framesOf('restore').at(-1)).toMatchObject({ skip })
})

test.for([
  ['init', 'it was not ready within 30000 ms'],
  ['open', 'it did not answer within 30000 ms'],
] as const)('no answer to `%s` fails the call in time, and the next call works', async ([frame, cause]) => {
  const world = new World()
  const { run, start } = world.shell()
  world.answers[frame] = false
  const { result } = await start('1')
  await world.advance(30_000)
  await expect(result).rejects.toThrow(`The kernel could not start: ${cause}`)
  world.answers[frame] = true
  expect((await run('2')).status).toBe('ok')
})

test("a shell that opens just as another agent's cell crashes their kernel goes to the next kernel", async () => {
  const world = new World()
  const { conversation, start } = world.shell()
  await start('wait')
  const tellHost = world.sandbox.killKernel()
  const { result } = await world.shell({ key: 'newcomer' }, conversation).start('1')
  tellHost()
  expect(await result).toMatchObject({ status: 'ok', executionCount: 1 })
})

test('a reset stops the cell that waits for its container', async () => {
  const world = new World()
  const { shell, start } = world.shell()
  world.answers.init = false
  const { result } = await start('1')
  await shell.reset()
  expect([(await result).status, world.ran]).toEqual(['abort', []])
})

test('a change of access waits for the running cell, and new cells go to a new container', async () => {
  const world = new World()
  const { conversation, start } = world.shell()
  const other = world.shell({ key: 'other' }, conversation)
  await other.run('x = 1')
  const { result } = await start('wait')
  const [old, running] = [world.sandbox, world.cell]
  conversation.setPlacement({ workspace: '/workspace', readOnly: true })
  expect((await other.run('x')).restart).toMatch(
    /cell 1: x; other state inside modules was reset; cause: the workspace became read-only/,
  )
  expect([old.running, await hasSettled(result)]).toEqual([true, false])
  running.finish()
  await settle()
  expect(world.liveSandboxes).toEqual([world.sandboxes[1]])
})

test("past 256 Python shells the idlest is disconnected, but never the top-level agent's", async () => {
  const world = new World()
  const main = world.shell({ ownsShared: true })
  await main.run('1')
  for (let n = 0; n < 260; n++) {
    await world.shell({ key: `session ${n}` }, main.conversation).run('x = 1')
    await world.advance(1)
  }
  expect([world.sandbox.shells.size, main.shell.state]).toEqual([257, 'ready'])
  expect((await world.shell({ key: 'session 0' }, main.conversation).run('x')).restart).toMatch(
    /cell 1: x; other state inside modules was reset; cause: more than 256 Python sessions were open/,
  )
})

test('a waiter that gives up its place at maxContainers lets the next one in', async () => {
  const world = new World({ maxContainers: 1 })
  const [busy, first, second] = ['a', 'b', 'c'].map(id => world.shell({}, world.conversation(id)))
  const running = await busy!.start('wait')
  await first!.start('first')
  const { result } = await second!.start('second')
  await first!.conversation.close()
  running.interrupt()
  expect([(await result).status, world.ran, world.liveSandboxes.length]).toEqual(['ok', ['wait', 'second'], 1])
})

test.for([false, true])(
  'a restart does not wait for the save of a cell that another blocks (began: %s)',
  async began => {
    const world = new World()
    const { conversation, run, start } = world.shell()
    await run('x = 1')
    const { result } = await start('wait')
    world.cell.finish({ outcome: 'interrupted', blocked: { by: 'cell', began } }, { save: false })
    await result
    expect(await hasSettled(conversation.restart({ kind: 'user-restart' }))).toBe(true)
    expect((await run('x')).restart!.includes('older than the last cell')).toBe(began)
  },
)
