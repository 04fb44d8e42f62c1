import type { KernelConfig } from '../config.ts'
import { DockerRuntime } from './docker/runtime.ts'
import { KubernetesRuntime } from './kubernetes/runtime.ts'
import { ProcessRuntime } from './process/runtime.ts'
import type { Capabilities, Runtime, RuntimeHost } from './types.ts'

interface RuntimeClass {
  new (config: KernelConfig, host: RuntimeHost): Runtime
  capabilities(config: KernelConfig): Capabilities
}

const RUNTIMES: Record<KernelConfig['runtime'], RuntimeClass> = {
  docker: DockerRuntime,
  kubernetes: KubernetesRuntime,
  process: ProcessRuntime,
}

/** Touches neither the engine nor the disk until the runtime is first used. */
export function createRuntime(config: KernelConfig, host: RuntimeHost): Runtime {
  return new RUNTIMES[config.runtime](config, host)
}

export function capabilitiesOf(config: KernelConfig): Capabilities {
  return RUNTIMES[config.runtime].capabilities(config)
}

export function usesDefaultImage(config: KernelConfig): boolean {
  return config.image === undefined && capabilitiesOf(config).usesEngine
}
