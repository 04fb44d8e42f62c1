import { setFlagsFromString } from 'node:v8'
import { runInNewContext } from 'node:vm'

export const MB = 1e6

setFlagsFromString('--expose-gc')
const collect = runInNewContext('gc') as () => void

/** What this process holds in objects and buffers, after a full collection. */
export function heldBytes(): number {
  // The first collection only starts to free buffers, on another thread. The second waits for that.
  collect()
  collect()
  const { heapUsed, external } = process.memoryUsage()
  return heapUsed + external
}
