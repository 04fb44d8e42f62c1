// Decides what each path that differs should become on both sides. It changes nothing.
import type { SyncRefusal } from '../types.ts'
import { type Entry, isApart, parentOf, same, sameContent } from './entries.ts'
import { isGitObject } from './git.ts'
import type { Pace } from './pace.ts'
import type { Rules } from './workspace.ts'

export interface Sides {
  host: { get(path: string): Entry | undefined }
  copy: { get(path: string): Entry | undefined }
  /** What both sides had when they last agreed. */
  base: Map<string, Entry>
}

export interface Decision {
  path: string
  host?: Entry
  copy?: Entry
  /**
   * `merge`: both sides get `result`. `conflict`: the container's version needs another name first. `apart`: each
   * side keeps its own. `blocked`: one side cannot say what it has. `stale`: the host's scan must look again.
   */
  action: 'merge' | 'conflict' | 'apart' | 'blocked' | 'stale'
  result?: Entry
  /** The container's change is undone. */
  refused?: Extract<SyncRefusal['reason'], 'hidden' | 'read-only'>
  /** One side's deletion is undone. */
  revived?: boolean
}

/** In the order of the paths, so a folder comes before what it holds. Nothing below a `conflict` may be carried out. */
export async function decide(
  paths: Iterable<string>,
  sides: Sides,
  rules: Rules,
  pace: Pace,
): Promise<Map<string, Decision>> {
  const decisions = new Map<string, Decision>()
  const above = ancestry(sides, decisions)
  await pace.each([...paths].sort(), path => {
    const state = above(parentOf(path))
    if (state === 'frozen') return
    const [host, copy] = [sides.host.get(path), sides.copy.get(path)]
    const decision: Decision = { path, host, copy, action: 'merge', result: undefined }
    decisions.set(path, decision)
    if (state === 'refused') decision.refused = decisions.get(parentOf(path))?.refused
    else if (isApart(host) || isApart(copy)) decision.action = 'apart'
    else if (host?.kind === 'blocked' || copy?.kind === 'blocked') decision.action = 'blocked'
    else Object.assign(decision, merge(path, host, copy, sides.base.get(path)))
    // Below a link of the host, the rules would answer for another place. That link goes first, in a round of its own.
    if (state === 'open' && !same(host, copy) && decision.action !== 'apart') applyRules(decision, rules)
  })
  keepSourcesOfRefusedMoves(decisions, sides)
  await pace.each([...decisions.values()].reverse(), decision => keepFolder(decision, decisions))
  return decisions
}

function merge(path: string, ...[host, copy, base]: (Entry | undefined)[]): Partial<Decision> {
  if (sameContent(host, copy)) return { result: withMode(same(host, base) ? copy : host, host, copy, base) }
  if (sameContent(copy, base)) return { result: withMode(host, host, copy, base) }
  if (sameContent(host, base)) return { result: withMode(copy, host, copy, base) }
  if (!host || !copy) return { result: host ?? copy, revived: true }
  return isGitObject(path) ? { result: host } : { action: 'conflict' }
}

/** A change of the mode on one side goes together with an edit on the other. */
function withMode(winner: Entry | undefined, ...[host, copy, base]: (Entry | undefined)[]): Entry | undefined {
  if (winner?.kind !== 'file' || host?.kind !== 'file' || copy?.kind !== 'file' || base?.kind !== 'file') return winner
  return { ...winner, mode: host.mode === base.mode ? copy.mode : host.mode }
}

function applyRules(decision: Decision, rules: Rules): void {
  const { path, host, action, result } = decision
  const access = rules.of(path, host?.kind === 'link')
  if (access === 'writable') return
  if (host && access !== 'readable') decision.action = 'stale'
  else if (access === 'outside') decision.action = 'apart'
  else if (host?.kind !== 'blocked' && (action !== 'merge' || !same(result, host))) {
    const refused = access === 'hidden' ? 'hidden' : 'read-only'
    Object.assign(decision, { action: 'merge', result: host, revived: false, refused })
  }
}

type Ancestry = 'open' | 'frozen' | 'refused' | 'behind-file'

/** What a folder, with those above it, means for the paths in it. */
function ancestry({ host, copy }: Sides, decisions: Map<string, Decision>): (folder: string) => Ancestry {
  const known = new Map<string, Ancestry>([['', 'open']])
  const judge = (folder: string): Ancestry => {
    const inherited = of(parentOf(folder))
    if (inherited !== 'open') return inherited
    const decision = decisions.get(folder)
    const [onHost, inCopy] = [host.get(folder), copy.get(folder)]
    if (decision?.refused && decision.result?.kind !== 'folder') return 'refused'
    if (onHost?.kind === 'blocked' || inCopy?.kind === 'blocked' || (decision && decision.action !== 'merge'))
      return 'frozen'
    return onHost && onHost.kind !== 'folder' ? 'behind-file' : 'open'
  }
  const of = (folder: string): Ancestry => {
    if (!known.has(folder)) known.set(folder, judge(folder))
    return known.get(folder)!
  }
  return of
}

/** Otherwise a file that a cell moved to a hidden path would be gone on both sides. */
function keepSourcesOfRefusedMoves(decisions: Map<string, Decision>, { base }: Sides): void {
  const refused = new Set<string>()
  for (const { path, copy, refused: reason } of decisions.values()) {
    if (reason && copy?.kind === 'file' && copy.size > 0 && !sameContent(copy, base.get(path))) refused.add(copy.hash)
  }
  if (refused.size === 0) return
  for (const decision of decisions.values()) {
    const { action, host, result } = decision
    if (action === 'merge' && !result && host?.kind === 'file' && refused.has(host.hash)) {
      Object.assign(decision, { result: host, revived: true })
    }
  }
}

/** A folder stays if anything in it does. */
function keepFolder({ path, action, result }: Decision, decisions: Map<string, Decision>): void {
  if (action === 'apart' || (action === 'merge' && !result)) return
  const folder = decisions.get(parentOf(path))
  if (folder?.action !== 'merge' || folder.refused || folder.result?.kind === 'folder') return
  if (folder.host && folder.copy) folder.action = 'conflict'
  else Object.assign(folder, { result: folder.host ?? folder.copy, revived: true })
}
