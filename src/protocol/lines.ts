const NEWLINE = 0x0a

/**
 * Splits bytes into lines, in linear time. split2 searches an unfinished line again at every write, which takes seconds
 * for a large frame. readline has no limit, and also splits at U+2028, which JSON allows in a string.
 */
export class LineSplitter {
  readonly #maxBytes: number
  #pieces: Buffer[] = []
  #bytes = 0
  #payload?: { bytes: number; deliver(payload: Buffer): void }

  constructor(maxBytes = Infinity) {
    this.#maxBytes = maxBytes
  }

  /** For `onLine` to call: the next `bytes` bytes are not lines, and go to `deliver` in one piece. */
  expectPayload(bytes: number, deliver: (payload: Buffer) => void): void {
    if (bytes === 0) deliver(Buffer.alloc(0))
    else this.#payload = { bytes, deliver }
  }

  /** Passes on the lines that these bytes complete. Returns false as soon as a line passes the limit. */
  split(bytes: Buffer, onLine: (line: string) => void): boolean {
    for (let start = 0; start < bytes.length;) {
      const payload = this.#payload
      const end = payload ? start + payload.bytes - this.#bytes : bytes.indexOf(NEWLINE, start)
      const piece = bytes.subarray(start, end < 0 ? undefined : end)
      this.#bytes += piece.length
      if (!payload && this.#bytes > this.#maxBytes) return false
      this.#pieces.push(piece)
      if (end < 0 || end > bytes.length) break
      const whole = this.#pieces.length === 1 ? piece : Buffer.concat(this.#pieces)
      this.#pieces = []
      this.#bytes = 0
      this.#payload = undefined
      start = payload ? end : end + 1
      if (payload) payload.deliver(whole)
      else onLine(whole.toString())
    }
    return true
  }
}
