/**
 * A shell's variables are properties of the global object, so every function sees the latest declaration.
 * Those named like a built-in (`crypto`, `Event`, `process`) are kept apart, where only cells see them.
 */

import { types } from 'node:util'
import { MAX_NAMES } from '../../src/protocol/limits.ts'

type Scope = Record<string, unknown>

const globals = globalThis as Scope
export const shadows: Scope = Object.create(null)
let builtins = new Set<string>()
const declared = new Set<string>()

/** Adds the kernel's own globals. All that is global by now counts as built in. */
export function installGlobals(own: object): void {
  for (const [name, property] of Object.entries(Object.getOwnPropertyDescriptors(own))) {
    Object.defineProperty(globals, name, { ...property, enumerable: false })
  }
  builtins = new Set(Object.getOwnPropertyNames(globals))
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

export function assign(name: string, value: unknown): void {
  Object.defineProperty(scopeOf(name), name, { value, writable: true, enumerable: true, configurable: true })
}

export function mentionsShadow(code: string): boolean {
  return Object.keys(shadows).some(name => code.includes(name))
}

const STATE_PREFIX = 'state.'
const MAX_STATE_KEYS = 10_000

/** `state`, unless a cell has put something other than a plain object there. */
export function stateObject(): Scope | undefined {
  const state: unknown = Object.getOwnPropertyDescriptor(globals, 'state')?.value
  if (typeof state !== 'object' || state === null || types.isProxy(state)) return undefined
  return Object.getPrototypeOf(state) === Object.prototype ? (state as Scope) : undefined
}

/** Libraries keep things of their own in globals such as `__core-js_shared__`. */
function isVariable(name: string): boolean {
  return !builtins.has(name) && (!name.startsWith('__') || declared.has(name))
}

/** Each property of `state` is a variable of its own, named `state.key`, unless it is used as a large table. */
export function variableNames(): string[] {
  const state = stateObject()
  const keys = state && Object.keys(state)
  const isSplit = keys !== undefined && keys.length <= MAX_STATE_KEYS
  return [
    ...Object.keys(globals).filter(name => isVariable(name) && !(isSplit && name === 'state')),
    ...Object.keys(shadows),
    ...(isSplit ? keys.map(key => STATE_PREFIX + key) : []),
  ].slice(0, MAX_NAMES)
}

/** The object that holds a variable, and its key there. */
export function placeOf(name: string): [Scope, string] {
  const state = name.startsWith(STATE_PREFIX) && stateObject()
  return state ? [state, name.slice(STATE_PREFIX.length)] : [scopeOf(name), name]
}

/** Reads a variable without running a getter. */
export function propertyOf(name: string): PropertyDescriptor {
  return Object.getOwnPropertyDescriptor(...placeOf(name)) ?? {}
}
