import { serialize } from 'node:v8'
import type { SnapshotLimits } from '../../../src/protocol/frames.ts'
import { NoRoom } from './format.ts'
import { hasRoomFor } from './memory.ts'

const BATCH_BYTES = 256 * 1024
/** Less than this is saved without asking how much memory is left. */
const TRIFLE_BYTES = 32 * 1024
/** What the encoder's tables need for each object at the moment when they double. */
const TABLE_BYTES_PER_OBJECT = 80

/** Collects one entry's tokens, and stops it when it outgrows a limit or the memory that is left. */
export class TokenWriter {
  readonly batches: Uint8Array[] = []
  readonly buffers: Uint8Array[] = []
  size = 0
  private tokens: unknown[] = []
  private estimate = 0
  private readonly limits: SnapshotLimits
  private readonly sizeBefore: number
  private readonly objects: { size: number }

  constructor(limits: SnapshotLimits, sizeBefore: number, objects: { size: number }) {
    this.limits = limits
    this.sizeBefore = sizeBefore
    this.objects = objects
  }

  write(token: unknown, bytes = typeof token === 'string' ? token.length + 2 : 4): void {
    if (bytes > BATCH_BYTES) {
      this.checkSize(bytes)
      // A string may be flattened and then copied, each at two bytes a character.
      this.checkRoom(bytes * 4)
    }
    this.tokens.push(token)
    this.estimate += bytes
    if (this.estimate >= BATCH_BYTES) this.flush()
  }

  /** Keeps a view, not a copy, so a large array costs no memory. Returns its index. */
  addBuffer(buffer: ArrayBufferLike): number {
    this.checkSize(buffer.byteLength)
    this.size += buffer.byteLength
    return this.buffers.push(new Uint8Array(buffer)) - 1
  }

  flush(): void {
    if (this.tokens.length === 0) return
    if (this.estimate > TRIFLE_BYTES) this.checkRoom(this.estimate * 2)
    const batch = serialize(this.tokens)
    this.checkSize(batch.length)
    this.size += batch.length
    this.batches.push(batch)
    this.tokens = []
    this.estimate = 0
  }

  checkRoom(bytes: number): void {
    if (!hasRoomFor(bytes + this.objects.size * TABLE_BYTES_PER_OBJECT, this.limits.memoryBytes)) {
      throw new NoRoom('there is too little memory left to save it (memoryMb)')
    }
  }

  private checkSize(more: number): void {
    const { snapshotMaxBytes, snapshotMaxEntryBytes } = this.limits
    if (this.size + more > snapshotMaxEntryBytes) {
      throw new NoRoom(`it is larger than snapshotMaxEntryBytes (${snapshotMaxEntryBytes} bytes)`)
    }
    if (this.sizeBefore + this.size + more > snapshotMaxBytes) {
      throw new NoRoom(`it would take the snapshot past snapshotMaxBytes (${snapshotMaxBytes} bytes)`)
    }
  }
}
