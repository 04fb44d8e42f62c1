import type { Loss } from '../protocol/frames.ts'
import { type Cause, describeCause } from './causes.ts'

const LISTED_NAMES = 12
const LISTED_LOSSES = 6
const NAME_CHARS = 40

/** Where the files of a snapshot are that could not be restored in full. */
export interface KeptSnapshot {
  folder: string
  /** False when they could not be set aside, and are still in the shell's own folder. */
  setAside: boolean
}

export type ManifestProblem = { kind: 'damaged' | 'newer' } | { kind: 'unreadable'; reason: string }

/** What a shell has after a restart, compared with what it had. */
export interface Restart {
  /** Absent when the earlier kernel was another process's. */
  cause?: Cause
  restored: string[]
  lost: Loss[]
  /** Restored variables that are older than the snapshot, since it could not save them. */
  older: (Loss & { asOf: number })[]
  /** The cell that the snapshot follows, if there is a snapshot. */
  asOf?: number
  /** A newer snapshot that could not be used. */
  passedOver?: { problem: ManifestProblem; kept: KeptSnapshot }
  /** What the kernel said while it restored. */
  kernelNotes: string[]
  /** Why nothing of the snapshot came back. */
  restoreFailure?: string
  kept?: KeptSnapshot
  /** Whether a cell that is not in the snapshot had finished, or only begun. */
  laterCell?: 'finished' | 'begun'
  saveFailure?: string
  /** `__dsh__.shared` is older than a subagent's last cell, or is not restored yet. */
  shared?: 'behind' | 'pending'
}

/** Why a variable or a snapshot did not come back, where the kernel gave no reason. */
export const LOSS_REASONS = {
  notRestored: 'not restored',
  notSaved: 'not in the snapshot',
  snapshotsOff: 'snapshots are off',
  preloaded: 'preload made it anew',
  damagedChunk: 'its stored copy is damaged',
  keptKilling: 'restoring it killed the interpreter again and again',
}

const SHARED_REMARKS = {
  behind: 'what subagents put in __dsh__.shared since that cell is lost',
  pending: "__dsh__.shared is restored with the top-level agent's first cell since the restart",
}

export function listNames(names: string[], most = LISTED_NAMES): string {
  const listed = names.slice(0, most).map(name => (name.length > NAME_CHARS ? `${name.slice(0, NAME_CHARS)}…` : name))
  return listed.join(', ') + (names.length > most ? ` and ${names.length - most} more` : '')
}

/** One line that stays short however many names there are. */
export function restartNotice(restart: Restart): string {
  const { cause, restored, lost, asOf, passedOver, restoreFailure, kept, laterCell, saveFailure, shared } = restart
  const parts = [
    restored.length > 0 ? `restored as of cell ${asOf}: ${listNames(restored)}` : 'every earlier binding is gone',
    ...describeOlder(restart.older),
    lost.length > 0 && describeLosses(lost),
    passedOver && `the newest snapshot ${describeProblem(passedOver.problem)}, and ${whereKept(passedOver.kept)}`,
    ...restart.kernelNotes,
    restoreFailure && `the snapshot could not be read: ${restoreFailure}`,
    kept && `the snapshot ${whereKept(kept)}`,
    laterCell === 'finished' && `the snapshot is older than the last cell: what cells after ${asOf} changed is lost`,
    laterCell === 'begun' && `the snapshot is older than the last cell: a cell after ${asOf} had begun`,
    saveFailure && `the last save failed: ${saveFailure}`,
    shared && SHARED_REMARKS[shared],
    restored.length > 0 && 'other state inside modules was reset',
    cause && `cause: ${describeCause(cause)}`,
  ]
  return `[the interpreter was restarted; ${parts.filter(Boolean).join('; ').replace(/\s+/g, ' ')}]`
}

export function describeLosses(lost: Loss[]): string {
  return `lost${lost.length > LISTED_LOSSES ? ` ${lost.length}` : ''}: ${listWithReasons(lost)}`
}

export function listWithReasons(lost: Loss[]): string {
  const groups = [...Map.groupBy(lost, loss => loss.reason)]
  const listed = groups.slice(0, LISTED_LOSSES).map(([reason, losses]) => {
    const names = losses.map(loss => loss.name)
    return `${listNames(names, LISTED_LOSSES)} (${reason})`
  })
  const more = groups.length > LISTED_LOSSES ? ', …' : ''
  return listed.join(', ') + more
}

export function describeOlder(older: Restart['older']): string[] {
  const listed = older.slice(0, LISTED_LOSSES)
  const rest = older.slice(LISTED_LOSSES).map(({ name }) => name)
  return [
    ...listed.map(({ name, asOf, reason }) => `${listNames([name])} is as of cell ${asOf} (${reason})`),
    ...(rest.length > 0 ? [`also from earlier cells: ${listNames(rest, LISTED_LOSSES)}`] : []),
  ]
}

function describeProblem(problem: ManifestProblem): string {
  if (problem.kind === 'unreadable') return `cannot be read (${problem.reason})`
  return problem.kind === 'newer' ? 'was written by a newer dsh-kernelbox' : 'is damaged'
}

function whereKept({ folder, setAside }: KeptSnapshot): string {
  return `is ${setAside ? 'kept' : 'left'} on the host in ${folder}`
}
