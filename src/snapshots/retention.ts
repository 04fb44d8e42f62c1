import type { Clock, Timer } from '../support/clock.ts'

const MIN_INTERVAL_MS = 250
/** Another dsh may sweep the same folder with a shorter `retentionMs`. */
const MAX_INTERVAL_MS = 3_600_000

/** Marks state as used again and again, well within `retentionMs`. Returns the function that stops this. */
export function keepFromExpiring(markUsed: () => Promise<void>, retentionMs: number, clock: Clock): () => void {
  const interval = Math.min(Math.max(retentionMs / 4, MIN_INTERVAL_MS), MAX_INTERVAL_MS)
  let timer: Timer
  const schedule = () => {
    timer = clock.after(interval, renew, { background: true })
  }
  const renew = () => {
    schedule()
    void markUsed()
  }
  schedule()
  return () => timer.cancel()
}
