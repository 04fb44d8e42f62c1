import { type FSWatcher, type PathLike, watch } from 'node:fs'
import { setImmediate as nextTurn } from 'node:timers/promises'

/** Linux drops events once 16,384 are waiting, and Node does not say so. */
const FLOOD_EVENTS = 1000

/** Of all syncs, since they have one queue. */
let events = 0

/** Events for the folders of one workspace. */
export class Watchers {
  readonly #watchers = new Map<string, FSWatcher>()
  readonly #onEvent: (folder: string) => void
  #canWatch: boolean
  #eventsSeen = events

  constructor(wanted: boolean, onEvent: (folder: string) => void) {
    this.#canWatch = wanted && process.platform === 'linux'
    this.#onEvent = onEvent
  }

  /** Waits for the events of all changes so far, and says whether none can be missing. */
  async catchUp(): Promise<boolean> {
    // An event is queued before the change returns. Two turns of the loop have one poll between them.
    await nextTurn().then(() => nextTurn())
    const isFlooded = events - this.#eventsSeen >= FLOOD_EVENTS
    this.#eventsSeen = events
    return this.#canWatch && !isFlooded
  }

  /** Call it before each listing, since another folder may have taken the name. */
  watch(folder: string, pinned: PathLike): void {
    if (!this.#canWatch) return
    const notify = () => {
      events++
      this.#onEvent(folder)
    }
    try {
      const watcher = watch(pinned, { persistent: false }, notify).on('error', () => this.close())
      this.forget(folder)
      this.#watchers.set(folder, watcher)
    } catch (error) {
      // A folder that cannot be read fails its listing too. Otherwise the table is full, and other programs need it.
      if ((error as NodeJS.ErrnoException).code !== 'EACCES') this.close()
    }
  }

  forget(folder: string): void {
    this.#watchers.get(folder)?.close()
    this.#watchers.delete(folder)
  }

  close(): void {
    this.#canWatch = false
    for (const folder of this.#watchers.keys()) this.forget(folder)
  }
}
