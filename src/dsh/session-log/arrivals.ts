// When the variables of each background cell came into its shell. The next ordinary cell has a note that says so.
import { type LoggedCell, shellOf } from './logged-cells.ts'

/** From `mergedNote` and `failedNote`. Logs outlive releases, so a new wording needs these too. */
const ENDED = /^(?:A background cell|The background cell (".*?")) has ended(\.|, and none)/
const CLASHES = /Later cells have also changed (.*?)(?: and \d+ more)?, and those values stay/

export interface Arrival {
  /** The cell that was told. */
  before: LoggedCell
  /** Whether none of the variables came. */
  failed: boolean
  /** An undo counts the arrival as a cell. */
  count?: number
  /** The names that other cells had changed meanwhile. */
  clashes?: string
}

export function arrivalsOf(cells: LoggedCell[]): Map<LoggedCell, Arrival> {
  const arrivals = new Map<LoggedCell, Arrival>()
  const pending = new Set<LoggedCell>()
  for (const cell of cells) {
    let count = cell.record?.executionCount
    for (const note of cell.record?.notes?.toReversed() ?? []) {
      const [isEnding, title, ending] = ENDED.exec(note) ?? []
      if (!isEnding) continue
      const failed = ending !== '.'
      const candidates = [...pending].filter(each => shellOf(each) === shellOf(cell) && hasTitle(each, title))
      const ended = candidates.find(each => wasCutOff(each) === failed) ?? candidates[0]
      if (!ended) continue
      pending.delete(ended)
      if (count && !failed) count--
      arrivals.set(ended, { before: cell, failed, count: failed ? undefined : count, clashes: CLASHES.exec(note)?.[1] })
    }
    if (cell.isBackground && !cell.failed) pending.add(cell)
  }
  return arrivals
}

/** The note has the start of the title, as JSON. */
function hasTitle({ description }: LoggedCell, quoted = '""'): boolean {
  return description === undefined || JSON.stringify(description).startsWith(quoted.slice(0, -1))
}

function wasCutOff({ record }: LoggedCell): boolean {
  return !record || !!record.job || record.status === 'abort' || record.status === 'worker-exit'
}
