import type { TransferAnswer } from '../../../src/protocol/frames.ts'
import { CHUNK_WINDOW } from '../../../src/protocol/limits.ts'
import { type Cell, resume } from '../cell.ts'
import { type Received, send } from '../channel.ts'
import { type Bytes, Unsupported } from './format.ts'
import { closeTransfer, openTransfer } from './transfer.ts'

type Answer = Received<TransferAnswer>

/** Reads a snapshot's chunks from the host, straight into the buffers that will hold them. */
export class Fetcher {
  private readonly cell: Cell
  private transfer: string | undefined
  /** In the order of the fetches, which is that of the answers. */
  private readonly listeners: ((answer: Answer) => void)[] = []

  constructor(cell: Cell) {
    this.cell = cell
  }

  async load(list: Bytes[]): Promise<Buffer[]> {
    const hashes = list.flatMap(bytes => (typeof bytes === 'string' ? [] : bytes.chunks)).values()
    const asked: Promise<Answer>[] = []
    const next = async (): Promise<Buffer> => {
      while (asked.length < CHUNK_WINDOW) {
        const { value: hash } = hashes.next()
        if (hash === undefined) break
        asked.push(this.fetch(hash))
      }
      const answer = resume(this.cell, await asked.shift()!)
      if (answer.type === 'data' && answer.payload) return answer.payload
      throw new Unsupported(`its data could not be read${answer.type === 'data' ? `: ${answer.error}` : ''}`)
    }
    try {
      const loaded: Buffer[] = []
      for (const bytes of list) loaded.push(await join(bytes, next))
      return loaded
    } finally {
      // After a failure, so that the next value starts with no fetch unanswered.
      await Promise.all(asked)
    }
  }

  close(): void {
    if (!this.transfer) return
    closeTransfer(this.transfer)
    send({ type: 'transfer-close', transfer: this.transfer })
    this.transfer = undefined
  }

  private fetch(hash: string): Promise<Answer> {
    if (!this.transfer) {
      this.transfer = openTransfer(answer => this.deliver(answer))
      send({ type: 'transfer-open', transfer: this.transfer })
    }
    send({ type: 'fetch', transfer: this.transfer, cell: this.cell.id, hash })
    return new Promise(resolve => this.listeners.push(resolve))
  }

  private deliver(answer: Answer): void {
    if (answer.type !== 'drop') return this.listeners.shift()?.(answer)
    this.close()
    for (const listener of this.listeners.splice(0)) listener(answer)
  }
}

async function join(bytes: Bytes, next: () => Promise<Buffer>): Promise<Buffer> {
  if (typeof bytes === 'string') return Buffer.from(bytes, 'base64')
  const whole = bytes.shared ? Buffer.from(new SharedArrayBuffer(bytes.size)) : Buffer.alloc(bytes.size)
  let filled = 0
  for (let left = bytes.chunks.length; left > 0; left--) filled += (await next()).copy(whole, filled)
  if (filled !== bytes.size) throw new Unsupported('its data is cut short')
  return whole
}
