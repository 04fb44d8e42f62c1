// Frames to and from the agent, which is not trusted with the host's memory or time. image/sync_agent/link.py is the other end.
import { z } from 'zod'
import { RuntimeError } from '../../support/errors.ts'
import { ignore, within } from '../../support/waiting.ts'
import type { MeterStream } from '../types.ts'
import { codeSchema, entrySchema, pathSchema } from './entries.ts'

const HEADER_BYTES = 4
const DATA = 2 ** 31
const MAX_FRAME_BYTES = 1 << 20
const BATCH_BYTES = 128 << 10
/** A transfer that is slower than this uses up the host's patience. */
const SLOWEST_BYTES_PER_MS = 16
const MS_PER_ITEM = 5
const QUOTED_CHARS = 300

const messageSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('changes'), items: z.array(z.tuple([pathSchema, entrySchema.nullable()])).min(1) }),
  z.object({ type: z.literal('failures'), items: z.array(z.tuple([pathSchema, codeSchema])).min(1) }),
  z.object({ type: z.literal('busy') }),
  z.object({ type: z.literal('done') }),
])

type Message = z.infer<typeof messageSchema>

export interface Patience {
  /** How long the agent may make no progress. */
  stallMs: number
  /** How much longer one answer may take while the agent only says that it is busy. */
  busyMs: number
}

export class Link {
  readonly #stream: MeterStream
  readonly #chunks: AsyncIterator<Buffer>
  readonly #patience: Patience
  #received: Buffer = Buffer.alloc(0)
  #batch: Buffer[] = []
  #batchBytes = 0
  #leftMs = 0
  #busyLeftMs = 0
  #giveUp: () => void = ignore
  #hasAnswered = false
  #isClosed = false

  constructor(stream: MeterStream, patience: Patience) {
    this.#stream = stream
    this.#chunks = stream.iterator({ destroyOnReturn: false })
    this.#patience = patience
    stream.once('end', () => this.#giveUp()).once('close', () => this.#giveUp())
  }

  /** Starts the clock for a request and its answer. */
  begin(): void {
    this.#leftMs = this.#patience.stallMs
    this.#busyLeftMs = this.#patience.busyMs
  }

  send(request: object): void {
    this.#queue(Buffer.from(JSON.stringify(request)), 0)
  }

  /** Empty data ends a file. */
  sendData(data: Buffer): void {
    this.#queue(data, DATA)
  }

  /** Sends what is queued, without a wait for the agent to take it. */
  flush(): Promise<true> {
    const batch = Buffer.concat(this.#batch.splice(0))
    this.#batchBytes = 0
    return new Promise(resolve => this.#stream.write(batch, () => resolve(true)))
  }

  /** Keeps what is queued small, and waits for an agent that lags. */
  async drain(): Promise<void> {
    const bytes = this.#batchBytes
    if (bytes < BATCH_BYTES) return
    await this.#wait(this.flush())
    this.#credit(bytes / SLOWEST_BYTES_PER_MS)
  }

  /** The pages of one answer. The caller bounds their number. */
  async *pages<Type extends 'changes' | 'failures'>(type: Type): AsyncGenerator<Extract<Message, { type: Type }>> {
    for (let frame = await this.#next(); ; frame = await this.#next()) {
      if (Buffer.isBuffer(frame) || (frame.type !== type && frame.type !== 'done'))
        throw misbehaved('an answer out of turn')
      if (frame.type === 'done') return
      this.#credit(frame.items.length)
      yield frame as Extract<Message, { type: Type }>
    }
  }

  /** The next piece of a file, which is empty at its end. */
  async data(mostBytes: number): Promise<Buffer> {
    const frame = await this.#next()
    if (!Buffer.isBuffer(frame)) throw misbehaved('an answer out of turn')
    if (frame.length > mostBytes) throw misbehaved('more of a file than its size')
    this.#credit(frame.length > 0 ? frame.length / SLOWEST_BYTES_PER_MS : MS_PER_ITEM)
    return frame
  }

  async close(): Promise<void> {
    if (this.#isClosed) return
    this.#isClosed = true
    this.#giveUp()
    // The agent ends with its input. Nothing more of its output is kept.
    this.#stream.destroy()
    await this.#stream.finish().catch(ignore)
  }

  #queue(body: Buffer, flag: number): void {
    const header = Buffer.allocUnsafe(HEADER_BYTES)
    header.writeUInt32BE(flag + body.length)
    this.#batch.push(header, body)
    this.#batchBytes += HEADER_BYTES + body.length
  }

  async #next(): Promise<Buffer | Exclude<Message, { type: 'busy' }>> {
    for (;;) {
      const start = await this.#read(HEADER_BYTES)
      const header = start.readUInt32BE()
      if (header % DATA > MAX_FRAME_BYTES) throw this.#notAFrame(start)
      this.#hasAnswered = true
      const body = await this.#read(header % DATA)
      if (header >= DATA) return body
      const message = parse(body)
      if (message.type !== 'busy') return message
      // Each one costs something, so that a flood of them ends too.
      const granted = Math.max(this.#patience.stallMs - this.#leftMs, MS_PER_ITEM)
      this.#busyLeftMs -= granted
      if (this.#busyLeftMs < 0) throw new RuntimeError('The sync agent in the container took too long to answer.')
      this.#credit(granted)
    }
  }

  async #read(bytes: number): Promise<Buffer> {
    if (this.#received.length < bytes) {
      const pieces = [this.#received]
      for (let length = this.#received.length; length < bytes; length += pieces.at(-1)!.length) {
        const { done, value } = await this.#wait(this.#chunks.next())
        if (done) throw this.#gone()
        pieces.push(value)
      }
      this.#received = Buffer.concat(pieces)
    }
    const taken = this.#received.subarray(0, bytes)
    this.#received = this.#received.subarray(bytes)
    return taken
  }

  /** Only the time that the host spends here counts against the agent. */
  async #wait<Result>(promise: Promise<Result>): Promise<Result> {
    const began = performance.now()
    const outcome = new Promise<Result>((resolve, reject) => {
      this.#giveUp = () => reject(this.#gone())
      promise.then(resolve, this.#giveUp)
      if (this.#isClosed || this.#stream.readableEnded || this.#stream.destroyed) this.#giveUp()
    })
    const result = await within(Math.max(this.#leftMs, 0), outcome)
    this.#leftMs -= performance.now() - began
    if (result !== undefined && this.#leftMs > 0) return result
    const seconds = this.#patience.stallMs / 1000
    throw new RuntimeError(`The sync agent in the container made no progress for ${seconds} s.`)
  }

  #credit(ms: number): void {
    this.#leftMs = Math.min(this.#leftMs + ms, this.#patience.stallMs)
  }

  /** When Docker cannot start a program, as in a container that is dying, it gives its reason as that program's output. */
  #notAFrame(start: Buffer): RuntimeError {
    const text = Buffer.concat([start, this.#received.subarray(0, QUOTED_CHARS)]).toString()
    const reason = this.#hasAnswered ? undefined : /^[ -~]{4,}/.exec(text)?.[0]
    if (!reason) return misbehaved('a frame that is too large')
    return new AgentEnded(`The sync agent in the container could not start.\n${reason}`)
  }

  #gone(): AgentEnded {
    const lastLine = this.#stream.stderrTail.split('\n').at(-1)?.slice(0, QUOTED_CHARS)
    return new AgentEnded(`The sync agent in the container has ended.${lastLine ? `\n${lastLine}` : ''}`)
  }
}

export class AgentEnded extends RuntimeError {}

export function misbehaved(what: string): RuntimeError {
  return new RuntimeError(`The sync agent in the container sent ${what}.`)
}

function parse(body: Buffer): Message {
  try {
    return messageSchema.parse(JSON.parse(body.toString()))
  } catch {
    throw misbehaved('a message that is not valid')
  }
}
