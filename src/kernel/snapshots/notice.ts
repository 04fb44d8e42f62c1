import type { Loss } from '../protocol.ts'

const LISTED_NAMES = 12
const LISTED_LOSSES = 6

export interface Restart {
  cause?: string
  restored: string[]
  lost: Loss[]
  /** The cell that the snapshot follows, if one was read. */
  asOf?: number
  remarks: string[]
}

function listed(items: string[], most: number): string {
  const rest = items.length - most
  return items.slice(0, most).join(', ') + (rest > 0 ? ` and ${rest} more` : '')
}

function short(name: string): string {
  return name.length > 40 ? `${name.slice(0, 40)}…` : name
}

export function listNames(names: string[], most = LISTED_NAMES): string {
  return listed(names.map(short), most)
}

/** One line that stays short however many names there are. */
export function restartNotice({ cause, restored, lost, asOf, remarks }: Restart): string {
  const byReason = [...Map.groupBy(lost, loss => loss.reason)].map(
    ([reason, losses]) =>
      `${listNames(
        losses.map(loss => loss.name),
        LISTED_LOSSES,
      )} (${reason})`,
  )
  const losses = byReason.slice(0, LISTED_LOSSES).join(', ') + (byReason.length > LISTED_LOSSES ? ', …' : '')
  const parts = [
    restored.length > 0 ? `restored as of cell ${asOf}: ${listNames(restored)}` : 'every earlier binding is gone',
    lost.length > 0 ? `lost${lost.length > LISTED_LOSSES ? ` ${lost.length}` : ''}: ${losses}` : undefined,
    ...remarks,
    cause && `cause: ${cause}`,
  ]
  return `[the interpreter was restarted; ${parts.filter(Boolean).join('; ').replace(/\s+/g, ' ')}]`
}
