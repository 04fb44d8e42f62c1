import { Mutex } from 'async-mutex'
import { type KeptSnapshot, LOSS_REASONS, type Restart } from '../output/restart-notice.ts'
import { noRoomFor, SAVE_REFUSALS } from '../output/refusals.ts'
import { takeChunkBuffer } from '../protocol/chunk-buffers.ts'
import type { Frame } from '../protocol/frames.ts'
import { MAX_CHUNK_BYTES } from '../protocol/limits.ts'
import type { Timer } from '../support/clock.ts'
import { messageOf } from '../support/errors.ts'
import type { SnapshotBudget, UndoHolder, WriteKind } from './budget.ts'
import { CellStack, type StoredStack } from './cell-stack.ts'
import { chunkCost } from './chunks.ts'
import { diskCost } from './disk-usage.ts'
import { type Excess, History } from './history.ts'
import type { FolderLock } from './lock.ts'
import { sha256 } from './manifest.ts'
import { type FolderServices, ShellFolder } from './shell-folder.ts'
import type { Change, Snapshot } from './snapshot.ts'
import { findUndoTarget, type UndoTarget } from './undo-target.ts'

/** Cells that come faster than this share a write. */
const WRITE_INTERVAL_MS = 250
/** A value that failed late has sent chunks that its snapshot omits. */
const TRANSFER_ALLOWANCE = 2
/** The newest snapshots of two manifests, the earlier snapshots, and one transfer. */
const FOLDER_ALLOWANCE = 1.5 + 1.5 + 1 + TRANSFER_ALLOWANCE

/** What an earlier process left. */
export interface StoredHistory extends Pick<Restart, 'passedOver'> {
  /** Whether any cell had begun. */
  used: boolean
  /** Whether a cell had begun that the newest readable snapshot does not cover. */
  behind: boolean
}

/** One shell's snapshots and its stack of cells. It enforces `snapshotMaxBytes`, and keeps the folder up to date. */
export class SnapshotStore implements UndoHolder {
  readonly #folder: ShellFolder
  readonly #maxBytes: number
  readonly #services: FolderServices
  /** Absent in a store that is only looked at. */
  readonly #lock?: FolderLock
  readonly #writing = new Mutex()
  #history: History
  #stack = new CellStack()
  #failure?: string
  /** Whether the newest manifest lacks a snapshot. */
  #hasNews = false
  #writtenStack?: StoredStack
  #lacksChunks = false
  /** The chunks of the snapshot that is being received. */
  #transfer = { hashes: new Set<string>(), bytes: 0, isOutOfRoom: false }
  #mayHaveCurrentMark = true
  #closed = false
  #flushedAt = -Infinity
  #flushTimer?: Timer

  constructor(folder: string, maxBytes: number, services: FolderServices, lock?: FolderLock) {
    this.#lock = lock
    this.#folder = new ShellFolder(folder, services)
    this.#maxBytes = maxBytes
    this.#services = services
    this.#history = this.#historyOf([])
  }

  /** The newest complete snapshot, valid until the next one. It reaches the disk within moments. */
  get latest(): Snapshot | undefined {
    const { newest } = this.#history
    return newest.isBlank ? undefined : newest
  }

  get stack(): StoredStack {
    return this.#stack.stored
  }

  /** Why the last write failed. */
  get failure(): string | undefined {
    return this.#failure
  }

  /** Whether a change to the newest snapshot would not make a whole one. */
  get needsEverything(): boolean {
    return this.#lacksChunks || !!this.#history.newest.summary.legacy
  }

  get budget(): SnapshotBudget | undefined {
    return this.#services.budget
  }

  get oldestSavedAt(): number | undefined {
    const [oldest, next] = this.#history.changes
    return next || this.#folder.hasFallback ? oldest!.savedAt : undefined
  }

  async load(): Promise<StoredHistory> {
    const folder = this.#folder
    const { manifest, problem } = await folder.read()
    const behind = !!problem || !folder.isCurrent
    this.#history = this.#historyOf(manifest?.changes ?? [])
    this.#stack = new CellStack(manifest?.stack)
    this.#lacksChunks = !this.#hasAll(this.#history.newestChunks)
    const { count, madeAfter } = this.#history.newest.summary
    // The cell that the last process did not live to record counts for an undo.
    if (manifest && behind && madeAfter === this.stack.last) this.#stack.push(count)
    this.#writtenStack = this.stack
    const passedOver = problem && this.#lock ? { problem, kept: await this.setAside() } : undefined
    if (this.#lock) this.budget?.holders.add(this)
    return { used: folder.exists, behind, passedOver }
  }

  /**
   * Records that a cell is about to change the variables, which are those of the snapshot `before`. It is synchronous,
   * so that no crash can come between.
   */
  cellBegins(before: number): void {
    this.#stack.push(before)
    if (!this.#mayHaveCurrentMark) return
    this.#mayHaveCurrentMark = false
    try {
      if (this.#folder.unmarkCurrent()) this.#lacksChunks = this.#history.newestChunks.size > 0
    } catch (error) {
      this.#fail(error)
    }
  }

  cellNeverBegan(): void {
    this.#stack.withdraw()
  }

  /** Returns the chunks that need not be sent. Each new chunk stays until `endTransfer`. */
  beginTransfer(): string[] {
    return [...this.#history.newestChunks].filter(hash => this.#folder.chunks.has(hash))
  }

  endTransfer(): void {
    this.#transfer = { hashes: new Set(), bytes: 0, isOutOfRoom: false }
    this.#flushSoon()
  }

  /** Resolves to a refusal when the chunk would take too much space. Rejects when the disk fails. */
  async writeChunk(data: Buffer): Promise<'too-large' | undefined> {
    const { chunks } = this.#folder
    const [hash, cost] = [sha256(data), chunkCost(data.length)]
    const fits = () => chunks.bytes + cost <= FOLDER_ALLOWANCE * this.#maxBytes + 3 * MAX_CHUNK_BYTES
    if (!this.#transfer.hashes.has(hash)) this.#transfer.bytes += cost
    this.#transfer.hashes.add(hash)
    if (this.#transfer.bytes > TRANSFER_ALLOWANCE * this.#maxBytes + MAX_CHUNK_BYTES) return 'too-large'
    if (!fits()) await this.flush()
    if (!fits() || this.#closed) return 'too-large'
    await (this.budget ? this.#writeIfRoom(this.budget, hash, data) : chunks.write(hash, data))
    // Its transfer may have ended meanwhile.
    if (!this.#transfer.hashes.has(hash)) this.#flushSoon()
    return undefined
  }

  /** Whether the present transfer sent that chunk, and `diskMb` had no room for it. */
  lacksRoomFor(hash: string): boolean {
    return this.#transfer.isOutOfRoom && this.#transfer.hashes.has(hash) && !this.#folder.chunks.has(hash)
  }

  async readChunk(hash: string): Promise<Buffer> {
    const data = this.#history.needs(hash) && (await this.#folder.chunks.read(hash, takeChunkBuffer(MAX_CHUNK_BYTES)))
    if (data) return data
    this.#lacksChunks ||= this.#history.newestChunks.has(hash)
    throw new Error(LOSS_REASONS.damagedChunk)
  }

  /** Makes the newest snapshot from a kernel's frame, or returns why not. */
  commit(frame: Frame<'snapshot'>): 'chunks-missing' | 'base-missing' | Excess | undefined {
    const isWhole = frame.base === undefined
    if (!isWhole && this.#history.newest.summary.legacy) return 'base-missing'
    if (!frame.parts.every(part => part.chunks.every(hash => this.#folder.chunks.has(hash)))) return 'chunks-missing'
    const before = this.#history.newestChunkBytes
    const excess = this.#history.add(this.#changeOf(frame))
    if (excess) return excess
    if (this.budget && this.#history.newestChunkBytes <= before - MAX_CHUNK_BYTES) this.budget.releases++
    if (isWhole) this.#lacksChunks = false
    this.#changed()
    return undefined
  }

  /** Throws a refusal when the variables of that many cells ago were not kept. */
  undoTarget(cells: number): UndoTarget {
    return findUndoTarget(cells, this.#stack, this.#history, hashes => this.#hasAll(hashes))
  }

  /** Makes the target the newest snapshot. The names in `leave` stay as they are. */
  undo({ snapshot, cell }: UndoTarget, leave: string[]): void {
    const { newest } = this.#history
    const change = snapshot.changeFrom(newest, new Set(leave))
    this.#history.revert({ ...change, madeAfter: this.stack.last })
    this.#stack.popThrough(cell)
    this.#lacksChunks = !this.#hasAll(this.#history.newestChunks)
    this.#changed()
  }

  /** Resolves when the newest snapshot is on disk, or `failure` says why not. */
  async flush(): Promise<void> {
    if (this.budget && !this.#closed && this.#isUnwritten) await this.#folder.makeRoomFor(this.stack, this.#history)
    await this.#writing.runExclusive(() => this.#flush('manifests'))
  }

  dropUndoStates(bytes: number): Promise<void> {
    return this.#writing.runExclusive(() => {
      this.#history.dropOldest(bytes)
      this.#hasNews = true
      return this.#flush('freeing')
    })
  }

  setAside(): Promise<KeptSnapshot> {
    return this.#writing.runExclusive(() => this.#folder.setAside())
  }

  /** Writes what is left to write. The store is not used again. */
  async close(): Promise<void> {
    if (this.#hasNews || this.#flushTimer) await this.flush()
    await this.#stop()
  }

  /** Deletes everything. The store is not used again. */
  async destroy(): Promise<void> {
    this.#history = this.#historyOf([])
    await this.#stop()
    await this.#folder.remove()
    if (this.budget) this.budget.releases++
  }

  get #isUnwritten(): boolean {
    return this.#hasNews || this.stack !== this.#writtenStack
  }

  /** A chunk without room is dropped, and the transfer goes on, so that the other values are still saved. */
  async #writeIfRoom(budget: SnapshotBudget, hash: string, data: Buffer): Promise<void> {
    const { chunks } = this.#folder
    const [transfer, cost] = [this.#transfer, diskCost(data.length)]
    if (chunks.has(hash)) return chunks.write(hash, data)
    // Another chunk may take the room first.
    while (!transfer.isOutOfRoom && (await budget.makeRoom(cost, 'chunks')) && !this.#closed) {
      if (budget.fits(cost, 'chunks')) return budget.spend(cost, 'chunks', () => chunks.write(hash, data))
    }
    transfer.isOutOfRoom = true
  }

  async #stop(): Promise<void> {
    this.budget?.holders.delete(this)
    this.#closed = true
    this.#flushTimer?.cancel()
    await Promise.all([this.#writing.waitForUnlock(), this.#folder.chunks.settled()])
  }

  #historyOf(changes: Change[]): History {
    return new History(this.#maxBytes, hash => this.#folder.chunks.costOf(hash), changes)
  }

  #hasAll(hashes: Iterable<string>): boolean {
    return [...hashes].every(hash => this.#folder.chunks.has(hash))
  }

  /** Works out which names go, and which skipped names keep an earlier copy. */
  #changeOf({ count, base, head, parts, ...frame }: Frame<'snapshot'>): Change {
    const history = this.#history
    const { newest } = history
    let allNamed: Set<string> | undefined
    const isNamed = (name: string) => (allNamed ??= new Set(parts.flatMap(part => part.names))).has(name)
    const dropped = new Set(frame.removed)
    const earlier = new Map(newest.summary.skipped.map(({ name, asOf }) => [name, asOf]))
    const keepsCopy = (name: string) =>
      newest.has(name) && !dropped.has(name) && !newest.summary.legacy && this.#hasAll(history.chunksOf(name))
    const skipped = frame.skipped.map(({ name, reason }) => {
      const asOf = !isNamed(name) && keepsCopy(name) ? (earlier.get(name) ?? newest.summary.count) : undefined
      if (asOf === undefined) dropped.add(name)
      return { name, reason: this.#inUsersTerms(reason), asOf }
    })
    const kept = new Set(skipped.flatMap(({ name, asOf }) => (asOf === undefined ? [] : name)))
    const removed = [...(base === undefined ? history.names() : dropped)].filter(
      name => !isNamed(name) && !kept.has(name),
    )
    return { count, madeAfter: count, savedAt: this.#services.clock.date(), head, parts, removed, skipped }
  }

  /** A kernel knows one limit, and calls it `snapshotMaxBytes` even when it comes from `diskMb`. */
  #inUsersTerms(reason: string): string {
    const { budget } = this
    const isLower = budget && budget.shares.chunks < this.#maxBytes
    return isLower && reason.includes('snapshotMaxBytes') ? noRoomFor(budget.diskMb) : reason
  }

  #changed(): void {
    this.#hasNews = true
    this.#flushSoon()
  }

  #flushSoon(): void {
    if (this.#closed) return
    const { clock } = this.#services
    const delay = Math.max(0, this.#flushedAt + WRITE_INTERVAL_MS - clock.now())
    this.#flushTimer ??= clock.after(delay, () => void this.flush())
  }

  async #flush(kind: WriteKind): Promise<void> {
    this.#flushTimer?.cancel()
    this.#flushTimer = undefined
    if (this.#closed) return
    this.#flushedAt = this.#services.clock.now()
    if (!(await this.#lock?.acquire())) return void (this.#failure = SAVE_REFUSALS['other-owner'])
    await this.#writeManifest(kind).catch((error: unknown) => this.#fail(error))
    await this.#tidyChunks().catch(this.#services.log.failure('remove unused chunks'))
  }

  async #writeManifest(kind: WriteKind): Promise<void> {
    const { stack } = this
    if (!this.#isUnwritten) return
    const { madeAfter } = this.#history.newest.summary
    this.#hasNews = false
    try {
      await this.#folder.write(stack, this.#history, kind)
    } catch (error) {
      this.#hasNews = true
      throw error
    }
    this.#writtenStack = stack
    this.#failure = undefined
    if (madeAfter < this.stack.last || this.#hasNews) return
    this.#folder.markCurrent()
    this.#mayHaveCurrentMark = true
  }

  async #tidyChunks(): Promise<void> {
    const { gone, unknown } = await this.#folder.chunks.compareWithDisk()
    this.#lacksChunks ||= gone.some(hash => this.#history.newestChunks.has(hash))
    await this.#folder.removeChunks(hash => this.#history.needs(hash) || this.#transfer.hashes.has(hash), unknown)
  }

  #fail(error: unknown): void {
    this.#services.log.failure('write a snapshot')(error)
    this.#failure = messageOf(error)
  }
}
