import { clearTimeout, setTimeout } from 'node:timers'
import type { SnapshotLimits, TransferAnswer } from '../../../src/protocol/frames.ts'
import { send } from '../channel.ts'
import { briefly } from '../traceback.ts'
import { capture, needsChunks, pack } from './capture.ts'
import type { Capture, Chunk } from './capture.ts'
import { closeTransfer, openTransfer } from './transfer.ts'

/** How long a cell waits for a transfer that the host is not answering. */
const STALL_MS = 10_000

interface Transfer {
  id: string
  captured: Capture
  packer: Generator<Chunk, string>
  known: Set<string>
  needed: Set<string>
}

/**
 * Saves after each cell. The next cell waits for the transfer, because Node cannot fork: that cell could otherwise
 * change the arrays that are being sent, or crash and take the snapshot with it.
 */
export class Saver {
  /** Whether the capture is on the stack. An interrupt that terminates it clears this, to spare later code. */
  capturing = false
  /** Stays true if an interrupt terminates the capture. */
  private uncaptured = false
  private readonly shell: string
  private readonly limits: SnapshotLimits
  private count = 0
  private transfer: Transfer | undefined
  private waiting: { start(): void; timer: NodeJS.Timeout } | undefined

  constructor(shell: string, limits: SnapshotLimits) {
    this.shell = shell
    this.limits = limits
  }

  save(count: number): void {
    if (this.busy) this.giveUp('the next cell was interrupted while it waited for this snapshot')
    this.count = count
    this.uncaptured = true
    // In a microtask, so that termination unwinds nothing else.
    void Promise.resolve().then(() => this.count === count && this.attempt(() => this.begin()))
  }

  get busy(): boolean {
    return !!this.transfer || this.uncaptured
  }

  whenSaved(start: () => void): void {
    if (!this.busy) return start()
    const timer = setTimeout(() => this.giveUp('the host did not take it before the next cell'), STALL_MS)
    this.waiting = { start, timer }
  }

  private begin(): void {
    this.capturing = true
    const captured = capture(this.limits)
    this.capturing = this.uncaptured = false
    const packer = pack(captured)
    if (!needsChunks(captured)) return this.finish(captured, packer.next().value as string, [])
    const id = openTransfer(answer => this.attempt(() => this.answer(answer)))
    this.transfer = { id, captured, packer, known: new Set(), needed: new Set() }
    send({ type: 'offer', transfer: id, shell: this.shell, count: this.count })
    this.waiting?.timer.refresh()
  }

  private answer(answer: TransferAnswer): void {
    if (answer.type === 'drop') return this.end()
    const transfer = this.transfer!
    if (answer.type === 'accept') transfer.known = new Set(answer.known)
    const { id, captured, packer, known, needed } = transfer
    for (;;) {
      const step = packer.next()
      if (step.done) return this.finish(captured, step.value, [...needed])
      const { hash, data } = step.value
      needed.add(hash)
      if (known.has(hash)) continue
      known.add(hash)
      send({ type: 'chunk', transfer: id, data: data.toString('base64') })
      this.waiting?.timer.refresh()
      return
    }
  }

  private finish({ entries, skipped }: Capture, head: string, chunks: string[]): void {
    const { shell, count } = this
    const names = entries.map(({ name }) => name)
    send({ type: 'snapshot', transfer: this.transfer?.id, shell, count, head, chunks, names, skipped })
    this.end()
  }

  private attempt(step: () => void): void {
    try {
      step()
    } catch (error) {
      this.giveUp(briefly(error))
    }
  }

  private giveUp(reason: string): void {
    send({ type: 'unsaved', shell: this.shell, count: this.count, reason })
    if (this.transfer) send({ type: 'transfer-close', transfer: this.transfer.id })
    this.end()
  }

  private end(): void {
    if (this.transfer) closeTransfer(this.transfer.id)
    const { waiting } = this
    this.transfer = this.waiting = undefined
    this.capturing = this.uncaptured = false
    clearTimeout(waiting?.timer)
    waiting?.start()
  }
}
