import { setMaxListeners } from 'node:events'
import { within } from '../runtime/waiting.ts'
import type { BoundTool } from './catalogue/types.ts'
import type { Clock } from './clock.ts'
import { DELEGATE, type Frame, isTooDeep, MAX_JSON_DEPTH } from './protocol.ts'
import { type Bridge, type CallContext, messageOf } from './types.ts'

const MAX_OPEN_CALLS = 20_000
const MAX_OPEN_BYTES = 64 * 2 ** 20

export type Answer = { value: unknown } | { error: string }

const namesOf = new WeakMap<BoundTool[], Set<string>>()

function offers({ tools }: Bridge, name: string): boolean {
  if (!namesOf.has(tools)) namesOf.set(tools, new Set(tools.map(tool => tool.name)))
  return namesOf.get(tools)!.has(name)
}

function perform(bridge: Bridge, name: string, args: Record<string, unknown>, context: CallContext): Promise<unknown> {
  if (name !== DELEGATE) return bridge.call(name, args, context)
  if (!bridge.delegate) throw new Error('there are no subagents here')
  const { prompt } = args
  if (typeof prompt !== 'string' || !prompt.trim())
    throw new Error("the prompt must be a string with the subagent's task")
  return bridge.delegate(prompt, context)
}

/** The tool calls of one cell. Nothing is dispatched, and nothing answered, once it is closed. */
export class Calls {
  readonly #bridge: Bridge | undefined
  readonly #clock: Clock
  readonly #answer: (call: number, answer: Answer) => void
  readonly #open = new Set<Promise<void>>()
  /** By call. A tool is not among them: it runs to its end, even when the cell no longer waits for it. */
  readonly #subagents = new Map<number, AbortController>()
  #abort?: AbortController
  #openBytes = 0
  #closed = false

  constructor(bridge: Bridge | undefined, clock: Clock, answer: (call: number, answer: Answer) => void) {
    this.#bridge = bridge
    this.#clock = clock
    this.#answer = answer
  }

  dispatch(frame: Frame<'call'>, bytes: number): void {
    if (this.#closed) return
    const refusal = this.#refusal(frame, bytes)
    if (refusal) return this.#answer(frame.call, { error: refusal })
    this.#openBytes += bytes
    const open = this.#run(frame).finally(() => {
      this.#openBytes -= bytes
      this.#open.delete(open)
    })
    this.#open.add(open)
  }

  cancel(call: number): void {
    this.#subagents.get(call)?.abort(new Error('the cell no longer waits for this subagent'))
  }

  close(): void {
    this.#closed = true
    if (this.#open.size > 0) this.#abort?.abort(new Error('the cell that made this call has ended'))
  }

  /** Waits for the aborted calls, but not for a tool that ignores its signal. */
  async drain(ms: number): Promise<void> {
    if (this.#open.size > 0) await within(ms, Promise.all(this.#open))
  }

  #refusal({ name, arguments: args }: Frame<'call'>, bytes: number): string | undefined {
    const isOffered = this.#bridge && (name === DELEGATE || offers(this.#bridge, name))
    if (!isOffered) return 'no such tool is available to this cell'
    if (typeof args !== 'object' || args === null || Array.isArray(args)) return 'the arguments must be an object'
    if (isTooDeep(args)) return `the arguments are nested more than ${MAX_JSON_DEPTH} levels deep`
    if (this.#open.size >= MAX_OPEN_CALLS || this.#openBytes + bytes > MAX_OPEN_BYTES) {
      return `at most ${MAX_OPEN_CALLS} calls, with 64 MiB of arguments, can wait at once; make them in batches`
    }
    return undefined
  }

  async #run({ call, name, arguments: args }: Frame<'call'>): Promise<void> {
    if (!this.#abort) setMaxListeners(0, (this.#abort = new AbortController()).signal)
    let { signal } = this.#abort
    if (name === DELEGATE) {
      const own = new AbortController()
      this.#subagents.set(call, own)
      signal = AbortSignal.any([signal, own.signal])
    }
    const resumes: (() => void)[] = []
    let settled = false
    const pause = () => {
      const resume = settled ? () => {} : this.#clock.pause()
      resumes.push(resume)
      return resume
    }
    try {
      const value = await perform(this.#bridge!, name, args as Record<string, unknown>, { signal, pause })
      if (isTooDeep(value)) throw new Error(`its result is nested more than ${MAX_JSON_DEPTH} levels deep`)
      if (!this.#closed) this.#answer(call, { value: value ?? null })
    } catch (error) {
      if (!this.#closed) this.#answer(call, { error: messageOf(error) })
    } finally {
      settled = true
      this.#subagents.delete(call)
      for (const resume of resumes) resume()
    }
  }
}
