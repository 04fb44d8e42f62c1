import type { Loss } from '../protocol/frames.ts'
import { describeLosses, describeOlder, listNames, type Restart } from './restart-notice.ts'

/** What an undo did. */
export interface Undo {
  cells: number
  /** The cell whose variables the shell now has, or 0 for none. */
  asOf: number
  putBack: string[]
  deleted: string[]
  /** Live variables of which that snapshot has no exact copy. */
  left: string[]
  older: Restart['older']
  lost: Loss[]
  kernelNotes: string[]
}

export function countCells(cells: number): string {
  return `${cells} ${cells === 1 ? 'cell' : 'cells'}`
}

export function describeMoment(count: number): string {
  return count === 0 ? 'before the first cell' : `after cell ${count}`
}

export function undoNotice({ cells, asOf, putBack, deleted, left, older, lost, kernelNotes }: Undo): string {
  const parts = [
    `Undid ${countCells(cells)}: the variables are as they were ${describeMoment(asOf)}`,
    putBack.length > 0 && `put back: ${listNames(putBack)}`,
    deleted.length > 0 && `deleted: ${listNames(deleted)}`,
    left.length > 0 && `left as they are now, since they could not be saved then: ${listNames(left)}`,
    ...describeOlder(older),
    lost.length > 0 && describeLosses(lost),
    ...kernelNotes.map(note => note.replace(/\.$/, '')),
  ]
  return `${parts.filter(Boolean).join('; ').replace(/\s+/g, ' ')}. No cell ran again, and files were not touched.`
}
