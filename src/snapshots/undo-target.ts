import { undoRefusals } from '../output/refusals.ts'
import type { CellStack, StackedCell } from './cell-stack.ts'
import type { History } from './history.ts'
import type { Snapshot } from './snapshot.ts'

export interface UndoTarget {
  /** The earliest of the cells that are undone. */
  cell: StackedCell
  /** The variables as that cell found them. */
  snapshot: Snapshot
}

/** Throws a refusal that says how far an undo can go instead. */
export function findUndoTarget(
  cells: number,
  stack: CellStack,
  history: History,
  hasChunks: (hashes: string[]) => boolean,
): UndoTarget {
  const stacked = stack.cells
  const { changes } = history
  const indexBefore = (cell: StackedCell) => changes.findLastIndex(change => change.count === cell.before)
  const possible = stacked.flatMap((cell, depth) => (indexBefore(cell) < 0 ? [] : depth + 1))
  const cell = stacked[cells - 1]
  if (!cell) {
    const remembersAll = (stacked.at(-1)?.below ?? stack.stored.top) === 0
    throw undoRefusals.notKept(
      cells,
      remembersAll ? { kind: 'too-few', cells: stacked.length } : { kind: 'too-old' },
      possible,
    )
  }
  const index = indexBefore(cell)
  if (index < 0) {
    const kind = cell.before < changes[0]!.madeAfter ? 'over-budget' : 'never-saved'
    throw undoRefusals.notKept(cells, { kind, count: cell.before }, possible)
  }
  const snapshot = history.at(index)
  if (hasChunks(snapshot.chunks)) return { cell, snapshot }
  const sound = possible.filter(depth => hasChunks(history.at(indexBefore(stacked[depth - 1]!)).chunks))
  throw undoRefusals.notKept(cells, { kind: 'damaged', count: cell.before }, sound)
}
