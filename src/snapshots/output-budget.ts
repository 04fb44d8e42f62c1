import { diskCost } from './disk-usage.ts'
import type { Ledger } from './ledger.ts'
import { Tally } from './tally.ts'

/** Holds a conversation's kept answers and records to their share of `diskMb`. What does not fit is not kept. */
export class OutputBudget {
  readonly #maxBytes: number
  readonly #ledger: Ledger
  readonly #tally: Tally
  /** No room is given out before the first measurement. */
  readonly measured: Promise<void>
  #isMeasured = false

  constructor(maxBytes: number, ledger: Ledger) {
    this.#maxBytes = maxBytes
    this.#ledger = ledger
    this.#tally = new Tally(() => ledger.measure(['answers', 'records']))
    this.measured = this.#tally.measure().then(() => void (this.#isMeasured = true))
  }

  get room(): number {
    return this.#isMeasured ? Math.max(0, this.#maxBytes - this.#tally.bytes) : 0
  }

  /** Calls `write` at once if the bytes fit, and otherwise rejects. A record is a file in a folder of its own. */
  async spend(
    kind: 'answers' | 'records',
    id: string,
    bytes: number,
    write: () => Promise<void> | void,
  ): Promise<void> {
    const cost = kind === 'records' ? diskCost(bytes) + diskCost(0) : bytes
    if (cost > this.room) throw new Error('diskMb leaves no room')
    await Promise.all([this.#tally.spend(cost, write), this.#ledger.add(kind, id)])
  }
}
