import type { Mutex } from 'async-mutex'
import { OutputLog, type OutputReader } from '../output/output-log.ts'
import { unsentResult } from '../output/result.ts'
import type { CellResult, OutputChunk } from '../output/types.ts'
import { messageOf } from '../support/errors.ts'
import { onAbort } from '../support/waiting.ts'
import { newJobId } from './job.ts'

/** The handle of one cell, from the request to the result. Any number of readers can follow it. */
export interface Execution {
  readonly id: string
  readonly outputs: OutputReader
  /** A cell's failure is a `status`. This rejects only when no cell could be run. */
  readonly result: Promise<CellResult>
  /** Stops the cell. One that has not been sent to a kernel never runs. A `UserStop` is named in the result. */
  interrupt(reason?: unknown): void
}

/** What the work behind an execution gets. */
export interface ExecutionContext {
  id: string
  outputs: OutputLog
  signal: AbortSignal
  /** Lets the next in the queue begin, before this one has ended. */
  leaveQueue(): void
}

/** Queues work. An interrupt ends an execution that is still in the queue at once. */
export function enqueue(queue: Mutex, work: (context: ExecutionContext) => Promise<CellResult>): Execution {
  const abort = new AbortController()
  const context = { id: newJobId(), outputs: new OutputLog(), signal: abort.signal }
  const { promise: result, resolve, reject } = Promise.withResolvers<CellResult>()
  let queued = true
  void queue.acquire().then(async release => {
    queued = false
    try {
      resolve(abort.signal.aborted ? unsentResult(abort.signal) : await work({ ...context, leaveQueue: release }))
    } catch (error) {
      reject(error)
    }
    release()
  })
  const interrupt = (reason?: unknown) => {
    abort.abort(reason)
    if (queued) resolve(unsentResult(abort.signal))
  }
  return { id: context.id, outputs: context.outputs, result, interrupt }
}

export interface FollowOptions {
  /** Interrupts the cell. */
  signal?: AbortSignal
  /** Receives text as it is produced, before any clipping. */
  onOutput?: (chunk: OutputChunk) => void
  /** Receives the handle, for another reader. */
  onStart?: (execution: Execution) => void
}

/** Follows an execution to its result. */
export async function follow(execution: Execution, { signal, onOutput, onStart }: FollowOptions): Promise<CellResult> {
  onStart?.(execution)
  let callbackFailure: string | undefined
  const deliver = (chunk: OutputChunk) => {
    try {
      onOutput?.(chunk)
    } catch (error) {
      callbackFailure ??= `The onOutput callback threw: ${messageOf(error)}`
    }
  }
  const unsubscribe = onOutput && execution.outputs.subscribeToText(deliver)
  const stopListening = onAbort(signal, () => execution.interrupt(signal?.reason))
  try {
    const result = await execution.result
    return callbackFailure ? { ...result, notes: [callbackFailure, ...result.notes] } : result
  } finally {
    unsubscribe?.()
    stopListening()
  }
}
