import { Console } from 'node:console'
import { Writable } from 'node:stream'
import { writeSome } from './blocking.ts'
import { callingCell, InterruptedError } from './cell.ts'
import { isAbandonedCall } from './tools.ts'
import { describeThrown } from './traceback.ts'

const STDOUT = 1
const STDERR = 2
const BACKGROUND = 5

type Done = (error?: Error | null) => void

function print(fd: number, bytes: Uint8Array): void {
  const target = callingCell() ? fd : BACKGROUND
  for (let offset = 0; offset < bytes.length;) offset += writeSome(target, bytes, offset)
}

export function warn(text: string): void {
  print(STDERR, Buffer.from(`${text}\n`))
}

/** Bypasses Writable's queue, which stays blocked for good when an interrupt strikes inside a write. */
class DirectStream extends Writable {
  readonly fd: number

  constructor(fd: number) {
    super({ autoDestroy: false })
    this.fd = fd
  }

  override write(chunk: string | Uint8Array, encoding?: BufferEncoding | Done, done?: Done): boolean {
    if (typeof encoding === 'function') return this.write(chunk, undefined, encoding)
    if (typeof chunk === 'string') print(this.fd, Buffer.from(chunk, encoding))
    else if (ArrayBuffer.isView(chunk)) print(this.fd, new Uint8Array(chunk.buffer, chunk.byteOffset, chunk.byteLength))
    else throw new TypeError(`write() takes a string or a Buffer, not ${typeof chunk}`)
    if (done) process.nextTick(done, null)
    return true
  }

  /** `pipeline(source, process.stdout)` waits for this, and later cells still print. */
  override end(...args: unknown[]): this {
    const done = typeof args.at(-1) === 'function' ? (args.pop() as Done) : undefined
    if (args[0] != null) this.write(args[0] as string, args[1] as BufferEncoding)
    process.nextTick(() => {
      done?.()
      this.emit('finish')
    })
    return this
  }

  override destroy(): this {
    return this
  }
}

export function captureOutput(): void {
  const stdout = new DirectStream(STDOUT)
  const stderr = new DirectStream(STDERR)
  for (const [name, value] of Object.entries({ stdout, stderr })) {
    Object.defineProperty(process, name, { value, configurable: true, enumerable: true })
  }
  // Ignoring errors would queue a callback for each line, and a busy loop never runs them.
  Object.assign(console, new Console({ stdout, stderr, ignoreErrors: false, colorMode: false }))
}

export function reportStrayErrors(): void {
  const report = (label: string) => (thrown: unknown) => {
    if (thrown instanceof InterruptedError || isAbandonedCall(thrown)) return
    warn(`${label}: ${describeThrown(thrown)}`)
  }
  process.on('uncaughtException', report('Uncaught exception'))
  process.on('unhandledRejection', report('Unhandled rejection'))
  // Awaiting an earlier cell's promise is usual here, and Node would warn of it.
  process.on('rejectionHandled', () => {})
}
