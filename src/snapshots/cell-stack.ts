/** How many cells undo can go back. */
export const MAX_UNDO_CELLS = 100

export interface StackedCell {
  count: number
  /** The cell below it on the stack, or 0. */
  below: number
  /** The count of the snapshot that has the variables as this cell found them. */
  before: number
}

export interface StoredStack {
  /** The count of the last cell that began. An undo does not lower it. */
  last: number
  top: number
  /** The most recent cells, also those that an undo took off the stack. */
  cells: StackedCell[]
}

/** The cells that an undo counts. A cell is pushed when it begins, however it ends. */
export class CellStack {
  #stored: StoredStack

  constructor(stored: StoredStack = { last: 0, top: 0, cells: [] }) {
    this.#stored = stored
  }

  /** Another object after each change. */
  get stored(): StoredStack {
    return this.#stored
  }

  /** Top first, as far as they are remembered. */
  get cells(): StackedCell[] {
    let wanted = this.#stored.top
    return this.#stored.cells.toReversed().filter(cell => {
      const isOnStack = cell.count === wanted
      if (isOnStack) wanted = cell.below
      return isOnStack
    })
  }

  push(before: number): void {
    const { last, top, cells } = this.#stored
    const count = last + 1
    this.#stored = {
      last: count,
      top: count,
      cells: [...cells.slice(1 - MAX_UNDO_CELLS), { count, below: top, before }],
    }
  }

  /** Takes back the last push. */
  withdraw(): void {
    const { last, cells } = this.#stored
    this.#stored = { last: last - 1, top: cells.at(-1)!.below, cells: cells.slice(0, -1) }
  }

  /** Takes off that cell, and all above it. */
  popThrough(cell: StackedCell): void {
    this.#stored = { ...this.#stored, top: cell.below }
  }
}
