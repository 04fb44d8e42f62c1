// Collects what the next report says.
import type { SyncConflict, SyncRefusal, SyncReport } from '../types.ts'
import { type Entry, parentOf, toText } from './entries.ts'

const LISTED = 20

export class Notes {
  readonly #conflicts: SyncConflict[] = []
  readonly #refused: SyncRefusal[] = []
  #unlisted = { conflicts: 0, refused: 0 }
  /** The changes that wait on one side, each with the version that was reported. */
  #waiting = new Map<string, string>()
  #unsynced = 0

  conflict(path: string, keptAs?: string): void {
    if (this.#conflicts.length === LISTED) this.#unlisted.conflicts++
    else this.#conflicts.push({ path: toText(path), ...(keptAs && { keptAs: toText(keptAs) }) })
  }

  refuse(refusal: SyncRefusal): void {
    if (this.#refused.length === LISTED) this.#unlisted.refused++
    else this.#refused.push({ ...refusal, path: toText(refusal.path) })
  }

  /** Replaces the list of the changes that wait. Each is reported once, and a folder stands for all that is in it. */
  setWaiting(changes: { refusal: SyncRefusal; entry?: Entry }[]): void {
    const before = this.#waiting
    this.#waiting = new Map()
    this.#unsynced = 0
    for (const { refusal, entry } of changes) {
      const key = `${refusal.to} ${refusal.path}`
      const version = `${refusal.reason} ${entry?.kind === 'file' ? entry.hash : entry?.kind}`
      this.#waiting.set(key, version)
      if (refusal.to === 'host') this.#unsynced++
      if (before.get(key) !== version && !this.#waiting.has(`${refusal.to} ${parentOf(refusal.path)}`))
        this.refuse(refusal)
    }
  }

  /** As of the last run. */
  isWaiting(to: SyncRefusal['to'], path: string): boolean {
    return this.#waiting.has(`${to} ${path}`)
  }

  take(): SyncReport {
    const unlisted = this.#unlisted
    this.#unlisted = { conflicts: 0, refused: 0 }
    return {
      conflicts: this.#conflicts.splice(0),
      refused: this.#refused.splice(0),
      ...(unlisted.conflicts + unlisted.refused > 0 && { unlisted }),
      ...(this.#unsynced > 0 && { unsynced: this.#unsynced }),
    }
  }
}
