import { Mutex } from 'async-mutex'
import { LANGUAGES } from '../languages/index.ts'
import { type Cause, causeFields } from '../output/causes.ts'
import { cellRefusals, undoRefusals } from '../output/refusals.ts'
import type { CellResult } from '../output/types.ts'
import type { Loss } from '../protocol/frames.ts'
import type { FolderLock } from '../snapshots/lock.ts'
import { RecoveryState } from '../snapshots/recovery.ts'
import { storageId } from '../snapshots/state-folder.ts'
import { KernelError } from '../support/errors.ts'
import { errorFields, type LogFields } from '../support/log.ts'
import { BackgroundCells } from './background/cells.ts'
import { CellRunner, type ShellOwner } from './cell-runner.ts'
import type { Lease } from './container-lifecycle.ts'
import type { DiskLimit } from './disk/index.ts'
import { enqueue, type Execution, type ExecutionContext, follow, type FollowOptions } from './execution.ts'
import type { KernelHost } from './host.ts'
import { type ShellState, ShellStateMachine } from './shell-state.ts'
import type { CellRequest, ShellSpec } from './types.ts'
import type { UndoOptions } from './undo.ts'

/** The last owner of a shell's folder may be closing just now. */
const OWNER_WAIT_MS = 2000

export interface ShellStatus {
  executionCount: number
  /** As `Shell.topCell`, but also of a shell that has not been used. */
  topCell?: number
  /** Without a kernel, those that the next cell restores. */
  names: string[]
  /** The variables that ended with its last kernel. Empty while it has one. */
  lost: string[]
  snapshot?: { count: number; savedAt: number; names: string[]; skipped: Loss[] }
  snapshotFailure?: string
}

/** A namespace that outlives its kernels. Its cells, resets and suspensions wait in one queue, and run in order. */
export class Shell {
  readonly spec: ShellSpec
  readonly #host: KernelHost
  readonly #disk?: DiskLimit
  readonly #machine: ShellStateMachine
  readonly #queue = new Mutex()
  /** Those that have no result yet, oldest first, without the background cells that have left the queue. */
  readonly #executions = new Set<Execution>()
  readonly #background: BackgroundCells
  readonly #runner: CellRunner
  readonly #closing = new AbortController()
  /** Absent for a one-shot. */
  readonly #lock?: FolderLock
  /** Read from disk at its first use. From then until it closes, the shell holds the lock. */
  #recovery?: RecoveryState
  #usedAt = 0

  constructor(owner: ShellOwner, spec: ShellSpec, disk?: DiskLimit) {
    this.spec = spec
    this.#disk = disk
    // A key may hold a name that the model chose. Its storage id does not, and names the snapshot folder.
    const log = owner.host.log.with({ shell: spec.key && storageId(spec.key), language: spec.language })
    this.#host = { ...owner.host, log }
    this.#lock = spec.key === undefined ? undefined : owner.host.state.lockOf(spec.key)
    this.#machine = new ShellStateMachine(spec, LANGUAGES[spec.language], this.#host)
    this.#background = new BackgroundCells({
      host: this.#host,
      spec,
      lock: this.#lock,
      budget: disk?.snapshots,
      lease: signal => owner.lease(signal),
      prepare: container => owner.prepareFor(spec, container),
      saved: () => this.saved(),
    })
    this.#runner = new CellRunner({
      owner,
      spec,
      host: this.#host,
      machine: this.#machine,
      background: this.#background,
    })
  }

  get state(): ShellState {
    return this.#machine.state
  }

  /** Whether it has a kernel and nothing to do. */
  get idle(): boolean {
    return !this.#queue.isLocked() && !!this.#machine.connection?.alive
  }

  /** When its last cell left the queue. */
  get usedAt(): number {
    return this.#usedAt
  }

  /** The newest cell that has not been undone, for `StateFolder.copyShell`. Absent until the shell has been used. */
  get topCell(): number | undefined {
    return this.#recovery?.snapshots?.stack.top
  }

  /** The titles of its background cells that are running. */
  get backgroundCells(): string[] {
    return this.#background.running
  }

  /** Queues a cell. */
  execute(request: CellRequest): Execution {
    const { log, clock } = this.#host
    const execution: Execution = enqueue(this.#queue, context => {
      const leaveQueue = () => {
        this.#executions.delete(execution)
        context.leaveQueue()
      }
      return this.#execute(request, { ...context, leaveQueue })
    })
    const queuedAt = clock.now()
    const end = (event: string, fields: LogFields) => {
      this.#executions.delete(execution)
      log.event(event, { cell: execution.id, ...fields, ms: Math.round(clock.now() - queuedAt) })
    }
    execution.result.then(
      ({ status, executionCount }) => end('cell.end', { status, count: executionCount }),
      (error: unknown) => end('cell.refused', errorFields(error)),
    )
    this.#executions.add(execution)
    if (this.#closing.signal.aborted) execution.interrupt()
    return execution
  }

  /** Queues a cell, and waits for its result. */
  run({ signal, onOutput, onStart, ...request }: CellRequest & FollowOptions): Promise<CellResult> {
    return follow(this.execute(request), { signal, onOutput, onStart })
  }

  /** Throws if it cannot have background cells. */
  checkBackground(): void {
    if (this.spec.key !== undefined && !this.#host.config.snapshot) throw cellRefusals.backgroundNeedsSnapshots()
  }

  /** Queues an undo, and says what it did. It starts no container, and the next cell's result tells the model too. */
  undo(cells: number, options: UndoOptions = {}): Promise<string> {
    const signal = AbortSignal.any([this.#closing.signal, ...(options.signal ? [options.signal] : [])])
    return this.#queue.runExclusive(async () => {
      if (signal.aborted) throw undoRefusals.cancelled()
      const recovery = await this.#loadRecovery()
      const notice = await this.#runner.undo(cells, recovery, { ...options, signal }).catch((error: unknown) => {
        if (error instanceof KernelError && error.kind === 'undo-failed') this.#runner.notes.undone(error.message)
        throw error
      })
      await recovery.snapshots?.flush()
      return notice
    })
  }

  /** Takes its stored state now, and not at its first cell. Rejects when that has another owner. */
  async claim(): Promise<void> {
    await this.#queue.runExclusive(() => (this.state === 'closed' ? undefined : this.#loadRecovery()))
  }

  /** Starts its kernel in the leased container, ahead of the first cell. */
  warm(lease: Lease): Promise<void> {
    const { signal } = this.#closing
    return this.#queue.runExclusive(async () => {
      if (this.state !== 'disconnected' || signal.aborted) return
      await this.#machine.open(lease, await this.#loadRecovery(), signal)
      // The first cell in a kernel is slow.
      await this.#machine.connection?.run({ type: 'run', code: '0', count: 0, value: 'repr' }, { signal })
    })
  }

  async status(): Promise<ShellStatus> {
    const recovery = this.#recovery ?? (await this.#readRecovery())
    const { count, snapshots } = recovery
    const isLive = this.state === 'ready' || this.state === 'running'
    const variables = isLive ? { names: recovery.names, lost: [] } : recovery.withoutKernel
    const latest = snapshots?.latest
    const snapshot = latest && {
      count: latest.summary.count,
      savedAt: latest.summary.savedAt,
      names: latest.variables,
      skipped: latest.skippedVariables,
    }
    const topCell = snapshots?.stack.top
    return { executionCount: count, topCell, ...variables, snapshot, snapshotFailure: this.#machine.saveFailure }
  }

  /** Resolves when the last finished cell's snapshot is on disk, or never will be. */
  async saved(): Promise<void> {
    await this.#machine.connection?.snapshotReceived()
    await this.#recovery?.snapshots?.flush()
  }

  /** Queues work that needs the shell saved, and unchanged until the work has ended. */
  whileSaved<T>(work: () => Promise<T>): Promise<T> {
    return this.#queue.runExclusive(async () => {
      if (this.state === 'closed') throw cellRefusals.closed()
      await this.saved()
      return work()
    })
  }

  /** Gives up its kernel. The next cell restores it from its snapshot. */
  suspend(cause: Cause): Promise<void> {
    this.#host.log.event('shell.suspended', causeFields(cause))
    return this.#queue.runExclusive(() => this.#machine.saveAndDisconnect(cause))
  }

  /** Interrupts its current cell, and deletes its variables and snapshots. With a `cause`, the next cell is told. */
  reset(cause?: Cause): Promise<void> {
    const [current] = this.#executions
    current?.interrupt()
    return this.#queue.runExclusive(() => this.#reset(cause).finally(() => this.state === 'closed' && this.#disown()))
  }

  /** Interrupts all of its cells, and saves it. */
  close(): Promise<void> {
    this.#closing.abort()
    for (const execution of this.#executions) execution.interrupt()
    return this.#queue.runExclusive(async () => {
      await this.#background.stop()
      await this.#machine.close().finally(() => this.#disown())
    })
  }

  async #execute(request: CellRequest, context: ExecutionContext): Promise<CellResult> {
    this.#usedAt = this.#host.clock.now()
    const { reset, undo } = request
    if (undo && reset) throw undoRefusals.withReset()
    if (request.background) this.checkBackground()
    await this.#loadRecovery()
    if (reset) await this.#reset()
    if (!this.#disk) return this.#runner.run(request, context, this.#recovery!)
    const { result, notes } = await this.#disk.home.during(
      { signal: context.signal, isBackground: () => !!request.background },
      signal => this.#runner.run(request, { ...context, signal }, this.#recovery!),
    )
    return { ...result, notes: [...result.notes, ...notes] }
  }

  async #reset(cause?: Cause): Promise<void> {
    const recovery = await this.#loadRecovery()
    await this.#background.forget(cause)
    this.#machine.discard()
    this.#runner.forget()
    this.#recovery = await recovery.reset(cause)
  }

  async #loadRecovery(): Promise<RecoveryState> {
    if (this.#recovery) return this.#recovery
    if (this.#lock && !(await this.#lock.acquire(OWNER_WAIT_MS))) throw cellRefusals.otherOwner()
    const budget = this.#lock && this.#disk?.snapshots
    if (budget && !(await this.#host.state.admit(this.spec.key!, budget)))
      throw cellRefusals.noRoomForShell(budget.diskMb)
    const [recovery] = await Promise.all([this.#readRecovery(this.#lock), this.#background.load()])
    return (this.#recovery = recovery)
  }

  /** Without the lock, the result is only to be looked at. */
  #readRecovery(lock?: FolderLock): Promise<RecoveryState> {
    const { config, state, log } = this.#host
    const { key, hadCells } = this.spec
    const budget = this.#disk?.snapshots
    const openStore = () =>
      key === undefined ? undefined : state.openStore(key, config.snapshotMaxBytes, log, lock, budget)
    return RecoveryState.load({ openStore, saves: config.snapshot }, hadCells)
  }

  async #disown(): Promise<void> {
    await this.#recovery?.close()
    await this.#background.removeSaved()
    this.#recovery = undefined
    this.#lock?.release()
  }
}
