/** No cell could be run. The message gives the cause and the remedy. */
export class KernelError extends Error {
  override name = 'KernelError'
  /** For the debug log, which cannot have the message: that may quote a cell. */
  readonly kind: string

  constructor(kind: string, message: string) {
    super(message)
    this.kind = kind
  }
}

/** A runtime could not do what was asked. The message gives the cause and the remedy. */
export class RuntimeError extends Error {
  override name = 'RuntimeError'
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error)
}

export function asRuntimeError(error: unknown): RuntimeError {
  return error instanceof RuntimeError ? error : new RuntimeError(messageOf(error), { cause: error })
}
