// Tells cards what their cells are doing, or how they ended.
import type { SessionId } from '@deepseek-ai/dsh-session'
import { findConversation } from '../conversations.ts'
import type { PluginInstance } from '../plugin-instance.ts'
import { findRecord } from '../session-log/kept-records.ts'
import type { CellRecord } from '../session-log/record.ts'
import { findLive } from './live-cells.ts'
import type { LiveView } from './live-view.ts'
import type { CallKey, CellAnswer, CellQuestion, LiveItem } from './questions.ts'

/** An answer stops taking figures and displays at this size. The others follow in the next answers. */
const MAX_ANSWER_CHARS = 4 * 2 ** 20

export async function newsOf(plugin: PluginInstance, questions: CellQuestion[]): Promise<CellAnswer[]> {
  const room = { chars: MAX_ANSWER_CHARS }
  const answers: CellAnswer[] = []
  for (const { call, has } of questions) {
    const live = findLive(call)
    if (call.answeredAt !== undefined && !live?.view) {
      const record = await keptRecordOf(plugin, call)
      // The record of a job's start is there before that of its end.
      if (!live || (record && !record.job)) {
        answers.push({ state: 'ended', record })
        continue
      }
    }
    const outputs = has && live?.view && outputsOf(live.view, has, room)
    // A call waits for the image before it has any output.
    const setup = outputs?.length ? undefined : setupOf(plugin, call)
    answers.push({ state: 'running', elapsedMs: Date.now() - call.time, setup, outputs })
  }
  return answers
}

export function keptRecordOf(plugin: PluginInstance, call: CallKey): Promise<CellRecord | undefined> {
  return findRecord(plugin, { ...call, endTime: call.answeredAt })
}

function outputsOf(view: LiveView, has: number[], room: { chars: number }): (LiveItem | number)[] {
  return view.read().flatMap(({ id, isText, build }) => {
    if (has.includes(id)) return id
    if (room.chars <= 0 && !isText) return []
    const item = build()
    room.chars -= item.kind === 'picture' ? item.url.length : item.kind === 'display' ? item.source.length : 0
    return item
  })
}

function setupOf({ ctx }: PluginInstance, { sessionId }: CallKey): string | undefined {
  const agent = ctx.agents.get(sessionId as SessionId)
  return agent && findConversation(agent)?.progress?.join('\n')
}
