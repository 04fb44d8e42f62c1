import { Mutex } from 'async-mutex'
import { noRoomFor } from '../output/refusals.ts'
import { diskCost } from './disk-usage.ts'
import type { Ledger } from './ledger.ts'
import { type Shares, sharesOf } from './shares.ts'
import { Tally } from './tally.ts'

/** A shell's folder, with those for its chunks, records and background cells. */
const NEW_SHELL_BYTES = 4 * diskCost(0)

export type WriteKind = Exclude<keyof Shares, 'outputs'>

/** A store that is open in this process. */
export interface UndoHolder {
  /** When its oldest state was saved. Absent if it has only its newest. */
  readonly oldestSavedAt: number | undefined
  /** Deletes its oldest states, until about so many bytes are free. */
  dropUndoStates(bytes: number): Promise<void>
}

/** Holds the snapshots of all shells of one conversation to their share of `diskMb`. */
export class SnapshotBudget {
  readonly diskMb: number
  readonly shares: Shares
  readonly holders = new Set<UndoHolder>()
  /** Counts the times that a newest snapshot has become smaller, after which a refused value may fit. */
  releases = 0
  readonly #ledger: Ledger
  readonly #dropUndoStatesOf: (shell: string) => Promise<boolean>
  readonly #tally: Tally
  readonly #measuring = new Mutex()
  /** The closed shells that have only their newest snapshot. */
  readonly #emptied = new Set<string>()
  #isMeasured = false

  /** `dropUndoStatesOf` resolves to false for a shell that is open. */
  constructor(diskMb: number, ledger: Ledger, dropUndoStatesOf: (shell: string) => Promise<boolean>) {
    this.diskMb = diskMb
    this.shares = sharesOf(diskMb)
    this.#ledger = ledger
    this.#dropUndoStatesOf = dropUndoStatesOf
    this.#tally = new Tally(() => ledger.measure(['shells']))
  }

  /** Counts that shell's folder from now on. Resolves to false for a new one for which there is no room. */
  async admit(shell: string, exists: boolean): Promise<boolean> {
    this.#emptied.delete(shell)
    const isKnown = await this.#ledger.has('shells', shell)
    // A shell that was reset to make room must open again.
    if (!exists && !isKnown && !(await this.makeRoom(NEW_SHELL_BYTES, 'manifests'))) return false
    await this.#ledger.add('shells', shell)
    if (exists && !isKnown) this.#isMeasured = false
    if (!exists) await this.#tally.spend(NEW_SHELL_BYTES, () => undefined)
    return true
  }

  fits(bytes: number, kind: WriteKind): boolean {
    return this.#tally.bytes + bytes <= this.shares[kind]
  }

  /** Deletes undo states if that is needed, and says whether the bytes fit. No store may wait for it while it writes. */
  async makeRoom(bytes: number, kind: WriteKind): Promise<boolean> {
    const fits = () => this.#isMeasured && this.fits(bytes, kind)
    return fits() || this.#measuring.runExclusive(async () => fits() || this.#free(bytes, kind))
  }

  /** Throws when the bytes do not fit. */
  spend<T>(bytes: number, kind: WriteKind, write: () => Promise<T>): Promise<T> {
    if (!this.fits(bytes, kind)) throw new Error(noRoomFor(this.diskMb))
    return this.#tally.spend(bytes, write)
  }

  async #free(bytes: number, kind: WriteKind): Promise<boolean> {
    this.#isMeasured = true
    const lack = () => this.#tally.bytes + bytes - this.shares[kind]
    await this.#tally.measure()
    // Closed shells are those of subagents that have finished, and of sessions that this process has not used.
    for (const shell of await this.#ledger.ids('shells')) {
      if (lack() <= 0) break
      if (this.#emptied.has(shell) || !(await this.#dropUndoStatesOf(shell))) continue
      this.#emptied.add(shell)
      await this.#tally.measure()
    }
    // A little more is freed, so that not every chunk of a large save costs a measurement.
    const extra = this.shares.manifests - this.shares.chunks
    const holders = [...this.holders].filter(holder => holder.oldestSavedAt !== undefined)
    for (const holder of holders.sort((a, b) => a.oldestSavedAt! - b.oldestSavedAt!)) {
      // What it drops may share its chunks with a background cell's copy, and then frees nothing.
      for (const bytes of [lack() + extra, Infinity]) {
        if (lack() <= 0 || holder.oldestSavedAt === undefined) break
        await holder.dropUndoStates(bytes)
        await this.#tally.measure()
      }
    }
    return lack() <= 0
  }
}
