// A tool call as dsh's page hands it to a card, in one shape.
import type { RunningToolCall, ToolResultNode } from '@deepseek-ai/dsh-client-runtime/client'

/** Newer versions of dsh show a call while the model is still writing it, with no arguments yet. */
export type Block = ToolResultNode | Partial<RunningToolCall>

export type SubCallState = 'running' | 'ok' | 'failed'

export interface ShownCall {
  /** Absent until dsh has logged the call, and when the call lies before the part of the log that the page has. */
  logged?: { callId: string; time: number }
  /** As the model wrote them. */
  arguments: string
  subCalls: SubCallState[]
  result?: {
    text: string
    isError: boolean
    /** Whether the call was stopped before it could answer. */
    stopped: boolean
    meta: unknown
    time: number
  }
}

const STOPPED = /^(interrupted|ABORTED.*|TOOL_OUTCOME_UNKNOWN)$/

export function readBlock(block: Block): ShownCall {
  const subCalls = (block.subCalls ?? []).map(call => (!('kind' in call) ? 'running' : call.isError ? 'failed' : 'ok'))
  const loggedAt = (time?: number | null) => (block.callId && time ? { callId: block.callId, time } : undefined)
  if (!('kind' in block)) {
    return { logged: loggedAt(block.argsRaw ? block.time : undefined), arguments: block.argsRaw ?? '', subCalls }
  }
  const { content, isError, error, meta, time, callTime } = block
  const text = content.flatMap(each => (each.type === 'text' ? [each.text] : [])).join('\n')
  const stopped = isError && STOPPED.test(error?.code ?? '')
  // dsh draws calls that share an id as one. While a later one runs, it looks interrupted by the end of the first.
  const result = stopped && callTime && time < callTime ? undefined : { text, isError, stopped, meta, time }
  return { logged: loggedAt(callTime), arguments: block.call?.argsRaw ?? '', subCalls, result }
}
