// Turns network policies into iptables rules. It knows selectors, address blocks without exceptions, and port numbers.
import type {
  V1LabelSelector,
  V1Namespace,
  V1NetworkPolicy,
  V1NetworkPolicyPeer,
  V1NetworkPolicyPort,
} from '@kubernetes/client-node'

/** A namespace's label for what becomes of denied traffic: `drop` (the default), `reject`, or `off` to let it pass. */
const MODE = 'kernelbox.test/policies'

type Labels = Record<string, string>

export interface Endpoint {
  address: string
  labels: Labels
  namespace: V1Namespace
}

/** As it comes from the API. The client's type has `_from` for `from`. */
interface Rule {
  from?: V1NetworkPolicyPeer[]
  to?: V1NetworkPolicyPeer[]
  ports?: V1NetworkPolicyPort[]
}

const DIRECTIONS = [
  { type: 'Egress', rules: 'egress', peers: 'to', own: '-s', other: '-d' },
  { type: 'Ingress', rules: 'ingress', peers: 'from', own: '-d', other: '-s' },
] as const

function selects({ matchLabels = {}, matchExpressions = [] }: V1LabelSelector = {}, labels: Labels = {}): boolean {
  return (
    Object.entries(matchLabels).every(([key, value]) => labels[key] === value) &&
    matchExpressions.every(({ key, operator, values }) => {
      const found = values ? values.includes(labels[key]!) : key in labels
      return found === (operator === 'In' || operator === 'Exists')
    })
  )
}

function addressesOf(peer: V1NetworkPolicyPeer, own: Endpoint, all: Endpoint[]): string[] {
  if (peer.ipBlock) return peer.ipBlock.cidr.includes(':') ? [] : [peer.ipBlock.cidr]
  const isInScope = ({ namespace }: Endpoint) =>
    peer.namespaceSelector ? selects(peer.namespaceSelector, namespace.metadata!.labels) : namespace === own.namespace
  return all.filter(each => isInScope(each) && selects(peer.podSelector, each.labels)).map(each => each.address)
}

function portMatches({ ports }: Rule): string[] {
  if (!ports?.length) return ['']
  return ports
    .filter(({ port }) => typeof port !== 'string')
    .map(({ protocol = 'TCP', port, endPort }) => `-p ${protocol} --dport ${port ?? 0}:${endPort ?? port ?? 65_535}`)
}

function rulesOf(pod: Endpoint, all: Endpoint[], policies: V1NetworkPolicy[]): string[] {
  const { name, labels = {} } = pod.namespace.metadata!
  if (labels[MODE] === 'off') return []
  const denials = labels[MODE] === 'reject' ? ['-p tcp -j REJECT --reject-with tcp-reset', '-j REJECT'] : ['-j DROP']
  const own = policies.filter(each => each.metadata!.namespace === name && selects(each.spec!.podSelector, pod.labels))
  return DIRECTIONS.flatMap(direction => {
    const isolating = own.filter(policy => policy.spec!.policyTypes!.includes(direction.type))
    if (isolating.length === 0) return []
    const start = `-A ${direction.type} ${direction.own} ${pod.address}`
    const allowed = isolating
      .flatMap(policy => (policy.spec![direction.rules] ?? []) as Rule[])
      .flatMap(rule => {
        const peers = rule[direction.peers]
        const addresses = peers?.length ? peers.flatMap(peer => addressesOf(peer, pod, all)) : ['0.0.0.0/0']
        return addresses.flatMap(address => portMatches(rule).map(ports => `${direction.other} ${address} ${ports}`))
      })
    return [...allowed.map(match => `${start} ${match} -j RETURN`), ...denials.map(denial => `${start} ${denial}`)]
  })
}

/** The whole filter table, for iptables-restore. */
export function filterTable(pods: Endpoint[], policies: V1NetworkPolicy[]): string {
  return [
    '*filter',
    ':Egress - [0:0]',
    ':Ingress - [0:0]',
    ...['INPUT', 'FORWARD'].flatMap(chain => [
      `-A ${chain} -m conntrack --ctstate ESTABLISHED,RELATED -j ACCEPT`,
      `-A ${chain} -j Egress`,
    ]),
    '-A FORWARD -j Ingress',
    ...pods.flatMap(pod => rulesOf(pod, pods, policies)),
    'COMMIT\n',
  ].join('\n')
}
