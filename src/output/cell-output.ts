import type { KernelConfig } from '../config.ts'
import type { Frame } from '../protocol/frames.ts'
import { BoundedText, renderWithin } from './bounded-text.ts'
import { bytesOf, MAX_FIGURE_BYTES, MAX_FIGURES, OrderedOutputs } from './ordered-outputs.ts'
import type { OutputLog } from './output-log.ts'
import type { Figure, Output, OutputChunk } from './types.ts'

const MAX_SHOWN_NOTES = 8

export type Stream = Exclude<Frame<'output'>['stream'], 'background'>

/** What one cell has produced, in bounded memory, for its result. It also feeds the cell's ordered outputs. */
export class CellOutput {
  readonly #config: KernelConfig
  readonly #wantsJson: boolean
  readonly #log: OutputLog | undefined
  readonly #streams = new Map<Stream, BoundedText>()
  readonly #figures: Figure[] = []
  readonly #ordered: OrderedOutputs
  readonly #notes = new Set<string>()
  #json = ''
  #bytes = 0
  #spilled = false
  #showsLastDisplay = false

  constructor(config: KernelConfig, { wantsJson, log }: { wantsJson: boolean; log?: OutputLog }) {
    this.#config = config
    this.#wantsJson = wantsJson
    this.#log = log
    this.#ordered = new OrderedOutputs(() => this.#newText(), log)
  }

  get overLimit(): boolean {
    return this.#bytes > this.#config.maxOutputBytes
  }

  /** Whether the container has a file with all of the text. */
  get spilled(): boolean {
    return this.#spilled
  }

  /** The value as JSON text, which clipping would break. It stops growing past `maxResultBytes`. */
  get json(): string {
    return this.#json
  }

  get figures(): Figure[] {
    return [...this.#figures]
  }

  get notes(): string[] {
    return [...this.#notes]
  }

  /** Absent when nothing was written to it. */
  text(stream: Stream): BoundedText | undefined {
    return this.#streams.get(stream)
  }

  get fullText(): string | undefined {
    return this.#log?.fullText?.render()
  }

  /** `streams` has the result's text of each stream. */
  inOrder(streams: Record<OutputChunk['stream'], string>): Output[] {
    return this.#ordered.render(this.#config.maxResultBytes, streams)
  }

  /** The stream `display` has the text of displays. The model reads that in `stdout`, and a person sees the displays. */
  write(source: Stream, { text, bytes = 0, spilled = false }: Frame<'output'>): void {
    const { maxOutputBytes, maxResultBytes } = this.#config
    const wasOverLimit = this.overLimit
    this.#bytes += Math.max(bytes, text.length)
    // The traceback is kept past the limit, because it says where the flood of output was stopped.
    if (wasOverLimit && (source !== 'traceback' || this.#bytes > 2 * maxOutputBytes)) return
    this.#spilled = spilled
    const stream = source === 'display' ? 'stdout' : source
    if (stream === 'return' && this.#wantsJson) {
      if (this.#json.length <= maxResultBytes) this.#json += text
      return
    }
    const isNew = !this.#streams.has(stream)
    if (isNew) this.#streams.set(stream, this.#newText())
    const whole = this.#streams.get(stream)!
    if (stream === 'stdout' || stream === 'stderr') {
      if (source === 'display') this.#ordered.stopBorrowing(stream)
      else this.#ordered.write(stream, text, isNew ? whole : undefined)
      this.#log?.relayText({ stream, text })
    } else if (isNew) {
      this.#log?.fullText?.endLine()
    }
    whole.write(text)
    this.#log?.fullText?.write(text)
  }

  /** Text of an earlier cell that arrived during this one. The shell keeps it for the result. */
  relayBackground(text: string): void {
    this.#ordered.writeBackground(text)
    this.#log?.relayText({ stream: 'background', text })
  }

  addFigure({ mediaType, data, smaller, ofDisplay, ...handle }: Frame<'figure'>): void {
    const figure: Figure = { mediaType, data: Buffer.from(data, 'base64') }
    if (smaller) figure.smaller = Buffer.from(smaller, 'base64')
    const bytes = this.#figures.reduce((sum, each) => sum + bytesOf(each), bytesOf(figure))
    if (this.#figures.length >= MAX_FIGURES || bytes > MAX_FIGURE_BYTES) return
    this.#figures.push(figure)
    if (!ofDisplay || !this.#showsLastDisplay) this.#ordered.show({ kind: 'figure', ...figure }, handle)
  }

  /** Takes one of its figures away from the model. What a person sees changes with `clear`, or with an update. */
  withdrawFigure(index: number): void {
    this.#figures.splice(index, 1)
  }

  /** A display without a source, or one that there is no room for, is shown as its text and its figures. */
  addDisplay({ rich, isValue, ...rest }: Frame<'display'>): void {
    const bounded = this.#newText()
    bounded.write(rest.text)
    const [text = ''] = renderWithin(this.#config.maxResultBytes, [bounded])
    this.#showsLastDisplay =
      !!rich && this.#ordered.show({ kind: 'display', ...rich, text, ...(isValue && { isValue }) }, rest)
    if (this.#showsLastDisplay || isValue) return
    const plain = { kind: 'text', stream: 'stdout', text: text && `${text}\n` } as const
    const canBeUpdated = rest.id !== undefined && this.#ordered.show(plain, rest)
    if (canBeUpdated || !text) return
    this.#ordered.stopBorrowing('stdout')
    this.#ordered.write('stdout', plain.text)
  }

  clear(wait: boolean): void {
    this.#ordered.clear(wait)
  }

  addNote(text: string): void {
    if (this.#notes.size < MAX_SHOWN_NOTES) this.#notes.add(text)
  }

  #newText(): BoundedText {
    return new BoundedText(this.#config.maxOutputLineChars, this.#config.maxResultBytes)
  }
}
