// Carries out the decisions of one round. What is new is written before anything old is removed.
import type { SyncRefusal } from '../types.ts'
import { fold } from '../visibility/letter-case.ts'
import type { Copy, CopyEdit } from './copy.ts'
import { IN_USE, isCompanion, isLogIndex, ofOpenDatabases } from './databases.ts'
import type { Decision } from './decide.ts'
import { inOrder, type Removal, sourcesOf, type Write } from './edits.ts'
import { CHANGED, childOf, codeOf, type Entry, type FileEntry, isApart, type Limits } from './entries.ts'
import { isInRepository, MAX_NAME_BYTES, nameOf, parentOf, same, sameContent, sizeOf, toText } from './entries.ts'
import type { Notes } from './notes.ts'
import type { Pace } from './pace.ts'
import type { HostTree } from './tree.ts'
import type { Rules, Workspace } from './workspace.ts'
import { type HostWriter, NAME_TAKEN } from './write.ts'

export interface RoundParts {
  workspace: Workspace
  host: HostTree
  writer: HostWriter
  copy: Copy
  base: Map<string, Entry>
  rules: Rules
  limits: Limits
  notes: Notes
  pace: Pace
}

type Side = SyncRefusal['to']

export class Round {
  /** The changes that stay on one side for now. */
  readonly waiting: { refusal: SyncRefusal; entry?: Entry }[] = []
  /** A step was taken that lets another follow. */
  hasMore = false
  /** Something changed under the sync's hands. */
  wasRaced = false
  /** Something waits for a program to close a file, which may show in no scan. */
  isHeld = false
  readonly #parts: RoundParts
  readonly #decisions: Map<string, Decision>
  readonly #edits: Record<Side, (Write | Removal)[]> = { host: [], container: [] }
  readonly #newFolders: Record<Side, Set<string>> = { host: new Set(), container: new Set() }
  readonly #preparations: CopyEdit[] = []
  /** Of the files that did not reach the host. */
  readonly #missing = { hashes: new Set<string>(), foldedPaths: new Set<string>() }

  constructor(parts: RoundParts, decisions: Map<string, Decision>) {
    this.#parts = parts
    this.#decisions = decisions
  }

  async run(): Promise<void> {
    const { pace } = this.#parts
    for (const decision of await ofOpenDatabases(this.#decisions, this.#parts)) this.#hold(decision)
    const renamed = new Set<string>()
    await pace.each(this.#decisions.values(), decision => {
      const isBelow = renamed.has(parentOf(decision.path))
      if (isBelow || decision.action === 'conflict') renamed.add(decision.path)
      if (!isBelow) this.#plan(decision)
    })
    await this.#editHost().finally(() => this.#parts.host.trustWrites())
    await this.#editCopy()
    await pace.each(this.#decisions.values(), decision => this.#note(decision))
  }

  #hold({ path, action, host, copy, result }: Decision): void {
    this.#decisions.delete(path)
    this.isHeld = true
    if (isLogIndex(path)) return
    if (action === 'conflict' || !same(host, result)) this.#wait('host', path, 'failed', IN_USE)
    if (action === 'conflict' || !same(copy, result)) this.#wait('container', path, 'failed', IN_USE)
  }

  #plan(decision: Decision): void {
    const { path, action, host, copy, result } = decision
    if (action === 'merge') {
      this.#planEdit('host', path, host, result)
      this.#planEdit('container', path, copy, result)
    } else if (action === 'conflict') this.#planRename(decision)
    else if (action === 'stale') {
      this.#parts.host.doubt(path)
      this.hasMore = true
    } else if (action === 'blocked') {
      if (host?.kind === 'blocked') this.#waitFor('container', path, host)
      if (copy?.kind === 'blocked') this.#waitFor('host', path, copy)
      else if (host?.kind === 'blocked' && !sameContent(copy, this.#parts.base.get(path)))
        this.#waitFor('host', path, host)
    } else if (copy && !isApart(copy)) this.#preparations.push({ op: 'leave', path })
    else if (host && !isApart(host)) this.#wait('container', path, 'unsupported')
  }

  #planEdit(side: Side, path: string, current: Entry | undefined, result: Entry | undefined): void {
    if (same(current, result)) return
    const edits = this.#edits[side]
    if (!result || (current && (current.kind === 'folder') !== (result.kind === 'folder'))) {
      edits.push({ op: 'remove', path })
    } else if (sameContent(current, result)) edits.push({ op: 'adjust', path, entry: result })
    else {
      const folder = parentOf(path)
      const tree = side === 'host' ? this.#parts.host : this.#parts.copy
      if (folder && tree.get(folder)?.kind !== 'folder' && !this.#newFolders[side].has(folder)) {
        return this.#wait(side, path, 'failed', 'ENOTDIR')
      }
      if (result.kind === 'folder') this.#newFolders[side].add(path)
      edits.push({ op: 'put', path, entry: result })
    }
  }

  /** The next round then finds two new files. The name is also valid for a branch of git, and no tool takes it for code. */
  #planRename({ path }: Decision): void {
    const { host, copy, rules } = this.#parts
    for (let number = 1; ; number++) {
      const suffix = `.conflict-${number}`
      const to = childOf(parentOf(path), nameOf(path).slice(0, MAX_NAME_BYTES - suffix.length) + suffix)
      if (host.nodes.get(to) || copy.get(to)) continue
      if (rules.of(to, false) === 'writable') this.#preparations.push({ op: 'rename', path, to })
      else this.#wait('host', path, 'failed', 'EACCES')
      return
    }
  }

  async #editHost(): Promise<void> {
    const { host, copy, writer, rules, pace } = this.#parts
    const { writes, removals: asked } = inOrder(this.#edits.host, host)
    const removals = this.#runsOutOfRoom(writes, asked) ? this.#undoDeletions(writes, asked) : asked
    const refusalOf = this.#room(writes, removals)
    const files: { path: string; entry: FileEntry }[] = []
    await pace.each(writes, async edit => {
      const { op, path, entry } = edit
      if (op === 'adjust') return this.#onHost(path, writer.adjust(path, entry))
      const refusal = refusalOf(edit)
      if (refusal) return this.#wait('host', path, refusal)
      if (entry.kind === 'link') return this.#onHost(path, writer.putLink(path, entry))
      if (entry.kind !== 'file') return this.#onHost(path, writer.putFolder(path, entry))
      // A move that fails, as it does between two disks, becomes a transfer.
      const failure = edit.op === 'move' ? await writer.move(edit.from, path, entry).catch(codeOf) : 'no source'
      if (failure) files.push({ path, entry })
    })
    await copy.fetch(files, ({ path, entry }, content) => this.#onHost(path, writer.putFile(path, entry, content)))
    await pace.each(removals, async ({ path }) => {
      const { entry, children = [] } = host.nodes.get(path) ?? {}
      if (this.#isOnlyVersion(path, entry)) return
      for (const child of children) if (child.entry && !isApart(child.entry)) return
      if (entry) await this.#onHost(path, writer.remove(path, rules))
      if (!host.get(path)) this.#removed(path)
    })
  }

  /** It was moved and has not arrived under its new name, and it is not in the way of that either. */
  #isOnlyVersion(path: string, entry: Entry | undefined): boolean {
    if (entry?.kind !== 'file' || entry.size === 0 || !this.#missing.hashes.has(entry.hash)) return false
    return !this.#decisions.get(path)?.result && !this.#missing.foldedPaths.has(fold(toText(path)))
  }

  /** Whether something will not fit on the host that the model has not been told of yet. */
  #runsOutOfRoom(writes: Write[], removals: Removal[]): boolean {
    const refusalOf = this.#room(writes, removals)
    const blocked = this.waiting
      .map(({ refusal }) => refusal)
      .filter(({ to, reason }) => to === 'host' && (reason === 'too-large' || reason === 'too-many'))
    const unfit = writes.filter(refusalOf)
    return [...blocked, ...unfit].some(({ path }) => !this.#parts.notes.isWaiting('host', path))
  }

  /** What does not fit may have been made from them, as by `gunzip`. Returns the removals that still take place. */
  #undoDeletions(writes: Write[], removals: Removal[]): Removal[] {
    const { host, base, notes } = this.#parts
    const moved = sourcesOf(writes)
    return removals.filter(({ path }) => {
      const isPlain = host.get(path)?.kind !== 'folder' && !this.#decisions.get(path)!.result && !moved.has(path)
      if (!isPlain || isInRepository(path) || isCompanion(path)) return true
      // It now counts as new on the host. A folder that comes back for it is reported in its place.
      base.delete(path)
      this.hasMore = true
      if (!parentOf(path) || this.#parts.copy.get(parentOf(path))) notes.conflict(path)
      return false
    })
  }

  /** Says of each write why it does not fit. What this round removes counts as free, and a move needs no room. */
  #room(writes: Write[], removals: Removal[]): (edit: Write) => 'too-large' | 'too-many' | undefined {
    const { host, limits } = this.#parts
    const moved = sourcesOf(writes)
    const freed = removals.filter(({ path }) => !moved.has(path))
    let bytes = limits.maxBytes - host.nodes.bytes
    let entries = limits.maxEntries - host.nodes.count
    if (bytes >= 0) bytes += freed.reduce((sum, { path }) => sum + sizeOf(host.get(path)), 0)
    if (entries >= 0) entries += freed.length
    return ({ op, path, entry }) => {
      if (op !== 'put') return undefined
      const [growth, added] = [sizeOf(entry) - sizeOf(host.get(path)), host.get(path) ? 0 : 1]
      const reason = growth > 0 && growth > bytes ? 'too-large' : added > 0 && added > entries ? 'too-many' : undefined
      if (!reason) [bytes, entries] = [bytes - growth, entries - added]
      return reason
    }
  }

  async #onHost(path: string, step: Promise<void>): Promise<void> {
    await step.catch((error: unknown) => this.#failed('host', path, codeOf(error)))
  }

  async #editCopy(): Promise<void> {
    const { workspace, copy, base, notes, pace } = this.#parts
    const { writes, removals } = inOrder(this.#edits.container, copy)
    const moved = sourcesOf(writes)
    const edits = [...this.#preparations, ...writes, ...removals.filter(({ path }) => !moved.has(path))]
    const failures = await copy.edit(edits, (path, { size }) => workspace.content(path, size))
    await pace.each(edits, edit => {
      const code = failures.get(edit.path)
      if (code) return this.#failed(edit.op === 'rename' ? 'host' : 'container', edit.path, code)
      if (edit.op === 'remove') this.#removed(edit.path)
      if (edit.op === 'move') this.#removed(edit.from)
      if (edit.op === 'leave' || edit.op === 'rename') this.hasMore = true
      if (edit.op !== 'rename') return
      base.delete(edit.path)
      notes.conflict(edit.path, edit.to)
    })
  }

  #removed(path: string): void {
    this.#parts.base.delete(path)
    // Something of another kind takes its place, or a name that differs only in case is free now.
    this.hasMore ||= !!this.#decisions.get(path)?.result || this.waiting.length > 0
  }

  #failed(side: Side, path: string, code: string): void {
    if (code === 'ENOTEMPTY') {
      // It holds what is not synced, or what is new. It now counts as a new folder of that side.
      this.#parts.base.delete(path)
      const decision = this.#decisions.get(path)!
      decision.revived = !decision.result
      this.hasMore = true
    } else if (code === NAME_TAKEN && side === 'host') this.#wait(side, path, 'unsupported')
    else this.#wait(side, path, 'failed', code)
    if (code !== CHANGED && code !== 'ENOENT') return
    this.#parts.host.doubt(path)
    this.wasRaced = true
  }

  #waitFor(side: Side, path: string, { reason, code }: Extract<Entry, { kind: 'blocked' }>): void {
    if (reason !== 'apart') this.#wait(side, path, reason, code)
  }

  #wait(to: Side, path: string, reason: SyncRefusal['reason'], code?: string): void {
    const entry = (to === 'host' ? this.#parts.copy : this.#parts.host).get(path)
    if (to === 'host' && entry?.kind === 'file') {
      this.#missing.hashes.add(entry.hash)
      this.#missing.foldedPaths.add(fold(toText(path)))
    }
    this.waiting.push({ refusal: { path, to, reason, ...(code && { code }) }, entry })
  }

  /** Only once it has happened, and only for the topmost of the paths that it happened to. */
  #note({ path, refused, revived, copy: before, result }: Decision): void {
    const { host, copy, base, notes } = this.#parts
    const folder = this.#decisions.get(parentOf(path))
    if (refused && !folder?.refused && !same(copy.get(path), before))
      notes.refuse({ path, to: 'host', reason: refused })
    const isBack = result ? same(host.get(path), copy.get(path)) : !base.has(path)
    if (revived && !folder?.revived && isBack) notes.conflict(path)
  }
}
