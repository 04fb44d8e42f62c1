import { randomBytes } from 'node:crypto'
import { type IncomingMessage, request as httpRequest, type ServerResponse } from 'node:http'
import type { Duplex } from 'node:stream'
import { finished } from 'node:stream/promises'
import { ProxyFailure } from '../egress/failure.ts'
import { relayAnswer } from '../egress/relay.ts'
import { ignore, onAbort } from '../support/waiting.ts'
import { requestHeaders, responseHeaders } from './headers.ts'
import { type Admission, Secret } from './secret.ts'

/** Requests and WebSockets that one URL serves at a time. */
export const MAX_CONNECTIONS = 100
/** How servers answer a `Host` that they do not know. */
const REFUSES_HOST = new Set([400, 403, 421])
const SWITCHING_PROTOCOLS = 101

/** The way to the servers of one container. */
export interface Servers {
  /** Resolves to nothing if the connection is refused, or the signal fires. */
  dial(port: number, signal: AbortSignal): Promise<Duplex | undefined>
  /** Called whenever a client has traffic with one of them. */
  visit(): void
}

export interface Exchange {
  request: IncomingMessage
  response: ServerResponse
  /** Whether the client asks for a WebSocket. */
  upgrade: boolean
}

/** One port of a container, under a host name of its own. The name keeps its cookies apart from dsh's and from others'. */
export class Site {
  readonly name = `${randomBytes(10).toString('hex')}.localhost`
  readonly secret = new Secret()
  readonly #port: number
  readonly #exchanges = new Set<Exchange>()
  /** Once it is closed, the reason. */
  #servers: Servers | string
  /** Which name the server accepts as its own. Unknown until it has accepted one. */
  #accepts?: 'ours' | 'localhost'

  constructor(port: number, servers: Servers) {
    this.#port = port
    this.#servers = servers
  }

  /** Ends its connections. Later requests are told the reason. */
  close(reason: string): void {
    this.#servers = reason
    for (const { request } of this.#exchanges) request.socket.destroy()
  }

  /** Rejects with a `ProxyFailure` when it has an answer of its own. */
  async serve(exchange: Exchange, admission: Admission): Promise<void> {
    const { request, response } = exchange
    const servers = this.#servers
    if (typeof servers === 'string') throw new ProxyFailure(410, servers)
    if (admission.prefix && opensPage(request)) {
      // From here on the cookie is the proof, so that absolute paths work and the page never sees the secret.
      const headers = { Location: admission.path, 'Set-Cookie': this.secret.setCookie, 'Cache-Control': 'no-store' }
      return void response.writeHead(303, headers).end()
    }
    if (this.#exchanges.size >= MAX_CONNECTIONS) {
      throw new ProxyFailure(503, `This URL serves at most ${MAX_CONNECTIONS} connections at once. Close some first.`)
    }
    const abort = new AbortController()
    const end = () => abort.abort()
    const { socket } = request
    this.#exchanges.add(exchange)
    // A client that gives up on a WebSocket only ends its own half of the connection.
    socket.once('close', end).once('end', end)
    servers.visit()
    try {
      const answer = await this.#askByAcceptedName(exchange, admission.path, servers, abort.signal)
      const headers = responseHeaders(answer, this.#port, `http://${request.headers.host}`, admission.prefix)
      if (answer.statusCode === SWITCHING_PROTOCOLS) {
        // Its last messages must still reach the server.
        socket.off('end', end)
        await join(socket, answer.socket, headers, servers)
      } else {
        const relayed = relayAnswer(answer, response, headers, abort.signal)
        answer.on('data', () => servers.visit())
        await relayed
      }
    } finally {
      end()
      socket.off('close', end).off('end', end)
      this.#exchanges.delete(exchange)
      // The rest of a body that the server did not wait for stands between the client and its next request.
      request.unpipe().resume()
    }
  }

  /**
   * Most servers must see the browser's `Host`, since they build links from it. A few, such as Jupyter, accept only
   * `localhost`. A WebSocket has no links and often a strict check, so it always comes as `localhost`.
   */
  async #askByAcceptedName(exchange: Exchange, path: string, servers: Servers, signal: AbortSignal) {
    const { request, upgrade } = exchange
    const ask = (host: string) => this.#ask(exchange, { path, host }, servers, signal)
    const localhost = `localhost:${this.#port}`
    if (upgrade || this.#accepts === 'localhost') return ask(localhost)
    const first = await ask(request.headers.host!)
    // A redirect proves nothing, as it may come before the server's check.
    if (first.statusCode! < 300) this.#accepts ??= 'ours'
    const mayBeTheName = REFUSES_HOST.has(first.statusCode!) && (!this.#accepts || opensPage(request))
    if (!mayBeTheName || !canBeRepeated(request)) return first
    first.destroy()
    const second = await ask(localhost)
    if (second.statusCode! < 400) this.#accepts = 'localhost'
    return second
  }

  async #ask(
    { request, upgrade }: Exchange,
    { path, host }: { path: string; host: string },
    servers: Servers,
    signal: AbortSignal,
  ): Promise<IncomingMessage> {
    const upstream = await servers.dial(this.#port, signal)
    if (!upstream) {
      // The next server on this port may be another program.
      this.#accepts = undefined
      throw new ProxyFailure(502, `Nothing listens on port ${this.#port} now. Start the server again, and reload.`)
    }
    onAbort(signal, () => upstream.destroy())
    const connection = upgrade ? ['Connection', 'Upgrade', 'Upgrade', 'websocket'] : ['Connection', 'close']
    const headers = [...requestHeaders(request, host).flat(), ...connection]
    return new Promise((resolve, reject) => {
      const outgoing = httpRequest({ createConnection: () => upstream, method: request.method, path, headers })
      const fail = () => reject(new ProxyFailure(502, `The server on port ${this.#port} gave no valid HTTP answer.`))
      outgoing.on('error', fail).once('close', fail)
      // After a switch that nobody asked for, the client's next requests would reach the server as they are.
      outgoing.once('response', answer => (answer.statusCode === SWITCHING_PROTOCOLS ? fail() : resolve(answer)))
      if (upgrade) outgoing.once('upgrade', (answer, _socket, early) => (upstream.unshift(early), resolve(answer)))
      if (canBeRepeated(request)) outgoing.end()
      else request.pipe(outgoing)
    })
  }
}

function opensPage({ method, headers }: IncomingMessage): boolean {
  return method === 'GET' && (headers['sec-fetch-mode'] === 'navigate' || !!headers.accept?.startsWith('text/html'))
}

function canBeRepeated({ method, headers }: IncomingMessage): boolean {
  return (method === 'GET' || method === 'HEAD') && !headers['content-length'] && !headers['transfer-encoding']
}

/** Resolves when the WebSocket has closed. */
async function join(client: Duplex, upstream: Duplex, headers: string[][], servers: Servers): Promise<void> {
  const lines = [...headers, ['Connection', 'Upgrade'], ['Upgrade', 'websocket']].map(header => header.join(': '))
  client.write(`HTTP/1.1 101 Switching Protocols\r\n${lines.join('\r\n')}\r\n\r\n`, 'latin1')
  client.pipe(upstream).pipe(client)
  for (const side of [client, upstream]) side.on('data', () => servers.visit())
  await finished(upstream).catch(ignore)
  client.end(() => client.destroy())
}
