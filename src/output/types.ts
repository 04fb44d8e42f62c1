// The browser card imports these types, so this file imports nothing.

export type CellStatus = 'ok' | 'exception' | 'timeout' | 'abort' | 'worker-exit' | 'invalid-output' | 'output-limit'

export interface OutputChunk {
  stream: 'stdout' | 'stderr' | 'background'
  text: string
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
