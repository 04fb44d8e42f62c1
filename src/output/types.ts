// The browser card imports these types, so this file imports nothing.

export type CellStatus = 'ok' | 'exception' | 'timeout' | 'abort' | 'worker-exit' | 'invalid-output' | 'output-limit'

export interface OutputChunk {
  stream: 'stdout' | 'stderr' | 'background'
  text: string
}

export interface Figure {
  mediaType: 'image/png' | 'image/jpeg'
  data: Uint8Array
  /** Of a PNG with a side over 2,000 pixels: the same picture scaled to that, for a receiver that refuses it. */
  smaller?: Uint8Array
}

/** Something that a browser can show better than its text. Its source comes from the cell, so it must not be trusted. */
export interface Display {
  mediaType: 'text/html' | 'text/markdown' | 'image/svg+xml'
  source: string
  /** Its plain form, which the model reads. It is `''` when the model gets only a picture. */
  text: string
  /** It shows the cell's value. */
  isValue?: true
}

export type Output = ({ kind: 'text' } & OutputChunk) | ({ kind: 'figure' } & Figure) | ({ kind: 'display' } & Display)

/** A background cell's end, as a later cell of its shell learnt of it. */
export interface Arrival {
  /** The id of its execution. */
  id: string
  /** Whether none of its variables came. */
  failed: boolean
  /** The cell that the arrival counts as, unless nothing had to be loaded. */
  count?: number
  /** The names that other cells had changed meanwhile. */
  clashes: string[]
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
  /**
   * What a person sees, in order: the background text first, then the cell's own text, figures and displays.
   * Like `stdout`, a text has no final newline. The traceback is not among them, and the value only as a display.
   */
  outputs: Output[]
  /** After `keepFullText`, a text that was cut is here as it was written, or its first and last 4 million characters. */
  fullOutput?: string
  /** Of the background cells that had ended before it. Its notes say the same in words. */
  arrivals?: Arrival[]
}
