import type { LogEntry } from '../versions/index.ts'
import type { LoggedCell } from './logged-cells.ts'

/** The start of `undoNotice`. Logs outlive releases, so a new wording needs this one too. */
const UNDONE = /^Undid \d+ cells?: the variables are as they were (?:before the first cell|after cell (\d+))/
const AGENT_SHELL = ''

/** The cells whose changes a later call or `/kernel undo` took back. */
export function undoneCells(log: LogEntry[], cells: LoggedCell[]): Set<LoggedCell> {
  const undos = [
    ...log.flatMap(entry => (entry.kind === 'answer' ? { ...entry, shell: AGENT_SHELL } : [])),
    ...cells.flatMap(cell => (cell.record?.notes ?? []).map(text => ({ text, seq: cell.seq, shell: shellOf(cell) }))),
  ]
  const undone = new Set<LoggedCell>()
  for (const { text, seq, shell } of undos) {
    const [isUndo, kept = 0] = UNDONE.exec(text) ?? []
    if (!isUndo) continue
    let above = Infinity
    for (const cell of cells.filter(each => each.seq < seq && shellOf(each) === shell).reverse()) {
      const count = cell.record?.executionCount
      if (!count) continue
      // Counts begin anew at a reset.
      if (count <= Number(kept) || count >= above) break
      undone.add(cell)
      above = count
    }
  }
  return undone
}

function shellOf({ tool, language, session }: LoggedCell): string {
  return tool === 'run_kernel_code' ? JSON.stringify([language, session]) : AGENT_SHELL
}
