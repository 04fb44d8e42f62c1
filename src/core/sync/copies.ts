import { SyncNews, syncRefusals } from '../../output/sync-notes.ts'
import type { Sandbox } from '../../runtime/types.ts'
import { ignore, unlessAborted } from '../../support/waiting.ts'
import type { Lease } from '../container-lifecycle.ts'
import type { KernelHost } from '../host.ts'
import { ContainerCopy } from './copy.ts'
import { Edges } from './edges.ts'

/** The copies of the workspace in one conversation's containers, and what their syncs have left to tell. */
export class WorkspaceCopies {
  readonly #host: KernelHost
  readonly #live = new Set<ContainerCopy>()
  /** Absent until there has been a copy. */
  #backlog?: SyncNews

  constructor(host: KernelHost) {
    this.#host = host
  }

  add(sandbox: Sandbox, readOnly: boolean): ContainerCopy {
    const copy = new ContainerCopy(sandbox, this.#host, readOnly, (this.#backlog ??= new SyncNews()))
    this.#live.add(copy)
    void copy.ended.then(() => this.#live.delete(copy))
    return copy
  }

  /** Only for a result that a model or a library's caller reads. */
  takeNotes(): string[] {
    return this.#backlog?.takeNotes(this.#host.config.syncMaxMb) ?? []
  }

  /**
   * Syncs before a cell or a command, and returns the lease with its `edges`. Otherwise it releases the lease, and
   * returns nothing if a new container should be tried.
   */
  async enter(lease: Lease, signal: AbortSignal | undefined, mayRetry: boolean): Promise<Lease | undefined> {
    const { container, supervisor } = lease
    const copy = supervisor.copy!
    const edges = new Edges(copy, this.#host)
    const release = () => {
      edges.close()
      lease.release()
    }
    try {
      await unlessAborted(signal, this.#lastSyncs(copy))
      const problem = await edges.sync(signal)
      if (problem === undefined || (copy.running && copy.isAhead && copy.hasRefused)) {
        if (problem !== undefined) edges.warn(problem)
        edges.begin()
        return { ...lease, edges, release }
      }
      if (!copy.running) await unlessAborted(signal, supervisor.ended)
      else if (!copy.isAhead) container.removeWhenIdle({ kind: 'sync-failed', problem })
      else {
        copy.hasRefused = true
        throw syncRefusals.unsynced(problem)
      }
      if (!mayRetry) throw syncRefusals.neverSynced(problem)
    } catch (error) {
      release()
      throw error
    }
    release()
    return undefined
  }

  /** For work on the host, such as a tool that no cell called. It neither starts a container nor keeps one from being idle. */
  async around<T>(signal: AbortSignal | undefined, work: () => Promise<T>): Promise<T> {
    const all = new Map<ContainerCopy, Edges>()
    const onEach = async (step: (edges: Edges) => Promise<void>) => {
      await unlessAborted(signal, this.#lastSyncs()).catch(ignore)
      for (const copy of this.#live) {
        if (!all.has(copy)) all.set(copy, new Edges(copy, this.#host))
        if (!copy.finishing) await step(all.get(copy)!)
      }
    }
    try {
      await onEach(edges => edges.syncOrWarn(signal))
      return await work()
    } finally {
      await onEach(edges => edges.after(signal))
      for (const edges of all.values()) edges.close()
    }
  }

  /** Of the containers that are being removed. */
  #lastSyncs(except?: ContainerCopy): Promise<unknown> {
    return Promise.all([...this.#live].flatMap(copy => (copy === except ? [] : (copy.finishing ?? []))))
  }
}
