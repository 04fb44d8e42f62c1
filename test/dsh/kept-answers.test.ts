import { readdirSync, statSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import type { Agent } from '@deepseek-ai/dsh-agent'
import { expect, test } from 'vitest'
import { kernelConfigSchema } from '../../src/config.ts'
import type { CallContext } from '../../src/core/types.ts'
import { createHost } from '../../src/create-host.ts'
import type { PluginInstance } from '../../src/dsh/plugin-instance.ts'
import { AnswerRecorder, readAnswers } from '../../src/dsh/session-log/kept-answers.ts'
import { scratchFolder } from '../support/kernel.ts'

const MIB = 2 ** 20
const CONTEXT = { isAwaited: () => true } as CallContext

function conversationIn(snapshotDir: string) {
  const host = createHost(kernelConfigSchema.parse({ snapshotDir }))
  const plugin = { host, dsh: { landmarks: () => ['first'] } } as unknown as PluginInstance
  const agent = { session: { header: {} } } as Agent
  return {
    state: host.state,
    /** A cell with one tool call. Resolves to what the cell got. */
    async cell(id: string, value: string) {
      const recorder = new AnswerRecorder(plugin, { agent, name: 'python' } as never)
      const got = await recorder.record('read', {}, CONTEXT, async () => value)
      recorder.keep(id)
      return got
    },
    kept: async () => [...(await readAnswers(plugin, agent))].flatMap(([id, { complete }]) => (complete ? id : [])),
  }
}

test("a conversation's answers are private, stop at 64 MiB, and expire", async () => {
  const folder = join(scratchFolder(), 'answers')
  const { state, cell, kept } = conversationIn(join(folder, '..'))
  const large = 'x'.repeat(15 * MIB)
  for (const id of 'abcde') expect(await cell(id, large)).toHaveLength(large.length)
  await cell('small', 'fits')
  expect(await kept()).toEqual(['a', 'b', 'c', 'd', 'small'])

  const file = statSync(join(folder, readdirSync(folder)[0]!))
  expect(file.size).toBeLessThan(64 * MIB)
  expect([statSync(folder).mode & 0o077, file.mode & 0o077]).toEqual([0, 0])

  await state.expire(3_600_000)
  expect(readdirSync(folder)).toHaveLength(1)
  // A file's time can be a little ahead of the clock.
  await state.expire(-1000)
  expect(await kept()).toEqual([])
})

test('a cell gets its answers even if they cannot be kept', async () => {
  const folder = scratchFolder()
  writeFileSync(join(folder, 'answers'), '')
  const { cell, kept } = conversationIn(folder)
  expect([await cell('a', 'value'), await kept()]).toEqual(['value', []])
})
