import { readdirSync, readlinkSync } from 'node:fs'
import { setTimeout as sleep } from 'node:timers/promises'
import { setFlagsFromString } from 'node:v8'
import { heldBytes, MB } from '../memory.ts'

/** Compiled code accounts for about half of this. */
const MAX_GROWTH_BYTES = 6 * MB
const SETTLE_SECONDS = 15

// Otherwise V8 frees the code that ran only at the start, which would hide a leak of that size.
setFlagsFromString('--no-flush-bytecode')

/** Compares the host's process after a round with how it was before it. */
export class Leftovers {
  readonly #watched = new Set<WeakRef<object>>()
  readonly #known = new WeakSet<object>()
  #before = { descriptors: new Set<string>(), timers: 0, bytes: 0 }

  watch(object: object): void {
    if (!this.#known.has(object)) this.#watched.add(new WeakRef(object))
    this.#known.add(object)
  }

  /** To be called once the product has run, so that what it loads or opens for good is not counted. */
  takeBaseline(): void {
    this.#before = { descriptors: new Set(descriptors()), timers: timers(), bytes: heldBytes() }
  }

  get growthBytes(): number {
    return heldBytes() - this.#before.bytes
  }

  /** Sockets and timers get a moment to wind down. */
  async find(): Promise<string[]> {
    for (let waited = 0; waited < SETTLE_SECONDS && this.#inProcess().length > 0; waited++) await sleep(1000)
    return this.#inProcess()
  }

  #inProcess(): string[] {
    const { growthBytes } = this
    const opened = descriptors().filter(each => !this.#before.descriptors.has(each))
    const alive = [...this.#watched].flatMap(watched => watched.deref()?.constructor.name ?? [])
    return [
      opened.length > 0 && `${opened.length} descriptors: ${opened.slice(0, 10).join(', ')}`,
      timers() > this.#before.timers && `${timers() - this.#before.timers} timers`,
      alive.length > 0 && `${alive.length} objects of closed conversations: ${[...new Set(alive)].join(', ')}`,
      growthBytes > MAX_GROWTH_BYTES && `${(growthBytes / MB).toFixed(1)} MB of host memory`,
    ].filter(found => found !== false)
  }
}

function descriptors(): string[] {
  return readdirSync('/proc/self/fd').flatMap(fd => {
    try {
      return readlinkSync(`/proc/self/fd/${fd}`)
    } catch {
      // The listing's own.
      return []
    }
  })
}

function timers(): number {
  return process.getActiveResourcesInfo().filter(kind => kind === 'Timeout').length
}
