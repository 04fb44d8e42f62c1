// The browser half of the plugin: draws calls to the two tools as cards in dsh's web UI.
import type { ComponentType } from 'react'
import { Card, type CardProps } from './card.tsx'
import styles from './card.css'
import { answerOnFirstScreen, type FirstScreenContext } from './first-screen.ts'
import { fetchFigure, fetchToolName, type Rpc } from './host.ts'
import { LABELS } from './labels.ts'

/** The part of dsh's browser context that is used here. Its own type needs a package that dsh does not install. */
interface Context {
  effect(start: () => () => void): void
  inject(services: string[], start: (ctx: FirstScreenContext) => void): void
  connection: { rpc: Rpc }
  locale: { register(namespace: string, labels: typeof LABELS): () => void }
  slots: {
    inject(slot: string, fill: () => () => void): void
    register(entry: { name: string; key: string; locale: string }, view: ComponentType<SlotProps>): () => void
  }
}

type SlotProps = Omit<CardProps, 'loadFigure'> & { sessionId: string }

const SLOT = 'tool.call.toolview'
const NAMESPACE = 'kernelbox'

export const inject = ['slots', 'locale', 'connection']

export async function apply(ctx: Context): Promise<void> {
  const { rpc } = ctx.connection
  const View = (props: SlotProps) => (
    <Card {...props} loadFigure={figure => fetchFigure(rpc, props.sessionId, figure)} />
  )

  ctx.inject(['sessions', 'conversation'], ready => answerOnFirstScreen(ready))
  ctx.effect(() => ctx.locale.register(NAMESPACE, LABELS))
  ctx.effect(() => {
    const sheet = Object.assign(document.createElement('style'), { textContent: styles })
    // dsh hands an unmarked sheet to the next plugin that it loads.
    sheet.dataset.plugin = 'dsh-kernelbox'
    document.head.append(sheet)
    return () => sheet.remove()
  })
  for (const key of [await fetchToolName(rpc), 'run_kernel_code']) {
    ctx.slots.inject(SLOT, () => ctx.slots.register({ name: SLOT, key, locale: NAMESPACE }, View))
  }
}
