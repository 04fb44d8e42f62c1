import type { Language } from '../languages/names.ts'
import type { BoundTool } from '../protocol/frames.ts'

export interface CallContext {
  /** Fires when the cell is interrupted or ends. */
  signal: AbortSignal
  /** Pauses the cell's timeout until the returned function is called, or the call settles. */
  pause(): () => void
  /** Resolves when the kernel has read the results so far. A bridge that waits for it holds few results in memory. */
  whenDrained(): Promise<void>
  /** False once the cell has stopped waiting for this call, as `asyncio.wait_for` makes it. */
  isAwaited(): boolean
}

/** The tools of one cell. */
export interface Bridge {
  /** The same array for as long as the tools are the same, so that it is sent once. */
  tools: BoundTool[]
  /** Resolves to JSON, or to a `ValueWithExtras`. A rejection's message becomes a `ToolCallError`. */
  call(name: string, args: Record<string, unknown>, context: CallContext): Promise<unknown>
  /** Resolves to a subagent's answer. Absent where there are no subagents. */
  delegate?(prompt: string, context: CallContext): Promise<string>
  /** Resolves to a URL for that port of the container. Absent where there is no user to ask. */
  expose?(port: number, context: CallContext): Promise<string>
}

export interface CellRequest {
  code: string
  value: 'repr' | 'json'
  /** At most `maxWallMs`, or `maxBackgroundMs`. */
  timeoutMs?: number
  reset?: boolean
  /** First puts the variables back as they were this many cells ago. With empty `code`, no cell follows. */
  undo?: number
  /** The caller's working directory, as the kernel sees it. The shell goes there if it differs from the last one. */
  directory?: string
  bridge?: Bridge
  /** Only code reads its result, so what a sync has to tell waits for another. */
  isNested?: boolean
  /** Runs it in a kernel of its own, while later cells go on. Their notes call it by this title. */
  background?: { title: string }
}

export interface ShellSpec {
  language: Language
  /** Names its snapshots, across processes. A shell without a key is a one-shot, and stores nothing. */
  key?: string
  /** Whether `__dsh__.shared` goes into its snapshots: true for the top-level agent, false for a subagent. */
  ownsShared?: boolean
  /** Whether its caller remembers cells of which nothing is stored, as in a forked conversation. */
  hadCells?: () => boolean
  /** What a person calls it. */
  label?: string
}
