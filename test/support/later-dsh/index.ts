import { join } from 'node:path'
import type { Conversation } from '../dsh.ts'
import { NEWEST_DSH, preloading } from '../dsh-command.ts'

/** The conversation, on the stand-in that `preload.cjs` describes. */
export function onLaterDsh(generation: 'executor' | 'root', conversation: Conversation): Conversation {
  const service = { id: 'later-tools', name: join(import.meta.dirname, `${generation}.mjs`) }
  return {
    ...conversation,
    dsh: NEWEST_DSH,
    env: { ...conversation.env, LATER_DSH: generation, ...preloading('later-dsh/preload.cjs') },
    patch: [{ id: 'tools', disabled: true }, { insert: [service] }, ...(conversation.patch ?? [])],
  }
}
