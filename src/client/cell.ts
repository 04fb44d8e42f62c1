// From dsh's view of a tool call to what the card shows.
import type { RunningToolCall, ToolResultNode } from '@deepseek-ai/dsh-client-runtime/client'
import type { CellCall, CellRecord, CellStatus, StoredFigure } from '../record.ts'
import { isCellRecord, readCellCall, recoverRecord } from '../record.ts'

/** Newer versions of dsh show a call while the model is still writing it, with no arguments yet. */
export type Block = ToolResultNode | Partial<RunningToolCall>

export type State = CellStatus | 'running' | 'failed'

type TextKind = 'restart' | 'background' | 'stdout' | 'stderr' | 'value' | 'traceback' | 'error' | 'note' | 'result'
export type Part = { kind: TextKind; text: string } | { kind: 'figure'; figures: StoredFigure[] }

export interface Cell extends CellCall {
  state: State
  parts: Part[]
  executionCount?: number
  elapsedMs?: number
}

/** The codes that dsh gives a call which was stopped before it could answer. */
const STOPPED = /^(interrupted|ABORTED.*|TOOL_OUTCOME_UNKNOWN)$/

export function readCell(tool: string, block: Block): Cell {
  if (!('kind' in block)) return { ...readCellCall(tool, block.argsRaw ?? ''), state: 'running', parts: [] }
  const call = readCellCall(tool, block.call?.argsRaw ?? '')
  const elapsedMs = block.callTime ? block.time - block.callTime : undefined
  const text = block.content.flatMap(each => (each.type === 'text' ? [each.text] : [])).join('\n')
  const stopped = block.isError && (STOPPED.test(block.error?.code ?? '') || text.includes('InterruptedError'))
  const record = isCellRecord(block.meta) ? block.meta : recoverRecord(tool, text, stopped)
  if (record) {
    const { status, executionCount } = record
    return { ...call, elapsedMs, executionCount, state: status, parts: recordedParts(record) }
  }
  const state = stopped ? 'abort' : block.isError ? 'failed' : 'ok'
  return { ...call, elapsedMs, state, parts: textPart(state === 'failed' ? 'error' : 'result', text) }
}

function recordedParts(record: CellRecord): Part[] {
  return [
    ...textPart('restart', record.restart),
    ...textPart('background', record.background),
    ...textPart('stdout', record.stdout),
    ...textPart('stderr', record.stderr),
    ...(record.figures?.length ? [{ kind: 'figure' as const, figures: record.figures }] : []),
    ...textPart('value', record.value),
    ...textPart(record.status === 'exception' ? 'traceback' : 'error', record.traceback),
    ...(record.notes ?? []).flatMap(note => textPart('note', note)),
  ]
}

function textPart(kind: TextKind, text: string | undefined): Part[] {
  return text ? [{ kind, text: text.trimEnd() }] : []
}
