// One run of the sync: look at both sides, decide, carry out, and again while that leaves something to do.
import { debugLog } from '../../support/log.ts'
import { unlessFired } from '../../support/waiting.ts'
import type { WorkspaceCopy } from '../mounts/planner.ts'
import type { AccessRules, MeterStream } from '../types.ts'
import { Copy } from './copy.ts'
import { decide } from './decide.ts'
import { type Entry, isApart, type Limits, parentOf, same, sameContent } from './entries.ts'
import { GitIndexes, isGitIndex } from './git.ts'
import { AgentEnded, Link, type Patience } from './link.ts'
import { Notes } from './notes.ts'
import { megabytes } from './oversize.ts'
import { Pace } from './pace.ts'
import { Round } from './round.ts'
import { HostTree } from './tree.ts'
import { Rules, Workspace } from './workspace.ts'
import { HostWriter } from './write.ts'

/** A smaller first copy is not worth a line. */
const NOTICEABLE = { entries: 1000, bytes: 20 << 20 }
const MAX_ROUNDS = 8
const MAX_RACED_ROUNDS = 3
/** How often a change that failed is tried again while nothing else changes. */
const RETRY_MS = 5000
/** A link outside the workspace can hide a path in it, with no event. */
const AUDIT_MS = 30_000

export interface SyncerOptions {
  copy: Pick<WorkspaceCopy, 'source' | 'targets' | 'readOnly'>
  limits: Limits
  patience: Patience
  events: boolean
  rules(): Promise<AccessRules>
  openAgent(): Promise<MeterStream>
}

export class Syncer {
  readonly notes = new Notes()
  readonly #options: SyncerOptions
  readonly #closed = new AbortController()
  readonly #pace = new Pace(this.#closed.signal)
  readonly #workspace: Workspace
  readonly #host: HostTree
  readonly #writer: HostWriter
  readonly #indexes: GitIndexes
  /** What both sides had when they last agreed. It begins empty, so a new copy has deleted nothing. */
  readonly #base = new Map<string, Entry>()
  /** Every path at which the host, the copy and the base may not all be the same. */
  readonly #differing = new Set<string>()
  #copy?: Copy
  #hasNews = false
  #decidedAt = 0
  #endedAt = 0
  #auditedAt = performance.now()

  constructor(options: SyncerOptions) {
    this.#options = options
    this.#workspace = new Workspace(options.copy.source)
    const { limits, events } = options
    const onChange = (path: string) => this.#changed(path)
    this.#host = new HostTree({ workspace: this.#workspace, limits, events, pace: this.#pace, onChange })
    this.#writer = new HostWriter(this.#workspace, this.#host)
    this.#indexes = new GitIndexes(this.#workspace)
  }

  async makeFirstCopy(onProgress?: (line: string) => void): Promise<void> {
    // The host looks first, so that a workspace over the limit costs no agent.
    await this.#host.scan(this.#rules(), Infinity)
    const { count, bytes } = this.#host.nodes
    if (count > NOTICEABLE.entries || bytes > NOTICEABLE.bytes)
      onProgress?.(`Copying the workspace: ${count.toLocaleString('en')} files and folders, ${megabytes(bytes)}`)
    await this.run()
    // Both sides look once more at what has just been written. The first cell should not pay for that.
    await this.run()
  }

  /** One at a time. */
  async run(): Promise<void> {
    const hadAgent = !!this.#copy
    // A cell may have killed the agent at any time since the last run.
    await this.#rounds().catch((error: unknown) =>
      hadAgent && error instanceof AgentEnded ? this.#rounds() : Promise.reject(error),
    )
    this.#endedAt = performance.now()
    if (this.#endedAt - this.#auditedAt < AUDIT_MS) return
    this.#auditedAt = this.#endedAt
    this.#host
      .audit(this.#rules())
      .catch(unlessFired(this.#closed.signal))
      .catch(debugLog.failure('check hidden paths'))
  }

  async close(): Promise<void> {
    this.#closed.abort()
    this.#host.close()
    await this.#copy?.close()
  }

  async #rounds(): Promise<void> {
    let round: Round | undefined
    for (let number = 1, raced = 0; number <= MAX_ROUNDS; number++) {
      const rules = this.#rules()
      const copy = await this.#scan(rules, number === 1 ? performance.now() - this.#endedAt : 0)
      const isRetryDue = this.#differing.size > 0 && performance.now() - this.#decidedAt > RETRY_MS
      if (!this.#hasNews && !isRetryDue && !round) return
      round = await this.#carry(copy, rules)
      if (!round.hasMore && !(round.wasRaced && ++raced < MAX_RACED_ROUNDS)) break
    }
    this.#hasNews = round!.hasMore || round!.wasRaced || round!.isHeld
    this.#decidedAt = performance.now()
    this.notes.setWaiting(round!.waiting)
  }

  async #scan(rules: Rules, idleMs: number): Promise<Copy> {
    this.#closed.signal.throwIfAborted()
    const [copy, host] = await Promise.allSettled([this.#scanCopy(), this.#host.scan(rules, idleMs)])
    if (host.status === 'rejected') throw host.reason
    if (copy.status === 'rejected') throw copy.reason
    await this.#writer.removeAbandoned(rules)
    return copy.value
  }

  async #scanCopy(): Promise<Copy> {
    const known = this.#copy
    const copy = known ?? (await this.#connect())
    await this.#using(copy, copy.scan())
    if (known) return copy
    // Nothing tells a deletion that the last agent did not report from a volume that was emptied. So it is undone.
    const missing = [...this.#base.keys()].filter(path => !copy.get(path))
    for (const path of missing) {
      const folder = parentOf(path)
      if (this.#host.get(path) && (!folder || copy.get(folder)?.kind === 'folder')) this.notes.conflict(path)
      this.#base.delete(path)
      this.#changed(path)
    }
    return copy
  }

  async #connect(): Promise<Copy> {
    const { copy, limits, events, patience, openAgent } = this.#options
    const link = new Link(await openAgent(), patience)
    if (this.#closed.signal.aborted) await link.close()
    const onChange = (path: string) => this.#changed(path)
    return (this.#copy = new Copy(link, { limits, targets: copy.targets, events, pace: this.#pace, onChange }))
  }

  /** After a failure nobody knows where in its answer the agent is, so the next run starts another. */
  async #using(copy: Copy, work: Promise<void>): Promise<void> {
    await work.catch((error: unknown) => {
      this.#copy = undefined
      void copy.close()
      for (const path of this.#differing)
        if (!this.#host.get(path) && !this.#base.has(path)) this.#differing.delete(path)
      throw error
    })
  }

  async #carry(copy: Copy, rules: Rules): Promise<Round> {
    const [host, base, pace] = [this.#host, this.#base, this.#pace]
    this.#hasNews = true
    await this.#settle(copy)
    if (this.#differing.size > 0) await rules.load()
    for (const path of this.#indexes.paths()) {
      const [onHost, inCopy, agreed] = [host.get(path), copy.get(path), base.get(path)]
      const isContested = onHost && !sameContent(onHost, agreed) && !sameContent(inCopy, agreed)
      if (isContested && (await this.#indexes.isOnlyRefreshed(path, onHost))) base.set(path, onHost)
    }
    const decisions = await decide(this.#differing, { host, copy, base }, rules, pace)
    const { limits } = this.#options
    const [workspace, writer, notes] = [this.#workspace, this.#writer, this.notes]
    const round = new Round({ workspace, host, writer, copy, base, rules, limits, notes, pace }, decisions)
    await this.#using(
      copy,
      round.run().finally(() => this.#settle(copy)),
    )
    return round
  }

  #settle(copy: Copy): Promise<void> {
    return this.#pace.each(this.#differing, path => {
      const [onHost, inCopy] = [this.#host.get(path), copy.get(path)]
      const entry = isApart(onHost) ? undefined : onHost
      if (!same(entry, isApart(inCopy) ? undefined : inCopy) || entry?.kind === 'blocked') return
      if (entry) this.#base.set(path, entry)
      else this.#base.delete(path)
      this.#differing.delete(path)
      return isGitIndex(path) ? this.#indexes.agree(path, entry) : undefined
    })
  }

  #changed(path: string): void {
    this.#differing.add(path)
    this.#hasNews = true
  }

  #rules(): Rules {
    const { copy, rules } = this.#options
    // Read-only mode does not depend on the caller's rules alone.
    const atMostReadable =
      (access: AccessRules): AccessRules =>
      path => {
        const answer = access(path)
        return answer === 'writable' ? 'readable' : answer
      }
    return new Rules(copy.source, copy.readOnly ? () => rules().then(atMostReadable) : rules)
  }
}
