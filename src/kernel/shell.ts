import type { Language } from '../config.ts'
import { ignore, unlessAborted } from '../runtime/waiting.ts'
import { Advice } from './advice.ts'
import { Cell } from './cell.ts'
import type { Container } from './container.ts'
import { type Past, recover } from './recovery.ts'
import { resultOf, unsentResult } from './result.ts'
import { Seat } from './seat.ts'
import type { Manifest } from './snapshots/manifest.ts'
import { SnapshotStore } from './snapshots/store.ts'
import type { Tree } from './tree.ts'
import { type CellRequest, type CellResult, KernelError } from './types.ts'

const MAX_ATTEMPTS = 6
const SHARED_IS_BEHIND = 'what subagents put in __dsh__.shared since that cell is lost'
const SHARED_WAITS = "__dsh__.shared is restored with the top-level agent's first cell since the restart"

export interface ShellSpec {
  language: Language
  /** Names its snapshots, across processes. A shell without one is a one-shot, and leaves nothing. */
  key?: string
  /** Whether `__dsh__.shared` goes into its snapshots. Unset for a shell that is no agent's. */
  ownsShared?: boolean
  /** Whether its caller remembers cells that left no trace here, as in a forked conversation. */
  hadCells?: () => boolean
  /** What a person calls it. */
  label?: string
}

export interface ShellStatus {
  executionCount: number
  names: string[]
  snapshot?: Pick<Manifest, 'count' | 'savedAt' | 'names' | 'skipped'>
  snapshotFailure?: string
}

/** A namespace that outlives its interpreters. Its cells run in order. */
export class Shell {
  readonly spec: ShellSpec
  usedAt = 0
  readonly #tree: Tree
  readonly #closing = new AbortController()
  #store?: SnapshotStore
  #past?: Past
  #seat?: Seat
  #count = 0
  #advice: Advice
  #queue: Promise<unknown> = Promise.resolve()
  #queued = 0

  constructor(tree: Tree, spec: ShellSpec) {
    this.#tree = tree
    this.spec = spec
    this.#advice = new Advice(spec.language)
  }

  /** Whether it has an interpreter and nothing to do. */
  get idle(): boolean {
    return this.#queued === 0 && !!this.#seat?.usable
  }

  /** Rejects only when no cell could be run. */
  run(request: CellRequest): Promise<CellResult> {
    const { signal } = request
    let begun = false
    const turn = this.#inTurn(() => {
      begun = true
      return signal?.aborted ? Promise.resolve(unsentResult()) : this.#run(request)
    })
    if (!signal || this.#queued === 1) return turn
    return unlessAborted(signal, turn).catch(() => (begun ? turn : unsentResult()))
  }

  /** Starts its interpreter ahead of the first cell, if there is room. It never rejects. */
  async warm(): Promise<void> {
    const lease = await this.#tree.leaseIfFree().catch(ignore)
    if (!lease) return
    const heat = async () => {
      if (this.#seat || this.#closing.signal.aborted) return
      await this.#loadPast()
      const seat = (this.#seat = this.#newSeat(lease.container))
      await seat.ready()
      await new Cell(seat, { type: 'run', code: '0', count: 0, value: 'repr' }, {}).finished
    }
    await this.#inTurn(heat).catch(ignore)
    lease.release()
  }

  async status(): Promise<ShellStatus> {
    const past = this.#past ?? (await this.#inTurn(() => this.#loadPast()))
    const snapshot = this.#store?.latest
    const names = past.finished === undefined ? (snapshot?.names ?? []) : past.names
    return { executionCount: this.#count, names, snapshot, snapshotFailure: this.#snapshotFailure() }
  }

  /** Resolves when the last finished cell's snapshot is on disk, or never will be. */
  async saved(): Promise<void> {
    await this.#seat?.receiver?.settled()
    await this.#store?.flush()
  }

  /** Gives up its interpreter, to come back from its snapshot at the next cell. */
  suspend(cause: string): Promise<void> {
    return this.#inTurn(() => this.#leaveSeat(cause))
  }

  /** Deletes its variables and snapshots. With a `cause`, the next cell is told. */
  reset(cause?: string): Promise<void> {
    this.#seat?.cell?.interrupt('abort')
    return this.#inTurn(() => this.#reset(cause))
  }

  close(): Promise<void> {
    this.#closing.abort()
    this.#seat?.cell?.interrupt('abort')
    return this.suspend('its owner closed it')
  }

  async #run(request: CellRequest): Promise<CellResult> {
    this.usedAt = performance.now()
    if (request.reset) await this.#reset()
    for (let attempt = 0; attempt < MAX_ATTEMPTS; attempt++) {
      const result = await this.#attempt(request)
      if (result) return result
      if (this.#gaveUp(request)) return unsentResult(this.#advice.takeNotice())
    }
    const cause = this.#seat?.death?.cause ?? this.#past?.cause
    throw new KernelError(`The kernel died ${MAX_ATTEMPTS} times before the cell could begin: ${cause}.`)
  }

  #gaveUp({ signal }: CellRequest): boolean {
    return !!signal?.aborted || this.#closing.signal.aborted
  }

  /** Returns nothing only if the cell has certainly not begun. */
  async #attempt(request: CellRequest): Promise<CellResult | undefined> {
    if (this.#gaveUp(request)) return undefined
    let lease = this.#tree.leaseNow()
    try {
      if (!lease || this.#seat?.container !== lease.container || !this.#seat.usable || !this.#seat.prepared) {
        const signal = AbortSignal.any([this.#closing.signal, ...(request.signal ? [request.signal] : [])])
        lease ??= await this.#tree.lease(signal)
        if (!(await this.#prepare(lease.container, request, signal))) return undefined
      }
    } catch (error) {
      if (this.#gaveUp(request)) return undefined
      throw error
    } finally {
      // A prepared seat keeps the lease until its cell has ended.
      if (!this.#seat?.prepared || this.#seat.container !== lease?.container) lease?.release()
    }
    try {
      return this.#gaveUp(request) ? undefined : await this.#send(this.#seat!, request)
    } finally {
      lease.release()
    }
  }

  async #prepare(container: Container, { bridge }: CellRequest, signal: AbortSignal): Promise<boolean> {
    if (this.#seat?.container !== container || !this.#seat.usable) {
      await unlessAborted(signal, this.#seat?.receiver?.settled() ?? Promise.resolve())
      await this.#leaveSeat(this.#tree.lastRetirement)
    }
    const past = await this.#loadPast()
    if (!container.alive) return false
    const seat = (this.#seat ??= this.#newSeat(container))
    const { language } = this.spec
    const { preload, snapshot } = container.config
    const remarks = snapshot ? this.#sharedRemarks(seat) : []
    const source = { preload: preload[language], store: snapshot ? this.#store : undefined, remarks }
    try {
      await Promise.all([unlessAborted(signal, seat.ready()), this.#tree.keepHome(container)])
      const recovered = await recover(seat, past, source, { bridge, signal })
      if (!recovered) return false
      // What it has is now the snapshot's, whichever cell ran last.
      this.#past = { used: past.used, behind: false, names: recovered.names, fatal: [], finished: 0 }
      this.#advice.restarted(recovered)
      if (this.spec.ownsShared === false) container.subagents.add(this.#placeIn(seat))
      return (seat.prepared = true)
    } catch (error) {
      if (container.alive || signal.aborted) throw error
      return false
    } finally {
      if (!seat.prepared) seat.close('its preparation was cut short', true)
    }
  }

  async #send(seat: Seat, request: CellRequest): Promise<CellResult | undefined> {
    // Its seat learns of a box's end only with the cause, which can take seconds.
    if (!seat.container.box.running) return seat.container.ended.then(() => undefined)
    const past = this.#past!
    const count = ++this.#count
    this.#store?.begin(count)
    seat.receiver?.cellSent(count)
    const { code, value, directory } = request
    const cell = new Cell(seat, { type: 'run', code, count, value, directory }, request)
    await cell.finished
    if (cell.neverBegan) {
      this.#count--
      return undefined
    }
    past.used = true
    if (cell.done) {
      past.finished = count
      if (this.spec.ownsShared !== undefined) this.#tree.sharedIsSaved = this.spec.ownsShared
      past.names = cell.done.names ?? past.names
      seat.receiver?.cellFinished(count)
    }
    const notes = this.#advice.after(cell, request, this.#snapshotFailure())
    return resultOf(cell, { executionCount: count, restart: this.#advice.takeNotice(), notes })
  }

  #sharedRemarks(seat: Seat): string[] {
    if (this.spec.ownsShared && !this.#tree.sharedIsSaved) return [SHARED_IS_BEHIND]
    return this.spec.ownsShared === false && !seat.container.subagents.has(this.#placeIn(seat)) ? [SHARED_WAITS] : []
  }

  #placeIn({ kernel }: Seat): string {
    return `${kernel} ${this.spec.key}`
  }

  #snapshotFailure(): string | undefined {
    const receiver = this.#seat?.receiver
    return receiver && (receiver.failure ?? this.#store?.failure)
  }

  #newSeat(container: Container): Seat {
    const store = container.config.snapshot ? this.#store : undefined
    return new Seat(container, { language: this.spec.language, store, ownsShared: !!this.spec.ownsShared })
  }

  async #loadPast(): Promise<Past> {
    if (this.#past) return this.#past
    const { key, hadCells } = this.spec
    this.#store = key === undefined ? undefined : new SnapshotStore(this.#tree.site.state.shell(key))
    const found = (await this.#store?.load()) ?? { used: false, behind: false }
    this.#count = this.#store?.latest?.count ?? 0
    return (this.#past = { ...found, used: found.used || !!hadCells?.(), names: [], fatal: [] })
  }

  async #leaveSeat(cause: string): Promise<void> {
    const seat = this.#seat
    if (!seat) return
    await this.saved()
    if (!seat.container.alive) await seat.container.ended
    if (seat.prepared)
      Object.assign(this.#past!, { cause: seat.death?.cause ?? cause, unsaved: seat.receiver?.failure })
    seat.close(cause)
    this.#seat = undefined
  }

  async #reset(cause?: string): Promise<void> {
    const { used } = await this.#loadPast()
    this.#seat?.close('it was reset', this.#seat.prepared)
    await this.#store?.destroy()
    this.#seat = this.#past = undefined
    this.#advice = new Advice(this.spec.language)
    Object.assign(await this.#loadPast(), { used: used && !!cause, cause })
  }

  #inTurn<T>(work: () => Promise<T>): Promise<T> {
    this.#queued++
    const turn = this.#queue.then(work).finally(() => this.#queued--)
    this.#queue = turn.catch(ignore)
    return turn
  }
}
