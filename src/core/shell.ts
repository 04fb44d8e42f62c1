import { Mutex } from 'async-mutex'
import { LANGUAGES } from '../languages/index.ts'
import { type Cause, causeFields } from '../output/causes.ts'
import { ModelNotes } from '../output/model-notes.ts'
import { cellRefusals, undoRefusals } from '../output/refusals.ts'
import { bareResult, resultOf, unsentResult } from '../output/result.ts'
import type { CellResult } from '../output/types.ts'
import { undoNotice } from '../output/undo-notice.ts'
import type { Loss } from '../protocol/frames.ts'
import type { FolderLock } from '../snapshots/lock.ts'
import { RecoveryState } from '../snapshots/recovery.ts'
import { storageId } from '../snapshots/state-folder.ts'
import { KernelError } from '../support/errors.ts'
import { errorFields, type LogFields } from '../support/log.ts'
import { BackgroundCells } from './background/cells.ts'
import type { ContainerLifecycle, Lease } from './container-lifecycle.ts'
import { enqueue, type Execution, type ExecutionContext, follow, type FollowOptions } from './execution.ts'
import type { KernelHost } from './host.ts'
import type { SharedNamespace } from './shared-namespace.ts'
import { type ShellState, ShellStateMachine } from './shell-state.ts'
import type { CellRequest, ShellSpec } from './types.ts'
import { undoCells, type UndoOptions } from './undo.ts'

/** A cell that has certainly not begun goes on to the next kernel, but not for ever. */
const MAX_ATTEMPTS = 6
/** The last owner of a shell's folder may be closing just now. */
const OWNER_WAIT_MS = 2000

/** Is called when the shell is ready. It returns nothing only if the cell has certainly not begun. */
type Work = () => Promise<CellResult | undefined>

/** What a shell needs of its conversation. */
export interface ShellOwner {
  readonly host: KernelHost
  readonly shared: SharedNamespace
  lease(signal?: AbortSignal): Promise<Lease>
  /** Starts no container. */
  leaseIfRunning(): Promise<Lease> | undefined
  /** Called before a shell restores its variables in that container, for a cell. */
  prepareFor(spec: ShellSpec, container: ContainerLifecycle): Promise<void>
}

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
  readonly #owner: ShellOwner
  readonly #host: KernelHost
  readonly #machine: ShellStateMachine
  readonly #queue = new Mutex()
  /** Those that have no result yet, oldest first, without the background cells that have left the queue. */
  readonly #executions = new Set<Execution>()
  readonly #background: BackgroundCells
  readonly #closing = new AbortController()
  /** Absent for a one-shot. */
  readonly #lock?: FolderLock
  /** Read from disk at its first use. From then until it closes, the shell holds the lock. */
  #recovery?: RecoveryState
  #notes: ModelNotes
  #usedAt = 0

  constructor(owner: ShellOwner, spec: ShellSpec) {
    this.spec = spec
    this.#owner = owner
    // A key may hold a name that the model chose. Its storage id does not, and names the snapshot folder.
    const log = owner.host.log.with({ shell: spec.key && storageId(spec.key), language: spec.language })
    this.#host = { ...owner.host, log }
    this.#lock = spec.key === undefined ? undefined : owner.host.state.lockOf(spec.key)
    this.#machine = new ShellStateMachine(spec, LANGUAGES[spec.language], this.#host)
    this.#notes = new ModelNotes(LANGUAGES[spec.language])
    this.#background = new BackgroundCells({
      host: this.#host,
      spec,
      lock: this.#lock,
      lease: signal => owner.lease(signal),
      prepare: container => owner.prepareFor(spec, container),
      saved: () => this.saved(),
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
      const notice = await this.#undo(cells, { ...options, signal }).catch((error: unknown) => {
        if (error instanceof KernelError && error.kind === 'undo-failed') this.#notes.undone(error.message)
        throw error
      })
      this.#notes.undone(notice)
      await this.#recovery?.snapshots?.flush()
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
    return { executionCount: count, topCell, ...variables, snapshot, snapshotFailure: this.#saveFailure }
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

  get #saveFailure(): string | undefined {
    const { connection } = this.#machine
    return connection && (connection.saveFailure ?? this.#recovery?.snapshots?.failure)
  }

  async #execute(request: CellRequest, context: ExecutionContext): Promise<CellResult> {
    this.#usedAt = this.#host.clock.now()
    const { reset, undo, bridge } = request
    if (undo && reset) throw undoRefusals.withReset()
    if (request.background) this.checkBackground()
    await this.#loadRecovery()
    if (reset) await this.#reset()
    if (undo) this.#notes.undone(await this.#undo(undo, { bridge, signal: context.signal }))
    if (request.background) return this.#runInBackground(request, context)
    const result = await this.#onSomeKernel(request, context, async () => {
      if (undo && !request.code.trim()) {
        const restart = this.#notes.takeRestartNotice()
        return { ...bareResult('ok', ''), ...(restart && { restart }) }
      }
      const isMerged = !this.#background.haveEnded || (await this.#merge(request, context))
      return isMerged ? this.#runCell(request, context) : undefined
    })
    return { ...result, notes: [...this.#takeEarlierNotes(), ...result.notes] }
  }

  /** Of what happened to the variables between the last cell and this one. */
  #takeEarlierNotes(): string[] {
    return [...this.#notes.takeUndoNotes(), ...this.#background.takeNotes()]
  }

  /** Returns whether a cell can follow in this kernel. */
  async #merge({ bridge }: CellRequest, { signal }: ExecutionContext): Promise<boolean> {
    const shell = { machine: this.#machine, recovery: this.#recovery!, config: this.#host.config }
    await this.#background.merge({ ...shell, bridge, signal })
    return this.state === 'ready' && !signal.aborted
  }

  /** It holds the queue only until it is known which variables the cell begins with. */
  async #runInBackground(request: CellRequest, context: ExecutionContext): Promise<CellResult> {
    if (this.#background.haveEnded) {
      const merge = async () => ((await this.#merge(request, context)) ? bareResult('ok', '') : undefined)
      const merging = await this.#onSomeKernel(request, context, merge)
      if (merging.status !== 'ok') return merging
    }
    const recovery = this.#recovery!
    const isLive = this.state === 'ready'
    if (!isLive) await this.saved()
    const count = isLive ? recovery.position : (recovery.snapshots?.latest?.summary.count ?? 0)
    const running = this.#background.run(request, context, { names: recovery.names, count })
    context.leaveQueue()
    return running
  }

  async #undo(cells: number, options: UndoOptions & { signal: AbortSignal }): Promise<string> {
    if (!Number.isInteger(cells) || cells < 1) throw undoRefusals.notANumberOfCells()
    if (this.spec.key === undefined) throw undoRefusals.oneShot()
    const recovery = await this.#loadRecovery()
    const { config, log } = this.#host
    // The lease keeps a live kernel's container from being removed as idle.
    const lease = this.#machine.connection?.alive ? await this.#owner.leaseIfRunning() : undefined
    try {
      const undo = await undoCells(cells, { machine: this.#machine, recovery, config, lease }, options)
      log.event('undo', { cells, asOf: undo.asOf, lost: undo.lost.length })
      return undoNotice(undo)
    } finally {
      lease?.release()
    }
  }

  async #onSomeKernel(request: CellRequest, context: ExecutionContext, work: Work): Promise<CellResult> {
    for (let attempts = 0; !context.signal.aborted; attempts++) {
      if (attempts === MAX_ATTEMPTS) throw cellRefusals.keptDying(attempts, this.#machine.lastDeath)
      const result = await this.#attempt(request, context.signal, work)
      if (result) return result
    }
    return unsentResult(context.signal, this.#notes.takeRestartNotice())
  }

  async #attempt(request: CellRequest, signal: AbortSignal, work: Work): ReturnType<Work> {
    const unlessInterrupted = (error: unknown) => (signal.aborted ? undefined : Promise.reject(error))
    const lease = await this.#owner.lease(signal).catch(unlessInterrupted)
    if (!lease) return undefined
    try {
      if (!this.#machine.isReadyIn(lease.container))
        await this.#prepare(lease, request, signal).catch(unlessInterrupted)
      const { supervisor } = lease
      if (signal.aborted) return undefined
      if (!supervisor.alive || !supervisor.sandbox.running) return await supervisor.ended.then(() => undefined)
      return this.state === 'ready' ? await work() : undefined
    } finally {
      lease.release()
    }
  }

  /** Takes the shell to `ready` in the leased container, unless a death or an interrupt comes between. */
  async #prepare(lease: Lease, { bridge }: CellRequest, signal: AbortSignal): Promise<void> {
    const machine = this.#machine
    await machine.leaveUnlessIn(lease.container, signal)
    const recovery = await this.#loadRecovery()
    await Promise.all([
      machine.connection ?? machine.open(lease, recovery, signal),
      this.#owner.prepareFor(this.spec, lease.container),
    ])
    if (!machine.connection) return
    const { kernel } = machine.connection
    const restart = await machine.restore({ bridge, signal })
    const shared = machine.connection && this.#owner.shared.shellRestored(this.spec, kernel)
    if (!restart) return
    this.#notes.restarted({ ...restart, shared: recovery.snapshots && shared })
    this.#host.log.event('restore', {
      asOf: restart.asOf,
      restored: restart.restored.length,
      lost: restart.lost.length,
    })
  }

  async #runCell(request: CellRequest, context: ExecutionContext): Promise<CellResult | undefined> {
    const { code, value, directory, timeoutMs, bridge } = request
    const connection = this.#machine.connection!
    const recovery = this.#recovery!
    const count = recovery.count + 1
    this.#host.log.event('cell.start', { cell: context.id, count, container: connection.supervisor.sandbox.id })
    const { id, outputs, signal } = context
    const report = await this.#machine.runCell({ code, value, directory }, { id, outputs, signal, timeoutMs, bridge })
    if (report.neverReachedKernel) return undefined
    if (report.done && !report.notBegun) this.#owner.shared.cellFinished(this.spec)
    return resultOf(report, this.#host.config, {
      executionCount: count,
      restart: this.#notes.takeRestartNotice(),
      notes: this.#notes.afterCell(report.done, bridge?.tools ?? [], {
        failure: this.#saveFailure,
        pace: connection.savingPace,
        latest: recovery.snapshots?.latest,
      }),
      background: connection.takeBackground(),
    })
  }

  async #reset(cause?: Cause): Promise<void> {
    const recovery = await this.#loadRecovery()
    await this.#background.forget(cause)
    this.#machine.discard()
    this.#notes = new ModelNotes(LANGUAGES[this.spec.language])
    this.#recovery = await recovery.reset(cause)
  }

  async #loadRecovery(): Promise<RecoveryState> {
    if (this.#recovery) return this.#recovery
    if (this.#lock && !(await this.#lock.acquire(OWNER_WAIT_MS))) throw cellRefusals.otherOwner()
    const [recovery] = await Promise.all([this.#readRecovery(this.#lock), this.#background.load()])
    return (this.#recovery = recovery)
  }

  /** Without the lock, the result is only to be looked at. */
  #readRecovery(lock?: FolderLock): Promise<RecoveryState> {
    const { config, state, log } = this.#host
    const { key, hadCells } = this.spec
    const openStore = () => (key === undefined ? undefined : state.openStore(key, config.snapshotMaxBytes, log, lock))
    return RecoveryState.load({ openStore, saves: config.snapshot }, hadCells)
  }

  async #disown(): Promise<void> {
    await this.#recovery?.close()
    this.#recovery = undefined
    this.#lock?.release()
  }
}
