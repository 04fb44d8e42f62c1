/** Finds the things that are saved by address, because a new process has them too: built-ins, exports and tools. */
import { isBuiltin } from 'node:module'
import { types } from 'node:util'
import { runInNewContext } from 'node:vm'
import { tagOf } from '../compile/instrument.ts'
import { loadedModules } from '../modules.ts'
import type { ModuleSource } from '../module-source.ts'
import { serverGroup, serverNames, toolFunction, toolNameOf } from '../tools.ts'
import { isStateSplit, propertyOf, stateObject, variableNames } from '../variables.ts'
import { Unsupported } from './format.ts'
import type { Address } from './format.ts'
import { isForgetful } from './outside.ts'

export interface Known {
  root: 'global' | 'preload' | ModuleSource
  path: string[]
}

/** Deep enough for `fs.promises.readFile` and `library.Class.prototype`. */
const DEPTH = 2
const MAX_KEYS = 2000
/** Beside the language's own. Merely looking at the rest makes Node load them. */
const NODE_GLOBALS = [
  'process',
  'Buffer',
  'performance',
  'fetch',
  'structuredClone',
  'queueMicrotask',
  'atob',
  'btoa',
  'ToolCallError',
  '__dsh__',
  'setTimeout',
  'setInterval',
  'setImmediate',
  'clearTimeout',
  'clearInterval',
  'clearImmediate',
  'URL',
  'URLSearchParams',
  'TextEncoder',
  'TextDecoder',
  'Event',
  'EventTarget',
  'AbortController',
]
/** Getters that are safe to run. The others load half of Node or print a deprecation warning. */
const NODE_GETTERS = new Set(['process', 'Buffer', 'performance', 'promises', 'strict', 'webcrypto', 'subtle'])
/** The getters with which compilers re-export a name. */
const PLAIN_GETTER = /^(?:function\s*\w*\s*|get\s*)?\(\)\s*(?:=>\s*[\w$.]+|\{\s*return [\w$.]+;?\s*\})$/

const known = new Map<unknown, Known>()
/** What Node's own objects hold and is saved by value, such as `process.argv`. */
export const builtinData = new Set<unknown>()
/** The symbols that a variable has held or a restore has made. Any other may be a library's. */
export const cellSymbols = new Set<unknown>()
const indexedModules = new Set<unknown>()
const preloaded = new Map<string, unknown>()

function read(holder: object, key: string, fromNode: boolean): unknown {
  try {
    const { value, get } = Object.getOwnPropertyDescriptor(holder, key) ?? {}
    const safe = get && (fromNode ? NODE_GETTERS.has(key) : PLAIN_GETTER.test(Function.prototype.toString.call(get)))
    return safe ? get.call(holder) : value
  } catch {
    return undefined
  }
}

/** Data that hangs on a module may have been changed or put there by a cell, so it is saved by value. */
function isData(value: object): boolean {
  if (Array.isArray(value) || ArrayBuffer.isView(value) || types.isMap(value) || types.isSet(value)) return true
  if (types.isDate(value)) return true
  const prototype = Object.getPrototypeOf(value)
  if (typeof value === 'function' || (prototype !== null && prototype !== Object.prototype)) return false
  const members = Object.getOwnPropertyNames(value).map(key => read(value, key, false))
  return !members.some(member => typeof member === 'function' && !tagOf(member))
}

function index(root: Known['root'], start: [unknown, string[]][], fromNode: boolean): void {
  const queue = [...start]
  for (const [value, path] of queue) {
    if (known.has(value) || (Object(value) !== value && typeof value !== 'symbol')) continue
    if (typeof value === 'symbol' || types.isProxy(value) || value === globalThis) {
      known.set(value, { root, path })
      continue
    }
    const object = value as object
    if (typeof object === 'function' && tagOf(object)) continue
    const isPrototype = path.at(-1) === 'prototype'
    if (path.length > 0 && !isPrototype && object !== process.env && isData(object)) {
      if (fromNode) builtinData.add(object)
      continue
    }
    known.set(object, { root, path })
    if (Array.isArray(object) || ArrayBuffer.isView(object)) continue
    if (path.length < DEPTH + (root === 'global' ? 1 : 0)) {
      const keys = Object.getOwnPropertyNames(object).slice(0, MAX_KEYS)
      for (const key of keys) queue.push([read(object, key, fromNode), [...path, key]])
    } else if (typeof object === 'function') {
      queue.push([read(object, 'prototype', fromNode), [...path, 'prototype']])
    }
  }
}

/** Returns the names of the globals that it covers. */
export function indexGlobals(): string[] {
  const names = [...Object.getOwnPropertyNames(runInNewContext('globalThis')), ...NODE_GLOBALS]
  known.set(globalThis, { root: 'global', path: [] })
  const own = ['tools', 'require', 'module', 'exports']
  for (const name of own) known.set(read(globalThis, name, true), { root: 'global', path: [name] })
  const roots = names.map((name): [unknown, string[]] => [read(globalThis, name, true), [name]])
  index('global', roots, true)
  return [...names, ...own]
}

/** Brings the index up to date. */
export function indexModules(): void {
  for (const [exports, source] of loadedModules) {
    if (indexedModules.has(exports)) continue
    index(source, [[exports, []]], isBuiltin(source.specifier))
    indexedModules.add(exports)
  }
}

/** `preload` runs again before a restore, so its functions and classes are known by name. */
export function rememberPreload(): void {
  for (const name of variableNames()) {
    const { value } = propertyOf(name)
    preloaded.set(name, value)
    if (typeof value !== 'function' || types.isProxy(value) || !tagOf(value)) continue
    known.set(value, { root: 'preload', path: [name] })
    const prototype = read(value, 'prototype', false)
    if (prototype) known.set(prototype, { root: 'preload', path: [name, 'prototype'] })
  }
}

export function lookUp(value: unknown): Known | undefined {
  return known.get(value)
}

/** Returns a function that gives a value's address, adding to `modules` what that needs. */
export function addressBook(): (value: object | symbol, modules: ModuleSource[]) => Address | undefined {
  indexModules()
  const special = new Map<unknown, Address>([[serverGroup(), ['mcp']]])
  if (isStateSplit()) special.set(stateObject(), ['state'])
  for (const server of serverNames()) special.set(serverGroup(server), ['mcp', server])
  return (value, modules) => {
    const tool = typeof value === 'function' ? toolNameOf(value) : undefined
    if (tool !== undefined) return ['tool', tool]
    const found = known.get(value)
    if (!found) return special.get(value)
    const { root, path } = found
    if (typeof root === 'string') return [root, ...path]
    if (!modules.includes(root)) modules.push(root)
    return ['module', modules.indexOf(root), ...path]
  }
}

/** Whether what is at this address may keep objects where a save does not look. */
export function isLibraryCode(address: Address, modules: ModuleSource[]): boolean {
  return address[0] === 'module' ? !isForgetful(modules[address[1]]!) : address[0] === 'preload'
}

function follow(start: unknown, path: string[]): unknown {
  const value = path.reduce((holder, key) => (holder as Record<string, unknown> | undefined)?.[key], start)
  if (value === undefined) throw new Unsupported(`${path.join('.')} no longer exists where it came from`)
  return value
}

export function resolveAddress(address: Address, modules: unknown[]): unknown {
  switch (address[0]) {
    case 'global':
      return follow(globalThis, address.slice(1))
    case 'preload':
      return follow(Object.fromEntries(preloaded), address.slice(1))
    case 'module':
      return follow(modules[address[1]], address.slice(2) as string[])
    case 'tool':
      return toolFunction(address[1])
    case 'mcp':
      return serverGroup(address[1])
    case 'state':
      return stateObject()
  }
}
