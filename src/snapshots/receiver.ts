import { SAVE_REFUSALS } from '../output/refusals.ts'
import type { ContainerFrame, Frame, TransferAnswer } from '../protocol/frames.ts'
import type { Clock } from '../support/clock.ts'
import { messageOf } from '../support/errors.ts'
import type { Log } from '../support/log.ts'
import { within } from '../support/waiting.ts'
import type { SnapshotStore } from './store.ts'

/** The longest that anything waits for a snapshot. */
const MAX_SAVE_WAIT_MS = 120_000
/** A kernel that is this long silent in a transfer is probably running other code. */
const STALL_MS = 2000

interface Transfer {
  id: string
  count: number
}

/** Receives the snapshots of one shell from its kernel. One transfer runs, and only the newest waits behind it. */
export class SnapshotReceiver {
  readonly #store: SnapshotStore
  readonly #send: (frame: TransferAnswer) => void
  readonly #clock: Clock
  readonly #log: Log
  #active?: Transfer
  #waiting?: Transfer
  /** While a chunk is being written, no transfer starts. So the host holds one chunk of a shell at most. */
  #writing = false
  /** The count of the last cell that was sent, that finished, whose save has ended, and whose save succeeded. */
  readonly #last = { sent: 0, finished: 0, answered: 0, committed: 0 }
  /** When the host last answered a frame of a transfer. */
  #answeredAt = 0
  #failure?: string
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
    return this.#failure
  }

  /** Whether a snapshot is being received, or is still to come. */
  get expectsSnapshot(): boolean {
    return !!(this.#active || this.#waiting) || (this.#kernelAlive && this.#last.answered < this.#last.finished)
  }

  cellSent(count: number): void {
    this.#last.sent = count
  }

  cellFinished(count: number): void {
    this.#last.finished = count
  }

  receive(frame: ContainerFrame): void {
    if (this.#closed || ('count' in frame && frame.count > this.#last.sent)) return
    if (frame.type === 'offer') this.#offer(frame)
    else if (frame.type === 'chunk') void this.#writeChunk(frame)
    else if (frame.type === 'snapshot') this.#commit(frame)
    else if (frame.type === 'unsaved') this.#fail(frame.count, frame.reason, 'kernel-gave-up')
    else if (frame.type === 'transfer-close') {
      const transfer = [this.#active, this.#waiting].find(each => each?.id === frame.transfer)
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
    for (const transfer of [this.#waiting, this.#active]) this.#drop(transfer)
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

  #waitAtMost(ms: number): Promise<void> {
    return within(ms, (this.#settled ??= Promise.withResolvers()).promise, this.#clock)
  }

  #offer({ transfer, count }: Frame<'offer'>): void {
    this.#drop(this.#waiting)
    this.#waiting = { id: transfer, count }
  }

  async #writeChunk({ transfer: id, data }: Frame<'chunk'>): Promise<void> {
    const transfer = this.#active
    if (transfer?.id !== id) return
    if (this.#writing) return this.#refuse(transfer, 'chunk-too-early')
    this.#writing = true
    try {
      const refusal = await this.#store.writeChunk(Buffer.from(data, 'base64'))
      if (refusal) this.#refuse(transfer, refusal)
      else if (transfer === this.#active) this.#send({ type: 'ack', transfer: id })
    } catch (error) {
      this.#log.failure('write a chunk')(error)
      this.#fail(transfer.count, messageOf(error), 'disk-failed')
      this.#drop(transfer)
    }
    this.#writing = false
    this.#advance()
  }

  #commit({ transfer: id, count, head, chunks, names, skipped }: Frame<'snapshot'>): void {
    if (id !== undefined && id !== this.#active?.id) return
    if (count >= this.#last.committed) {
      const refusal = this.#store.commit({ count, head, chunks, names, skipped })
      if (refusal) {
        this.#fail(count, SAVE_REFUSALS[refusal], refusal)
      } else {
        this.#last.committed = count
        this.#last.answered = Math.max(this.#last.answered, count)
        this.#failure = undefined
        this.#log.event('save', { count, variables: names.length, skipped: skipped.length, chunks: chunks.length })
      }
    }
    for (const transfer of [this.#waiting, this.#active]) {
      if (transfer && (transfer.count <= count || transfer.id === id)) this.#drop(transfer)
    }
  }

  /** `reason` may quote a cell's data, so the log gets only its `kind`. */
  #fail(count: number, reason: string, kind: string): void {
    if (count <= this.#last.answered) return
    this.#last.answered = count
    this.#failure = reason
    this.#log.event('save.failed', { count, reason: kind })
  }

  #refuse(transfer: Transfer, refusal: keyof typeof SAVE_REFUSALS): void {
    this.#fail(transfer.count, SAVE_REFUSALS[refusal], refusal)
    this.#drop(transfer)
  }

  #drop(transfer: Transfer | undefined): void {
    if (!transfer || (transfer !== this.#waiting && transfer !== this.#active)) return
    this.#send({ type: 'drop', transfer: transfer.id })
    if (transfer === this.#waiting) {
      this.#waiting = undefined
    } else {
      this.#active = undefined
      this.#store.endTransfer()
    }
  }

  #advance(): void {
    if (this.#waiting && !this.#active && !this.#writing) {
      this.#active = this.#waiting
      this.#waiting = undefined
      this.#send({ type: 'accept', transfer: this.#active.id, known: this.#store.beginTransfer() })
    }
    if (this.expectsSnapshot) return
    this.#settled?.resolve()
    this.#settled = undefined
  }
}
