import ipaddr from 'ipaddr.js'
import { AZURE_PLATFORM, contains, opens, parseFakeRanges, parseRange, type Range, usualFakeRangeOf } from './ranges.ts'
import { addressOf, brief, hostOf, labelOf, parseAuthority, type Target } from './target.ts'

export interface Rules {
  hosts: { host: string; subdomains: boolean; ports: number[] }[]
  ranges: { range: Range; ports: number[] }[]
  /** `fakeIpRanges`: an address in these stands for the name that was looked up, and means nothing by itself. */
  fake: Range[]
}

export const WEB_PORTS = [80, 443]
const LOOPBACK = ['localhost', '127.0.0.1', '[::1]']
/** What code that was written for other containers calls their host. */
export const NAMES_FOR_THE_HOST = ['host.docker.internal', 'host.containers.internal', '172.17.0.1']
const GLOBAL_UNICAST = ipaddr.IPv6.parseCIDR('2000::/3')
const NAT64 = ipaddr.IPv6.parseCIDR('64:ff9b::/96')

/** Throws on an entry that could never match. */
export function parseRules(allowHosts: string[], fakeIpRanges: string[] = []): Rules {
  const rules: Rules = { hosts: [], ranges: [], fake: parseFakeRanges(fakeIpRanges) }
  for (const entry of allowHosts) {
    if (entry.includes('/')) rules.ranges.push(parseRangeRule(entry, rules))
    else rules.hosts.push(parseHostRule(entry))
  }
  return rules
}

function parseHostRule(entry: string): Rules['hosts'][number] {
  const subdomains = entry.startsWith('*.')
  const parsed = parseAuthority(subdomains ? entry.slice(2) : entry)
  if (!parsed || (subdomains && addressOf(parsed.host))) throw invalid(entry)
  return { host: parsed.host, subdomains, ports: parsed.port ? [parsed.port] : WEB_PORTS }
}

function parseRangeRule(entry: string, rules: Rules): Rules['ranges'][number] {
  const parsed = parseRange(entry)
  if (!parsed) throw invalid(entry)
  const { range, port } = parsed
  const family = range[0].kind() === 'ipv4' ? ipaddr.IPv4 : ipaddr.IPv6
  const cidr = range.join('/')
  const ends = [family.networkAddressFromCIDR(cidr), family.broadcastAddressFromCIDR(cidr)].map(String)
  if (ends.every(address => isFake(rules, address))) {
    throw invalid(entry, 'A DNS that makes up such addresses has every site behind them. Put it in fakeIpRanges alone.')
  }
  // A range that is wider than these can begin and end with special addresses, and have ordinary ones between.
  if (range[1] >= 4 && !ends.some(address => opens(range, address))) {
    throw invalid(entry, 'No range opens such addresses, as link-local ones are. List each address by itself.')
  }
  return { range, ports: port ? [port] : WEB_PORTS }
}

function invalid(
  entry: string,
  remedy = 'Write host, *.domain, [IPv6] or a range such as 10.0.0.0/8, and if needed :port, from 1 to 65535.',
): Error {
  return new Error(`The allowHosts entry ${JSON.stringify(entry)} is invalid. ${remedy}`)
}

/** The value of NO_PROXY: loopback means the container's own, unless a rule gives it the host's. */
export function proxyBypass({ hosts, ranges }: Rules): string {
  return LOOPBACK.filter(name => !hosts.some(({ host, subdomains }) => host === name && !subdomains))
    .map(name => addressOf(name) ?? name)
    .filter(name => !ipaddr.isValid(name) || !ranges.some(({ range }) => opens(range, name)))
    .join(',')
}

/** The first decision, taken before any lookup. */
export function allowsTarget(rules: Rules, { host, port }: Target): boolean {
  const isListed = rules.hosts.some(
    rule => rule.ports.includes(port) && (rule.subdomains ? host.endsWith(`.${rule.host}`) : host === rule.host),
  )
  const address = addressOf(host)
  if (isListed || address === undefined) return isListed
  return !isFake(rules, address) && rules.ranges.some(rule => rule.ports.includes(port) && opens(rule.range, address))
}

/** Whether the user wrote this very host. Any other was chosen by a cell, under a wildcard or for a question. */
export function namesTarget({ hosts }: Rules, { host, port }: Target): boolean {
  return hosts.some(rule => rule.host === host && !rule.subdomains && rule.ports.includes(port))
}

/** The second decision: whether an allowed target may be reached at an address that it resolved to. */
export function allowsAddress(rules: Rules, target: Target, address: string): boolean {
  if (isPublic(address) || rules.fake.some(range => opens(range, address))) return true
  // A target that a person allowed, and no rule, never leads to a private address.
  if (!allowsTarget(rules, target)) return false
  if (allowsTarget(rules, { host: hostOf(address), port: target.port })) return true
  return target.host === 'localhost' && ipaddr.process(address).range() === 'loopback'
}

function isFake({ fake }: Rules, address: string): boolean {
  return usualFakeRangeOf(address) !== undefined || fake.some(range => contains(range, address))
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
export function notPublic(rules: Rules, target: Target, address: string): string {
  const host = hostOf(address)
  const fakeRange = usualFakeRangeOf(address)
  if (fakeRange) {
    const why = `resolves to ${host}, which looks like a stand-in address from a DNS such as Clash's or Surge's`
    return refusal(target, why, [fakeRange], 'fakeIpRanges')
  }
  const missing = [...(allowsTarget(rules, target) ? [] : [target]), { host, port: target.port }]
  return refusal(target, `resolves to ${host}, which is not a public address`, missing.map(entryOf))
}

/** One line of ASCII. */
function refusal(target: Target, why: string, entries: string[], key = 'allowHosts'): string {
  const quoted = entries.map(entry => `"${brief(entry)}"`).join(' and ')
  return `${labelOf(target)} ${why}; the user can add ${quoted} to ${key} in the kernelbox config`
}
