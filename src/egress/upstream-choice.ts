// Which proxy, if any, the host goes through: the keys `proxy` and `noProxy`, and the host's variables.
import { unescape } from 'node:querystring'
import { contains, parseRange } from './ranges.ts'
import { addressOf, isLoopback, parseAuthority, type Target } from './target.ts'

export interface UpstreamProxy {
  host: string
  port: number
  tls: boolean
  /** The value of Proxy-Authorization. It goes to this proxy, and nowhere else. */
  authorization?: string
}

export interface Upstream {
  /** For CONNECT. */
  tunnels: UpstreamProxy
  /** For plain http. */
  requests: UpstreamProxy
  exceptions: Exception[]
}

type Exception = (target: Target) => boolean
type Keys = { proxy?: string; noProxy: string[] }

const FOR_TUNNELS = ['https_proxy', 'HTTPS_PROXY', 'http_proxy', 'HTTP_PROXY', 'all_proxy', 'ALL_PROXY']
const FOR_REQUESTS = ['http_proxy', 'HTTP_PROXY', ...FOR_TUNNELS]

/** Throws on a wrong value. No error quotes a proxy's address, which may hold a password. */
export function parseUpstream({ proxy, noProxy }: Keys, env: NodeJS.ProcessEnv): Upstream | undefined {
  const exceptions = noProxy.map(entry => parseException(entry) ?? refuseException(entry))
  if (proxy === undefined) return undefined
  if (proxy !== 'env') {
    const only = parseProxy(proxy, '`proxy`')
    return { tunnels: only, requests: only, exceptions }
  }
  const [tunnels, requests] = [FOR_TUNNELS, FOR_REQUESTS].map(names => {
    const name = names.find(each => env[each])
    return name && parseProxy(env[name]!.replace(/^(?!.*:\/\/)/, 'http://'), `${name}, which \`proxy: env\` uses,`)
  })
  if (!tunnels || !requests) return undefined
  // That list is written for other programs too, so what only they understand is passed over.
  const inherited = (env.no_proxy || env.NO_PROXY || '').split(/[\s,]+/).flatMap(entry => parseException(entry) ?? [])
  return { tunnels, requests, exceptions: [...exceptions, ...inherited] }
}

/** Loopback is never sent to a proxy, where it would mean the proxy's own. */
export function proxyFor(
  upstream: Upstream | undefined,
  target: Target,
  use: 'tunnels' | 'requests',
): UpstreamProxy | undefined {
  return isLoopback(target.host) || upstream?.exceptions.some(matches => matches(target)) ? undefined : upstream?.[use]
}

/** What to say when a connection fails that went through no proxy, although the host or the config has one. */
export function adviceWithoutProxy({ proxy }: Keys, env: NodeJS.ProcessEnv): string | undefined {
  const variable = FOR_TUNNELS.find(name => env[name])
  if (proxy === undefined && variable) {
    return `the host has ${variable}, which is used only if the user sets "proxy: env" in the kernelbox config`
  }
  if (proxy === 'env' && !variable) {
    return 'the kernelbox config has "proxy: env", but the host has no HTTPS_PROXY; the user can set it and start again'
  }
  return undefined
}

function parseProxy(text: string, source: string): UpstreamProxy {
  const url = URL.parse(text.trim())
  // A / or # in a password would turn a part of the login into the host.
  if (!url || !/^https?:$/.test(url.protocol) || url.pathname + url.search + url.hash !== '/') {
    throw new Error(
      `${source} is not the address of an HTTP proxy. Write http://HOST:PORT or https://HOST:PORT; SOCKS is not ` +
        'supported. A login goes before the host, as USER:PASSWORD@, with special characters percent-encoded.',
    )
  }
  const tls = url.protocol === 'https:'
  const login = `${unescape(url.username)}:${unescape(url.password)}`
  return {
    host: addressOf(url.hostname) ?? url.hostname,
    port: Number(url.port) || (tls ? 443 : 80),
    tls,
    ...(login !== ':' && { authorization: `Basic ${Buffer.from(login).toString('base64')}` }),
  }
}

function parseException(entry: string): Exception | undefined {
  if (entry === '*') return () => true
  const ranged = parseRange(entry)
  if (ranged) {
    return ({ host, port }) => {
      const address = addressOf(host)
      return address !== undefined && contains(ranged.range, address) && port === (ranged.port ?? port)
    }
  }
  const named = parseAuthority(entry.replace(/^\*?\./, '')) ?? parseAuthority(`[${entry}]`)
  return named && (({ host, port }) => `.${host}`.endsWith(`.${named.host}`) && port === (named.port ?? port))
}

function refuseException(entry: string): never {
  throw new Error(
    `The noProxy entry ${JSON.stringify(entry)} is invalid. Write one domain, address or range in each entry, ` +
      'with :port if needed.',
  )
}
