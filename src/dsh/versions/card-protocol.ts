// What the two ends of the card's channel agree on. The browser bundles this, so it imports nothing.

export const CARD_ROUTE = '/api/kernelbox/card'
/** For a dsh on which a plugin cannot have a route. */
export const CARD_RPC_CHANNEL = '/kernelbox'

export type CardAnswer =
  | { ok: true; value: unknown }
  | { ok: false; error: { code: 'internal'; message: string; details: Record<string, never> } }
