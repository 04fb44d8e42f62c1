// Reaches a target through the proxy that the host must use.
import { lookup } from 'node:dns/promises'
import { type IncomingMessage, request } from 'node:http'
import { connect, isIP, type Socket } from 'node:net'
import { connect as connectTls, type SecureContext, TLSSocket } from 'node:tls'
import { ignore, within } from '../support/waiting.ts'
import { inTime, SOCKET_OPTIONS, type Track } from './dial.ts'
import { ProxyFailure } from './failure.ts'
import { usualFakeRangeOf } from './ranges.ts'
import { allowsAddress, namesTarget, notPublic, type Rules } from './rules.ts'
import { addressOf, labelOf, type Target } from './target.ts'
import type { UpstreamProxy } from './upstream-choice.ts'

/** Behind a proxy, a question about an outside name often gets no answer at all. */
export const LOOKUP_MS = 2000

/** The proxy resolves the name, and so picks the address. A name that a cell chose is refused if it looks private from here. */
export async function refusePrivateName(rules: Rules, target: Target): Promise<void> {
  if (addressOf(target.host) !== undefined || namesTarget(rules, target)) return
  const found = (await within(LOOKUP_MS, lookup(target.host, { all: true }).catch(ignore))) ?? []
  const refused = found.find(({ address }) => !usualFakeRangeOf(address) && !allowsAddress(rules, target, address))
  if (refused) throw new ProxyFailure(403, notPublic(rules, target, refused.address))
}

export async function dialProxy(
  { host, port, tls }: UpstreamProxy,
  secureContext: SecureContext | undefined,
  track: Track,
): Promise<Socket> {
  const options = { host, port, ...SOCKET_OPTIONS }
  // The login must not go to an impostor, even where NODE_TLS_REJECT_UNAUTHORIZED is 0.
  const checks = { secureContext, rejectUnauthorized: true, ...(!isIP(host) && { servername: host }) }
  const socket = tls ? connectTls({ ...options, ...checks }).setNoDelay() : connect(options)
  const connected = inTime(socket, done => socket.once(tls ? 'secureConnect' : 'connect', () => done(socket)))
  track(socket)
  await connected.catch((error: unknown) => {
    throw ProxyFailure.from(error, 'Cannot connect to the upstream proxy').withRemedy(
      socket instanceof TLSSocket && socket.authorizationError
        ? 'if its certificate is from a private authority, the user can set caFile in the kernelbox config'
        : 'the user can check that it runs, and the address that "proxy" gives in the kernelbox config',
    )
  })
  return socket
}

export function loginHeaders({ authorization }: UpstreamProxy): Record<string, string> {
  return authorization ? { 'Proxy-Authorization': authorization } : {}
}

/** Turns a connection to the proxy into one to the target. */
export async function openTunnel(socket: Socket, proxy: UpstreamProxy, target: Target): Promise<void> {
  const path = `${target.host}:${target.port}`
  const headers = { Host: path, Connection: 'keep-alive', ...loginHeaders(proxy) }
  try {
    const status = await inTime<number>(socket, (done, fail) => {
      request({ createConnection: () => socket, method: 'CONNECT', path, headers })
        .on('error', fail)
        .once('connect', (answer, _socket, head) => {
          // A server may speak first.
          socket.unshift(head)
          done(answer.statusCode!)
        })
        .end()
    })
    if (status < 200 || status > 299) throw explainStatus(status, proxy, target)
  } catch (error) {
    socket.destroy()
    if (error instanceof ProxyFailure) throw error
    throw ProxyFailure.from(error, `The upstream proxy made no connection to ${labelOf(target)}`).withRemedy(
      'the user can check that "proxy" in the kernelbox config names an HTTP proxy that reaches this host',
    )
  }
}

/** The failure that takes the place of an answer to plain http, if the proxy wrote that. Its page may repeat the login. */
export function failureIn(answer: IncomingMessage, proxy: UpstreamProxy, target: Target): ProxyFailure | undefined {
  const { statusCode = 0, headers } = answer
  const isMarked = 'x-squid-error' in headers || /;\s*error=/.test(String(headers['proxy-status']))
  return statusCode === 407 || (statusCode >= 400 && isMarked) ? explainStatus(statusCode, proxy, target) : undefined
}

/** In plain http, most proxies answer as a site would. */
export function maybeRefused(target: Target): string {
  return `${labelOf(target)} answered 403 through the upstream proxy, which may have refused it; ${ASK_OR_BYPASS}`
}

const ASK_OR_BYPASS =
  "the user can ask the proxy's operator to allow it, or add it to noProxy in the kernelbox config if the host " +
  'reaches it directly'

/** Only the number is passed on: the proxy's words may repeat the login. */
function explainStatus(status: number, { authorization }: UpstreamProxy, target: Target): ProxyFailure {
  if (status === 403)
    return new ProxyFailure(403, `The upstream proxy refused ${labelOf(target)} (403); ${ASK_OR_BYPASS}`)
  if (status !== 407) {
    return new ProxyFailure(502, `The upstream proxy did not reach ${labelOf(target)} (${status})`).withRemedy(
      'if the host reaches it directly, the user can add it to noProxy in the kernelbox config',
    )
  }
  // A 407 would have the client look for a login of its own.
  return new ProxyFailure(
    502,
    `The upstream proxy ${authorization ? 'refused the' : 'needs a'} login (407)`,
  ).withRemedy(
    'the user can write it as http://USER:PASSWORD@HOST:PORT in "proxy" in the kernelbox config, or in the variable ' +
      'that "proxy: env" uses. Only Basic logins work, not NTLM or Kerberos',
  )
}
