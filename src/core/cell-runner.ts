import { LANGUAGES } from '../languages/index.ts'
import { type Cause, describeCause, newContainerNote } from '../output/causes.ts'
import { ModelNotes } from '../output/model-notes.ts'
import { cellRefusals, undoRefusals } from '../output/refusals.ts'
import { bareResult, resultOf, unsentResult } from '../output/result.ts'
import type { CellResult } from '../output/types.ts'
import { undoNotice } from '../output/undo-notice.ts'
import type { RecoveryState } from '../snapshots/recovery.ts'
import { unlessFired } from '../support/waiting.ts'
import type { BackgroundCells } from './background/cells.ts'
import type { ContainerLifecycle, Lease } from './container-lifecycle.ts'
import type { ExecutionContext } from './execution.ts'
import type { KernelHost } from './host.ts'
import type { SharedNamespace } from './shared-namespace.ts'
import type { ShellStateMachine } from './shell-state.ts'
import type { WorkspaceCopies } from './sync/copies.ts'
import { Edges } from './sync/edges.ts'
import type { CellRequest, ShellSpec } from './types.ts'
import { undoCells, type UndoOptions } from './undo.ts'

/** A cell that has certainly not begun goes on to the next kernel, but not for ever. */
const MAX_ATTEMPTS = 6

/** What a shell needs of its conversation. */
export interface ShellOwner {
  readonly host: KernelHost
  readonly shared: SharedNamespace
  readonly copies: WorkspaceCopies
  lease(signal?: AbortSignal): Promise<Lease>
  /** What the user has not yet been told of this conversation's container. */
  takeWarnings(): string[]
  /** Starts no container. */
  leaseIfRunning(): Promise<Lease> | undefined
  /** A path that became hidden since the last call. A cell may have made it, and would wonder why it is empty. */
  takeNewlyHidden(): Cause | undefined
  /** Called before a shell restores its variables in that container, for a cell. */
  prepareFor(spec: ShellSpec, container: ContainerLifecycle): Promise<void>
}

interface RunnerShell {
  owner: ShellOwner
  spec: ShellSpec
  host: KernelHost
  machine: ShellStateMachine
  background: BackgroundCells
}

/** A request whose turn has come. */
interface Turn {
  request: CellRequest
  context: ExecutionContext
  recovery: RecoveryState
}

/** Is called when the shell is ready. It returns nothing only if the cell has certainly not begun. */
type Work = (turn: Turn) => Promise<CellResult | undefined>

/** Takes a shell's cells to a kernel that has its variables. The shell gives it one request at a time. */
export class CellRunner {
  readonly #shell: RunnerShell
  #notes: ModelNotes

  constructor(shell: RunnerShell) {
    this.#shell = shell
    this.#notes = new ModelNotes(LANGUAGES[shell.spec.language])
  }

  get notes(): ModelNotes {
    return this.#notes
  }

  /** For a reset. */
  forget(): void {
    this.#notes = new ModelNotes(LANGUAGES[this.#shell.spec.language])
  }

  async run(request: CellRequest, context: ExecutionContext, recovery: RecoveryState): Promise<CellResult> {
    const turn = { request, context, recovery }
    const { code, undo, bridge, background } = request
    if (undo) await this.undo(undo, recovery, { bridge, signal: context.signal })
    if (background) return this.#withWarnings(await this.#runInBackground(turn))
    const result = await this.#onSomeKernel(turn, async current => {
      if (undo && !code.trim()) {
        const restart = this.#notes.takeRestartNotice()
        return { ...bareResult('ok', ''), ...(restart && { restart }) }
      }
      const isMerged = !this.#shell.background.haveEnded || (await this.#merge(current))
      return isMerged ? this.#runCell(current) : undefined
    })
    const news = this.#shell.background.takeNews()
    const notes = [...this.#notes.takeUndoNotes(), ...this.#noteNewlyHidden(result), ...news.notes, ...result.notes]
    if (!request.isNested) notes.push(...this.#shell.owner.copies.takeNotes())
    return this.#withWarnings({ ...result, ...news, notes })
  }

  /** Returns its notice, which the next result has too. */
  async undo(cells: number, recovery: RecoveryState, options: UndoOptions & { signal: AbortSignal }): Promise<string> {
    const { owner, spec, host, machine } = this.#shell
    if (!Number.isInteger(cells) || cells < 1) throw undoRefusals.notANumberOfCells()
    if (spec.key === undefined) throw undoRefusals.oneShot()
    // The lease keeps a live kernel's container from being removed as idle.
    const lease = machine.connection?.alive ? await owner.leaseIfRunning() : undefined
    const copy = lease?.supervisor.copy
    const edges = copy && new Edges(copy, host)
    try {
      // A value that comes back may import a module of the workspace.
      if (edges) await edges.syncOrWarn(options.signal)
      const undo = await undoCells(cells, { machine, recovery, config: host.config, lease }, options)
      host.log.event('undo', { cells, asOf: undo.asOf, lost: undo.lost.length })
      const notice = undoNotice(undo)
      this.#notes.undone(notice)
      return notice
    } finally {
      edges?.close()
      lease?.release()
    }
  }

  #noteNewlyHidden({ status, restart }: CellResult): string[] {
    // A cell that was ended did not run in the new container.
    const cause = status === 'worker-exit' || status === 'abort' ? undefined : this.#shell.owner.takeNewlyHidden()
    return cause && !restart?.includes(describeCause(cause)) ? [newContainerNote(cause)] : []
  }

  #withWarnings(result: CellResult): CellResult {
    return { ...result, notes: [...result.notes, ...this.#shell.owner.takeWarnings()] }
  }

  /** It holds the shell's queue only until it is known which variables the cell begins with. */
  async #runInBackground(turn: Turn): Promise<CellResult> {
    const { request, context, recovery } = turn
    const { machine, background } = this.#shell
    if (machine.state === 'lost') await machine.leave()
    if (background.haveEnded || (machine.state !== 'ready' && background.haveUnsaved)) {
      const merging = await this.#onSomeKernel(turn, async current =>
        (await this.#merge(current)) ? bareResult('ok', '') : undefined,
      )
      if (merging.status !== 'ok') return merging
    }
    // A dead kernel's last cell may have no snapshot. Asking for it makes the result say that the copy is older.
    const saved = machine.state === 'ready' ? 0 : (recovery.snapshots?.latest?.summary.count ?? 0)
    const count = Math.max(recovery.position, saved)
    const running = background.run(request, context, { names: recovery.names, count })
    context.leaveQueue()
    return running
  }

  /** Takes in the variables of the background cells that have ended. Returns whether a cell can follow in this kernel. */
  async #merge({ request: { bridge }, context: { signal }, recovery }: Turn): Promise<boolean> {
    const { machine, background, host } = this.#shell
    await background.merge({ machine, recovery, config: host.config, bridge, signal })
    return machine.state === 'ready' && !signal.aborted
  }

  async #onSomeKernel(turn: Turn, work: Work): Promise<CellResult> {
    const { signal } = turn.context
    for (let attempts = 0; !signal.aborted; attempts++) {
      if (attempts === MAX_ATTEMPTS) throw cellRefusals.keptDying(attempts, this.#shell.machine.lastDeath)
      const result = await this.#attempt(turn, work)
      if (result) return result
    }
    return unsentResult(signal, this.#notes.takeRestartNotice())
  }

  async #attempt(given: Turn, work: Work): ReturnType<Work> {
    const { owner, machine } = this.#shell
    const { request, context } = given
    const { signal } = context
    const lease = await owner.lease(signal).catch(unlessFired(signal))
    if (!lease) return undefined
    const { edges } = lease
    const turn =
      edges && request.bridge ? { ...given, request: { ...request, bridge: edges.around(request.bridge) } } : given
    try {
      if (!machine.isReadyIn(lease.container)) await this.#prepare(lease, turn).catch(unlessFired(signal))
      const { supervisor } = lease
      if (signal.aborted) return undefined
      if (!supervisor.alive || !supervisor.sandbox.running) return await supervisor.ended.then(() => undefined)
      return machine.state === 'ready' ? await work(turn) : undefined
    } finally {
      if (edges) await edges.after(signal)
      lease.release()
    }
  }

  /** Takes the shell to `ready` in the leased container, unless a death or an interrupt comes between. */
  async #prepare(lease: Lease, { request: { bridge }, context: { signal }, recovery }: Turn): Promise<void> {
    const { owner, spec, host, machine, background } = this.#shell
    await machine.leaveUnlessIn(lease.container, signal)
    await Promise.all([
      machine.connection ?? machine.open(lease, recovery, signal),
      owner.prepareFor(spec, lease.container),
    ])
    if (!machine.connection) return
    const { kernel } = machine.connection
    background.kernelReplaced()
    const restart = await machine.restore({ bridge, signal })
    const shared = machine.connection && owner.shared.shellRestored(spec, kernel)
    if (!restart) return
    if (restart.laterCell === 'begun') lease.supervisor.copy?.followsLostCell()
    this.#notes.restarted({ ...restart, shared: recovery.snapshots && shared })
    host.log.event('restore', { asOf: restart.asOf, restored: restart.restored.length, lost: restart.lost.length })
  }

  async #runCell({ request, context, recovery }: Turn): ReturnType<Work> {
    const { owner, spec, host, machine } = this.#shell
    const { code, value, directory, timeoutMs, bridge } = request
    const { id, outputs, signal } = context
    const connection = machine.connection!
    const count = recovery.count + 1
    host.log.event('cell.start', { cell: id, count, container: connection.supervisor.sandbox.id })
    const report = await machine.runCell({ code, value, directory }, { id, outputs, signal, timeoutMs, bridge })
    if (report.neverReachedKernel) return undefined
    if (report.done && !report.notBegun) owner.shared.cellFinished(spec)
    return resultOf(report, host.config, {
      executionCount: count,
      restart: this.#notes.takeRestartNotice(),
      notes: this.#notes.afterCell(report.done, bridge?.tools ?? [], {
        failure: machine.saveFailure,
        pace: connection.savingPace,
        latest: recovery.snapshots?.latest,
      }),
      background: connection.takeBackground(),
    })
  }
}
