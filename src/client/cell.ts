// From dsh's view of a tool call to what the card shows.
import type { CellCall, CellRecord, StoredFigure } from '../dsh/session-log/record.ts'
import { isCellRecord, readCellCall, recoverRecord } from '../dsh/session-log/record.ts'
import type { ShownCall } from '../dsh/versions/browser/index.tsx'
import type { CellStatus } from '../output/types.ts'

export type State = CellStatus | 'running' | 'failed'

type TextKind =
  'progress' | 'restart' | 'background' | 'stdout' | 'stderr' | 'value' | 'traceback' | 'error' | 'note' | 'result'
export type Part = { kind: TextKind; text: string } | { kind: 'figure'; figures: StoredFigure[] }

export interface Cell extends CellCall {
  state: State
  parts: Part[]
  executionCount?: number
  elapsedMs?: number
}

export function readCell(tool: string, { arguments: args, result }: ShownCall): Cell {
  const call = readCellCall(tool, args)
  if (!result) return { ...call, state: 'running', parts: [] }
  const { text, isError, meta, elapsedMs } = result
  const stopped = result.stopped || (isError && text.includes('InterruptedError'))
  const record = isCellRecord(meta) ? meta : recoverRecord(tool, text, stopped)
  if (record) {
    const { status, executionCount } = record
    return { ...call, elapsedMs, executionCount, state: status, parts: recordedParts(record) }
  }
  const state = stopped ? 'abort' : isError ? 'failed' : 'ok'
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
