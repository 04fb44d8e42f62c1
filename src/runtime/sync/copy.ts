// The container's side, as the host knows it and changes it.
import type { Removal, Write } from './edits.ts'
import { type Entry, type FileEntry, fromText, type Limits, parentOf } from './entries.ts'
import { type Link, misbehaved } from './link.ts'
import type { Pace } from './pace.ts'

/** The average for the paths and link targets of a full copy, which bounds the host's memory. */
const TEXT_BYTES_PER_ENTRY = 512
const GETS_PER_BATCH = 2000

export type CopyEdit =
  Write | Removal | { op: 'leave' | 'probe'; path: string } | { op: 'rename'; path: string; to: string }

export interface CopyOptions {
  limits: Limits
  /** Where cells see the copy. */
  targets: string[]
  events: boolean
  pace: Pace
  onChange(path: string): void
}

export class Copy {
  readonly #link: Link
  readonly #options: CopyOptions
  readonly #entries = new Map<string, Entry>()
  #textBytes = 0

  constructor(link: Link, options: CopyOptions) {
    this.#link = link
    this.#options = options
    const { limits, targets, events } = options
    link.send({ ...limits, targets: targets.map(fromText), events })
  }

  get(path: string): Entry | undefined {
    return this.#entries.get(path)
  }

  async scan(): Promise<void> {
    const { limits, pace, onChange } = this.#options
    // The agent keeps to the limit by itself. Within one answer, the new may come before the removal of the old.
    const most = 2 * (limits.maxEntries + 1000)
    let [count, textBytes] = [0, 0]
    const folders = new Set<string>()
    this.#link.begin()
    this.#link.send({ op: 'scan' })
    void this.#link.flush()
    for await (const { items } of this.#link.pages('changes')) {
      await pace.each(items, ([path, entry]) => {
        if (!entry && !this.#entries.has(path)) return
        this.#set(path, entry ?? undefined)
        if (entry) folders.add(parentOf(path))
        onChange(path)
      })
      count += items.length
      textBytes += items.reduce((sum, [path, entry]) => sum + textOf(path, entry ?? undefined), 0)
      const isTooLong = Math.max(textBytes, this.#textBytes) > most * TEXT_BYTES_PER_ENTRY
      if (Math.max(count, this.#entries.size) > most || isTooLong) throw misbehaved('more paths than a copy may have')
    }
    // Each of the folders above such a path would cost time and memory, and count against no limit.
    await pace.each(folders, folder => {
      if (folder && this.#entries.get(folder)?.kind !== 'folder') throw misbehaved('a path without its folder')
    })
  }

  /** In order, with one round trip. Returns the system's code for each path that failed. Only a `put` needs `read`. */
  async edit(
    edits: CopyEdit[],
    read?: (path: string, entry: FileEntry) => AsyncIterable<Buffer>,
  ): Promise<Map<string, string>> {
    const failures = new Map<string, string>()
    if (edits.length === 0) return failures
    const link = this.#link
    link.begin()
    await this.#options.pace.each(edits, async edit => {
      link.send(edit)
      if (edit.op === 'put' && edit.entry.kind === 'file') {
        for await (const data of read!(edit.path, edit.entry)) {
          link.sendData(data)
          await link.drain()
        }
        link.sendData(Buffer.alloc(0))
      }
      await link.drain()
    })
    link.send({ op: 'finish' })
    void link.flush()
    const asked = new Set(edits.map(({ path }) => path))
    for await (const { items } of link.pages('failures')) {
      for (const [path, code] of items) {
        if (!asked.delete(path)) throw misbehaved('an answer about a path that it was not asked for')
        failures.set(path, code)
      }
    }
    await this.#options.pace.each(edits, edit => {
      if (failures.has(edit.path)) return
      if ('entry' in edit) this.#set(edit.path, edit.entry)
      if (edit.op === 'remove') this.#set(edit.path, undefined)
      if (edit.op === 'move') this.#set(edit.from, undefined)
    })
    return failures
  }

  /** Asks for many files at once. `take` need not read a file to its end. */
  async fetch<File extends { path: string; entry: FileEntry }>(
    files: File[],
    take: (file: File, content: AsyncIterable<Buffer>) => Promise<void>,
  ): Promise<void> {
    const link = this.#link
    for (let start = 0; start < files.length; start += GETS_PER_BATCH) {
      const batch = files.slice(start, start + GETS_PER_BATCH)
      if (start === 0) link.begin()
      for (const { path, entry } of batch) link.send({ op: 'get', path, size: entry.size })
      link.send({ op: 'finish' })
      void link.flush()
      await this.#options.pace.each(batch, async file => {
        let left = file.entry.size
        let isAtEnd = false
        const next = async (): Promise<IteratorResult<Buffer>> => {
          const value = await link.data(left)
          left -= value.length
          isAtEnd = value.length === 0
          return isAtEnd ? { done: true, value: undefined } : { value }
        }
        await take(file, { [Symbol.asyncIterator]: () => ({ next }) })
        for (let done = isAtEnd; !done; done = isAtEnd) await next()
      })
      if (!(await link.pages('failures').next()).done) throw misbehaved('an answer out of turn')
    }
  }

  close(): Promise<void> {
    return this.#link.close()
  }

  #set(path: string, entry: Entry | undefined): void {
    const before = this.#entries.get(path)
    this.#textBytes += (entry ? textOf(path, entry) : 0) - (before ? textOf(path, before) : 0)
    if (entry) this.#entries.set(path, entry)
    else this.#entries.delete(path)
  }
}

function textOf(path: string, entry: Entry | undefined): number {
  return path.length + (entry?.kind === 'link' ? entry.target.length : 0)
}
