// All conversations share one event loop, so long work is done in slices, with a turn of the loop between them.
import { setImmediate as immediate } from 'node:timers/promises'

const SLICE_MS = 5
const PIECE_CHARS = 2 ** 16

/** When the slice of this turn of the event loop ends. */
let sliceEnd: number | undefined
let waiting = 0

/** The first call in a turn of the event loop begins the slice, which all callers share. */
export function isSliceOver(): boolean {
  if (sliceEnd !== undefined) return performance.now() > sliceEnd
  sliceEnd = performance.now() + SLICE_MS
  setImmediate(() => (sliceEnd = undefined))
  return false
}

/** Callers go on in the order in which they came. Each waits for one whole turn at most, so none starves. */
export async function giveWay(): Promise<void> {
  if (waiting === 0 && !isSliceOver()) return
  waiting++
  // The first may run before the loop has looked at timers and sockets again.
  await immediate()
  await immediate()
  waiting--
  // What the caller does now counts for a slice.
  isSliceOver()
}

/** A long text in short pieces, none of which ends inside a character. */
export async function* inPieces(text: string): AsyncGenerator<string> {
  for (let start = 0; start < text.length;) {
    await giveWay()
    const end = start + PIECE_CHARS + (text.codePointAt(start + PIECE_CHARS - 1)! > 0xffff ? 1 : 0)
    yield text.slice(start, end)
    start = end
  }
}
