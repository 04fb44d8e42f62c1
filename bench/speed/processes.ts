// What processes of this machine use, from Linux's /proc.
import { readdirSync, readFileSync } from 'node:fs'

export interface ProcessUsage {
  anonymousBytes: number
  cpuMs: number
  /** How often one of their threads was given a core. */
  wakeUps: number
}

/** A process or a thread may end at any time. */
function unlessGone<T>(read: () => T[]): T[] {
  try {
    return read()
  } catch (error) {
    if (['ENOENT', 'ESRCH'].includes((error as NodeJS.ErrnoException).code!)) return []
    throw error
  }
}

function field(pid: number, name: string): string | undefined {
  const lines = unlessGone(() => readFileSync(`/proc/${pid}/status`, 'utf8').split('\n'))
  return lines.find(line => line.startsWith(`${name}:`))?.split(/\s+/)[1]
}

export function listProcesses(): { pid: number; parent: number; name?: string }[] {
  const pids = readdirSync('/proc').map(Number).filter(Boolean)
  return pids.map(pid => ({ pid, parent: Number(field(pid, 'PPid')), name: field(pid, 'Name') }))
}

/** Their sum. */
export function usageOf(pids: number[]): ProcessUsage {
  const usage = { anonymousBytes: 0, cpuMs: 0, wakeUps: 0 }
  for (const pid of pids) {
    usage.anonymousBytes += 1024 * Number(field(pid, 'RssAnon') ?? 0)
    for (const thread of unlessGone(() => readdirSync(`/proc/${pid}/task`))) {
      const figures = unlessGone(() => readFileSync(`/proc/${pid}/task/${thread}/schedstat`, 'utf8').split(' '))
      const [nanoseconds = 0, , turns = 0] = figures.map(Number)
      usage.cpuMs += nanoseconds / 1e6
      usage.wakeUps += turns
    }
  }
  return usage
}
