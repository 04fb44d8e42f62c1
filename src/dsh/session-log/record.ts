// What a call leaves in the session log for the card and the notebook.
// The browser bundles this file, so it imports nothing of Node's.
import { isLanguage, type Language, MAIN_LANGUAGE } from '../../languages/names.ts'
import type { Arrival, CellStatus, Figure, Output } from '../../output/types.ts'

/** A picture in dsh's attachment store. */
export interface StoredFigure {
  attachmentId: string
  mediaType: 'image/png' | 'image/jpeg' | 'image/webp' | 'image/gif'
  bytes: number
  width: number
  height: number
}

export type StoredOutput = Exclude<Output, Figure> | ({ kind: 'figure' } & StoredFigure)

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
  /** The pictures of all its outputs. An SVG is among them as a PNG. */
  figures?: StoredFigure[]
  /**
   * In place of `background`, `stdout` and `stderr`, when those and `figures` cannot say what the cell showed.
   * Read it with `outputsOf`: a display has no text here if that is its source or the cell's value.
   */
  outputs?: StoredOutput[]
  /** Present when the text was cut. `readFullOutput` finds all of it by this id. */
  fullOutput?: string
  /** The call only started this background job. Its outputs are live while it runs, and then in its kept record. */
  job?: string
  /** Of a background cell: the id by which a later cell's `arrivals` name it. */
  executionId?: string
  arrivals?: Arrival[]
}

/** What the cell showed, in order, as in `CellResult.outputs`. */
export function outputsOf(record: CellRecord): StoredOutput[] {
  if (record.outputs) {
    return record.outputs.map(output => {
      if (output.kind !== 'display' || output.text) return output
      const source = output.mediaType === 'text/markdown' ? output.source : ''
      return { ...output, text: output.isValue ? (record.value ?? '') : source }
    })
  }
  const texts = (['background', 'stdout', 'stderr'] as const).map(stream => ({ stream, text: record[stream] ?? '' }))
  return [
    ...texts.filter(({ text }) => text).map(chunk => ({ kind: 'text' as const, ...chunk })),
    ...(record.figures ?? []).map(figure => ({ kind: 'figure' as const, ...figure })),
  ]
}

export function isCellRecord(meta: unknown): meta is CellRecord {
  return (meta as Partial<CellRecord> | null | undefined)?.kernelbox === 1
}

/** The arguments of a call to either tool. */
export interface CellCall {
  /** Absent when the arguments make no sense; `code` is then their raw text. */
  language?: Language
  code: string
  description?: string
  session?: string
  reset?: boolean
  /** How many cells it asked to undo first. */
  undo?: number
  isBackground?: boolean
}

/** Logged arguments are as the model wrote them, so they may be anything. */
export function readCellCall(tool: string, raw: string): CellCall {
  let args: Record<string, unknown>
  try {
    args = Object(JSON.parse(raw))
  } catch {
    return { code: raw }
  }
  const language = tool === 'run_kernel_code' ? args.language : MAIN_LANGUAGE
  const undo = typeof args.undo === 'number' && args.undo > 0 ? args.undo : undefined
  const { code = undo && '', description, session, reset, background } = args
  if (typeof code !== 'string' || !isLanguage(language)) return { code: raw }
  const text = (value: unknown) => (typeof value === 'string' && value.trim() ? value : undefined)
  const flags = { reset: reset === true, isBackground: background === true }
  return { language, code, description: text(description), session: text(session), undo, ...flags }
}

const TAGGED = /^<(background|stdout|stderr|return|traceback|note)>\n(.*?)\n<\/\1>$/gms

/** For a call that dsh logged without its `meta`, such as a cancelled one, the parts come from the model's text. */
export function recoverRecord(tool: string, text: string, cancelled: boolean): CellRecord | undefined {
  if (tool === 'run_kernel_code') return recordFromJson(text)
  const parts = [...text.matchAll(TAGGED)]
  if (!cancelled || !parts[0]) return undefined
  const all = (tag: string) => parts.filter(part => part[1] === tag).map(part => part[2]!)
  const [background, stdout, stderr, value, traceback] = ['background', 'stdout', 'stderr', 'return', 'traceback'].map(
    tag => all(tag)[0],
  )
  const restart = text.slice(0, parts[0].index).trim()
  return { kernelbox: 1, status: 'abort', restart, background, stdout, stderr, value, traceback, notes: all('note') }
}

function recordFromJson(text: string): CellRecord | undefined {
  try {
    const { value, logs, executionCount, error } = JSON.parse(text)
    const parts = { stdout: logs.join('\n'), value: JSON.stringify(value), traceback: error?.message }
    return { kernelbox: 1, status: error?.kind ?? 'ok', executionCount, ...parts }
  } catch {
    // A refusal, or an answer that dsh has cut.
    return undefined
  }
}
