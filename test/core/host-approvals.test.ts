import { expect, test, vi } from 'vitest'
import { type HostAsker, type HostQuestion, MAX_QUESTIONS } from '../../src/core/host-approvals.ts'
import { hasSettled, settle, World } from './world.ts'

// A connection that has been allowed gets this far, and no further.
vi.mock('node:dns/promises', () => ({ lookup: () => Promise.reject(new Error('it was looked up')) }))
const LET_THROUGH = /502 .*it was looked up/

function askingWorld(earlier: HostQuestion[] = []) {
  const world = new World()
  const questions: { hosts: string[]; answer(allowed?: boolean): Promise<void> }[] = []
  const asker: HostAsker = {
    earlier: () => earlier,
    canAsk: () => true,
    ask: (hosts, signal) =>
      new Promise(resolve => {
        signal.addEventListener('abort', () => resolve(undefined))
        questions.push({ hosts, answer: allowed => (resolve(allowed), settle()) })
      }),
  }
  let tunnels = 0
  /** Resolves to a function that gives the proxy's answer so far. */
  async function connect(host: string): Promise<() => string> {
    const [{ sandbox }, tunnel] = [world, ++tunnels]
    sandbox.send({ type: 'tunnel-open', tunnel })
    sandbox.send({ type: 'tunnel-data', tunnel, data: btoa(`CONNECT ${host}:443 HTTP/1.1\r\n\r\n`) })
    await settle()
    return () => atob(sandbox.framesOf('tunnel-data').find(frame => frame.tunnel === tunnel)?.data ?? '')
  }
  return { world, questions, connect, ...world.shell({}, world.conversation('conversation', asker)) }
}

test('connections to one host share a question, whose time does not count against the cell', async () => {
  const { world, questions, connect, start } = askingWorld()
  const execution = await start('wait', { timeoutMs: 1000 })
  const replies = [await connect('a.test'), await connect('a.test')]
  await world.advance(60_000)
  expect(await hasSettled(execution.result)).toBe(false)
  await questions[0]!.answer(true)
  for (const reply of replies) expect(reply()).toMatch(LET_THROUGH)
  await world.advance(1000)
  expect(await execution.result).toMatchObject({
    status: 'timeout',
    notes: ['The user allowed a.test for this conversation.'],
  })
  expect(questions).toHaveLength(1)
  expect(JSON.stringify(world.logged)).not.toContain('a.test')
})

test.each([
  [true, /^The user allowed a.test .* after the cell had ended, so try again/],
  [false, /^a.test:443 is not allowed: the user declined it .* add "a.test" to allowHosts/],
  [undefined, /^a.test:443 is not allowed: the user was asked, and did not answer/],
])('a cell that ends first still reports the answer %s, once', async (allowed, note) => {
  const { world, questions, connect, start } = askingWorld()
  const execution = await start('wait')
  await connect('a.test')
  world.cell.finish()
  expect(await hasSettled(execution.result)).toBe(false)
  await questions[0]!.answer(allowed)
  expect((await execution.result).notes).toEqual([expect.stringMatching(note)])
})

test.each(['runs', 'has ended', 'has lost its container'])(
  'interrupting a cell that %s withdraws its questions, and the next cell asks again',
  async state => {
    const { world, questions, connect, start } = askingWorld()
    const execution = await start('wait')
    await connect('a.test')
    await connect('b.test')
    if (state === 'has ended') world.cell.finish()
    if (state === 'has lost its container') world.sandbox.die()
    await settle()
    execution.interrupt()
    await execution.result
    await start('wait')
    await connect('a.test')
    expect(questions.map(({ hosts }) => hosts)).toEqual([['a.test'], ['a.test']])
  },
)

test('a yes and a no outlive the container, and hold between cells, when nothing new is asked', async () => {
  const { world, conversation, questions, connect, start, run } = askingWorld([{ hosts: ['old.test'], allowed: true }])
  const execution = await start('wait')
  await connect('yes.test')
  await connect('no.test')
  expect(questions).toHaveLength(1)
  await questions[0]!.answer(true)
  await questions[1]!.answer(false)
  world.cell.finish()
  await execution.result
  await conversation.restart({ kind: 'user-restart' })
  await run('1')

  expect((await connect('old.test'))()).toMatch(LET_THROUGH)
  expect((await connect('yes.test'))()).toMatch(LET_THROUGH)
  expect((await connect('no.test'))()).toMatch(/403 .*declined/)
  expect((await connect('sub.yes.test'))()).toMatch(/403 .*asked only while a cell runs/)
  expect([questions.length, conversation.approvals.allowed]).toEqual([2, ['old.test', 'yes.test']])
})

test('a cell, and a conversation, have only so many questions', async () => {
  const { world, questions, connect, start } = askingWorld()
  const askedInCell: number[] = []
  for (let cell = 0; cell < 7; cell++) {
    const [execution, before] = [await start('wait'), questions.length]
    for (let host = 0; host < 6; host++) await connect(`${host}.cell-${cell}.test`)
    for (let open = before; open < questions.length; open++) await questions[open]!.answer(false)
    world.cell.finish()
    expect((await execution.result).notes.at(-1)).toMatch('asked for too many hosts')
    askedInCell.push(questions.length - before)
  }
  expect([Math.max(...askedInCell), questions.length]).toEqual([MAX_QUESTIONS.cell, MAX_QUESTIONS.conversation])
})
