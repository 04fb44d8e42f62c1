import ipaddr from 'ipaddr.js'

export interface Target {
  /** A lower-case ASCII name with no trailing dot, or an address in its one spelling, IPv6 in brackets. */
  host: string
  port: number
}

const MAX_HOST_CHARS = 253

/** Reads `host`, `host:port` or `[v6]:port`, so that all spellings of a host, `0x7f.1` among them, compare equal. */
export function parseAuthority(text: string): { host: string; port: number | undefined } | undefined {
  const [, spelling, digits] = /^([\w.-]+|\[[\da-f:.]+\])(?::(\d{1,5}))?$/i.exec(text) ?? []
  const host = spelling && URL.parse(`http://${spelling}`)?.hostname.replace(/\.$/, '')
  const port = digits === undefined ? undefined : Number(digits)
  if (!host || host.length > MAX_HOST_CHARS || host.split('.').includes('')) return undefined
  if (port !== undefined && !isPort(port)) return undefined
  return { host: host.startsWith('[') ? hostOf(host.slice(1, -1)) : host, port }
}

export function isPort(value: unknown): value is number {
  return typeof value === 'number' && Number.isInteger(value) && value >= 1 && value <= 65_535
}

export function parseTarget(authority: string, defaultPort?: number): Target | undefined {
  const parsed = parseAuthority(authority)
  const port = parsed?.port ?? defaultPort
  return parsed && port ? { host: parsed.host, port } : undefined
}

/** An address as a `Target` spells it. An IPv4-mapped one is the IPv4 address that it reaches. */
export function hostOf(address: string): string {
  const parsed = ipaddr.process(address)
  return parsed instanceof ipaddr.IPv6 ? `[${parsed.toRFC5952String()}]` : parsed.toString()
}

/** The address that a `Target`'s host is, unless it is a name. */
export function addressOf(host: string): string | undefined {
  if (host.startsWith('[')) return host.slice(1, -1)
  return ipaddr.IPv4.isValidFourPartDecimal(host) ? host : undefined
}

export function isLoopback(host: string): boolean {
  const address = addressOf(host)
  return address === undefined ? /(^|\.)localhost$/.test(host) : ipaddr.process(address).range() === 'loopback'
}

/** A host for a message. A cell chose it, so a long one is cut. */
export const brief = (host: string): string => (host.length > 80 ? `...${host.slice(-77)}` : host)

export function labelOf({ host, port }: Target): string {
  return `${brief(host)}:${port}`
}
