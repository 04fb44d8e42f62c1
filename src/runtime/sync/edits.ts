// The changes that one side gets in a round, and their order.
import type { Entry, FileEntry } from './entries.ts'
import { mayNameObjects } from './git.ts'

export type Write =
  { op: 'put' | 'adjust'; path: string; entry: Entry } | { op: 'move'; path: string; entry: FileEntry; from: string }
export type Removal = { op: 'remove'; path: string }

/**
 * `edits` has each folder before what it holds. A new file with the content of a removed one becomes a move, and the
 * removal of its source stays in the list.
 */
export function inOrder(
  edits: (Write | Removal)[],
  side: { get(path: string): Entry | undefined },
): { writes: Write[]; removals: Removal[] } {
  const removals = edits.filter(edit => edit.op === 'remove').reverse()
  const sources = Map.groupBy(removals, ({ path }) => contentOf(side.get(path)))
  const writes = edits
    .filter(edit => edit.op !== 'remove')
    .map((edit): Write => {
      const { op, path, entry } = edit
      if (op !== 'put' || entry.kind !== 'file' || entry.size === 0 || side.get(path)) return edit
      const from = sources.get(contentOf(entry))?.pop()?.path
      return from === undefined ? edit : { op: 'move', path, entry, from }
    })
  const isLate = ({ path, entry }: Write) => entry.kind === 'file' && mayNameObjects(path)
  return { writes: [...writes.filter(edit => !isLate(edit)), ...writes.filter(isLate)], removals }
}

export function sourcesOf(writes: Write[]): Set<string> {
  return new Set(writes.flatMap(edit => (edit.op === 'move' ? edit.from : [])))
}

function contentOf(entry: Entry | undefined): string | undefined {
  return entry?.kind === 'file' ? `${entry.size} ${entry.hash}` : undefined
}
