import { type Failure, failedNote, type Merged, mergedNote } from '../../output/background-notes.ts'
import { cellRefusals } from '../../output/refusals.ts'
import type { Arrival, CellResult } from '../../output/types.ts'
import type { BackgroundFolder, BackgroundResults } from '../../snapshots/background-folder.ts'
import type { SnapshotBudget } from '../../snapshots/budget.ts'
import type { FolderLock } from '../../snapshots/lock.ts'
import type { RecoveryState } from '../../snapshots/recovery.ts'
import { ignore, unlessAborted, unlessFired } from '../../support/waiting.ts'
import type { ContainerLifecycle, Lease } from '../container-lifecycle.ts'
import type { ExecutionContext } from '../execution.ts'
import type { KernelHost } from '../host.ts'
import type { CellRequest, ShellSpec } from '../types.ts'
import { mergeVariables, type MergingShell } from './merge.ts'
import { BackgroundRun, notBegun, type Origin, type Outcome, stopOf } from './run.ts'

/** What the background cells of a shell need of it. */
export interface BackgroundOwner {
  host: KernelHost
  spec: ShellSpec
  /** Absent for a one-shot. */
  lock?: FolderLock
  budget?: SnapshotBudget
  lease(signal: AbortSignal): Promise<Lease>
  prepare(container: ContainerLifecycle): Promise<void>
  saved(): Promise<void>
}

/** A background cell that has ended, and of which the shell's cells have not been told. */
interface Ended {
  id: string
  title: string
  results?: BackgroundResults
  failure?: Failure
  /** The kernel has died once while it loaded the results. */
  wasFatal?: boolean
}

interface News {
  note: string
  arrival: Arrival
}

/** The background cells of one shell, from their start until the shell has their variables, or knows why not. */
export class BackgroundCells {
  readonly #owner: BackgroundOwner
  readonly #folder?: BackgroundFolder
  readonly #running = new Map<AbortController, { title: string; ended: Promise<unknown> }>()
  #removal?: Promise<unknown>
  #ended: Ended[] = []
  /** Those that have been merged. Their files stay until the shell's own snapshot has their variables. */
  #merged: { ended: Ended; isSaved(): boolean }[] = []
  #untold: News[] = []

  constructor(owner: BackgroundOwner) {
    const { host, spec } = owner
    this.#owner = owner
    this.#folder = spec.key === undefined ? undefined : host.state.backgroundOf(spec.key, owner.budget)
  }

  /** The titles of those that run. */
  get running(): string[] {
    return [...this.#running.values()].map(({ title }) => title)
  }

  get haveEnded(): boolean {
    return this.#ended.length > 0
  }

  /** Whether the shell's snapshot lacks variables that it was given. */
  get haveUnsaved(): boolean {
    return this.#merged.some(({ isSaved }) => !isSaved())
  }

  /** Reads what earlier owners of the shell left. */
  async load(): Promise<void> {
    const records = (await this.#folder?.list()) ?? []
    this.#merged = []
    this.#ended = records.map(record => (record.results ? record : { ...record, failure: { kind: 'owner-gone' } }))
  }

  async run(request: CellRequest, context: ExecutionContext, origin: Origin): Promise<CellResult> {
    const abort = new AbortController()
    const { title } = request.background!
    const signal = AbortSignal.any([context.signal, abort.signal])
    // It begins with the variables of these, and no cell has been told yet which side of a clash they are.
    const clashes = this.#untold.filter(({ arrival }) => arrival.clashes.length > 0).map(({ note }) => note)
    const running = this.#runAndRecord(request, { ...context, signal }, origin)
    this.#running.set(abort, { title, ended: running.catch(ignore) })
    const result = await running.finally(() => this.#running.delete(abort))
    return { ...result, notes: [...clashes, ...result.notes] }
  }

  /** For a shell that is ready. It stops early if the kernel dies or the caller gives up. */
  async merge(shell: MergingShell): Promise<void> {
    for (let ended; (ended = this.#ended[0]) && shell.machine.state === 'ready';) {
      const { id, results, failure } = ended
      const source = () => this.#folder!.openStore(id, shell.config.snapshotMaxBytes)
      const nothing = { taken: [], clashes: [], lost: results?.unsaved ?? [], holders: [] }
      const merged =
        failure ?? (results!.changed.length > 0 ? await mergeVariables(results!, source(), shell) : nothing)
      if (!merged) return
      // Something else may have killed the kernel, so the results get a second chance.
      if ('kind' in merged && merged.kind === 'died-merging' && !ended.wasFatal) return void (ended.wasFatal = true)
      this.#untold.push(newsOf(ended, merged, shell.recovery.count))
      this.#ended.shift()
      this.#merged.push({ ended, isSaved: 'kind' in merged ? () => true : whetherSaved(merged, shell.recovery) })
      void this.#owner.saved().then(() => this.removeSaved())
    }
  }

  /** What the shell's last kernel got and did not save is merged again. */
  kernelReplaced(): void {
    const unsaved = this.#merged.filter(({ isSaved }) => !isSaved())
    this.#merged = this.#merged.filter(each => !unsaved.includes(each))
    this.#ended.unshift(...unsaved.map(({ ended }) => ended))
  }

  /** Deletes the files that are no longer needed. Call it when the shell's snapshot has been written. */
  removeSaved(): Promise<unknown> {
    const saved = this.#merged.filter(({ isSaved }) => isSaved())
    this.#merged = this.#merged.filter(each => !saved.includes(each))
    return (this.#removal = Promise.all([this.#removal, ...saved.map(({ ended }) => this.#folder!.remove(ended.id))]))
  }

  /** What the next result says of those that have ended. */
  takeNews(): Pick<CellResult, 'notes' | 'arrivals'> {
    const untold = this.#untold.splice(0)
    const notes = untold.map(({ note }) => note)
    return notes.length > 0 ? { notes, arrivals: untold.map(({ arrival }) => arrival) } : { notes }
  }

  /** Interrupts those that run. Resolves when nothing of theirs changes the shell's folder any more. */
  async stop(reason?: unknown): Promise<void> {
    const running = [...this.#running]
    for (const [abort] of running) abort.abort(reason)
    await Promise.all([...running.map(([, { ended }]) => ended), this.#removal])
  }

  /** For a reset, which deletes the shell's folder. */
  async forget(reason?: unknown): Promise<void> {
    await this.stop(reason)
    this.#merged = []
    this.#untold = this.#ended.splice(0).map(ended => newsOf(ended, { kind: 'reset' }))
  }

  async #runAndRecord(request: CellRequest, context: ExecutionContext, origin: Origin): Promise<CellResult> {
    const { id } = context
    const { title } = request.background!
    const { clock } = this.#owner.host
    let ending: Omit<Outcome, 'result'> = { failure: { kind: 'not-started' } }
    try {
      // If this process ends first, the next one learns from this that a cell was running.
      await this.#folder?.write(id, { title, at: clock.date() }).catch(refuse)
      const { result, results, failure } = await this.#run(request, context, origin)
      ending = { results, failure }
      // Without the record, they still reach a shell that this process goes on with.
      if (results) await this.#folder?.write(id, { title, at: clock.date(), results }).catch(ignore)
      return result
    } finally {
      if (this.#folder) this.#ended.push({ id, title, ...ending })
    }
  }

  async #run(request: CellRequest, context: ExecutionContext, origin: Origin): Promise<Outcome> {
    const { host, spec, lock } = this.#owner
    const { id, signal } = context
    const lease = await this.#owner.lease(signal).catch(unlessFired(signal))
    if (!lease) return notBegun(stopOf(signal))
    // Nobody may ever read its result.
    lease.edges?.stopHolding()
    try {
      await this.#owner.prepare(lease.container)
      await unlessAborted(signal, this.#owner.saved()).catch(unlessFired(signal))
      if (signal.aborted) return notBegun(stopOf(signal))
      if (origin.count > 0) await this.#folder?.copyVariables(id, origin.count).catch(refuse)
      const store = this.#folder?.openStore(id, host.config.snapshotMaxBytes, lock)
      return await new BackgroundRun(host, spec, request, context).run(lease, { ...origin, store })
    } finally {
      if (lease.edges) await lease.edges.after(signal)
      lease.release()
    }
  }
}

function newsOf({ id, title, results }: Ended, merged: Merged | Failure, count?: number): News {
  if ('kind' in merged) return { note: failedNote(title, merged), arrival: { id, failed: true, clashes: [] } }
  const arrival = { id, failed: false, clashes: merged.clashes.map(({ name }) => name) }
  return { note: mergedNote(title, merged), arrival: results!.changed.length > 0 ? { ...arrival, count } : arrival }
}

function refuse(error: unknown): never {
  throw cellRefusals.backgroundNeedsDisk(error)
}

function whetherSaved({ taken, clashes }: Merged, { count, snapshots }: RecoveryState): () => boolean {
  const names = new Set([...taken, ...clashes.map(({ spare }) => spare)])
  return () => {
    const latest = snapshots?.latest
    const isCovered = !!latest && latest.summary.madeAfter >= count && !snapshots.failure
    return names.size === 0 || (isCovered && !latest.skippedVariables.some(({ name }) => names.has(name)))
  }
}
