// The one interface to dsh's page, for the card. It hides what differs between versions of dsh.
import { type ComponentType, useMemo } from 'react'
import { type Block, readBlock, type ShownCall, type SubCallState } from './call.ts'
import { type AskHost, openChannel } from './channel.ts'
import { type CommandProps, showCommand } from './commands.tsx'
import type { PageContext } from './context.ts'

export { Code } from './code.tsx'
export { hideSubCalls } from './sub-calls.ts'
export type { AskHost, PageContext, ShownCall, SubCallState }

interface ViewProps {
  sessionId: string
  t(label: string, values?: Record<string, string | number>): string
}

export interface CallProps extends ViewProps {
  toolName: string
  call: ShownCall
  /** Opens the call in dsh's trajectory view. */
  inspect?: () => void
}

export interface TurnProps extends ViewProps {
  turn: number
}

export interface DshPage {
  askHost: AskHost
  addStyles(css: string): void
  /** By language. They become the `t` of each view. */
  addLabels(labels: Record<string, Record<string, string>>): void
  /** Draws that tool's calls. */
  showCalls(toolName: string, View: ComponentType<CallProps>): void
  /** Draws below the answer of each finished turn, on a dsh that folds a turn's calls away. */
  showBelowAnswers(View: ComponentType<TurnProps>): void
  /** Draws that slash command's answers, also before a conversation's first message. */
  showCommand(command: string, View: ComponentType<CommandProps>): void
}

const PLUGIN = 'dsh-kernelbox'
const NAMESPACE = 'kernelbox'
const CALL_SLOT = 'tool.call.toolview'
const TURN_SLOT = 'conversation.chat.turnTail'

/** dsh shows no page at all while a plugin has failed or lacks a service, so dsh must see neither. */
export function extendPage(ctx: PageContext, extend: (page: DshPage) => Promise<void>): void {
  ctx.inject(['slots', 'locale', 'connection'], async ready => {
    const askHost = openChannel(ready.connection)
    try {
      await extend(adaptPage(ready, askHost))
    } catch (error) {
      console.warn('dsh-kernelbox does not know this page, so its cards are off.', error)
      askHost({ about: 'unknownPage' }).catch(console.warn)
    }
  })
}

function adaptPage(ctx: PageContext, askHost: AskHost): DshPage {
  const { slots } = ctx
  return {
    askHost,
    addStyles: css =>
      ctx.effect(() => {
        const sheet = Object.assign(document.createElement('style'), { textContent: css })
        // dsh hands an unmarked sheet to the next plugin that it loads.
        sheet.dataset.plugin = PLUGIN
        document.head.append(sheet)
        return () => sheet.remove()
      }),
    addLabels: labels => ctx.effect(() => ctx.locale.register(NAMESPACE, labels)),
    showCalls(key, View) {
      const Adapted = ({ block, toolName, inspect, sessionId, t }: Omit<CallProps, 'call'> & { block: Block }) => (
        <View {...{ toolName, inspect, sessionId, t }} call={useMemo(() => readBlock(block), [block])} />
      )
      slots.inject(CALL_SLOT, () => slots.register({ name: CALL_SLOT, key, locale: NAMESPACE }, Adapted))
    },
    showBelowAnswers(View) {
      const Adapted = ({ turn, sessionId, t }: ViewProps & { turn: { turn: number } }) => (
        <View {...{ sessionId, t }} turn={turn.turn} />
      )
      slots.inject(TURN_SLOT, () =>
        // Where the slot takes only one plugin's view, the calls stay in sight, and their cards with them.
        slots.spec?.(TURN_SLOT)?.kind === 'list'
          ? slots.register({ name: TURN_SLOT, id: PLUGIN, locale: NAMESPACE }, Adapted)
          : () => {},
      )
    },
    showCommand: (command, View) => ctx.inject(['sessions'], ready => showCommand(ready, NAMESPACE, command, View)),
  }
}
