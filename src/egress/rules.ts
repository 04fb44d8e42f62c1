import ipaddr from 'ipaddr.js'
import { addressOf, brief, hostOf, parseAuthority, type Target } from './target.ts'

export interface Rule {
  host: string
  subdomains: boolean
  ports: number[]
}

export const WEB_PORTS = [80, 443]
const LOOPBACK = ['localhost', '127.0.0.1', '[::1]']
/** What code that was written for other containers calls their host. */
export const NAMES_FOR_THE_HOST = ['host.docker.internal', 'host.containers.internal', '172.17.0.1']
const GLOBAL_UNICAST = ipaddr.IPv6.parseCIDR('2000::/3')
const NAT64 = ipaddr.IPv6.parseCIDR('64:ff9b::/96')
/** Azure serves each machine's configuration at this address, although it lies in a public range. */
const AZURE_PLATFORM = '168.63.129.16'

/** Throws on an entry that could never match. */
export function parseRules(allowHosts: string[]): Rule[] {
  return allowHosts.map(entry => {
    const subdomains = entry.startsWith('*.')
    const parsed = parseAuthority(subdomains ? entry.slice(2) : entry)
    if (!parsed || (subdomains && addressOf(parsed.host))) {
      throw new Error(
        `The allowHosts entry ${JSON.stringify(entry)} is invalid. ` +
          'Write host, *.domain, host:port or [IPv6]:port, with a port from 1 to 65535.',
      )
    }
    return { host: parsed.host, subdomains, ports: parsed.port ? [parsed.port] : WEB_PORTS }
  })
}

/** The value of NO_PROXY: loopback means the container's own, unless a rule gives it the host's. */
export function proxyBypass(allowHosts: string[]): string {
  const listed = allowHosts.map(rule => rule.toLowerCase().replace(/:\d+$/, ''))
  return LOOPBACK.filter(name => !listed.includes(name))
    .map(name => name.replace(/[[\]]/g, ''))
    .join(',')
}

/** The first decision, taken before any lookup. */
export function allowsTarget(rules: Rule[], { host, port }: Target): boolean {
  return rules.some(
    rule => rule.ports.includes(port) && (rule.subdomains ? host.endsWith(`.${rule.host}`) : host === rule.host),
  )
}

/** The second decision: whether an allowed target may be reached at an address that it resolved to. */
export function allowsAddress(rules: Rule[], target: Target, address: string): boolean {
  if (isPublic(address)) return true
  // A target that a person allowed, and no rule, never leads to a private address.
  if (!allowsTarget(rules, target)) return false
  if (allowsTarget(rules, { host: hostOf(address), port: target.port })) return true
  return target.host === 'localhost' && ipaddr.process(address).range() === 'loopback'
}

export function isPublic(address: string): boolean {
  const parsed = ipaddr.process(address)
  if (!(parsed instanceof ipaddr.IPv6)) return parsed.range() === 'unicast' && parsed.toString() !== AZURE_PLATFORM
  // On an IPv6-only network, this is how every IPv4 site resolves.
  if (parsed.match(NAT64)) return isPublic(parsed.toByteArray().slice(12).join('.'))
  return parsed.range() === 'unicast' && parsed.match(GLOBAL_UNICAST)
}

/** The entry of `allowHosts` that allows a target. */
export function entryOf({ host, port }: Target): string {
  return WEB_PORTS.includes(port) ? host : `${host}:${port}`
}

/** The refusal of a target that no rule lists. `entries` would allow it, and `detail` says why nothing else did. */
export function notAllowed(target: Target, entries = [entryOf(target)], detail?: string): string {
  if (NAMES_FOR_THE_HOST.includes(target.host)) {
    const local = entryOf({ host: 'localhost', port: target.port })
    return refusal(target, `is not allowed: cells reach the host as ${local}`, [local])
  }
  return refusal(target, detail ? `is not allowed: ${detail}` : 'is not allowed', entries)
}

/** The refusal of the address that a target resolved to. */
export function notPublic(rules: Rule[], target: Target, address: string): string {
  const host = hostOf(address)
  const missing = [...(allowsTarget(rules, target) ? [] : [target]), { host, port: target.port }]
  return refusal(target, `resolves to ${host}, which is not a public address`, missing.map(entryOf))
}

/** One line of ASCII. */
function refusal({ host, port }: Target, why: string, entries: string[]): string {
  const quoted = entries.map(entry => `"${brief(entry)}"`).join(' and ')
  return `${brief(host)}:${port} ${why}; the user can add ${quoted} to allowHosts in the kernelbox config`
}
