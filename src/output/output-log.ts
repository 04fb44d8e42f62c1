import type { Figure, OutputChunk } from './types.ts'

/** How much text is kept for readers that are behind. */
const KEPT_CHARS = 2 ** 20
/** However short its text, an output costs an object. */
const MIN_OUTPUT_CHARS = 64

export type Output = ({ kind: 'text' } & OutputChunk) | ({ kind: 'figure' } & Figure)

/** The outputs of one cell, in the order of their arrival. Each reader keeps its own cursor, which starts at 0. */
export interface OutputReader {
  /** `missed` counts the outputs after the cursor that are no longer kept: old text, and withdrawn figures. */
  read(cursor: number): { outputs: Output[]; cursor: number; missed: number }
  /** Calls the listener after each new output. A listener that reads then misses nothing. */
  subscribe(listener: () => void): () => void
}

export class OutputLog implements OutputReader {
  /** By position. */
  readonly #outputs = new Map<number, Output>()
  readonly #listeners = new Set<() => void>()
  #length = 0
  /** Before this position, only figures are kept. */
  #firstText = 0
  #keptChars = 0

  /** Returns the output's position. */
  append(output: Output): number {
    const position = this.#length++
    this.#outputs.set(position, output)
    this.#keptChars += costOf(output)
    for (const listener of this.#listeners) listener()
    for (; this.#keptChars > KEPT_CHARS; this.#firstText++) {
      const oldest = this.#outputs.get(this.#firstText)
      if (oldest?.kind !== 'text') continue
      this.#keptChars -= costOf(oldest)
      this.#outputs.delete(this.#firstText)
    }
    return position
  }

  /** Forgets a figure that its cell took back. */
  withdraw(position: number): void {
    this.#outputs.delete(position)
  }

  read(cursor: number): ReturnType<OutputReader['read']> {
    const outputs: Output[] = []
    for (let position = cursor; position < this.#length; position++) {
      const output = this.#outputs.get(position)
      if (output) outputs.push(output)
    }
    return { outputs, cursor: this.#length, missed: this.#length - cursor - outputs.length }
  }

  subscribe(listener: () => void): () => void {
    this.#listeners.add(listener)
    return () => void this.#listeners.delete(listener)
  }
}

function costOf(output: Output): number {
  return output.kind === 'text' ? Math.max(output.text.length, MIN_OUTPUT_CHARS) : 0
}
