// A tool call as dsh's page hands it to a card, in one shape.
import type { RunningToolCall, ToolResultNode } from '@deepseek-ai/dsh-client-runtime/client'

/** Newer versions of dsh show a call while the model is still writing it, with no arguments yet. */
export type Block = ToolResultNode | Partial<RunningToolCall>

export interface ShownCall {
  /** As the model wrote them. */
  arguments: string
  result?: {
    text: string
    isError: boolean
    /** Whether the call was stopped before it could answer. */
    stopped: boolean
    meta: unknown
    elapsedMs?: number
  }
}

const STOPPED = /^(interrupted|ABORTED.*|TOOL_OUTCOME_UNKNOWN)$/

export function readBlock(block: Block): ShownCall {
  if (!('kind' in block)) return { arguments: block.argsRaw ?? '' }
  const { content, isError, error, meta, time, callTime } = block
  const text = content.flatMap(each => (each.type === 'text' ? [each.text] : [])).join('\n')
  const stopped = isError && STOPPED.test(error?.code ?? '')
  const elapsedMs = callTime ? time - callTime : undefined
  return { arguments: block.call?.argsRaw ?? '', result: { text, isError, stopped, meta, elapsedMs } }
}
