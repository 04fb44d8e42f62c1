// What a card shows of a running cell. It reads the cell's log only when a card asks, so an unwatched cell costs nothing.
import { BoundedText, renderWithin } from '../../output/bounded-text.ts'
import type { LiveOutput, OutputReader } from '../../output/output-log.ts'
import type { OutputChunk } from '../../output/types.ts'
import type { LiveItem } from './questions.ts'

const MAX_LINE_CHARS = 2000
const MAX_PASSAGE_BYTES = 16_384
const MAX_PASSAGES = 60

/** An entry gets a new id with each change. */
interface Placed {
  position: number
  id: number
}

/** Text of one stream with no other output in between. */
interface Passage extends Placed {
  kind: 'passage'
  stream: OutputChunk['stream']
  text: BoundedText
}

/** A gap stands for text that was left out. */
type Entry = Passage | (Placed & ({ kind: 'shown'; output: LiveOutput } | { kind: 'gap' }))

/** Unique among all cells, so that a card never takes one cell's output for another's. */
let lastId = 0

export class LiveView {
  readonly #log: OutputReader
  #entries: Entry[] = []
  #cursor = 0

  constructor(log: OutputReader) {
    this.#log = log
  }

  /** The outputs as they are now. Each is built only if the card does not have its id. */
  read(): { id: number; isText: boolean; build(): LiveItem }[] {
    this.#catchUp()
    return this.#entries.map(entry => ({ id: entry.id, isText: entry.kind !== 'shown', build: () => itemOf(entry) }))
  }

  #catchUp(): void {
    const { outputs, clearedBefore, cursor, missed } = this.#log.read(this.#cursor)
    this.#cursor = cursor
    this.#entries = this.#entries.filter(({ position }) => position >= clearedBefore)
    const firstPrinted = outputs.find(output => output.kind === 'text' && !output.isUpdatable)
    for (const output of outputs) {
      if (output === firstPrinted && missed > 0) this.#skipTo(output.position)
      if (output.kind === 'text' && !output.isUpdatable) this.#write(output)
      else this.#show(output)
    }
  }

  #write({ stream, text, position }: OutputChunk & { position: number }): void {
    let passage = this.#passages().findLast(each => each.stream === stream)
    if (!passage || passage !== this.#entries.at(-1)) passage = this.#startPassage(stream, position, text, passage)
    passage.text.write(text)
    passage.id = ++lastId
  }

  #startPassage(stream: Passage['stream'], position: number, first: string, earlier?: Passage): Passage {
    const text = new BoundedText(MAX_LINE_CHARS, MAX_PASSAGE_BYTES)
    // A progress bar moves below the other outputs, so that it stays one line.
    earlier?.text.moveRedrawnLine(first, text)
    if (earlier) earlier.id = ++lastId
    const passages = this.#passages()
    if (passages.length >= MAX_PASSAGES) this.#leaveOut(passages.slice(1, MAX_PASSAGES / 2))
    const passage: Passage = { kind: 'passage', stream, text, position, id: ++lastId }
    this.#entries.push(passage)
    return passage
  }

  /** An update takes the place of the output that it replaces. */
  #show(output: LiveOutput): void {
    const { position } = output
    this.#entries = this.#entries.filter(entry => entry.position !== position || entry.kind === 'gap')
    const before = this.#entries.findLastIndex(entry => entry.position <= position)
    this.#entries.splice(before + 1, 0, { kind: 'shown', output, position, id: ++lastId })
  }

  /** The cell prints faster than the cards ask. Of its text, only the start and the newest part are then worth showing. */
  #skipTo(position: number): void {
    this.#entries.push({ kind: 'gap', position, id: ++lastId })
    const firstGap = this.#entries.findIndex(entry => entry.kind === 'gap')
    this.#leaveOut(this.#entries.slice(firstGap).filter(entry => entry.kind === 'passage'))
  }

  #leaveOut(passages: Passage[]): void {
    this.#entries = this.#entries
      .map((entry): Entry => {
        const isLeftOut = entry.kind === 'passage' && passages.includes(entry)
        return isLeftOut ? { kind: 'gap', position: entry.position, id: ++lastId } : entry
      })
      .filter((entry, index, all) => entry.kind !== 'gap' || all[index - 1]?.kind !== 'gap')
  }

  #passages(): Passage[] {
    return this.#entries.filter(entry => entry.kind === 'passage')
  }
}

function itemOf(entry: Entry): LiveItem {
  const { id } = entry
  if (entry.kind === 'gap') return { id, kind: 'gap' }
  if (entry.kind === 'passage') {
    // Rendering ends the last line, which the cell may still redraw.
    return { id, kind: 'text', stream: entry.stream, text: renderWithin(MAX_PASSAGE_BYTES, [entry.text.clone()])[0]! }
  }
  const { output } = entry
  if (output.kind !== 'figure') return { id, ...output }
  return { id, kind: 'picture', url: `data:${output.mediaType};base64,${Buffer.from(output.data).toString('base64')}` }
}
