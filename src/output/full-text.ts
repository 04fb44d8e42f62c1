const HALF_CHARS = 4 * 2 ** 20

/** All the text of a cell as it was written, or its two ends if that is too much. Writing costs no work on the text. */
export class FullText {
  #head = ''
  #tail = ''
  #newest = ''
  #droppedChars = 0
  #midLine = false

  endLine(): void {
    if (this.#midLine) this.write('\n')
  }

  write(text: string): void {
    this.#midLine = !text.endsWith('\n')
    if (this.#head.length < HALF_CHARS) {
      this.#head += text
      return
    }
    this.#newest += text
    if (this.#newest.length < HALF_CHARS) return
    this.#droppedChars += this.#tail.length
    this.#tail = this.#newest
    this.#newest = ''
  }

  render(): string {
    const rest = this.#head.slice(HALF_CHARS) + this.#tail + this.#newest
    const dropped = this.#droppedChars + rest.length - HALF_CHARS
    if (dropped <= 0) return this.#head + this.#tail + this.#newest
    return `${this.#head.slice(0, HALF_CHARS)}\n[… ${dropped} characters left out …]\n${rest.slice(-HALF_CHARS)}`
  }
}
