// Removes pods, also those that could not be reached when their sandbox ended.
import { setTimeout as sleep } from 'node:timers/promises'
import { debugLog } from '../../support/log.ts'
import { unlessAborted, within } from '../../support/waiting.ts'
import type { StartOptions } from '../types.ts'
import type { CallOptions, Cluster } from './api/client.ts'
import { ClusterError } from './api/explain.ts'
import { hasFinished, PodWatch } from './api/pod-watch.ts'

const CALL_MS = 5000
/** A node needs about 2 s to end a pod and to report that. One that takes this long is probably lost. */
const END_MS = 15_000
const RETRY_MS = 1000
/** For a refusal, which is unlikely to pass soon. */
const SLOW_RETRY_MS = 60_000

/** The pods that may still run a cell. No sweep would take them while this process lives. */
const leftovers = new WeakMap<Cluster, Set<string>>()

/**
 * Deletes a pod in bounded time, and never rejects. It waits for the end of its processes, unless they are known to
 * have `ended`. After a failure, which it returns, it goes on trying for as long as this process lives.
 */
export async function removePod(cluster: Cluster, name: string, ended = false): Promise<ClusterError | undefined> {
  try {
    await deletePod(cluster, name, ended, { timeoutMs: CALL_MS })
    return undefined
  } catch (error) {
    debugLog.failure('remove a pod')(error)
    const names = leftoversOf(cluster)
    if (!names.has(name)) {
      names.add(name)
      void keepTrying(cluster, name)
    }
    return error as ClusterError
  }
}

/** Waits until they have ended, so that no cell goes on beside a new pod. */
export async function removeLeftovers(cluster: Cluster, { signal, onProgress }: StartOptions = {}): Promise<void> {
  const options = { signal, onProgress, wait: true }
  await Promise.all([...leftoversOf(cluster)].map(name => deletePod(cluster, name, false, options)))
}

/** The pods that this process still has to delete. */
export function leftoversOf(cluster: Cluster): Set<string> {
  if (!leftovers.has(cluster)) leftovers.set(cluster, new Set())
  return leftovers.get(cluster)!
}

async function deletePod(cluster: Cluster, name: string, ended: boolean, options: CallOptions): Promise<void> {
  // Without a grace period the object goes at once, and with it the news of the end.
  if (ended || (await cluster.remove('pods', name, { ...options, graceSeconds: 1 }))) {
    if (!ended) await waitForEnd(cluster, name, options.signal)
    // That frees the quota now, and leaves nothing behind for a node that never answers.
    await cluster.remove('pods', name, { ...options, graceSeconds: 0 })
  }
  leftoversOf(cluster).delete(name)
}

async function waitForEnd(cluster: Cluster, name: string, signal?: AbortSignal): Promise<void> {
  const watch = new PodWatch(cluster, name)
  try {
    const end = watch.until(() => watch.gone || hasFinished(watch.pod))
    await within(END_MS, unlessAborted(signal, end))
  } finally {
    watch.close()
  }
}

async function keepTrying(cluster: Cluster, name: string): Promise<void> {
  for (let pauseMs = RETRY_MS; leftoversOf(cluster).has(name);) {
    await sleep(pauseMs, undefined, { ref: false })
    await deletePod(cluster, name, false, { timeoutMs: CALL_MS }).catch((error: unknown) => {
      const mayPass = error instanceof ClusterError && error.kind === 'away'
      pauseMs = mayPass ? RETRY_MS : Math.min(2 * pauseMs, SLOW_RETRY_MS)
    })
  }
}
