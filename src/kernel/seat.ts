import { randomBytes } from 'node:crypto'
import type { Language } from '../config.ts'
import { within } from '../runtime/waiting.ts'
import type { BoundTool } from './catalogue/types.ts'
import type { Cell } from './cell.ts'
import type { Container, Death } from './container.ts'
import type { BoxFrame, Frame } from './protocol.ts'
import { Receiver } from './snapshots/receiver.ts'
import type { SnapshotStore } from './snapshots/store.ts'
import { BoundedText } from './text.ts'
import { KernelError } from './types.ts'

const MAX_BACKGROUND_CHARS = 2 ** 21

export interface SeatOptions {
  language: Language
  /** Where its snapshots go, if it has any. */
  store?: SnapshotStore
  ownsShared: boolean
}

/** A shell's place in one kernel. The shell outlives it, and takes a new one after a restart. */
export class Seat {
  readonly id = randomBytes(4).toString('hex')
  readonly container: Container
  readonly kernel: string
  readonly receiver?: Receiver
  cell?: Cell
  death?: Death
  /** The catalogue that the kernel has. */
  tools?: BoundTool[]
  /** Whether `preload` and the restore have run. */
  prepared = false
  readonly #opened = Promise.withResolvers<void>()
  #open = false
  #background?: BoundedText
  #backgroundChars = 0

  constructor(container: Container, { language, store, ownsShared }: SeatOptions) {
    this.container = container
    this.kernel = container.kernelFor(language)
    this.receiver = store && new Receiver(store, container.config, frame => container.send(frame))
    container.seats.set(this.id, this)
    container.send({ type: 'open', shell: this.id, kernel: this.kernel, language, save: !!store, shared: ownsShared })
  }

  get usable(): boolean {
    return !this.death && this.container.alive
  }

  async ready(): Promise<void> {
    if (this.#open) return
    const { startupTimeoutMs, maxResultBytes } = this.container.config
    await within(startupTimeoutMs, this.#opened.promise)
    if (this.#open) return
    const cause = this.death?.cause ?? `it did not answer within ${startupTimeoutMs} ms (startupTimeoutMs)`
    const output = this.takeBackground()
    output?.close()
    const details = output ? `\n${output.render(maxResultBytes / 8)}` : ''
    this.close(cause, true)
    throw new KernelError(`The kernel could not start: ${cause.replace(/\.$/, '')}.${details}`)
  }

  receive(frame: BoxFrame, bytes: number): void {
    if (frame.type === 'opened') {
      this.#open = true
      this.#opened.resolve()
    } else if (frame.type === 'output') {
      if (this.cell && frame.stream !== 'background') this.cell.receive(frame, bytes)
      else this.#keepBackground(frame)
    } else if ('cell' in frame) {
      if (this.cell?.id === frame.cell) this.cell.receive(frame, bytes)
    } else {
      this.receiver?.receive(frame)
    }
  }

  takeBackground(): BoundedText | undefined {
    const taken = this.#background
    this.#background = undefined
    this.#backgroundChars = 0
    return taken
  }

  /** A save may outlive the kernel, but not the container. */
  die(death: Death, withContainer: boolean): void {
    this.death ??= death
    this.#opened.resolve()
    this.receiver?.end(withContainer)
    this.cell?.die(death)
  }

  /** `endKernel` ends its kernel too, unless another shell lives there. */
  close(cause: string, endKernel = false): void {
    const { container } = this
    if (!container.seats.delete(this.id)) return
    const kill = endKernel && [...container.seats.values()].every(seat => seat.kernel !== this.kernel)
    if (kill) container.retireKernel(this.kernel)
    container.send({ type: 'close', shell: this.id, kill })
    this.die({ cause }, true)
  }

  #keepBackground({ text }: Frame<'output'>): void {
    if ((this.#backgroundChars += text.length) > MAX_BACKGROUND_CHARS || !text) return
    const { maxOutputLineChars, maxResultBytes } = this.container.config
    this.#background ??= new BoundedText(maxOutputLineChars, maxResultBytes)
    this.#background.write(text)
    this.cell?.relay({ stream: 'background', text })
  }
}
