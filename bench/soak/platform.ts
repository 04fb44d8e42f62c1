import type { KernelConfigInput } from '../../src/config.ts'
import type { Fault } from './faults.ts'

/** A container or a pod that runs. The product may still be starting it, or already removing it. */
export interface Running {
  id: string
  conversation?: string
}

/** An engine or a cluster that is the soak's alone. */
export interface Platform {
  config: KernelConfigInput
  /** Those that only this platform has. */
  faults: Fault[]
  running(): Promise<Running[]>
  /** Names every sandbox and home that it holds. */
  contents(): Promise<string[]>
  /** Removes all but its images, and ends it. */
  stop(): Promise<void>
}
