import { BoundedText, renderWithin } from './bounded-text.ts'
import type { LiveOutput, OutputLog } from './output-log.ts'
import type { Figure, Output, OutputChunk } from './types.ts'

export const MAX_FIGURES = 50
export const MAX_FIGURE_BYTES = 48 * 2 ** 20
const MAX_DISPLAYS = 100
const MAX_DISPLAY_BYTES = 2 ** 20
/** Past this many entries, stdout and stderr are no longer kept in order with each other. */
const MAX_INTERLEAVED = 200
const MAX_LIVE_PASSAGE_BYTES = 16_384

const NOTHING: Output = { kind: 'text', stream: 'stdout', text: '' }

export type PrintedStream = 'stdout' | 'stderr'

/** Text that was printed to one stream, with no other output in between. */
interface Passage {
  stream: OutputChunk['stream']
  text: BoundedText
  version: number
  /** Whether `text` is that of the whole stream. Most cells need no other, and their text is then processed once. */
  borrowed: boolean
}

/** A figure or a display. */
interface Shown {
  output: Output
  bytes: number
  version: number
  id?: string
}

/** The name by which a cell can update a display, and whether it does so now. */
export interface DisplayHandle {
  id?: string
  update?: boolean
}

/** Counts the changes to the entries of all cells. */
let lastVersion = 0

/** What a person sees of one cell, while it runs and afterwards: in order, and in bounded memory. */
export class OrderedOutputs {
  readonly #newText: () => BoundedText
  readonly #log: OutputLog | undefined
  readonly #lastPassages = new Map<PrintedStream, Passage>()
  /** The passages since the last figure or display. */
  readonly #openPassages = new Set<Passage>()
  #entries: (Passage | Shown)[] = []
  #shown: Shown[] = []
  #background?: Passage
  #clearsAtNext = false

  constructor(newText: () => BoundedText, log?: OutputLog) {
    this.#newText = newText
    this.#log = log
    if (log) log.current = () => [this.#background ?? [], this.#entries].flat().map(liveOutputOf)
  }

  /** `whole` is the text of the whole stream if that is still empty. The caller writes to it after this call. */
  write(stream: PrintedStream, text: string, whole?: BoundedText): void {
    if (this.#clearsAtNext) this.clear(false)
    const last = this.#lastPassages.get(stream)
    const goesOn =
      last &&
      (last === this.#entries.at(-1) || (this.#entries.length >= MAX_INTERLEAVED && this.#openPassages.has(last)))
    const passage = goesOn ? last : this.#startPassage(stream, text, whole)
    if (!passage.borrowed) passage.text.write(text)
    passage.version = ++lastVersion
  }

  /** Only for those who watch the cell. Its result gets this text from the shell. */
  writeBackground(text: string): void {
    this.#background ??= { stream: 'background', text: this.#newText(), version: 0, borrowed: false }
    this.#background.text.write(text)
    this.#background.version = ++lastVersion
  }

  /** Called before the whole stream gets text that its last passage does not get. */
  stopBorrowing(stream: PrintedStream): void {
    const last = this.#lastPassages.get(stream)
    if (last?.borrowed) Object.assign(last, { text: last.text.clone(), borrowed: false })
  }

  /** Returns false if there is no room for it. An output that it updates is gone even then. */
  show(output: Output, { id, update }: DisplayHandle): boolean {
    if (this.#clearsAtNext) this.clear(false)
    const earlier = update ? this.#shown.filter(each => each.id === id) : []
    const bytes = sizeOf(output)
    const [first, ...others] = earlier
    for (const each of others) this.#withdraw(each)
    if (!this.#hasRoom(output, bytes, first)) {
      if (first) this.#replace(first, NOTHING)
      return false
    }
    if (first) {
      this.#replace(first, output)
    } else {
      const shown = { output, bytes, id, version: ++lastVersion }
      this.#entries.push(shown)
      this.#shown.push(shown)
      this.#openPassages.clear()
    }
    if (output.kind !== 'text') this.#log?.relayShown(output)
    return true
  }

  /** With `wait`, the outputs stay until the next one arrives. */
  clear(wait: boolean): void {
    this.#clearsAtNext = wait
    if (wait) return
    this.#entries = []
    this.#shown = []
    this.#lastPassages.clear()
    this.#openPassages.clear()
  }

  /** `streams` has the result's text of each stream. The other passages share `maxBytes`. */
  render(maxBytes: number, streams: Record<OutputChunk['stream'], string>): Output[] {
    const own = this.#entries.flatMap(entry => ('stream' in entry && !entry.borrowed ? entry.text : []))
    const rendered = renderWithin(maxBytes, own).values()
    const outputs: Output[] = []
    const add = (output: Output) => {
      const last = outputs.at(-1)
      if (output.kind !== 'text') outputs.push(output)
      else if (last?.kind === 'text' && last.stream === output.stream) last.text += `\n${output.text}`
      else if (output.text) outputs.push({ ...output })
    }
    add({ kind: 'text', stream: 'background', text: streams.background })
    for (const entry of this.#entries) {
      if ('stream' in entry) {
        const text = entry.borrowed ? streams[entry.stream] : rendered.next().value!
        if (entry.text.close() > 0) add({ kind: 'text', stream: entry.stream, text })
      } else if (entry.output.kind !== 'text') {
        add(entry.output)
      } else if (entry.output.text) {
        add({ ...entry.output, text: entry.output.text.replace(/\n$/, '') })
      }
    }
    return outputs
  }

  #startPassage(stream: PrintedStream, text: string, whole?: BoundedText): Passage {
    this.stopBorrowing(stream)
    const passage = { stream, text: whole ?? this.#newText(), version: 0, borrowed: !!whole }
    // A progress bar moves below the other outputs, so that it stays one line.
    const earlier = this.#lastPassages.get(stream)
    earlier?.text.moveRedrawnLine(text, passage.text)
    if (earlier) earlier.version = ++lastVersion
    this.#entries.push(passage)
    this.#lastPassages.set(stream, passage)
    this.#openPassages.add(passage)
    return passage
  }

  #hasRoom(output: Output, bytes: number, replaced?: Shown): boolean {
    if (!replaced && this.#shown.length > MAX_FIGURES + MAX_DISPLAYS) return false
    const isFigure = output.kind === 'figure'
    const [maxCount, maxBytes] = isFigure ? [MAX_FIGURES, MAX_FIGURE_BYTES] : [MAX_DISPLAYS, MAX_DISPLAY_BYTES]
    const rivals = this.#shown.filter(each => each !== replaced && (each.output.kind === 'figure') === isFigure)
    // A cell's value comes last, and the displays before it must not take its place.
    const spare = output.kind === 'display' && output.isValue ? 1 : 0
    return rivals.length < maxCount + spare && rivals.reduce((sum, each) => sum + each.bytes, bytes) <= maxBytes
  }

  #replace(shown: Shown, output: Output): void {
    Object.assign(shown, { output, bytes: sizeOf(output), version: ++lastVersion })
  }

  /** It keeps its entry, and counts against the limit. So no sequence of updates makes the list grow without end. */
  #withdraw(shown: Shown): void {
    this.#replace(shown, NOTHING)
    shown.id = undefined
  }
}

function liveOutputOf(entry: Passage | Shown): LiveOutput {
  const id = entry.version
  if ('output' in entry) return { id, isText: entry.output.kind === 'text', read: () => entry.output }
  // Rendering ends the last line, which the cell may still redraw.
  const render = () => renderWithin(MAX_LIVE_PASSAGE_BYTES, [entry.text.clone()])[0]!
  return { id, isText: true, read: () => ({ kind: 'text', stream: entry.stream, text: render() }) }
}

export function bytesOf({ data, smaller }: Figure): number {
  return data.length + (smaller?.length ?? 0)
}

function sizeOf(output: Output): number {
  if (output.kind === 'figure') return bytesOf(output)
  return Buffer.byteLength(output.text) + (output.kind === 'display' ? Buffer.byteLength(output.source) : 0)
}
