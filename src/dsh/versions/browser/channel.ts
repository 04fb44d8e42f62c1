// The browser's end of the channel to the plugin's host half. `../card-channel.ts` has the other end.
import type { ClientConnectionRpc } from '@deepseek-ai/dsh-client-connection/client'
import { CARD_ROUTE, CARD_RPC_CHANNEL, type CardAnswer } from '../card-protocol.ts'

export type AskHost = (question: object, signal?: AbortSignal) => Promise<unknown>

/** The host has a route where its dsh allows one, and only a request can tell. */
export function openChannel(connection: { rpc: ClientConnectionRpc }): AskHost {
  let hasRoute = true

  async function send(question: object, signal?: AbortSignal) {
    if (hasRoute) {
      // Relative, since dsh may be served under a path.
      const response = await fetch(CARD_ROUTE.slice(1), {
        method: 'POST',
        headers: { 'content-type': 'application/json' },
        body: JSON.stringify(question),
        signal,
      })
      if (response.ok) return (await response.json()) as CardAnswer
      if (response.status !== 404) throw new Error(`dsh answered with HTTP ${response.status}`)
    }
    const answer = await connection.rpc.call(CARD_RPC_CHANNEL, 'card', question, signal)
    hasRoute = false
    return answer
  }

  return async (question, signal) => {
    const answer = await send(question, signal)
    if (!answer.ok) throw new Error(answer.error.message)
    return answer.value
  }
}
