// What changes in a request on its way to a cell's server, and in the response. Bodies never change.
import type { IncomingMessage } from 'node:http'
import { endToEndHeaders } from '../egress/relay.ts'
import { withoutOurCookie } from './secret.ts'

type Header = [name: string, value: string]

/**
 * A browser sends a cookie to every port of its host name, so another user of this machine must not learn the name.
 * A page would tell it by accident: in the `Origin` of a request to `http://localhost:8000`, or in a `Referer`.
 */
const PRIVACY: Header[] = [
  [
    'Content-Security-Policy',
    "default-src 'self' http://*.localhost:* ws://*.localhost:* https: wss: data: blob: 'unsafe-inline' 'unsafe-eval'",
  ],
  ['Referrer-Policy', 'same-origin'],
]

const LOOPBACK_ORIGIN = /^http:\/\/(?:localhost|127\.0\.0\.1|0\.0\.0\.0|\[::1?\]):(\d+)(?=$|[/?#])/i

/** `host` is what the server is to take for its own name. An `Origin` of another site stays, for the server to judge. */
export function requestHeaders(request: IncomingMessage, host: string): Header[] {
  const own = `http://${request.headers.host}`
  // Node's server has already answered an Expect.
  const headers = endToEndHeaders(request, ['host', 'expect', 'cookie']).map(([name, value]): Header => {
    const namesThisSite = /^(origin|referer)$/i.test(name) && `${value}/`.startsWith(`${own}/`)
    return [name, namesThisSite ? `http://${host}${value.slice(own.length)}` : value]
  })
  const added = {
    Cookie: withoutOurCookie(request.headers.cookie ?? ''),
    'Transfer-Encoding': request.headers['transfer-encoding'],
  }
  return [['Host', host], ...headers, ...Object.entries(added).filter((header): header is Header => !!header[1])]
}

/** `port` is the server's own. `origin` and `prefix` are what the client has put before the server's paths. */
export function responseHeaders(answer: IncomingMessage, port: number, origin: string, prefix: string): Header[] {
  function relocate(location: string): string {
    const moved = location.replace(LOOPBACK_ORIGIN, (all, digits) => (Number(digits) === port ? origin : all))
    if (moved.startsWith(`${origin}/`)) return origin + prefix + moved.slice(origin.length)
    return /^\/(?![/\\])/.test(moved) ? prefix + moved : moved
  }
  const headers = endToEndHeaders(answer, ['referrer-policy']).map(([name, value]): Header => {
    if (/^location$/i.test(name)) return [name, relocate(value)]
    // Its cookies belong to this URL's host name alone.
    return [name, /^set-cookie$/i.test(name) ? value.replace(/;\s*domain\s*=[^;]*/gi, '') : value]
  })
  return [...headers, ...PRIVACY]
}
