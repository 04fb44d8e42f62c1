// The engine that scripts/on-engine.ts has started for this run, if any. The tests then run on no other.
import { LIMITS } from '../../src/config.ts'
import type { KernelOptions } from '../../src/library.ts'
import type { NewerEngine } from './engines.ts'

export const givenEngine = process.env.KERNELBOX_TEST_ENGINE as NewerEngine | undefined

/** Cells are root in the container. No cgroup is delegated to these engines, so they enforce no limit. */
export const rootless = givenEngine?.endsWith('rootless') ?? false

/** For a test that is not about limits, and must get neither their warning nor their refusal. */
export const ABSENT_LIMITS_WAIVED: KernelOptions = rootless ? { waive: [...LIMITS] } : {}
