import type { V1Pod } from '@kubernetes/client-node'
import { debugLog } from '../../support/log.ts'
import { harnessState, isOwn, type ListedSandbox } from '../labels.ts'
import type { Cluster } from './api/client.ts'
import { ROLE_LABEL } from './metadata.ts'

/** A pod that has not started has no keeper to end it. No harness waits this long, even for a pull. */
const LONGEST_PENDING_MS = 6 * 3_600_000

/** Its `id` is its name, and its `state` is its phase in lower case, or `terminating`. */
export interface ListedPod extends ListedSandbox {
  /** `kernel`, or the job of a helper pod. */
  role: string
  /** Whether a sweep removes it. */
  abandoned: boolean
}

/** All of kernelbox's pods in the namespace, whoever started them. */
export async function listPods(cluster: Cluster): Promise<ListedPod[]> {
  return (await cluster.list('pods', ROLE_LABEL)).map(describePod)
}

/** Returns their names. */
export async function removeAbandonedPods(cluster: Cluster): Promise<string[]> {
  const removed: string[] = []
  for (const { name, abandoned } of await listPods(cluster)) {
    if (!abandoned) continue
    if (await cluster.remove('pods', name, { graceSeconds: 1 }).catch(debugLog.failure('remove a pod')))
      removed.push(name)
  }
  return removed
}

function describePod({ metadata = {}, spec, status }: V1Pod): ListedPod {
  const { name = '', annotations: labels = {}, creationTimestamp, deletionTimestamp } = metadata
  const state = deletionTimestamp ? 'terminating' : (status?.phase ?? 'Pending').toLowerCase()
  const createdMs = new Date(creationTimestamp ?? Date.now()).getTime()
  const finished = state === 'succeeded' || state === 'failed'
  const own = isOwn(labels)
  const harness = harnessState(labels, !finished)
  // Whether a harness elsewhere lives cannot be known from here. But its pods finish when it dies.
  const isOver = finished || (state === 'pending' && Date.now() - createdMs > LONGEST_PENDING_MS)
  return {
    id: name,
    name,
    role: metadata.labels?.[ROLE_LABEL] ?? '',
    image: spec?.containers[0]?.image ?? '',
    state,
    createdMs,
    labels,
    own,
    harness,
    abandoned: state !== 'terminating' && harness !== 'alive' && (isOver || (own && harness === 'dead')),
  }
}
