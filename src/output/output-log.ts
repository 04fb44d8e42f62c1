import { FullText } from './full-text.ts'
import type { Output, OutputChunk } from './types.ts'

/** How much text is kept for readers that are behind. */
const KEPT_CHARS = 2 ** 20
/** However short its text, an output costs an object. */
const MIN_OUTPUT_CHARS = 64

/** Its text is as the cell wrote it, with carriage returns and colour codes. */
export type LiveOutput = Output & {
  position: number
  /** It is the text of a display, which an update may replace. */
  isUpdatable?: true
}

export interface OutputPage {
  /**
   * One with the position of an earlier output replaces that output, because the cell updated a display.
   * An output that was taken back is replaced by empty text.
   */
  outputs: LiveOutput[]
  /** `clear_output` has taken back every output before this position. */
  clearedBefore: number
  cursor: number
  /** How many pieces of text after the cursor are too old to be kept. */
  missed: number
}

/** The outputs of one cell, in the order of their arrival. Each reader keeps its own cursor, which starts at 0. */
export interface OutputReader {
  read(cursor: number): OutputPage
  /** Calls the listener after each change. A listener that reads then misses nothing. */
  subscribe(listener: () => void): () => void
  /** Gives the listener the streams as the model reads them: a display is text in `stdout`, and nothing is taken back. */
  subscribeToText(listener: (chunk: OutputChunk) => void): () => void
  /** Call it before the cell starts, and a result that was cut has `fullOutput`. That costs memory. */
  keepFullText(): void
}

export class OutputLog implements OutputReader {
  fullText?: FullText
  /** By the cursor that reads them. That is their position, unless they replace another. */
  readonly #outputs = new Map<number, LiveOutput>()
  /** By position, the cursor of the newest replacement. */
  readonly #replacements = new Map<number, number>()
  readonly #listeners = new Set<() => void>()
  readonly #textListeners = new Set<(chunk: OutputChunk) => void>()
  #length = 0
  #clearedBefore = 0
  /** Before this cursor, the text has been dropped. */
  #firstText = 0
  #keptChars = 0

  /** Returns the output's position. */
  append(output: Output & Pick<LiveOutput, 'isUpdatable'>): number {
    const position = this.#length
    this.#add({ ...output, position })
    return position
  }

  replace(position: number, output: Output & Pick<LiveOutput, 'isUpdatable'>): void {
    this.#drop(this.#replacements.get(position) ?? position)
    this.#replacements.set(position, this.#length)
    this.#add({ ...output, position })
  }

  clear(): void {
    this.#outputs.clear()
    this.#replacements.clear()
    this.#keptChars = 0
    // It takes a cursor of its own, so that a reader sees that something has changed.
    this.#clearedBefore = this.#firstText = ++this.#length
    this.#notify()
  }

  keepFullText(): void {
    this.fullText ??= new FullText()
  }

  relayText(chunk: OutputChunk): void {
    for (const listener of this.#textListeners) listener(chunk)
  }

  read(cursor: number): OutputPage {
    const outputs: LiveOutput[] = []
    let missed = 0
    for (let next = Math.max(cursor, this.#clearedBefore); next < this.#length; next++) {
      const output = this.#outputs.get(next)
      if (output) outputs.push(output)
      else if (next < this.#firstText) missed++
    }
    return { outputs, clearedBefore: this.#clearedBefore, cursor: this.#length, missed }
  }

  subscribe(listener: () => void): () => void {
    this.#listeners.add(listener)
    return () => void this.#listeners.delete(listener)
  }

  subscribeToText(listener: (chunk: OutputChunk) => void): () => void {
    this.#textListeners.add(listener)
    return () => void this.#textListeners.delete(listener)
  }

  #add(output: LiveOutput): void {
    this.#outputs.set(this.#length++, output)
    this.#keptChars += costOf(output)
    this.#notify()
    for (; this.#keptChars > KEPT_CHARS; this.#firstText++) {
      if (this.#outputs.get(this.#firstText)?.kind === 'text') this.#drop(this.#firstText)
    }
  }

  #drop(cursor: number): void {
    const output = this.#outputs.get(cursor)
    if (output) this.#keptChars -= costOf(output)
    this.#outputs.delete(cursor)
  }

  #notify(): void {
    for (const listener of this.#listeners) listener()
  }
}

/** Figures and displays have limits of their own. */
function costOf(output: Output): number {
  return output.kind === 'text' ? Math.max(output.text.length, MIN_OUTPUT_CHARS) : 0
}
