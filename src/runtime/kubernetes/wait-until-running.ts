// Waits for a new pod to run.
import type { CoreV1Event, V1Pod } from '@kubernetes/client-node'
import { RuntimeError } from '../../support/errors.ts'
import { unlessAborted, within } from '../../support/waiting.ts'
import type { StartOptions } from '../types.ts'
import type { Cluster } from './api/client.ts'
import { excerpt } from './api/explain.ts'
import {
  claimsOf,
  describeVolumeWait,
  explainDelay,
  explainFailedStart,
  missingClaim,
  schedulerMessage,
} from './explain-start.ts'
import { PodWatch } from './api/pod-watch.ts'

/** Most pods run before their events are first read. */
const LOOK_MS = 2000
/** The API server reads all events of the namespace for each look, so a long wait looks less often. */
const SLOWEST_LOOK_MS = 10_000
const CALL_MS = 5000
const STILL_PULLING_MS = 30_000
/** How long a node may take that an autoscaler has asked for. */
const SCALE_UP_MS = 10 * 60_000
/** The reasons that the Cluster Autoscaler and Karpenter give for that. */
const SCALE_UP = ['TriggeredScaleUp', 'Nominated']
/** A cloud's disk can take minutes. Kubernetes itself waits 6 for a lost node to release one. */
const VOLUME_MS = 8 * 60_000

export interface WaitOptions extends StartOptions {
  /** The default is `startupTimeoutMs`. It begins anew when a wait for a node, a volume or a pull has ended. */
  timeoutMs?: number
  /** `finished` waits until the pod has run, whether it succeeded or failed. */
  until?: 'running' | 'finished'
}

/** Rejects with the cause and the remedy. The caller removes the pod. */
export async function waitUntilRunning(cluster: Cluster, podName: string, options: WaitOptions = {}): Promise<V1Pod> {
  const { signal, onProgress, until = 'running', timeoutMs = cluster.config.startupTimeoutMs } = options
  const isThere = until === 'running' ? isRunning : hasRun
  const watch = new PodWatch(cluster, podName)
  const delay = new Delay(cluster, podName, timeoutMs, onProgress)
  try {
    for (;;) {
      const { pod, failure } = watch
      if (pod && isThere(pod)) return pod
      if (failure && failure.kind !== 'away') throw failure
      const problem = explainFailedStart(podName, pod, watch.gone, cluster)
      if (problem) throw new RuntimeError(problem)
      if (delay.isOver) {
        // The watch may have gone silent, or be waiting for the API server.
        const last = await cluster.get('pods', podName, { signal, timeoutMs: CALL_MS })
        if (last && isThere(last)) return last
        const events = await delay.events(last ?? pod, signal)
        throw new RuntimeError(explainDelay(podName, last ?? pod, events, timeoutMs, cluster))
      }
      const news = within(delay.untilNextLook, watch.changed.then(Boolean))
      if ((await unlessAborted(signal, news)) === undefined) await delay.look(watch.pod, signal)
    }
  } finally {
    watch.close()
  }
}

function isRunning({ metadata, status }: V1Pod): boolean {
  // The check of the network needs the address.
  return (
    !metadata?.deletionTimestamp && !!status?.podIP && !!status.containerStatuses?.every(({ state }) => state?.running)
  )
}

function hasRun(pod: V1Pod): boolean {
  const ends = pod.status?.containerStatuses?.map(({ state }) => state?.terminated?.reason)
  // The pod's phase follows a second or two later.
  return !!ends?.every(reason => ['Completed', 'Error', 'OOMKilled'].includes(reason ?? ''))
}

/** Finds out what a pod waits for, tells the user, and moves the deadline for what is known to be slow. */
class Delay {
  readonly #cluster: Cluster
  readonly #podName: string
  readonly #timeoutMs: number
  readonly #onProgress?: (line: string) => void
  readonly #told = new Set<string>()
  readonly #began = performance.now()
  #deadline: number
  #nextLook: number
  #isOver = false
  #hadNoNode = false

  constructor(cluster: Cluster, podName: string, timeoutMs: number, onProgress?: (line: string) => void) {
    this.#cluster = cluster
    this.#podName = podName
    this.#timeoutMs = timeoutMs
    this.#onProgress = onProgress
    this.#deadline = this.#began + timeoutMs
    this.#nextLook = this.#began + Math.min(LOOK_MS, timeoutMs)
  }

  get isOver(): boolean {
    return this.#isOver
  }

  get untilNextLook(): number {
    return Math.max(0, this.#nextLook - performance.now())
  }

  /** Until the pod has a node, those of its claims too. None where the Role does not allow them. */
  async events(pod: V1Pod | undefined, signal?: AbortSignal): Promise<CoreV1Event[]> {
    const names = [this.#podName, ...(pod && !pod.spec?.nodeName ? claimsOf(pod) : [])]
    const read = (name: string) => this.#cluster.events(name, { signal, timeoutMs: CALL_MS }).catch(() => [])
    return (await Promise.all(names.map(read))).flat()
  }

  async look(pod: V1Pod | undefined, signal?: AbortSignal): Promise<void> {
    const unscheduled = pod && schedulerMessage(pod)
    if (unscheduled) await this.#checkClaim(unscheduled, signal)
    const events = await this.events(pod, signal)
    const now = performance.now()
    const waitedMs = now - this.#began
    const pull = events.findLast(({ reason }) => ['Pulling', 'Pulled', 'Failed'].includes(reason ?? ''))
    const scaleUp = events.findLast(({ reason }) => SCALE_UP.includes(reason ?? ''))
    if (unscheduled) this.#tell(`Waiting for a node: ${unscheduled}`)
    if (unscheduled && scaleUp) this.#tell(`A node is being added: ${excerpt(scaleUp.message)}`)
    if (pull?.reason === 'Pulling' && pod) {
      const seconds = (Math.floor(waitedMs / STILL_PULLING_MS) * STILL_PULLING_MS) / 1000
      this.#tell(`${excerpt(pull.message)} on the node ${pod.spec?.nodeName}${seconds ? ` (${seconds} s)` : ''}`)
    }
    const volume = pod && waitedMs < VOLUME_MS && describeVolumeWait(pod, events)
    // On a busy node, a pod without a slow volume can look the same for some seconds.
    if (volume && waitedMs >= this.#timeoutMs) this.#tell(volume)
    const gotNode = this.#hadNoNode && !!pod?.spec?.nodeName
    this.#hadNoNode = !!pod && !pod.spec?.nodeName
    if (gotNode || volume || pull?.reason === 'Pulling' || (unscheduled && scaleUp && waitedMs < SCALE_UP_MS)) {
      this.#deadline = now + Math.max(this.#timeoutMs, 2 * LOOK_MS)
    }
    this.#isOver = now >= this.#deadline
    this.#nextLook = Math.min(now + Math.max(LOOK_MS, waitedMs / 5), now + SLOWEST_LOOK_MS, this.#deadline)
  }

  /** The scheduler also says this of a claim so new that it has not heard of it. */
  async #checkClaim(message: string, signal?: AbortSignal): Promise<void> {
    const claim = /persistentvolumeclaim "([^"]+)" not found/.exec(message)?.[1]
    if (!claim) return
    const found = await this.#cluster.get('claims', claim, { signal, timeoutMs: CALL_MS }).catch(() => true)
    if (!found) throw new RuntimeError(missingClaim(claim, this.#cluster.namespace))
  }

  #tell(line: string): void {
    if (!this.#told.has(line)) this.#onProgress?.(line)
    this.#told.add(line)
  }
}
