import type { KernelConfig } from '../config.ts'
import { DockerRuntime } from './docker/runtime.ts'
import { ProcessRuntime } from './process/runtime.ts'
import type { Runtime, RuntimeHost } from './types.ts'

/** Touches neither the engine nor the disk until the runtime is first used. */
export function createRuntime(config: KernelConfig, host: RuntimeHost): Runtime {
  return config.runtime === 'process' ? new ProcessRuntime(config, host) : new DockerRuntime(config, host)
}
