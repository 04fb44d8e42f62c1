import { Duplex } from 'node:stream'
import type { Frame, HostFrame } from '../protocol/frames.ts'
import { MAX_TUNNEL_PIECE_BYTES } from '../protocol/limits.ts'
import { createEgress, type Egress, type EgressPolicy } from './index.ts'

type TunnelFrame = Frame<'tunnel-open' | 'tunnel-data' | 'tunnel-ack' | 'tunnel-close'>

const LOOPBACK = ['localhost', '127.0.0.1', '[::1]']

/** The value of NO_PROXY: loopback means the container's own, unless a rule gives it the host's. */
export function proxyBypass(allowHosts: string[]): string {
  const listed = allowHosts.map(rule => rule.toLowerCase().replace(/:\d+$/, ''))
  return LOOPBACK.filter(name => !listed.includes(name))
    .map(name => name.replace(/[[\]]/g, ''))
    .join(',')
}

/** One connection to the proxy. A single piece is on its way in each direction, so an interrupt never queues long. */
class Tunnel extends Duplex {
  readonly #number: number
  readonly #send: (frame: HostFrame) => void
  #onAck?: () => void
  #owesAck = false

  constructor(number: number, send: (frame: HostFrame) => void) {
    super({ writableHighWaterMark: MAX_TUNNEL_PIECE_BYTES })
    this.#number = number
    this.#send = send
  }

  receive(frame: TunnelFrame): void {
    if (frame.type === 'tunnel-ack') {
      const acknowledged = this.#onAck
      this.#onAck = undefined
      acknowledged?.()
    } else if (frame.type === 'tunnel-data' && !this.#owesAck) {
      this.#owesAck = true
      if (this.push(Buffer.from(frame.data, 'base64'))) this._read()
    } else {
      this.destroy()
    }
  }

  override _read(): void {
    if (this.#owesAck) this.#send({ type: 'tunnel-ack', tunnel: this.#number })
    this.#owesAck = false
  }

  override _writev(pieces: { chunk: Buffer }[], done: () => void): void {
    const sendFrom = (rest: Buffer) => {
      if (rest.length === 0) return done()
      this.#onAck = () => sendFrom(rest.subarray(MAX_TUNNEL_PIECE_BYTES))
      this.#send({
        type: 'tunnel-data',
        tunnel: this.#number,
        data: rest.toString('base64', 0, MAX_TUNNEL_PIECE_BYTES),
      })
    }
    sendFrom(Buffer.concat(pieces.map(({ chunk }) => chunk)))
  }

  override _final(done: () => void): void {
    done()
    this.destroy()
  }

  override _destroy(error: Error | null, done: (error: Error | null) => void): void {
    this.#send({ type: 'tunnel-close', tunnel: this.#number })
    done(error)
  }
}

/** Hands the container's proxy connections to the egress rules. */
export class Tunnels {
  readonly #open = new Map<number, Tunnel>()
  readonly #egress: Egress
  readonly #send: (frame: HostFrame) => void

  constructor(policy: EgressPolicy, send: (frame: HostFrame) => void) {
    this.#egress = createEgress(policy)
    this.#send = send
  }

  receive(frame: TunnelFrame): void {
    const known = this.#open.get(frame.tunnel)
    if (known || frame.type !== 'tunnel-open') return known?.receive(frame)
    const tunnel = new Tunnel(frame.tunnel, this.#send)
    this.#open.set(frame.tunnel, tunnel)
    tunnel.once('close', () => this.#open.delete(frame.tunnel))
    this.#egress.accept(tunnel)
  }

  close(): void {
    this.#egress.close()
  }
}
