import { type Clock, systemClock } from './clock.ts'
import { RuntimeError } from './errors.ts'

/** The promise's value, or `undefined` once `ms` have passed. */
export async function within<T>(ms: number, promise: Promise<T>, clock: Clock = systemClock): Promise<T | undefined> {
  const late = Promise.withResolvers<undefined>()
  const timer = clock.after(ms, () => late.resolve(undefined))
  try {
    return await Promise.race([promise, late.promise])
  } finally {
    timer.cancel()
  }
}

/** Stops waiting when the signal fires. The work itself goes on. */
export async function unlessAborted<T>(signal: AbortSignal | undefined, promise: Promise<T>): Promise<T> {
  if (!signal) return promise
  const aborted = Promise.withResolvers<never>()
  const stopListening = onAbort(signal, () =>
    aborted.reject(new RuntimeError('The start was cancelled.', { cause: signal.reason })),
  )
  try {
    return await Promise.race([aborted.promise, promise])
  } finally {
    stopListening()
  }
}

/** Calls the listener when the signal fires, or at once if it has. Returns the function that stops listening. */
export function onAbort(signal: AbortSignal | undefined, listener: () => void): () => void {
  if (signal?.aborted) listener()
  // Node keeps a signal of `AbortSignal.any` while it has a listener, and with it all that its reason refers to.
  else signal?.addEventListener('abort', listener, { once: true })
  return () => signal?.removeEventListener('abort', listener)
}

/** For `catch`: a failure after the signal has fired is what was asked for. */
export function unlessFired(signal: AbortSignal): (error: unknown) => Promise<never> | undefined {
  return error => (signal.aborted ? undefined : Promise.reject(error))
}

/** For a failure that is expected, or that is reported elsewhere. Any other goes to `Log.failure`. */
export function ignore(): undefined {
  return undefined
}
