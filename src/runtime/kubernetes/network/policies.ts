// Reads a namespace's NetworkPolicies. A probe tries one address and one port, so it would miss a rule for another.
import type { V1LabelSelector, V1NetworkPolicy, V1NetworkPolicyPort } from '@kubernetes/client-node'
import type { Labels } from '../../labels.ts'

type Direction = 'Ingress' | 'Egress'
const DIRECTIONS: Direction[] = ['Egress', 'Ingress']

interface Rule {
  policy: string
  peers: unknown[]
  ports: V1NetworkPolicyPort[]
}

/** Policies only add up: one that selects a pod closes it, and each rule of each of them opens something again. */
export type Opening = { kind: 'unselected'; direction: Direction } | { kind: 'allowed'; policies: string[] }

/** What keeps a pod with these labels from being cut off in both directions, if anything does. */
export function findOpening(policies: V1NetworkPolicy[], labels: Labels): Opening | undefined {
  const direction = DIRECTIONS.find(each => !rulesFor(policies, labels, each))
  if (direction) return { kind: 'unselected', direction }
  const rules = DIRECTIONS.flatMap(each => rulesFor(policies, labels, each) ?? [])
  return rules.length > 0 ? { kind: 'allowed', policies: [...new Set(rules.map(({ policy }) => policy))] } : undefined
}

/**
 * Whether that port is open in both directions, for every peer. A rule that names its peers will not do: a node learns
 * of a new pod late, and until then the rule would keep out a kernel that nothing else holds back.
 */
export function isOpenToAll(policies: V1NetworkPolicy[], labels: Labels, port: number): boolean {
  const covers = ({ protocol = 'TCP', port: first, endPort }: V1NetworkPolicyPort) =>
    protocol === 'TCP' &&
    (first === undefined || (typeof first === 'number' && first <= port && port <= (endPort ?? first)))
  const opens = ({ peers, ports }: Rule) => peers.length === 0 && (ports.length === 0 || ports.some(covers))
  return DIRECTIONS.every(direction => rulesFor(policies, labels, direction)?.some(opens) ?? true)
}

/** Nothing when no policy selects the pod for that direction. The API server always fills in `policyTypes`. */
function rulesFor(policies: V1NetworkPolicy[], labels: Labels, direction: Direction): Rule[] | undefined {
  const selecting = policies.filter(
    ({ spec }) => spec?.policyTypes?.includes(direction) && selects(spec.podSelector ?? {}, labels),
  )
  if (selecting.length === 0) return undefined
  return selecting.flatMap(({ metadata, spec }) => {
    const rule = (peers: unknown[] = [], ports: V1NetworkPolicyPort[] = []) => ({
      policy: metadata?.name ?? '',
      peers,
      ports,
    })
    return direction === 'Egress'
      ? (spec?.egress ?? []).map(({ to, ports }) => rule(to, ports))
      : (spec?.ingress ?? []).map(({ _from, ports }) => rule(_from, ports))
  })
}

function selects({ matchLabels = {}, matchExpressions = [] }: V1LabelSelector, labels: Labels): boolean {
  return (
    Object.entries(matchLabels).every(([key, value]) => labels[key] === value) &&
    matchExpressions.every(({ key, operator, values }) => {
      const found = Object.hasOwn(labels, key) && (values?.includes(labels[key]!) ?? true)
      return operator === 'In' || operator === 'Exists' ? found : !found
    })
  )
}
