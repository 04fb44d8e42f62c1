import type { Cause } from '../output/causes.ts'
import { LOSS_REASONS, type Restart } from '../output/restart-notice.ts'
import type { Loss } from '../protocol/frames.ts'
import { isVariable } from './snapshot.ts'
import type { SnapshotStore, StoredHistory } from './store.ts'
import type { UndoTarget } from './undo-target.ts'

/** Each restore leaves out the values that killed the kernel in the ones before. */
const MAX_FATAL_VALUES = 3

/** What the restore of a snapshot gave. */
export interface RestoreOutcome {
  /** All variables of the shell afterwards, if they changed. */
  names?: string[]
  lost: Loss[]
  notes: string[]
  /** Why nothing came back. */
  failure?: string
}

interface Storage {
  /** Returns nothing for a shell that stores nothing. */
  openStore(): SnapshotStore | undefined
  /** Without snapshots, the store still records that cells have run. */
  saves: boolean
}

/** What the host remembers of a shell across kernels, so that it can say exactly what a restart lost. */
export class RecoveryState {
  readonly #storage: Storage
  readonly #store: SnapshotStore | undefined
  #history: StoredHistory = { used: false, behind: false }
  #count = 0
  #position = 0
  /** The variables after the last finished cell. */
  #names: string[] = []
  #preloaded: string[] = []
  /** The count of the last cell that the kernel finished, or 0. Absent until this process has prepared a kernel. */
  #finished?: number
  #lastKernel?: { cause: Cause; saveFailure?: string }
  #fatalValues: string[] = []
  #wasKilledOnce = false

  private constructor(storage: Storage) {
    this.#storage = storage
    this.#store = storage.openStore()
  }

  /** Reads what earlier processes stored. `hadCells` tells of cells of which nothing is stored. */
  static async load(storage: Storage, hadCells?: () => boolean): Promise<RecoveryState> {
    const state = new RecoveryState(storage)
    if (state.#store) state.#history = await state.#store.load()
    state.#history.used ||= !!hadCells?.()
    state.#count = state.#store?.stack.last ?? 0
    return state
  }

  /** Deletes the snapshots, and returns the state that replaces this one. With a `cause`, the next cell is told. */
  async reset(cause?: Cause): Promise<RecoveryState> {
    await this.#store?.destroy()
    const state = new RecoveryState(this.#storage)
    state.#history.used = this.hasRunCells && !!cause
    if (cause) state.kernelLost(cause)
    return state
  }

  /** Writes what is left to write. The state is not used again. */
  async close(): Promise<void> {
    await this.#store?.close()
  }

  /** Absent when the shell saves no snapshots. */
  get snapshots(): SnapshotStore | undefined {
    return this.#storage.saves ? this.#store : undefined
  }

  /** The execution count of the last cell. */
  get count(): number {
    return this.#count
  }

  /** The count of the snapshot that has the live variables, or would have them if it had been saved. */
  get position(): number {
    return this.#position
  }

  get hasRunCells(): boolean {
    return this.#history.used
  }

  get names(): string[] {
    return this.#finished === undefined ? (this.snapshots?.latest?.variables ?? []) : this.#names
  }

  /** The variables that the next kernel should have, and those that it cannot have. */
  get withoutKernel(): { names: string[]; lost: string[] } {
    const latest = this.snapshots?.latest
    const back = new Set([...(latest?.variables ?? []), ...this.#preloaded])
    const known = new Set([...this.#names, ...(latest?.skippedVariables ?? []).map(({ name }) => name)])
    return { names: [...back], lost: [...known].filter(name => !back.has(name)) }
  }

  /** The values that a restore must leave out, or nothing when there are too many to try again. */
  get valuesToSkip(): string[] | undefined {
    return this.#fatalValues.length > MAX_FATAL_VALUES ? undefined : this.#fatalValues
  }

  /** Returns the new cell's count. */
  cellSent(): number {
    this.#store?.cellBegins(this.#position)
    return ++this.#count
  }

  cellNeverBegan(): void {
    this.#store?.cellNeverBegan()
    this.#count--
  }

  /** `done` is absent when the cell never began, or its kernel died during it. */
  cellEnded(done: { names?: string[] } | undefined): void {
    this.#history.used = true
    if (!done) return
    this.#finished = this.#position = this.#count
    this.#names = done.names ?? this.#names
  }

  /** Records an undo. `names` are the variables of the live shell that has done it; the next restore does it otherwise. */
  undone(target: UndoTarget, live?: { names: string[]; left: string[] }): void {
    this.#store!.undo(target, live?.left ?? [])
    this.#position = target.snapshot.summary.count
    this.#history.behind = false
    this.#finished = 0
    this.#names = live?.names ?? target.snapshot.variables
    this.#fatalValues = []
    if (this.#lastKernel) this.#lastKernel.saveFailure = undefined
  }

  kernelLost(cause: Cause, saveFailure?: string): void {
    this.#lastKernel = { cause, saveFailure }
  }

  /** The first kill that may have come from outside costs no value. */
  valueKilledKernel(name: string, mayBeFromOutside: boolean): void {
    if (!mayBeFromOutside || this.#wasKilledOnce) this.#fatalValues.push(name)
    this.#wasKilledOnce ||= mayBeFromOutside
  }

  /**
   * Records that a new kernel has run `preload` and, if there is a snapshot, its restore. Returns what the model must
   * be told, which is nothing for a shell's first kernel.
   */
  async kernelPrepared(preloaded: string[], outcome?: RestoreOutcome): Promise<Restart | undefined> {
    const restart = this.hasRunCells ? await this.#compare(preloaded, outcome) : undefined
    // After a restore, the namespace matches the snapshot, not the last cell.
    this.#history = { used: this.hasRunCells, behind: false }
    this.#finished = 0
    this.#position = this.snapshots?.latest?.summary.count ?? 0
    this.#names = outcome?.names ?? preloaded
    this.#preloaded = preloaded
    this.#lastKernel = undefined
    this.#fatalValues = []
    this.#wasKilledOnce = false
    return restart
  }

  async #compare(preloaded: string[], outcome: RestoreOutcome | undefined): Promise<Restart> {
    const store = this.snapshots
    const snapshot = store?.latest
    const saved = new Set(snapshot?.variables)
    const skipped = snapshot?.skippedVariables ?? []
    const losses = [...skipped.filter(({ name }) => !saved.has(name)), ...(outcome?.lost ?? [])]
    const reasons = new Map(losses.filter(({ name }) => isVariable(name)).map(loss => [loss.name, loss.reason]))
    const present = new Set(outcome?.failure ? [] : (outcome?.names ?? preloaded))
    const restored = [...saved].filter(name => present.has(name) && !reasons.has(name))
    const back = new Set([...restored, ...preloaded.filter(name => !reasons.has(name))])
    const fromPreload = new Set(preloaded)
    const reasonFor = (name: string) => {
      if (fromPreload.has(name)) return LOSS_REASONS.preloaded
      if (!store) return LOSS_REASONS.snapshotsOff
      return reasons.get(name) ?? (saved.has(name) ? LOSS_REASONS.notRestored : LOSS_REASONS.notSaved)
    }
    const lost = [...new Set([...this.#names, ...saved, ...reasons.keys()])].filter(name => !back.has(name))
    const isIncomplete = !!outcome?.failure || restored.length < saved.size
    return {
      ...this.#lastKernel,
      restored,
      lost: lost.map(name => ({ name, reason: reasonFor(name) })),
      older: skipped.flatMap(({ asOf, ...loss }) => (asOf && back.has(loss.name) ? { ...loss, asOf } : [])),
      asOf: snapshot?.summary.count,
      passedOver: this.#history.passedOver,
      kernelNotes: outcome?.notes ?? [],
      restoreFailure: outcome?.failure,
      kept: store && isIncomplete ? await store.flush().then(() => store.setAside()) : undefined,
      laterCell: snapshot && this.#cellAfter(snapshot.summary.count),
    }
  }

  #cellAfter(count: number): Restart['laterCell'] {
    if (this.#finished === undefined) return this.#history.behind ? 'begun' : undefined
    return this.#finished > count ? 'finished' : undefined
  }
}
