import type { KernelConfig } from '../../config.ts'
import { within } from '../../runtime/waiting.ts'
import type { BoxFrame, Frame, HostFrame } from '../protocol.ts'
import { messageOf } from '../types.ts'
import type { SnapshotStore } from './store.ts'

/** However small, a chunk costs a file. */
const MIN_CHUNK_BYTES = 512
const SETTLE_MS = 120_000

interface Transfer {
  link: string
  count: number
  bytes: number
  writing: boolean
}

/** Takes a seat's snapshots from its kernel. One transfer runs, and only the newest waits behind it. */
export class Receiver {
  /** Why the last finished cell has no snapshot. */
  failure?: string
  readonly #store: SnapshotStore
  readonly #config: KernelConfig
  readonly #send: (frame: HostFrame) => void
  #active?: Transfer
  #waiting?: Transfer
  #sent = 0
  #finished = 0
  #answered = 0
  #committed = 0
  #kernelAlive = true
  #closed = false
  #settled?: PromiseWithResolvers<void>

  constructor(store: SnapshotStore, config: KernelConfig, send: (frame: HostFrame) => void) {
    this.#store = store
    this.#config = config
    this.#send = send
  }

  cellSent(count: number): void {
    this.#sent = count
  }

  cellFinished(count: number): void {
    this.#finished = count
  }

  receive(frame: BoxFrame): void {
    if (this.#closed || ('count' in frame && frame.count > this.#sent)) return
    if (frame.type === 'offer') this.#offer(frame)
    else if (frame.type === 'chunk') void this.#chunk(frame)
    else if (frame.type === 'snapshot') this.#commit(frame)
    else if (frame.type === 'unsaved') this.#fail(frame.count, frame.reason)
    else if (frame.type === 'unlink') {
      const transfer = [this.#active, this.#waiting].find(each => each?.link === frame.link)
      if (transfer) this.#abandon(transfer, 'the process that was saving it ended')
    }
    this.#advance()
  }

  end(withTransfers: boolean): void {
    this.#kernelAlive = false
    this.#closed ||= withTransfers
    if (withTransfers) for (const transfer of [this.#waiting, this.#active]) this.#drop(transfer)
    this.#advance()
  }

  /** Waits until the last finished cell's snapshot has come, or never will. */
  async settled(): Promise<void> {
    const { promise } = (this.#settled ??= Promise.withResolvers())
    this.#advance()
    await within(SETTLE_MS, promise)
  }

  #offer({ link, count }: Frame<'offer'>): void {
    this.#drop(this.#waiting)
    this.#waiting = { link, count, bytes: 0, writing: false }
  }

  async #chunk({ link, data }: Frame<'chunk'>): Promise<void> {
    const transfer = this.#active
    if (transfer?.link !== link) return
    const bytes = Buffer.from(data, 'base64')
    transfer.bytes += Math.max(bytes.length, MIN_CHUNK_BYTES)
    try {
      if (transfer.writing) throw new Error('the kernel did not wait for an acknowledgement')
      // A value that failed late has had chunks sent that the snapshot does not count.
      if (transfer.bytes > 2 * this.#config.snapshotMaxBytes) throw new Error('it exceeds snapshotMaxBytes')
      transfer.writing = true
      await this.#store.writeChunk(bytes)
      transfer.writing = false
      this.#send({ type: 'ack', link })
    } catch (error) {
      this.#abandon(transfer, messageOf(error))
      this.#advance()
      void this.#store.flush()
    }
  }

  #commit({ link, count, head, chunks, names, skipped }: Frame<'snapshot'>): void {
    if (link !== undefined && link !== this.#active?.link) return
    if (!chunks.every(hash => this.#store.chunks.has(hash))) {
      this.#fail(count, 'it named chunks that were not stored')
    } else if (count >= this.#committed) {
      this.#committed = count
      this.#answered = Math.max(this.#answered, count)
      this.failure = undefined
      this.#store.commit({ count, head, chunks, names, skipped, savedAt: Date.now() })
    }
    for (const transfer of [this.#waiting, this.#active]) {
      if (transfer && (transfer.count <= count || transfer.link === link)) this.#drop(transfer)
    }
  }

  #fail(count: number, reason: string): void {
    if (count <= this.#answered) return
    this.#answered = count
    this.failure = reason
  }

  #abandon(transfer: Transfer, reason: string): void {
    this.#fail(transfer.count, reason)
    this.#drop(transfer)
  }

  #drop(transfer: Transfer | undefined): void {
    if (!transfer) return
    this.#send({ type: 'drop', link: transfer.link })
    if (transfer === this.#waiting) this.#waiting = undefined
    if (transfer !== this.#active) return
    this.#active = undefined
    this.#store.pinned = new Set()
  }

  #advance(): void {
    if (!this.#active && this.#waiting) {
      this.#active = this.#waiting
      this.#waiting = undefined
      const known = this.#store.latest?.chunks.filter(hash => this.#store.chunks.has(hash)) ?? []
      this.#store.pinned = new Set(known)
      this.#send({ type: 'accept', link: this.#active.link, known })
    }
    if (!this.#active && (this.#answered >= this.#finished || !this.#kernelAlive)) {
      this.#settled?.resolve()
      this.#settled = undefined
    }
  }
}
