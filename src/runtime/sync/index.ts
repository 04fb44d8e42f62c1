// Keeps a container's copy of the workspace and the host's folder the same. See docs/sync.md.
import { asRuntimeError, RuntimeError } from '../../support/errors.ts'
import { ignore, onAbort, unlessAborted, within } from '../../support/waiting.ts'
import { CODE_FOLDER, SYNC_ROOT } from '../layout.ts'
import type { SyncReport, WorkspaceSync } from '../types.ts'
import type { Patience } from './link.ts'
import { Syncer, type SyncerOptions } from './syncer.ts'

/** The script that `openAgent` runs with the container's Python, and its arguments. */
export const SYNC_AGENT = [`${CODE_FOLDER}/sync.py`, SYNC_ROOT, '/proc']

const MAX_ENTRIES = 200_000
const STALL_MS = 30_000
/** An agent may be busy for this long, and for as long as a slow disk needs to read a full copy. */
const BUSY_MS = 60_000
const BUSY_MS_PER_MB = 50
const CLOSE_MS = 2000

export interface SyncOptions extends Pick<SyncerOptions, 'copy' | 'rules' | 'openAgent'> {
  maxMb: number
  /** Gives up the first copy. */
  signal?: AbortSignal
  onProgress?: (line: string) => void
  /** For tests, which cannot wait for the real limits or use up the machine's watches. */
  tuning?: { maxEntries?: number; patience?: Patience; events?: boolean }
}

/** Resolves once the first copy is complete. Rejects with a `RuntimeError`. */
export async function startSync(options: SyncOptions): Promise<WorkspaceSync> {
  const { copy, rules, openAgent, maxMb, signal, onProgress, tuning = {} } = options
  const { maxEntries = MAX_ENTRIES, events = true } = tuning
  const { patience = { stallMs: STALL_MS, busyMs: BUSY_MS + maxMb * BUSY_MS_PER_MB } } = tuning
  const limits = { maxBytes: maxMb * 2 ** 20, maxEntries }
  const syncer = new Syncer({ copy, rules, openAgent, limits, patience, events })
  try {
    await unlessAborted(signal, syncer.makeFirstCopy(onProgress))
  } catch (error) {
    await syncer.close()
    throw asRuntimeError(error)
  }
  return new MergedRuns(syncer)
}

/** A run that has begun may have missed a caller's change, so all who call meanwhile share the next one. */
class MergedRuns implements WorkspaceSync {
  readonly #syncer: Syncer
  #last: Promise<void> = Promise.resolve()
  #next?: Promise<void>
  #isClosed = false

  constructor(syncer: Syncer) {
    this.#syncer = syncer
  }

  async run(signal?: AbortSignal): Promise<SyncReport> {
    const givenUp = Promise.withResolvers<never>()
    const stopListening = onAbort(signal, () => givenUp.reject(new RuntimeError('The sync was cancelled.')))
    try {
      await Promise.race([givenUp.promise, (this.#next ??= this.#queue())])
      return this.#syncer.notes.take()
    } catch (error) {
      throw this.#isClosed ? new RuntimeError('The sync has ended with its container.') : asRuntimeError(error)
    } finally {
      stopListening()
    }
  }

  /** Waits for the run in progress, which then removes its temporary file. */
  async close(): Promise<void> {
    this.#isClosed = true
    await Promise.all([this.#syncer.close(), within(CLOSE_MS, this.#last)])
  }

  #queue(): Promise<void> {
    const run = this.#last.then(() => {
      this.#next = undefined
      return this.#syncer.run()
    })
    this.#last = run.catch(ignore)
    return run
  }
}
