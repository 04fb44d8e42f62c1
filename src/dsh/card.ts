// The host half of the card: what the browser cannot learn from dsh itself.
import type { ImageAttachmentRef } from '@deepseek-ai/dsh-attachment'
import type { SessionId } from '@deepseek-ai/dsh-session'
import type {} from '@deepseek-ai/dsh-session-query'
import { z } from 'zod'
import { findConversation } from './conversations.ts'
import type { PluginInstance } from './plugin-instance.ts'
import { isCellRecord, type TurnFigures } from './session-log/record.ts'

const questionSchema = z.discriminatedUnion('about', [
  z.object({ about: z.literal('toolName') }),
  z.object({ about: z.literal('unknownPage') }),
  z.object({ about: z.literal('progress'), sessionId: z.string() }),
  z.object({ about: z.literal('turns'), sessionId: z.string() }),
  z.object({ about: z.literal('figure'), sessionId: z.string(), attachmentId: z.string() }),
])

export function serveCard(plugin: PluginInstance): void {
  plugin.dsh.serveCard(async (raw, signal) => {
    const question = questionSchema.parse(raw)
    if (question.about === 'toolName') return plugin.config.toolName
    if (question.about === 'unknownPage') return plugin.dsh.features.turnOff('card', "see the browser's console")
    if (question.about === 'progress') return progressOf(plugin, question.sessionId as SessionId)
    const turns = await figuresByTurn(plugin, question.sessionId as SessionId)
    if (question.about === 'turns') return turns
    // dsh serves only the pictures that the model was sent, and a model without image input is sent none.
    const figure = Object.values(turns)
      .flat()
      .find(each => each.attachmentId === question.attachmentId)
    if (!figure) throw new Error('no cell of this conversation drew that figure')
    const { data } = await plugin.ctx.get('attachments')!.readImage(figure as ImageAttachmentRef, signal)
    return Buffer.from(data).toString('base64')
  })
}

/** Null when there will be no more. A call is shown before its conversation exists, as when it waits for an approval. */
function progressOf({ ctx }: PluginInstance, id: SessionId): string[] | null {
  const agent = ctx.agents.get(id)
  if (!agent) return null
  const conversation = findConversation(agent)
  return conversation ? (conversation.progress ?? null) : []
}

async function figuresByTurn({ ctx, dsh }: PluginInstance, id: SessionId): Promise<TurnFigures> {
  const log = dsh.readLog(ctx.get('sessions')?.get(id) ?? (await ctx.get('sessionQuery')!.readSession(id)))
  if (!log) throw new Error(dsh.features.noticeOf('log reading'))
  const turns: TurnFigures = {}
  let turn = 0
  for (const entry of log) {
    if (entry.kind === 'step') turn = entry.turn
    const meta = 'result' in entry ? entry.result?.meta : undefined
    if (isCellRecord(meta) && meta.figures) (turns[turn] ??= []).push(...meta.figures)
  }
  return turns
}
