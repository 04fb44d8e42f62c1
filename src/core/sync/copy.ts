import { type SyncNews, syncRefusals } from '../../output/sync-notes.ts'
import type { Sandbox, WorkspaceSync } from '../../runtime/types.ts'
import { messageOf } from '../../support/errors.ts'
import { ignore, within } from '../../support/waiting.ts'
import type { KernelHost } from '../host.ts'

/** No timeout counts a sync, and the container decides how fast it answers. */
const MAX_SYNC_MS = 600_000
/** The agent's stream may end a moment before the runtime learns that the whole container has. */
const DEATH_MS = 1000

/** Where a report goes. It is asked when the report is there, since a caller may have stopped waiting by then. */
type Reader = () => SyncNews

/** One container's copy of the workspace. It runs one sync at a time, and knows whether the host may lack its files. */
export class ContainerCopy {
  /** For the next result that a model reads, whoever asked for the sync. */
  readonly backlog: SyncNews
  /** Settles when its container has ended, and the backlog says what that lost. */
  readonly ended: Promise<void>
  /** Whether a call has been refused since the last sync that worked. */
  hasRefused = false
  readonly #sandbox: Sandbox
  readonly #sync: WorkspaceSync
  readonly #host: KernelHost
  readonly #readOnly: boolean
  readonly #abort = new AbortController()
  #last: Promise<unknown> = Promise.resolve()
  /** The next sync, which serves all who ask before it begins. Its report goes to the first. */
  #waiting?: Promise<string | undefined>
  #finishing?: Promise<void>
  #isFinished = false
  /** How many of its changes the host has refused. */
  #unsynced = 0
  /** Cells and commands: those that run, all that have ended, and those that had ended when the last good sync began. */
  #work = { running: 0, ended: 0, synced: 0 }

  constructor(sandbox: Sandbox, host: KernelHost, readOnly: boolean, backlog: SyncNews) {
    this.#sandbox = sandbox
    this.#sync = sandbox.sync!
    this.#host = host
    this.#readOnly = readOnly
    this.backlog = backlog
    this.ended = sandbox.ended.then(() => this.#containerEnded())
  }

  get running(): boolean {
    return this.#sandbox.running
  }

  /** Whether a cell or a command may have written files that the host lacks. */
  get isAhead(): boolean {
    const { running, ended, synced } = this.#work
    return !this.#readOnly && (running > 0 || ended > synced)
  }

  /** Present once its removal has begun. It settles when the host has all that it will get. */
  get finishing(): Promise<void> | undefined {
    return this.#finishing
  }

  /** An earlier process died during a cell, and could not say what that lost. */
  followsLostCell(): void {
    if (!this.#readOnly) this.backlog.addTrouble({ kind: 'lost', midWork: true })
  }

  workBegan(): void {
    this.#work.running++
  }

  workEnded(): void {
    this.#work.running--
    this.#work.ended++
  }

  /** Resolves to the problem, if it failed. It goes on even if the caller stops waiting. */
  sync(reader: Reader = () => this.backlog): Promise<string | undefined> {
    this.#waiting ??= this.#last.then(() => {
      this.#waiting = undefined
      return this.#run(reader)
    })
    return (this.#last = this.#waiting)
  }

  /** The last sync, which begins after `ready`. It never rejects. */
  finish(deadlineMs: number, ready?: Promise<unknown>): Promise<void> {
    const last = async () => {
      // A cell that still runs may hold up `ready` until the container is killed.
      if (ready && this.isAhead) void this.sync()
      await ready?.catch(ignore)
      if (!this.#isUsed || !this.running) return
      const hasWorked = this.sync().then(problem => problem === undefined)
      if (await within(deadlineMs, hasWorked, this.#host.clock)) this.#isFinished = true
    }
    return (this.#finishing = last())
  }

  #containerEnded(): void {
    this.#abort.abort()
    if (this.#unsynced > 0) this.backlog.addTrouble({ kind: 'dropped', changes: this.#unsynced })
    if (this.#isFinished || !this.#isUsed) return
    this.#host.log.event('sync.lost', { container: this.#sandbox.id })
    this.backlog.addTrouble({ kind: 'lost', midWork: this.isAhead })
  }

  /** Whether anything has run that could write to it. */
  get #isUsed(): boolean {
    return !this.#readOnly && this.#work.running + this.#work.ended > 0
  }

  async #run(reader: Reader): Promise<string | undefined> {
    const { clock, log } = this.#host
    const { ended } = this.#work
    const late = new AbortController()
    const timer = clock.after(MAX_SYNC_MS, () => late.abort(syncRefusals.tookTooLong(MAX_SYNC_MS)))
    const signal = AbortSignal.any([this.#abort.signal, late.signal])
    try {
      // A run that fails gives up its agent, which a cell may have stalled. The second run has a new one.
      const report = await this.#sync
        .run(signal)
        .catch((error: unknown) => (this.running && !signal.aborted ? this.#sync.run(signal) : Promise.reject(error)))
      reader().add(report)
      this.#unsynced = report.unsynced ?? 0
      this.#work.synced = ended
      this.hasRefused = false
      return undefined
    } catch (error) {
      log.event('sync.failed', { container: this.#sandbox.id })
      if (this.running) await within(DEATH_MS, this.#sandbox.ended, clock)
      return messageOf(late.signal.reason ?? error)
    } finally {
      timer.cancel()
    }
  }
}
