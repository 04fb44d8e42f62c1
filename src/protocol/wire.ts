import type { Duplex } from 'node:stream'
import { isMarkedAsUntransferable } from 'node:worker_threads'
import { Mutex } from 'async-mutex'
import { z } from 'zod'
import { returnChunkBuffer, takeChunkBuffer } from './chunk-buffers.ts'
import { type ContainerFrame, containerFrameSchema, type HostFrame } from './frames.ts'
import { MAX_FRAME_BYTES } from './limits.ts'
import { LineSplitter } from './lines.ts'

/** The supervisor always reads. So many unread frames mean that it has been replaced or stopped. */
const MAX_BACKLOG_BYTES = 256 * 2 ** 20
/** Such a line is decoded, parsed, validated and delivered in separate turns of the event loop. */
const LARGE_LINE_BYTES = 2 ** 19
const EXCERPT_CHARS = 60
let compiledSchema: typeof containerFrameSchema | undefined

export type Violation =
  { kind: 'frame-too-large' | 'not-reading' } | { kind: 'not-json' | 'malformed-frame'; excerpt: string }

export interface WireListener {
  frame(frame: ContainerFrame, bytes: number): void
  /** Called at most once. No frame follows it. */
  violation(violation: Violation): void
}

/** Validated frames over a sandbox's stream. It takes over the memory of what it reads, so no other reader may keep that. */
export class Wire {
  readonly #stream: Duplex
  readonly #listener: WireListener
  /** Compiling takes 10 ms, so the first wire does it, while its supervisor is still starting. */
  readonly #schema = (compiledSchema ??= z.compile(containerFrameSchema))
  readonly #waitingWriters = new Mutex()
  /** Absent once the wire is closed. */
  #lines? = new LineSplitter(MAX_FRAME_BYTES)
  /** What was written to the stream while it was already full. */
  #backlogBytes = 0
  /** The memory of the last read, if that ended inside a chunk. */
  #copiedMemory?: ArrayBufferLike
  #drained?: PromiseWithResolvers<void>
  /** The steps that a large line still needs, and the reads that wait behind it. */
  #large?: { steps: Iterator<void>; later: Buffer[] }

  constructor(stream: Duplex, listener: WireListener) {
    this.#stream = stream
    this.#listener = listener
    stream.on('data', (bytes: Buffer) => this.#read(bytes))
    stream.on('drain', () => {
      this.#backlogBytes = 0
      this.#drained?.resolve()
    })
  }

  /** Writes at once. A frame that may be large goes through `whenDrained`. It takes over the `payload`. */
  send(frame: HostFrame, payload?: Buffer): void {
    const stream = this.#stream
    if (!this.#lines || !stream.writable) return
    const line = `${JSON.stringify(frame)}\n`
    if (stream.writableNeedDrain) this.#backlogBytes += line.length + (payload?.length ?? 0)
    if (this.#backlogBytes > MAX_BACKLOG_BYTES) return this.#break({ kind: 'not-reading' })
    // The replies of one turn of the event loop go out as one write.
    if (frame.type === 'reply' && !stream.writableCorked) {
      stream.cork()
      process.nextTick(() => stream.uncork())
    }
    stream.write(line)
    if (payload?.length) stream.write(payload, error => error ?? returnChunkBuffer(payload))
  }

  /** Calls `write` when the stream has room, or the wire is closed. Callers take their turns in order. */
  async whenDrained(write?: () => void): Promise<void> {
    if (!this.#stream.writableNeedDrain && !this.#waitingWriters.isLocked()) return write?.()
    return this.#waitingWriters.runExclusive(async () => {
      if (this.#lines && this.#stream.writableNeedDrain) await (this.#drained = Promise.withResolvers()).promise
      write?.()
    })
  }

  /** Nothing more is read or written. An unfinished line is dropped: it was cut off, and is no violation. */
  close(): void {
    // It may be the last snapshot.
    while (this.#large) this.#step()
    this.#shut()
  }

  #read(bytes: Buffer): void {
    if (this.#large) return void this.#large.later.push(bytes)
    const end = this.#lines && this.#lines.openBytes > LARGE_LINE_BYTES ? bytes.indexOf('\n') + 1 : 0
    if (end === 0) return this.#split(bytes, line => void [...this.#take(line)])
    this.#split(bytes.subarray(0, end), line => {
      this.#large = { steps: this.#take(line), later: [bytes.subarray(end)] }
      this.#stream.pause()
      // An immediate that is set during a read runs in the same turn.
      setImmediate(() => setImmediate(() => this.#step()))
    })
  }

  #split(bytes: Buffer, onLine: (line: string) => void): void {
    if (this.#copiedMemory !== bytes.buffer) free(this.#copiedMemory)
    if (this.#lines?.split(bytes, onLine) === false) this.#break({ kind: 'frame-too-large' })
    this.#copiedMemory = this.#lines?.isInPayload ? bytes.buffer : undefined
  }

  #step(): void {
    if (!this.#large) return
    const { steps, later } = this.#large
    if (!steps.next().done) return void setImmediate(() => this.#step())
    this.#large = undefined
    this.#stream.resume()
    for (const bytes of later) this.#read(bytes)
  }

  *#take(line: string): Generator<void> {
    if (!this.#lines) return
    let json: unknown
    try {
      json = JSON.parse(line)
    } catch {
      return this.#break({ kind: 'not-json', excerpt: line.slice(0, EXCERPT_CHARS) })
    }
    yield
    const { data } = this.#schema.safeParse(json)
    if (!data) return this.#break({ kind: 'malformed-frame', excerpt: line.slice(0, EXCERPT_CHARS) })
    yield
    if (!this.#lines) return
    if (data.type !== 'chunk') return this.#listener.frame(data, line.length)
    const deliver = (payload: Buffer) => this.#listener.frame({ ...data, payload }, line.length)
    this.#lines.expectPayload(data.bytes, deliver, takeChunkBuffer(data.bytes))
  }

  #shut(): void {
    this.#lines = undefined
    this.#drained?.resolve()
  }

  #break(violation: Violation): void {
    if (!this.#lines) return
    this.#shut()
    this.#listener.violation(violation)
  }
}

/** Left to the garbage collector, the reads of a large snapshot cost more than all other work on it. */
function free(memory: ArrayBufferLike | undefined): void {
  // Node marks the pool that small buffers share.
  if (memory instanceof ArrayBuffer && !isMarkedAsUntransferable(memory)) memory.transfer(0)
}
