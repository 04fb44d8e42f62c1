// Runs image/pod/storage.py, in an init container or in a short pod of its own.
import type { V1Affinity, V1Pod } from '@kubernetes/client-node'
import type { KernelConfig } from '../../../config.ts'
import { RuntimeError } from '../../../support/errors.ts'
import type { Labels } from '../../labels.ts'
import type { StartOptions } from '../../types.ts'
import type { Cluster } from '../api/client.ts'
import { excerpt } from '../api/explain.ts'
import { podMetadata } from '../metadata.ts'
import { basePod, literal } from '../pod-base.ts'
import { programCommand, pythonInImage } from '../pod-programs.ts'
import { removePod } from '../removal.ts'
import { waitUntilRunning } from '../wait-until-running.ts'

/** Where a helper pod sees its claim. */
export const HELPER_ROOT = '/kernelbox-homes'

const RESOURCES = { requests: { memory: '64Mi', cpu: '100m' }, limits: { memory: '256Mi', cpu: '1' } }
/** It ends by itself, even if its volume hangs after dsh has died. */
const LONGEST_S = 3600

export type Step = [action: 'home' | 'folder' | 'file' | 'delete', path: string]

/** Keeps the pods that use a ReadWriteOnce claim on one node, and shows which homes a pod uses. */
export interface Company {
  labels: Labels
  affinity?: V1Affinity
}

interface Helper extends Company {
  /** Follows "could not". */
  action: string
  claim: string
  steps: Step[]
  /** Has the kubelet give the claim's files to the pod's group. */
  takesOver?: boolean
  /** They are not mounted. The scheduler then picks a node that has them, and a new volume is made near it. */
  nearClaims?: string[]
  /** How long its steps may take. The default is `startupTimeoutMs`. */
  runMs?: number
}

export async function storageCommand(config: KernelConfig, steps: Step[]): Promise<string[]> {
  return literal(await programCommand(pythonInImage(config), 'storage', JSON.stringify(steps)))
}

/** The kubelet changes the group and the mode of every file in each writable volume, unless its top already fits. */
export function withFsGroup(pod: V1Pod): V1Pod {
  const { securityContext: own } = pod.spec!
  const securityContext = { ...own, fsGroup: own?.runAsGroup, fsGroupChangePolicy: 'OnRootMismatch' }
  return { ...pod, spec: { ...pod.spec!, securityContext } }
}

/** A team's files are often open to one of dsh's further groups. Root's groups stay with root. */
export function harnessGroups(): number[] {
  return process.getuid?.() ? (process.getgroups?.() ?? []).filter(group => group !== process.getgid?.()) : []
}

export async function runHelper(cluster: Cluster, helper: Helper, options: StartOptions = {}): Promise<void> {
  const pod = await helperPod(cluster.config, helper)
  const name = pod.metadata!.name!
  try {
    // The signal does not reach this: the API server would finish it anyway, after the clean-up had looked.
    await cluster.create('pods', pod)
    const { status } = await waitUntilFinished(cluster, name, helper.runMs, options)
    const { exitCode, message, reason } = status?.containerStatuses?.[0]?.state?.terminated ?? {}
    if (exitCode === 0) return
    throw new RuntimeError(
      `A pod could not ${helper.action} on the claim "${helper.claim}". ${excerpt(message ?? reason)}.`,
    )
  } finally {
    await removePod(cluster, name, true)
  }
}

/** Only a pod that runs gets more time than a start. */
async function waitUntilFinished(cluster: Cluster, name: string, runMs: number | undefined, options: StartOptions) {
  const wait = (timeoutMs?: number) => waitUntilRunning(cluster, name, { ...options, until: 'finished', timeoutMs })
  try {
    return await wait()
  } catch (error) {
    const phase = runMs && (await cluster.get('pods', name, options))?.status?.phase
    if (phase === 'Running' || phase === 'Succeeded') return wait(runMs)
    throw error
  }
}

async function helperPod(config: KernelConfig, helper: Helper): Promise<V1Pod> {
  const { claim, steps, labels, affinity, takesOver, nearClaims = [] } = helper
  const metadata = podMetadata('storage')
  const container = {
    command: await storageCommand(config, steps),
    resources: RESOURCES,
    volumeMounts: [{ name: 'claim-0', mountPath: HELPER_ROOT }],
  }
  const pod = basePod(config, { ...metadata, labels: { ...metadata.labels, ...labels } }, container)
  const volumes = [claim, ...nearClaims].map((claimName, index) => ({
    name: `claim-${index}`,
    persistentVolumeClaim: { claimName, readOnly: index > 0 },
  }))
  const securityContext = { ...pod.spec!.securityContext, supplementalGroups: harnessGroups() }
  const spec = { ...pod.spec!, securityContext, volumes, affinity, activeDeadlineSeconds: LONGEST_S }
  return takesOver ? withFsGroup({ ...pod, spec }) : { ...pod, spec }
}
