import { expect, test } from 'vitest'
import { bridgeWith, hasSettled, settle, World } from './world.ts'

test('onOutput misses nothing of a flood', async () => {
  const world = new World()
  const { shell } = world.shell()
  const flood = () => {
    for (let piece = 0; piece < 10; piece++) world.cell.print('x'.repeat(piece === 5 ? 2 ** 21 : 2 ** 18))
    world.cell.finish()
  }
  let chars = 0
  const result = shell.run({ code: 'wait', value: 'repr', onOutput: ({ text }) => (chars += text.length) })
  await settle()
  flood()
  await result
  expect(chars).toBe(9 * 2 ** 18 + 2 ** 21)
})

test('cells run in order, and one that is interrupted in the queue ends at once and never runs', async () => {
  const world = new World()
  const { start } = world.shell()
  const [first, second, third] = [await start('wait'), await start('second'), await start('third')]
  second.interrupt()
  expect(await second.result).toMatchObject({ status: 'abort', traceback: expect.stringMatching(/Nothing ran/) })
  first.interrupt()
  expect((await first.result).traceback).toMatch(/cancelled. All variables are kept/)
  expect((await third.result).executionCount).toBe(2)
  expect(world.ran).toEqual(['wait', 'third'])
})

test('a cell that ignores its timeout has its container stopped after hardInterruptMs', async () => {
  const world = new World()
  const { run, start } = world.shell()
  await run('x = 1')
  const { result } = await start('stubborn', { timeoutMs: 1000 })
  await world.advance(5999)
  expect([world.sandbox.framesOf('interrupt').length, await hasSettled(result)]).toEqual([1, false])
  await world.advance(1)
  expect(await result).toMatchObject({ status: 'timeout', traceback: expect.stringMatching(/container was stopped/) })
  expect((await run('x')).restart).toMatch(
    /restored as of cell 1: x; other state inside modules was reset; cause: a cell ignored an interrupt/,
  )
})

test('the timeout does not count while a tool call has paused it', async () => {
  const world = new World()
  const answer = Promise.withResolvers()
  const bridge = bridgeWith('ask', (_name, _args, { pause }) => (pause(), answer.promise))
  const { result } = await world.shell().start('wait', { timeoutMs: 1000, bridge })
  await world.advance(400)
  world.cell.send({ type: 'call', call: 1, name: 'ask', arguments: {} })
  await world.advance(3_600_000)
  answer.resolve('yes')
  await world.advance(599)
  expect(await hasSettled(result)).toBe(false)
  await world.advance(1)
  expect((await result).status).toBe('timeout')
})

test("a JavaScript cell's timeout starts when the save before it has ended, or after two minutes", async () => {
  const world = new World()
  const { start } = world.shell({ language: 'typescript' })
  for (const saveEnds of [true, false]) {
    await start('wait')
    const { shell, count } = world.cell
    world.cell.finish({}, { save: false })
    const { result } = await start('wait', { timeoutMs: 1000 })
    await world.advance(saveEnds ? 30_000 : 120_000)
    if (saveEnds) world.sandbox.send({ type: 'unsaved', shell, count, reason: 'too large' })
    await world.advance(999)
    expect(await hasSettled(result)).toBe(false)
    await world.advance(1)
    expect((await result).status).toBe('timeout')
  }
})

test('results wait while the kernel does not read, and all arrive when it does', async () => {
  const world = new World()
  const large = 'x'.repeat(5e5)
  await world.shell().start('wait', { bridge: bridgeWith('large', async () => large) })
  world.sandbox.setReading(false)
  for (let call = 0; call < 80; call++) world.cell.send({ type: 'call', call, name: 'large', arguments: {} })
  await settle()
  expect(world.sandbox.stream.writableLength).toBeLessThan(6e5)
  let replies = 0
  world.sandbox.received.push = frame => (replies += Number(frame.type === 'reply' && frame.value === large))
  world.sandbox.setReading(true)
  await settle()
  expect([replies, world.sandbox.running]).toEqual([80, true])
})

test('a result that is not JSON fails its call, and the cell goes on', async () => {
  const world = new World()
  await world.shell().start('wait', { bridge: bridgeWith('big', async () => 1n) })
  world.cell.send({ type: 'call', call: 1, name: 'big', arguments: {} })
  await settle()
  expect(world.sandbox.framesOf('reply')).toMatchObject([{ call: 1, error: expect.stringMatching(/BigInt/) }])
})

test("a JavaScript cell's timeout also starts when the save before it has stalled", async () => {
  const world = new World()
  const { start } = world.shell({ language: 'typescript' })
  await start('wait')
  const { shell, count } = world.cell
  world.cell.finish({}, { save: false })
  world.sandbox.send({ type: 'offer', transfer: 't', shell, count })
  const { result } = await start('wait', { timeoutMs: 1000 })
  for (let chunk = 0; chunk < 10; chunk++) {
    await world.advance(1500)
    world.sandbox.sendChunk('t', Buffer.from('A'))
  }
  await world.advance(2999)
  expect(await hasSettled(result)).toBe(false)
  await world.advance(1)
  expect((await result).status).toBe('timeout')
})
