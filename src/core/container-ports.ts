import type { Duplex } from 'node:stream'
import type { Tunnels } from '../egress/tunnels.ts'
import type { Frame } from '../protocol/frames.ts'
import { MAX_LISTED_PORTS } from '../protocol/limits.ts'
import type { Clock } from '../support/clock.ts'
import type { KernelHost } from './host.ts'

/** Whether `localhost` in a cell is another than the host's. */
export function hasOwnLoopback({ runtime, config }: KernelHost): boolean {
  return runtime.capabilities.contained && config.network !== 'host'
}

export interface Listener {
  port: number
  /** Whether the system may have picked the port, as it does for the sockets inside a library. */
  ephemeral: boolean
}

/** The servers in one container: which ports they listen on, and the way to them. */
export class ContainerPorts {
  /** The supervisor's own port. */
  proxyPort?: number
  readonly #tunnels: Tunnels
  readonly #clock: Clock
  #current: Listener[] = []
  #previous: Listener[] = []
  #visitedAt = -Infinity

  constructor(tunnels: Tunnels, clock: Clock) {
    this.#tunnels = tunnels
    this.#clock = clock
  }

  /** When a person's client last sent anything to one of the servers. */
  get visitedAt(): number {
    return this.#visitedAt
  }

  visit(): void {
    this.#visitedAt = this.#clock.now()
  }

  dial(port: number, signal: AbortSignal): Promise<Duplex | undefined> {
    return this.#tunnels.dial(port, signal)
  }

  update({ ports, firstEphemeral }: Frame<'listening'>): void {
    const gone = this.#current.filter(({ port }) => !ports.includes(port))
    this.#previous = [...this.#previous, ...gone].slice(-MAX_LISTED_PORTS)
    this.#current = ports.map(port => ({ port, ephemeral: port >= firstEphemeral }))
  }

  /** The servers as of the last cell's end, and those that have ended since the last call. */
  takeListeners(): { current: Listener[]; ended: Listener[] } {
    return { current: this.#current, ended: this.#previous.splice(0) }
  }
}
