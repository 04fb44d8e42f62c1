import { stripVTControlCharacters } from 'node:util'

/** Room for colour codes, which take no part in a line's length. */
const ESCAPE_ROOM = 1024
// oxlint-disable-next-line no-control-regex
const CONTROL = /[\0-\x08\x0b-\x1f\x7f]/g

/** One stream as a reader wants it: no escapes, the last redraw of each line, and only its two ends in memory. */
export class BoundedText {
  /** Whether anything was clipped or left out, so far. */
  cut = false
  readonly #maxLineChars: number
  readonly #maxBytes: number
  /** Each item is one or more lines. */
  #head: string[] = []
  #tail: string[] = []
  #headBytes = 0
  #tailBytes = 0
  #droppedLines = 0
  #droppedBytes = 0
  #line = ''
  #overlong = false
  #returned = false
  #redrawn = false

  constructor(maxLineChars: number, maxBytes: number) {
    this.#maxLineChars = maxLineChars
    this.#maxBytes = maxBytes
  }

  write(text: string): void {
    for (let start = 0; start < text.length;) {
      const end = text.indexOf('\n', start)
      if (end < 0) return this.#extendLine(text.slice(start))
      const isAtLineStart = !this.#line && !this.#redrawn
      // No line in so short a block needs clipping.
      const blockEnd = isAtLineStart ? Math.max(end, text.lastIndexOf('\n', start + this.#maxLineChars)) : end
      const block = text.slice(start, blockEnd)
      start = blockEnd + 1
      if (blockEnd > end && block.search(CONTROL) < 0) {
        this.#keep(block.toWellFormed())
        continue
      }
      for (const piece of block.split('\n')) {
        if (piece) this.#extendLine(piece)
        this.#endLine()
      }
    }
  }

  clone(): BoundedText {
    const copy = new BoundedText(this.#maxLineChars, this.#maxBytes)
    copy.#head = [...this.#head]
    copy.#tail = [...this.#tail]
    copy.#headBytes = this.#headBytes
    copy.#tailBytes = this.#tailBytes
    copy.#droppedLines = this.#droppedLines
    copy.#droppedBytes = this.#droppedBytes
    this.#copyLine(copy)
    return copy
  }

  /** Gives its unfinished line to an empty text, if that line has been redrawn or `next` is about to redraw it. */
  moveRedrawnLine(next: string, target: BoundedText): void {
    if (!this.#redrawn && !/^\r(?!\n)/.test(next)) return
    this.#copyLine(target)
    this.#startLine()
  }

  /** Ends the stream, and says how many bytes it would take in full. */
  close(): number {
    if (this.#line) this.#endLine()
    return this.#headBytes + this.#tailBytes + this.#droppedBytes
  }

  render(maxBytes: number): string {
    const kept = [...this.#head, ...this.#tail]
    const total = this.close()
    if (total <= maxBytes) return kept.join('\n')
    const lines = kept.length > 0 ? kept.join('\n').split('\n') : []
    this.cut = true
    const half = Math.max(0, maxBytes - 64) / 2
    const head = take(lines, half)
    const tail = take(lines.slice(head.length).toReversed(), half).toReversed()
    const bytes = total - [...head, ...tail].reduce((sum, line) => sum + sizeOf(line), 0)
    const count = lines.length + this.#droppedLines - head.length - tail.length
    return [...head, `[… ${count} lines, ${bytes} bytes left out …]`, ...tail].join('\n')
  }

  #copyLine(target: BoundedText): void {
    target.#line = this.#line
    target.#overlong = this.#overlong
    target.#returned = this.#returned
    target.#redrawn = this.#redrawn
  }

  #startLine(): void {
    this.#line = ''
    this.#overlong = this.#returned = this.#redrawn = false
  }

  #extendLine(piece: string): void {
    const redraws = piece.includes('\r') ? piece.split('\r') : [piece]
    this.#redrawn ||= redraws.length > 1
    for (const [index, redraw] of redraws.entries()) {
      this.#returned ||= index > 0
      // A return, alone or with a code that only moves the cursor, erases nothing.
      if (!redraw || (this.#returned && redraw.length < 16 && !stripVTControlCharacters(redraw))) continue
      if (this.#returned) {
        this.#line = ''
        this.#overlong = this.#returned = false
      }
      const room = this.#maxLineChars + ESCAPE_ROOM - this.#line.length
      this.#overlong ||= redraw.length > room
      this.#line += redraw.length > room ? redraw.slice(0, room) : redraw
    }
  }

  #endLine(): void {
    let line = this.#line
    if (line.search(CONTROL) >= 0) line = stripVTControlCharacters(line).replace(CONTROL, '')
    if (this.#overlong || line.length > this.#maxLineChars) {
      line = `${line.slice(0, this.#maxLineChars).replace(/[\ud800-\udbff]$/, '')}…`
      this.cut = true
    }
    this.#startLine()
    this.#keep(line.toWellFormed())
  }

  #keep(lines: string): void {
    if (this.#headBytes < this.#maxBytes) {
      this.#head.push(lines)
      this.#headBytes += sizeOf(lines)
      return
    }
    this.#tail.push(lines)
    this.#tailBytes += sizeOf(lines)
    if (this.#tailBytes < 2 * this.#maxBytes) return
    let dropped = 0
    for (const oldest of this.#tail.slice(0, -1)) {
      const size = sizeOf(oldest)
      if (this.#tailBytes - size < this.#maxBytes) break
      this.#tailBytes -= size
      this.#droppedBytes += size
      this.#droppedLines += countLines(oldest)
      dropped++
    }
    this.#tail = this.#tail.slice(dropped)
  }
}

function sizeOf(line: string): number {
  return Buffer.byteLength(line) + 1
}

function countLines(text: string): number {
  let count = 1
  for (let at = text.indexOf('\n'); at >= 0; at = text.indexOf('\n', at + 1)) count++
  return count
}

/** The first lines that fit. A first line that does not fit is cut to size. */
function take(lines: string[], maxBytes: number): string[] {
  let room = maxBytes
  const end = lines.findIndex(line => (room -= sizeOf(line)) < 0)
  if (end !== 0) return end < 0 ? lines : lines.slice(0, end)
  const { read } = new TextEncoder().encodeInto(lines[0]!, new Uint8Array(Math.max(0, Math.floor(maxBytes) - 4)))
  return [`${lines[0]!.slice(0, read)}…`]
}

/** Renders the texts within one budget. The short ones stay whole, and the long ones share the rest equally. */
export function renderWithin(maxBytes: number, texts: BoundedText[]): string[] {
  const bySize = texts.map((text, index) => ({ text, index, size: text.close() })).sort((a, b) => a.size - b.size)
  const rendered: string[] = []
  let room = maxBytes
  for (const [rank, { text, index, size }] of bySize.entries()) {
    const share = Math.min(size, Math.floor(room / (bySize.length - rank)))
    rendered[index] = size === 0 ? '' : text.render(share)
    room -= share
  }
  return rendered
}
