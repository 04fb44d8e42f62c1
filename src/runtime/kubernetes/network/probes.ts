// The two pods that a kernel's network is tried against. The starts of this process share them for a few minutes.
import type { V1Pod } from '@kubernetes/client-node'
import { Semaphore } from 'async-mutex'
import type { KernelConfig } from '../../../config.ts'
import { messageOf, RuntimeError } from '../../../support/errors.ts'
import { ignore } from '../../../support/waiting.ts'
import type { Cluster } from '../api/client.ts'
import { probeCommand } from '../guards/agent.ts'
import { podMetadata, ROLE_LABEL } from '../metadata.ts'
import { basePod, literal } from '../pod-base.ts'
import { pythonInImage } from '../pod-programs.ts'
import { removePod } from '../removal.ts'
import { waitUntilRunning } from '../wait-until-running.ts'

/** No check begins later than this after the pods have started. */
const SHARED_MS = 5 * 60_000
/** Then they end by themselves, whatever has become of dsh. */
const LIFE_SECONDS = 6 * 60
/** Each takes a Python in the control, and they must all fit its memory. */
const CHECKS_AT_ONCE = 12
const RESOURCES = { requests: { cpu: '10m', memory: '32Mi' }, limits: { cpu: '1', memory: '256Mi' } }

export interface Probes {
  target: V1Pod
  control: V1Pod
}

/** By all that decides where and how they run. The library has a runtime for each kernel. */
const latest = new Map<string, ProbePods>()

export class ProbePods {
  /** Once they run. */
  readonly ready: Promise<Probes>
  /** No further check may use them. */
  retired = false
  /** Settles after `retire`, when no check uses them and their deletion has been asked for. */
  readonly removed: Promise<void>
  readonly #cluster: Cluster
  readonly #holders = new Set<object>()
  readonly #unused = Promise.withResolvers<void>()
  readonly #starting = new AbortController()
  readonly #turns = new Semaphore(CHECKS_AT_ONCE)
  #users = 0
  #timer?: NodeJS.Timeout

  /** Those that run already, or new ones. They stay until their time is up, or each holder has released them. */
  static hold(holder: object, cluster: Cluster, config: KernelConfig): ProbePods {
    const { server, context, namespace } = cluster
    const how = [pythonInImage(config), config.startupTimeoutMs, basePod(config, {})]
    const key = JSON.stringify([server, context, namespace, how])
    let pods = latest.get(key)
    if (!pods || pods.retired) latest.set(key, (pods = new ProbePods(cluster, config)))
    pods.#holders.add(holder)
    return pods
  }

  private constructor(cluster: Cluster, config: KernelConfig) {
    this.#cluster = cluster
    const names: string[] = []
    const create = async () => {
      const pod = await probePod(config)
      names.push(pod.metadata!.name!)
      return cluster.create('pods', pod)
    }
    const created = [create(), create()]
    const options = { signal: this.#starting.signal, timeoutMs: config.startupTimeoutMs }
    const running = created.map(async pod => waitUntilRunning(cluster, (await pod).metadata!.name!, options))
    this.ready = Promise.all(running).then(
      ([target, control]) => {
        if (!this.retired) this.#timer = setTimeout(() => this.retire(), SHARED_MS).unref()
        return { target: target!, control: control! }
      },
      (cause: unknown) => {
        this.retire()
        throw new RuntimeError(`The two probe pods that check \`network: none\` could not start. ${messageOf(cause)}`, {
          cause,
        })
      },
    )
    this.ready.catch(ignore)
    this.removed = this.#unused.promise.then(async () => {
      this.#starting.abort()
      await Promise.allSettled(created)
      await Promise.all(names.map(name => removePod(cluster, name, true)))
    })
  }

  /** Keeps them from being removed during the work. */
  async use<Result>(work: () => Promise<Result>): Promise<Result> {
    this.#users++
    try {
      return await this.#turns.runExclusive(work)
    } finally {
      if (--this.#users === 0 && this.retired) this.#unused.resolve()
    }
  }

  /** The last holder waits for their removal. */
  async release(holder: object): Promise<void> {
    this.#holders.delete(holder)
    if (this.#holders.size > 0) return
    this.retire()
    await this.removed
  }

  retire(): void {
    this.retired = true
    clearTimeout(this.#timer)
    if (this.#users === 0) this.#unused.resolve()
  }

  /** As they are now, or nothing if one of them has ended or been replaced. */
  async current(): Promise<Probes | undefined> {
    const again = async ({ metadata }: V1Pod) => {
      const pod = await this.#cluster.get('pods', metadata!.name!)
      const isSame = pod?.metadata?.uid === metadata!.uid && !pod?.metadata?.deletionTimestamp
      return isSame && pod?.status?.phase === 'Running' ? pod : undefined
    }
    const started = await this.ready
    const [target, control] = await Promise.all([again(started.target), again(started.control)])
    return target && control && { target, control }
  }
}

async function probePod(config: KernelConfig): Promise<V1Pod> {
  const metadata = podMetadata('probe')
  const command = literal(await probeCommand(pythonInImage(config), ['target', metadata.name], LIFE_SECONDS))
  const pod = basePod(config, metadata, { command, resources: RESOURCES })
  // On two nodes, the control also shows that traffic between nodes works at all.
  const podAffinityTerm = {
    labelSelector: { matchLabels: { [ROLE_LABEL]: 'probe' } },
    topologyKey: 'kubernetes.io/hostname',
  }
  const podAntiAffinity = { preferredDuringSchedulingIgnoredDuringExecution: [{ weight: 100, podAffinityTerm }] }
  return { ...pod, spec: { ...pod.spec!, affinity: { podAntiAffinity } } }
}
