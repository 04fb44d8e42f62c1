// Tells cards what their cells are doing, or how they ended.
import type { SessionId } from '@deepseek-ai/dsh-session'
import type { OutputReader } from '../../output/output-log.ts'
import type { Output } from '../../output/types.ts'
import { findConversation } from '../conversations.ts'
import type { PluginInstance } from '../plugin-instance.ts'
import { findRecord } from '../session-log/kept-records.ts'
import type { CellRecord } from '../session-log/record.ts'
import { findLive } from './live-cells.ts'
import type { CallKey, CellAnswer, CellQuestion, LiveItem } from './questions.ts'

/** An answer stops taking text, or figures and displays, at so many characters. The rest follows in the next answers. */
const ROOM = { text: 2 ** 20, shown: 4 * 2 ** 20 }

export async function newsOf(plugin: PluginInstance, questions: CellQuestion[]): Promise<CellAnswer[]> {
  const room = { ...ROOM }
  const answers: CellAnswer[] = []
  for (const { call, has } of questions) {
    const live = findLive(call)
    if (call.answeredAt !== undefined && !live?.outputs) {
      const record = await keptRecordOf(plugin, call)
      // The record of a job's start is there before that of its end.
      if (!live || (record && !record.job)) {
        answers.push({ state: 'ended', record })
        continue
      }
    }
    const outputs = has && live?.outputs && itemsOf(live.outputs, has, room)
    // A call waits for the image before it has any output.
    const setup = outputs?.length ? undefined : setupOf(plugin, call)
    answers.push({ state: 'running', elapsedMs: Date.now() - call.time, setup, outputs })
  }
  return answers
}

export function keptRecordOf(plugin: PluginInstance, call: CallKey): Promise<CellRecord | undefined> {
  return findRecord(plugin, { ...call, endTime: call.answeredAt })
}

function itemsOf(outputs: OutputReader, has: number[], room: typeof ROOM): (LiveItem | number)[] {
  return outputs.current().flatMap(({ id, isText, read }) => {
    if (has.includes(id)) return id
    const kind = isText ? 'text' : 'shown'
    if (room[kind] <= 0) return []
    const item = itemOf(id, read())
    room[kind] -= (item.kind === 'picture' ? item.url : item.kind === 'display' ? item.source : item.text).length
    return item
  })
}

function itemOf(id: number, output: Output): LiveItem {
  if (output.kind !== 'figure') return { id, ...output }
  return { id, kind: 'picture', url: `data:${output.mediaType};base64,${Buffer.from(output.data).toString('base64')}` }
}

function setupOf({ ctx }: PluginInstance, { sessionId }: CallKey): string | undefined {
  const agent = ctx.agents.get(sessionId as SessionId)
  return agent && findConversation(agent)?.progress?.join('\n')
}
