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
  subCalls: Map<string, LoggedSubCall>
  result?: SessionEvent<'tool/result'>['data']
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
      if (call) noteSubCall(call.subCalls, data, !event.type.endsWith('-start'))
    }
  }
  // The record identifies a cell that ran while the tool had another name.
  const tools = [toolName, 'run_kernel_code']
  return calls.filter(({ event, result }) => tools.includes(event.data.name) || isCellRecord(result?.meta)).map(toCell)
}

function noteSubCall(subCalls: Map<string, LoggedSubCall>, data: CodeDispatchEventData, settled: boolean): void {
  const parent = subCalls.get(data.parentCallId)
  subCalls.set(data.subCallId, {
    name: data.name,
    arguments: data.arguments,
    depth: parent ? parent.depth + 1 : 0,
    outcome: settled ? (data.isError ? 'failed' : 'ok') : 'unfinished',
    ...(settled && data.isError && { error: textOf(data.content) }),
  })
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
    subCalls: [...subCalls.values()],
    text,
    failed: answer?.isError,
    record: isCellRecord(result?.meta) ? result.meta : recoverRecord(name, text ?? '', cancelled),
  }
}

function textOf(content: readonly ContentBlock[]): string {
  return content.flatMap(block => (block.type === 'text' ? [block.text] : [])).join('\n')
}
