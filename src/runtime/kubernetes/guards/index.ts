// What the check of the guards needs to know of a pod, and what it finds out there by other means than a container has.
import type { V1Pod } from '@kubernetes/client-node'
import type { KernelConfig } from '../../../config.ts'
import { ignore, unlessAborted } from '../../../support/waiting.ts'
import { type Check, checkGuards } from '../../guards/check.ts'
import type { EngineRecord, Finding } from '../../guards/expectation.ts'
import { judgeGvisor } from '../../guards/judge.ts'
import { isGvisor, type Observation } from '../../guards/observation.ts'
import type { Guard, GuardName } from '../../guards/report.ts'
import type { Sandbox } from '../../types.ts'
import type { Cluster } from '../api/client.ts'
import { judgeAdmission } from './admission.ts'
import { Agent } from './agent.ts'
import { judgeProcesses } from './processes.ts'
import { judgeInterfaces, type NetworkCheck } from '../network/index.ts'

const GVISOR_CLASS = /runsc|gvisor/i
const SWAP_REMEDY = "Set the kubelet's `memorySwap.swapBehavior` to `NoSwap`, or turn off the node's swap."
const UNITS: Record<string, number> = {
  m: 1e-3,
  k: 1e3,
  M: 1e6,
  G: 1e9,
  T: 1e12,
  Ki: 2 ** 10,
  Mi: 2 ** 20,
  Gi: 2 ** 30,
  Ti: 2 ** 40,
}

export interface PodCheck {
  cluster: Cluster
  config: KernelConfig
  network: NetworkCheck
  sandbox: Sandbox
  /** The pod as it was sent. */
  manifest: V1Pod
  /** The pod as it was admitted, and now runs. */
  pod: V1Pod
  expected: Pick<Check, 'masks' | 'binds' | 'scratch' | 'evidence'>
  signal?: AbortSignal
}

/** `checkGuards` for a pod, with the same results. Nothing else may be started in the pod until it has settled. */
export async function checkPod(asked: PodCheck): Promise<Guard[] | undefined> {
  const { cluster, config, network, sandbox, manifest, pod, expected, signal } = asked
  const over = new AbortController()
  const place = { cluster, config, signal: signal ? AbortSignal.any([signal, over.signal]) : over.signal }
  let opened: Promise<Agent> | undefined
  const agent = () => (opened ??= Agent.open(place, pod.metadata!.name!))
  // This runs while the payload is unpacked.
  const networkFinding = network.check(place, pod, agent)
  networkFinding.catch(ignore)
  const findings = async (seen: Observation): Promise<Finding[]> => {
    const tried = await networkFinding
    const found = [
      (tried?.holds && judgeInterfaces(seen)) || tried,
      judgeAdmission(manifest, pod),
      judgeRuntimeClass(config, pod, seen),
      await judgeProcesses(config, seen, agent),
    ]
    await (await opened)?.finish()
    return found.filter(finding => finding !== undefined)
  }
  try {
    const check: Check = {
      ...expected,
      config,
      gVisor: false,
      swapRemedy: SWAP_REMEDY,
      remedy: guard => remedy(guard, config),
      record: async () => recordOf(pod),
      findings,
    }
    return await unlessAborted(signal, checkGuards(sandbox, check))
  } finally {
    over.abort()
  }
}

function judgeRuntimeClass({ kubernetes }: KernelConfig, { spec }: V1Pod, seen: Observation): Finding | undefined {
  const name = 'runtimeClass'
  if (!kubernetes.runtimeClass) return undefined
  const holds = spec?.runtimeClassName === kubernetes.runtimeClass
  if (holds && GVISOR_CLASS.test(kubernetes.runtimeClass)) return judgeGvisor(name, seen)
  const found = spec?.runtimeClassName
    ? `the runtime class is ${spec.runtimeClassName}`
    : 'the pod has no runtime class'
  return { name, holds, seen: `${found}${isGvisor(seen) ? ', which is gVisor' : ''}`, source: 'engine' }
}

/** It counts only under gVisor, which hides the cgroup. A pod has no field for swap, and gets none by default. */
function recordOf({ spec }: V1Pod): EngineRecord {
  const limits = spec?.containers[0]?.resources?.limits
  return {
    runtime: spec?.runtimeClassName ?? 'unknown',
    memoryBytes: quantity(limits?.memory) ?? Infinity,
    overheadBytes: quantity(spec?.overhead?.memory),
    swapBytes: 0,
    cpus: quantity(limits?.cpu) ?? Infinity,
    pids: Infinity,
  }
}

/** In the forms that the API server writes. */
function quantity(text = ''): number | undefined {
  const [, amount, unit] = /^(\d+(?:e\d+)?)(m|[kMGT]|[KMGT]i)?$/.exec(text) ?? []
  return amount ? Number(amount) * (unit ? UNITS[unit]! : 1) : undefined
}

function remedy(guard: GuardName, { kubernetes, pidsLimit }: KernelConfig): string {
  switch (guard) {
    case 'memoryMb':
      return "Check that no admission webhook or autoscaler raises the pod's limits, and that the node has the memory cgroup."
    case 'cpus':
      return (
        "Turn on `cpuCFSQuota` in the kubelet's configuration, and check that no admission webhook or autoscaler " +
        "raises the pod's limits."
      )
    case 'pidsLimit':
      return (
        `A pod has no such setting: set \`podPidsLimit: ${pidsLimit}\` in the kubelet's configuration on these nodes, ` +
        'or set `pidsLimit` to the value that they have.'
      )
    case 'hide':
      return 'If a program keeps replacing that path on the claim, stop it. Otherwise move the path out of the workspace.'
    case 'admission':
      return 'Exempt this namespace from the admission webhook or policy that adds this, or give kernels a namespace of their own.'
    case 'runtimeClass':
      return (
        `Check that the handler of the RuntimeClass "${kubernetes.runtimeClass}" is the intended program on each node, ` +
        'and that no admission webhook changes the class.'
      )
    case 'gpus':
      return (
        "Check the node's device plugin and `kubernetes.gpuResource`. Some clusters also need " +
        '`kubernetes.runtimeClass: nvidia`. Or remove `gpus`.'
      )
    default:
      return (
        'Compare `kubectl get pod -o yaml` of a starting kernel with docs/guards.md, and exempt this namespace from any ' +
        "admission webhook that changes it. Otherwise update the node's container runtime."
      )
  }
}
