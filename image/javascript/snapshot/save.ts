import { clearTimeout, setImmediate, setTimeout } from 'node:timers'
import type { Part, SnapshotLimits, TransferAnswer } from '../../../src/protocol/frames.ts'
import { CHUNK_WINDOW } from '../../../src/protocol/limits.ts'
import { send } from '../channel.ts'
import { briefly } from '../traceback.ts'
import { abandonCapture, capture, type Capture } from './capture.ts'
import { stored, variables } from './ledger.ts'
import { type Chunk, digestOf, pack, packInline, toBase64Json } from './pack.ts'
import { closeTransfer, openTransfer } from './transfer.ts'

/** How long a cell waits for a transfer that the host is not answering. */
const STALL_MS = 10_000

interface Transfer {
  id: string
  captured: Capture
  packer: Generator<Chunk, Part[]>
  known: Set<string>
  unacknowledged: number
  parts?: Part[]
  /** Present once the snapshot has been sent. */
  confirm?: () => void
}

/**
 * Saves what each cell has changed. The next cell waits for the transfer, because Node cannot fork: that cell could
 * otherwise change the arrays that are being sent, or crash and take the snapshot with it.
 */
export class Saver {
  /** Whether the capture is on the stack. An interrupt that terminates it clears this, to spare later code. */
  capturing = false
  /** The last snapshot that the host is known to have. */
  base: number | undefined
  /** Stays true if an interrupt terminates the capture. */
  private uncaptured = false
  private readonly shell: string
  readonly limits: SnapshotLimits
  private count = 0
  private transfer: Transfer | undefined
  private waiting: { start(): void; timer: NodeJS.Timeout } | undefined

  constructor(shell: string, limits: SnapshotLimits) {
    this.shell = shell
    this.limits = limits
  }

  save(count: number, saveAll = false): void {
    if (this.busy) this.giveUp('the next cell was interrupted while it waited for this snapshot')
    if (saveAll) this.base = undefined
    this.count = count
    this.uncaptured = true
    // After the promises that the end of the cell has settled. In a microtask, so that termination unwinds nothing else.
    setImmediate(() => void Promise.resolve().then(() => this.count === count && this.attempt(() => this.begin())))
  }

  get busy(): boolean {
    return !!this.transfer || this.uncaptured
  }

  whenSaved(start: () => void): void {
    if (!this.busy) return start()
    const timer = setTimeout(() => this.giveUp('the host did not take it before the next cell'), STALL_MS).unref()
    this.waiting = { start, timer }
  }

  private begin(): void {
    if (this.base === undefined) for (const name of stored.keys()) stored.set(name, undefined)
    this.capturing = true
    const captured = capture(this.limits)
    this.capturing = this.uncaptured = false
    const parts = packInline(captured.parts, variables.size)
    if (parts) {
      this.sendSnapshot(captured, parts)()
      return this.end()
    }
    const id = openTransfer(answer => this.attempt(() => this.answer(answer)))
    this.transfer = { id, captured, packer: pack(captured.parts, variables.size), known: new Set(), unacknowledged: 0 }
    send({ type: 'offer', transfer: id, shell: this.shell, count: this.count })
    this.waiting?.timer.refresh()
  }

  private answer(answer: TransferAnswer): void {
    const transfer = this.transfer!
    if (answer.type === 'drop') return this.end()
    if (transfer.confirm) {
      transfer.confirm()
      return this.end()
    }
    if (answer.type === 'accept') transfer.known = new Set(answer.known)
    else transfer.unacknowledged--
    this.sendChunks(transfer)
    if (transfer.parts && transfer.unacknowledged === 0) {
      transfer.confirm = this.sendSnapshot(transfer.captured, transfer.parts)
    }
    this.waiting?.timer.refresh()
  }

  private sendChunks(transfer: Transfer): void {
    while (!transfer.parts && transfer.unacknowledged < CHUNK_WINDOW) {
      const step = transfer.packer.next()
      if (step.done) transfer.parts = step.value
      else if (!transfer.known.has(step.value.hash)) {
        const { hash, data } = step.value
        transfer.known.add(hash)
        transfer.unacknowledged++
        send({ type: 'chunk', transfer: transfer.id, bytes: data.length }, data)
      }
    }
  }

  /** Returns what to call once the host has taken it. Until then, the host may have either version of each name. */
  private sendSnapshot({ head, parts: captured, removed, skipped }: Capture, packed: Part[]): () => void {
    const { shell, count, base } = this
    const digests = new Map<string, string>()
    const parts = packed.filter(({ names, data }, index) => {
      const digest = (captured[index]!.group.digest = digestOf(data))
      if (names.every(name => stored.get(name) === digest)) return false
      for (const name of names) digests.set(name, digest)
      return true
    })
    for (const name of [...digests.keys(), ...removed]) stored.set(name, undefined)
    const transfer = this.transfer?.id
    send({ type: 'snapshot', transfer, shell, count, base, head: toBase64Json(head), parts, removed, skipped })
    return () => {
      for (const name of removed) stored.delete(name)
      for (const [name, digest] of digests) stored.set(name, digest)
      this.base = count
    }
  }

  private attempt(step: () => void): void {
    try {
      step()
    } catch (error) {
      this.giveUp(briefly(error))
    }
  }

  private giveUp(reason: string): void {
    abandonCapture()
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
