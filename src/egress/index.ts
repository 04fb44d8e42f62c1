import { createServer, type IncomingMessage, type ServerResponse } from 'node:http'
import type { Socket } from 'node:net'
import type { Duplex } from 'node:stream'
import { debugLog } from '../support/log.ts'
import { isAskable } from './askable.ts'
import { dial, type Track } from './dial.ts'
import { ProxyFailure } from './failure.ts'
import { forward, tunnel } from './relay.ts'
import { allowsTarget, notAllowed } from './rules.ts'
import type { NetworkSettings } from './settings.ts'
import { isLoopback, parseTarget, type Target } from './target.ts'
import { proxyFor, type UpstreamProxy } from './upstream-choice.ts'
import { dialProxy, failureIn, loginHeaders, maybeRefused, openTunnel, refusePrivateName } from './upstream.ts'

/** Of clients, and of connections to servers: a cell must not use up the harness's file descriptors. */
export const MAX_CONNECTIONS = 256

export interface Egress {
  /** Serves one connection to the proxy. The stream may carry anything, and be destroyed at any time. */
  accept(socket: Duplex): void
  /** Destroys every connection, and those that come later. */
  close(): void
}

export interface EgressPolicy {
  network: NetworkSettings
  /** Gives the refusal, if any, of a target that `allowHosts` lacks, before any lookup. A promise waits for a person. */
  decide(target: Target): string | undefined | Promise<string | undefined>
  /** Gets each refusal, and each failure that the user can mend. */
  onRefusal(message: string): void
}

/** An HTTP and CONNECT proxy that reaches only what the policy allows. */
export function createEgress({ network, decide, onRefusal }: EgressPolicy): Egress {
  const { rules, advice } = network
  const clients = new Set<Duplex>()
  const clientOf = new Map<Socket, Duplex>()
  let undecided = 0
  let closed = false

  function holdingAPlace<T>(decision: Promise<T>): Promise<T> {
    undecided++
    return decision.finally(() => undecided--)
  }

  /** Connects to the target, or to the proxy that leads to it. */
  async function reach(client: Duplex, target: Target, proxy: UpstreamProxy | undefined): Promise<Socket> {
    if (clientOf.size + undecided >= MAX_CONNECTIONS) {
      throw new ProxyFailure(503, `At most ${MAX_CONNECTIONS} connections may be open at once; close some first`)
    }
    if (!allowsTarget(rules, target)) {
      // An address is dialled without the second check, so only a rule may allow one.
      if (!isAskable(target)) throw new ProxyFailure(403, notAllowed(target))
      const decision = decide(target)
      const refusal = decision instanceof Promise ? await holdingAPlace(decision) : decision
      if (refusal) throw new ProxyFailure(403, refusal)
    }
    if (proxy) await holdingAPlace(refusePrivateName(rules, target))
    if (client.destroyed) throw new Error('the client has gone')
    const track: Track = upstream => {
      clientOf.set(upstream, client)
      upstream.once('close', () => clientOf.delete(upstream))
    }
    if (proxy) return dialProxy(proxy, network.proxyTrust, track)
    return dial(rules, target, track).catch((failure: ProxyFailure) => {
      throw advice && !failure.hasRemedy && !isLoopback(target.host) ? failure.withRemedy(advice) : failure
    })
  }

  async function serveRequest(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const [, authority = '', rest = ''] = /^http:\/\/([^/?#]*)([^#]*)/i.exec(request.url ?? '') ?? []
    const target = parseTarget(authority, 80)
    if (!target) throw new ProxyFailure(400, 'This is a proxy: ask for an absolute http:// URL, or CONNECT for https')
    const path = rest.startsWith('/') ? rest : `/${rest}`
    const proxy = proxyFor(network.upstream, target, 'requests')
    if (proxy?.authorization && request.method === 'TRACE') {
      throw new ProxyFailure(405, "TRACE is not sent to the upstream proxy, whose answer would show the user's login")
    }
    const via = proxy && {
      headers: loginHeaders(proxy),
      check(answer: IncomingMessage) {
        const failure = failureIn(answer, proxy, target)
        if (failure) throw failure
        if (answer.statusCode === 403) onRefusal(maybeRefused(target))
      },
    }
    await forward(request, response, await reach(request.socket, target, proxy), { ...target, path }, via)
  }

  async function serveConnect(request: IncomingMessage, client: Duplex, head: Buffer): Promise<void> {
    const target = parseTarget(request.url ?? '')
    if (!target) throw new ProxyFailure(400, 'CONNECT needs host:port')
    const proxy = proxyFor(network.upstream, target, 'tunnels')
    const upstream = await reach(client, target, proxy)
    if (proxy) await openTunnel(upstream, proxy, target)
    tunnel(client, upstream, head)
  }

  /** Answers a failure. If even that fails, only this client is disconnected. */
  function settle(work: Promise<void>, client: Duplex, answer: (failure: ProxyFailure) => void): void {
    work
      .catch((error: unknown) => {
        const failure = ProxyFailure.from(error, 'The request failed')
        // A client that has gone took its connection with it, which is nobody's fault.
        if (failure.status === 403 || (failure.hasRemedy && !client.destroyed)) onRefusal(failure.message)
        else debugLog.event('network.failed', { status: failure.status })
        answer(failure)
      })
      .catch((error: unknown) => {
        debugLog.failure('answer a client of the proxy')(error)
        client.destroy()
      })
  }

  // It never listens. Its timeouts need a real socket, and would only cut long uploads short.
  const server = createServer({ requireHostHeader: false, keepAliveTimeout: 0, insecureHTTPParser: false })
  server.on('request', (request, response) => {
    settle(serveRequest(request, response), request.socket, failure => failure.answer(response))
  })
  server.on('connect', (request, client, head) => {
    settle(serveConnect(request, client, head), client, failure => failure.answerAndEnd(client))
  })

  function release(client: Duplex): void {
    clients.delete(client)
    for (const [upstream, owner] of clientOf) {
      // A tunnel that both sides have ended closes by itself, once its last bytes are out.
      if (owner === client && !(upstream.readableEnded && upstream.writableEnded)) upstream.destroy()
    }
  }

  return {
    accept(socket) {
      socket.on('error', () => socket.destroy())
      if (closed || socket.destroyed || clients.size >= MAX_CONNECTIONS) return void socket.destroy()
      clients.add(socket)
      socket.once('close', () => release(socket))
      server.emit('connection', socket)
    },
    close() {
      closed = true
      for (const stream of [...clients, ...clientOf.keys()]) stream.destroy()
    },
  }
}
