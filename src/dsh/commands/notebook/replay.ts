// Decides how much of each cell runs again, and what must happen before it, so that later cells find what they found then.
import { relative } from 'node:path'
import { MAIN_LANGUAGE } from '../../../languages/names.ts'
import { quote } from '../../../languages/python/stubs/python.ts'
import type { Arrival } from '../../../output/types.ts'
import { CODE_TOOL } from '../../bridge/catalogues.ts'
import { arrivalsOf } from '../../session-log/arrivals.ts'
import { hasRun, type LoggedCell, shellOf } from '../../session-log/logged-cells.ts'
import type { CellRecord } from '../../session-log/record.ts'
import { undoneCells } from '../../session-log/undone-cells.ts'
import type { LogEntry } from '../../versions/index.ts'

/** The keywords of the magics in image/python/dsh_notebook/shells.py. */
type Options = Record<string, string | number | true | undefined>

/** With neither, all of the cell runs. */
interface Extent {
  skip?: string
  beforeLine?: number
}

export interface Replay {
  cell: LoggedCell
  isUndone: boolean
  /** Lines of magics that must run before the cell. */
  preparation: string[]
  source: string
  tags: string[]
  /** The line of the statement at which the replay of this cell stops. */
  beforeLine?: number
  /** For the notebook's end: the magic that gives a background cell's variables, if no cell got them. */
  lateArrival?: string
}

/** Logs outlive releases, so a new wording of these needs the old one too. */
const ALL_GONE = '[the interpreter was restarted; every earlier binding is gone'
const NOT_FOLLOWED = /^The working directory moved to .*, but cells cannot follow it/s
const READ_ONLY = /^OSError: \[Errno 30\] /m
const INTERRUPTED = /^InterruptedError: /m
const TOP_LEVEL_FRAME = /^ {2}File "<cell \d+(?:@\w+)?>", line (\d+), in <module>$/gm

const STOPPED = {
  timeout: 'it ran past its timeout',
  abort: 'it was stopped',
  'output-limit': 'it wrote too much output',
}

export interface Folders {
  /** Where the notebook is, and Jupyter starts. */
  workspace: string
  /** Where the conversation began. */
  start: string
}

export function planReplays(log: LogEntry[], cells: LoggedCell[], folders: Folders): Replay[] {
  const undone = undoneCells(log, cells)
  const arrivals = arrivalsOf(cells)
  const [moves, resets] = [movesBefore(log, cells, folders), resetCells(cells)]
  const replays = cells.map((cell): Replay => {
    const session = sessionOf(cell)
    const arriving = [...arrivals].filter(([from, { before }]) => before === cell && !undone.has(from))
    const preparation = [
      moves.has(cell) && { directory: moves.get(cell) },
      resets.has(cell) && resetOf(cell),
      ...arriving
        .filter(([from, { failed }]) => !failed && from.language === MAIN_LANGUAGE)
        .map(([from, { clashes }]) => ({ arrive: from.seq, clashes: clashes.join(', ') || undefined })),
    ].flatMap(options => (options ? `%dsh ${keywords(options)}` : []))
    const isUndone = undone.has(cell)
    const { skip, beforeLine } = isUndone ? { skip: 'it was undone' } : extentOf(cell, arrivals.get(cell))
    const code = cell.code.replace(/^\ufeff/, '').toWellFormed()
    const fresh = isOneShot(cell) || undefined
    const background = cell.isBackground && cell.language === MAIN_LANGUAGE && !fresh && !skip ? cell.seq : undefined
    const isResetLater = () => [...resets].some(later => later.seq > cell.seq && shellOf(later) === shellOf(cell))
    const isLate = background !== undefined && !arrivals.has(cell) && !isResetLater()
    const options = keywords({ session, fresh, background, before_line: beforeLine, skip })
    // IPython refuses a cell magic without a body.
    const source = options && code.trim() ? `%%dsh ${options}\n${code}` : code
    const raises = !beforeLine && cell.record?.status === 'exception'
    const tags = skip ? ['skip-execution'] : raises ? ['raises-exception'] : []
    const lateArrival = isLate ? `%dsh ${keywords({ arrive: background })}` : undefined
    return { cell, isUndone, preparation, source, tags, beforeLine, lateArrival }
  })
  return withDistinctSources(replays)
}

/** The agent's own shell has no name. */
function sessionOf({ tool, session }: LoggedCell): string | undefined {
  return tool === CODE_TOOL ? session : undefined
}

function isOneShot({ tool, session }: LoggedCell): boolean {
  return tool === CODE_TOOL && !session
}

/** The first cell in each new working directory, with the path of that from the notebook. */
function movesBefore(log: LogEntry[], cells: LoggedCell[], { workspace, start }: Folders): Map<LoggedCell, string> {
  const moves = log.filter(entry => entry.kind === 'directory')
  const paths = new Map<LoggedCell, string>()
  let directory = workspace
  for (const cell of moves.length > 0 ? cells : []) {
    const moved = moves.findLast(({ seq }) => seq < cell.seq)?.path ?? start
    const isFollowed = moved !== directory && !cell.record?.notes?.some(note => NOT_FOLLOWED.test(note))
    if (isFollowed) paths.set(cell, relative(workspace, moved) || '.')
    directory = moved
  }
  return paths
}

/** The Python cells that found none of their shell's earlier variables. */
function resetCells(cells: LoggedCell[]): Set<LoggedCell> {
  const used = new Set<string | undefined>()
  const resets = new Set<LoggedCell>()
  for (const cell of cells.filter(each => each.language === MAIN_LANGUAGE && !isOneShot(each))) {
    if (used.has(sessionOf(cell)) && beganEmpty(cell)) resets.add(cell)
    // A cell that runs during a shell's first job has the count 1 too, and no reset came before it.
    if (hasRun(cell) && !cell.isBackground) used.add(sessionOf(cell))
  }
  return resets
}

/** `__dsh__.shared` outlives a reset of the agent's shell, but not its kernel. */
function resetOf(cell: LoggedCell): Options {
  const session = sessionOf(cell)
  return session === undefined && cell.record?.restart ? { restart: true } : { reset: true, session }
}

/** After a reset, or after a restart that restored nothing. */
function beganEmpty(cell: LoggedCell): boolean {
  const { record, reset } = cell
  return record?.executionCount === 1 || !!record?.restart?.startsWith(ALL_GONE) || (!!reset && hasRun(cell))
}

function extentOf({ record, text, failed, isBackground }: LoggedCell, arrival: Arrival | undefined): Extent {
  if (!record) {
    if (text === undefined) return { skip: 'it had not finished' }
    return failed ? { skip: 'it was refused, or its outcome is unknown' } : {}
  }
  if (record.job) return { skip: 'it had not finished in the background' }
  const { status, traceback = '' } = record
  if (isBackground && status === 'abort') return { skip: 'it was killed in the background' }
  if (arrival?.failed) return { skip: 'its variables did not come back from the background' }
  switch (status) {
    case 'ok':
    case 'invalid-output':
      return {}
    case 'worker-exit':
      return { skip: 'its kernel ended' }
    case 'exception':
      // Outside the sandbox, it would make the change that the user did not allow.
      return READ_ONLY.test(traceback) ? finishedPart(record, 'it wrote to a read-only folder') : {}
    default:
      // Without an interrupt, only its value was too large.
      return status === 'output-limit' && !INTERRUPTED.test(traceback) ? {} : finishedPart(record, STOPPED[status])
  }
}

/** The statements that had ended left their variables, and later cells may use them. */
function finishedPart({ traceback = '' }: CellRecord, reason: string): Extent {
  const line = Number([...traceback.matchAll(TOP_LEVEL_FRAME)].at(-1)?.[1])
  return line > 1 ? { beforeLine: line } : { skip: reason }
}

/** Under nbclient, only its code tells a cell from another, and each needs the answers to its own calls. */
function withDistinctSources(replays: Replay[]): Replay[] {
  const running = replays.filter(
    ({ cell, tags }) => cell.language === MAIN_LANGUAGE && !tags.includes('skip-execution'),
  )
  for (const same of Map.groupBy(running, ({ source }) => source.trim()).values()) {
    if (!same.some(({ cell }) => cell.subCalls.length > 0)) continue
    for (const [index, replay] of same.entries()) {
      if (index > 0)
        replay.source = `${replay.source.trimEnd()}\n# Run ${index + 1} of this code, with its own answers.`
    }
  }
  return replays
}

function keywords(options: Options): string {
  const literal = (value: string | number | true) =>
    typeof value === 'string' ? quote(value) : value === true ? 'True' : String(value)
  return Object.entries(options)
    .flatMap(([name, value]) => (value === undefined ? [] : `${name}=${literal(value)}`))
    .join(', ')
}
