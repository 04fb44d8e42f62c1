import { setMaxListeners } from 'node:events'
import { isPort } from '../egress/target.ts'
import { CALL_REFUSALS, MAX_OPEN_CALL_MIB, MAX_OPEN_CALLS } from '../output/refusals.ts'
import type { EmbeddedFile } from '../protocol/embedded.ts'
import type { BoundTool, Frame } from '../protocol/frames.ts'
import { DELEGATE, EXPOSE, isTooDeep } from '../protocol/limits.ts'
import { messageOf } from '../support/errors.ts'
import type { Log } from '../support/log.ts'
import type { PausableTimer } from './pausable-timer.ts'
import type { Bridge, CallContext } from './types.ts'

interface Extras {
  /** Shown in place of the value, when a cell ends in it. */
  summary?: string
  embedded?: EmbeddedFile[]
}

export type Answer = ({ value: unknown } & Extras) | { error: string }

/** A bridge resolves to this in place of plain JSON, to send more than the value. */
export class ValueWithExtras {
  readonly value: unknown
  readonly extras: Extras

  constructor(value: unknown, extras: Extras = {}) {
    this.value = value
    this.extras = extras
  }
}

type Refusal = keyof typeof CALL_REFUSALS

/** The way back to the kernel that made the calls. */
export interface ReplyChannel {
  reply(call: number, answer: Answer): void
  whenDrained(write?: () => void): Promise<void>
}

const toolNames = new WeakMap<BoundTool[], Set<string>>()

function offers({ tools }: Bridge, name: string): boolean {
  if (!toolNames.has(tools)) toolNames.set(tools, new Set(tools.map(tool => tool.name)))
  return toolNames.get(tools)!.has(name)
}

/** For a call that has not been refused. */
function callOn(bridge: Bridge, name: string, args: Record<string, unknown>, context: CallContext): Promise<unknown> {
  if (name === DELEGATE) return bridge.delegate!(args.prompt as string, context)
  if (name === EXPOSE) return bridge.expose!(args.port as number, context)
  return bridge.call(name, args, context)
}

/** The tool calls of one cell. Once it is closed, no call is made and none is answered. */
export class ToolCalls {
  readonly #bridge: Bridge | undefined
  readonly #timeout: PausableTimer
  readonly #channel: ReplyChannel
  readonly #log: Log
  readonly #open = new Set<Promise<void>>()
  /** By call number. Only a subagent can be cancelled: a tool runs to its end, even if the cell stops waiting. */
  readonly #subagents = new Map<number, AbortController>()
  /** The numbers of the open calls that the cell still waits for. */
  readonly #awaited = new Set<number>()
  /** Made at the first call, since most cells make none. */
  #abort?: AbortController
  #openBytes = 0
  #closed = false

  constructor(bridge: Bridge | undefined, timeout: PausableTimer, channel: ReplyChannel, log: Log) {
    this.#bridge = bridge
    this.#timeout = timeout
    this.#channel = channel
    this.#log = log
  }

  /** Settles when the open calls have. Absent when there are none. */
  get pending(): Promise<unknown> | undefined {
    return this.#open.size > 0 ? Promise.all(this.#open) : undefined
  }

  dispatch(frame: Frame<'call'>, bytes: number): void {
    if (this.#closed) return
    const refusal = this.#refusalOf(frame, bytes)
    if (refusal) return this.#channel.reply(frame.call, this.#refuse(refusal))
    this.#openBytes += bytes
    const open = this.#run(frame).finally(() => {
      this.#openBytes -= bytes
      this.#open.delete(open)
    })
    this.#open.add(open)
  }

  cancel(call: number): void {
    this.#awaited.delete(call)
    this.#subagents.get(call)?.abort(new Error('the cell no longer waits for this subagent'))
  }

  close(): void {
    this.#closed = true
    if (this.#open.size > 0) this.#abort?.abort(new Error('the cell that made this call has ended'))
  }

  #refusalOf({ name, arguments: args }: Frame<'call'>, bytes: number): Refusal | undefined {
    const bridge = this.#bridge
    if (!bridge || (name !== DELEGATE && name !== EXPOSE && !offers(bridge, name))) return 'unknown-tool'
    if (typeof args !== 'object' || args === null || Array.isArray(args)) return 'arguments-not-object'
    if (isTooDeep(args)) return 'arguments-too-deep'
    const isFull = this.#open.size >= MAX_OPEN_CALLS || this.#openBytes + bytes > MAX_OPEN_CALL_MIB * 2 ** 20
    if (isFull) return 'too-many-calls'
    if (name === EXPOSE) {
      if (!bridge.expose) return 'no-urls'
      return 'port' in args && isPort(args.port) ? undefined : 'no-port'
    }
    if (name !== DELEGATE) return undefined
    if (!bridge.delegate) return 'no-subagents'
    return 'prompt' in args && typeof args.prompt === 'string' && args.prompt.trim() ? undefined : 'no-prompt'
  }

  #refuse(reason: Refusal): Answer {
    this.#log.event('call.refused', { reason })
    return { error: CALL_REFUSALS[reason] }
  }

  async #run(frame: Frame<'call'>): Promise<void> {
    const answer = await this.#perform(frame)
    await this.#channel.whenDrained(() => {
      if (this.#closed) return
      try {
        this.#channel.reply(frame.call, answer)
      } catch (error) {
        // The result is not JSON, as when it holds a BigInt.
        this.#channel.reply(frame.call, { error: messageOf(error) })
      }
    })
  }

  async #perform({ call, name, arguments: raw }: Frame<'call'>): Promise<Answer> {
    const args = raw as Record<string, unknown>
    const resumes: (() => void)[] = []
    let settled = false
    this.#awaited.add(call)
    const context: CallContext = {
      signal: this.#signalFor(call, name),
      whenDrained: () => this.#channel.whenDrained(),
      isAwaited: () => !this.#closed && this.#awaited.has(call),
      pause: () => {
        const resume = settled ? () => {} : this.#timeout.pause()
        resumes.push(resume)
        return resume
      },
    }
    try {
      const result = await callOn(this.#bridge!, name, args, context)
      const { value, extras } = result instanceof ValueWithExtras ? result : new ValueWithExtras(result)
      return isTooDeep(value) ? this.#refuse('result-too-deep') : { value: value ?? null, ...extras }
    } catch (error) {
      return { error: messageOf(error) }
    } finally {
      settled = true
      this.#subagents.delete(call)
      this.#awaited.delete(call)
      for (const resume of resumes) resume()
    }
  }

  #signalFor(call: number, name: string): AbortSignal {
    if (!this.#abort) setMaxListeners(0, (this.#abort = new AbortController()).signal)
    if (name !== DELEGATE) return this.#abort.signal
    const own = new AbortController()
    this.#subagents.set(call, own)
    return AbortSignal.any([this.#abort.signal, own.signal])
  }
}
