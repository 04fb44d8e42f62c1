// dsh shows no transcript before a conversation's first turn, which is just where people type `/kernel preset`.
import type { ISessions, SessionId } from '@deepseek-ai/dsh-client-runtime/client'

interface CommandResult {
  kind: 'success' | 'error'
  text?: string
}

export interface FirstScreenContext {
  on(event: 'command/executed', listener: (id: SessionId, name: string, result: CommandResult) => void): void
  sessions: ISessions
  conversation: { input: { for(scope: object): { notify(level: 'info' | 'error', text: string): void } } }
}

/** Puts the answer to `/kernel` beside the composer when there is nowhere else to read it. */
export function answerOnFirstScreen(ctx: FirstScreenContext): void {
  ctx.on('command/executed', (id, name, { kind, text }) => {
    if (name !== 'kernel' || !text || !ctx.sessions.list.getSnapshot().byId[id]?.blank) return
    const scope = ctx.sessions.scope(id)
    if (scope) ctx.conversation.input.for(scope).notify(kind === 'error' ? 'error' : 'info', text)
  })
}
