export interface TailRead {
  text: string
  /** For the next read. */
  nextOffset: number
  /** Whether bytes after the offset are gone. */
  lossy: boolean
}

const isContinuation = (byte: number | undefined) => byte !== undefined && (byte & 0xc0) === 0x80

/** The last bytes of a stream of UTF-8, which any number of readers can follow by its offsets. */
export class StreamTail {
  readonly #maxBytes: number
  #kept = Buffer.alloc(0)
  #total = 0
  #ended = false

  constructor(maxBytes: number) {
    this.#maxBytes = maxBytes
  }

  get total(): number {
    return this.#total
  }

  get isCut(): boolean {
    return this.#total > this.#kept.length
  }

  get isMidLine(): boolean {
    return this.#kept.length > 0 && this.#kept.at(-1) !== 0x0a
  }

  /** `skipped` bytes came before these, and were left out. */
  push(bytes: Buffer, skipped = 0): void {
    this.#total += skipped + bytes.length
    this.#kept = Buffer.concat(skipped > 0 ? [bytes] : [this.#kept, bytes]).subarray(-this.#maxBytes)
  }

  end(): void {
    this.#ended = true
  }

  /** It never cuts a character in two. */
  readFrom(offset: number): TailRead {
    const kept = this.#kept
    const first = this.#total - kept.length
    const lossy = offset < first
    let start = Math.max(0, offset - first)
    while (lossy && start < 3 && isContinuation(kept[start])) start++
    const end = Math.max(start, kept.length - (this.#ended ? 0 : unfinishedBytes(kept)))
    return { text: kept.toString('utf8', start, end), nextOffset: first + end, lossy }
  }
}

function unfinishedBytes(bytes: Buffer): number {
  let count = 1
  while (count < 3 && isContinuation(bytes.at(-count))) count++
  const lead = bytes.at(-count) ?? 0
  const needed = lead >= 0xf0 ? 4 : lead >= 0xe0 ? 3 : lead >= 0xc0 ? 2 : 0
  return count < needed ? count : 0
}
