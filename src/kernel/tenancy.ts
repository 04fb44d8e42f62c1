import type { BoxSpec } from '../runtime/types.ts'
import { ignore } from '../runtime/waiting.ts'
import { capacity, type Tenant } from './capacity.ts'
import { Container } from './container.ts'
import type { Site } from './site.ts'

export interface Lease {
  container: Container
  /** Calling it twice is harmless. */
  release(): void
}

/** The life of one container: its place under `maxContainers`, its start, its idle time and its orderly end. */
export class Tenancy implements Tenant {
  readonly spec: BoxSpec
  readonly started: Promise<Container>
  /** Settles when nothing is left of it. */
  readonly gone: Promise<void>
  container?: Container
  /** Why it is being removed, or was. */
  retirement?: string
  idleSince: number | undefined
  readonly #saveAll: () => Promise<unknown>
  readonly #cancel = new AbortController()
  #leases = 0
  #over = false
  #idleTimer?: NodeJS.Timeout

  constructor(site: Site, spec: BoxSpec, saveAll: () => Promise<unknown>) {
    this.spec = spec
    this.#saveAll = saveAll
    this.started = this.#start(site)
    this.gone = this.started
      .then(container => container.ended)
      .then(ignore, ignore)
      .finally(() => {
        this.#over = true
        clearTimeout(this.#idleTimer)
        capacity.leave(this)
      })
  }

  get leaving(): boolean {
    return this.#over || this.retirement !== undefined || this.container?.alive === false
  }

  /** Keeps it from being removed as idle. The container may still be starting. */
  hold(): () => void {
    this.#leases++
    this.idleSince = undefined
    let released = false
    return () => {
      if (!released && --this.#leases === 0) this.#rest()
      released = true
    }
  }

  evict(): void {
    this.retire('its idle container gave way to another conversation (maxContainers)')
  }

  /** Saves its shells and removes it, once its running cells have ended. */
  retire(cause: string): void {
    if (this.retirement) return
    this.retirement = cause
    if (this.#leases === 0) this.#rest()
  }

  /** The same, without waiting for running cells. */
  end(cause: string): Promise<void> {
    this.retirement ??= cause
    void this.#remove()
    return this.gone
  }

  async #start({ config, runtime, onProgress }: Site): Promise<Container> {
    const { signal } = this.#cancel
    await capacity.enter(this, config.maxContainers, config.startupTimeoutMs, signal)
    const container = await Container.attach(await runtime.start(this.spec, { signal, onProgress }), config, signal)
    this.container = container
    const idle = `its container was idle for ${config.sessionIdleMs} ms (sessionIdleMs)`
    this.#idleTimer = setTimeout(() => this.#leases === 0 && this.retire(idle), config.sessionIdleMs).unref()
    if (this.#leases === 0) this.#rest()
    return container
  }

  #rest(): void {
    if (this.retirement) return void this.#remove()
    if (!this.container || this.leaving) return
    this.idleSince = performance.now()
    this.#idleTimer?.refresh()
    capacity.review()
  }

  async #remove(): Promise<void> {
    this.idleSince = undefined
    if (!this.container) return this.#cancel.abort()
    await this.#saveAll()
    await this.container.kill(this.retirement!)
  }
}
