// The cells that a notebook has, with the records that dsh's log lacks.
import { MAIN_LANGUAGE } from '../../../languages/names.ts'
import type { LoggedCell } from '../../session-log/logged-cells.ts'
import { type CellRecord, outputsOf } from '../../session-log/record.ts'

export type FindRecord = (cell: LoggedCell) => Promise<CellRecord | undefined>

/**
 * A cell that another cell ran is a tool call, which the notebook answers. It is also a cell of its own if it drew
 * something, or if its Python session has such a cell or a direct one, which needs its variables.
 */
export async function exportedCells(logged: LoggedCell[], findRecord: FindRecord): Promise<LoggedCell[]> {
  const cells: { cell: LoggedCell; isWanted: boolean }[] = []
  for (const outer of logged) {
    cells.push({ cell: await withKeptRecord(outer, findRecord), isWanted: true })
    for (const nested of outer.nested) {
      const cell = await withKeptRecord(nested, findRecord)
      cells.push({ cell, isWanted: !!cell.record && outputsOf(cell.record).some(({ kind }) => kind !== 'text') })
    }
  }
  const sessionOf = ({ language, session }: LoggedCell) => (language === MAIN_LANGUAGE ? session : undefined)
  const sessions = new Set(cells.flatMap(({ cell, isWanted }) => (isWanted && sessionOf(cell)) || []))
  return cells.filter(({ cell, isWanted }) => isWanted || sessions.has(sessionOf(cell) ?? '')).map(({ cell }) => cell)
}

async function withKeptRecord(cell: LoggedCell, findRecord: FindRecord): Promise<LoggedCell> {
  const kept = cell.endTime === undefined ? undefined : await findRecord(cell)
  return kept ? { ...cell, record: kept, isUncounted: false } : cell
}
