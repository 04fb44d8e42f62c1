// From dsh's view of a tool call, and the host's news of it, to what the card shows.
import type { CellNews, LiveItem } from '../dsh/card/questions.ts'
import type { CellCall, CellRecord, StoredFigure, StoredOutput } from '../dsh/session-log/record.ts'
import { isCellRecord, outputsOf, readCellCall, recoverRecord } from '../dsh/session-log/record.ts'
import type { ShownCall } from '../dsh/versions/browser/index.tsx'
import type { CellStatus, Display, OutputChunk } from '../output/types.ts'

export type State = CellStatus | 'running' | 'inBackground' | 'lost' | 'failed'

type TextKind =
  'progress' | 'restart' | 'background' | 'stdout' | 'stderr' | 'value' | 'traceback' | 'error' | 'note' | 'result'
export type Part =
  | { kind: TextKind; text: string }
  | { kind: 'figure'; figures: (StoredFigure | { url: string })[] }
  | { kind: 'display' | 'value'; display: Display }
  | { kind: 'error'; label: 'jobLost' }

export interface Cell extends CellCall {
  state: State
  parts: Part[]
  /** The id of the whole text, if the parts have less. */
  fullOutput?: string
  executionCount?: number
  elapsedMs?: number
}

/** Whether dsh's log lacks some of what the card shows. */
export function needsNews({ result }: ShownCall): boolean {
  return !isCellRecord(result?.meta) || result.meta.job !== undefined
}

export function readCell(tool: string, { arguments: args, logged, result }: ShownCall, news?: CellNews): Cell {
  const call = readCellCall(tool, args)
  if (!result) return { ...call, state: 'running', ...progressOf(news) }
  const { text, isError } = result
  const meta = isCellRecord(result.meta) ? result.meta : undefined
  const kept = news?.state === 'ended' ? news.record : undefined
  // dsh 0.1.0-rc.8 logs no record of a nested call. One that has answered and still runs has started a job.
  const isJob = meta ? meta.job !== undefined : !isError && news?.state === 'running'
  if (isJob) return { ...call, ...jobOf(news) }

  const elapsedMs = logged && result.time - logged.time
  const stopped = result.stopped || (isError && text.includes('InterruptedError'))
  const record = meta ?? kept ?? recoverRecord(tool, text, stopped)
  if (record) return { ...call, elapsedMs, ...recorded(record) }
  const state = stopped ? 'abort' : isError ? 'failed' : 'ok'
  return { ...call, elapsedMs, state, parts: textPart(state === 'failed' ? 'error' : 'result', text) }
}

type Outcome = Omit<Cell, keyof CellCall>

function jobOf(news: CellNews | undefined): Outcome {
  if (!news) return { state: 'ok', parts: [] }
  if (news.state === 'running') return { state: 'inBackground', ...progressOf(news) }
  return news.record ? recorded(news.record) : { state: 'lost', parts: [{ kind: 'error', label: 'jobLost' }] }
}

function progressOf(news: CellNews | undefined): Omit<Outcome, 'state'> {
  if (news?.state !== 'running') return { parts: [] }
  const { elapsedMs, setup, outputs = [] } = news
  const parts = [...textPart('progress', setup), ...partsOf(outputs)]
  // A tenth of a second would only flicker.
  return { elapsedMs: Math.floor(elapsedMs / 1000) * 1000, parts }
}

function recorded(record: CellRecord): Outcome {
  const outputs = outputsOf(record)
  const isValueShown = outputs.some(output => output.kind === 'display' && output.isValue)
  const parts = [
    ...textPart('restart', record.restart),
    ...partsOf(outputs),
    ...textPart('value', isValueShown ? '' : record.value),
    ...textPart(record.status === 'exception' ? 'traceback' : 'error', record.traceback),
    ...(record.notes ?? []).flatMap(note => textPart('note', note)),
  ]
  const { status: state, executionCount, fullOutput } = record
  return { state, executionCount, fullOutput, parts }
}

/** Figures that follow each other share a part, where they stand side by side. */
function partsOf(outputs: (StoredOutput | LiveItem)[]): Part[] {
  const parts: Part[] = []
  for (const output of outputs) {
    const last = parts.at(-1)
    if (output.kind === 'text') addText(parts, output)
    else if (output.kind === 'display') parts.push({ kind: output.isValue ? 'value' : 'display', display: output })
    else if (last?.kind === 'figure') last.figures.push(output)
    else parts.push({ kind: 'figure', figures: [output] })
  }
  return parts
}

/** A progress bar that has moved on leaves two texts of one stream next to each other. */
function addText(parts: Part[], { stream, text }: OutputChunk): void {
  const last = parts.at(-1)
  if (last?.kind === stream && 'text' in last) last.text = `${last.text}\n${text}`.trimEnd()
  else parts.push(...textPart(stream, text))
}

function textPart(kind: TextKind, text: string | undefined): Part[] {
  return text?.trim() ? [{ kind, text: text.trimEnd() }] : []
}
