import { AsyncLocalStorage } from 'node:async_hooks'
import type { Frame } from '../../src/protocol/frames.ts'

/** How a cell ended, as its `done` frame says. */
export type Ending = Pick<Frame<'done'>, 'outcome' | 'missing' | 'notes' | 'lost' | 'blocked'>

export interface Cell {
  readonly id: string
  finished: boolean
  interrupted: boolean
}

/** Follows a cell into its timers, callbacks and promises. */
export const cellContext = new AsyncLocalStorage<Cell>()

let latest: Cell | undefined

export function beginCell(cell: Cell): void {
  latest = cell
}

/** The unfinished cell that the calling code belongs to. Code of no known origin counts as the running cell's. */
export function callingCell(): Cell | undefined {
  const cell = cellContext.getStore() ?? latest
  return cell?.finished ? undefined : cell
}

export class InterruptedError extends Error {}
InterruptedError.prototype.name = 'InterruptedError'

/** Runs wherever a cell's async code resumes, so that an interrupted cell does not carry on. */
export function resume<Value>(cell: Cell | undefined, value: Value): Value {
  if (cell?.interrupted) throw new InterruptedError('the cell that started this task was interrupted')
  return value
}
