// A conversation's cells as a Jupyter notebook that runs.
import { MAIN_LANGUAGE } from '../../../languages/names.ts'
import { countCells } from '../../../output/undo-notice.ts'
import { CODE_TOOL } from '../../bridge/catalogues.ts'
import type { KeptAnswers } from '../../session-log/kept-answers.ts'
import { type LoggedCell, type LoggedSubCall, loggedCells } from '../../session-log/logged-cells.ts'
import type { LogEntry } from '../../versions/index.ts'
import { exportedCells, type FindRecord } from './exported-cells.ts'
import { type AnsweredCell, answersOf, firstCellSource } from './first-cell.ts'
import { asText, fenced, markdownCell, oneLine } from './markdown.ts'
import { asMarkdown, asOutput, type Part, partsOf, type ReadFigure } from './outputs.ts'
import { type Folders, planReplays, type Replay } from './replay.ts'

interface Sources extends Folders {
  toolName: string
  /** The config's, for Python. */
  preload?: string
  /** The names that `from __dsh__.tools import *` binds. */
  tools: string[]
  answers: Map<string, KeptAnswers>
  findRecord: FindRecord
  readFigure: ReadFigure
}

interface Built {
  notebook: object
  cells: number
  /** How many of the cells that run lack the answer to a tool call. */
  unanswered: number
}

/** How much of a cell's tool calls is shown. The cell's metadata holds all of it. */
const SHOWN_CHARS = 400
const SHOWN_CALLS = 20

const METADATA = {
  kernelspec: { name: 'python3', display_name: 'Python 3', language: 'python' },
  language_info: { name: 'python' },
}

export async function buildNotebook(log: LogEntry[], sources: Sources): Promise<Built> {
  const exported = await exportedCells(loggedCells(log, sources.toolName), sources.findRecord)
  const cells: object[] = []
  const replayed: AnsweredCell[] = []
  let unanswered = 0
  const replays = planReplays(log, exported, sources)
  for (const replay of replays) {
    const { cell, preparation, source, tags } = replay
    const isPython = cell.language === MAIN_LANGUAGE
    const answers = answersOf(cell, sources.answers)
    const lacksAnswers = isPython && !answers.complete && !tags.includes('skip-execution')
    if (isPython) replayed.push({ id: idOf(cell), source, ...answers })
    if (lacksAnswers) unanswered++
    const parts = await partsOf(cell, sources.readFigure)
    cells.push(markdownCell(`title-${cell.seq}`, heading(replay, lacksAnswers)))
    if (preparation.length > 0) cells.push(setupCell(`before-${cell.seq}`, preparation.join('\n')))
    cells.push(isPython ? codeCell(replay, parts) : listingCell(cell, parts))
    if (cell.subCalls.length > 0) cells.push(markdownCell(`calls-${cell.seq}`, auditTrail(cell.subCalls)))
  }
  const lateArrivals = replays.flatMap(({ lateArrival }) => lateArrival ?? [])
  if (lateArrivals.length > 0) cells.push(setupCell('last', lateArrivals.join('\n')))
  const setup = [setupCell('setup', await firstCellSource(replayed, sources.tools))]
  if (sources.preload?.trim()) setup.push(setupCell('preload', `%%dsh preload=True\n${sources.preload}`))
  const notebook = { nbformat: 4, nbformat_minor: 5, metadata: METADATA, cells: [...setup, ...cells] }
  return { notebook, cells: exported.length, unanswered }
}

function idOf({ seq }: LoggedCell): string {
  return `cell-${seq}`
}

function heading({ cell, isUndone, beforeLine }: Replay, lacksAnswers: boolean): string {
  const remarks: string[] = []
  if (cell.tool === CODE_TOOL) {
    remarks.push(cell.session ? `Ran in the separate session "${cell.session}".` : 'Ran once, in fresh state.')
  }
  if (cell.isBackground) remarks.push('Ran in the background.')
  if (cell.reset) remarks.push('Asked for its state to be reset first.')
  if (cell.undo) remarks.push(`Asked to undo ${countCells(cell.undo)} first.`)
  if (isUndone) remarks.push('Its changes to the variables were undone later.')
  if (beforeLine)
    remarks.push(`It stopped at line ${beforeLine} of its code. Only the statements before that run here.`)
  if (lacksAnswers) remarks.push('Not all answers to its tool calls were kept, so it stops with an error here.')
  const title = cell.description ?? `${cell.tool} (${cell.language ?? 'unreadable arguments'})`
  return [`#### ${asText(title)}`, ...remarks.map(asText)].join('\n\n')
}

function provenance({ tool, callId, time, record, text, failed, subCalls }: LoggedCell) {
  const isUnfinished = record ? record.job : text === undefined
  const status = isUnfinished ? 'unfinished' : (record?.status ?? (failed ? 'failed' : 'ok'))
  return { tool, callId, started: new Date(time).toISOString(), status, calls: subCalls }
}

/** A cell that the export adds. */
function setupCell(id: string, source: string): object {
  return { cell_type: 'code', id, metadata: { tags: ['dsh-setup'] }, execution_count: null, source, outputs: [] }
}

function codeCell({ cell, source, tags }: Replay, parts: Part[]): object {
  const count = cell.record?.executionCount ?? null
  return {
    cell_type: 'code',
    id: idOf(cell),
    metadata: { kernelbox: provenance(cell), tags },
    execution_count: count,
    source,
    outputs: parts.map(part => asOutput(part, count)),
  }
}

/** Code that the notebook's Python kernel cannot run is shown, with what it produced, as Markdown. */
function listingCell(cell: LoggedCell, parts: Part[]): object {
  const { blocks, attachments } = asMarkdown(parts)
  const source = [fenced(cell.code, cell.language), ...blocks].join('\n\n')
  return { ...markdownCell(idOf(cell), source), metadata: { kernelbox: provenance(cell) }, attachments }
}

function auditTrail(calls: LoggedSubCall[]): string {
  const lines = calls.slice(0, SHOWN_CALLS).map(({ name, arguments: args, depth, outcome, error }) => {
    const ending = error === undefined ? outcome : `${outcome}: ${clip(oneLine(error))}`
    return `${'  '.repeat(depth)}${name}(${clip(JSON.stringify(args ?? {}))}) -> ${ending}`
  })
  if (calls.length > SHOWN_CALLS) lines.push(`… and ${calls.length - SHOWN_CALLS} more, in the cell's metadata`)
  return `Tools that this cell called:\n\n${fenced(lines.join('\n'))}`
}

function clip(text: string): string {
  return text.length > SHOWN_CHARS ? `${text.slice(0, SHOWN_CHARS).toWellFormed()}…` : text
}
