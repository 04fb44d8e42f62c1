import { writeSync } from 'node:fs'

const neverNotified = new Int32Array(new SharedArrayBuffer(4))

export function sleepSync(milliseconds: number): void {
  Atomics.wait(neverNotified, 0, 0, milliseconds)
}

/** Writes what the descriptor takes and returns how much that was. A full one costs a short wait. */
export function writeSome(fd: number, bytes: Uint8Array, offset: number): number {
  try {
    return writeSync(fd, bytes, offset)
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'EAGAIN') throw error
    sleepSync(0.2)
    return 0
  }
}
