// Follows one pod. The client's `Watch` gives up after 30 quiet seconds.
import { once } from 'node:events'
import { request as httpRequest, type IncomingMessage } from 'node:http'
import { request as httpsRequest } from 'node:https'
import { setTimeout as sleep } from 'node:timers/promises'
import type { V1Pod } from '@kubernetes/client-node'
import split from 'split2'
import { debugLog } from '../../../support/log.ts'
import { ignore, onAbort, within } from '../../../support/waiting.ts'
import type { Cluster } from './client.ts'
import { ClusterError, readRefusal } from './explain.ts'

/** The server ends each watch after this long, so one that lasts longer is dead. */
const WATCH_SECONDS = 200
const KEEP_ALIVE_MS = 20_000
const LATE_MS = 10_000
const RETRY_MS = 500
/** After a refusal. Each try may run a credential plugin. */
const SLOW_RETRY_MS = 60_000
/** The most that the API server stores of one object, with room to spare. */
const MAX_EVENT_CHARS = 8 * 2 ** 20

export class PodWatch {
  /** As last seen, which may be after its deletion. Its times are text. */
  pod?: V1Pod
  gone = false
  /** Why the pod cannot be followed just now. */
  failure?: ClusterError
  readonly #cluster: Cluster
  readonly #name: string
  readonly #closed = new AbortController()
  #changed = Promise.withResolvers<void>()

  constructor(cluster: Cluster, name: string) {
    this.#cluster = cluster
    this.#name = name
    void this.#follow()
  }

  /** Settles at the next news, or when the watch is closed. */
  get changed(): Promise<void> {
    return this.#changed.promise
  }

  /** False if the watch was closed first. */
  async until(holds: () => boolean): Promise<boolean> {
    while (!holds() && !this.#closed.signal.aborted) await this.changed
    return holds()
  }

  close(): void {
    this.#closed.abort()
    this.#changed.resolve()
  }

  async #follow(): Promise<void> {
    const { signal } = this.#closed
    while (!signal.aborted && !this.gone) {
      const began = performance.now()
      try {
        await this.#watchOnce()
      } catch (error) {
        if (signal.aborted || this.gone) return
        if (!this.failure) debugLog.failure('watch a pod')(error)
        if (error instanceof ClusterError) this.failure = error
        this.#announce()
      }
      const isRefused = this.failure && this.failure.kind !== 'away'
      const pauseMs = began + (isRefused ? SLOW_RETRY_MS : RETRY_MS) * (1 + Math.random()) - performance.now()
      if (pauseMs > 0) await sleep(pauseMs, undefined, { signal }).catch(ignore)
    }
  }

  /** A new watch begins with the pod as it is, but says nothing of one that has gone. */
  async #watchOnce(): Promise<void> {
    const options = { signal: this.#closed.signal, wait: true }
    const response = await this.#cluster.call('watch a pod', (_, signal) => this.#open(signal), options)
    this.failure = undefined
    const events = response.pipe(split({ maxLength: MAX_EVENT_CHARS }))
    response.on('error', error => events.destroy(error))
    let heard = false
    const read = async () => {
      for await (const line of events) {
        const { type, object } = JSON.parse(line as string) as { type: string; object: V1Pod }
        if (type === 'ERROR') return
        heard = true
        this.pod = object
        this.gone = type === 'DELETED'
        this.#announce()
        if (this.gone) return
      }
    }
    const lookIfSilent = async () => {
      await sleep(RETRY_MS, undefined, options)
      if (heard || (await this.#cluster.get('pods', this.#name, options))) return
      this.gone = true
      this.#announce()
      events.destroy()
    }
    lookIfSilent().catch(ignore)
    const stopListening = onAbort(options.signal, () => events.destroy())
    try {
      await within(WATCH_SECONDS * 1000 + LATE_MS, read())
    } finally {
      stopListening()
      response.destroy()
    }
  }

  async #open(signal: AbortSignal): Promise<IncomingMessage> {
    const { server, namespace } = this.#cluster
    const query = `watch=true&timeoutSeconds=${WATCH_SECONDS}&fieldSelector=metadata.name%3D${this.#name}`
    const send = server.startsWith('http:') ? httpRequest : httpsRequest
    const options = { ...(await this.#cluster.requestOptions()), signal }
    const request = send(`${server}/api/v1/namespaces/${namespace}/pods?${query}`, options).on('error', ignore)
    const [response] = (await once(request.end(), 'response')) as [IncomingMessage]
    if (response.statusCode !== 200) throw await readRefusal(response)
    response.socket.setKeepAlive(true, KEEP_ALIVE_MS)
    return response
  }

  #announce(): void {
    const changed = this.#changed
    if (!this.#closed.signal.aborted) this.#changed = Promise.withResolvers()
    changed.resolve()
  }
}

/** Whether none of its containers will run again. */
export function hasFinished(pod: V1Pod | undefined): boolean {
  return pod?.status?.phase === 'Succeeded' || pod?.status?.phase === 'Failed'
}
