// Calls in both directions between the soak and the process that holds the product.
import type { Serializable } from 'node:child_process'
import { KernelError, RuntimeError } from '../../src/support/errors.ts'

// oxlint-disable-next-line no-explicit-any -- each side's table has the exact types
type Methods = Record<string, (...args: any[]) => unknown>

interface Failure {
  name: string
  message: string
  stack?: string
  kind?: string
}

type Message = { id: number; method: string; args: unknown[] } | { id: number; value?: unknown; failure?: Failure }

/** One end of a child process's channel, which must have the `advanced` serialization. */
export class Calls<Theirs extends Methods> {
  readonly #send: (message: Serializable) => void
  readonly #own: Methods
  readonly #waiting = new Map<number, PromiseWithResolvers<unknown>>()
  #made = 0
  #ending?: Error

  constructor(send: (message: Serializable) => void, own: Methods) {
    this.#send = send
    this.#own = own
  }

  call<Name extends keyof Theirs & string>(method: Name, ...args: Parameters<Theirs[Name]>) {
    const answer = Promise.withResolvers<unknown>()
    if (this.#ending) answer.reject(this.#ending)
    else {
      this.#waiting.set(++this.#made, answer)
      this.#send({ id: this.#made, method, args })
    }
    return answer.promise as Promise<Awaited<ReturnType<Theirs[Name]>>>
  }

  readonly receive = async (received: unknown): Promise<void> => {
    const message = received as Message
    const { id } = message
    if ('method' in message) {
      try {
        return this.#send({ id, value: await this.#own[message.method]!(...message.args) })
      } catch (error) {
        const { name, message, stack, kind } = error as KernelError
        return this.#send({ id, failure: { name, message, stack, kind } })
      }
    }
    const answer = this.#waiting.get(id)
    this.#waiting.delete(id)
    if (message.failure) answer?.reject(revive(message.failure))
    else answer?.resolve(message.value)
  }

  /** Rejects the calls that wait, and all later ones. */
  end(reason: Error): void {
    this.#ending = reason
    for (const { reject } of this.#waiting.values()) reject(reason)
    this.#waiting.clear()
  }
}

function revive({ name, message, stack, kind = '' }: Failure): Error {
  if (name === 'KernelError') return new KernelError(kind, message)
  return name === 'RuntimeError' ? new RuntimeError(message) : Object.assign(new Error(message), { stack })
}
