// When the variables of each background cell came into its shell.
import type { Arrival } from '../../output/types.ts'
import type { LoggedCell } from './logged-cells.ts'

export interface LoggedArrival extends Arrival {
  /** The cell that was told. */
  before: LoggedCell
}

/** By background cell. Variables that arrived again after a crash count from their first arrival. */
export function arrivalsOf(cells: LoggedCell[]): Map<LoggedCell, LoggedArrival> {
  const byId = new Map(cells.map(cell => [cell.record?.executionId, cell]))
  const arrivals = new Map<LoggedCell, LoggedArrival>()
  for (const before of cells) {
    for (const arrival of before.record?.arrivals ?? []) {
      const from = byId.get(arrival.id)
      if (from && !arrivals.has(from)) arrivals.set(from, { ...arrival, before })
    }
  }
  return arrivals
}
