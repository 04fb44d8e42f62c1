import type { KernelConfig } from '../../config.ts'
import type { Guard, GuardName } from './report.ts'

/** What a container was asked to be. Paths are those in the container. */
export interface Expectation {
  config: KernelConfig
  masks: string[]
  binds: { target: string; readOnly: boolean }[]
  /** Mounts of the runtime's own that cells may write to, even inside a read-only bind. */
  scratch: string[]
  /** Whether `ociRuntime` names gVisor. */
  gVisor: boolean
  /** What to do on this engine when a guard does not hold. Whole sentences. */
  remedy(guard: GuardName): string
  /** For a memory limit that does not cover swap, where the usual remedy does not apply. */
  swapRemedy?: string
}

/** Infinity where there is no limit. */
export interface Amounts {
  memoryBytes: number
  swapBytes: number
  cpus: number
  pids: number
}

/** What the engine says of the running container. It counts only for what the container cannot see. */
export interface EngineRecord extends Amounts {
  runtime: string
  /** What the runtime's own processes may use beyond `memoryBytes`, in the same cgroup. */
  overheadBytes?: number
}

export interface Finding extends Pick<Guard, 'name' | 'seen'>, Partial<Pick<Guard, 'source' | 'remedy'>> {
  holds: boolean
  /** Only a runtime that allows it sets this. `waive` alone excuses nothing but a limit. */
  waived?: boolean
}
