import type { Cause } from '../output/causes.ts'
import type { MountChange, Sandbox, SandboxSpec } from '../runtime/types.ts'
import type { Timer } from '../support/clock.ts'
import { errorFields } from '../support/log.ts'
import { unlessAborted, within } from '../support/waiting.ts'
import type { HostApprovals } from './host-approvals.ts'
import type { KernelHost } from './host.ts'
import type { PoolMember } from './pool.ts'
import { SupervisorClient } from './supervisor-client.ts'
import type { ContainerCopy } from './sync/copy.ts'
import type { Edges } from './sync/edges.ts'

const KEPT_PROGRESS_LINES = 12
/** How long cells may go on in an unsafe container while its shells are saved. One of them may be blocking the save. */
const UNSAFE_SAVE_MS = 10_000
const LAST_SYNC_MS = 60_000

/** While anyone holds a lease, its container is not removed for being idle, evicted or replaced. */
export interface Lease {
  container: ContainerLifecycle
  supervisor: SupervisorClient
  /** Present in a lease for work on a copy of the workspace. The sync before that work is done. */
  edges?: Edges
  /** Calling it twice is harmless. */
  release(): void
}

/** Something that must watch a container from before its first cell. */
export interface Watcher {
  /** When it rejects, the sandbox is gone. Otherwise it returns what to call when the sandbox has ended. */
  watch(
    container: ContainerLifecycle,
    supervisor: SupervisorClient,
    spec: SandboxSpec,
    signal: AbortSignal,
  ): Promise<() => Promise<void>>
}

/** What a conversation's containers share. */
interface Owner {
  approvals: HostApprovals
  copies: { add(sandbox: Sandbox, readOnly: boolean): ContainerCopy }
}

/** The life of one container: its place under `maxContainers`, its start, its idle time and its orderly end. */
export class ContainerLifecycle implements PoolMember {
  readonly #host: KernelHost
  readonly #beforeRemoval: () => Promise<unknown>
  readonly #cancelStart = new AbortController()
  readonly #retire = new AbortController()
  readonly #started = Promise.withResolvers<SupervisorClient>()
  readonly #gone = Promise.withResolvers<void>()
  #progress: string[] = []
  #supervisor?: SupervisorClient
  #removalCause?: Cause
  #removing = false
  #unsafe = false
  #isGone = false
  #leases = 0
  #idleSince?: number
  #idleTimer?: Timer

  private constructor(host: KernelHost, beforeRemoval: () => Promise<unknown>) {
    this.#host = host
    this.#beforeRemoval = beforeRemoval
  }

  /** The caller takes a lease at once, and learns of a failed start from that. */
  static start(
    host: KernelHost,
    spec: SandboxSpec,
    owner: Owner,
    beforeRemoval: () => Promise<unknown>,
    watcher?: Watcher,
  ): ContainerLifecycle {
    const container = new ContainerLifecycle(host, beforeRemoval)
    void container.#live(spec, owner, watcher)
    return container
  }

  /** Absent until it has started. */
  get supervisor(): SupervisorClient | undefined {
    return this.#supervisor
  }

  /** The last lines about the build or pull that its start waits for. */
  get progress(): string[] {
    return this.#progress
  }

  /** Settles when nothing is left of it. */
  get gone(): Promise<void> {
    return this.#gone.promise
  }

  /** Why it is to be removed, once that has been decided. */
  get removalCause(): Cause | undefined {
    return this.#removalCause
  }

  /** Fires when it is to be removed as soon as its leases are back, with the `removalCause` as the reason. */
  get retiring(): AbortSignal {
    return this.#retire.signal
  }

  /** Whether it takes no new cells. */
  get ending(): boolean {
    return this.#isGone || !!this.#removalCause || this.#supervisor?.alive === false
  }

  /** A person who uses one of its servers keeps it from being idle. */
  get idleSince(): number | undefined {
    return this.#idleSince === undefined ? undefined : Math.max(this.#idleSince, this.#supervisor!.ports.visitedAt)
  }

  /** Waits for its start, if need be. */
  async lease(signal?: AbortSignal): Promise<Lease> {
    this.#leases++
    this.#idleSince = undefined
    let released = false
    const release = () => {
      if (released) return
      released = true
      if (--this.#leases === 0) this.#becomeIdle()
    }
    try {
      const supervisor = this.#supervisor ?? (await unlessAborted(signal, this.#started.promise))
      return { container: this, supervisor, release }
    } catch (error) {
      release()
      throw error
    }
  }

  evict(): void {
    this.removeWhenIdle({ kind: 'evicted' })
  }

  /** Saves its shells and removes it, once its running cells have ended. */
  removeWhenIdle(cause: Cause): void {
    this.#removalCause ??= cause
    this.#retire.abort(this.#removalCause)
    if (this.#leases === 0) void this.#remove()
  }

  /** Saves its shells and removes it, without waiting for running cells. */
  removeNow(cause: Cause): Promise<void> {
    this.#removalCause ??= cause
    void this.#remove()
    return this.gone
  }

  /**
   * Begins its removal if its mounts no longer fit the host's files, and returns the change. An unsafe one is gone by
   * then, whoever held it.
   */
  async checkMounts(): Promise<MountChange | undefined> {
    const supervisor = this.#supervisor?.sandbox.running ? this.#supervisor : undefined
    const outdated = await supervisor?.sandbox.outdated?.()
    if (!supervisor || !outdated) return undefined
    const { cause, unsafe } = outdated
    if (!unsafe) this.removeWhenIdle(cause)
    else if (!this.#unsafe) {
      this.#unsafe = true
      // It says more than an earlier cause, for which running cells would not have ended.
      if (!this.#removing) this.#removalCause = cause
      void this.#remove()
      if (this.#leases > 0) void this.#killAfter(UNSAFE_SAVE_MS, supervisor, cause)
    }
    if (unsafe) await this.gone
    return cause
  }

  async #killAfter(ms: number, supervisor: SupervisorClient, cause: Cause): Promise<void> {
    await within(ms, this.gone, this.#host.clock)
    await supervisor.kill(cause)
  }

  async #live(spec: SandboxSpec, { approvals, copies }: Owner, watcher?: Watcher): Promise<void> {
    const { config, runtime, pool, log } = this.#host
    const { signal } = this.#cancelStart
    const onProgress = (line: string) => {
      this.#progress = [...this.#progress, line].slice(-KEPT_PROGRESS_LINES)
      this.#host.onProgress?.(line)
    }
    try {
      await pool.enter(this, config.maxContainers, config.startupTimeoutMs, signal)
      const sandbox = await runtime.start(spec, { signal, onProgress })
      const supervisor = await SupervisorClient.connect(sandbox, this.#host, approvals, signal)
      if (sandbox.sync) supervisor.copy = copies.add(sandbox, spec.readOnly)
      const afterEnd = await watcher?.watch(this, supervisor, spec, signal)
      this.#supervisor = supervisor
      this.#started.resolve(supervisor)
      if (signal.aborted) void supervisor.kill(this.#removalCause!)
      else if (this.#leases === 0) this.#becomeIdle()
      await supervisor.ended
      await afterEnd?.()
    } catch (error) {
      log.event('container.failed', signal.aborted ? { cause: 'start-cancelled' } : errorFields(error))
      this.#started.reject(error)
    }
    this.#isGone = true
    this.#idleTimer?.cancel()
    pool.leave(this)
    this.#gone.resolve()
  }

  #becomeIdle(): void {
    if (this.#removalCause) return void this.#remove()
    if (!this.#supervisor || this.ending) return
    this.#idleSince = this.#host.clock.now()
    if (!this.#idleTimer) this.#watchIdleTime()
    this.#host.pool.review()
  }

  /** One timer serves many cells, since a new one for each would slow them. */
  #watchIdleTime(): void {
    const { config, clock } = this.#host
    this.#idleTimer = undefined
    const { idleSince } = this
    if (idleSince === undefined) return
    const remainingMs = idleSince + config.sessionIdleMs - clock.now()
    if (remainingMs <= 0) this.removeWhenIdle({ kind: 'idle', ms: config.sessionIdleMs })
    else this.#idleTimer = clock.after(Math.ceil(remainingMs), () => this.#watchIdleTime(), { background: true })
  }

  async #remove(): Promise<void> {
    if (this.#removing || this.#isGone) return
    this.#removing = true
    this.#idleSince = undefined
    if (!this.#supervisor) return this.#cancelStart.abort()
    const saved = this.#beforeRemoval()
    const copy = this.#removalCause!.kind === 'sync-failed' ? undefined : this.#supervisor.copy
    await (copy?.finish(LAST_SYNC_MS, saved) ?? saved)
    await this.#supervisor.kill(this.#removalCause!)
  }
}
