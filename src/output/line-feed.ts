import { BoundedText, renderWithin } from './bounded-text.ts'

/** Enough of the end of an unfinished line for its last redraw. */
const MAX_OPEN_CHARS = 2 ** 16
const MAX_CURRENT_LINE_CHARS = 200

/** Text for a reader who comes now and then, cleaned and bounded as in a result. A progress bar stays one line. */
export class LineFeed {
  readonly #maxLineChars: number
  readonly #maxBytes: number
  #lines?: BoundedText
  /** By stream, what follows its last newline. */
  readonly #open = new Map<string, string>()

  constructor(maxLineChars: number, maxBytes: number) {
    this.#maxLineChars = maxLineChars
    this.#maxBytes = maxBytes
  }

  write(stream: string, text: string): void {
    const all = (this.#open.get(stream) ?? '') + text
    const end = all.lastIndexOf('\n') + 1
    if (end > 0) (this.#lines ??= new BoundedText(this.#maxLineChars, this.#maxBytes)).write(all.slice(0, end))
    // The stream that was written last comes last.
    this.#open.delete(stream)
    if (end < all.length) this.#open.set(stream, all.slice(end).slice(-MAX_OPEN_CHARS))
  }

  /** Completes the unfinished lines. */
  end(): void {
    for (const stream of this.#open.keys()) this.write(stream, '\n')
  }

  /** The lines that were completed since the last call. */
  takeLines(): string {
    const lines = this.#lines
    this.#lines = undefined
    return lines ? `${lines.render(Math.min(lines.close(), this.#maxBytes))}\n` : ''
  }

  currentLine(): string {
    const line = new BoundedText(MAX_CURRENT_LINE_CHARS, Infinity)
    line.write([...this.#open.values()].at(-1) ?? '')
    return renderWithin(Infinity, [line])[0]!
  }
}
