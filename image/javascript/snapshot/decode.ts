import { types } from 'node:util'
import { deserialize } from 'node:v8'
import { reviveFunction } from '../evaluate.ts'
import type { FunctionSource } from '../evaluate.ts'
import { Flag, Unsupported } from './format.ts'
import type { Address, Entry, Kind } from './format.ts'
import { definitionOf } from './functions.ts'
import { VIEW_TYPES } from './kinds.ts'
import { cellSymbols, resolveAddress } from './known.ts'

const ORDINARY = Flag.writable | Flag.enumerable | Flag.configurable

type View = new (buffer: ArrayBufferLike, byteOffset: number, length: number) => object

function isMadeFrom(value: unknown, { code, file }: FunctionSource): boolean {
  const source = typeof value === 'function' && Object.isExtensible(value) && definitionOf(value)?.source
  return !!source && 'code' in source && source.code === code && source.file === file
}

/** Reads one entry. It defines properties rather than assigning them, so no setter or constructor runs. */
export class Decoder {
  /** By their numbers, which later entries refer to. */
  readonly objects: unknown[] = []
  private readonly kinds: Kind[] = []
  private readonly entry: Entry<Uint8Array>
  private readonly modules: unknown[]
  private readonly earlier: Map<string, unknown[]>
  private readonly variable: (name: string) => unknown
  private own?: unknown
  private tokens: unknown[] = []
  private position = 0

  constructor(
    entry: Entry<Uint8Array>,
    modules: unknown[],
    earlier: Map<string, unknown[]>,
    variable: (name: string) => unknown,
  ) {
    this.entry = entry
    this.modules = modules
    this.earlier = earlier
    this.variable = variable
  }

  /** If the value is a function or a class that `own` is too, `own` gets its properties and takes its place. */
  decode(own?: unknown): unknown {
    this.own = own
    const value = this.value()
    for (let at = 0; at < this.objects.length; at++) {
      if (this.kinds[at] !== 'symbol') this.body(this.objects[at] as object, this.kinds[at]!)
    }
    return value
  }

  private next<Token = unknown>(): Token {
    if (this.position === this.tokens.length) {
      const batch = this.entry.batches.shift()
      if (!batch) throw new Unsupported('its data is cut short')
      this.tokens = deserialize(batch)
      this.position = 0
    }
    return this.tokens[this.position++] as Token
  }

  private value(): unknown {
    const token = this.next()
    if (token !== null) return token
    const kind = this.next<Kind | number>()
    if (typeof kind === 'number') return this.objects[kind]
    if (kind === 'null') return null
    if (kind === 'symbol-for') return Symbol.for(this.next())
    if (kind === 'known') return resolveAddress(this.next<Address>(), this.modules)
    if (kind === 'variable') {
      const value = this.variable(this.next())
      return this.next() ? (value as { prototype: unknown }).prototype : value
    }
    if (kind === 'from') {
      const name = this.next<string>()
      const objects = this.earlier.get(name)
      if (!objects) throw new Unsupported(`it shares an object with ${name}, which was lost`)
      return objects[this.next<number>()]
    }
    const object = this.create(kind)
    this.objects.push(object)
    this.kinds.push(kind)
    return object
  }

  private create(kind: Kind): unknown {
    switch (kind) {
      case 'object':
        return {}
      case 'array':
        return []
      case 'map':
        return new Map()
      case 'set':
        return new Set()
      case 'symbol': {
        const symbol = Symbol(this.next())
        cellSymbols.add(symbol)
        return symbol
      }
      case 'copy':
        return this.next()
      case 'url':
        return new URL(this.next<string>())
      case 'query':
        return new URLSearchParams(this.next<string>())
      case 'query-of':
        return (this.value() as URL).searchParams
      case 'function': {
        const source = this.next<FunctionSource>()
        return this.objects.length === 0 && isMadeFrom(this.own, source) ? this.own : reviveFunction(source)
      }
      case 'prototype':
        return (this.value() as { prototype: object }).prototype
      case 'error': {
        const error = new Error()
        delete error.stack
        return error
      }
      case 'buffer': {
        const bytes = this.entry.buffers[this.next<number>()]!
        const shared = this.next<boolean>()
        if (shared === types.isSharedArrayBuffer(bytes.buffer) && bytes.length === bytes.buffer.byteLength)
          return bytes.buffer
        const buffer = shared ? new SharedArrayBuffer(bytes.length) : new ArrayBuffer(bytes.length)
        new Uint8Array(buffer).set(bytes)
        return buffer
      }
      case 'view': {
        const [type, byteOffset, length] = [this.next<string>(), this.next<number>(), this.next<number>()]
        const View = VIEW_TYPES.includes(type) && (Reflect.get(globalThis, type) as View | undefined)
        if (!View) throw new Unsupported(`this version of Node has no ${type}`)
        return new View(this.value() as ArrayBufferLike, byteOffset, length)
      }
      default:
        throw new Unsupported(`its data is damaged: ${String(kind)} is no kind of value`)
    }
  }

  private body(object: object, kind: Kind): void {
    if (kind === 'array' || kind === 'map' || kind === 'set') {
      for (let left = this.next<number>(); left > 0; left--) {
        if (kind === 'array') (object as unknown[]).push(this.value())
        else if (kind === 'set') (object as Set<unknown>).add(this.value())
        else (object as Map<unknown, unknown>).set(this.value(), this.value())
      }
    }
    for (;;) {
      const token = this.next<string | number | boolean | undefined>()
      if (typeof token === 'boolean') {
        if (!token) Object.preventExtensions(object)
        return
      }
      if (token === undefined) Object.setPrototypeOf(object, this.value() as object | null)
      else if (typeof token === 'string') Object.defineProperty(object, token, this.property(ORDINARY))
      else Object.defineProperty(object, this.value() as string, this.property(token))
    }
  }

  private property(flags: number): PropertyDescriptor {
    const enumerable = Boolean(flags & Flag.enumerable)
    const configurable = Boolean(flags & Flag.configurable)
    return flags & Flag.accessor
      ? ({ enumerable, configurable, get: this.value(), set: this.value() } as PropertyDescriptor)
      : { enumerable, configurable, value: this.value(), writable: Boolean(flags & Flag.writable) }
  }
}
