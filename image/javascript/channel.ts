import { Socket } from 'node:net'
import type { KernelFrame, KernelRequest } from '../../src/protocol/frames.ts'
import { MAX_FRAME_BYTES } from '../../src/protocol/limits.ts'
import { LineSplitter } from '../../src/protocol/lines.ts'
import { writeSome } from './blocking.ts'

const FRAME_FD = 3
/** The supervisor adds a few fields to some frames. */
const RESERVED_BYTES = 1024
const NOTHING: Uint8Array = Buffer.alloc(0)

// Cells share these globals, and test libraries replace them.
const { parse, stringify } = JSON
const exit = process.exit.bind(process)

/** A `data` frame comes with the bytes that followed its line. */
export type Received<Frame> = Frame & { payload?: Buffer }

/** Kept outside `send`, so that a frame whose writer was terminated is completed by the next writer. */
let unsent = { line: Buffer.alloc(0), payload: NOTHING, offset: 0 }

export function isMidFrame(): boolean {
  return unsent.offset < unsent.line.length + unsent.payload.length
}

function flush(): void {
  try {
    while (isMidFrame()) {
      const { line, payload, offset } = unsent
      unsent.offset +=
        offset < line.length ? writeSome(FRAME_FD, line, offset) : writeSome(FRAME_FD, payload, offset - line.length)
    }
  } catch {
    exit(0)
  }
}

/** Writes synchronously: the frame is out even if the next statement ends the process. */
export function send(frame: KernelFrame, payload = NOTHING): void {
  const line = Buffer.from(`${stringify(frame)}\n`)
  if (line.length > MAX_FRAME_BYTES - RESERVED_BYTES) {
    throw new RangeError(`${line.length} bytes of JSON are over the limit of 16 MiB`)
  }
  flush()
  unsent = { line, payload, offset: 0 }
  flush()
}

export function listen(receive: (frame: Received<KernelRequest>) => void): void {
  const lines = new LineSplitter()
  new Socket({ fd: FRAME_FD, readable: true, writable: false })
    .on('error', () => exit(0))
    .on('close', () => exit(0))
    .on('data', (bytes: Buffer) => {
      lines.split(bytes, line => {
        const frame: KernelRequest = parse(line)
        if (frame.type !== 'data' || frame.bytes === undefined) receive(frame)
        else lines.expectPayload(frame.bytes, payload => receive({ ...frame, payload }))
      })
    })
}
