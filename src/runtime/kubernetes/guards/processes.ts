// Measures a pod's limit on processes. The kubelet's `podPidsLimit` is on a cgroup above the container's, which cannot
// see it. RLIMIT_NPROC is no substitute: it counts a user's processes in all pods of a node together.
import type { KernelConfig } from '../../../config.ts'
import type { Finding } from '../../guards/expectation.ts'
import { visibleProcessLimit } from '../../guards/judge-limits.ts'
import { isGvisor, type Observation } from '../../guards/observation.ts'
import type { Agent } from './agent.ts'

/** An idle thread takes about 40 KB, so the count stays under a third of the container's memory. */
const TASKS_PER_MB = 8
const MAX_TASKS = 16_384

/** Nothing when the container's own cgroup gives the answer. */
export async function judgeProcesses(
  config: KernelConfig,
  seen: Observation,
  agent: () => Promise<Pick<Agent, 'countTasks'>>,
): Promise<Finding | undefined> {
  const name = 'pidsLimit'
  const { pidsLimit, memoryMb, waive } = config
  if (visibleProcessLimit(seen) <= pidsLimit) return undefined
  const unknown = (why: string): Finding => ({
    name,
    holds: false,
    seen: `the node's limit is not known, since ${why}`,
  })
  if (waive.includes(name)) return unknown('it was not measured')
  // At its limit, gVisor ends with all that runs in it.
  if (isGvisor(seen)) return { ...unknown('gVisor hides it'), remedy: UNMEASURED }
  if (pidsLimit > Math.min(memoryMb * TASKS_PER_MB, MAX_TASKS)) {
    return { ...unknown('`pidsLimit` is too high to be tried'), remedy: UNMEASURED }
  }
  const tasks = await (await agent()).countTasks(pidsLimit + 1)
  return tasks > pidsLimit
    ? { name, holds: false, seen: `the pod can start more than ${pidsLimit} processes` }
    : { name, holds: true, seen: `the pod cannot start more than ${tasks} processes` }
}

const UNMEASURED = "Make sure that `podPidsLimit` is set in the kubelet's configuration on these nodes."
