import { expect, test } from 'vitest'
import { ToolCallScheduler } from '../../src/dsh/bridge/scheduler.ts'
import { settle } from './world.ts'

test('calls start in order, ten at most, and an exclusive one runs alone', async () => {
  const scheduler = new ToolCallScheduler()
  const started: [string, () => void][] = []
  for (const kind of 'rrwwrrrrrrrrrrrr') void scheduler.enter(() => kind === 'w').then(end => started.push([kind, end]))
  const batches: string[] = []
  for (await settle(); started.length > 0; await settle()) {
    const batch = started.splice(0)
    batches.push(batch.map(([kind]) => kind).join(''))
    for (const [, end] of batch) end()
  }
  expect(batches).toEqual(['rr', 'w', 'w', 'rrrrrrrrrr', 'rr'])
})

test('a call is classified only after the exclusive one before it has ended', async () => {
  const scheduler = new ToolCallScheduler()
  const endFirst = await scheduler.enter(() => true)
  let asked = false
  const second = scheduler.enter(() => (asked = true))
  await settle()
  expect(asked).toBe(false)
  endFirst()
  await second
  expect(asked).toBe(true)
})
