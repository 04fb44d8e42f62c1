// ripgrep opens files by name, so a cell can lead it anywhere with a symlink that it swaps in at the right moment.
// A result is therefore kept only if a pinned file or folder, which the agent may read, has it too. The others are
// dropped without a word: a notice would tell that the pattern has matched something.
import { closeSync, constants, openSync, readdirSync, readSync, statSync } from 'node:fs'
import { basename, dirname, join } from 'node:path'
import { pin } from '../../runtime/visibility/pin.ts'
import type { FileView } from './view.ts'

export interface RecordFilter {
  separator: string
  /** The record for dsh, or nothing. */
  pass(record: string): string | undefined
  /** For a record that is too long to be read. */
  isInShownFile(): boolean
  close(): void
}

interface Search {
  view: FileView
  /** These take a path as ripgrep prints it. */
  absolute(path: string): string
  asGiven(path: string): string
}

type ReadAt = (offset: number, length: number) => Buffer

/** ripgrep searches a file with such a mark as UTF-8, and counts its offsets in that form. */
const BYTE_ORDER_MARKS = { efbbbf: 'utf-8', fffe: 'utf-16le', feff: 'utf-16be' }
const MAX_UTF16_BYTES = 256 * 2 ** 20

/** For `rg --files --null`. */
export function nameFilter({ view, absolute, asGiven }: Search): RecordFilter {
  const folders = new Map<string, { real: string; names: Set<string> } | undefined>()
  return {
    separator: '\0',
    pass(path) {
      const [parent, name] = [dirname(path), basename(path)]
      if (!folders.has(parent)) {
        folders.set(
          parent,
          usePinned(absolute(parent), (pinned, real) => ({ real, names: new Set(readdirSync(pinned)) })),
        )
      }
      const folder = folders.get(parent)
      return folder?.names.has(name) && view.canRead(join(folder.real, name)) ? asGiven(path) : undefined
    },
    isInShownFile: () => false,
    close: () => folders.clear(),
  }
}

/** For `rg --json`, which prints the matches of each file together, after a `begin` record. */
export function matchFilter({ view, absolute, asGiven }: Search): RecordFilter {
  let file: { fd: number; readAt: ReadAt } | undefined
  const close = () => {
    if (file) closeSync(file.fd)
    file = undefined
  }
  return {
    separator: '\n',
    pass(record) {
      const { type, data } = JSON.parse(record)
      if (type === 'begin') {
        close()
        // A name that is not UTF-8 has no `text`.
        file = data.path.text && usePinned(absolute(data.path.text), (pinned, real) => open(view, pinned, real))
      }
      if (type !== 'match' || !file) return undefined
      const { lines, line_number, absolute_offset } = data
      const line = lines.text === undefined ? Buffer.from(lines.bytes, 'base64') : Buffer.from(lines.text)
      if (!line.equals(file.readAt(absolute_offset, line.length))) return undefined
      return JSON.stringify({ type, data: { path: { text: asGiven(data.path.text) }, lines, line_number } })
    },
    isInShownFile: () => !!file,
    close,
  }
}

function open(view: FileView, pinned: string, real: string): { fd: number; readAt: ReadAt } | undefined {
  const info = statSync(pinned)
  if (!info.isFile() || !view.canRead(real)) return undefined
  const fd = openSync(pinned, constants.O_RDONLY)
  const readAt: ReadAt = (offset, length) => {
    const bytes = Buffer.allocUnsafe(length)
    return bytes.subarray(0, readSync(fd, bytes, 0, length, offset))
  }
  const start = readAt(0, 3).toString('hex')
  const encoding = Object.entries(BYTE_ORDER_MARKS).find(([mark]) => start.startsWith(mark))?.[1]
  if (!encoding) return { fd, readAt }
  if (encoding === 'utf-8') return { fd, readAt: (offset, length) => readAt(offset + 3, length) }
  const converted = Buffer.from(new TextDecoder(encoding).decode(readAt(0, Math.min(info.size, MAX_UTF16_BYTES))))
  return { fd, readAt: (offset, length) => converted.subarray(offset, offset + length) }
}

/** Nothing for a path that has gone since ripgrep saw it, or cannot be opened. */
function usePinned<T>(path: string, use: (pinned: string, real: string) => T): T | undefined {
  try {
    const file = pin(path)
    try {
      return use(file.path, file.real)
    } finally {
      file.close()
    }
  } catch (error) {
    // Too many open files, or a failing disk, must not pass for a search without results.
    if (['EMFILE', 'ENFILE', 'EIO', 'ENOMEM'].includes((error as NodeJS.ErrnoException).code!)) throw error
    return undefined
  }
}
