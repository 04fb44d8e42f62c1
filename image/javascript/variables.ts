/**
 * A shell's variables are properties of the global object, so every function sees the latest declaration.
 * Those named like a built-in (`crypto`, `Event`, `process`) are kept apart, where only cells see them.
 */

import { types } from 'node:util'
import { MAX_NAMES } from '../../src/protocol/limits.ts'
import { beforePrinting, peek, watchAt } from './watch.ts'

type Scope = Record<string, unknown>

const globals = globalThis as Scope
export const shadows: Scope = Object.create(null)
let builtins = new Set<string | symbol>()
const declared = new Set<string>()

/** Adds the kernel's own globals. All that is global by now counts as built in. */
export function installGlobals(own: object): void {
  for (const [name, property] of Object.entries(Object.getOwnPropertyDescriptors(own))) {
    Object.defineProperty(globals, name, { ...property, enumerable: false })
  }
  builtins = new Set(Reflect.ownKeys(globals))
  globals.state = {}
}

export function isBuiltinName(name: string): boolean {
  return builtins.has(name)
}

function scopeOf(name: string): Scope {
  return builtins.has(name) ? shadows : globals
}

/** Prepares for an assignment to `name`. A hoisted name exists from now on. */
export function declare(name: string, hoisted: boolean): void {
  declared.add(name)
  const scope = scopeOf(name)
  if (Object.hasOwn(scope, name)) return
  if (scope === shadows) shadows[name] = globals[name]
  else if (hoisted) assign(name, undefined)
}

/** Takes back a declaration that never got a value of its own. */
export function undeclare(name: string): void {
  if (name in shadows && shadows[name] === globals[name]) delete shadows[name]
}

export function assignAt([holder, key]: [Scope, string], value: unknown): void {
  Object.defineProperty(holder, key, { value, writable: true, enumerable: true, configurable: true })
}

export function assign(name: string, value: unknown): void {
  assignAt([scopeOf(name), name], value)
}

export function mentionsShadow(code: string): boolean {
  return Object.keys(shadows).some(name => code.includes(name))
}

const STATE_PREFIX = 'state.'
const MAX_STATE_KEYS = 10_000

/** `state`, unless a cell has put something other than a plain object there. */
export function stateObject(): Scope | undefined {
  const state: unknown = peek(globals, 'state')?.value
  if (typeof state !== 'object' || state === null || types.isProxy(state)) return undefined
  return Object.getPrototypeOf(state) === Object.prototype ? (state as Scope) : undefined
}

/** Libraries keep things of their own in globals such as `__core-js_shared__`. */
function isVariable(name: string): boolean {
  return !builtins.has(name) && (!name.startsWith('__') || declared.has(name))
}

/** Each property of `state` is a variable of its own, named `state.key`, unless it is used as a large table. */
export function isStateSplit(): boolean {
  // A watch shows that it was too large at the last save, and spares counting again.
  const state = !watchAt(globals, 'state') && stateObject()
  return !!state && Object.keys(state).length <= MAX_STATE_KEYS
}

export function variableNames(): string[] {
  const isSplit = isStateSplit()
  return [
    ...Object.keys(globals).filter(name => isVariable(name) && !(isSplit && name === 'state')),
    ...Object.keys(shadows),
    ...(isSplit ? Object.keys(stateObject()!).map(key => STATE_PREFIX + key) : []),
  ].slice(0, MAX_NAMES)
}

/** The properties of the global object and of `state` that are neither built in nor variables. */
export function otherProperties(): [object, string | symbol][] {
  const isOther = (holder: object, key: string | symbol): boolean => {
    if (holder === globals && builtins.has(key)) return false
    // Node's `fetch` keeps its connections under such a symbol.
    if (typeof key === 'symbol')
      return !key.description?.startsWith('undici.') && peek(holder, key)!.value !== beforePrinting
    return !Object.prototype.propertyIsEnumerable.call(holder, key) || (holder === globals && !isVariable(key))
  }
  return (isStateSplit() ? [globals, stateObject()!] : [globals]).flatMap(holder =>
    Reflect.ownKeys(holder)
      .filter(key => isOther(holder, key))
      .map((key): [object, string | symbol] => [holder, key]),
  )
}

/** The object that holds a variable, and its key there. */
export function placeOf(name: string): [Scope, string] {
  const state = name.startsWith(STATE_PREFIX) && stateObject()
  return state ? [state, name.slice(STATE_PREFIX.length)] : [scopeOf(name), name]
}

/** Reads a variable without running a getter. */
export function propertyOf(name: string): PropertyDescriptor {
  return peek(...placeOf(name)) ?? {}
}
