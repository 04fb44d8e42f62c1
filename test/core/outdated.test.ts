import { expect, test } from 'vitest'
import type { Outdated } from '../../src/runtime/types.ts'
import { usualKernel } from './fake-sandbox.ts'
import { hasSettled, World } from './world.ts'

const UNSAFE: Outdated = { cause: { kind: 'hidden-path-replaced', path: '/workspace/secret' }, unsafe: true }

async function withBusySubagent() {
  const world = new World()
  const main = world.shell()
  await main.run('x = 1')
  const busy = await world.shell({ key: 'subagent' }, main.conversation).start('wait')
  const first = world.sandbox
  const report = (outdated: Outdated) => Object.assign(first, { outdated: async () => outdated })
  return { world, main, busy, first, report }
}

test('a container that is only out of date keeps its running cell, until it is unsafe too', async () => {
  const { world, main, busy, first, report } = await withBusySubagent()
  report({ cause: { kind: 'source-replaced', path: '/data' }, unsafe: false })
  expect((await main.run('x')).restart).toContain('"/data" was moved')
  expect(world.liveSandboxes).toHaveLength(2)
  report(UNSAFE)
  expect((await main.run('x')).restart).toBeUndefined()
  expect(first.running).toBe(false)
  expect((await busy.result).traceback).toContain('"/workspace/secret", which is hidden')
  expect(JSON.stringify(world.logged)).not.toContain('secret')
})

test('a save that never comes keeps an unsafe container for 10 s, in which no cell begins', async () => {
  const { world, main, first, report } = await withBusySubagent()
  world.kernel = cell => cell.finish({}, { save: false })
  await main.run('y = 2')
  world.kernel = usualKernel
  report(UNSAFE)
  const next = await main.start('x')
  await world.advance(9000)
  expect([first.running, await hasSettled(next.result)]).toEqual([true, false])
  await world.advance(1000)
  expect(first.running).toBe(false)
  expect((await next.result).restart).toMatch(/restored as of cell 1: x; lost: y/)
})
