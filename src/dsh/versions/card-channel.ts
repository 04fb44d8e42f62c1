// The host's end of the channel on which the card asks its questions. `browser/channel.ts` has the other end.
import type { Context } from '@deepseek-ai/cordis'
import type {} from '@deepseek-ai/dsh-client-connection'
import { messageOf } from '../../support/errors.ts'
import { CARD_ROUTE, CARD_RPC_CHANNEL, type CardAnswer } from './card-protocol.ts'
import { hasMethods } from './modules.ts'

export type AnswerCard = (question: unknown, signal: AbortSignal) => Promise<unknown>

interface Routes {
  register(route: { path: string; methods: string[]; requestBody: string; fetch(request: Request): unknown }): void
}

/** Either kind of channel has the same request checks as dsh's own API. Throws if there is neither. */
export function openCardChannel({ connection }: Context, answer: AnswerCard): void {
  const settle = (work: Promise<unknown>): Promise<CardAnswer> =>
    work.then(
      value => ({ ok: true, value }),
      (error: unknown) => ({ ok: false, error: { code: 'internal', message: messageOf(error), details: {} } }),
    )
  const routes = (connection as { fetch?: Routes }).fetch
  // From dsh 0.1.5, `rpc.handle` is still there but throws for a plugin.
  if (routes && hasMethods(routes, 'register')) {
    const fetch = async (request: Request) =>
      Response.json(await settle(request.json().then(question => answer(question, request.signal))))
    routes.register({ path: CARD_ROUTE, methods: ['POST'], requestBody: 'buffered', fetch })
  } else {
    connection.rpc.handle(CARD_RPC_CHANNEL, (_endpoint, question, signal) => settle(answer(question, signal)), {
      authority: 'trusted-host',
    })
  }
}
