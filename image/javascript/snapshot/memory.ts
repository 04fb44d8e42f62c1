import { readFileSync } from 'node:fs'
import { getHeapStatistics, setFlagsFromString } from 'node:v8'
import { runInNewContext } from 'node:vm'

const MIB = 1024 * 1024
const STAT_FILES = ['/sys/fs/cgroup/memory.stat', '/sys/fs/cgroup/memory/memory.stat']

/** What the container's processes hold and the system cannot take back. Other kernels count too. */
function containerBytes(): number {
  for (const file of STAT_FILES) {
    try {
      const held = [...readFileSync(file, 'utf8').matchAll(/^(?:anon|total_rss|shmem) (\d+)$/gm)]
      if (held.length > 0) return held.reduce((sum, [, bytes]) => sum + Number(bytes), 0)
    } catch {
      // The other cgroup version, or none.
    }
  }
  return process.memoryUsage.rss()
}

function fits(bytes: number, memoryBytes: number | undefined): boolean {
  const heap = getHeapStatistics()
  if (heap.used_heap_size + bytes > heap.heap_size_limit * 0.75) return false
  return !memoryBytes || containerBytes() + bytes + Math.max(16 * MIB, memoryBytes / 8) < memoryBytes
}

let collectGarbage: (() => void) | undefined

/** Whether `bytes` more leave a margin, both in the container and in V8's heap. */
export function hasRoomFor(bytes: number, memoryBytes: number | undefined): boolean {
  if (fits(bytes, memoryBytes)) return true
  if (!collectGarbage) {
    setFlagsFromString('--expose-gc')
    collectGarbage = runInNewContext('gc') as () => void
  }
  // Buffers are freed in the background, and a second collection waits for that.
  collectGarbage()
  collectGarbage()
  return fits(bytes, memoryBytes)
}
