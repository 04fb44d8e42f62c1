// The states of a shell, and the steps between them. docs/architecture.md draws them, and a test keeps that true.
import type { LanguageDescriptor } from '../languages/descriptor.ts'
import type { Cause } from '../output/causes.ts'
import type { Restart } from '../output/restart-notice.ts'
import type { JobReport } from '../output/result.ts'
import type { JobSpec, Run } from '../protocol/frames.ts'
import type { RecoveryState } from '../snapshots/recovery.ts'
import { unlessAborted } from '../support/waiting.ts'
import type { ContainerLifecycle, Lease } from './container-lifecycle.ts'
import type { KernelHost } from './host.ts'
import type { JobOptions } from './job.ts'
import { fillNamespace, type RestoreOptions } from './restore.ts'
import { ShellConnection } from './shell-connection.ts'
import type { ShellSpec } from './types.ts'

export const TRANSITIONS = {
  /** It has no kernel. Its variables are in its snapshot, if anywhere. */
  disconnected: ['opening', 'closed'],
  /** A kernel has been asked to make its namespace. */
  opening: ['warm', 'disconnected'],
  /** The namespace has been made, and is empty. */
  warm: ['restoring', 'disconnected'],
  /** `preload` or the restore is running. */
  restoring: ['ready', 'disconnected'],
  /** It has its variables, and no cell. */
  ready: ['running', 'lost', 'saving', 'disconnected'],
  running: ['ready'],
  /** Its kernel has died. The last snapshot may still be on its way. */
  lost: ['saving', 'disconnected'],
  /** It waits for its last snapshot before it disconnects. */
  saving: ['disconnected'],
  /** It runs no more cells. */
  closed: [],
} as const

export type ShellState = keyof typeof TRANSITIONS

/** Its owner takes one step at a time. Only a kernel's death changes the state otherwise, from `ready` to `lost`. */
export class ShellStateMachine {
  readonly #spec: ShellSpec
  readonly #language: LanguageDescriptor
  readonly #host: KernelHost
  #state: ShellState = 'disconnected'
  /** Present in every state but `disconnected` and `closed`. */
  #current?: { connection: ShellConnection; container: ContainerLifecycle; recovery: RecoveryState }
  #lastDeath?: Cause

  constructor(spec: ShellSpec, language: LanguageDescriptor, host: KernelHost) {
    this.#spec = spec
    this.#language = language
    this.#host = host
  }

  get state(): ShellState {
    return this.#state
  }

  get connection(): ShellConnection | undefined {
    return this.#current?.connection
  }

  /** Why the last of its kernels that died did so. */
  get lastDeath(): Cause | undefined {
    return this.#lastDeath
  }

  /** Why the variables of its present kernel are not being saved. */
  get saveFailure(): string | undefined {
    const current = this.#current
    return current && (current.connection.saveFailure ?? current.recovery.snapshots?.failure)
  }

  isReadyIn(container: ContainerLifecycle): boolean {
    return this.#state === 'ready' && this.#isAliveIn(container)
  }

  /** `disconnected` → `opening` → `warm`. It is `disconnected` again if another kernel may do better. */
  async open({ container, supervisor }: Lease, recovery: RecoveryState, signal: AbortSignal): Promise<void> {
    if (!supervisor.alive) return
    this.#enter('opening')
    const connection: ShellConnection = ShellConnection.open(supervisor, this.#host, {
      language: this.#language,
      store: recovery.snapshots,
      ownsShared: !!this.#spec.ownsShared,
      onDeath: ({ cause }) => {
        this.#lastDeath = cause
        this.#noticeDeath()
      },
    })
    this.#current = { connection, container, recovery }
    try {
      if (await unlessAborted(signal, connection.opened())) this.#enter('warm')
      else this.#abandon()
    } catch (error) {
      this.#abandon(error)
    }
  }

  /**
   * `warm` → `restoring` → `ready`, or `disconnected` if the kernel dies or the caller gives up. Returns what the
   * model must be told, if anything.
   */
  async restore(options: RestoreOptions): Promise<Restart | undefined> {
    const { config } = this.#host
    this.#enter('restoring')
    const { connection, recovery } = this.#current!
    try {
      const filled = await fillNamespace(connection, recovery, config.preload[this.#spec.language], config, options)
      if (!filled) return this.#abandon()
      const restart = await recovery.kernelPrepared(filled.preloaded, filled.outcome)
      this.#becomeReady()
      return restart
    } catch (error) {
      return this.#abandon(error)
    }
  }

  /** `ready` → `running` → `ready`, for a cell or an undo. */
  async run(job: JobSpec, options: JobOptions): Promise<JobReport> {
    this.#enter('running')
    try {
      return await this.#current!.connection.run(job, options)
    } finally {
      this.#becomeReady()
    }
  }

  /** As `run`, for a cell that is counted, saved, and can be undone. */
  async runCell(cell: Omit<Run, 'type' | 'count'>, options: JobOptions): Promise<JobReport> {
    const { recovery } = this.#current!
    const report = await this.run({ type: 'run', ...cell, count: recovery.cellSent() }, options)
    if (report.neverReachedKernel) recovery.cellNeverBegan()
    else recovery.cellEnded(report.notBegun ? undefined : report.done)
    return report
  }

  /** Disconnects, unless it has a live kernel in this container. */
  async leaveUnlessIn(container: ContainerLifecycle, signal: AbortSignal): Promise<void> {
    const current = this.#current
    if (!current || this.#isAliveIn(container)) return
    await unlessAborted(signal, current.connection.snapshotReceived())
    await this.leave()
  }

  /** Disconnects from a kernel that has died, or whose container is being removed. */
  leave(): Promise<void> {
    return this.saveAndDisconnect(this.#current?.container.removalCause ?? { kind: 'closed' })
  }

  /** `ready` or `lost` → `saving` → `disconnected`. The next cell is told `cause`, unless the kernel died of another. */
  async saveAndDisconnect(cause: Cause): Promise<void> {
    if (this.#holdsVariables) {
      const { connection, recovery } = this.#current!
      this.#enter('saving')
      await connection.snapshotReceived()
      await recovery.snapshots?.flush()
      if (!connection.supervisor.alive) await connection.supervisor.ended
      recovery.kernelLost(connection.death?.cause ?? cause, connection.saveFailure)
    }
    this.#disconnect(false)
  }

  /** → `disconnected`, without a save. The kernel ends too if no other shell is in it, so that its modules go. */
  discard(): void {
    this.#disconnect(this.#holdsVariables)
  }

  async close(): Promise<void> {
    await this.saveAndDisconnect({ kind: 'closed' })
    if (this.#state !== 'closed') this.#enter('closed')
  }

  get #holdsVariables(): boolean {
    return this.#state === 'ready' || this.#state === 'lost'
  }

  #isAliveIn(container: ContainerLifecycle): boolean {
    return this.#current?.container === container && this.#current.connection.alive
  }

  #becomeReady(): void {
    this.#enter('ready')
    this.#noticeDeath()
  }

  #noticeDeath(): void {
    if (this.#state === 'ready' && this.connection?.death) this.#enter('lost')
  }

  /** Gives up a connection that never became ready. If its container has ended, the next container may do better. */
  #abandon(error?: unknown): undefined {
    const { supervisor } = this.#current!.connection
    this.#disconnect(true)
    if (error && supervisor.alive) throw error
  }

  #disconnect(endKernel: boolean): void {
    if (!this.#current) return
    this.#enter('disconnected')
    this.#current.connection.close(endKernel)
    this.#current = undefined
  }

  #enter(next: ShellState): void {
    const allowed: readonly ShellState[] = TRANSITIONS[this.#state]
    if (!allowed.includes(next)) throw new Error(`A shell cannot go from "${this.#state}" to "${next}".`)
    this.#state = next
  }
}
