import { SyncNews, syncRefusals } from '../../output/sync-notes.ts'
import { ignore, unlessAborted, within } from '../../support/waiting.ts'
import type { KernelHost } from '../host.ts'
import type { Bridge, CallContext } from '../types.ts'
import type { ContainerCopy } from './copy.ts'

/**
 * The syncs of one cell, command or call: before it, around its tool calls, and after it. It holds their reports until
 * its end, so that a subagent that runs meanwhile is not told in its place.
 */
export class Edges {
  readonly #copy: ContainerCopy
  readonly #host: KernelHost
  #held? = new SyncNews()
  #isWorking = false

  constructor(copy: ContainerCopy, host: KernelHost) {
    this.#copy = copy
    this.#host = host
  }

  /** Resolves to the problem, if it failed. Rejects when the signal fires. */
  sync(signal?: AbortSignal): Promise<string | undefined> {
    const outcome = this.#copy.sync(() => this.#news)
    return unlessAborted(signal, outcome)
  }

  /** For work that goes on even if the sync fails. */
  async syncOrWarn(signal?: AbortSignal): Promise<void> {
    const problem = await this.sync(signal).catch(ignore)
    if (problem !== undefined && this.#copy.running) this.warn(problem)
  }

  warn(problem: string): void {
    this.#news.addTrouble({ kind: 'stale', problem })
  }

  /** From now on, code may write to the copy. */
  begin(): void {
    this.#isWorking = true
    this.#copy.workBegan()
  }

  /** It never rejects. Once the signal has fired, it waits only `hardInterruptMs` more, and the sync goes on alone. */
  async after(signal?: AbortSignal): Promise<void> {
    const { config, clock } = this.#host
    this.#endWork()
    if (!this.#copy.running) return this.#copy.ended
    const synced = this.#syncAfter().then(() => true)
    const isDone = await unlessAborted(signal, synced).catch(() => within(config.hardInterruptMs, synced, clock))
    if (!isDone) this.#news.addTrouble({ kind: 'unfinished' })
  }

  /** A tool sees what the cell has written, and the cell what the tool has. */
  around(bridge: Bridge): Bridge {
    const { delegate, expose } = bridge
    return {
      tools: bridge.tools,
      call: (name, args, context) => this.#call(context, () => bridge.call(name, args, context)),
      delegate: delegate && ((prompt, context) => this.#call(context, () => delegate.call(bridge, prompt, context))),
      expose: expose?.bind(bridge),
    }
  }

  /** Its reports now go to the next result that a model reads, which may be its own. */
  stopHolding(): void {
    this.#held?.moveTo(this.#copy.backlog)
    this.#held = undefined
  }

  close(): void {
    this.#endWork()
    this.stopHolding()
  }

  get #news(): SyncNews {
    return this.#held ?? this.#copy.backlog
  }

  #endWork(): void {
    if (this.#isWorking) this.#copy.workEnded()
    this.#isWorking = false
  }

  async #syncAfter(): Promise<void> {
    const problem = await this.sync()
    if (problem === undefined) return
    // The container's end has a note of its own, which this result must have.
    if (this.#copy.running) this.#news.addTrouble({ kind: 'failed', problem })
    else await this.#copy.ended
  }

  /** Calls keep their order, since syncs end in the order in which they were asked for. */
  async #call<T>({ signal, pause }: CallContext, call: () => Promise<T>): Promise<T> {
    const problem = await this.sync(signal).finally(pause())
    if (problem !== undefined) throw syncRefusals.toolNotCalled(problem)
    try {
      return await call()
    } finally {
      // A call that has failed may have written files too. After the cell's end, its own last sync follows.
      if (!signal.aborted) await this.syncOrWarn(signal).finally(pause())
    }
  }
}
