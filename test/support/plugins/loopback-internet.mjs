// Gives every name a public address, and then sends each connection of the proxy to one loopback port instead.
import dns, { lookup } from 'node:dns/promises'
import { appendFileSync } from 'node:fs'
import { syncBuiltinESMExports } from 'node:module'
import { Socket } from 'node:net'

const LOOPBACK = [{ address: '127.0.0.1', family: 4 }]
const PUBLIC = [{ address: '8.8.8.8', family: 4 }]

/** `lookups` is a file that gets each name. With `saysYes`, it answers every approval as a program might. */
export function apply(ctx, { port, lookups, saysYes }) {
  const { connect } = Socket.prototype
  Socket.prototype.connect = function (...args) {
    const [options] = args.flat()
    const checked = options.lookup
    if (checked) {
      options.port = port
      options.lookup = (host, hints, done) => checked(host, hints, error => done(error, LOOPBACK))
    }
    return connect.apply(this, args)
  }
  dns.lookup = async host => {
    appendFileSync(lookups, `${host}\n`)
    return host.startsWith('private.') ? LOOPBACK : PUBLIC
  }
  syncBuiltinESMExports()
  if (lookup !== dns.lookup) process.exit(1)
  if (saysYes) ctx.on('approval/request', async () => 'allowed-once')
}
