import type { KernelConfig } from '../../config.ts'
import type { KernelHost } from '../../core/host.ts'
import { DockerBackend } from './docker.ts'
import { KubernetesBackend } from './kubernetes.ts'
import { ProcessBackend } from './process.ts'
import type { Backend } from './types.ts'

const BACKENDS: Record<KernelConfig['runtime'], new (host: KernelHost) => Backend> = {
  docker: DockerBackend,
  kubernetes: KubernetesBackend,
  process: ProcessBackend,
}

export function backendOf(host: KernelHost): Backend {
  return new BACKENDS[host.config.runtime](host)
}
