// What the model reads about a copy of the workspace.
import type { SyncConflict, SyncRefusal, SyncReport } from '../runtime/types.ts'
import { KernelError } from '../support/errors.ts'
import { exactLine } from './exact-text.ts'

const LISTED_CONFLICTS = 5
const LISTED_PATHS = 3
const LISTED_GROUPS = 6
/** Beyond this many, things are only counted. */
const KEPT = 1000
const PATH_CHARS = 160
const PROBLEM_CHARS = 400

/** What went wrong with the sync as a whole. */
export type SyncTrouble =
  /** `stale`: the work went on nonetheless. */
  | { kind: 'stale' | 'failed'; problem: string }
  | { kind: 'unfinished' }
  /** `midWork`: a cell or a command had run since the last sync. */
  | { kind: 'lost'; midWork: boolean }
  /** The container ended with changes that the host had refused. */
  | { kind: 'dropped'; changes: number }

export const syncRefusals = {
  /** The container may hold files that the host lacks, so it is kept. */
  unsynced: (problem: string) =>
    new KernelError(
      'sync-failed',
      `Nothing ran, because ${describeSyncFailure(problem)}. Files that were written in the container since the last ` +
        'sync are only there. Try again: if the sync still fails, that call runs on the copy as it is, so that you ' +
        'can end processes or delete files there.',
    ),
  neverSynced: (problem: string) =>
    new KernelError(
      'sync-failed',
      `Nothing ran, because ${describeSyncFailure(problem)}. The next call tries again in a new container.`,
    ),
  toolNotCalled: (problem: string) =>
    new Error(`the call was not made, because it would miss this cell's files: ${describeSyncFailure(problem)}`),
  tookTooLong: (ms: number) => new Error(`it took more than ${ms / 60_000} minutes`),
}

/** Words that can follow "because". The problem may quote the container. */
export function describeSyncFailure(problem: string): string {
  const short = problem.length > PROBLEM_CHARS ? `${problem.slice(0, PROBLEM_CHARS).toWellFormed()}…` : problem
  return `the container's copy of the workspace could not be synced (${short.replace(/\s+/g, ' ').replace(/\.$/, '')})`
}

/** Collects what has not been told yet. It stays small however much is added. */
export class SyncNews {
  readonly #conflicts = new Map<string, SyncConflict>()
  readonly #refused = new Map<string, SyncRefusal>()
  readonly #troubles = new Map<SyncTrouble['kind'], SyncTrouble>()
  #unlisted = { conflicts: 0, refused: 0 }

  add({ conflicts, refused, unlisted }: SyncReport): void {
    for (const conflict of conflicts) {
      if (this.#conflicts.size < KEPT) this.#conflicts.set(conflict.keptAs ?? conflict.path, conflict)
      else this.#unlisted.conflicts++
    }
    for (const refusal of refused) {
      if (this.#refused.size < KEPT) this.#refused.set(`${refusal.to}:${refusal.path}`, refusal)
      else this.#unlisted.refused++
    }
    this.#unlisted.conflicts += unlisted?.conflicts ?? 0
    this.#unlisted.refused += unlisted?.refused ?? 0
  }

  addTrouble(trouble: SyncTrouble): void {
    this.#troubles.set(trouble.kind, trouble)
    // It says that the files are still in the container.
    if (trouble.kind === 'lost') for (const kind of ['failed', 'unfinished'] as const) this.#troubles.delete(kind)
  }

  moveTo(other: SyncNews): void {
    const { report, troubles } = this.#take()
    other.add(report)
    for (const trouble of troubles) other.addTrouble(trouble)
  }

  takeNotes(syncMaxMb: number): string[] {
    const { report, troubles } = this.#take()
    return [
      ...troubles.map(describeTrouble),
      ...conflictNotes(report.conflicts, report.unlisted.conflicts),
      ...refusalNotes(report.refused, report.unlisted.refused, syncMaxMb),
    ]
  }

  #take(): { report: SyncReport & Required<Pick<SyncReport, 'unlisted'>>; troubles: SyncTrouble[] } {
    const [conflicts, refused] = [[...this.#conflicts.values()], [...this.#refused.values()]]
    const taken = { report: { conflicts, refused, unlisted: this.#unlisted }, troubles: [...this.#troubles.values()] }
    for (const kept of [this.#conflicts, this.#refused, this.#troubles]) kept.clear()
    this.#unlisted = { conflicts: 0, refused: 0 }
    return taken
  }
}

function describeTrouble(trouble: SyncTrouble): string {
  switch (trouble.kind) {
    case 'stale':
      return `This call may have seen outdated files, because ${describeSyncFailure(trouble.problem)}.`
    case 'failed':
      return (
        `The host and the container may have different files, because ${describeSyncFailure(trouble.problem)}. ` +
        'The next call tries again. Until that works, a restart would lose what was written in the container.'
      )
    case 'unfinished':
      return 'The workspace was still being synced when this call was stopped. The next call waits for that.'
    case 'dropped':
      return `The last container had ${trouble.changes} changed ${trouble.changes === 1 ? 'path' : 'paths'} in the workspace that could not be synced. Those changes are lost.`
    case 'lost':
      return trouble.midWork
        ? 'The container ended with its copy of the workspace, so files written there since the last sync are lost. ' +
            'A sync runs before and after each cell, command and tool call. Check the files, and make them again.'
        : 'The container ended with its copy of the workspace. The files of finished cells and commands are kept. ' +
            'Those that a process wrote there since the last sync are lost.'
  }
}

function conflictNotes(conflicts: SyncConflict[], unlisted: number): string[] {
  if (conflicts.length + unlisted === 0) return []
  const lines = conflicts
    .slice(0, LISTED_CONFLICTS)
    .map(({ path, keptAs }) =>
      keptAs === undefined
        ? `${quote(path)} was deleted on one side only, so it is kept.`
        : `${quote(path)} has the host's version, and ${quote(keptAs)} has the container's.`,
    )
  const more = conflicts.length + unlisted - lines.length
  return [
    [
      'The host and the container changed the same paths since the last sync.',
      ...lines,
      ...(more > 0 ? [`The same holds for ${more} more.`] : []),
      ...(conflicts.some(({ keptAs }) => keptAs) ? ['Merge the two versions, then delete the second file.'] : []),
    ].join('\n'),
  ]
}

function refusalNotes(refused: SyncRefusal[], unlisted: number, syncMaxMb: number): string[] {
  const groups = [...Map.groupBy(refused, refusal => explain(refusal, syncMaxMb))]
  const lines = groups.slice(0, LISTED_GROUPS).map(([explanation, group]) => {
    const names = group.slice(0, LISTED_PATHS).map(({ path }) => quote(path))
    const rest = group.length - names.length
    return `${names.join(', ')}${rest > 0 ? ` and ${rest} more` : ''}: ${explanation}`
  })
  const more = groups.slice(LISTED_GROUPS).reduce((sum, [, group]) => sum + group.length, unlisted)
  if (more > 0) lines.push(`There are ${more} more.`)
  return lines.length > 0 ? [['Some changes to the workspace were not synced.', ...lines].join('\n')] : []
}

function explain({ to, reason, code = '' }: SyncRefusal, syncMaxMb: number): string {
  const undone = 'the change was undone'
  const left =
    to === 'host' ? 'only in the container, where a restart loses it' : 'missing or outdated in the container'
  const shrink =
    to === 'host' ? 'Delete files, or keep them under ~' : 'The user can list large folders in the config key hide'
  switch (reason) {
    case 'hidden':
      return `${undone}, because the path is hidden (the config key hide). Use another name.`
    case 'read-only':
      return `${undone}, because the path is read-only. Write to another place, or ask the user.`
    case 'too-large':
      return `${left}, because the workspace would pass ${syncMaxMb} MB (syncMaxMb). ${shrink}. The user can raise syncMaxMb.`
    case 'too-many':
      return `${left}, because the workspace would have too many files. ${shrink}.`
    case 'unsupported':
      return `${left}, because the other side cannot have that name, as when it differs from another only in case. Rename it.`
    case 'failed':
      if (code === 'ETXTBSY') {
        return `${left}, because a program has this database open, and the other side has used it too. Close it before you write more.`
      }
      if (code === 'EBUSY') return `${left}, because it kept changing while it was read. Each later sync tries again.`
      return (
        `${left}, because it could not be read or written${/^E[A-Z\d]{1,15}$/.test(code) ? ` (${code})` : ''}. ` +
        'Check its permissions and the free space. Each later sync tries again.'
      )
  }
}

/** A cell may have chosen the name. */
function quote(path: string): string {
  return exactLine(JSON.stringify(path.length > PATH_CHARS ? `…${path.slice(-PATH_CHARS)}` : path))
}
