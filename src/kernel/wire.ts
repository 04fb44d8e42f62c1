import type { Duplex } from 'node:stream'
import split from 'split2'
import { type BoxFrame, boxFrameSchema, type HostFrame, MAX_FRAME_BYTES } from './protocol.ts'

/** The supervisor always reads. This much unread means that it has been replaced or stopped. */
const MAX_UNSENT_BYTES = 256 * 2 ** 20

/** Validated frames over a box's stream. After one violation it delivers nothing more. */
export class Wire {
  readonly #stream: Duplex
  readonly #onViolation: (what: string) => void
  #broken = false

  constructor(stream: Duplex, onFrame: (frame: BoxFrame, bytes: number) => void, onViolation: (what: string) => void) {
    this.#stream = stream
    this.#onViolation = onViolation
    const lines = split({ maxLength: MAX_FRAME_BYTES })
    lines.on('error', () => this.#break('a frame over 16 MiB'))
    lines.on('data', (line: string) => {
      const frame = this.#broken ? undefined : this.#parse(line)
      if (frame) onFrame(frame, line.length)
    })
    // What is left without its newline when the box dies is a torn frame, not a malformed one.
    stream.pipe(lines, { end: false })
  }

  send(frame: HostFrame): void {
    if (this.#stream.writableLength > MAX_UNSENT_BYTES) return this.#break('requests without reading the answers')
    if (!this.#stream.writable) return
    // Frames of one turn of the event loop go out as one write.
    if (!this.#stream.writableCorked) {
      this.#stream.cork()
      process.nextTick(() => this.#stream.uncork())
    }
    this.#stream.write(`${JSON.stringify(frame)}\n`)
  }

  #parse(line: string): BoxFrame | undefined {
    if (line.length > MAX_FRAME_BYTES) return this.#break('a frame over 16 MiB')
    let json: unknown
    try {
      json = JSON.parse(line)
    } catch {
      return this.#break(`a line that is not JSON: ${JSON.stringify(line.slice(0, 60))}`)
    }
    const parsed = boxFrameSchema.safeParse(json)
    if (parsed.success) return parsed.data
    return this.#break(`a malformed frame: ${JSON.stringify(line.slice(0, 60))}`)
  }

  #break(what: string): undefined {
    if (!this.#broken) this.#onViolation(what)
    this.#broken = true
    this.#stream.unpipe().resume()
  }
}
