import { expect, test } from 'vitest'
import { settle, World } from './world.ts'

const MINUTE_MS = 60_000

test("traffic to a server restarts its container's idle time", async () => {
  const world = new World({ sessionIdleMs: 30 * MINUTE_MS })
  const { conversation, run } = world.shell()
  await run('1')
  await world.advance(20 * MINUTE_MS)
  conversation.supervisor!.ports.visit()
  await world.advance(29 * MINUTE_MS)
  expect(world.liveSandboxes).toHaveLength(1)
  await world.advance(2 * MINUTE_MS)
  expect(world.liveSandboxes).toEqual([])
})

test('a dial ends with its signal or its container, and a late answer opens no way to the proxy', async () => {
  const world = new World()
  const { conversation, run } = world.shell()
  await run('1')
  const { sandbox } = world
  const { ports } = conversation.supervisor!
  const impatient = new AbortController()
  const dials = [ports.dial(80, impatient.signal), ports.dial(81, new AbortController().signal)]
  impatient.abort()
  expect(await dials[0]).toBeUndefined()
  await settle()
  const { tunnel } = sandbox.framesOf('tunnel-dial')[0]!
  sandbox.send({ type: 'tunnel-open', tunnel })
  sandbox.send({ type: 'tunnel-data', tunnel, data: btoa('GET') })
  await settle()
  expect(sandbox.framesOf('tunnel-ack')).toEqual([])
  await conversation.restart({ kind: 'user-restart' })
  expect(await dials[1]).toBeUndefined()
})
