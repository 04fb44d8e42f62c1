// Finds or makes the PersistentVolumeClaim of one home.
import { setTimeout as sleep } from 'node:timers/promises'
import type { V1PersistentVolumeClaim as Claim, V1ObjectMeta } from '@kubernetes/client-node'
import type { KernelConfig } from '../../../config.ts'
import { RuntimeError } from '../../../support/errors.ts'
import { ignore, unlessAborted } from '../../../support/waiting.ts'
import type { StartOptions } from '../../types.ts'
import type { Cluster } from '../api/client.ts'
import { isNameTaken } from '../api/explain.ts'

const USUAL_SIZE_MB = 5120
/** The meter lets a home pass `diskMb` by this much. */
const CEILING_MB = 1024
const FILE_SYSTEM_SHARE = 1.1
/** The cluster's controller answers a new claim at once, unless it is busy. */
const FIRST_ANSWER_MS = 15_000
const POLL_MS = 200

export function homeSizeMb({ kubernetes, diskMb }: KernelConfig): number {
  return kubernetes.homes?.sizeMb ?? (diskMb ? Math.ceil((diskMb + CEILING_MB) * FILE_SYSTEM_SHARE) : USUAL_SIZE_MB)
}

/** Nothing if there is none. One that is being deleted can take no new pod, so this waits until it has gone. */
export async function findClaim(cluster: Cluster, name: string, options: StartOptions): Promise<Claim | undefined> {
  const deadline = performance.now() + cluster.config.startupTimeoutMs
  for (;;) {
    const claim = await cluster.get('claims', name, { ...options, wait: true })
    if (!claim?.metadata?.deletionTimestamp) return claim
    if (performance.now() > deadline) {
      throw new RuntimeError(
        `The claim "${name}", which holds this conversation's home, is being deleted, and a pod still uses it. ` +
          `\`kubectl describe pvc ${name} -n ${cluster.namespace}\` names that pod. Delete it, or try again when it has ended.`,
      )
    }
    await unlessAborted(options.signal, sleep(POLL_MS))
  }
}

/** Nothing if another start made it first. It takes no signal: the claim could then appear after the clean-up. */
export function createClaim(cluster: Cluster, metadata: V1ObjectMeta): Promise<Claim | undefined> {
  const { config } = cluster
  const spec = {
    accessModes: ['ReadWriteOnce'],
    storageClassName: config.kubernetes.homes?.storageClass,
    resources: { requests: { storage: `${homeSizeMb(config)}Mi` } },
  }
  return cluster
    .create('claims', { apiVersion: 'v1', kind: 'PersistentVolumeClaim', metadata, spec })
    .catch((error: unknown) => (isNameTaken(error) ? undefined : Promise.reject(error)))
}

/** Rejects if no volume will ever come. Its pod would only wait, until `startupTimeoutMs`. */
export async function checkStorageClass(cluster: Cluster, claim: Claim, { signal }: StartOptions): Promise<void> {
  const { name = '', uid } = claim.metadata!
  const storageClass = claim.spec?.storageClassName
  for (const deadline = performance.now() + FIRST_ANSWER_MS; performance.now() < deadline;) {
    const [now, all] = await Promise.all([
      cluster.get('claims', name, { signal }),
      cluster.events(name, { signal }).catch(ignore),
    ])
    // An operator can also make volumes by hand, with or without a class.
    if (now?.spec?.volumeName) return
    const events = (all ?? []).filter(({ involvedObject }) => involvedObject.uid === uid)
    if (events.some(({ message }) => /^storageclass\S* .* not found/.test(message ?? ''))) {
      throw noVolume(`the cluster has no StorageClass "${storageClass}"`)
    }
    // Without the right to read events, only a claim that has no class can be judged.
    if (events.length > 0 || (!all && storageClass)) break
    await unlessAborted(signal, sleep(POLL_MS))
  }
  if (!storageClass) throw noVolume('the cluster has no default StorageClass')
}

function noVolume(cause: string): RuntimeError {
  return new RuntimeError(
    `A conversation's home cannot get a volume, because ${cause}. Set \`kubernetes.homes.storageClass\` to a name from ` +
      '`kubectl get storageclass`, or set `kubernetes.homes.claim` to a claim that all homes can share.',
  )
}
