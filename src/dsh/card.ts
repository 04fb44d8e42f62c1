// The host half of the card: what the browser cannot learn from dsh itself.
import type { Context } from '@deepseek-ai/cordis'
import type { ImageAttachmentRef } from '@deepseek-ai/dsh-attachment'
import type {} from '@deepseek-ai/dsh-client-connection'
import type { SessionId } from '@deepseek-ai/dsh-session'
import type {} from '@deepseek-ai/dsh-session-query'
import { z } from 'zod'
import { CARD_CHANNEL, isCellRecord } from '../record.ts'

const figureRequest = z.object({ sessionId: z.string(), attachmentId: z.string() })

/** Does nothing in a profile without the web UI. The channel has the same request checks as dsh's own API. */
export function serveCard(ctx: Context, toolName: string): void {
  ctx.inject(['connection', 'webServer', 'sessions', 'sessionQuery', 'attachments'], web => {
    const answer = async (endpoint: string, payload: unknown, signal: AbortSignal) => {
      try {
        if (endpoint === 'toolName') return { ok: true as const, value: toolName }
        if (endpoint === 'figure') return { ok: true as const, value: await readFigure(web, payload, signal) }
        throw new Error(`unknown endpoint ${endpoint}`)
      } catch (error) {
        return { ok: false as const, error: { code: 'internal' as const, message: String(error), details: {} } }
      }
    }
    web.connection.rpc.handle(CARD_CHANNEL, answer, { authority: 'trusted-host' })
  })
}

/** dsh serves only the pictures that the model was sent, and a model without image input is sent none. */
async function readFigure(ctx: Context, payload: unknown, signal: AbortSignal): Promise<string> {
  const { sessionId, attachmentId } = figureRequest.parse(payload)
  const id = sessionId as SessionId
  const { events } = ctx.sessions.get(id) ?? (await ctx.sessionQuery.readSession(id))
  const figure = events
    .map((event): unknown => (event.type === 'tool/result' ? event.data.meta : undefined))
    .filter(isCellRecord)
    .flatMap(record => record.figures ?? [])
    .find(each => each.attachmentId === attachmentId)
  if (!figure) throw new Error('no cell of this conversation drew that figure')
  const { data } = await ctx.attachments.readImage(figure as ImageAttachmentRef, signal)
  return Buffer.from(data).toString('base64')
}
