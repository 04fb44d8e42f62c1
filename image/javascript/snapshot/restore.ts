import type { Loss, Request, TransferAnswer } from '../../../src/protocol/frames.ts'
import type { Cell } from '../cell.ts'
import { type Ending, resume } from '../cell.ts'
import { send } from '../channel.ts'
import { restoreDirectories } from '../directory.ts'
import { loadModule } from '../modules.ts'
import { restoreOrigin } from '../project/bindings.ts'
import { briefly } from '../traceback.ts'
import { declare, placeOf, undeclare } from '../variables.ts'
import { Decoder } from './decode.ts'
import { FORMAT, Unsupported, VERSION } from './format.ts'
import type { Bytes, Entry, Head } from './format.ts'
import { closeTransfer, openTransfer } from './transfer.ts'

function parseHead(text: string): Head | string {
  let head: Head
  try {
    head = JSON.parse(Buffer.from(text, 'base64').toString())
  } catch {
    return 'The snapshot is damaged: its head is not JSON.'
  }
  if (head?.format !== FORMAT) return 'This is not a snapshot of a JavaScript session.'
  if (head.version === VERSION) return head
  return `The snapshot has format version ${head.version}, and this dsh-kernelbox reads version ${VERSION}. Upgrade it.`
}

class Fetcher {
  private readonly cell: Cell
  private transfer: string | undefined
  private deliver: ((answer: TransferAnswer) => void) | undefined

  constructor(cell: Cell) {
    this.cell = cell
  }

  async load(bytes: Bytes): Promise<Buffer> {
    if (typeof bytes === 'string') return Buffer.from(bytes, 'base64')
    const whole = Buffer.alloc(bytes.size)
    let filled = 0
    for (const hash of bytes.chunks) filled += whole.write(await this.fetch(hash), filled, 'base64')
    if (filled !== bytes.size) throw new Unsupported('its data is cut short')
    return whole
  }

  close(): void {
    if (!this.transfer) return
    closeTransfer(this.transfer)
    send({ type: 'transfer-close', transfer: this.transfer })
    this.transfer = undefined
  }

  private async fetch(hash: string): Promise<string> {
    if (!this.transfer) {
      this.transfer = openTransfer(answer => this.deliver?.(answer))
      send({ type: 'transfer-open', transfer: this.transfer })
    }
    send({ type: 'fetch', transfer: this.transfer, cell: this.cell.id, hash })
    const answer = resume(this.cell, await new Promise<TransferAnswer>(resolve => (this.deliver = resolve)))
    if (answer.type === 'data' && answer.data !== undefined) return answer.data
    if (answer.type === 'drop') this.close()
    throw new Unsupported(`its data could not be read${answer.type === 'data' ? `: ${answer.error}` : ''}`)
  }
}

export async function restore(frame: Request<'restore'>, cell: Cell): Promise<Ending & { traceback?: string }> {
  const head = parseHead(frame.head)
  if (typeof head === 'string') return { outcome: 'exception', traceback: head }
  const fetcher = new Fetcher(cell)
  const lost: Loss[] = []
  const notes: string[] = []
  const restored = new Map<string, unknown[]>()

  /** The wrapper keeps a value with a `then` from being awaited. */
  async function upToDate({ name, origin }: Entry, saved: unknown): Promise<{ value: unknown }> {
    try {
      return { value: origin ? restoreOrigin(name, saved, origin, (await loadModule(origin.source)).exports) : saved }
    } catch (error) {
      notes.push(`${name} keeps its saved value, because ${origin?.source.specifier} does not load: ${briefly(error)}`)
      return { value: saved }
    }
  }

  async function restoreEntry(entry: Entry): Promise<void> {
    const { name } = entry
    if (frame.skip.includes(name)) throw new Unsupported('restoring it ended the kernel')
    send({ type: 'restoring', cell: cell.id, name })
    const modules: unknown[] = []
    for (const source of entry.modules) modules.push((await loadModule(source)).exports)
    const loaded: Entry<Uint8Array> = { ...entry, batches: [], buffers: [] }
    for (const bytes of entry.batches) loaded.batches.push(await fetcher.load(bytes))
    for (const bytes of entry.buffers) loaded.buffers.push(await fetcher.load(bytes))
    const decoder = resume(cell, new Decoder(loaded, modules, restored))
    const value = resume(cell, await upToDate(entry, decoder.decode())).value
    Object.defineProperty(...placeOf(name), { value, writable: true, enumerable: true, configurable: true })
    restored.set(name, decoder.objects)
  }

  try {
    const { entries, pages } = head
    notes.push(...restoreDirectories(head))
    for (const page of pages) {
      try {
        entries.push(...(JSON.parse(String(await fetcher.load(page))) as Entry[]))
      } catch (error) {
        resume(cell, notes.push(`a part of the snapshot is lost: ${briefly(error)}`))
      }
    }
    // Functions are compiled to see a variable that hides a built-in only if it is declared by then.
    for (const { name } of entries) declare(name, false)
    for (const entry of entries) {
      resume(cell, await restoreEntry(entry).catch(error => lost.push({ name: entry.name, reason: briefly(error) })))
    }
    for (const { name } of lost) undeclare(name)
  } finally {
    fetcher.close()
  }
  return { outcome: 'ok', lost, notes }
}
