// What the card asks the plugin's host half.
import type { ClientConnectionRpc } from '@deepseek-ai/dsh-client-connection/client'
import { CARD_CHANNEL, type StoredFigure } from '../record.ts'

export type Rpc = ClientConnectionRpc

/** dsh's page waits for its plugins, so this question must not hang. */
const TOOL_NAME_TIMEOUT_MS = 3000

async function ask(rpc: Rpc, endpoint: string, payload: object, signal?: AbortSignal): Promise<string> {
  const answer = await rpc.call(CARD_CHANNEL, endpoint, payload, signal)
  if (!answer.ok) throw new Error(answer.error.message)
  return String(answer.value)
}

export function fetchToolName(rpc: Rpc): Promise<string> {
  return ask(rpc, 'toolName', {}, AbortSignal.timeout(TOOL_NAME_TIMEOUT_MS)).catch(() => 'python')
}

/** Resolves to a URL for an `<img>`. */
export async function fetchFigure(rpc: Rpc, sessionId: string, figure: StoredFigure): Promise<string> {
  const base64 = await ask(rpc, 'figure', { sessionId, attachmentId: figure.attachmentId })
  return `data:${figure.mediaType};base64,${base64}`
}
