// Turns the state of a pod that does not start into a cause and a remedy.
import type { CoreV1Event, V1ContainerStatus, V1Pod } from '@kubernetes/client-node'
import type { Cluster } from './api/client.ts'
import { excerpt } from './api/explain.ts'
import { describeDisruption, NO_PROGRAM, noPython } from './explain-ending.ts'
import { hasFinished } from './api/pod-watch.ts'

const PULL_FAILURES = ['ErrImagePull', 'ImagePullBackOff', 'ErrImageNeverPull', 'InvalidImageName']
/** The kubelet's own limit when many pods start at once. It tries again. */
const PULL_THROTTLED = /pull QPS exceeded/
const CREATE_FAILURES = ['CreateContainerConfigError', 'CreateContainerError', 'RunContainerError']
/** Warnings of a volume that is only slow, or that another node is just releasing. */
const SLOW_VOLUME = /Multi-Attach|deadline ?exceeded|timed out waiting/i

/** Nothing while the pod may yet start. */
export function explainFailedStart(
  name: string,
  pod: V1Pod | undefined,
  gone: boolean,
  cluster: Cluster,
): string | undefined {
  const disruption = describeDisruption(pod, gone)
  if (disruption) return `The pod ${name} did not start, because it ${disruption}. Try again.`
  const { initContainerStatuses = [], containerStatuses = [], reason, message } = pod?.status ?? {}
  const problem = [
    ...initContainerStatuses.filter(({ state }) => state?.terminated?.exitCode !== 0),
    ...containerStatuses,
  ]
    .map(status => explainContainer(name, status, cluster))
    .find(Boolean)
  if (problem || !hasFinished(pod)) return problem
  return `The node refused the pod ${name}: ${excerpt(message ?? reason)}. Try again, and check that node if it repeats.`
}

function explainContainer(pod: string, status: V1ContainerStatus, { config }: Cluster): string | undefined {
  const { waiting, terminated } = status.state ?? {}
  const { reason = '', message } = waiting ?? terminated ?? {}
  const detail = excerpt(message) || reason
  if (PULL_FAILURES.includes(reason) && !PULL_THROTTLED.test(detail)) {
    return (
      `The cluster cannot pull the image ${status.image}: ${detail}.\nPush it to a registry that the nodes reach, and ` +
      'check `image`. For a private registry, name its Secret in `kubernetes.imagePullSecrets`.'
    )
  }
  if (!CREATE_FAILURES.includes(reason) && (!terminated || reason === 'ContainerStatusUnknown')) return undefined
  if (reason !== 'Error' && NO_PROGRAM.test(detail)) return noPython(config, 'is missing or cannot be run')
  if (/exec format error/.test(detail)) {
    return (
      `The image ${config.image} is for another kind of processor than the node's. Build it for that one, or set ` +
      '`kubernetes.nodeSelector` to a matching kubernetes.io/arch.'
    )
  }
  if (/subPath/.test(detail)) {
    return (
      `A claim lacks a folder that the pod mounts: ${detail}.\nIn \`kubernetes.claims\`, give the path at which this ` +
      'machine has the top of each claim.'
    )
  }
  if (reason === 'OOMKilled') return `The pod ${pod} ran out of memory as it started. Raise \`memoryMb\`.`
  if (!terminated || reason === 'StartError') {
    return `The node could not start the container of the pod ${pod}: ${detail}.\nCheck \`image\`, \`mounts\` and the keys under \`kubernetes\`.`
  }
  return message
    ? `The pod ${pod} ended as it started: ${detail}.`
    : `The pod ${pod} ended as it started, with exit code ${terminated.exitCode}. Check that \`pythonPath\` is Python 3.10 or later.`
}

/** Why no node has taken the pod, if none has. */
export function schedulerMessage({ status }: V1Pod): string | undefined {
  const condition = status?.conditions?.find(({ type, status: holds }) => type === 'PodScheduled' && holds === 'False')
  // The rest explains why removing other pods would not help.
  return condition && excerpt((condition.message ?? condition.reason)?.split(/ (?:no new claims|preemption:)/)[0])
}

export function claimsOf({ spec }: V1Pod): string[] {
  return spec?.volumes?.flatMap(({ persistentVolumeClaim }) => persistentVolumeClaim?.claimName ?? []) ?? []
}

/** A line for the user, while a volume of the pod is being made or attached. `events` has those of its claims too. */
export function describeVolumeWait(pod: V1Pod, events: CoreV1Event[]): string | undefined {
  const isSetback = ({ type, reason, message = '' }: CoreV1Event) =>
    type === 'Warning' && reason !== 'FailedScheduling' && !SLOW_VOLUME.test(message)
  const node = pod.spec?.nodeName
  if (!node) {
    // `ExternalProvisioning` would not do: it also comes for a driver that is not installed.
    const attempt = events.findLast(({ reason }) => reason?.startsWith('Provisioning'))
    const unscheduled = schedulerMessage(pod)
    const isOnlyVolume = !unscheduled || unscheduled.includes('unbound immediate')
    return attempt && !isSetback(attempt) && isOnlyVolume ? 'Waiting for a new volume' : undefined
  }
  // No event tells that an attachment has begun. But the kubelet makes the sandbox only once it has the volumes.
  const sandbox = pod.status?.conditions?.find(({ type }) => type === 'PodReadyToStartContainers')
  const isAttaching = claimsOf(pod).length > 0 && sandbox?.status === 'False' && events.length > 0
  const isPastOrStuck = events.some(event => event.involvedObject.fieldPath || isSetback(event))
  return isAttaching && !isPastOrStuck ? `Waiting for the node ${node} to attach a volume` : undefined
}

export function missingClaim(claim: string, namespace: string): string {
  return (
    `The namespace "${namespace}" has no PersistentVolumeClaim "${claim}". Create it, or correct ` +
    '`kubernetes.claims` or `kubernetes.homes.claim`.'
  )
}

/** For a pod that has neither started nor failed in time. */
export function explainDelay(
  name: string,
  pod: V1Pod | undefined,
  events: CoreV1Event[],
  timeoutMs: number,
  { config }: Cluster,
): string {
  const unscheduled = pod && schedulerMessage(pod)
  if (unscheduled) {
    const remedy = schedulingRemedy(unscheduled, events)
    return `No node took the pod ${name} within ${timeoutMs} ms: ${unscheduled}.\n${remedy}`
  }
  const late = `The pod ${name} did not start within ${timeoutMs} ms`
  if (!pod?.spec?.nodeName) {
    const remedy = pod && claimsOf(pod).length > 0 ? claimRemedy(events) : "Check the cluster's scheduler."
    return `${late}: it has no node yet.\n${remedy}`
  }
  if (pod.status?.phase === 'Running') return `The pod ${name} did not finish within ${timeoutMs} ms.`
  const node = pod.spec.nodeName
  const warning = events.findLast(({ type, reason }) => type === 'Warning' && reason !== 'FailedScheduling')
  if (!warning) {
    const pull =
      events.length === 0 ? ' If it is pulling the image, let the Role list events: a pull then has no deadline.' : ''
    return `${late}.\nCheck the load of the node ${node}, or raise \`startupTimeoutMs\`.${pull}`
  }
  const detail = excerpt(warning.message)
  const remedy = /no runtime for|RuntimeHandler/.test(detail)
    ? `The node lacks the handler of the RuntimeClass "${config.kubernetes.runtimeClass}". Install it, or choose nodes that have it with \`kubernetes.nodeSelector\`.`
    : /Mount|Attach/.test(warning.reason ?? '')
      ? 'Check that volume and its driver. If it is only slow, or another node is just releasing it, raise `startupTimeoutMs`.'
      : `Check the node ${node}, or raise \`startupTimeoutMs\`.`
  return `${late}: ${detail}.\n${remedy}`
}

/** A failed start deletes a new home's claim, so the user could not look up its events. */
function claimRemedy(events: CoreV1Event[]): string {
  const ofClaims = events.filter(({ involvedObject }) => involvedObject.kind === 'PersistentVolumeClaim')
  const last = ofClaims.findLast(({ type }) => type === 'Warning') ?? ofClaims.at(-1)
  const cause =
    last && !ofClaims.some(({ reason }) => reason === 'ProvisioningSucceeded')
      ? `The claim "${last.involvedObject.name}" has no volume: ${excerpt(last.message)}.`
      : 'A claim of the pod may have no volume that a node can use.'
  return `${cause} Check \`kubernetes.homes.storageClass\`, its driver, and \`kubernetes.claims\`.`
}

function schedulingRemedy(message: string, events: CoreV1Event[]): string {
  if (/unbound|persistent ?volume|volume node affinity|VolumeBinding/i.test(message)) return claimRemedy(events)
  const remedies = [
    /Insufficient (memory|cpu)/.test(message) && 'lower `memoryMb`, `cpus` or `kubernetes.requests`',
    /Insufficient \S+\//.test(message) && 'check `gpus` and `kubernetes.gpuResource`',
    /affinity|selector/.test(message) && 'correct `kubernetes.nodeSelector`',
    /max volume count/.test(message) && 'put all homes on `kubernetes.homes.claim`',
    /taint/.test(message) && 'set `kubernetes.tolerations`',
  ].filter(Boolean)
  return `Add a node that fits${remedies.map(remedy => `, or ${remedy}`).join('')}. If nodes are added on demand, raise \`startupTimeoutMs\`.`
}
