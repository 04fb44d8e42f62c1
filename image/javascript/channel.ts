import { Socket } from 'node:net'
import type { KernelFrame, KernelRequest } from '../../src/protocol/frames.ts'
import { MAX_FRAME_BYTES } from '../../src/protocol/limits.ts'
import { LineSplitter } from '../../src/protocol/lines.ts'
import { writeSome } from './blocking.ts'

const FRAME_FD = 3
/** The supervisor adds a few fields to some frames. */
const RESERVED_BYTES = 1024

// Cells share these globals, and test libraries replace them.
const { parse, stringify } = JSON
const exit = process.exit.bind(process)

/** Kept outside `send`, so that a frame whose writer was terminated is completed by the next writer. */
let unsent = Buffer.alloc(0)
let offset = 0

export function isMidFrame(): boolean {
  return offset < unsent.length
}

function flush(): void {
  try {
    while (isMidFrame()) offset += writeSome(FRAME_FD, unsent, offset)
  } catch {
    exit(0)
  }
}

/** Writes synchronously: the frame is out even if the next statement ends the process. */
export function send(frame: KernelFrame): void {
  const line = Buffer.from(`${stringify(frame)}\n`)
  if (line.length > MAX_FRAME_BYTES - RESERVED_BYTES) {
    throw new RangeError(`${line.length} bytes of JSON are over the limit of 16 MiB`)
  }
  flush()
  unsent = line
  offset = 0
  flush()
}

export function listen(receive: (frame: KernelRequest) => void): void {
  const lines = new LineSplitter()
  new Socket({ fd: FRAME_FD, readable: true, writable: false })
    .on('error', () => exit(0))
    .on('close', () => exit(0))
    .on('data', (bytes: Buffer) => {
      lines.split(bytes, line => receive(parse(line)))
    })
}
