/** The steps of one probe, in the word that the watcher and the main thread share. */
export const Step = {
  /** The watcher has asked the main thread to look at what it is running. */
  asked: 0,
  /** The cell is done. */
  over: 1,
  /** Not now: ask again. */
  later: 2,
  /** Terminate what is running. The main thread stands still until `posted`. */
  strike: 3,
  posted: 4,
} as const

export const PROBE = '__kernelbox__.probe'
