// Compares the limits that a container has with those of the config. A tighter limit will do.
import type { Amounts, EngineRecord, Expectation, Finding } from './expectation.ts'
import { isGvisor, type Observation } from './observation.ts'

const KIB = 1024
const MIB = 1024 * KIB
/** systemd rounds a quota up to a hundredth of a CPU. */
const CPU_ROUNDING = 0.0101
/** cgroup v1 writes "no limit" as a number just under 2 ** 63. */
const HUGE = 2 ** 62

const SWAP_REMEDY =
  "Turn on swap accounting on the engine's machine (boot it with `swapaccount=1`), or turn its swap off."

export function judgeLimits(expected: Expectation, seen: Observation, record?: EngineRecord): Finding[] {
  const { config, swapRemedy = SWAP_REMEDY } = expected
  const hidden = isGvisor(seen)
  const { memoryBytes, swapBytes, cpus, pids } = hidden ? underGvisor(seen, record) : inCgroups(seen)
  const source = hidden ? 'engine' : 'container'
  const limit = (amount: number, unit: string) =>
    amount === Infinity ? 'no limit' : `a limit of ${Number(amount.toFixed(2))} ${unit}`
  const memory = limit(memoryBytes / MIB, 'MB')
  const fits = (bytes: number) => bytes <= config.memoryMb * MIB
  return [
    fits(memoryBytes) && !fits(memoryBytes + swapBytes)
      ? { name: 'memoryMb', holds: false, seen: `${memory} that does not cover swap`, source, remedy: swapRemedy }
      : { name: 'memoryMb', holds: fits(memoryBytes), seen: memory },
    { name: 'cpus', holds: cpus <= config.cpus + CPU_ROUNDING, seen: limit(cpus, 'CPUs'), source },
    { name: 'pidsLimit', holds: pids <= config.pidsLimit, seen: limit(pids, 'processes'), source },
  ]
}

export function visibleProcessLimit(seen: Observation): number {
  return isGvisor(seen) ? Infinity : inCgroups(seen).pids
}

function inCgroups({ cgroups, memory }: Observation): Amounts {
  const least = (read: (files: Record<string, string>) => number) => Math.min(Infinity, ...cgroups.map(read))
  const memoryBytes = least(files => amount(files['memory.max'] ?? files['memory.limit_in_bytes']))
  const withSwap = least(files => amount(files['memory.memsw.limit_in_bytes']))
  const swapLimit = withSwap < Infinity ? withSwap - memoryBytes : least(files => amount(files['memory.swap.max']))
  return {
    memoryBytes,
    swapBytes: Math.min(swapLimit, amount(memory.SwapTotal) * KIB),
    cpus: least(files => {
      const [quota, period] = files['cpu.max']?.split(' ') ?? [files['cpu.cfs_quota_us'], files['cpu.cfs_period_us']]
      return amount(quota) / (Number(period) || 1)
    }),
    pids: least(files => amount(files['pids.max'])),
  }
}

/**
 * gVisor hides the cgroup that it runs in, but gives that cgroup's memory limit as the size of the machine. So a larger
 * size than the engine recorded shows that gVisor is in no such cgroup, and that the rest of the record is empty words.
 */
function underGvisor({ memory }: Observation, record?: EngineRecord): Amounts {
  const memoryBytes = amount(memory.MemTotal) * KIB
  if (record && memoryBytes <= record.memoryBytes + (record.overheadBytes ?? 0)) {
    return {
      ...record,
      memoryBytes: record.memoryBytes === Infinity ? Infinity : Math.min(memoryBytes, record.memoryBytes),
    }
  }
  return { memoryBytes: Infinity, swapBytes: Infinity, cpus: Infinity, pids: Infinity }
}

/** `max`, -1 and a missing file all mean that there is no limit. */
function amount(text: string | undefined): number {
  return text && /^\d+$/.test(text) && Number(text) < HUGE ? Number(text) : Infinity
}
