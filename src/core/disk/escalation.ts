import type { DiskCause, Reading } from '../../output/disk-notes.ts'
import type { Clock } from '../../support/clock.ts'
import { within } from '../../support/waiting.ts'
import type { ContainerLifecycle } from '../container-lifecycle.ts'
import type { SupervisorClient } from '../supervisor-client.ts'
import type { MeterSettings } from './meter.ts'

/** How long a cell has to end after its interrupt, and a save to end when the disk cannot wait. */
const GRACE_MS = 1000

/** A cell or a command that may be writing. */
export interface Writer {
  isBackground(): boolean
  isStopped: boolean
  ended: Promise<unknown>
  stop(reading: Reading): void
}

export interface Watched {
  container: ContainerLifecycle
  supervisor: SupervisorClient
  writers: ReadonlySet<Writer>
  diskMb: number
  settings: MeterSettings
  clock: Clock
  /** Measures now. */
  measure(): Promise<Reading | undefined>
}

/**
 * Stops the growth of a home that is over its limit, in one container. Nothing says which process writes, so it stops
 * first what costs least: the running cells, then the background cells, then the container.
 */
export class Escalation {
  readonly #watched: Watched
  /** The size after the last step, or the lowest since. Absent until the first reading. */
  #low?: number
  #hasGrownBefore = false
  #isWaiting = false
  #hasStoppedContainer = false

  constructor(watched: Watched) {
    this.#watched = watched
  }

  get hasStoppedContainer(): boolean {
    return this.#hasStoppedContainer
  }

  react(reading: Reading): void {
    const { limit, margin, slack } = this.#watched.settings
    const { bytes, base, cut, isHidden } = reading
    const low = this.#low
    this.#low = Math.min(low ?? bytes, bytes)
    if (low === undefined) return
    if (isHidden) return this.stopContainer('disk-hidden', GRACE_MS)
    if (bytes > base + margin || (cut && this.#hasStoppedContainer)) return this.stopContainer('disk-limit', GRACE_MS)
    if (bytes <= limit) this.#hasGrownBefore = false
    else if (!this.#isWaiting && (cut || low <= limit || bytes > low + slack)) void this.#step(reading)
  }

  /** It waits for the shells' snapshots, but no longer than `deadlineMs`. */
  stopContainer(kind: DiskCause['kind'], deadlineMs?: number): void {
    const { container, supervisor, diskMb, clock } = this.#watched
    this.#hasStoppedContainer = true
    const gone = container.removeNow({ kind, diskMb })
    if (deadlineMs !== undefined) void within(deadlineMs, gone, clock).then(() => supervisor.kill({ kind, diskMb }))
  }

  async #step(reading: Reading): Promise<void> {
    const { writers, clock, measure } = this.#watched
    const running = [...writers].filter(writer => !writer.isStopped)
    const inForeground = running.filter(writer => !writer.isBackground())
    // The first time, whatever wrote may have ended already.
    const suspects = inForeground.length > 0 || !this.#hasGrownBefore ? inForeground : running
    if (suspects.length === 0 && this.#hasGrownBefore) return this.stopContainer('disk-limit')
    this.#hasGrownBefore = this.#isWaiting = true
    for (const writer of suspects) writer.stop(reading)
    await within(GRACE_MS, Promise.all(suspects.map(writer => writer.ended)), clock)
    this.#low = (await measure())?.bytes ?? this.#low
    this.#isWaiting = false
  }
}
