import { randomBytes } from 'node:crypto'
import type { KernelConfig } from '../config.ts'
import { Calls } from './calls.ts'
import { Clock } from './clock.ts'
import type { Death } from './container.ts'
import type { BoxFrame, Frame, Job } from './protocol.ts'
import type { Seat } from './seat.ts'
import { BoundedText } from './text.ts'
import { type CellRequest, type Figure, messageOf, type OutputChunk } from './types.ts'

const MAX_FIGURES = 8
const MAX_NOTES = 8
const NO_TOOLS: never[] = []
const PROCESS_TAG = randomBytes(3).toString('hex')
let cellsSent = 0

export type Interruption = 'timeout' | 'abort' | 'output-limit'
export type Stream = Exclude<Frame<'output'>['stream'], 'background'>

export type CellOptions = Pick<CellRequest, 'timeoutMs' | 'signal' | 'bridge' | 'onOutput'> & {
  /** Serves the chunks of a restore. */
  fetch?: (hash: string) => Promise<Buffer>
}

/** One job in a kernel, from its frame to its end. It climbs the interrupt ladder, and it always ends. */
export class Cell {
  readonly id = `${PROCESS_TAG}-${++cellsSent}`
  readonly seat: Seat
  readonly timeoutMs: number
  readonly finished: Promise<void>
  readonly streams = new Map<Stream, BoundedText>()
  readonly figures: Figure[] = []
  readonly notes = new Set<string>()
  /** The value as JSON text, which clipping would break. It stops growing past `maxResultBytes`. */
  json = ''
  spilled = false
  done?: Frame<'done'>
  death?: Death
  interruption?: Interruption
  /** Whether it ignored its interrupt, and so brought the container down. */
  stubborn = false
  /** The value that a restore was last at. */
  restoring?: string
  readonly #config: KernelConfig
  readonly #options: CellOptions
  readonly #wantsJson: boolean
  readonly #clock: Clock
  readonly #calls: Calls
  readonly #end = Promise.withResolvers<void>()
  readonly #onAbort = () => this.interrupt('abort')
  #outputBytes = 0
  #fetching = false
  #ladder?: NodeJS.Timeout

  constructor(seat: Seat, job: Job, options: CellOptions) {
    const { container, id: shell } = seat
    const config = (this.#config = container.config)
    this.seat = seat
    this.#options = options
    this.#wantsJson = job.type === 'run' && job.value === 'json'
    this.timeoutMs = Math.min(options.timeoutMs ?? Infinity, config.maxWallMs)
    this.#clock = new Clock(this.timeoutMs, () => this.interrupt('timeout'))
    this.#calls = new Calls(options.bridge, this.#clock, (call, answer) =>
      container.send({ type: 'reply', shell, call, ...answer }),
    )
    this.finished = this.#end.promise.then(() => this.#calls.drain(config.hardInterruptMs + config.shutdownGraceMs))
    seat.cell = this
    if (seat.death) {
      this.die({ cause: seat.death.cause, reached: [] })
      return
    }
    const tools = options.bridge?.tools ?? NO_TOOLS
    if (tools !== (seat.tools ?? NO_TOOLS)) container.send({ type: 'tools', shell, tools: (seat.tools = tools) })
    container.send({ ...job, shell, cell: this.id })
    options.signal?.addEventListener('abort', this.#onAbort)
    if (options.signal?.aborted) this.#onAbort()
  }

  /** Only then may its code be sent again. */
  get neverBegan(): boolean {
    return this.death?.reached?.includes(this.id) === false
  }

  receive(frame: BoxFrame, bytes: number): void {
    if (frame.type === 'output') this.#write(frame)
    else if (frame.type === 'call') this.#calls.dispatch(frame, bytes)
    else if (frame.type === 'cancel') this.#calls.cancel(frame.call)
    else if (frame.type === 'restoring') this.restoring = frame.name
    else if (frame.type === 'fetch') void this.#serve(frame)
    else if (frame.type === 'figure' && this.figures.length < MAX_FIGURES) {
      this.figures.push({ mediaType: frame.mediaType, data: Buffer.from(frame.data, 'base64') })
    } else if (frame.type === 'done') {
      this.done = frame
      for (const note of frame.notes ?? []) this.note(note)
      this.#finish()
    }
  }

  note(text: string): void {
    if (this.notes.size < MAX_NOTES) this.notes.add(text)
  }

  relay(chunk: OutputChunk): void {
    try {
      this.#options.onOutput?.(chunk)
    } catch (error) {
      this.note(`The onOutput callback threw: ${messageOf(error)}`)
    }
  }

  interrupt(reason: Interruption): void {
    if (this.interruption || this.seat.cell !== this) return
    const { container, id: shell } = this.seat
    this.interruption = reason
    this.#clock.stop()
    container.send({ type: 'interrupt', shell, cell: this.id })
    this.#calls.close()
    this.#ladder = setTimeout(() => {
      this.stubborn = container.alive
      void container.stop('a cell ignored an interrupt, and its container was stopped')
    }, this.#config.hardInterruptMs)
  }

  die(death: Death): void {
    this.death = death
    this.#finish()
  }

  #finish(): void {
    this.seat.cell = undefined
    this.#clock.stop()
    clearTimeout(this.#ladder)
    this.#options.signal?.removeEventListener('abort', this.#onAbort)
    this.#calls.close()
    this.#end.resolve()
  }

  #write({ stream, text, bytes = 0, spilled }: Frame<'output'>): void {
    if (stream === 'background') return
    const { maxOutputBytes, maxOutputLineChars, maxResultBytes } = this.#config
    const overBefore = this.#outputBytes > maxOutputBytes
    this.#outputBytes += Math.max(bytes, text.length)
    // The traceback says where the flood was stopped.
    if (overBefore && (stream !== 'traceback' || this.#outputBytes > 2 * maxOutputBytes)) return
    this.spilled = spilled ?? false
    if (stream === 'return' && this.#wantsJson) {
      if (this.json.length <= maxResultBytes) this.json += text
    } else {
      if (!this.streams.has(stream)) this.streams.set(stream, new BoundedText(maxOutputLineChars, maxResultBytes))
      this.streams.get(stream)!.write(text)
    }
    if (stream === 'stdout' || stream === 'stderr') this.relay({ stream, text })
    if (this.#outputBytes > maxOutputBytes) this.interrupt('output-limit')
  }

  async #serve({ link, hash }: Frame<'fetch'>): Promise<void> {
    if (!this.#options.fetch || this.#fetching) return
    this.#fetching = true
    const answer = await this.#options.fetch(hash).then(
      data => ({ data: data.toString('base64') }),
      (error: unknown) => ({ error: messageOf(error) }),
    )
    this.#fetching = false
    this.seat.container.send({ type: 'data', link, ...answer })
  }
}
