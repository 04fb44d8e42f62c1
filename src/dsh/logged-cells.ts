// Reads the cells of a conversation, with the tool calls that each one made, out of its session log.
import type { ContentBlock } from '@deepseek-ai/dsh-llm'
import type { SessionEvent } from '@deepseek-ai/dsh-session'
import type { CodeDispatchEventData } from '@deepseek-ai/dsh-tools'
import { type CellCall, type CellRecord, isCellRecord, readCellCall, recoverRecord } from '../record.ts'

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

interface OpenCall {
  event: SessionEvent<'tool/call'>
  subCalls: Map<string, OpenSubCall>
  result?: SessionEvent<'tool/result'>['data']
}

interface OpenSubCall {
  event: SessionEvent
  data: CodeDispatchEventData
  /** The ids of the sub-calls that it was made from, outermost first. */
  callers: string[]
  settled: boolean
}

/** Both spellings, because a log outlives the dsh that wrote it. */
const SUB_CALL_EVENT = /^tool\/(code|ptc)-dispatch(-start)?$/

export function loggedCells(events: readonly SessionEvent[], toolName: string): LoggedCell[] {
  const calls: OpenCall[] = []
  let step: OpenCall[] = []
  // Providers reuse call ids, even within a step. Results are logged in the order of their calls.
  const awaiting = (id: string) => step.find(call => !call.result && call.event.data.callId === id)
  for (const event of events) {
    if (event.type === 'step/start') {
      step = []
    } else if (event.type === 'tool/call') {
      const call = { event, subCalls: new Map() }
      calls.push(call)
      step.push(call)
    } else if (event.type === 'tool/result') {
      // Pruning logs a shortened copy of an old result, as a replacement.
      if (typeof event.surfaceOp === 'object') continue
      const call = awaiting(event.data.message.source.callId)
      if (call) call.result = event.data
    } else if (SUB_CALL_EVENT.test(event.type)) {
      const data = event.data as CodeDispatchEventData
      const call = awaiting(data.rootCallId)
      if (call) noteSubCall(call.subCalls, event, data)
    }
  }
  const tools = [toolName, 'run_kernel_code']
  return calls.flatMap(call => {
    // The record identifies a cell that ran while the tool had another name.
    if (tools.includes(call.event.data.name) || isCellRecord(call.result?.meta)) return [toCell(call)]
    // Under dsh's own code mode, every cell is a sub-call of `run_code`.
    const subCalls = [...call.subCalls.values()]
    return subCalls
      .filter(({ data, callers }) => callers.length === 0 && tools.includes(data.name))
      .map(cell => toNestedCell(cell, subCalls))
  })
}

function noteSubCall(subCalls: Map<string, OpenSubCall>, event: SessionEvent, data: CodeDispatchEventData): void {
  const parent = subCalls.get(data.parentCallId)
  subCalls.set(data.subCallId, {
    event: subCalls.get(data.subCallId)?.event ?? event,
    data,
    callers: parent ? [...parent.callers, data.parentCallId] : [],
    settled: !event.type.endsWith('-start'),
  })
}

function toSubCall({ data, settled }: OpenSubCall, depth: number): LoggedSubCall {
  return {
    name: data.name,
    arguments: data.arguments,
    depth,
    outcome: settled ? (data.isError ? 'failed' : 'ok') : 'unfinished',
    ...(settled && data.isError && { error: textOf(data.content) }),
  }
}

function toNestedCell({ event, data, settled }: OpenSubCall, all: OpenSubCall[]): LoggedCell {
  const text = settled ? textOf(data.content) : undefined
  return {
    ...readCellCall(data.name, JSON.stringify(data.arguments)),
    seq: event.seq,
    time: event.time,
    callId: data.subCallId,
    tool: data.name,
    subCalls: all
      .filter(({ callers }) => callers[0] === data.subCallId)
      .map(call => toSubCall(call, call.callers.length - 1)),
    text,
    failed: data.isError,
    record: recoverRecord(data.name, text ?? '', false),
  }
}

function toCell({ event, subCalls, result }: OpenCall): LoggedCell {
  const { callId, name, arguments: raw } = event.data
  const answer = result?.message.content[0]
  const text = answer && textOf(answer.content)
  const cancelled = result?.error?.code === 'ABORTED'
  return {
    ...readCellCall(name, raw),
    seq: event.seq,
    time: event.time,
    callId,
    tool: name,
    subCalls: [...subCalls.values()].map(call => toSubCall(call, call.callers.length)),
    text,
    failed: answer?.isError,
    record: isCellRecord(result?.meta) ? result.meta : recoverRecord(name, text ?? '', cancelled),
  }
}

function textOf(content: readonly ContentBlock[]): string {
  return content.flatMap(block => (block.type === 'text' ? [block.text] : [])).join('\n')
}
