import type { Saving } from '../output/model-notes.ts'
import { noRoomFor, SAVE_REFUSALS } from '../output/refusals.ts'
import { returnChunkBuffer } from '../protocol/chunk-buffers.ts'
import type { ContainerFrame, Frame, Part, TransferAnswer } from '../protocol/frames.ts'
import { CHUNK_WINDOW, MAX_NAMES, MAX_WAITING_TRANSFERS } from '../protocol/limits.ts'
import type { Clock } from '../support/clock.ts'
import { messageOf } from '../support/errors.ts'
import type { Log } from '../support/log.ts'
import { within } from '../support/waiting.ts'
import type { SnapshotStore } from './store.ts'
import { UnstoredValues } from './unstored.ts'

/** The longest that anything waits for a snapshot. */
const MAX_SAVE_WAIT_MS = 120_000
/** A kernel that is this long silent in a transfer is probably running other code. */
const STALL_MS = 2000
/** The snapshot is falling behind when so many cells wait for theirs, and the first has waited so long. */
const LAG = { cells: 3, ms: 5000 }

interface Transfer {
  id: string
  count: number
}

/** Receives the snapshots of one shell from its kernel. One transfer runs, and the others wait in order. */
export class SnapshotReceiver {
  readonly #store: SnapshotStore
  readonly #send: (frame: TransferAnswer) => void
  readonly #clock: Clock
  readonly #log: Log
  #active?: Transfer
  #waiting: Transfer[] = []
  /** While chunks are being written, no transfer starts. So the host holds one window of a shell's chunks at most. */
  #writing = 0
  /** The count of the newest snapshot that the store has in common with this kernel. */
  #shared?: number
  #needsEverything = false
  /** The finished cells whose save has not ended, oldest first. */
  #unanswered: { count: number; finishedAt: number }[] = []
  /** The count of the last cell that was sent, that finished, whose save has ended, whose save succeeded, and that a restore followed. */
  readonly #last = { sent: 0, finished: 0, answered: 0, committed: 0, superseded: 0 }
  /** When the host last answered a frame of a transfer. */
  #answeredAt = 0
  /** A transfer that was `givenUp` while it waited is no failure once a later cell has finished. */
  #failure?: { count: number; reason: string; givenUp: boolean }
  readonly #unstored = new UnstoredValues()
  /** The budget's `releases` when a value last found no room. */
  #releasesSeen = 0
  #kernelAlive = true
  #closed = false
  #settled?: PromiseWithResolvers<void>

  constructor(store: SnapshotStore, send: (frame: TransferAnswer) => void, services: { clock: Clock; log: Log }) {
    this.#store = store
    this.#send = frame => {
      this.#answeredAt = services.clock.now()
      send(frame)
    }
    this.#clock = services.clock
    this.#log = services.log
  }

  /** Why the last finished cell has no snapshot. */
  get failure(): string | undefined {
    const failure = this.#failure
    return failure?.givenUp && failure.count < this.#last.finished ? undefined : failure?.reason
  }

  /** Whether the kernel must send a whole snapshot, and not a change. */
  get needsEverything(): boolean {
    const mayFitNow = !this.#unstored.isEmpty && this.#store.budget!.releases > this.#releasesSeen
    return this.#needsEverything || mayFitNow || this.#store.needsEverything
  }

  get pace(): Saving['pace'] {
    const waiting = this.#unanswered.slice(0, -1)
    if (!waiting[0]) return 'caught-up'
    return waiting.length >= LAG.cells && this.#clock.now() - waiting[0].finishedAt >= LAG.ms ? 'behind' : 'saving'
  }

  /** Whether a snapshot is being received, or is still to come. */
  get expectsSnapshot(): boolean {
    return this.#open.length > 0 || (this.#kernelAlive && this.#last.answered < this.#last.finished)
  }

  isReceiving(transfer: string): boolean {
    return this.#active?.id === transfer
  }

  cellSent(count: number): void {
    this.#last.sent = count
  }

  cellFinished(count: number): void {
    this.#last.finished = count
    if (count > this.#last.committed && count !== this.#failure?.count) {
      this.#unanswered.push({ count, finishedAt: this.#clock.now() })
    }
  }

  /** The kernel has loaded the snapshot of cell `count`, which is now the newest. No earlier save counts any more. */
  restored(count: number, inFull: boolean): void {
    for (const transfer of this.#open) this.#drop(transfer)
    this.#last.committed = this.#last.superseded = this.#last.sent
    this.#answer(this.#last.sent)
    this.#needsEverything ||= !inFull || !!this.#failure || !this.#unstored.isEmpty
    this.#unstored.clear()
    this.#failure = undefined
    this.#shared = count
  }

  /** For when it is not known which snapshot the kernel takes the host to have. */
  askForEverything(): void {
    this.#shared = undefined
    this.#needsEverything = true
  }

  receive(frame: ContainerFrame): void {
    if (this.#closed || ('count' in frame && frame.count > this.#last.sent)) return
    if (frame.type === 'offer') this.#offer(frame)
    else if (frame.type === 'chunk') void this.#writeChunk(frame)
    else if (frame.type === 'snapshot') this.#commit(frame)
    else if (frame.type === 'unsaved') this.#fail(frame.count, frame.reason, 'kernel-gave-up')
    else if (frame.type === 'transfer-close') {
      const transfer = this.#open.find(each => each.id === frame.transfer)
      if (transfer) this.#refuse(transfer, 'saver-ended')
    }
    this.#advance()
  }

  /** A transfer that has been offered goes on: the process that saves can outlive its kernel. */
  kernelEnded(): void {
    this.#kernelAlive = false
    this.#advance()
  }

  close(): void {
    this.#closed = true
    for (const transfer of this.#open) this.#drop(transfer)
    this.kernelEnded()
  }

  /** Waits until the last finished cell's snapshot has come, or never will. */
  async settled(): Promise<void> {
    if (!this.expectsSnapshot) return
    await this.#waitAtMost(MAX_SAVE_WAIT_MS)
    if (this.expectsSnapshot) this.#log.event('save.overdue', { count: this.#last.finished })
  }

  /** The same, but it also ends when the kernel stops sending in the middle of a transfer. */
  async settledOrStalled(): Promise<void> {
    const deadline = this.#clock.now() + MAX_SAVE_WAIT_MS
    const isStalled = () => this.#active && !this.#writing && this.#clock.now() >= this.#answeredAt + STALL_MS
    while (this.expectsSnapshot && !isStalled() && this.#clock.now() < deadline) await this.#waitAtMost(STALL_MS / 4)
  }

  get #open(): Transfer[] {
    return this.#active ? [...this.#waiting, this.#active] : this.#waiting
  }

  #waitAtMost(ms: number): Promise<void> {
    return within(ms, (this.#settled ??= Promise.withResolvers()).promise, this.#clock)
  }

  #offer({ transfer, count }: Frame<'offer'>): void {
    if (this.#waiting.length === MAX_WAITING_TRANSFERS) this.#drop(this.#waiting[0]!)
    this.#waiting = [...this.#waiting, { id: transfer, count }]
  }

  async #writeChunk({ transfer: id, payload }: Frame<'chunk'>): Promise<void> {
    const transfer = this.#active
    if (transfer?.id !== id) return
    if (this.#writing === CHUNK_WINDOW) return this.#refuse(transfer, 'chunk-too-early')
    this.#writing++
    try {
      const refusal = await this.#store.writeChunk(payload)
      if (transfer === this.#active) {
        if (refusal) this.#refuse(transfer, refusal)
        else this.#send({ type: 'ack', transfer: id })
      }
    } catch (error) {
      this.#log.failure('write a chunk')(error)
      this.#fail(transfer.count, messageOf(error), 'disk-failed')
      this.#drop(transfer)
    }
    returnChunkBuffer(payload)
    this.#writing--
    this.#advance()
  }

  #commit(frame: Frame<'snapshot'>): void {
    const { transfer: id, count } = frame
    const own = this.#open.find(transfer => transfer.id === id)
    if (id !== undefined && !own) return
    const isNews = count >= this.#last.committed && count > this.#last.superseded
    const isCommitted = isNews && (!own || own === this.#active) && this.#apply(frame)
    if (own) this.#end(own, isCommitted ? 'ack' : 'drop')
    if (isCommitted) for (const older of this.#open) if (older.count <= count) this.#drop(older)
  }

  #apply(frame: Frame<'snapshot'>): boolean {
    const { count, base, parts, skipped } = frame
    const hasBase = base === undefined || base <= (this.#shared ?? -1)
    const refusal = hasBase ? this.#commitWhatFits(frame) : 'base-missing'
    if (refusal) {
      this.#needsEverything ||= refusal !== 'too-large' && refusal !== 'too-many'
      this.#fail(count, SAVE_REFUSALS[refusal], refusal)
      return false
    }
    this.#shared = this.#last.committed = count
    this.#answer(count)
    this.#needsEverything &&= base !== undefined
    if (this.#failure && this.#failure.count <= count) this.#failure = undefined
    this.#log.event('save', { count, parts: parts.length, skipped: skipped.length, whole: base === undefined })
    return true
  }

  #commitWhatFits(sent: Frame<'snapshot'>): ReturnType<SnapshotStore['commit']> {
    const store = this.#store
    const { budget } = store
    if (!budget) return store.commit(sent)
    const lacksRoom = (part: Part) => part.chunks.some(hash => store.lacksRoomFor(hash))
    if (sent.parts.some(lacksRoom)) this.#releasesSeen = budget.releases
    const { frame, committed } = this.#unstored.leaveOut(sent, lacksRoom, noRoomFor(budget.diskMb))
    const refusal = frame.skipped.length > 2 * MAX_NAMES ? 'too-many' : store.commit(frame)
    if (!refusal) committed()
    return refusal
  }

  #answer(count: number): void {
    this.#last.answered = Math.max(this.#last.answered, count)
    this.#unanswered = this.#unanswered.filter(cell => cell.count > count)
  }

  /** `reason` may quote a cell's data, so the log gets only its `kind`. */
  #fail(count: number, reason: string, kind: string, givenUp = false): void {
    if (count <= this.#last.committed || count === this.#failure?.count) return
    if (givenUp) this.#last.answered = Math.max(this.#last.answered, count)
    else this.#answer(count)
    if (!givenUp || !this.failure) this.#failure = { count, reason, givenUp }
    this.#log.event('save.failed', { count, reason: kind })
  }

  #refuse(transfer: Transfer, refusal: keyof typeof SAVE_REFUSALS): void {
    this.#fail(transfer.count, SAVE_REFUSALS[refusal], refusal, transfer !== this.#active)
    this.#drop(transfer)
  }

  #drop(transfer: Transfer): void {
    if (this.#open.includes(transfer)) this.#end(transfer, 'drop')
  }

  #end(transfer: Transfer, answer: 'ack' | 'drop'): void {
    this.#send({ type: answer, transfer: transfer.id })
    this.#waiting = this.#waiting.filter(each => each !== transfer)
    if (transfer !== this.#active) return
    this.#active = undefined
    this.#store.endTransfer()
  }

  #advance(): void {
    const [next, ...rest] = this.#waiting
    if (next && !this.#active && !this.#writing) {
      this.#active = next
      this.#waiting = rest
      this.#send({ type: 'accept', transfer: next.id, known: this.#store.beginTransfer() })
    }
    if (this.expectsSnapshot) return
    this.#settled?.resolve()
    this.#settled = undefined
  }
}
