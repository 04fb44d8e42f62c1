// The connection to a cluster's API server, through the official client.
import type { RequestOptions } from 'node:https'
import { setTimeout as sleep } from 'node:timers/promises'
import type * as Kubernetes from '@kubernetes/client-node'
import type { KernelConfig } from '../../../config.ts'
import { messageOf, RuntimeError } from '../../../support/errors.ts'
import { ignore, unlessAborted, within } from '../../../support/waiting.ts'
import { type Access, findAccess, makeKubeconfig } from './credentials.ts'
import { ClusterError, explainFailure, INSTALL_CLIENT, isNameTaken, NoAnswer } from './explain.ts'

type Client = typeof Kubernetes
type ApiName = Extract<keyof Client, `${string}Api`>
type Options = Kubernetes.ConfigurationOptions

interface Objects {
  pods: Kubernetes.V1Pod
  claims: Kubernetes.V1PersistentVolumeClaim
  networkpolicies: Kubernetes.V1NetworkPolicy
}
type OwnKind = 'pods' | 'claims'

export interface CallOptions {
  signal?: AbortSignal
  /** For all attempts together. The default is `startupTimeoutMs`. */
  timeoutMs?: number
  /** Tries again while the API server is away or overloaded. */
  wait?: boolean
  /** Is told once that the call waits. */
  onProgress?: (line: string) => void
}

const NOUNS = { pods: 'pod', claims: 'claim' }
const RETRY_MS = 250
const MAX_RETRY_MS = 2000
/** An API server that has just started refuses everyone, until it has read the accounts and the roles. */
const WARM_UP_MS = 5000

export class Cluster {
  readonly namespace: string
  readonly config: KernelConfig
  readonly #client: Client
  #access: Access
  #kubeconfig: Kubernetes.KubeConfig
  #lastOutage = -Infinity

  private constructor(client: Client, config: KernelConfig, access: Access) {
    this.namespace = config.kubernetes.namespace ?? access.namespace
    this.config = config
    this.#client = client
    this.#access = access
    this.#kubeconfig = makeKubeconfig(client, access)
  }

  /** Sends nothing yet. */
  static async connect(config: KernelConfig): Promise<Cluster> {
    const client = await loadClient()
    return new Cluster(client, config, findAccess(config.kubernetes.context))
  }

  get server(): string {
    return this.#access.cluster.server
  }

  /** Absent for the service account of the pod that we run in. */
  get context(): string | undefined {
    return this.#access.context
  }

  /** One of the client's APIs, for use inside `call`. */
  api<Name extends ApiName>(name: Name): InstanceType<Client[Name]> {
    return this.#kubeconfig.makeApiClient(this.#client[name] as never)
  }

  /** Waits for an API server that is away. See also `isNameTaken`. */
  create<Kind extends OwnKind>(kind: Kind, body: Objects[Kind], options?: CallOptions): Promise<Objects[Kind]> {
    const { namespace } = this
    const action = `create a ${NOUNS[kind]}`
    let attempts = 0
    const create = async (each: Options) => {
      const core = this.api('CoreV1Api')
      const isRepeat = attempts++ > 0
      try {
        return kind === 'pods'
          ? await core.createNamespacedPod({ namespace, body: body as Objects['pods'] }, each)
          : await core.createNamespacedPersistentVolumeClaim({ namespace, body: body as Objects['claims'] }, each)
      } catch (error) {
        // An earlier attempt arrived, and only its answer was lost.
        if (isRepeat && isNameTaken(explainFailure(error, action, this)))
          return this.#read(kind, body.metadata!.name!, each)
        throw error
      }
    }
    return this.call(action, create, { wait: true, ...options }) as Promise<Objects[Kind]>
  }

  /** Nothing if there is none. */
  async get<Kind extends OwnKind>(kind: Kind, name: string, options?: CallOptions): Promise<Objects[Kind] | undefined> {
    const found = this.call(`read the ${NOUNS[kind]} ${name}`, each => this.#read(kind, name, each), options)
    return (await found.catch(unlessMissing)) as Objects[Kind] | undefined
  }

  async list<Kind extends keyof Objects>(
    kind: Kind,
    labelSelector?: string,
    options?: CallOptions,
  ): Promise<Objects[Kind][]> {
    const query = { namespace: this.namespace, labelSelector }
    const list = (each: Options): Promise<{ items: object[] }> => {
      if (kind === 'pods') return this.api('CoreV1Api').listNamespacedPod(query, each)
      if (kind === 'claims') return this.api('CoreV1Api').listNamespacedPersistentVolumeClaim(query, each)
      return this.api('NetworkingV1Api').listNamespacedNetworkPolicy(query, each)
    }
    return (await this.call(`list the ${kind}`, list, options)).items as Objects[Kind][]
  }

  /** False if there was none. With a `uid`, another object of that name gives the status 409. */
  async remove(
    kind: OwnKind,
    name: string,
    options: CallOptions & { graceSeconds?: number; uid?: string } = {},
  ): Promise<boolean> {
    const { graceSeconds, uid } = options
    const body = { gracePeriodSeconds: graceSeconds, preconditions: uid ? { uid } : undefined }
    const request = { name, namespace: this.namespace, body }
    const remove = async (each: Options) => {
      if (kind === 'pods') await this.api('CoreV1Api').deleteNamespacedPod(request, each)
      else await this.api('CoreV1Api').deleteNamespacedPersistentVolumeClaim(request, each)
      return true
    }
    return (await this.call(`delete the ${NOUNS[kind]} ${name}`, remove, options).catch(unlessMissing)) ?? false
  }

  /** What the cluster has noted about the object of that name, oldest first. */
  async events(name: string, options?: CallOptions): Promise<Kubernetes.CoreV1Event[]> {
    const query = { namespace: this.namespace, fieldSelector: `involvedObject.name=${name}` }
    const list = (each: Options) => this.api('CoreV1Api').listNamespacedEvent(query, each)
    const time = (event: Kubernetes.CoreV1Event) => Number(event.lastTimestamp ?? event.eventTime ?? 0)
    return (await this.call('list the events', list, options)).items.sort((a, b) => time(a) - time(b))
  }

  /**
   * Makes a request with a deadline, and rejects with a `ClusterError`. `action` follows "could not". `request` passes
   * its options on to the client, or else heeds its signal.
   */
  async call<T>(
    action: string,
    request: (options: Options, signal: AbortSignal) => Promise<T>,
    { signal, wait, onProgress, timeoutMs = this.config.startupTimeoutMs }: CallOptions = {},
  ): Promise<T> {
    const deadline = performance.now() + timeoutMs
    let renewed = false
    for (let pauses = 0, remainingMs = timeoutMs; ; remainingMs = Math.ceil(deadline - performance.now())) {
      try {
        return await this.#attempt(request, Math.max(remainingMs, RETRY_MS), signal)
      } catch (error) {
        if (signal?.aborted) throw error
        const failure = explainFailure(error, action, this)
        const isRefusal = failure.kind === 'credentials' || failure.kind === 'rights'
        if (failure.kind === 'away') this.#lastOutage = performance.now()
        if (!renewed && ['credentials', 'tls', 'away'].includes(failure.kind)) {
          renewed = true
          if (this.#renew(failure.kind === 'credentials')) continue
        }
        const mayPass = failure.kind === 'away' || (isRefusal && performance.now() - this.#lastOutage < WARM_UP_MS)
        // The pods of all conversations lose the server at the same moment, and should not all return at one.
        const pauseMs = Math.min(RETRY_MS * 2 ** pauses, MAX_RETRY_MS) * (1 - Math.random() / 2)
        if (!wait || !mayPass || performance.now() + pauseMs >= deadline) throw failure
        if (pauses++ === 0) onProgress?.(`Waiting for the API server at ${this.server} (${failure.detail})`)
        await unlessAborted(signal, sleep(pauseMs))
      }
    }
  }

  /** The credentials, certificates and proxy, for a request that the client cannot make. */
  async requestOptions(): Promise<RequestOptions> {
    const options = {}
    await this.#kubeconfig.applyToHTTPSOptions(options)
    return options
  }

  /** Opens the client's WebSocket. `settings` are those of the package `ws`. */
  async openSocket(path: string, settings: object): Promise<void> {
    const kubeconfig = this.#kubeconfig
    const options = { ...(await this.requestOptions()), ...settings }
    // The client has no other way to take settings for its socket.
    const withSettings = {
      getCurrentCluster: () => kubeconfig.getCurrentCluster(),
      applyToHTTPSOptions: async (target: object) => void Object.assign(target, options),
    }
    await new this.#client.Exec(withSettings as Kubernetes.KubeConfig).handler.connect(path, null, null)
  }

  #read(kind: OwnKind, name: string, options: Options): Promise<Objects[OwnKind]> {
    const request = { name, namespace: this.namespace }
    return kind === 'pods'
      ? this.api('CoreV1Api').readNamespacedPod(request, options)
      : this.api('CoreV1Api').readNamespacedPersistentVolumeClaim(request, options)
  }

  async #attempt<T>(
    request: (options: Options, signal: AbortSignal) => Promise<T>,
    timeoutMs: number,
    signal?: AbortSignal,
  ): Promise<T> {
    if (signal?.aborted) await unlessAborted(signal, new Promise(ignore))
    const givenUp = new AbortController()
    const { Observable } = this.#client
    const middleware: Kubernetes.ObservableMiddleware = {
      pre(context) {
        context.setSignal(givenUp.signal)
        return new Observable(Promise.resolve(context))
      },
      post: response => new Observable(Promise.resolve(response)),
    }
    try {
      const answer = request({ middleware: [middleware], middlewareMergeStrategy: 'append' }, givenUp.signal)
      // A credential plugin that hangs heeds no signal.
      const result = await within(
        timeoutMs,
        unlessAborted(
          signal,
          answer.then(value => ({ value })),
        ),
      )
      if (!result) throw new NoAnswer(timeoutMs, this.#access.user.exec?.command)
      return result.value
    } catch (error) {
      givenUp.abort()
      throw error
    }
  }

  /**
   * Takes up a kubeconfig that has changed, and says whether to try again. The context stays, so that
   * `kubectl config use-context` never moves kernels to another cluster. `always` also drops a plugin's cached token.
   */
  #renew(always: boolean): boolean {
    try {
      const access = findAccess(this.context)
      if (access.context !== this.context) return false
      if (!always && JSON.stringify(access) === JSON.stringify(this.#access)) return false
      this.#kubeconfig = makeKubeconfig(this.#client, access)
      this.#access = access
      return true
    } catch {
      // The failure at hand says more than a file that is just being rewritten.
      return false
    }
  }
}

function unlessMissing(error: unknown): undefined {
  if (error instanceof ClusterError && error.status === 404) return undefined
  throw error
}

let loading: Promise<Client> | undefined

function loadClient(): Promise<Client> {
  return (loading ??= importClient().catch((cause: NodeJS.ErrnoException) => {
    loading = undefined
    const isMissing = cause.code === 'ERR_MODULE_NOT_FOUND' && cause.message.includes("'@kubernetes/client-node'")
    const problem = isMissing ? '' : `, which could not be loaded (${messageOf(cause)})`
    throw new RuntimeError(
      `\`runtime: kubernetes\` needs the package @kubernetes/client-node${problem}. ${INSTALL_CLIENT}`,
      { cause },
    )
  }))
}

/** The client's undici replaces the dispatcher of Node's own `fetch`, and with it the proxy that the host uses. */
async function importClient(): Promise<Client> {
  const key = Symbol.for('undici.globalDispatcher.1')
  // Node sets its dispatcher when it first needs any part of `fetch`.
  void new Headers()
  const own: unknown = Reflect.get(globalThis, key)
  try {
    return await import('@kubernetes/client-node')
  } finally {
    if (own) Reflect.set(globalThis, key, own)
  }
}
