// Finds what has changed in the host's folder.
import { lstatSync, readdirSync, readlinkSync, type Stats } from 'node:fs'
import { RuntimeError } from '../../support/errors.ts'
import { CHEAP_BYTES, digest } from './digest.ts'
import { CHANGED, childOf, codeOf, type Entry, isLeftOut, type Limits, parentOf, sameContent } from './entries.ts'
import { attempt, sizeOf, TEMPORARY } from './entries.ts'
import { type Node, Nodes } from './nodes.ts'
import { tooLarge, tooMany } from './oversize.ts'
import type { Pace } from './pace.ts'
import { isLocalDisk, isSettled, sameStamp, type Stamp, stampOf } from './stamps.ts'
import { Watchers } from './watchers.ts'
import type { Folder, Rules, Workspace } from './workspace.ts'

/** So few stamps are compared at every scan. */
const FEW_ENTRIES = 300
const FEW_CHANGES = 32
/** In a burst of scans, comparing all stamps takes at most this share of the time. */
const SWEEP_SHARE = 0.1
/** A longer pause ends a burst, however large the workspace is. */
const PAUSE_MS = 1000

export interface TreeOptions {
  workspace: Workspace
  limits: Limits
  events: boolean
  pace: Pace
  onChange(path: string): void
}

export class HostTree {
  readonly nodes: Nodes
  /** Temporary files of a sync that may have died. */
  readonly temporaries = new Set<string>()
  readonly #options: TreeOptions
  readonly #watchers: Watchers
  /** Folders to list at the next scan, whatever their stamps say. */
  readonly #doubted = new Set<Node>()
  /** Files to read at the next scan, as they were listed. */
  readonly #unread = new Map<Node, Stamp>()
  /** Files that are likely to change without an event. */
  readonly #quiet = new Set<Node>()
  readonly #written: Node[] = []
  readonly #localDevices = new Map<number, boolean>()
  #isFirst = true
  #sawLink = false
  #sawHardLink = false
  #sweep = { endedAt: 0, tookMs: 0 }

  constructor(options: TreeOptions) {
    this.#options = options
    this.#watchers = new Watchers(options.events, folder => this.#doubt(folder))
    this.nodes = new Nodes({
      onChange: options.onChange,
      onEnd: node => {
        this.#watchers.forget(node.path)
        this.#quiet.delete(node)
      },
    })
    this.#doubted.add(this.nodes.root)
  }

  get(path: string): Entry | undefined {
    return this.nodes.get(path)?.entry
  }

  /** `idleMs` is the time since the last run. The first scan rejects if the workspace is over a limit. */
  async scan(rules: Rules, idleMs: number): Promise<void> {
    this.#options.workspace.checkIdentity()
    await this.#compareStamps(await this.#watchers.catchUp(), idleMs)
    await this.#listDoubted(rules)
    // The file's other names got no event.
    if (this.#sawHardLink && !this.#isFirst) await this.#compareStamps(false, 0).then(() => this.#listDoubted(rules))
    this.#sawHardLink = false
    // Only a link can change what the rules say of another path.
    if (this.#sawLink && !this.#isFirst) await this.audit(rules).then(() => this.#listDoubted(rules))
    this.#sawLink = false
    await this.#readFiles()
    this.#isFirst = false
  }

  /** Asks the rules about every path again. What it finds counts from the next listing. */
  async audit(rules: Rules): Promise<void> {
    await rules.load()
    await this.#options.pace.each(this.nodes.all(), node => {
      if (!node.path || !node.stamp) return
      if (verdictOf(rules, node.path, (node.stamp.mode & 0o170000) === 0o120000) !== node.verdict) this.doubt(node.path)
    })
  }

  /** The next scan looks at it as if it were new. */
  doubt(path: string): void {
    const node = this.nodes.get(path)
    if (node) node.stamp = undefined
    this.#doubt(parentOf(path))
  }

  /** Reads a file whose stamp is too young to tell. The caller then compares the stamp. */
  async hasKnownContent(path: string): Promise<boolean> {
    const node = this.nodes.get(path)
    if (node?.entry?.kind !== 'file' || !this.#unread.has(node)) return true
    const { workspace, pace } = this.#options
    return sameContent((await digest(workspace, node, pace)).entry, node.entry)
  }

  /** Takes note of the sync's own change. The entry stays as it was meant, even where the disk keeps less of it. */
  record(path: string, entry: Entry, stats: Stats, mayBeMapped: boolean): void {
    const node = this.nodes.ensure(path)
    this.nodes.set(node, entry, stampOf(stats))
    if (entry.kind === 'folder') this.#doubted.add(node)
    if (entry.kind === 'link') this.#sawLink = true
    if (entry.kind !== 'file') return
    if (mayBeMapped) this.#quiet.add(node)
    this.#unread.set(node, node.stamp!)
    // Any later write sets the modification time to the present, which shows unless that is its value now.
    if (isSettled(stats.mtimeMs, node.isLocal)) this.#written.push(node)
  }

  /** Spares the next scan from reading what the sync has written, but for the last small files, which cost little. */
  trustWrites(): void {
    for (const node of this.#written.splice(0)) {
      const { stamp, isLocal } = node
      if (stamp && (stamp.size > CHEAP_BYTES || isSettled(stamp.ctimeMs, isLocal))) this.#unread.delete(node)
    }
  }

  close(): void {
    this.#watchers.close()
  }

  #doubt(folder: string): void {
    const node = this.nodes.get(folder)
    if (node) this.#doubted.add(node)
  }

  /** Node gets no event for a write through memory, or through a hard link in another folder. */
  async #compareStamps(hasAllEvents: boolean, idleMs: number): Promise<void> {
    const { workspace, pace } = this.#options
    const began = performance.now()
    const { endedAt, tookMs } = this.#sweep
    const isAffordable =
      this.nodes.count <= FEW_ENTRIES || idleMs > Math.min(tookMs, PAUSE_MS) || (began - endedAt) * SWEEP_SHARE > tookMs
    const isSweep = !hasAllEvents || isAffordable
    await pace.each(isSweep ? this.nodes.all() : this.#quiet, node => {
      try {
        if (sameStamp(lstatSync(workspace.unpinned(node.path), { throwIfNoEntry: false }), node.stamp)) return
      } catch (error) {
        codeOf(error)
      }
      this.#doubt(parentOf(node.path))
    })
    if (isSweep) this.#sweep = { endedAt: performance.now(), tookMs: performance.now() - began }
  }

  async #listDoubted(rules: Rules): Promise<void> {
    // Events keep coming meanwhile, and those are for the next scan.
    const pending = new Set(this.#doubted)
    try {
      await this.#options.pace.each(pending, async node => {
        this.#doubted.delete(node)
        if (this.nodes.has(node) && !node.verdict) await this.#list(node, rules, pending)
      })
    } catch (error) {
      for (const node of pending) this.#doubted.add(node)
      throw error
    }
  }

  async #list(node: Node, rules: Rules, pending: Set<Node>): Promise<void> {
    const { workspace, limits, pace } = this.#options
    let folder: Folder | undefined
    try {
      folder = workspace.folder(node.path)
      const self = folder.at('.')
      node.isLocal = this.#isLocal(self, lstatSync(self))
      if (node.isLocal) this.#watchers.watch(node.path, self)
      const stats = lstatSync(self)
      const names = this.#namesIn(node.path, self)
      const growth = names.length - (node.children?.size ?? 0)
      if (growth > 0 && this.nodes.count + growth > limits.maxEntries) {
        if (this.#isFirst || !node.path) throw tooMany(workspace.source, limits, this.nodes, [node.path, names.length])
        this.nodes.set(node, { kind: 'blocked', reason: 'too-many' })
        this.#doubted.add(node)
        return
      }
      if (!node.isLocal || !isSettled(stats.ctimeMs, true)) this.#doubted.add(node)
      const isKnown = node.entry?.kind === 'folder' && node.stamp?.mode === stats.mode
      this.nodes.set(
        node,
        isKnown ? node.entry : { kind: 'folder', mode: (stats.mode & 0o777) | 0o500 },
        stampOf(stats),
      )
      const gone = new Set(node.children)
      await pace.each(names, name => {
        const path = childOf(node.path, name)
        const stats = lstatSync(folder!.at(name), { throwIfNoEntry: false })
        if (!stats || !(stats.isFile() || stats.isDirectory() || stats.isSymbolicLink())) return
        const child = this.nodes.ensure(path)
        gone.delete(child)
        if (sameStamp(stats, child.stamp) && !hasOtherTarget(child, folder!.at(name))) return
        return rules.load().then(() => this.#look(child, stats, folder!.at(name), rules, pending))
      })
      await pace.each(gone, child => {
        this.#sawLink ||= child.verdict === 'hidden'
        this.nodes.drop(child)
      })
    } catch (error) {
      const code = codeOf(error)
      if (!node.path) throw new RuntimeError(`The workspace ${workspace.source} cannot be read: ${code}.`)
      this.#doubted.add(node)
      if (![CHANGED, 'ENOENT', 'ENOTDIR'].includes(code))
        this.nodes.set(node, { kind: 'blocked', reason: 'failed', code })
      else pending.add(this.nodes.get(parentOf(node.path))!)
    } finally {
      folder?.close()
    }
  }

  #namesIn(path: string, pinned: string | Buffer): string[] {
    return readdirSync(pinned, 'latin1').filter(name => {
      if (TEMPORARY.test(name)) this.temporaries.add(childOf(path, name))
      return !isLeftOut(childOf(path, name), name)
    })
  }

  #look(node: Node, stats: Stats, pinned: string | Buffer, rules: Rules, pending: Set<Node>): void {
    this.#sawLink ||= stats.isSymbolicLink()
    this.#unread.delete(node)
    if (!stats.isDirectory()) for (const folders of [pending, this.#doubted]) folders.delete(node)
    node.verdict = verdictOf(rules, node.path, stats.isSymbolicLink())
    if (node.verdict) {
      this.nodes.set(node, node.verdict === 'hidden' ? undefined : { kind: 'blocked', reason: 'apart' }, stampOf(stats))
    } else if (stats.isDirectory()) pending.add(node)
    else if (stats.isFile()) {
      this.#sawHardLink ||= stats.nlink > 1
      if (node.children) this.nodes.set(node, undefined)
      this.#unread.set(node, stampOf(stats))
    } else {
      try {
        this.nodes.set(node, { kind: 'link', target: readlinkSync(pinned, 'latin1') }, stampOf(stats))
      } catch {
        this.doubt(node.path)
      }
    }
  }

  async #readFiles(): Promise<void> {
    const { workspace, limits, pace } = this.#options
    for (const node of this.#unread.keys()) if (!this.nodes.has(node) || node.children) this.#unread.delete(node)
    const growth = ([node, { size }]: [Node, Stamp]) => size - sizeOf(node.entry)
    const files = [...this.#unread]
    if (files.reduce((sum, file) => sum + growth(file), this.nodes.bytes) > limits.maxBytes) {
      if (this.#isFirst)
        throw tooLarge(
          workspace.source,
          limits,
          files.map(([{ path }, { size }]) => [path, size]),
        )
      files.sort((a, b) => growth(a) - growth(b))
    }
    await pace.each(files, async file => {
      const [node, listed] = file
      if (growth(file) <= 0 || this.nodes.bytes + growth(file) <= limits.maxBytes)
        await this.#read(file, files.length > FEW_CHANGES)
      else this.nodes.set(node, { kind: 'blocked', reason: 'too-large' }, listed)
    })
  }

  async #read([node, listed]: [Node, Stamp], amongMany: boolean): Promise<void> {
    const { workspace, pace } = this.#options
    try {
      const { entry, stats, isSettled, mayBeMapped } = await digest(workspace, node, pace, amongMany)
      const isKnown = sameStamp(stats, node.stamp) && sameContent(entry, node.entry)
      this.nodes.set(node, isKnown ? node.entry : entry, stampOf(stats))
      if (isSettled) this.#unread.delete(node)
      if (mayBeMapped) this.#quiet.add(node)
    } catch (error) {
      const code = codeOf(error)
      if (code === CHANGED) this.doubt(node.path)
      else this.nodes.set(node, { kind: 'blocked', reason: 'failed', code }, listed)
    }
  }

  #isLocal(folder: string | Buffer, { dev }: Stats): boolean {
    if (!this.#localDevices.has(dev)) this.#localDevices.set(dev, isLocalDisk(folder))
    return this.#localDevices.get(dev)!
  }
}

/** A link that is made anew within one step of the clock can have the inode, and so the stamp, of the old one. */
function hasOtherTarget({ entry }: Node, pinned: string | Buffer): boolean {
  return entry?.kind === 'link' && entry.target !== attempt(() => readlinkSync(pinned, 'latin1'))
}

function verdictOf(rules: Rules, path: string, isLink: boolean): Node['verdict'] {
  const access = rules.of(path, isLink)
  return access === 'hidden' || access === 'outside' ? access : undefined
}
