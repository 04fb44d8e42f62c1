import { LANGUAGES } from '../languages/index.ts'
import type { Language } from '../languages/names.ts'
import type { Cause, UserStop } from '../output/causes.ts'
import { cellRefusals } from '../output/refusals.ts'
import type { CellResult } from '../output/types.ts'
import type { MountChange, Placement } from '../runtime/types.ts'
import { keepFromExpiring } from '../snapshots/retention.ts'
import { storageId } from '../snapshots/state-folder.ts'
import { unlessAborted } from '../support/waiting.ts'
import type { ShellOwner } from './cell-runner.ts'
import { ContainerLifecycle, type Lease } from './container-lifecycle.ts'
import { type DiskLimit, diskLimitOf } from './disk/index.ts'
import type { FollowOptions } from './execution.ts'
import { HostApprovals, type HostAsker } from './host-approvals.ts'
import type { KernelHost } from './host.ts'
import { OpenCalls } from './open-calls.ts'
import { SharedNamespace } from './shared-namespace.ts'
import { Shell } from './shell.ts'
import type { SupervisorClient } from './supervisor-client.ts'
import { WorkspaceCopies } from './sync/copies.ts'
import type { CellRequest, ShellSpec } from './types.ts'

/** For one lease, when the host's files change during each start. */
const MAX_STARTS = 3

/** A top-level agent with its subagents: their shells, and the one container that takes their cells at a time. */
export class Conversation {
  readonly host: KernelHost
  readonly id: string
  readonly approvals: HostApprovals
  readonly copies: WorkspaceCopies
  /** Absent without `diskMb`. */
  readonly disk?: DiskLimit
  readonly calls = new OpenCalls()
  /** The host, with a log that names this conversation. */
  readonly #services: KernelHost
  readonly #owner: ShellOwner
  readonly #home: string
  /** By key. A one-shot is its own key. */
  readonly #shells = new Map<Shell | string, Shell>()
  /** A container that is being replaced stays until its running cells have ended. */
  readonly #containers = new Set<ContainerLifecycle>()
  /** Those in which a cell has run. The others were only warmed, and their home is not worth keeping. */
  readonly #usedContainers = new WeakSet<ContainerLifecycle>()
  #newest?: ContainerLifecycle
  #placement: Placement
  /** Until a cell has been told of it. */
  #newlyHidden?: MountChange
  #lastWarning?: string
  #closed?: Promise<void>

  constructor(host: KernelHost, id: string, placement: Placement, asker?: HostAsker) {
    this.host = host
    this.id = id
    this.#services = { ...host, log: host.log.with({ conversation: id }) }
    this.approvals = new HostApprovals(this.#services, asker)
    this.copies = new WorkspaceCopies(this.#services)
    this.#home = storageId(id)
    this.disk = diskLimitOf(this.#services, this.#home, this.approvals)
    this.#placement = placement
    this.#owner = {
      host: this.#services,
      shared: new SharedNamespace(),
      copies: this.copies,
      lease: signal => this.lease(signal, 'for-work'),
      takeWarnings: () => this.takeWarnings(),
      leaseIfRunning: () => this.supervisor && this.#current?.lease(),
      takeNewlyHidden: () => {
        const change = this.#newlyHidden
        this.#newlyHidden = undefined
        return change
      },
      prepareFor: (spec, container) => this.#prepareFor(spec, container),
    }
  }

  get placement(): Placement {
    return this.#placement
  }

  /** Of the container that takes cells now, if there is one and it has started. */
  get supervisor(): SupervisorClient | undefined {
    return this.#current?.supervisor
  }

  /** Lines about the image that its next cell waits for, if any. Absent once its container has started. */
  get progress(): string[] | undefined {
    return this.supervisor ? undefined : (this.#current?.progress ?? [])
  }

  get shells(): Shell[] {
    return [...this.#shells.values()]
  }

  /** A change takes effect at the next cell, in a new container. */
  setPlacement(placement: Placement): void {
    const { workspace, readOnly } = placement
    const moved = workspace !== this.#placement.workspace
    if (!moved && readOnly === this.#placement.readOnly) return
    this.#placement = placement
    this.#newest?.removeWhenIdle(moved ? { kind: 'workspace-changed' } : { kind: 'access-changed', readOnly })
  }

  /** The shell with that key, made at its first use. */
  shell(spec: ShellSpec & { key: string }): Shell {
    if (!this.#shells.has(spec.key)) this.#shells.set(spec.key, new Shell(this.#owner, spec, this.disk))
    return this.#shells.get(spec.key)!
  }

  async runOnce(language: Language, request: CellRequest & FollowOptions): Promise<CellResult> {
    const shell = new Shell(this.#owner, { language }, this.disk)
    this.#shells.set(shell, shell)
    try {
      return await shell.run(request)
    } finally {
      await this.closeShell(shell)
    }
  }

  async closeShell(shell: Shell): Promise<void> {
    await shell.close()
    const key = shell.spec.key ?? shell
    if (this.#shells.get(key) === shell) this.#shells.delete(key)
  }

  /**
   * Starts a container if there is none, or if the host's files have changed so that its mounts no longer fit.
   * Before a cell or a command, it also syncs a copy of the workspace.
   */
  async lease(signal?: AbortSignal, purpose?: 'for-work'): Promise<Lease> {
    for (let starts = 1; ; starts++) {
      // Also those that are being replaced, since their cells still run.
      const running = [...this.#containers].filter(container => container.supervisor?.sandbox.outdated)
      if (running.length > 0) await this.#checkMounts(running, signal)
      if (this.#closed) throw cellRefusals.closed()
      const container = this.#current ?? this.#startContainer()
      const lease = await container.lease(signal)
      const isChecked = running.includes(container) || !lease.supervisor.sandbox.outdated
      if (!isChecked && !(await this.#stillFits(lease, starts, signal))) continue
      if (!purpose || !lease.supervisor.copy) return lease
      const synced = await this.copies.enter(lease, signal, starts === 1)
      if (synced) return synced
    }
  }

  /** Called before a cell or a command runs in that container. */
  async keepHome(container: ContainerLifecycle): Promise<void> {
    if (this.#usedContainers.has(container)) return
    this.#usedContainers.add(container)
    const { config, clock } = this.#services
    const stop = keepFromExpiring(() => this.#markUsed(), config.retentionMs, clock)
    void container.gone.then(stop)
    await this.#markUsed()
  }

  /** For the next result of a cell or a command. */
  takeWarnings(): string[] {
    const sandbox = this.#newest?.supervisor?.sandbox
    const warning = sandbox?.warning
    if (!warning || warning === this.#lastWarning) return []
    this.#lastWarning = warning
    sandbox.onWarned?.()
    return [warning]
  }

  /** Starts the shell's kernel ahead of its first cell, if that costs no other conversation its container. */
  async warm(shell: Shell): Promise<void> {
    const { pool, config, log } = this.#services
    if (!this.#current && !pool.hasRoom(config.maxContainers)) return
    // The first cell meets the same failure, and reports it.
    await this.lease()
      .then(lease => shell.warm(lease).finally(lease.release))
      .catch(log.failure('warm a shell'))
  }

  /** Saves every shell and removes the container. The next cell starts a new one. */
  async restart(cause: Cause): Promise<void> {
    await Promise.all([...this.#containers].map(container => container.removeNow(cause)))
  }

  /** As `restart`, but its open calls are interrupted and end first. Resolves to the number of cells that it ended. */
  async stop(cause: UserStop): Promise<number> {
    // A cell that comes meanwhile gets a new container, and keeps it.
    const containers = [...this.#containers]
    for (const container of containers) container.removeWhenIdle(cause)
    const inBackground = this.shells.flatMap(shell => shell.backgroundCells).length
    const stopped = await this.calls.stop(cause)
    await Promise.all(containers.map(container => container.removeNow(cause)))
    return stopped + inBackground
  }

  /** Resolves when nothing of it runs. With `forget`, nothing of it is stored either. */
  close({ forget = false } = {}): Promise<void> {
    return (this.#closed ??= this.#close(forget))
  }

  get #current(): ContainerLifecycle | undefined {
    return this.#newest?.ending ? undefined : this.#newest
  }

  async #close(forget: boolean): Promise<void> {
    const { state, runtime, log } = this.#services
    // A shell that is only warming up would wait for a start that is no longer wanted.
    if (!this.#current || !this.#usedContainers.has(this.#current)) void this.restart({ kind: 'closed' })
    // A state folder that cannot be written must not keep the container alive. What stays in it expires later.
    const reset = (shell: Shell) => forget && shell.reset().catch(log.failure('delete snapshots'))
    await Promise.all(this.shells.flatMap(shell => [reset(shell), shell.close()]))
    await this.restart({ kind: 'closed' })
    // A fork has a home before its first container.
    const hasHome = !!this.#newest || state.keepsHome(this.#home)
    if (forget) await state.forgetHome(this.#home).catch(log.failure('forget a home'))
    if (hasHome && !state.keepsHome(this.#home)) await runtime.discard(this.#home).catch(log.failure('remove a home'))
  }

  /** The files may have changed between the plan of its mounts and its start. Unless they fit, it releases the lease. */
  async #stillFits(lease: Lease, starts: number, signal?: AbortSignal): Promise<boolean> {
    const change = await this.#checkMounts([lease.container], signal).catch((error: unknown) => {
      lease.release()
      throw error
    })
    if (!change) return true
    lease.release()
    if (starts < MAX_STARTS) return false
    throw cellRefusals.couldNotStart({ kind: 'kept-changing', times: starts, last: change })
  }

  async #checkMounts(containers: ContainerLifecycle[], signal?: AbortSignal): Promise<MountChange | undefined> {
    const changes = await unlessAborted(signal, Promise.all(containers.map(container => container.checkMounts())))
    const change = changes.find(each => each !== undefined)
    if (change?.kind === 'hidden-path-appeared' || change?.kind === 'folder-closed') this.#newlyHidden = change
    return change
  }

  #startContainer(): ContainerLifecycle {
    const spec = { home: this.#home, conversation: this.id, ...this.#placement }
    const beforeRemoval = async () => {
      await Promise.all(this.shells.map(shell => shell.saved()))
      if (this.#usedContainers.has(container)) await this.#markUsed()
    }
    const container = ContainerLifecycle.start(this.#services, spec, this, beforeRemoval, this.disk?.home)
    this.#containers.add(container)
    void container.gone.then(() => this.#containers.delete(container))
    return (this.#newest = container)
  }

  async #prepareFor(spec: ShellSpec, container: ContainerLifecycle): Promise<void> {
    if (spec.key !== undefined) this.#suspendSurplusShells(spec.language)
    await this.keepHome(container)
  }

  #markUsed(): Promise<void> {
    const keys = this.shells.flatMap(({ spec }) => spec.key ?? [])
    return this.#services.state.markUsed(this.#home, keys, this.disk?.home.record)
  }

  /** Makes room for one more shell of that language. The top-level agent's stays, since it saves `__dsh__.shared`. */
  #suspendSurplusShells(language: Language): void {
    const { maxConnectedShells: max, kernelName } = LANGUAGES[language]
    const idle = this.shells.filter(shell => shell.spec.language === language && shell.idle && !shell.spec.ownsShared)
    for (const shell of idle.sort((a, b) => b.usedAt - a.usedAt).slice(max - 1)) {
      void shell.suspend({ kind: 'too-many-shells', kernelName, max })
    }
  }
}
