/** What some files take at most. Writes add to it, and only a measurement of the disk lowers it. */
export class Tally {
  readonly #measure: () => Promise<number>
  #bytes = 0
  #spent = 0
  #writing = 0

  constructor(measure: () => Promise<number>) {
    this.#measure = measure
  }

  get bytes(): number {
    return this.#bytes
  }

  async spend<T>(bytes: number, write: () => Promise<T> | T): Promise<T> {
    this.#bytes += bytes
    this.#spent += bytes
    this.#writing += bytes
    try {
      return await write()
    } finally {
      this.#writing -= bytes
    }
  }

  async measure(): Promise<void> {
    const written = this.#spent - this.#writing
    const found = await this.#measure()
    // The measurement may have missed the writes that had not ended before it.
    this.#bytes = found + this.#spent - written
  }
}
