import { Duplex, type Readable, type Writable } from 'node:stream'
import { finished } from 'node:stream/promises'
import { debugLog } from '../support/log.ts'
import { isSliceOver } from '../support/slices.ts'
import { ignore, within } from '../support/waiting.ts'

const STDERR_TAIL_BYTES = 4096
const DRAIN_MS = 1000
/** More than the pipes and the engine can hold of a dead supervisor's output. */
const DRAIN_BYTES = 16 * 1024 * 1024

/** A supervisor's stdio as one stream that never emits an error: a broken pipe shows in how the sandbox ends. */
export class Channel extends Duplex {
  readonly #stdin: Writable
  readonly #source: Readable
  #stderr = Buffer.alloc(0)
  #slackBytes = 0
  #isResting = false

  /** `source` is paused while the reader lags, and when the event loop is due a turn. Its owner hands its bytes to `stdout` and `stderr`. */
  constructor(stdin: Writable, source: Readable) {
    super()
    this.#stdin = stdin.on('error', debugLog.failure('write to a supervisor'))
    this.#source = source.on('error', debugLog.failure('read from a supervisor'))
    this.on('error', ignore)
  }

  get stderrTail(): string {
    return this.#stderr.toString().trim()
  }

  stdout(bytes: Buffer): void {
    if (this.destroyed) return
    // Node reads a socket up to 32 times in one turn of the event loop.
    if (isSliceOver()) this.#rest()
    if (!this.push(bytes) && this.readableLength > this.#slackBytes) this.#source.pause()
  }

  stderr(bytes: Buffer): void {
    this.#stderr = Buffer.concat([this.#stderr, bytes]).subarray(-STDERR_TAIL_BYTES)
  }

  /** Takes what is still on its way, even if the reader lags. */
  drain(): void {
    this.#slackBytes = DRAIN_BYTES
    this.#source.resume()
  }

  /** Once the supervisor is dead: ends the stream after its last output, and gives the reader a moment for that. */
  async finish(): Promise<void> {
    this.drain()
    await within(DRAIN_MS, finished(this.#source, { writable: false }).catch(ignore))
    this.#source.destroy()
    this.#stdin.destroy()
    this.push(null)
    if (this.readableLength > 0) await within(DRAIN_MS, finished(this, { writable: false }).catch(ignore))
  }

  override _read(): void {
    if (!this.#isResting) this.#source.resume()
  }

  override _write(chunk: Buffer, _encoding: string, done: () => void): void {
    this.#stdin.write(chunk, () => done())
  }

  override _writev(chunks: { chunk: Buffer }[], done: () => void): void {
    this._write(Buffer.concat(chunks.map(({ chunk }) => chunk)), 'buffer', done)
  }

  override _final(done: () => void): void {
    this.#stdin.end()
    done()
  }

  override _destroy(error: Error | null, done: (error: Error | null) => void): void {
    this.#stdin.end()
    this.#source.resume()
    done(error)
  }

  #rest(): void {
    if (this.#isResting) return
    this.#isResting = true
    this.#source.pause()
    setImmediate(() => {
      this.#isResting = false
      const isLagging = this.readableLength >= Math.max(this.readableHighWaterMark, this.#slackBytes)
      if (this.destroyed || !isLagging) this.#source.resume()
    })
  }
}
