import { hash } from 'node:crypto'

/** A stream of choices that depends only on its name. */
export class Random {
  readonly #name: string
  #drawn = 0

  constructor(name: string) {
    this.#name = name
  }

  /** A stream of its own, so that timing cannot change who draws what. */
  fork(name: string | number): Random {
    return new Random(`${this.#name}/${name}`)
  }

  /** Both ends included. */
  between(low: number, high: number): number {
    return low + (hash('sha1', `${this.#name} ${this.#drawn++}`, 'buffer').readUInt32BE() % (high - low + 1))
  }

  oneIn(times: number): boolean {
    return this.between(1, times) === 1
  }

  pick<T>(items: readonly T[]): T | undefined {
    return items.length > 0 ? items[this.between(0, items.length - 1)] : undefined
  }
}
