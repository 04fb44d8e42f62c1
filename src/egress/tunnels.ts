import { Duplex } from 'node:stream'
import type { Frame, HostFrame } from '../protocol/frames.ts'
import { MAX_TUNNEL_PIECE_BYTES } from '../protocol/limits.ts'
import { ignore, onAbort } from '../support/waiting.ts'
import type { Egress } from './index.ts'

type TunnelFrame = Frame<'tunnel-open' | 'tunnel-data' | 'tunnel-ack' | 'tunnel-close'>

/** The supervisor numbers its own tunnels from 1, and never gets this far. */
const FIRST_DIALLED = 2 ** 48

/** One connection. A single piece is on its way in each direction, so an interrupt never queues long. */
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

/** A connection to a server in the container. It emits `connect` when it is made, and closes if it is refused. */
class DialledTunnel extends Tunnel {
  #state: 'dialling' | 'open' | 'ended' = 'dialling'

  override receive(frame: TunnelFrame): void {
    if (this.#state === 'dialling') {
      if (frame.type !== 'tunnel-open') return void this.destroy()
      this.#state = 'open'
      this.emit('connect')
    } else if (this.#state === 'open' && frame.type === 'tunnel-close') {
      // The last of the server's answer may still be unread.
      this.#state = 'ended'
      this.once('end', () => this.destroy()).push(null)
    } else if (this.#state === 'open') {
      super.receive(frame)
    }
  }
}

/** The TCP connections that travel over one container's stream. */
export class Tunnels {
  readonly #open = new Map<number, Tunnel>()
  readonly #send: (frame: HostFrame) => void
  readonly #egress: Egress | undefined
  #nextNumber = FIRST_DIALLED
  #closed = false

  /** Without `egress`, the container can open no connection. */
  constructor(send: (frame: HostFrame) => void, egress?: Egress) {
    this.#send = send
    this.#egress = egress
  }

  receive(frame: TunnelFrame): void {
    const known = this.#open.get(frame.tunnel)
    if (known || frame.type !== 'tunnel-open' || frame.tunnel >= FIRST_DIALLED) return known?.receive(frame)
    this.#egress?.accept(this.#keep(frame.tunnel, new Tunnel(frame.tunnel, this.#send)))
  }

  /** Connects to a port of the container's loopback. Resolves to nothing if that is refused, or the signal fires. */
  async dial(port: number, signal: AbortSignal): Promise<Duplex | undefined> {
    if (this.#closed || signal.aborted) return undefined
    const number = this.#nextNumber++
    const tunnel = this.#keep(number, new DialledTunnel(number, this.#send))
    const stopListening = onAbort(signal, () => tunnel.destroy())
    this.#send({ type: 'tunnel-dial', tunnel: number, port })
    await new Promise(resolve => tunnel.on('error', ignore).once('connect', resolve).once('close', resolve))
    stopListening()
    return tunnel.destroyed ? undefined : tunnel
  }

  close(): void {
    this.#closed = true
    for (const tunnel of this.#open.values()) tunnel.destroy()
  }

  #keep(number: number, tunnel: Tunnel): Tunnel {
    this.#open.set(number, tunnel)
    return tunnel.once('close', () => this.#open.delete(number))
  }
}
