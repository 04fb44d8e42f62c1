import type { LogEntry } from '../versions/index.ts'
import { arrivalsOf } from './arrivals.ts'
import { AGENT_SHELL, type LoggedCell, shellOf } from './logged-cells.ts'

/** The start of `undoNotice`. Logs outlive releases, so a new wording needs this one too. */
const UNDONE = /^Undid \d+ cells?: the variables are as they were (?:before the first cell|after cell (\d+))/

/** The cells whose changes a later call or `/kernel undo` took back. */
export function undoneCells(log: LogEntry[], cells: LoggedCell[]): Set<LoggedCell> {
  const undos = [
    ...log.flatMap(entry => (entry.kind === 'answer' ? { ...entry, shell: AGENT_SHELL } : [])),
    ...cells.flatMap(cell => (cell.record?.notes ?? []).map(text => ({ text, seq: cell.seq, shell: shellOf(cell) }))),
  ]
  const counted = [
    ...cells.map(cell => ({ cell, at: cell.seq, count: cell.record?.executionCount ?? 0 })),
    ...[...arrivalsOf(cells)].map(([cell, { before, count = 0 }]) => ({ cell, at: before.seq, count })),
  ]
    .filter(({ count }) => count > 0)
    .sort((a, b) => b.at - a.at || b.count - a.count)
  const undone = new Set<LoggedCell>()
  for (const { text, seq, shell } of undos) {
    const [isUndo, kept = 0] = UNDONE.exec(text) ?? []
    if (!isUndo) continue
    let above = Infinity
    for (const { cell, count } of counted.filter(({ cell, at }) => at < seq && shellOf(cell) === shell)) {
      // Counts begin anew at a reset.
      if (count <= Number(kept) || count >= above) break
      undone.add(cell)
      above = count
    }
  }
  return undone
}
