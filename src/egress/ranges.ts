// Ranges of addresses, as `allowHosts`, `noProxy` and `fakeIpRanges` write them.
import ipaddr from 'ipaddr.js'
import { isPort } from './target.ts'

export type Range = [base: ipaddr.IPv4 | ipaddr.IPv6, bits: number]

/** Set aside for benchmarks, and so the choice of Clash, Surge and sing-box for the addresses that their DNS makes up. */
const USUAL_FAKE_RANGES = ['198.18.0.0/15', '2001:2::/48']
/** Azure serves each machine's configuration at this address, although it lies in a public range. */
export const AZURE_PLATFORM = '168.63.129.16'
/** Where clouds serve a machine's credentials, besides the link-local addresses. */
const METADATA = [AZURE_PLATFORM, '100.100.100.200', '192.0.0.192', 'fd00:ec2::254', 'fd20:ce::254']
const ORDINARY_KINDS = ['unicast', 'private', 'uniqueLocal', 'carrierGradeNat', 'reserved', 'benchmarking']

/** Reads `10.0.0.0/8` or `fd00::/8`, with or without `:port`. IPv6 may be in brackets. */
export function parseRange(text: string): { range: Range; port: number | undefined } | undefined {
  const plain = text.replace(/^\[([^\]]*:[^\]]*)\]/, '$1')
  const [, address = '', bits, digits] = /^([\da-f:.]+)\/(\d{1,3})(?::(\d{1,5}))?$/i.exec(plain) ?? []
  const cidr = `${address}/${bits}`
  const port = digits === undefined ? undefined : Number(digits)
  const isValid = ipaddr.IPv4.isValidCIDRFourPartDecimal(cidr) || ipaddr.IPv6.isValidCIDR(cidr)
  return isValid && (port === undefined || isPort(port)) ? { range: ipaddr.parseCIDR(cidr), port } : undefined
}

export function contains([base, bits]: Range, address: string): boolean {
  const parsed = ipaddr.process(address)
  return parsed.kind() === base.kind() && parsed.match(base, bits)
}

/** Whether a range opens this address. Nobody who writes a wide range means the host itself, or its cloud's credentials. */
export function opens(range: Range, address: string): boolean {
  const parsed = ipaddr.process(address)
  if (!contains(range, address) || METADATA.includes(parsed.toString())) return false
  if (parsed.range() !== 'loopback') return ORDINARY_KINDS.includes(parsed.range())
  return range[0].range() === 'loopback' && range[1] >= (parsed.kind() === 'ipv4' ? 8 : 128)
}

export function usualFakeRangeOf(address: string): string | undefined {
  return USUAL_FAKE_RANGES.find(range => contains(ipaddr.parseCIDR(range), address))
}

/** Throws on an entry that is no range. */
export function parseFakeRanges(entries: string[]): Range[] {
  return entries.map(entry => {
    const parsed = parseRange(entry)
    if (parsed && parsed.port === undefined) return parsed.range
    throw new Error(
      `The fakeIpRanges entry ${JSON.stringify(entry)} is invalid. Write a range with no port, such as 198.18.0.0/15.`,
    )
  })
}
