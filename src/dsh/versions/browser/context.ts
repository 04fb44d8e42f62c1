import type { ClientConnectionRpc } from '@deepseek-ai/dsh-client-connection/client'
import type { ISessions, SessionId } from '@deepseek-ai/dsh-client-runtime/client'
import type { ComponentType } from 'react'
import type { CommandResult } from './unseen-answers.ts'

/** The part of dsh's browser context that is used here. Its own type needs a package that dsh does not install. */
export interface PageContext {
  effect(start: () => () => void): void
  inject(services: string[], start: (ctx: PageContext) => unknown): void
  on(event: 'command/executed', listener: (id: SessionId, name: string, result: CommandResult) => void): void
  connection: { rpc: ClientConnectionRpc }
  locale: { register(namespace: string, labels: object): () => void }
  sessions: ISessions
  slots: {
    spec?(slot: string): { kind: string } | undefined
    inject(slot: string, fill: () => () => void): void
    register<Props>(
      entry: { name: string; locale: string; key?: string; id?: string },
      view: ComponentType<Props>,
    ): () => void
  }
}
