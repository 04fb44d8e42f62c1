import type { LookupAddress } from 'node:dns'
import { lookup } from 'node:dns/promises'
import { connect, type LookupFunction, type Socket } from 'node:net'
import { ProxyFailure } from './failure.ts'
import { usualFakeRangeOf } from './ranges.ts'
import { allowsAddress, notPublic, type Rules } from './rules.ts'
import { addressOf, labelOf, type Target } from './target.ts'

/** For the lookup and the connection together. */
export const CONNECT_TIMEOUT_MS = 15_000

export const SOCKET_OPTIONS = {
  autoSelectFamily: true,
  // Node's default gives up on an address before a distant server can answer.
  autoSelectFamilyAttemptTimeout: 2000,
  allowHalfOpen: true,
  noDelay: true,
  keepAlive: true,
}

/** Gets a socket as soon as it exists, so that it can be counted and destroyed. */
export type Track = (socket: Socket) => void

/** Connects to a target that has been allowed, or fails with a `ProxyFailure`. */
export async function dial(rules: Rules, target: Target, track: Track): Promise<Socket> {
  // The socket's own lookup is the checked one, so there is no second answer that could differ.
  // It is skipped for an address, which only a rule for that address can have allowed.
  const checkedLookup: LookupFunction = (_host, _options, done) => {
    allowedAddresses(rules, target).then(
      addresses => process.nextTick(done, null, addresses),
      (error: unknown) => process.nextTick(done, error),
    )
  }
  const host = addressOf(target.host) ?? target.host
  const socket = connect({ host, port: target.port, lookup: checkedLookup, ...SOCKET_OPTIONS })
  const connected = inTime(socket, done => socket.once('connect', () => done(socket)))
  track(socket)
  await connected.catch((error: unknown) => {
    throw ProxyFailure.from(error, `Cannot connect to ${labelOf(target)}`)
  })
  return socket
}

/** One step in making a connection. It fails when the socket does, or when it takes too long. */
export async function inTime<T>(
  socket: Socket,
  step: (done: (value: T) => void, fail: (error: Error) => void) => void,
): Promise<T> {
  const giveUp = (): void => void socket.destroy(new Error(`no connection after ${CONNECT_TIMEOUT_MS / 1000} s`))
  const deadline = setTimeout(giveUp, CONNECT_TIMEOUT_MS)
  try {
    return await new Promise<T>((resolve, reject) => {
      // The error listener stays for the socket's life, so that no later error goes unhandled.
      socket.on('error', reject).once('close', () => reject(new Error('the connection was closed')))
      step(resolve, reject)
    })
  } finally {
    clearTimeout(deadline)
  }
}

async function allowedAddresses(rules: Rules, target: Target): Promise<LookupAddress[]> {
  const found = await lookup(target.host, { all: true })
  const allowed = found.filter(({ address }) => allowsAddress(rules, target, address))
  if (allowed.length > 0) return allowed
  // Beside a stand-in address there may be an IPv6 one from a range that is not known, whose remedy would mislead.
  const refused = found.find(({ address }) => usualFakeRangeOf(address)) ?? found[0]
  throw refused
    ? new ProxyFailure(403, notPublic(rules, target, refused.address))
    : new Error('the name has no address')
}
