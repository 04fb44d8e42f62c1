import type { LookupAddress } from 'node:dns'
import { lookup } from 'node:dns/promises'
import { connect, type LookupFunction, type Socket } from 'node:net'
import { ProxyFailure } from './failure.ts'
import { allowsAddress, notPublic, type Rule } from './rules.ts'
import { addressOf, brief, type Target } from './target.ts'

/** For the lookup and the connection together. */
export const CONNECT_TIMEOUT_MS = 15_000
/** Node's default gives up on an address before a distant server can answer. */
const ADDRESS_ATTEMPT_MS = 2000

/** Connects to a target that has been allowed, or fails with a `ProxyFailure`. `track` gets the socket at once. */
export async function dial(rules: Rule[], target: Target, track: (socket: Socket) => void): Promise<Socket> {
  // The socket's own lookup is the checked one, so there is no second answer that could differ.
  // It is skipped for an address, which only a rule that lists it literally can have allowed.
  const checkedLookup: LookupFunction = (_host, _options, done) => {
    allowedAddresses(rules, target).then(
      addresses => process.nextTick(done, null, addresses),
      (error: unknown) => process.nextTick(done, error),
    )
  }
  const socket = connect({
    host: addressOf(target.host) ?? target.host,
    port: target.port,
    lookup: checkedLookup,
    autoSelectFamily: true,
    autoSelectFamilyAttemptTimeout: ADDRESS_ATTEMPT_MS,
    allowHalfOpen: true,
    noDelay: true,
    keepAlive: true,
  })
  const giveUp = (): void => void socket.destroy(new Error(`no connection after ${CONNECT_TIMEOUT_MS / 1000} s`))
  const deadline = setTimeout(giveUp, CONNECT_TIMEOUT_MS)
  try {
    return await new Promise<Socket>((resolve, reject) => {
      // The error listener stays for the socket's life, so that no later error goes unhandled.
      socket.on('error', reject).once('connect', () => resolve(socket))
      socket.once('close', () => reject(new Error('the connection was closed')))
      track(socket)
    })
  } catch (error) {
    throw ProxyFailure.from(error, `Cannot connect to ${brief(target.host)}:${target.port}`)
  } finally {
    clearTimeout(deadline)
  }
}

async function allowedAddresses(rules: Rule[], target: Target): Promise<LookupAddress[]> {
  const found = await lookup(target.host, { all: true })
  const allowed = found.filter(({ address }) => allowsAddress(rules, target, address))
  if (allowed.length > 0) return allowed
  throw found[0]
    ? new ProxyFailure(403, notPublic(rules, target, found[0].address))
    : new Error('the name has no address')
}
