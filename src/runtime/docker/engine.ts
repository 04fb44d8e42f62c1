import { existsSync } from 'node:fs'
import http from 'node:http'
import https from 'node:https'
import type { Socket } from 'node:net'
import { inspect } from 'node:util'
import type Docker from 'dockerode'
import { RuntimeError } from '../../support/errors.ts'
import { ignore, unlessAborted } from '../../support/waiting.ts'
import { type Endpoint, findEndpoints } from './endpoint.ts'

export interface EngineDescription {
  endpoint: string
  /** How the endpoint was found. */
  origin: string
  product: 'Docker' | 'Podman'
  version: string
  rootless: boolean
  /** Docker's `userns-remap`. */
  remapsUsers: boolean
  selinux: boolean
  cpus: number
  /** The program of each OCI runtime, by the name that it is registered under. */
  runtimes: Record<string, string>
  defaultRuntime?: string
}

/** A request that failed. Without a `status`, the engine never answered it. */
export class EngineError extends RuntimeError {
  readonly status: number | undefined
  /** The engine's own words, or the system's. */
  readonly detail: string

  constructor(message: string, detail: string, status?: number) {
    super(message)
    this.detail = detail
    this.status = status
  }
}

export interface CallOptions {
  signal?: AbortSignal
  timeoutMs?: number
}

interface Info {
  ServerVersion: string
  NCPU: number
  DefaultRuntime?: string
  SecurityOptions?: string[] | null
  /** Only Podman has this. */
  BuildahVersion?: string
  Runtimes?: Record<string, { path?: string; runtimeType?: string }> | null
}

/** A connection to one engine, on which every call has a deadline and fails with a cause and a remedy. */
export class Engine {
  readonly endpoint: Endpoint
  readonly docker: Docker
  /** The same engine, on sockets that do not keep the process alive. */
  readonly background: Docker
  description!: EngineDescription
  /** A call went unanswered, or the user was told to change the engine. So the next user should look for the engine again. */
  lost = false
  readonly #timeoutMs: number

  private constructor(Client: typeof Docker, endpoint: Endpoint, timeoutMs: number) {
    this.endpoint = endpoint
    this.docker = new Client(clientOptions(endpoint, false))
    this.background = new Client(clientOptions(endpoint, true))
    this.#timeoutMs = timeoutMs
  }

  static async connect(timeoutMs: number, env = process.env): Promise<Engine> {
    const endpoints = await findEndpoints(env)
    const present = endpoints.filter(({ address }) => !('socketPath' in address) || existsSync(address.socketPath))
    const failures: string[] = []
    for (const endpoint of endpoints.length > 1 ? present : endpoints) {
      // Loading dockerode takes a tenth of a second or more, which dsh's boot should not pay.
      const { default: Client } = await import('dockerode')
      try {
        const engine = new Engine(Client, endpoint, timeoutMs)
        engine.description = await engine.#describe()
        return engine
      } catch (error) {
        failures.push((error instanceof RuntimeError ? error : explain(endpoint, 'connect', error)).message)
      }
    }
    throw new RuntimeError(
      failures.join('\n') ||
        `No container engine was found. Tried ${endpoints.map(({ url }) => url).join(', ')}. ` +
          'Install and start Docker or Podman, or set DOCKER_HOST to an engine.',
    )
  }

  /** `purpose` completes "could not …". The signal given to `request` never fires once it has an answer. */
  async call<T>(purpose: string, request: (abortSignal: AbortSignal) => Promise<T>, options: CallOptions = {}) {
    const { signal, timeoutMs = this.#timeoutMs } = options
    const giveUp = new AbortController()
    const late = Promise.withResolvers<never>()
    const timer = setTimeout(() => late.reject(this.#silence(purpose, timeoutMs)), timeoutMs)
    try {
      return await unlessAborted(signal, Promise.race([request(giveUp.signal), late.promise]))
    } catch (error) {
      giveUp.abort()
      throw this.failure(purpose, error)
    } finally {
      clearTimeout(timer)
    }
  }

  failure(purpose: string, error: unknown): RuntimeError {
    const failure = error instanceof RuntimeError ? error : explain(this.endpoint, purpose, error)
    if (failure instanceof EngineError && failure.status === undefined) this.lost = true
    return failure
  }

  #silence(purpose: string, timeoutMs: number): EngineError {
    return new EngineError(
      `The container engine at ${this.endpoint.url} did not ${purpose} within ${timeoutMs} ms. ` +
        'Check that it is healthy, or raise `startupTimeoutMs` if it is only slow.',
      'no answer',
    )
  }

  async #describe(): Promise<EngineDescription> {
    // dockerode takes options here, which its typings omit.
    const ask = this.docker.info.bind(this.docker) as unknown as (options: object) => Promise<Info>
    const info = await this.call('describe itself', abortSignal => ask({ abortSignal }))
    if (typeof info.ServerVersion !== 'string') throw new Error('what answered is not an engine')
    const has = (feature: string) => !!info.SecurityOptions?.some(option => option.startsWith(`name=${feature}`))
    return {
      endpoint: this.endpoint.url,
      origin: this.endpoint.origin,
      product: info.BuildahVersion === undefined ? 'Docker' : 'Podman',
      version: info.ServerVersion,
      rootless: has('rootless'),
      remapsUsers: has('userns'),
      selinux: has('selinux'),
      cpus: info.NCPU,
      defaultRuntime: info.DefaultRuntime,
      runtimes: Object.fromEntries(
        Object.entries(info.Runtimes ?? {}).map(([name, { path, runtimeType }]) => [name, path || runtimeType || '']),
      ),
    }
  }
}

const connections = new Map<string, Promise<Engine>>()

/** Finding an engine takes up to 200 ms, so the runtimes of a process share what was found until it is lost. */
export async function sharedEngine(timeoutMs: number): Promise<Engine> {
  const settings = Object.entries(process.env).filter(([name]) => name.startsWith('DOCKER_'))
  const key = JSON.stringify([timeoutMs, settings.sort()])
  const connection = connections.get(key) ?? Engine.connect(timeoutMs)
  connections.set(key, connection)
  const engine = await connection.catch(ignore)
  if (engine && !engine.lost) return engine
  if (connections.get(key) === connection) connections.delete(key)
  return engine ? sharedEngine(timeoutMs) : connection
}

/** For `catch`: lets these answers pass as `undefined`. */
export function tolerate(...statuses: number[]): (error: unknown) => undefined {
  return error => {
    if (error instanceof EngineError && statuses.includes(error.status ?? 0)) return undefined
    throw error
  }
}

function clientOptions({ address }: Endpoint, background: boolean): Docker.DockerOptions {
  const tls = 'tls' in address ? address.tls : undefined
  const agent = tls ? new https.Agent({ ...tls, keepAlive: !background }) : new http.Agent()
  // For its debug log, even when that is off, docker-modem inspects each request to any depth: every open socket too.
  Object.assign(agent, { [inspect.custom]: () => 'Agent' })
  if (background) {
    const connect = agent.createConnection.bind(agent)
    agent.createConnection = (...args) => (connect(...args) as Socket).unref()
  }
  // dockerode fills each key that is absent from the environment.
  const unset = { host: undefined, port: undefined, ca: undefined, cert: undefined, key: undefined, timeout: undefined }
  const protocol = tls ? ('https' as const) : ('http' as const)
  const place = 'socketPath' in address ? address : { host: `${protocol}://${address.host}`, port: address.port }
  const options = { ...unset, ...place, protocol, agent }
  return options
}

function explain({ url, origin }: Endpoint, purpose: string, error: unknown): EngineError {
  const { statusCode, code = '', message } = error as Error & { statusCode?: number; code?: string }
  if (statusCode) {
    const detail = message.replace(/^\(HTTP code \d+\) .*? - /, '').trim()
    return new EngineError(`The container engine at ${url} could not ${purpose}: ${detail}`, detail, statusCode)
  }
  const place = `${url} (from ${origin})`
  if (code === 'EACCES' || code === 'EPERM') {
    return new EngineError(
      `This user has no permission to use the container engine at ${place}. Join the group that owns the socket ` +
        '(usually docker) and log in again, or use rootless Docker or Podman.',
      message,
    )
  }
  const remedy = /cert|tls|ssl|\.pem/i.test(`${code} ${message}`)
    ? 'Check ca.pem, cert.pem and key.pem in DOCKER_CERT_PATH, or in the Docker context.'
    : 'Start Docker or Podman, or set DOCKER_HOST to an engine that is running.'
  return new EngineError(`No container engine answers at ${place}: ${message.trim() || code}. ${remedy}`, message)
}
