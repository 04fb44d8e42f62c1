// Stands in for a volume provisioner. Each volume is a folder of the node, with no limit on its size.
import { mkdir, rm } from 'node:fs/promises'
import type { V1PersistentVolume, V1PersistentVolumeClaim } from '@kubernetes/client-node'
import { call, list, onChange } from './api.ts'

const CLAIMS = '/api/v1/persistentvolumeclaims'
const VOLUMES = '/api/v1/persistentvolumes'
const PROVISIONER = 'kernelbox.test/folders'
const MADE_BY = 'pv.kubernetes.io/provisioned-by'

const nodeAffinity = {
  required: { nodeSelectorTerms: [{ matchExpressions: [{ key: 'kubernetes.io/hostname', operator: 'Exists' }] }] },
}

const volumeName = (claim: V1PersistentVolumeClaim) => `pvc-${claim.metadata!.uid}`
const folderOf = (volume: string) => `/var/lib/volumes/${volume}`

/** Kubernetes sets this annotation once the claim's class allows a volume to be made. */
function asksUs({ metadata, spec }: V1PersistentVolumeClaim): boolean {
  return !spec!.volumeName && metadata!.annotations?.['volume.kubernetes.io/storage-provisioner'] === PROVISIONER
}

async function provide(claim: V1PersistentVolumeClaim): Promise<void> {
  const name = volumeName(claim)
  const path = folderOf(name)
  // It belongs to root, like a new disk. For a `local` volume, the kubelet then applies the pod's fsGroup.
  await mkdir(path, { recursive: true, mode: 0o755 })
  const { accessModes, storageClassName, resources } = claim.spec!
  const claimRef = { namespace: claim.metadata!.namespace, name: claim.metadata!.name, uid: claim.metadata!.uid }
  await call('POST', VOLUMES, {
    metadata: { name, annotations: { [MADE_BY]: PROVISIONER } },
    spec: { accessModes, storageClassName, claimRef, capacity: resources!.requests, local: { path }, nodeAffinity },
  })
}

async function reconcile(): Promise<void> {
  const [claims, volumes] = await Promise.all([
    list<V1PersistentVolumeClaim>(CLAIMS),
    list<V1PersistentVolume>(VOLUMES),
  ])
  const existing = new Set(volumes.map(volume => volume.metadata!.name))
  for (const claim of claims) if (asksUs(claim) && !existing.has(volumeName(claim))) await provide(claim)
  for (const { metadata, status } of volumes) {
    const isOurs = metadata!.annotations?.[MADE_BY] === PROVISIONER
    if (!isOurs || status?.phase !== 'Released' || metadata!.deletionTimestamp) continue
    await rm(folderOf(metadata!.name!), { recursive: true, force: true })
    await call('DELETE', `${VOLUMES}/${metadata!.name}`)
  }
}

export function provideVolumes(): void {
  onChange([CLAIMS, VOLUMES], reconcile)
}
