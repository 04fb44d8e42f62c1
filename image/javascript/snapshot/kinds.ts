/** Sorts objects into the kinds that a snapshot can hold, and refuses those with state that it cannot see. */
import { isBuiltin } from 'node:module'
import { types } from 'node:util'
import { tokenizer, tokTypes } from 'acorn'
import { ToolCallError } from '../tools.ts'
import { Unsupported } from './format.ts'
import type { Kind } from './format.ts'
import { definitionOf } from './functions.ts'
import { lookUp } from './known.ts'

export const VIEW_TYPES = [
  'Int8Array',
  'Uint8Array',
  'Uint8ClampedArray',
  'Int16Array',
  'Uint16Array',
  'Int32Array',
  'Uint32Array',
  'Float16Array',
  'Float32Array',
  'Float64Array',
  'BigInt64Array',
  'BigUint64Array',
  'DataView',
]

/** The built-in classes whose instances the kinds cover in full. */
const TRANSPARENT = new Set([
  ...VIEW_TYPES,
  'Object',
  'Array',
  'Map',
  'Set',
  'Date',
  'RegExp',
  'Number',
  'String',
  'Boolean',
  'BigInt',
  'Buffer',
  'ArrayBuffer',
  'SharedArrayBuffer',
  'Error',
  'AggregateError',
  'EvalError',
  'RangeError',
  'ReferenceError',
  'SyntaxError',
  'TypeError',
  'URIError',
  ToolCallError.name,
])

export function ownValue(object: object, key: string): unknown {
  return Object.getOwnPropertyDescriptor(object, key)?.value
}

export function nameOf(fn: unknown): string {
  const name = typeof fn === 'function' && !types.isProxy(fn) && ownValue(fn, 'name')
  return typeof name === 'string' && name ? name.slice(0, 60) : '(anonymous)'
}

/** The constructor whose `prototype` this is. */
export function constructorOf(prototype: object): object | undefined {
  const constructor = ownValue(prototype, 'constructor')
  const isFunction = typeof constructor === 'function' && !types.isProxy(constructor)
  return isFunction && ownValue(constructor, 'prototype') === prototype ? constructor : undefined
}

const textOf = (fn: object): string => Function.prototype.toString.call(fn)
const isNative = (fn: object): boolean => textOf(fn).endsWith('{ [native code] }')

/** #private names, or the helpers into which compilers turn them. */
function keepsPrivateState(code: string): boolean {
  for (const { type, start, end } of tokenizer(code, { ecmaVersion: 'latest' })) {
    if (type === tokTypes.privateId) return true
    if (type === tokTypes.name && /^_+(classPrivate|private(Add|Get|Set))/.test(code.slice(start, end))) return true
  }
  return false
}

function hiddenState(prototype: object): string | undefined {
  if (types.isProxy(prototype)) return 'an object that inherits from a Proxy'
  const next = ownValue(prototype, 'next')
  if (typeof next === 'function' && isNative(next)) return 'an iterator'
  const constructor = constructorOf(prototype)
  const instance = `an instance of ${nameOf(constructor)}`
  const definition = constructor && definitionOf(constructor)
  const known = lookUp(prototype)
  if (known?.root === 'global' && known.path.length === 2 && TRANSPARENT.has(known.path[0]!)) return undefined
  if (definition?.hasPrivateMembers) return `${instance}, which has #private members`
  if (constructor && !definition) {
    const origin = known?.root
    if (typeof origin !== 'object' || isBuiltin(origin.specifier) || isNative(constructor)) {
      return `${instance}, whose inner state cannot be saved`
    }
    if (keepsPrivateState(textOf(constructor))) return `${instance}, which has #private members`
  }
  const above: object | null = Object.getPrototypeOf(prototype)
  return above ? hiddenState(above) : undefined
}

const OPAQUE: [(value: unknown) => boolean, string][] = [
  [types.isPromise, 'a promise'],
  [types.isGeneratorObject, 'a running generator'],
  [types.isWeakMap, 'a WeakMap'],
  [types.isWeakSet, 'a WeakSet'],
  [types.isExternal, 'a native handle'],
  [types.isModuleNamespaceObject, 'a module that no cell imported'],
  [types.isSymbolObject, 'a boxed symbol'],
]

function intrinsicKind(value: object): Kind {
  if (Array.isArray(value)) return 'array'
  if (ArrayBuffer.isView(value)) return 'view'
  if (types.isMap(value)) return 'map'
  if (types.isSet(value)) return 'set'
  if (types.isNativeError(value)) return 'error'
  if (types.isAnyArrayBuffer(value)) return 'buffer'
  const opaque = OPAQUE.find(([test]) => test(value))
  if (opaque) throw new Unsupported(opaque[1])
  return types.isDate(value) || types.isRegExp(value) || types.isBoxedPrimitive(value) ? 'copy' : 'object'
}

/** Returns a classifier for one save, which remembers the prototypes that it has checked. */
export function makeClassifier(): (value: object) => Kind {
  const checked = new Set<object | null>([null])
  return value => {
    if (types.isProxy(value)) throw new Unsupported('a Proxy')
    if (typeof value === 'function') return 'function'
    const constructor = Object.hasOwn(value, 'constructor') && constructorOf(value)
    if (constructor && definitionOf(constructor)?.isClass) return 'prototype'
    const prototype: object | null = Object.getPrototypeOf(value)
    if (prototype === Object.prototype) return 'object'
    if (prototype === URL.prototype) return 'url'
    if (prototype === URLSearchParams.prototype) return 'query'
    const kind = intrinsicKind(value)
    if (!checked.has(prototype)) {
      const problem = hiddenState(prototype!)
      if (problem) throw new Unsupported(problem)
      checked.add(prototype)
    }
    return kind
  }
}
