import { constants } from 'node:os'

export const FAILED = 1
export const BAD_USAGE = 2
/** As timeout(1) and `docker run` use them, apart from the codes that scripts commonly choose. */
export const TIMED_OUT = 124
export const NOT_RUN = 125

/** The command line names something that cannot be used. */
export class UsageError extends Error {}

function codeFor(signal: NodeJS.Signals): number {
  return 128 + constants.signals[signal]
}

/**
 * Runs work that must clean up after itself, and resolves to the exit code. A signal or a closed pipe aborts the work.
 * A second signal exits at once, and the container then goes by itself.
 */
export async function interruptibly(work: (signal: AbortSignal) => Promise<number>): Promise<number> {
  const stop = new AbortController()
  for (const name of ['SIGINT', 'SIGTERM', 'SIGHUP'] as const) {
    process.on(name, () => (stop.signal.aborted ? process.exit(codeFor(name)) : stop.abort(codeFor(name))))
  }
  for (const stream of [process.stdout, process.stderr]) {
    stream.removeListener('error', exitOnWriteError).on('error', error => stop.abort(writeErrorCode(error)))
  }
  try {
    const code = await work(stop.signal)
    return stop.signal.reason ?? code
  } catch (error) {
    if (stop.signal.aborted) return stop.signal.reason
    throw error
  }
}

export function exitOnWriteError(error: NodeJS.ErrnoException): never {
  process.exit(writeErrorCode(error))
}

/** A reader that has left, as `head` does, is no fault. A full disk is. */
function writeErrorCode(error: NodeJS.ErrnoException): number {
  if (error.code === 'EPIPE') return codeFor('SIGPIPE')
  if (process.stderr.writable) process.stderr.write(`kernelbox: the output cannot be written: ${error.message}\n`)
  return FAILED
}
