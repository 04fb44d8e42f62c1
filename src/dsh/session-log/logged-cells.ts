// Reads the cells of a conversation, with the tool calls that each one made, out of its session log.
import type { LogEntry, LoggedCall, LoggedResult, LoggedSubCallEntry } from '../versions/index.ts'
import { type CellCall, type CellRecord, isCellRecord, readCellCall, recoverRecord } from './record.ts'

export interface LoggedSubCall {
  name: string
  arguments: unknown
  /** 0 for a call by the cell itself, 1 for a call made by that one, and so on. */
  depth: number
  outcome: 'ok' | 'failed' | 'unfinished'
  error?: string
}

export interface LoggedCell extends CellCall {
  /** Unique in the log, which a call id is not. */
  seq: number
  time: number
  callId: string
  tool: string
  subCalls: LoggedSubCall[]
  /** What the model read. Absent while the call has no result. */
  text?: string
  failed?: boolean
  record?: CellRecord
}

interface OpenCall extends LoggedCall {
  subCalls: Map<string, OpenSubCall>
  result?: LoggedResult
}

interface OpenSubCall extends LoggedSubCallEntry {
  /** The ids of the sub-calls that it was made from, outermost first. */
  callers: string[]
}

export function loggedCells(log: LogEntry[], toolName: string): LoggedCell[] {
  const calls: OpenCall[] = []
  let step: OpenCall[] = []
  // Providers reuse call ids, even within a step. Results are logged in the order of their calls.
  const awaiting = (id: string) => step.find(call => !call.result && call.callId === id)
  for (const entry of log) {
    if (entry.kind === 'step') {
      step = []
    } else if (entry.kind === 'call') {
      const call = { ...entry, subCalls: new Map() }
      calls.push(call)
      step.push(call)
    } else if (entry.kind === 'result') {
      const call = awaiting(entry.callId)
      if (call) call.result = entry.result
    } else if (entry.kind === 'sub-call') {
      const call = awaiting(entry.rootCallId)
      if (call) noteSubCall(call.subCalls, entry)
    }
  }
  const tools = [toolName, 'run_kernel_code']
  // The record identifies a cell that ran while the tool had another name.
  const isCell = ({ name, result }: OpenCall | OpenSubCall) => tools.includes(name) || isCellRecord(result?.meta)
  return calls.flatMap(call => {
    const subCalls = [...call.subCalls.values()]
    if (isCell(call)) return [toCell(call, call.arguments, subCalls, 0)]
    // Under dsh's own code mode, every cell is a sub-call of `run_code`.
    return subCalls
      .filter(each => each.callers.length === 0 && isCell(each))
      .map(cell => {
        const own = subCalls.filter(({ callers }) => callers[0] === cell.callId)
        return toCell(cell, JSON.stringify(cell.arguments), own, 1)
      })
  })
}

function noteSubCall(subCalls: Map<string, OpenSubCall>, entry: LoggedSubCallEntry): void {
  const parent = subCalls.get(entry.parentCallId)
  const started = subCalls.get(entry.callId) ?? entry
  const callers = parent ? [...parent.callers, parent.callId] : []
  subCalls.set(entry.callId, { ...started, result: entry.result, callers })
}

function toSubCall({ name, arguments: args, result }: OpenSubCall, depth: number): LoggedSubCall {
  if (!result) return { name, arguments: args, depth, outcome: 'unfinished' }
  return {
    name,
    arguments: args,
    depth,
    outcome: 'ok',
    ...(result.isError && { outcome: 'failed', error: result.text }),
  }
}

/** `nesting` is how many sub-calls deep the cell itself is. */
function toCell(call: OpenCall | OpenSubCall, args: string, subCalls: OpenSubCall[], nesting: number): LoggedCell {
  const { seq, time, callId, name, result } = call
  return {
    ...readCellCall(name, args),
    seq,
    time,
    callId,
    tool: name,
    subCalls: subCalls.map(each => toSubCall(each, each.callers.length - nesting)),
    text: result?.text,
    failed: result?.isError,
    record: isCellRecord(result?.meta) ? result.meta : recoverRecord(name, result?.text ?? '', !!result?.cancelled),
  }
}
