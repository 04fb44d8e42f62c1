import { FullText } from './full-text.ts'
import type { Output, OutputChunk } from './types.ts'

export type Shown = Exclude<Output, { kind: 'text' }>

/** One output of a running cell. */
export interface LiveOutput {
  /** It changes when the output does, and no output of any cell has had it before. */
  id: number
  isText: boolean
  /** Text is cleaned and cut as in a result. That is work, so a reader skips the ids that it has seen. */
  read(): Output
}

/** For any number of readers who follow one cell. */
export interface OutputReader {
  /** What a person sees of the cell now, in order. */
  current(): LiveOutput[]
  /** Gives the listener each figure and display, when it is shown or updated. */
  subscribeToShown(listener: (output: Shown) => void): void
  /** Gives the listener the streams as the model reads them: a display is text in `stdout`, and nothing is taken back. */
  subscribeToText(listener: (chunk: OutputChunk) => void): () => void
  /** Call it before the cell starts, and a result that was cut has `fullOutput`. That costs memory. */
  keepFullText(): void
}

/** It is there before the cell is sent to a kernel, so that its readers miss nothing. */
export class OutputLog implements OutputReader {
  fullText?: FullText
  current = (): LiveOutput[] => []
  readonly #shownListeners = new Set<(output: Shown) => void>()
  readonly #textListeners = new Set<(chunk: OutputChunk) => void>()

  keepFullText(): void {
    this.fullText ??= new FullText()
  }

  relayShown(output: Shown): void {
    for (const listener of this.#shownListeners) listener({ ...output })
  }

  relayText(chunk: OutputChunk): void {
    for (const listener of this.#textListeners) listener(chunk)
  }

  subscribeToShown(listener: (output: Shown) => void): void {
    this.#shownListeners.add(listener)
  }

  subscribeToText(listener: (chunk: OutputChunk) => void): () => void {
    this.#textListeners.add(listener)
    return () => void this.#textListeners.delete(listener)
  }
}
