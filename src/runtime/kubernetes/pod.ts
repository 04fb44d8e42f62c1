import { resolve } from 'node:path'
import type { V1Pod, V1ResourceRequirements } from '@kubernetes/client-node'
import type { KernelConfig } from '../../config.ts'
import type { SandboxSpec } from '../types.ts'
import { NETWORK_LABEL, podMetadata } from './metadata.ts'
import { basePod, literal } from './pod-base.ts'

/** A conversation mostly waits for its model, so it reserves far less than its limits. */
const USUAL_REQUESTS = { memoryMb: 256, cpus: 0.1 }
/** When a node's disk fills, the pods that use more than they requested are evicted first. */
const DISK_REQUEST = '256Mi'
const USUAL_GPU = 'nvidia.com/gpu'

/** The pod of a conversation, without its volumes. It holds no value of `env`, since many can read a pod object. */
export function kernelPod(config: KernelConfig, spec: SandboxSpec, keeper: string[]): V1Pod {
  const metadata = podMetadata('kernel', spec)
  const labels = { ...metadata.labels, [NETWORK_LABEL]: config.network }
  const container = { command: literal(keeper), workingDir: resolve(spec.workspace), resources: resources(config) }
  const pod = basePod(config, { ...metadata, labels }, container)
  return { ...pod, spec: { ...pod.spec!, ...(config.network === 'none' && NO_RESOLVER) } }
}

/** A lookup then fails at once, as on Docker. A policy drops the packets, so each would wait for its timeout. */
const NO_RESOLVER = { dnsPolicy: 'None', dnsConfig: { nameservers: ['127.0.0.1'] } }

function resources({ memoryMb, cpus, gpus, kubernetes }: KernelConfig): V1ResourceRequirements {
  const { requests = {}, gpuResource = USUAL_GPU } = kubernetes
  const amounts = (megabytes: number, cores: number) => ({
    memory: `${megabytes}Mi`,
    cpu: `${Math.round(cores * 1000)}m`,
  })
  return {
    requests: {
      ...amounts(
        requests.memoryMb ?? Math.min(USUAL_REQUESTS.memoryMb, memoryMb),
        requests.cpus ?? Math.min(USUAL_REQUESTS.cpus, cpus),
      ),
      'ephemeral-storage': DISK_REQUEST,
    },
    limits: { ...amounts(memoryMb, cpus), ...(gpus && { [gpuResource]: String(gpus) }) },
  }
}
