// The host half of the card: what the browser cannot learn from dsh itself.
import type { ImageAttachmentRef } from '@deepseek-ai/dsh-attachment'
import { z } from 'zod'
import type { PluginInstance } from '../plugin-instance.ts'
import { readFullOutput } from '../session-log/kept-records.ts'
import { newsOf } from './news.ts'
import { findFigure, summarizeTurns } from './turns.ts'

const callSchema = z.object({
  sessionId: z.string(),
  callId: z.string(),
  arguments: z.string(),
  time: z.number(),
  answeredAt: z.number().optional(),
})

const questionSchema = z.discriminatedUnion('about', [
  z.object({ about: z.literal('toolName') }),
  z.object({ about: z.literal('unknownPage') }),
  z.object({
    about: z.literal('cells'),
    cells: z.array(z.object({ call: callSchema, has: z.array(z.number()).optional() })),
  }),
  z.object({ about: z.literal('turns'), sessionId: z.string() }),
  z.object({ about: z.literal('figure'), sessionId: z.string(), attachmentId: z.string() }),
  z.object({ about: z.literal('fullOutput'), id: z.string() }),
])

export function serveCard(plugin: PluginInstance): void {
  plugin.dsh.serveCard(async (raw, signal) => {
    const question = questionSchema.parse(raw)
    if (question.about === 'toolName') return plugin.config.toolName
    if (question.about === 'unknownPage') return plugin.dsh.features.turnOff('card', "see the browser's console")
    if (question.about === 'cells') return newsOf(plugin, question.cells)
    if (question.about === 'turns') return summarizeTurns(plugin, question.sessionId)
    if (question.about === 'fullOutput') return (await readFullOutput(plugin, question.id)) ?? null
    // dsh serves only the pictures that the model was sent, and a model without image input is sent none.
    const figure = await findFigure(plugin, question.sessionId, question.attachmentId)
    const { data } = await plugin.ctx.get('attachments')!.readImage(figure as ImageAttachmentRef, signal)
    return Buffer.from(data).toString('base64')
  })
}
