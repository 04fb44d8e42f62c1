// The debug log of docs/operating.md. Callers pass ids, counts and kinds, and never text that comes from a cell.
import createDebug from 'debug'
import { KernelError, RuntimeError } from './errors.ts'

export type LogFields = Record<string, string | number | boolean | undefined>

export class Log {
  readonly #write?: (event: string, fields: LogFields) => void

  /** Without `write`, the log is off. */
  constructor(write?: (event: string, fields: LogFields) => void) {
    this.#write = write
  }

  event(name: string, fields: LogFields = {}): void {
    this.#write?.(name, fields)
  }

  /** A log that adds these fields to each event. */
  with(context: LogFields): Log {
    return new Log(this.#write && ((name, fields) => this.event(name, { ...context, ...fields })))
  }

  /** A handler for an error that the caller can go on without. */
  failure(action: string): (error: unknown) => undefined {
    return error => void this.event('error', { action, ...errorFields(error) })
  }

  /** The same, for a file or a folder that need not exist. */
  failureUnlessMissing(action: string): (error: unknown) => undefined {
    return error => ((error as NodeJS.ErrnoException).code === 'ENOENT' ? undefined : this.failure(action)(error))
  }
}

/** Only messages of the system and of a runtime are safe. Any other may quote a cell, so its place stands for it. */
export function errorFields(error: unknown): LogFields {
  if (!(error instanceof Error)) return { error: typeof error }
  if (error instanceof KernelError) return { error: error.name, detail: error.kind }
  if (error instanceof RuntimeError || 'syscall' in error)
    return { error: error.name, detail: firstLine(error.message) }
  const frames = error.stack?.slice(error.stack.indexOf(error.message) + error.message.length)
  const code = 'code' in error && /^ERR_[A-Z_]+$/.test(String(error.code)) ? String(error.code) : undefined
  return { error: error.name, detail: code, at: frames && /^ +at (.*)/m.exec(frames)?.[1] }
}

/** A runtime puts what a container printed on the lines after the first. */
export function firstLine(text: string): string {
  return text.split('\n', 1)[0]!
}

const debug = createDebug('kernelbox')

/** Writes to stderr when `DEBUG` names `kernelbox`. */
export const debugLog = new Log(debug.enabled ? (name, fields) => debug('%s %j', name, fields) : undefined)
