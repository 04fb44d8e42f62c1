import type { CellStatus } from '../record.ts'
import type { BoundTool } from './catalogue/types.ts'

export interface CallContext {
  /** Fires when the cell is interrupted or ends. */
  signal: AbortSignal
  /** Stops the cell's clock until the returned function is called, or the call settles. */
  pause(): () => void
}

/** The tools of one cell. */
export interface Bridge {
  /** The same array for as long as the tools are the same, so that it is sent once. */
  tools: BoundTool[]
  /** Resolves to JSON. A rejection's message becomes a `ToolCallError`. */
  call(name: string, args: Record<string, unknown>, context: CallContext): Promise<unknown>
  /** Resolves to a subagent's answer. Absent where there are no subagents. */
  delegate?(prompt: string, context: CallContext): Promise<string>
}

export interface OutputChunk {
  stream: 'stdout' | 'stderr' | 'background'
  text: string
}

export interface CellRequest {
  code: string
  value: 'repr' | 'json'
  /** At most `maxWallMs`. */
  timeoutMs?: number
  reset?: boolean
  /** The caller's working directory, as the kernel sees it. The shell goes there if it differs from the last one. */
  directory?: string
  signal?: AbortSignal
  bridge?: Bridge
  /** Receives output as it is produced, before any clipping. */
  onOutput?: (chunk: OutputChunk) => void
}

export interface Figure {
  mediaType: 'image/png' | 'image/jpeg'
  data: Uint8Array
}

/** How a cell ended. A part with nothing in it is `''`. */
export interface CellResult {
  status: CellStatus
  /** Absent when the cell was stopped before it was sent. */
  executionCount?: number
  /** Present when the interpreter was restarted before this cell: what came back, and what was lost. */
  restart?: string
  /** What earlier cells' threads, tasks and processes printed since the last result. */
  background: string
  stdout: string
  stderr: string
  value: string
  /** The exception, or why the cell was stopped. */
  traceback: string
  notes: string[]
  figures: Figure[]
}

/** No cell could be run. The message gives the cause and the remedy. */
export class KernelError extends Error {
  override name = 'KernelError'
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error)
}
