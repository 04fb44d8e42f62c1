const NEWLINE = 0x0a

/**
 * Splits bytes into lines, in linear time. split2 searches an unfinished line again at every write, which takes seconds
 * for a large frame. readline has no limit, and also splits at U+2028, which JSON allows in a string.
 */
export class LineSplitter {
  readonly #maxBytes: number
  #pieces: Buffer[] = []
  #bytes = 0
  #payload?: { buffer: Buffer; filled: number; deliver(payload: Buffer): void }

  constructor(maxBytes = Infinity) {
    this.#maxBytes = maxBytes
  }

  /** While this holds, it keeps no reference to the bytes that it was given. */
  get isInPayload(): boolean {
    return !!this.#payload
  }

  /** Of the unfinished line. */
  get openBytes(): number {
    return this.#bytes
  }

  /** For `onLine` to call: the next `bytes` bytes are not lines. They are copied into `buffer`, which goes to `deliver`. */
  expectPayload(bytes: number, deliver: (payload: Buffer) => void, buffer: Buffer = Buffer.allocUnsafe(bytes)): void {
    if (bytes === 0) deliver(buffer)
    else this.#payload = { buffer, filled: 0, deliver }
  }

  /** Passes on the lines that these bytes complete. Returns false as soon as a line passes the limit. */
  split(bytes: Buffer, onLine: (line: string) => void): boolean {
    for (let start = 0; start < bytes.length;) {
      if (this.#payload) {
        start += this.#fillPayload(bytes, start)
        continue
      }
      const end = bytes.indexOf(NEWLINE, start)
      const piece = bytes.subarray(start, end < 0 ? undefined : end)
      this.#bytes += piece.length
      if (this.#bytes > this.#maxBytes) return false
      this.#pieces.push(piece)
      if (end < 0) break
      const line = this.#pieces.length === 1 ? piece : Buffer.concat(this.#pieces)
      this.#pieces = []
      this.#bytes = 0
      start = end + 1
      onLine(line.toString())
    }
    return true
  }

  /** Returns how many bytes it took. */
  #fillPayload(bytes: Buffer, start: number): number {
    const payload = this.#payload!
    const copied = bytes.copy(payload.buffer, payload.filled, start)
    payload.filled += copied
    if (payload.filled === payload.buffer.length) {
      this.#payload = undefined
      payload.deliver(payload.buffer)
    }
    return copied
  }
}
