// Compares the pod that a cluster admitted with the one that was sent. A webhook may have changed it in between.
import type { V1Container, V1Pod, V1PodSpec, V1Volume } from '@kubernetes/client-node'
import type { Finding } from '../../guards/expectation.ts'

const SHARED_NAMESPACES = ['hostNetwork', 'hostPID', 'hostIPC', 'shareProcessNamespace'] as const
/** Webhooks add these for certificates and time zones. They hold no credential, and no file of a node or another pod. */
const HARMLESS_SOURCES = new Set(['name', 'emptyDir', 'configMap', 'downwardAPI', 'clusterTrustBundle'])
/** Multus gives a pod further interfaces, to which no NetworkPolicy applies. */
const MORE_NETWORKS = 'k8s.v1.cni.cncf.io/networks'

export function judgeAdmission(sent: V1Pod, admitted: V1Pod): Finding {
  const [before, after] = [sent.spec!, admitted.spec!]
  const known = new Set(containersOf(before).map(({ name }) => name))
  const isSent = (volume: V1Volume) => before.volumes?.some(each => identity(each) === identity(volume))
  const profiles = [after, ...after.containers].map(({ securityContext }) => securityContext?.seccompProfile?.type)
  const added = [
    ...containersOf(after).flatMap(({ name }) => (known.has(name) ? [] : `the container "${name}"`)),
    ...(after.volumes ?? []).filter(volume => !isSent(volume) && !isHarmless(volume)).map(describe),
    ...[...new Set(after.containers.flatMap(secretsOf))].map(name => `variables from the Secret "${name}"`),
    ...SHARED_NAMESPACES.filter(key => after[key] && !before[key]).map(key => `\`${key}\``),
    ...(profiles.includes('Unconfined') ? ['an unconfined seccomp profile'] : []),
    ...(admitted.metadata?.annotations?.[MORE_NETWORKS] ? ['a second network'] : []),
  ]
  const holds = added.length === 0
  const seen = holds ? 'no service-account token, Secret or sidecar' : `the cluster added ${added.join(', ')}`
  return { name: 'admission', holds, seen, source: 'engine' }
}

function containersOf({ containers, initContainers = [], ephemeralContainers = [] }: V1PodSpec): { name: string }[] {
  return [...containers, ...initContainers, ...ephemeralContainers]
}

/** Without the details, to which the API server adds defaults. */
function identity(volume: V1Volume): string {
  return [volume.name, ...keysOf(volume).toSorted(), volume.persistentVolumeClaim?.claimName].join(' ')
}

function keysOf(source: object): string[] {
  return Object.entries(source).flatMap(([key, value]) => (value === undefined ? [] : key))
}

function isHarmless({ projected, ...volume }: V1Volume): boolean {
  return [volume, ...(projected?.sources ?? [])].flatMap(keysOf).every(key => HARMLESS_SOURCES.has(key))
}

function describe({ name, projected }: V1Volume): string {
  const hasToken = projected?.sources?.some(({ serviceAccountToken }) => serviceAccountToken)
  return `${hasToken ? 'a service-account token in ' : ''}the volume "${name}"`
}

function secretsOf({ env = [], envFrom = [] }: V1Container): string[] {
  const references = [
    ...env.map(({ valueFrom }) => valueFrom?.secretKeyRef),
    ...envFrom.map(({ secretRef }) => secretRef),
  ]
  return references.flatMap(reference => reference?.name ?? [])
}
