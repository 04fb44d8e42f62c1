// What a finished call leaves in the session log for the card and the notebook. Types only: the browser imports it.

export type CellStatus = 'ok' | 'exception' | 'timeout' | 'abort' | 'worker-exit' | 'invalid-output' | 'output-limit'

/** A picture in dsh's attachment store. */
export interface StoredFigure {
  attachmentId: string
  mediaType: 'image/png' | 'image/jpeg' | 'image/webp' | 'image/gif'
  bytes: number
  width: number
  height: number
}

/** The `meta` of a `python` or `run_kernel_code` result. Empty parts are absent. */
export interface CellRecord {
  kernelbox: 1
  status: CellStatus
  executionCount?: number
  /** The notice that the interpreter was restarted before this cell. */
  restart?: string
  /** What earlier cells' threads, tasks and processes printed since the last cell. */
  background?: string
  stdout?: string
  stderr?: string
  /** A repr from `python`, JSON from `run_kernel_code`. */
  value?: string
  traceback?: string
  notes?: string[]
  figures?: StoredFigure[]
}
