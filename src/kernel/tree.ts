import { ignore, unlessAborted } from '../runtime/waiting.ts'
import { capacity } from './capacity.ts'
import type { Container } from './container.ts'
import { Shell, type ShellSpec } from './shell.ts'
import type { Site } from './site.ts'
import { idOf } from './snapshots/retention.ts'
import { type Lease, Tenancy } from './tenancy.ts'
import { type CellRequest, type CellResult, KernelError } from './types.ts'

/** Each is a process with about ten threads, which count against `pidsLimit`. */
const MAX_LIVE_JAVASCRIPT_SHELLS = 8

export interface Placement {
  workspace: string
  readOnly: boolean
}

/** A conversation tree: its shells, and the one container that they run in at a time. */
export class Tree {
  readonly site: Site
  readonly id: string
  /** Why the last container was removed on purpose. */
  lastRetirement = 'its container was replaced'
  /** Whether the last agent to finish a cell was the one whose snapshots hold `__dsh__.shared`. */
  sharedIsSaved = true
  readonly #home: string
  readonly #shells = new Map<Shell | string, Shell>()
  readonly #tenancies = new Set<Tenancy>()
  readonly #homeKeptBy = new WeakSet<Container>()
  #placement: Placement
  #tenancy?: Tenancy
  #closed?: Promise<void>

  constructor(site: Site, id: string, placement: Placement) {
    this.site = site
    this.id = id
    this.#home = idOf(id)
    this.#placement = placement
  }

  get placement(): Placement {
    return this.#placement
  }

  /** The container that is running now, if any. */
  get container(): Container | undefined {
    return this.#tenancy?.leaving ? undefined : this.#tenancy?.container
  }

  get shells(): Shell[] {
    return [...this.#shells.values()]
  }

  /** A change takes effect at the next cell, in a new container. */
  place(placement: Placement): void {
    const { workspace, readOnly } = this.#placement
    if (placement.workspace === workspace && placement.readOnly === readOnly) return
    this.#placement = placement
    const access = placement.readOnly ? 'read-only' : 'writable'
    this.#tenancy?.retire(
      placement.workspace === workspace ? `the workspace became ${access}` : 'the workspace changed',
    )
  }

  /** The shell with that key, made on first use. */
  shell(spec: ShellSpec & { key: string }): Shell {
    if (!this.#shells.has(spec.key)) this.#shells.set(spec.key, new Shell(this, spec))
    const shell = this.#shells.get(spec.key)!
    if (spec.language === 'typescript' && !shell.idle) this.#limitJavaScript()
    return shell
  }

  async runOnce(language: ShellSpec['language'], request: CellRequest): Promise<CellResult> {
    const shell = new Shell(this, { language })
    this.#shells.set(shell, shell)
    try {
      return await shell.run(request)
    } finally {
      await this.closeShell(shell)
    }
  }

  async closeShell(shell: Shell): Promise<void> {
    await shell.close()
    const key = shell.spec.key ?? shell
    if (this.#shells.get(key) === shell) this.#shells.delete(key)
  }

  leaseNow(): Lease | undefined {
    const { container } = this
    return container && { container, release: this.#tenancy!.hold() }
  }

  async lease(signal?: AbortSignal): Promise<Lease> {
    if (this.#closed) throw new KernelError('This kernel has been closed.')
    if (!this.#tenancy || this.#tenancy.leaving) this.#tenancy = this.#newTenancy()
    const release = this.#tenancy.hold()
    try {
      return { container: await unlessAborted(signal, this.#tenancy.started), release }
    } catch (error) {
      release()
      throw error
    }
  }

  /** A lease that costs no other conversation its container. */
  async leaseIfFree(): Promise<Lease | undefined> {
    const hasOne = this.#tenancy && !this.#tenancy.leaving
    return hasOne || capacity.hasRoom(this.site.config.maxContainers) ? this.lease() : undefined
  }

  /** A home in which a cell has run is kept for `retentionMs`. */
  async keepHome(container: Container): Promise<void> {
    if (this.#homeKeptBy.has(container)) return
    this.#homeKeptBy.add(container)
    await this.site.state.touchHome(this.#home).catch(ignore)
  }

  /** Saves every shell and removes the container. The next cell starts a new one. */
  async restart(cause: string): Promise<void> {
    await Promise.all([...this.#tenancies].map(tenancy => tenancy.end(cause)))
  }

  /** Resolves when nothing of it runs. With `forget`, nothing of it is stored either. */
  close({ forget = false } = {}): Promise<void> {
    return (this.#closed ??= this.#close(forget))
  }

  async #close(forget: boolean): Promise<void> {
    const { state, runtime } = this.site
    const { shells } = this
    // A shell that is only warming up would wait for a start that is no longer wanted.
    if (!this.container || !this.#homeKeptBy.has(this.container)) void this.restart('its owner closed it')
    // A state folder that cannot be written must not keep the container alive. Retention deletes what stays in it.
    await Promise.all(shells.flatMap(shell => [forget ? shell.reset().catch(ignore) : undefined, shell.close()]))
    await this.restart('its owner closed it')
    if (forget) await state.forgetHome(this.#home).catch(ignore)
    if (this.#tenancy && !state.keepsHome(this.#home)) await runtime.discard(this.#home).catch(ignore)
  }

  #newTenancy(): Tenancy {
    this.lastRetirement = this.#tenancy?.retirement ?? this.lastRetirement
    const spec = { home: this.#home, conversation: this.id, ...this.#placement }
    const tenancy = new Tenancy(this.site, spec, () => Promise.all(this.shells.map(shell => shell.saved())))
    this.#tenancies.add(tenancy)
    void tenancy.gone.then(() => this.#tenancies.delete(tenancy))
    return tenancy
  }

  #limitJavaScript(): void {
    const idle = this.shells.filter(shell => shell.spec.language === 'typescript' && shell.idle)
    const surplus = idle.sort((a, b) => b.usedAt - a.usedAt).slice(MAX_LIVE_JAVASCRIPT_SHELLS - 1)
    const cause = `more than ${MAX_LIVE_JAVASCRIPT_SHELLS} JavaScript sessions were open, and this one was the idlest`
    for (const shell of surplus) void shell.suspend(cause)
  }
}
