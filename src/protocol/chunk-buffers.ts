// Every few dozen new megabytes of buffers cost the host a full garbage collection, so those of chunks are used again.
import { CHUNK_WINDOW, MAX_CHUNK_BYTES } from './limits.ts'

/** Weak, so that an idle host holds none. */
const spare: WeakRef<ArrayBufferLike>[] = []

/** Its content is undefined. */
export function takeChunkBuffer(bytes: number): Buffer {
  while (spare.length > 0) {
    const memory = spare.pop()!.deref()
    if (memory) return Buffer.from(memory, 0, bytes)
  }
  return Buffer.allocUnsafeSlow(bytes)
}

/** For a buffer from `takeChunkBuffer` that nothing reads any more. */
export function returnChunkBuffer({ buffer }: Buffer): void {
  if (buffer.byteLength === MAX_CHUNK_BYTES && spare.length < CHUNK_WINDOW) spare.push(new WeakRef(buffer))
}
