// A conversation's cells as a Jupyter notebook, made from the session log alone.
import { MAIN_LANGUAGE } from '../../../languages/names.ts'
import { countCells } from '../../../output/undo-notice.ts'
import { type LoggedCell, type LoggedSubCall, loggedCells } from '../../session-log/logged-cells.ts'
import type { StoredFigure } from '../../session-log/record.ts'
import { undoneCells } from '../../session-log/undone-cells.ts'
import type { LogEntry } from '../../versions/index.ts'

type ReadFigure = (figure: StoredFigure) => Promise<Uint8Array>

/** One thing that a cell produced, before it is given a notebook's form. */
type Part =
  | { kind: 'stdout' | 'stderr' | 'value' | 'error' | 'notice'; text: string }
  | { kind: 'figure'; mediaType: string; base64: string }

/** How much of a tool call's arguments or error is shown. The cell's metadata holds all of it. */
const SHOWN_CHARS = 400

export async function buildNotebook(
  log: LogEntry[],
  options: { toolName: string; readFigure: ReadFigure },
): Promise<{ notebook: object; cells: number }> {
  const logged = loggedCells(log, options.toolName)
  const undone = undoneCells(log, logged)
  const cells: object[] = []
  for (const cell of logged) {
    const parts = await partsOf(cell, options.readFigure)
    cells.push(markdownCell(`title-${cell.seq}`, heading(cell, undone.has(cell))))
    cells.push(cell.language === MAIN_LANGUAGE ? codeCell(cell, parts, undone.has(cell)) : listingCell(cell, parts))
    if (cell.subCalls.length > 0) cells.push(markdownCell(`calls-${cell.seq}`, auditTrail(cell.subCalls)))
  }
  const metadata = {
    kernelspec: { name: 'python3', display_name: 'Python 3', language: 'python' },
    language_info: { name: 'python' },
  }
  return { notebook: { nbformat: 4, nbformat_minor: 5, metadata, cells }, cells: logged.length }
}

async function partsOf({ record, text, failed }: LoggedCell, readFigure: ReadFigure): Promise<Part[]> {
  if (text === undefined) return [{ kind: 'notice', text: 'No result was recorded: this call had not finished.' }]
  if (!record) return [{ kind: failed ? 'error' : 'stdout', text }]
  const parts: Part[] = []
  if (record.restart) parts.push({ kind: 'notice', text: record.restart })
  if (record.background) parts.push({ kind: 'notice', text: `Earlier cells printed:\n${record.background}` })
  if (record.stdout) parts.push({ kind: 'stdout', text: record.stdout })
  if (record.stderr) parts.push({ kind: 'stderr', text: record.stderr })
  for (const figure of record.figures ?? []) parts.push(await figurePart(figure, readFigure))
  if (record.value) parts.push({ kind: 'value', text: record.value })
  if (record.status !== 'ok') parts.push({ kind: 'error', text: record.traceback ?? record.status })
  for (const note of record.notes ?? []) parts.push({ kind: 'notice', text: `Note to the model: ${note}` })
  return parts
}

async function figurePart(figure: StoredFigure, readFigure: ReadFigure): Promise<Part> {
  try {
    const base64 = Buffer.from(await readFigure(figure)).toString('base64')
    return { kind: 'figure', mediaType: figure.mediaType, base64 }
  } catch (error) {
    // One lost picture must not cost the whole audit trail.
    return { kind: 'notice', text: `A figure could not be read from dsh's attachment store: ${String(error)}` }
  }
}

function heading(cell: LoggedCell, isUndone: boolean): string {
  const remarks: string[] = []
  if (cell.tool === 'run_kernel_code') {
    remarks.push(cell.session ? `Ran in the separate session "${cell.session}".` : 'Ran once, in fresh state.')
  }
  if (cell.reset) remarks.push('Asked for its state to be reset first.')
  if (cell.undo) remarks.push(`Asked to undo ${countCells(cell.undo)} first.`)
  if (isUndone) remarks.push('Its changes to the variables were undone later.')
  const title = cell.description ?? `${cell.tool} (${cell.language ?? 'unreadable arguments'})`
  return [`#### ${asText(title)}`, ...remarks.map(asText)].join('\n\n')
}

function markdownCell(id: string, source: string) {
  return { cell_type: 'markdown', id, metadata: {}, source }
}

function provenance({ tool, callId, time, record, text, failed, subCalls }: LoggedCell) {
  const status = record?.status ?? (text === undefined ? 'unfinished' : failed ? 'failed' : 'ok')
  return { tool, callId, started: new Date(time).toISOString(), status, calls: subCalls }
}

function codeCell(cell: LoggedCell, parts: Part[], isUndone: boolean): object {
  const count = cell.record?.executionCount ?? null
  const kernelbox = provenance(cell)
  return {
    cell_type: 'code',
    id: `cell-${cell.seq}`,
    metadata: { kernelbox, tags: isUndone ? ['skip-execution'] : replayTags(kernelbox.status) },
    execution_count: count,
    source: cell.code,
    outputs: parts.map(part => output(part, count)),
  }
}

/** `jupyter execute` then goes on past a cell that raised, and leaves out one that was refused, hung or crashed. */
function replayTags(status: string): string[] {
  if (status === 'ok') return []
  return [status === 'exception' ? 'raises-exception' : 'skip-execution']
}

function output(part: Part, count: number | null): object {
  switch (part.kind) {
    case 'stdout':
    case 'stderr':
      return { output_type: 'stream', name: part.kind, text: part.text }
    case 'value':
      return { output_type: 'execute_result', execution_count: count, metadata: {}, data: { 'text/plain': part.text } }
    case 'notice':
      return { output_type: 'display_data', metadata: {}, data: { 'text/plain': part.text } }
    case 'figure':
      return { output_type: 'display_data', metadata: {}, data: { [part.mediaType]: part.base64 } }
    case 'error': {
      const traceback = part.text.trimEnd().split('\n')
      const raised = traceback.map(line => /^([A-Za-z_][\w.]*): (.*)/.exec(line)).findLast(Boolean)
      return { output_type: 'error', ename: raised?.[1] ?? 'Error', evalue: raised?.[2] ?? traceback.at(-1), traceback }
    }
  }
}

/** Code that the notebook's Python kernel cannot run is shown, with what it produced, as Markdown. */
function listingCell(cell: LoggedCell, parts: Part[]): object {
  const attachments: Record<string, Record<string, string>> = {}
  const shown = parts.map((part, index) => {
    if (part.kind !== 'figure') return `${part.kind}:\n\n${fenced(part.text)}`
    attachments[`figure-${index}`] = { [part.mediaType]: part.base64 }
    return `![figure](attachment:figure-${index})`
  })
  const source = [fenced(cell.code, cell.language), ...shown].join('\n\n')
  return { ...markdownCell(`cell-${cell.seq}`, source), metadata: { kernelbox: provenance(cell) }, attachments }
}

function auditTrail(calls: LoggedSubCall[]): string {
  const lines = calls.map(({ name, arguments: args, depth, outcome, error }) => {
    const ending = error === undefined ? outcome : `${outcome}: ${clip(oneLine(error))}`
    return `${'  '.repeat(depth)}${name}(${clip(JSON.stringify(args ?? {}))}) -> ${ending}`
  })
  return `Tools that this cell called:\n\n${fenced(lines.join('\n'))}`
}

function clip(text: string): string {
  return text.length > SHOWN_CHARS ? `${text.slice(0, SHOWN_CHARS).toWellFormed()}…` : text
}

function oneLine(text: string): string {
  return text.replace(/\s+/g, ' ').trim()
}

/** `$` and `\` get an element each, because MathJax reads the rendered page but never pairs delimiters across one. */
function asText(text: string): string {
  return oneLine(text).replace(/[$\\]|[`*_{}[\]<>#|~&!@]/g, mark =>
    mark === '$' || mark === '\\' ? `<span>&#${mark.charCodeAt(0)};</span>` : `\\${mark}`,
  )
}

/** The fence is longer than any run of backticks inside it, so nothing there can close it. */
function fenced(text: string, language = 'text'): string {
  const longest = (text.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 2)
  const fence = '`'.repeat(longest + 1)
  return `${fence}${language}\n${text.trimEnd()}\n${fence}`
}
