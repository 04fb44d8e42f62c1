import type { Duplex } from 'node:stream'

/** What one box is for. */
export interface BoxSpec {
  /** Names the writable home, which outlives the box. Lowercase hex. */
  home: string
  /** Labels the box for people who list them. */
  conversation: string
  workspace: string
  readOnly: boolean
}

export type Workspace = Pick<BoxSpec, 'workspace' | 'readOnly'>

export interface StartOptions {
  /** Gives up the start and leaves nothing behind. A build that others wait for goes on. */
  signal?: AbortSignal
  /** Receives lines for a person to read while an image is built or pulled. */
  onProgress?: (line: string) => void
}

/** Why a box ended. The facts are independent of each other. */
export interface Ending {
  exitCode?: number
  outOfMemory: boolean
  /** What the runtime knows beyond that, with the remedy: a lost engine, an unseen workspace, the last of stderr. */
  problem?: string
}

/** A running supervisor. */
export interface Box {
  readonly id: string
  /** The image, or what stands in for one. */
  readonly image: string
  /** The supervisor's stdin and stdout. It honours backpressure, and its failures surface in `ended`. */
  readonly stream: Duplex
  /** False from the first sign of its end. `ended` may take seconds more, to clean up and to learn the cause. */
  readonly running: boolean
  /** Settles once the box is gone and its output has been read. It never rejects. */
  readonly ended: Promise<Ending>
  /** Sends SIGTERM. It neither waits for the end nor rejects. */
  stop(): Promise<void>
  /** Ends the box by force, even a paused one. `ended` follows in bounded time, whatever the engine does. */
  kill(): Promise<void>
  /** Bytes of memory in use, where the runtime can tell. */
  memoryBytes(): Promise<number | undefined>
}

/** Where kernels run. */
export interface Runtime {
  /** Rejects with a `RuntimeError`. */
  start(spec: BoxSpec, options?: StartOptions): Promise<Box>
  /** Where a box sees that folder of the host, or nothing if it does not. */
  locate(spec: Workspace, folder: string): Promise<string | undefined>
  /** Deletes a home that no box uses. */
  discard(home: string): Promise<void>
  /** Removes the boxes that this user's dead harnesses left, and this store's unused homes that `keep` declines. */
  sweep(keep: (home: string) => boolean): Promise<{ boxes: string[]; homes: string[] }>
}

/** What a runtime needs to know of its host, beyond the config. */
export interface RuntimeHost {
  /** The folder that holds the snapshots. Homes belong to one store, so two harness homes never sweep each other's. */
  store: string
  /** Host paths that no box may see, even inside its workspace or a mount. */
  secrets: string[]
  /** Wraps a command in the harness's sandbox, or rejects. Only the process runtime uses it. */
  confine?: (argv: string[], spec: BoxSpec) => Promise<string[]>
}

/** A failure whose message gives the cause and the remedy. */
export class RuntimeError extends Error {
  override name = 'RuntimeError'
}

export function asRuntimeError(error: unknown): RuntimeError {
  if (error instanceof RuntimeError) return error
  return new RuntimeError(error instanceof Error ? error.message : String(error), { cause: error })
}
