// Checks `network: none` for a pod. Its policies must allow nothing, and a trial must show that the cluster enforces them.
import type { V1NetworkPolicy, V1Pod } from '@kubernetes/client-node'
import type { KernelConfig } from '../../../config.ts'
import { ignore, unlessAborted, within } from '../../../support/waiting.ts'
import type { Finding } from '../../guards/expectation.ts'
import type { Observation } from '../../guards/observation.ts'
import type { Cluster } from '../api/client.ts'
import { Agent, type AgentPlace, PROBE_PORT } from '../guards/agent.ts'
import { ROLE_LABEL } from '../metadata.ts'
import { pythonInImage } from '../pod-programs.ts'
import { findOpening, isOpenToAll, type Opening } from './policies.ts'
import { ProbePods, type Probes } from './probes.ts'
import { tryUntilBlocked, type Verdict } from './trial.ts'

/** How long a network plugin has to apply a policy to a new pod, as a part of `startupTimeoutMs`. */
const POLICY_SHARE = 1 / 3
/** How long `close` waits for the removal, which then goes on alone. */
const CLOSE_MS = 5000

const WAIVER = 'To run without this check, add `network` to the list `waive` in the config.'

export class NetworkCheck {
  readonly #config: KernelConfig
  readonly #isNeeded: boolean
  /** Those that it holds, until they are removed. */
  readonly #pods = new Set<ProbePods>()

  constructor(config: KernelConfig, isNeeded: boolean) {
    this.#config = config
    this.#isNeeded = isNeeded
  }

  /** Lets the probe pods start while the kernel's pod does. */
  prepare(cluster: Cluster): void {
    if (this.#isNeeded) this.#shared(cluster)
  }

  /** `agent` runs in that pod. Nothing is found when the config does not ask for `network: none`. */
  async check(place: AgentPlace, pod: V1Pod, agent: () => Promise<Agent>): Promise<Finding | undefined> {
    const { cluster } = place
    if (this.#config.network !== 'none') return undefined
    if (!this.#isNeeded) return { name: 'network', holds: false, waived: true, seen: 'the network was not checked' }
    // Its Python starts while the policies and the probe pods are read.
    agent().catch(ignore)
    const policies = await cluster.list('networkpolicies', undefined, { signal: place.signal })
    const opening = findOpening(policies, pod.metadata?.labels ?? {})
    if (opening) return explainOpening(opening, cluster.namespace)
    const tryPod = (probes: Probes) => this.#try(place, probes, policies, pod, agent)
    // Shared pods may have been evicted or deleted since the last start, or even during this one.
    const verdict = (await this.#withProbes(place, tryPod)) ?? (await this.#withProbes(place, tryPod))
    return explainVerdict(verdict ?? { kind: 'inconclusive', why: 'the probe pods keep ending' }, this.#policyMs)
  }

  /** Removes the probe pods, unless another runtime holds them too. A later start makes new ones. */
  async close(): Promise<void> {
    await within(CLOSE_MS, Promise.all([...this.#pods].map(pods => pods.release(this))))
  }

  get #policyMs(): number {
    return this.#config.startupTimeoutMs * POLICY_SHARE
  }

  #shared(cluster: Cluster): ProbePods {
    const pods = ProbePods.hold(this, cluster, this.#config)
    if (!this.#pods.has(pods)) void pods.removed.then(() => this.#pods.delete(pods))
    this.#pods.add(pods)
    return pods
  }

  /** Resolves to nothing when a probe pod has ended. */
  #withProbes(
    { cluster, signal }: AgentPlace,
    work: (probes: Probes) => Promise<Verdict>,
  ): Promise<Verdict | undefined> {
    const pods = this.#shared(cluster)
    return pods.use(async () => {
      const probes = await unlessAborted(signal, pods.current())
      const outcome = probes && work(probes)
      const verdict = await outcome?.catch(ignore)
      if (verdict && verdict.kind !== 'inconclusive') return verdict
      signal.throwIfAborted()
      pods.retire()
      return outcome && (await pods.current()) ? outcome : undefined
    })
  }

  async #try(
    place: AgentPlace,
    probes: Probes,
    policies: V1NetworkPolicy[],
    pod: V1Pod,
    agent: () => Promise<Agent>,
  ): Promise<Verdict> {
    if (!isOpenToAll(policies, probes.target.metadata?.labels ?? {}, PROBE_PORT)) {
      return { kind: 'inconclusive', why: 'a NetworkPolicy shields the probe pods' }
    }
    const listening = agent().then(async kernel => kernel.listen().then(() => kernel))
    const opening = Agent.open(place, probes.control.metadata!.name!, pythonInImage(this.#config))
    const [kernel, control] = await Promise.all([listening, opening])
    const target = { name: probes.target.metadata!.name!, addresses: addressesOf(probes.target) }
    const trial = { kernel, kernelAddresses: addressesOf(pod), control, target }
    return tryUntilBlocked(trial, this.#policyMs, place.signal).finally(() => control.close())
  }
}

/** A plugin applies policies to a pod's first interface alone, and the trial goes through that one. */
export function judgeInterfaces({ interfaces }: Pick<Observation, 'interfaces'>): Finding | undefined {
  const names = interfaces.filter(({ up }) => up).map(({ name }) => name)
  if (names.length <= 1) return undefined
  return failed(
    `the pod has the interfaces ${names.join(', ')}, and a NetworkPolicy covers only one`,
    'Give these pods a single interface. On EKS, set `ENABLE_V4_EGRESS` and `ENABLE_V6_EGRESS` of the VPC CNI to false.',
  )
}

/** Two in a dual-stack cluster. */
function addressesOf({ status }: V1Pod): string[] {
  return status?.podIPs?.map(({ ip }) => ip) ?? []
}

function failed(seen: string, remedy: string, source: Finding['source'] = 'container'): Finding {
  return { name: 'network', holds: false, seen, source, remedy: `${remedy} ${WAIVER}` }
}

function explainOpening(opening: Opening, namespace: string): Finding {
  if (opening.kind === 'unselected') {
    const traffic = opening.direction === 'Egress' ? 'outgoing' : 'incoming'
    return failed(
      `no NetworkPolicy in the namespace "${namespace}" closes the pod's ${traffic} traffic`,
      'Apply the two policies of deploy/kubernetes.yaml to that namespace.',
      'engine',
    )
  }
  return failed(
    `the pod is allowed some traffic by the NetworkPolicy ${opening.policies.map(name => `"${name}"`).join(', ')}`,
    `Change that \`podSelector\` to leave out pods with the label \`${ROLE_LABEL}: kernel\`. ` +
      'If cells are meant to have that traffic, set `network: cluster`.',
    'engine',
  )
}

function explainVerdict(verdict: Verdict, policyMs: number): Finding {
  switch (verdict.kind) {
    case 'blocked':
      return {
        name: 'network',
        holds: true,
        seen: 'no policy allows any traffic, and a connection fails in each direction',
      }
    case 'open':
      return failed(
        `${verdict.direction === 'out' ? 'the pod can connect to another pod' : 'another pod can connect to the pod'}, ` +
          `although its NetworkPolicy has had ${Number((policyMs / 1000).toFixed(1))} s to take effect`,
        "Turn on the enforcement of NetworkPolicies in the cluster's network plugin, or install one that has it, such as " +
          'Calico or Cilium. If the plugin is only slow, raise `startupTimeoutMs`.',
      )
    case 'inconclusive':
      return failed(
        `the check proves nothing, because ${verdict.why}`,
        `Pods with the label \`${ROLE_LABEL}: probe\` must run, and be open to every address on TCP port ${PROBE_PORT}. ` +
          'Apply the policy `kernelbox-probes` of deploy/kubernetes.yaml, and exempt them from any cluster-wide policy.',
      )
  }
}
