import type { Restart } from '../output/restart-notice.ts'
import type { ShellSpec } from './types.ts'

/** Tracks what a restart costs `__dsh__.shared`, which all agents can change and only the top-level agent saves. */
export class SharedNamespace {
  #isSaved = true
  /** The subagents that have run in the newest kernel. One that comes back finds `shared` as it was. */
  #visitors = { kernel: '', keys: new Set<string | undefined>() }

  cellFinished({ ownsShared }: ShellSpec): void {
    this.#isSaved = ownsShared ?? this.#isSaved
  }

  /** Records that a shell has been restored in this kernel, and returns what it should be told. */
  shellRestored({ ownsShared, key }: ShellSpec, kernel: string): Restart['shared'] {
    if (ownsShared !== false) return ownsShared && !this.#isSaved ? 'behind' : undefined
    if (this.#visitors.kernel !== kernel) this.#visitors = { kernel, keys: new Set() }
    const isReturning = this.#visitors.keys.has(key)
    this.#visitors.keys.add(key)
    return isReturning ? undefined : 'pending'
  }
}
