/**
 * Tells whether any code has read a variable, by whatever route. The variable is an accessor until its first use, which
 * makes it an ordinary property again, so a loop pays nothing.
 */
import { inspect } from 'node:util'

/** It does not hold the value, so a variable that is replaced frees its memory at once. */
export interface Watch {
  read: boolean
}

const slots = new WeakMap<object, { value: unknown; watch: Watch }>()
const { defineProperty, getOwnPropertyDescriptor, ownKeys, deleteProperty } = Reflect
const { isFrozen } = Object

function slotAt(holder: object, key: PropertyKey) {
  const get = getOwnPropertyDescriptor(holder, key)?.get
  return get && slots.get(get)
}

export function watchAt(holder: object, key: PropertyKey): Watch | undefined {
  return slotAt(holder, key)?.watch
}

/** The property as it would be with no watch. This does not count as reading it. */
export function peek(holder: object, key: PropertyKey): PropertyDescriptor | undefined {
  const property = getOwnPropertyDescriptor(holder, key)
  const slot = property?.get && slots.get(property.get)
  return slot ? { value: slot.value, writable: true, enumerable: property.enumerable, configurable: true } : property
}

/** Makes a property ordinary again, for code that could tell the difference. */
export function unwatch(holder: object, key: PropertyKey): void {
  if (slotAt(holder, key)) Reflect.get(holder, key)
}

export function unwatchAll(holder: object): object {
  for (const key of ownKeys(holder)) unwatch(holder, key)
  if (getOwnPropertyDescriptor(holder, inspect.custom)?.value === beforePrinting) deleteProperty(holder, inspect.custom)
  return holder
}

/** Without this, `console.log(state)` would show accessors. */
export function beforePrinting(this: object): object {
  return unwatchAll(this)
}

/** Returns nothing for a property that cannot be watched. */
export function watch(holder: object, key: PropertyKey): Watch | undefined {
  const property = peek(holder, key)
  if (!property?.writable || !property.configurable) return undefined
  const slot = { value: property.value, watch: { read: false } }
  const accessors = accessorsFor(holder, key, slot)
  slots.set(accessors.get, slot)
  if (!Object.hasOwn(holder, inspect.custom)) {
    defineProperty(holder, inspect.custom, { value: beforePrinting, writable: true, configurable: true })
  }
  return defineProperty(holder, key, accessors) ? slot.watch : undefined
}

function accessorsFor(holder: object, key: PropertyKey, slot: { value: unknown; watch: Watch }) {
  function release(): boolean {
    const ordinary = { value: slot.value, writable: true }
    if (slotAt(holder, key) !== slot || !defineProperty(holder, key, ordinary)) return false
    // V8 forgets what it knows of a global only when it becomes an accessor. The caller would stay ten times slower.
    return holder !== globalThis || (defineProperty(holder, key, { get }) && defineProperty(holder, key, ordinary))
  }
  function get(): unknown {
    slot.watch.read = true
    release()
    return slot.value
  }
  function set(this: object, value: unknown): void {
    if (this !== holder) return setThrough(this, value)
    if (!getOwnPropertyDescriptor(holder, key)?.configurable && isFrozen(holder)) return
    slot.value = value
    if (!release()) slot.watch.read = true
  }
  /** The receiver inherits from the holder, is a proxy of it, or has a copy of this accessor. */
  function setThrough(receiver: object, value: unknown): void {
    get()
    if (slotAt(receiver, key) === slot) defineProperty(receiver, key, { value, writable: true })
    else Reflect.set({}, key, value, receiver)
  }
  return { get, set }
}
