/** Encodes the variables that are due, and sorts them into groups. */
import type { Loss, SnapshotLimits } from '../../../src/protocol/frames.ts'
import { captureDirectories } from '../directory.ts'
import { savedOrigin } from '../project/bindings.ts'
import { briefly } from '../traceback.ts'
import { propertyOf } from '../variables.ts'
import { Encoder } from './encode.ts'
import { FORMAT, NoRoom, Unsupported, VERSION } from './format.ts'
import type { Entry, Head } from './format.ts'
import {
  type Due,
  type Group,
  identityOf,
  isSavedObject,
  stored,
  survey,
  unknownGroup,
  usedAs,
  variables,
} from './ledger.ts'
import { hasProcessListeners } from './outside.ts'
import { isHidden, isOwnName, PATCH, type Root } from './roots.ts'

/** A value that has been saving for this long when an interrupt comes is not tried again. */
const TOO_SLOW_MS = 10_000

export interface CapturedPart {
  group: Group
  entries: Entry<Uint8Array>[]
}

export interface Capture {
  head: Head
  parts: CapturedPart[]
  removed: string[]
  skipped: Loss[]
}

let encoding: { name: string; since: number } | undefined
const now = (): number => process.uptime() * 1000

export function sizeOf({ batches, buffers }: Entry<Uint8Array>): number {
  return [...batches, ...buffers].reduce((sum, bytes) => sum + bytes.length, 0)
}

/** Symbols and classes go first, so that they never depend on a large value that holds them too. */
function rank({ property: { value } }: Root): number {
  return typeof value === 'symbol' ? 0 : typeof value === 'function' ? 1 : 2
}

/** What the entries of one part say about it. */
export function groupOf(entries: Entry<unknown>[]): Group {
  return {
    uses: new Map(entries.flatMap(({ uses = [] }) => uses).map(name => [name, usedAs(propertyOf(name).value)])),
    leadsOutside: entries.some(entry => entry.hasLibraryCode),
    changesUnseen: entries.some(entry => entry.changesUnseen),
    isPlainData: !entries.some(entry => entry.hasCode || entry.changesUnseen),
    exposed: false,
    usedAt: 0,
  }
}

/** Splits entries into those that share objects, each list in the order given. */
function connected<Item extends Entry<unknown>>(entries: Item[]): Item[][] {
  const leaders = new Map<string, string>()
  const leaderOf = (name: string): string => {
    let leader = name
    while (leaders.has(leader)) leader = leaders.get(leader)!
    if (leader !== name) leaders.set(name, leader)
    return leader
  }
  for (const { name, needs = [] } of entries) {
    for (const other of needs) if (leaderOf(other) !== leaderOf(name)) leaders.set(leaderOf(name), leaderOf(other))
  }
  const lists = new Map<string, Item[]>()
  for (const entry of entries) {
    const leader = leaderOf(entry.name)
    if (!lists.get(leader)?.push(entry)) lists.set(leader, [entry])
  }
  return [...lists.values()]
}

function failedGroup(root: Root, error: unknown): Group {
  const keepsCopy = isSavedObject(root) || error instanceof NoRoom || !(error instanceof Unsupported)
  return {
    ...unknownGroup(),
    leadsOutside: !root.isConstant,
    exposed: false,
    failure: { reason: briefly(error), keepsCopy },
  }
}

/** The size of what the host keeps, apart from the variables that are due. */
function keptSize(due: Due[]): number {
  const names = new Set(due.map(({ root }) => root.name))
  let size = 0
  for (const [name, { saved }] of variables) if (saved && !names.has(name)) size += saved.size
  return size
}

function encodeAll(roots: Root[], due: Due[], limits: SnapshotLimits) {
  const encoder = new Encoder(limits, keptSize(due))
  const entries: Entry<Uint8Array>[] = []
  const failures = new Map<string, Group>()
  const encode = (root: Root): void => {
    const { name, property } = root
    encoding = { name, since: now() }
    try {
      if (isHidden(name)) throw new Unsupported("a library's own")
      if (!('value' in property)) throw new Unsupported('a getter')
      const entry = encoder.encode(name, property.value)
      entries.push({ ...entry, isEarly: rank(root) < 2 || undefined, origin: savedOrigin(name, property.value) })
    } catch (error) {
      failures.set(name, failedGroup(root, error))
    }
    encoding = undefined
  }
  const ordered = due.map(({ root }) => root).sort((a, b) => rank(a) - rank(b))
  ordered.filter(root => rank(root) < 2).forEach(encode)
  for (const root of roots) {
    const isSaved = !failures.has(root.name) && !variables.get(root.name)!.group.failure
    if (rank(root) < 2 && isSaved) encoder.referByName(root.name, usedAs(root.property.value))
  }
  ordered.filter(root => rank(root) === 2).forEach(encode)
  return { entries, failures }
}

/** What a restore cannot bring back, and no variable's name stands for. */
function unsavedThings(): string[] {
  const patches = [...variables].filter(([name, { group }]) => name.startsWith(PATCH) && group.failure)
  return [
    ...(process.getActiveResourcesInfo().includes('Timeout') ? ['#timers'] : []),
    ...(hasProcessListeners() ? ['#listeners on process'] : []),
    ...patches.map(([name]) => name),
  ]
}

export function capture(limits: SnapshotLimits): Capture {
  const { roots, due, now: usedAt, exposes } = survey()
  const { entries, failures } = encodeAll(roots, due, limits)
  const parts = connected(entries).map(list => ({ group: groupOf(list), entries: list }))
  const groups = new Map(failures)
  for (const { group, entries: list } of parts) for (const { name } of list) groups.set(name, group)

  const leaks = exposes || due.some(({ root, wasUsed }) => wasUsed && groups.get(root.name)!.leadsOutside)
  // A value that fails only now may share objects with any other that was due.
  const newlyFailed = due.some(({ root, wasUsed }) => !wasUsed && failures.has(root.name))
  const sizes = new Map(entries.map(entry => [entry.name, sizeOf(entry)]))
  for (const { root, before, wasUsed } of due) {
    const variable = variables.get(root.name)!
    const group = (variable.group = groups.get(root.name)!)
    if (!group.failure) variable.saved = { identity: identityOf(root.property.value), size: sizes.get(root.name)! }
    else if (!group.failure.keepsCopy) variable.saved = undefined
    if (root.isConstant) continue
    group.exposed ||= newlyFailed || (wasUsed ? leaks : before!.exposed)
    group.usedAt = Math.max(group.usedAt, wasUsed ? usedAt : Math.min(before!.usedAt, usedAt))
  }

  const skipped: Loss[] = []
  for (const [name, { group }] of variables) {
    if (group.failure && !isOwnName(name)) skipped.push({ name, reason: group.failure.reason })
  }
  const removed = [...stored.keys()].filter(name => {
    const group = variables.get(name)?.group
    return !group || (group.failure && (!group.failure.keepsCopy || isOwnName(name)))
  })
  const head: Head = { format: FORMAT, version: VERSION, ...captureDirectories(), unsaved: unsavedThings() }
  return { head, parts, removed, skipped }
}

/** After an interrupt has terminated a capture. */
export function abandonCapture(): void {
  const variable = encoding && now() - encoding.since > TOO_SLOW_MS && variables.get(encoding.name)
  if (variable) variable.group = { ...unknownGroup(), failure: { reason: 'saving it took too long', keepsCopy: true } }
  encoding = undefined
}
