import type { KernelConfig } from '../config.ts'
import type { Frame } from '../protocol/frames.ts'
import { BoundedText } from './bounded-text.ts'
import type { OutputLog } from './output-log.ts'
import type { Figure } from './types.ts'

const MAX_FIGURES = 8
const MAX_SHOWN_NOTES = 8

export type Stream = Exclude<Frame<'output'>['stream'], 'background'>

/** What one cell has produced, in bounded memory, for its result. It also feeds the cell's ordered outputs. */
export class CellOutput {
  readonly #config: KernelConfig
  readonly #wantsJson: boolean
  readonly #log: OutputLog | undefined
  readonly #streams = new Map<Stream, BoundedText>()
  readonly #figures: { figure: Figure; position?: number }[] = []
  readonly #notes = new Set<string>()
  #json = ''
  #bytes = 0
  #spilled = false

  constructor(config: KernelConfig, { wantsJson, log }: { wantsJson: boolean; log?: OutputLog }) {
    this.#config = config
    this.#wantsJson = wantsJson
    this.#log = log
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
    return this.#figures.map(({ figure }) => figure)
  }

  get notes(): string[] {
    return [...this.#notes]
  }

  /** Absent when nothing was written to it. */
  text(stream: Stream): BoundedText | undefined {
    return this.#streams.get(stream)
  }

  #open(stream: Stream): BoundedText {
    const { maxOutputLineChars, maxResultBytes } = this.#config
    if (!this.#streams.has(stream)) this.#streams.set(stream, new BoundedText(maxOutputLineChars, maxResultBytes))
    return this.#streams.get(stream)!
  }

  write(stream: Stream, { text, bytes = 0, spilled = false }: Frame<'output'>): void {
    const { maxOutputBytes, maxResultBytes } = this.#config
    const wasOverLimit = this.overLimit
    this.#bytes += Math.max(bytes, text.length)
    // The traceback is kept past the limit, because it says where the flood of output was stopped.
    if (wasOverLimit && (stream !== 'traceback' || this.#bytes > 2 * maxOutputBytes)) return
    this.#spilled = spilled
    if (stream !== 'return' || !this.#wantsJson) this.#open(stream).write(text)
    else if (this.#json.length <= maxResultBytes) this.#json += text
    if (stream === 'stdout' || stream === 'stderr') this.#log?.append({ kind: 'text', stream, text })
  }

  /** Text of an earlier cell that arrived during this one. The shell keeps it for the result. */
  relayBackground(text: string): void {
    this.#log?.append({ kind: 'text', stream: 'background', text })
  }

  addFigure({ mediaType, data }: Frame<'figure'>): void {
    if (this.#figures.length >= MAX_FIGURES) return
    const figure = { mediaType, data: Buffer.from(data, 'base64') }
    const position = this.#log?.append({ kind: 'figure', ...figure })
    this.#figures.push({ figure, position })
  }

  /** Takes back one of the figures that the cell has now, as `clear_output` does. */
  withdrawFigure(index: number): void {
    const position = this.#figures.splice(index, 1)[0]?.position
    if (position !== undefined) this.#log?.withdraw(position)
  }

  addNote(text: string): void {
    if (this.#notes.size < MAX_SHOWN_NOTES) this.#notes.add(text)
  }
}
