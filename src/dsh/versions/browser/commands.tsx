// Where dsh's page shows the answer to a slash command.
import type { SessionId } from '@deepseek-ai/dsh-client-runtime/client'
import { type ComponentType, useEffect, useRef, useSyncExternalStore } from 'react'
import type { PageContext } from './context.ts'
import { type CommandResult, UnseenAnswers } from './unseen-answers.ts'

export interface CommandProps {
  /** As it was typed, where dsh tells that. */
  line: string
  /** Absent while the command runs. */
  result?: CommandResult
  /** Present above the composer, and absent in the transcript. */
  dismiss?: () => void
  t(label: 'dismiss'): string
}

type SlotProps = Pick<CommandProps, 't'> & { sessionId: SessionId }
type RowProps = SlotProps & { node: { seq: number; args: string | null; outcome: CommandResult | null } }

const ROW_SLOT = 'conversation.chat.commandview'
const DOCK_SLOT = 'conversation.input.dock'

/** Draws that command's answers in the transcript, and the last one above the composer while the transcript hides it. */
export function showCommand(
  ctx: PageContext,
  locale: string,
  command: string,
  View: ComponentType<CommandProps>,
): void {
  const { slots } = ctx
  const unseen = new UnseenAnswers(ctx.sessions)
  ctx.effect(() => unseen.watchTurns())
  ctx.effect(() => unseen.watchFolds())
  ctx.on('command/executed', (id, name, result) => {
    if (name === command) unseen.add(id, result)
  })

  function Row({ node, sessionId, t }: RowProps) {
    const row = useRef<HTMLDivElement>(null)
    useEffect(() => unseen.watchRow(sessionId, node.seq, row.current!), [sessionId, node.seq])
    return (
      <div ref={row}>
        <View line={`/${command}${node.args ?? ''}`} result={node.outcome ?? undefined} t={t} />
      </div>
    )
  }

  function Dock({ sessionId, t }: SlotProps) {
    const result = useSyncExternalStore(unseen.subscribe, () => unseen.of(sessionId))
    return result && <View line={`/${command}`} result={result} dismiss={() => unseen.dismiss(sessionId)} t={t} />
  }

  slots.inject(ROW_SLOT, () => slots.register({ name: ROW_SLOT, key: command, locale }, Row))
  slots.inject(DOCK_SLOT, () => slots.register({ name: DOCK_SLOT, id: `${locale}-${command}`, locale }, Dock))
}
