// Reads the cells of a conversation, with the tool calls that each one made, out of its session log.
import type { CellStatus } from '../../output/types.ts'
import { CODE_TOOL } from '../bridge/catalogues.ts'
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
  turn: number
  time: number
  callId: string
  tool: string
  /** As JSON, or as whatever the model wrote. */
  arguments: string
  subCalls: LoggedSubCall[]
  /** The id of its first sub-call, by which the answers to its calls are kept. */
  firstCallId?: string
  /** The cells that it ran with `run_kernel_code`. */
  nested: LoggedCell[]
  endTime?: number
  /** What the model read. Absent while the call has no result. */
  text?: string
  failed?: boolean
  record?: CellRecord
  /** Whether dsh logged that record. Otherwise it was read from the text, and has no figures. */
  isRecordLogged: boolean
  /** Whether its record was read from the text of a result that has no count. */
  isUncounted?: boolean
}

export const AGENT_SHELL = ''

interface OpenCall extends LoggedCall {
  turn: number
  subCalls: Map<string, OpenSubCall>
  result?: LoggedResult
  endTime?: number
}

interface OpenSubCall extends LoggedSubCallEntry {
  turn: number
  /** The ids of the sub-calls that it was made from, outermost first. */
  callers: string[]
  endTime?: number
}

export function loggedCells(log: LogEntry[], toolName: string): LoggedCell[] {
  const calls: OpenCall[] = []
  let step: OpenCall[] = []
  let turn = 0
  // Providers reuse call ids, even within a step. Results are logged in the order of their calls.
  const awaiting = (id: string) => step.find(call => !call.result && call.callId === id)
  for (const entry of log) {
    if (entry.kind === 'step') {
      step = []
      turn = entry.turn
    } else if (entry.kind === 'call') {
      const call = { ...entry, turn, subCalls: new Map() }
      calls.push(call)
      step.push(call)
    } else if (entry.kind === 'result') {
      const call = awaiting(entry.callId)
      if (call) Object.assign(call, { result: entry.result, endTime: entry.time })
    } else if (entry.kind === 'sub-call') {
      const call = awaiting(entry.rootCallId)
      if (call) noteSubCall(call, entry)
    }
  }
  const tools = [toolName, CODE_TOOL]
  // The record identifies a cell that ran while the tool had another name.
  const isCell = ({ name, result }: OpenCall | OpenSubCall) => tools.includes(name) || isCellRecord(result?.meta)
  return calls.flatMap(call => {
    const subCalls = [...call.subCalls.values()]
    if (isCell(call)) return [toCell(call, call.arguments, subCalls, 0)]
    // Under dsh's own code mode, every cell is a sub-call of `run_code`.
    return cellsAmong(subCalls, 0, isCell)
  })
}

/** The cells among the sub-calls of that depth. */
function cellsAmong(subCalls: OpenSubCall[], depth: number, isCell: (call: OpenSubCall) => boolean): LoggedCell[] {
  const byCaller = Map.groupBy(subCalls, ({ callers }) => callers[depth])
  return (byCaller.get(undefined) ?? [])
    .filter(isCell)
    .map(cell => toCell(cell, JSON.stringify(cell.arguments), byCaller.get(cell.callId) ?? [], depth + 1))
}

function noteSubCall({ subCalls, turn }: OpenCall, entry: LoggedSubCallEntry): void {
  const parent = subCalls.get(entry.parentCallId)
  const started = subCalls.get(entry.callId) ?? entry
  const callers = parent ? [...parent.callers, parent.callId] : []
  subCalls.set(entry.callId, { ...started, turn, result: entry.result, endTime: entry.result && entry.time, callers })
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
  const { seq, turn, time, endTime, callId, name, result } = call
  const logged = isCellRecord(result?.meta) ? result.meta : recoverRecord(name, result?.text ?? '', !!result?.cancelled)
  const isUncounted = !logged && nesting > 0 && name !== CODE_TOOL && result?.isError === false
  return {
    ...readCellCall(name, args),
    seq,
    turn,
    time,
    endTime,
    callId,
    tool: name,
    arguments: args,
    firstCallId: subCalls[0]?.callId,
    nested: cellsAmong(subCalls, nesting, each => each.name === CODE_TOOL),
    subCalls: subCalls.map(each => toSubCall(each, each.callers.length - nesting)),
    text: result?.text,
    failed: result?.isError,
    record: isUncounted ? recordFromText(name, result.text) : logged,
    isRecordLogged: isCellRecord(result?.meta),
    isUncounted,
  }
}

/** Of a cell under `run_code`, dsh 0.1.0-rc.8 logs only the text, and as a success even if the cell raised. */
function recordFromText(tool: string, text: string): CellRecord {
  const tagged = recoverRecord(tool, text, true)
  if (tagged) return { ...tagged, status: statusOf(tagged.traceback) }
  const [, restart, value] = /^(?:(\[the interpreter was restarted.*)\n)?([^]*)$/.exec(text)!
  return { kernelbox: 1, status: 'ok', restart, value: /^\((no output|drew \d+ figures?)\)$/.test(value!) ? '' : value }
}

function statusOf(traceback: string | undefined): CellStatus {
  if (!traceback) return 'ok'
  if (/^KernelExit: /m.test(traceback)) return 'worker-exit'
  if (/^InterruptedError: the cell wrote more than/m.test(traceback)) return 'output-limit'
  if (/^InterruptedError: the cell \w+ past its timeout/m.test(traceback)) return 'timeout'
  return /^InterruptedError: the (cell|call) was cancelled/m.test(traceback) ? 'abort' : 'exception'
}

/** A call can be refused, or only undo. A cell that was cancelled, or ran in the background, has no count. */
export function hasRun({ record, code, isUncounted, isBackground }: LoggedCell): boolean {
  return (
    !!record?.executionCount ||
    record?.status === 'abort' ||
    (!!record && !!(isUncounted || isBackground) && code !== '')
  )
}

export function shellOf({ tool, language, session }: LoggedCell): string {
  return tool === CODE_TOOL ? JSON.stringify([language, session]) : AGENT_SHELL
}
