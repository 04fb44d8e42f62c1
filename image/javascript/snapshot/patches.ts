/** Finds the properties of built-in objects that differ from how the kernel started, such as `Array.prototype.sum`. */
import { tagOf } from '../compile/instrument.ts'

export type Key = string | symbol
/** With no descriptor, the property was deleted. */
export type Change = [holder: object, key: Key, property?: PropertyDescriptor]

export interface Patch {
  label: string
  /** The same array for as long as the property stays the same. */
  change: Change
}

interface Original {
  label: string
  properties: Map<Key, PropertyDescriptor>
  /** Whether other keys are of no interest. */
  isPartial: boolean
}

const originals = new Map<object, Original>()
let latest = new Map<string, Change>()
const { getOwnPropertyDescriptor, ownKeys } = Reflect

export function rememberOriginal(holder: object, label: string, keys?: string[]): void {
  const properties = new Map<Key, PropertyDescriptor>()
  for (const key of keys ?? ownKeys(holder)) {
    const property = getOwnPropertyDescriptor(holder, key)
    if (property) properties.set(key, property)
  }
  originals.set(holder, { label, properties, isPartial: keys !== undefined })
}

/** Remembers a built-in and its prototype, unless that has been done. */
export function watchBuiltin(value: unknown, label: string): void {
  if (Object(value) !== value || originals.has(value as object)) return
  rememberOriginal(value as object, label)
  watchBuiltin(getOwnPropertyDescriptor(value as object, 'prototype')?.value, `${label}.prototype`)
}

function isSame(a: PropertyDescriptor | undefined, b: PropertyDescriptor | undefined): boolean {
  return a && b ? Object.is(a.value, b.value) && a.get === b.get && a.set === b.set : a === b
}

/** Node replaces many of its getters by their value at the first use. */
function isLazyLoad(before: PropertyDescriptor | undefined, now: PropertyDescriptor | undefined): boolean {
  return !!before?.get && !!now && !now.get && !(typeof now.value === 'function' && tagOf(now.value))
}

export function findPatches(): Patch[] {
  const found = new Map<string, Change>()
  for (const [holder, { label, properties, isPartial }] of originals) {
    const check = (key: Key, before?: PropertyDescriptor): void => {
      const now = getOwnPropertyDescriptor(holder, key)
      if (isSame(before, now)) return
      if (isLazyLoad(before, now)) return void properties.set(key, now!)
      const name = typeof key === 'string' ? `${label}.${key}` : `${label}[${key.description}]`
      const known = latest.get(name)
      found.set(name, known && isSame(known[2], now) ? known : [holder, key, now])
    }
    properties.forEach((before, key) => check(key, before))
    if (!isPartial) for (const key of ownKeys(holder)) if (!properties.has(key)) check(key)
  }
  latest = found
  return [...found].map(([label, change]) => ({ label, change }))
}

export function applyChange([holder, key, property]: Change): void {
  if (property) Object.defineProperty(holder, key, property)
  else Reflect.deleteProperty(holder, key)
}

export function revertChange([holder, key]: Change): void {
  const property = originals.get(holder)?.properties.get(key)
  if (property) Reflect.defineProperty(holder, key, property)
  else Reflect.deleteProperty(holder, key)
}
