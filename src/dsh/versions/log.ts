// Reads a session log into one shape, whichever dsh wrote it or holds it.
import type { ContentBlock } from '@deepseek-ai/dsh-llm'
import type { SessionEvent } from '@deepseek-ai/dsh-session'
import type { CodeDispatchEventData } from '@deepseek-ai/dsh-tools'
import type { Modules } from './modules.ts'
import { callerOf } from './sub-call-events.ts'

/** What a tool answered. */
export interface LoggedResult {
  text: string
  isError: boolean
  cancelled: boolean
  meta?: unknown
}

export interface LoggedCall {
  kind: 'call'
  seq: number
  time: number
  callId: string
  name: string
  /** As the model wrote them. */
  arguments: string
}

/** A call from inside another tool. It is logged twice: at its start, and then with its result. */
export interface LoggedSubCallEntry {
  kind: 'sub-call'
  seq: number
  time: number
  callId: string
  parentCallId: string
  rootCallId: string
  name: string
  arguments: unknown
  result?: LoggedResult
}

export type LogEntry =
  | { kind: 'step'; turn: number }
  /** What a slash command answered. */
  | { kind: 'answer'; seq: number; text: string }
  /** The agent's working directory has moved. From dsh 0.2.1. */
  | { kind: 'directory'; seq: number; path: string }
  | LoggedCall
  | { kind: 'result'; time: number; callId: string; result: LoggedResult }
  | LoggedSubCallEntry

/** A live session, or a stored one as `sessionQuery` reads it. */
export interface LogSource {
  events?: readonly SessionEvent[]
  /** From dsh 0.1.2, in place of a live session's `events`. */
  snapshotEvents?(): readonly SessionEvent[]
}

interface ResultBody {
  content: readonly ContentBlock[]
  isError?: boolean
}

interface ResultFacts {
  error?: { code?: string }
  meta?: unknown
}

/** Both spellings, because a log outlives the dsh that wrote it. */
const SUB_CALL_EVENT = /^tool\/(code|ptc)-dispatch(-start)?$/

export function checkLogReading({ session: { Session } }: Modules): void {
  if (!Session || !('snapshotEvents' in Session.prototype || 'events' in Session.prototype)) {
    throw new Error('a session has neither snapshotEvents() nor events')
  }
}

export function readLog(source: LogSource): LogEntry[] {
  return eventsOf(source).flatMap(event => entryOf(event) ?? [])
}

export function eventsOf(source: LogSource): readonly SessionEvent[] {
  return source.snapshotEvents ? source.snapshotEvents() : source.events!
}

/** An id of this event that no other event has, in any log, and that a fork's copy keeps. Most events have none. */
export function landmarkOf(event: SessionEvent): string | undefined {
  if ((event.type as string) === 'command/done') return (event.data as { commandId?: string }).commandId
  // A replacement may have the id of what it replaces.
  if ('surfaceOp' in event && typeof event.surfaceOp === 'object') return undefined
  if (event.type === 'user/message') return event.data.id
  return event.type === 'assistant/message' || event.type === 'tool/result' ? event.data.message.id : undefined
}

export function landmarksOf(source: LogSource): string[] {
  return eventsOf(source).flatMap(event => landmarkOf(event) ?? [])
}

function entryOf(event: SessionEvent): LogEntry | undefined {
  const { seq, time } = event
  if (event.type === 'step/start') return { kind: 'step', turn: event.data.turn }
  if ((event.type as string) === 'command/done')
    return { kind: 'answer', seq, text: (event.data as { text?: string }).text ?? '' }
  if ((event.type as string) === 'working-directory/change')
    return { kind: 'directory', seq, path: String((event.data as { cwd?: string }).cwd) }
  if (event.type === 'tool/call') {
    const { callId, name, arguments: args } = event.data
    return { kind: 'call', seq, time, callId, name, arguments: args }
  }
  if (event.type === 'tool/result') {
    // Pruning logs a shortened copy of an old result, as a replacement.
    if (typeof event.surfaceOp === 'object') return undefined
    const { message } = event.data
    // Before dsh 0.1.7, the result was the only block of a user's message.
    const body = ((message.role as string) === 'tool' ? message : message.content[0]) as ResultBody
    return { kind: 'result', time, callId: message.source.callId, result: resultOf(body, event.data) }
  }
  if (!SUB_CALL_EVENT.test(event.type)) return undefined
  const data = event.data as CodeDispatchEventData & ResultFacts
  const { subCallId: callId, rootCallId, name, arguments: args } = data
  const parentCallId = callerOf(callId) ?? data.parentCallId
  const result = event.type.endsWith('-start') ? undefined : resultOf(data, data)
  return { kind: 'sub-call', seq, time, callId, parentCallId, rootCallId, name, arguments: args, result }
}

export function textOf(content: readonly ContentBlock[]): string {
  return content.flatMap(block => (block.type === 'text' ? [block.text] : [])).join('\n')
}

function resultOf({ content, isError = false }: ResultBody, { error, meta }: ResultFacts): LoggedResult {
  return { text: textOf(content), isError, cancelled: error?.code === 'ABORTED', meta }
}
