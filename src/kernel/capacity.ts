import { KernelError } from './types.ts'

/** Whoever has, or is about to have, a container. */
export interface Tenant {
  /** When its last cell ended. Absent while it is starting, running a cell or leaving. */
  readonly idleSince: number | undefined
  readonly leaving: boolean
  evict(): void
}

interface Waiter {
  tenant: Tenant
  max: number
  admit(): void
}

/** Holds the number of containers to `maxContainers`. The idlest gives way, and waiters are served in order. */
export class Capacity {
  readonly #tenants = new Set<Tenant>()
  readonly #waiters = new Set<Waiter>()

  hasRoom(max: number): boolean {
    return this.#waiters.size === 0 && this.#tenants.size < max
  }

  async enter(tenant: Tenant, max: number, waitMs: number, signal: AbortSignal): Promise<void> {
    const { promise, resolve, reject } = Promise.withResolvers<void>()
    const waiter = { tenant, max, admit: resolve }
    const giveUp = (error: unknown) => this.#waiters.delete(waiter) && reject(error)
    const onAbort = () => giveUp(signal.reason)
    const busy = `All ${max} containers stayed busy for ${waitMs} ms. Try again later, or raise maxContainers.`
    const timer = setTimeout(() => giveUp(new KernelError(busy)), waitMs)
    signal.addEventListener('abort', onAbort)
    this.#waiters.add(waiter)
    this.review()
    try {
      await promise
    } finally {
      clearTimeout(timer)
      signal.removeEventListener('abort', onAbort)
    }
  }

  leave(tenant: Tenant): void {
    this.#tenants.delete(tenant)
    this.review()
  }

  /** To be called when a tenant becomes idle. */
  review(): void {
    for (const waiter of this.#waiters) {
      if (this.#tenants.size >= waiter.max) break
      this.#waiters.delete(waiter)
      this.#tenants.add(waiter.tenant)
      waiter.admit()
    }
    const [first] = this.#waiters
    if (!first) return
    const staying = [...this.#tenants].filter(tenant => !tenant.leaving)
    const idlest = staying.filter(tenant => tenant.idleSince !== undefined).sort((a, b) => a.idleSince! - b.idleSince!)
    for (const tenant of idlest.slice(0, Math.max(0, staying.length + this.#waiters.size - first.max))) tenant.evict()
  }
}

/** One for the process, so that a preset's row and a profile's row count together. */
export const capacity = new Capacity()
