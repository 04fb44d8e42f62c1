/** Lists all that a save starts from: the variables, and the kernel's own names, which begin with `#`. */
import { recordWords, wasMentioned } from '../cell-code.ts'
import { assignAt, isStateSplit, otherProperties, placeOf, stateObject, variableNames } from '../variables.ts'
import { peek } from '../watch.ts'
import { applyChange, type Change, findPatches, type Patch, revertChange } from './patches.ts'
import { captureSettings, restoreSettings } from './settings.ts'

// Snapshots hold these names, and notices show them without the `#`.
export const SETTINGS = '#settings'
export const STATE_ORDER = '#the order of state'
export const PATCH = '#the change to '
const HIDDEN = '#hidden '

export interface Root {
  name: string
  property: PropertyDescriptor
  /** Where it can be watched. */
  place?: [holder: object, key: PropertyKey]
  /** Whether the value cannot change, so that its identity tells all. */
  isConstant: boolean
}

export const isOwnName = (name: string): boolean => name.startsWith('#')
/** A library's own data. It is never saved, but it is a way to reach objects. */
export const isHidden = (name: string): boolean => name.startsWith(HIDDEN)

/** A symbol counts as an object, because values can share it. */
function isPrimitive({ value, get, set }: PropertyDescriptor): boolean {
  return !get && !set && Object(value) !== value && typeof value !== 'symbol'
}

function rootAt(name: string, place: [object, PropertyKey]): Root {
  const property = peek(...place) ?? {}
  return { name, property, place, isConstant: isPrimitive(property) }
}

function patchRoots({ label, change }: Patch): Root[] {
  const [, key, property = {}] = change
  const isConstant = isPrimitive(property)
  // A library patches again when it is loaded, and could take a restored patch for a sign that it need not.
  const isByCell = wasMentioned(wordOf(key))
  if (isConstant && !isByCell) return []
  return [{ name: ((isByCell ? PATCH : HIDDEN) + label).slice(0, 200), property: { value: change }, isConstant }]
}

const wordOf = (key: string | symbol): string => /[\w$]*(?=\W*$)/.exec(String(key))![0]

function textRoots(name: string, value: string | undefined): Root[] {
  return value === undefined ? [] : [{ name, property: { value }, isConstant: true }]
}

export function listRoots(): Root[] {
  const stateKeys = isStateSplit() ? Object.keys(stateObject()!) : []
  return [
    ...textRoots(SETTINGS, captureSettings()),
    ...variableNames().map(name => rootAt(name, placeOf(name))),
    ...textRoots(STATE_ORDER, stateKeys.length > 1 ? JSON.stringify(stateKeys) : undefined),
    ...findPatches().flatMap(patchRoots),
    ...otherProperties()
      .map(place => rootAt(HIDDEN + String(place[1]), place))
      .filter(({ isConstant }) => !isConstant),
  ]
}

/** Puts the keys of `state` in the order that they had. */
export function orderState(keys: string[]): void {
  const state = stateObject() ?? {}
  for (const key of keys) {
    const property = Object.getOwnPropertyDescriptor(state, key)
    if (property && Reflect.deleteProperty(state, key)) Reflect.defineProperty(state, key, property)
  }
}

export function bindRoot(name: string, value: unknown): void {
  if (name === SETTINGS) restoreSettings(value as string)
  else if (name === STATE_ORDER) orderState(JSON.parse(value as string))
  else if (name.startsWith(PATCH)) {
    recordWords(wordOf((value as Change)[1]))
    applyChange(value as Change)
  } else assignAt(placeOf(name), value)
}

export function removeRoot({ name, place, property }: Root): void {
  if (name === SETTINGS) restoreSettings(undefined)
  else if (name.startsWith(PATCH)) revertChange(property.value)
  else if (name === 'state') assignAt(placeOf(name), {})
  else if (place) Reflect.deleteProperty(...place)
}
