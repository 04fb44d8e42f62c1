/**
 * Knows which variables must be saved again. Variables that share objects form a group, which is saved as one part.
 *
 * Code can reach a group's objects in two ways. One is to read a variable, which a watch reports. The other is a
 * reference that something outside holds (see outside.ts). That can have got there only while the group was in use
 * and outside code ran, or could be left behind. Such a group is *exposed*, and counts as used whenever outside code runs.
 */
import { takeWriting } from '../cell-code.ts'
import { savedOrigin } from '../project/bindings.ts'
import { isStateSplit, stateObject } from '../variables.ts'
import { watch, type Watch, watchAt } from '../watch.ts'
import { ownValue } from './kinds.ts'
import { takeActivity } from './outside.ts'
import { listRoots, type Root } from './roots.ts'

export interface Group {
  /** Of its part's data, once that has been packed. */
  digest?: string
  /** Why its one variable is not saved. */
  failure?: { reason: string; keepsCopy: boolean }
  /** The functions and symbols of other groups that it refers to by their variables. */
  uses: Map<string, Used>
  /** Whether it leads outside: it holds something of a library's, or something that a save cannot look into. */
  leadsOutside: boolean
  exposed: boolean
  /** When it was last in use, by the clock of outside.ts. */
  usedAt: number
  /** It counts as used by every cell. */
  changesUnseen?: boolean
  /** A cell that only reads cannot change it. */
  isPlainData?: boolean
}

export interface Used {
  value: unknown
  prototype: unknown
}

export interface Variable {
  group: Group
  watch?: Watch
  constant?: { value: unknown; origin: string | undefined }
  /** The identity and the size of the value that was last saved. */
  saved?: { identity: number | undefined; size: number }
}

export interface Due {
  root: Root
  /** Its group so far. */
  before: Group | undefined
  /** False if it is due only because its part must be written again. */
  wasUsed: boolean
}

export interface Survey {
  roots: Root[]
  due: Due[]
  now: number
  /** Whether what was used must count as exposed from now on. */
  exposes: boolean
}

export const variables = new Map<string, Variable>()
/** For each name that the host may have, the digest of its part if that is certain. */
export const stored = new Map<string, string | undefined>()
const identities = new WeakMap<object, number>()
let lastIdentity = 0
let splitState: object | undefined

/** A number that stands for an object without keeping it alive. */
export function identityOf(value: unknown): number | undefined {
  if (Object(value) !== value) return undefined
  if (!identities.has(value as object)) identities.set(value as object, ++lastIdentity)
  return identities.get(value as object)
}

/** Whether the variable holds the object that was last saved under its name, whatever has happened inside it. */
export function isSavedObject({ name, property }: Root): boolean {
  const identity = variables.get(name)?.saved?.identity
  return identity !== undefined && identity === identityOf(property.value)
}

export function usedAs(value: unknown): Used {
  return { value, prototype: typeof value === 'function' ? ownValue(value, 'prototype') : undefined }
}

const originOf = ({ name, property }: Root): string | undefined => JSON.stringify(savedOrigin(name, property.value))

/** Takes the variable as it is now for unchanged. */
export function track(root: Root, group: Group): Variable {
  const variable: Variable = { group, saved: variables.get(root.name)?.saved }
  if (root.isConstant) variable.constant = { value: root.property.value, origin: originOf(root) }
  else variable.watch = root.place && watch(...root.place)
  variables.set(root.name, variable)
  return variable
}

/** Stands for values that have not been looked into. It assumes the worst, in case that never happens. */
export function unknownGroup(): Group {
  return { uses: new Map(), leadsOutside: true, exposed: true, usedAt: Infinity }
}

function wasRead({ watch, constant, group }: Variable): boolean {
  return (watch ? watch.read : !constant) || !!group.changesUnseen
}

function isBoundAnew(root: Root, { watch, constant }: Variable): boolean {
  if (constant) return !Object.is(constant.value, root.property.value) || constant.origin !== originOf(root)
  if (!watch) return true
  return watch.read ? !isSavedObject(root) : watchAt(...root.place!) !== watch
}

function isStillBound({ value, prototype }: Used, root: Root | undefined): boolean {
  return !!root && root.property.value === value && usedAs(value).prototype === prototype
}

/** Adds the groups whose functions and symbols these groups hold. */
function addUsed(groups: Set<Group>): void {
  for (const { uses } of groups) {
    for (const name of uses.keys()) if (variables.has(name)) groups.add(variables.get(name)!.group)
  }
}

/** `state` is saved by address only while its properties are variables, so a change of that concerns every group. */
export function stateWasReplaced(): boolean {
  const before = splitState
  splitState = isStateSplit() ? stateObject() : undefined
  return before !== splitState
}

/** Ends a period. What is due is watched anew, and belongs to an unknown group until a capture has sorted it. */
export function survey(): Survey {
  const roots = listRoots()
  const byName = new Map(roots.map(root => [root.name, root]))
  const { now, ran, oldestCallback } = takeActivity()
  const groups = new Set([...variables.values()].map(({ group }) => group))
  const used = new Set<Group>()
  const outdated = new Set<Group>(stateWasReplaced() ? groups : [])
  const boundAnew = new Set<string>()

  for (const [name, variable] of variables) {
    const { group } = variable
    const root = byName.get(name)
    if (wasRead(variable)) used.add(group)
    if (root && isBoundAnew(root, variable)) boundAnew.add(name)
    const isStored = group.failure || (group.digest !== undefined && stored.get(name) === group.digest)
    if (!root || boundAnew.has(name) || !isStored) outdated.add(group)
  }
  for (const group of groups) {
    if (group.usedAt > oldestCallback) group.exposed = true
    for (const [name, one] of group.uses) {
      // The group takes over what the variable held, as if a cell had moved it.
      if (!isStillBound(one, byName.get(name))) used.add(group)
    }
  }
  addUsed(used)
  const outsideRan = ran || [...used].some(group => group.leadsOutside)
  if (outsideRan) {
    for (const group of groups) if (group.exposed && !group.failure) used.add(group)
    addUsed(used)
  }

  const bindsObject = ({ name, isConstant }: Root): boolean =>
    !isConstant && (boundAnew.has(name) || !variables.has(name))
  if (!takeWriting() && !outsideRan && !roots.some(bindsObject) && [...used].every(group => group.isPlainData)) {
    for (const root of roots) {
      const variable = variables.get(root.name)
      if (variable?.watch?.read) track(root, variable.group)
    }
    used.clear()
  }

  const due: Due[] = []
  const unknown = unknownGroup()
  for (const root of roots) {
    const before = variables.get(root.name)?.group
    const wasUsed = !before || used.has(before) || boundAnew.has(root.name)
    if (!wasUsed && !outdated.has(before)) continue
    due.push({ root, before, wasUsed })
    track(root, unknown)
  }
  for (const name of variables.keys()) if (!byName.has(name)) variables.delete(name)
  // Objects can move between any of the groups that were used.
  return { roots, due, now, exposes: outsideRan || [...used].some(group => group.exposed) }
}
