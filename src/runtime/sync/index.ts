// Keeps a container's copy of the workspace and the host's folder the same. See docs/sync.md.
import { Mutex } from 'async-mutex'
import { asRuntimeError, RuntimeError } from '../../support/errors.ts'
import { unlessAborted, within } from '../../support/waiting.ts'
import { CODE_FOLDER, SYNC_ROOT } from '../layout.ts'
import type { WorkspaceSync } from '../types.ts'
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
  return oneRunAtATime(syncer)
}

/** A run goes on after its caller has stopped waiting, so the next one must wait for it. */
function oneRunAtATime(syncer: Syncer): WorkspaceSync {
  const runs = new Mutex()
  let isClosed = false
  return {
    async run(signal) {
      try {
        await unlessAborted(
          signal,
          runs.runExclusive(() => syncer.run()),
        )
        return syncer.notes.take()
      } catch (error) {
        if (isClosed) throw new RuntimeError('The sync has ended with its container.')
        throw signal?.aborted ? new RuntimeError('The sync was cancelled.') : asRuntimeError(error)
      }
    },
    // The run in progress removes its temporary file.
    async close() {
      isClosed = true
      await Promise.all([syncer.close(), within(CLOSE_MS, runs.waitForUnlock())])
    },
  }
}
