// SQLite and DuckDB rewrite a database and delete its log even for a query. If the sync carried that to a side where a
// program has the database open, that program would go on writing to files that have no name, and never know.
import { lstatSync, readdirSync, readlinkSync, statSync } from 'node:fs'
import type { Copy } from './copy.ts'
import type { Decision } from './decide.ts'
import { attempt, nameOf, sameContent } from './entries.ts'
import type { Pace } from './pace.ts'
import type { HostTree } from './tree.ts'
import type { Workspace } from './workspace.ts'

/** Stands for "a program has this database open", on both sides. */
export const IN_USE = 'ETXTBSY'

const DATABASE = /\.(db|sqlite3?|duckdb)$/i
const COMPANION = /(?<=[^/])(-wal|-shm|-journal|\.wal)$/

export interface DatabaseParts {
  workspace: Workspace
  host: HostTree
  copy: Copy
  pace: Pace
}

/** It makes sense only beside one version of its database. */
export function isCompanion(path: string): boolean {
  return COMPANION.test(path)
}

/** The decisions that must wait, in both directions, so that neither side has one's database with the other's log. */
export async function ofOpenDatabases(decisions: Map<string, Decision>, parts: DatabaseParts): Promise<Decision[]> {
  const { host, copy } = parts
  const hasLog = (path: string) => ['-wal', '.wal'].some(ending => host.get(path + ending) ?? copy.get(path + ending))
  const changes = [...decisions.values()].filter(
    ({ path, action, refused }) =>
      (action === 'merge' || action === 'conflict') &&
      !refused &&
      (DATABASE.test(path) || isCompanion(path) || hasLog(path)),
  )
  const groups = [...Map.groupBy(changes, ({ path }) => path.replace(COMPANION, ''))].filter(
    // A database that one side has deleted is meant to go.
    ([path]) => host.get(path)?.kind === 'file' && copy.get(path)?.kind === 'file',
  )
  const harms = (side: 'host' | 'copy') => (decision: Decision) =>
    decision.action === 'conflict' ? side === 'copy' : !!decision[side] && !sameContent(decision[side], decision.result)
  const touched = (side: 'host' | 'copy') => groups.flatMap(([path, group]) => (group.some(harms(side)) ? path : []))
  const open = {
    host: await writtenOnHost(touched('host'), parts),
    copy: await copy.edit(touched('copy').map(path => ({ op: 'probe', path }))),
  }
  return groups.flatMap(([path, group]) => {
    const isHeld = (decision: Decision) =>
      (['host', 'copy'] as const).some(side => open[side].has(path) && harms(side)(decision))
    const held = group.filter(isHeld)
    // Every reader changes the index of the log, which has no data and is built anew when it is missing.
    return held.every(each => isLogIndex(each.path)) ? held : group
  })
}

export function isLogIndex(path: string): boolean {
  return path.endsWith('-shm')
}

/** Those that a process has open for writing. Only Linux tells, and only of the processes that this user may look at. */
async function writtenOnHost(paths: string[], { workspace, pace }: DatabaseParts): Promise<Set<string>> {
  const found = new Set<string>()
  if (paths.length === 0 || process.platform !== 'linux') return found
  const byName = Map.groupBy(paths, nameOf)
  const look = (descriptor: string) => {
    for (const path of byName.get(nameOf(readlinkSync(descriptor, 'latin1'))) ?? []) {
      const [open, named] = [statSync(descriptor), lstatSync(workspace.unpinned(path))]
      if (open.ino === named.ino && open.dev === named.dev && lstatSync(descriptor).mode & 0o200) found.add(path)
    }
  }
  const pids = readdirSync('/proc').filter(name => /^\d+$/.test(name))
  await pace.each(pids, pid =>
    pace.each(attempt(() => readdirSync(`/proc/${pid}/fd`)) ?? [], fd => attempt(() => look(`/proc/${pid}/fd/${fd}`))),
  )
  return found
}
