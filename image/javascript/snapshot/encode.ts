/** Turns variables into entries. It reads descriptors only, so no getter, proxy or other code of the user's runs. */
import { inspect, types } from 'node:util'
import type { SnapshotLimits } from '../../../src/protocol/frames.ts'
import type { ModuleSource } from '../module-source.ts'
import { beforePrinting, peek } from '../watch.ts'
import { Flag, Unsupported } from './format.ts'
import type { Entry, Kind } from './format.ts'
import { definitionOf } from './functions.ts'
import type { Definition } from './functions.ts'
import { constructorOf, makeClassifier, nameOf } from './kinds.ts'
import { addressBook, builtinData, cellSymbols, isLibraryCode } from './known.ts'
import type { Used } from './ledger.ts'
import { TokenWriter } from './writer.ts'

/** Listing a longer array's keys would cost more than the array. */
const SHORT_ARRAY = 1000
const LONGEST_LIKELY_DENSE = 20_000_000
const BYTES_PER_KEY = 48
const SMALL_BUFFER_BYTES = 64 * 1024
/** A cell can change the defaults of `inspect`. */
const PLAIN = { colors: false, compact: 3, getters: false, sorted: false, numericSeparator: false }
const FOREIGN = 'was neither written in a cell nor exported by a module'
const SET_BY_SOURCE = new Set<unknown>(['length', 'arguments', 'caller'])
const viewType = Object.getOwnPropertyDescriptor(Object.getPrototypeOf(Int8Array.prototype), Symbol.toStringTag)!.get!
const { __lookupGetter__: lookupGetter } = Object.prototype as { __lookupGetter__(key: number): unknown }

const USUAL_PROTOTYPES: Partial<Record<Kind, object>> = {
  object: Object.prototype,
  array: Array.prototype,
  map: Map.prototype,
  set: Set.prototype,
}

function isOrdinary(property: PropertyDescriptor | undefined): property is PropertyDescriptor {
  return property !== undefined && property.writable! && property.enumerable! && property.configurable!
}

/** Only `inspect` can list an array's named properties without its indices. */
function hasOnlyElements(list: object): boolean {
  // For other lists, `showHidden` would add what their classes define.
  const showHidden = Object.getPrototypeOf(list) === Array.prototype
  const text = inspect(list, {
    depth: 0,
    maxArrayLength: 0,
    breakLength: Infinity,
    customInspect: false,
    showHidden,
    ...PLAIN,
  })
  return text.endsWith(showHidden ? ` items, [length]: ${(list as unknown[]).length} ]` : ' items ]')
}

/** Whether the class's own source defines this property. */
function isWrittenIn(owner: Definition, key: string | symbol, { value, get, set }: PropertyDescriptor): boolean {
  const name = typeof key === 'symbol' ? `[${key.description}]` : key
  const parts: [unknown, string][] =
    get || set
      ? [
          [get, `get ${name}`],
          [set, `set ${name}`],
        ]
      : [[value, name]]
  return parts.every(([fn, expected]) => {
    if (typeof fn !== 'function') return fn === undefined && expected !== name
    return definitionOf(fn)?.memberOf === owner && fn.name === expected
  })
}

type Traits = Pick<Entry, 'hasCode' | 'hasLibraryCode' | 'changesUnseen'>

const listed = (names: Set<string>): string[] | undefined => (names.size > 0 ? [...names] : undefined)

export class Encoder {
  private size: number
  private readonly limits: SnapshotLimits
  /** Objects are numbered through the whole snapshot, and written with their number in their entry. */
  private readonly ids = new Map<unknown, number>()
  private readonly saved: { name: string; firstId: number }[] = []
  private readonly classify = makeClassifier()
  private addressOf: ReturnType<typeof addressBook> | undefined
  /** The functions, prototypes and symbols that are written as the variable that holds them. */
  private readonly named = new Map<unknown, [name: string, isPrototype: boolean]>()
  /** By its `searchParams`. A change to either changes the other. */
  private readonly urls = new Map<unknown, URL>()

  private traits: Traits = {}
  private needs = new Set<string>()
  private uses = new Set<string>()
  private writer!: TokenWriter
  private modules: ModuleSource[] = []
  private objects: unknown[] = []
  private kinds: Kind[] = []
  private firstId = 0

  constructor(limits: SnapshotLimits, sizeBefore: number) {
    this.limits = limits
    this.size = sizeBefore
  }

  /** From now on. So a cell that uses a class does not cause all its instances to be saved again. */
  referByName(name: string, { value, prototype }: Used): void {
    if (typeof value === 'symbol') cellSymbols.add(value)
    if (!this.named.has(value)) this.named.set(value, [name, false])
    if (Object(prototype) === prototype && !this.named.has(prototype)) this.named.set(prototype, [name, true])
  }

  /** Throws if any part of the value cannot be saved, and then leaves no trace of it. */
  encode(name: string, value: unknown): Entry<Uint8Array> {
    const writer = (this.writer = new TokenWriter(this.limits, this.size, this.ids))
    this.traits = {}
    this.needs = new Set()
    this.uses = new Set()
    this.modules = []
    this.objects = []
    this.kinds = []
    this.firstId = this.ids.size
    try {
      this.value(value)
      for (let at = 0; at < this.objects.length; at++) {
        if (this.kinds[at] !== 'symbol') this.body(this.objects[at] as object, this.kinds[at]!)
      }
      writer.flush()
    } catch (error) {
      for (const object of this.objects) this.ids.delete(object)
      throw error
    }
    this.size += writer.size
    if (this.objects.length > 0) this.saved.push({ name, firstId: this.firstId })
    const { batches, buffers } = writer
    return {
      name,
      modules: this.modules,
      batches,
      buffers,
      needs: listed(this.needs),
      uses: listed(this.uses),
      ...this.traits,
    }
  }

  private escape(first: Kind | number, ...rest: unknown[]): void {
    this.writer.write(null)
    this.writer.write(first)
    for (const token of rest) this.writer.write(token)
  }

  private value(value: unknown): void {
    if (value === null) return this.escape('null')
    if (typeof value !== 'object' && typeof value !== 'function' && typeof value !== 'symbol') {
      return this.writer.write(value)
    }
    const id = this.ids.get(value)
    if (id !== undefined && (id >= this.firstId || !this.named.has(value))) return this.reference(id)
    if (typeof value === 'symbol' && Symbol.keyFor(value) !== undefined) {
      return this.escape('symbol-for', Symbol.keyFor(value))
    }
    const address = (this.addressOf ??= addressBook())(value, this.modules)
    if (address) {
      if (isLibraryCode(address, this.modules)) this.traits.hasLibraryCode = true
      if (address[0] !== 'global' || address.at(-1) !== 'prototype') this.traits.hasCode = true
      return this.escape('known', address)
    }
    const variable = this.named.get(value)
    if (variable) {
      this.uses.add(variable[0])
      this.traits.hasCode = true
      return this.escape('variable', ...variable)
    }
    if (builtinData.has(value)) this.traits.changesUnseen = true

    let kind: Kind = 'symbol'
    if (typeof value === 'symbol') this.escape(kind, value.description)
    else kind = this.introduce(value)
    this.ids.set(value, this.ids.size)
    this.objects.push(value)
    this.kinds.push(kind)
  }

  private reference(id: number): void {
    if (id >= this.firstId) return this.escape(id - this.firstId)
    const { name, firstId } = this.needEntryOf(id)
    this.escape('from', name, id - firstId)
  }

  private needEntryOf(id: number): { name: string; firstId: number } {
    const entry = this.saved.findLast(({ firstId }) => firstId <= id)!
    this.needs.add(entry.name)
    return entry
  }

  private introduceUrl(url: URL): void {
    const id = this.ids.get(url.searchParams)
    if (id !== undefined && id < this.firstId) this.needEntryOf(id)
    this.urls.set(url.searchParams, url)
    this.escape('url', String(url))
  }

  /** Writes what it takes to make the object, still without its properties. */
  private introduce(value: object): Kind {
    const kind = this.classify(value)
    if (kind === 'function' || (kind === 'copy' && types.isRegExp(value))) this.traits.hasCode = true
    if (kind === 'function') {
      const { source = { problem: FOREIGN }, isClass = false } = definitionOf(value) ?? {}
      if ('problem' in source) {
        throw new Unsupported(`the ${isClass ? 'class' : 'function'} ${nameOf(value)} ${source.problem}`)
      }
      this.escape(kind)
      this.writer.write(source, source.code.length)
    } else if (kind === 'prototype') {
      this.escape(kind)
      this.value(constructorOf(value))
    } else if (kind === 'view') {
      const view = value as Uint8Array
      const type: string | undefined = viewType.call(view)
      this.escape(kind, type ?? 'DataView', view.byteOffset, type ? view.length : view.byteLength)
      this.value(view.buffer)
    } else if (kind === 'buffer') {
      const buffer = value as ArrayBuffer & { growable?: boolean }
      if (buffer.resizable || buffer.growable) throw new Unsupported('a resizable buffer')
      const shared = types.isSharedArrayBuffer(value)
      if (shared) this.traits.changesUnseen = true
      if (shared || buffer.byteLength > SMALL_BUFFER_BYTES) this.escape(kind, this.writer.addBuffer(buffer), shared)
      else {
        this.escape('copy')
        this.writer.write(buffer, buffer.byteLength)
      }
    } else if (kind === 'copy') this.escape(kind, value)
    else if (kind === 'url') this.introduceUrl(value as URL)
    else if (kind === 'query' && this.urls.has(value)) {
      this.escape('query-of')
      this.value(this.urls.get(value))
    } else if (kind === 'query') this.escape(kind, String(value))
    else this.escape(kind)
    return kind
  }

  private body(object: object, kind: Kind): void {
    const keys = this.contents(object, kind)
    const owner = kind === 'prototype' ? constructorOf(object) : kind === 'function' ? object : undefined
    const definition = owner && definitionOf(owner)
    for (const key of keys) {
      if (kind === 'function' && (SET_BY_SOURCE.has(key) || (key === 'prototype' && definition!.isGenerator))) continue
      // An object that was `state` may still be watched.
      let property = peek(object, key)!
      if (property.value === beforePrinting) continue
      if (definition?.isClass && isWrittenIn(definition, key, property)) continue
      // Newer engines keep the stack behind a native getter.
      if (kind === 'error' && key === 'stack' && property.get && !definitionOf(property.get)) {
        property = { value: (object as Error).stack, writable: true, configurable: true }
      }
      this.property(key, property)
    }
    const prototype: object | null = Object.getPrototypeOf(object)
    if (kind === 'function' ? definition!.isClass : prototype !== USUAL_PROTOTYPES[kind]) {
      this.writer.write(undefined)
      this.value(prototype)
    }
    this.writer.write(Object.isExtensible(object))
  }

  /** Writes a collection's members, and returns the keys that are left. */
  private contents(object: object, kind: Kind): (string | symbol)[] {
    if (kind === 'url' || kind === 'query') return Object.keys(object)
    if (kind === 'view') return this.otherKeys(object, viewType.call(object) ? (object as Uint8Array).length : 0)
    if (kind === 'array') return this.elements(object as unknown[])
    if (kind === 'map') {
      this.writer.write(Reflect.get(Map.prototype, 'size', object))
      for (const [key, value] of Map.prototype.entries.call(object as Map<unknown, unknown>)) {
        this.value(key)
        this.value(value)
      }
    } else if (kind === 'set') {
      this.writer.write(Reflect.get(Set.prototype, 'size', object))
      for (const value of Set.prototype.values.call(object as Set<unknown>)) this.value(value)
    }
    return Reflect.ownKeys(object)
  }

  /** Writes the elements up to the first hole or unusual one. The rest go as properties. */
  private elements(array: unknown[]): (string | symbol)[] {
    const { length } = array
    const isLong = length > SHORT_ARRAY && Object.isExtensible(array)
    let count = 0
    if (isLong) while (count < length && Object.hasOwn(array, count) && !lookupGetter.call(array, count)) count++
    else while (count < length && isOrdinary(Object.getOwnPropertyDescriptor(array, count))) count++
    this.writer.write(count)
    for (let at = 0; at < count; at++) this.value(array[at])
    const keys = this.otherKeys(array, length, count)
    return count === length && Object.isExtensible(array) ? keys.filter(key => key !== 'length') : keys
  }

  private otherKeys(list: object, length: number, written = length): (string | symbol)[] {
    if (length > SHORT_ARRAY) {
      if (written === length && hasOnlyElements(list)) return []
      this.writer.checkRoom(Math.min(length, LONGEST_LIKELY_DENSE) * BYTES_PER_KEY)
    }
    return Reflect.ownKeys(list).slice(written)
  }

  private property(key: string | symbol, property: PropertyDescriptor): void {
    if (typeof key === 'string' && isOrdinary(property)) {
      this.writer.write(key)
      return this.value(property.value)
    }
    // A library would not recognise a copy of its own symbol.
    if (typeof key === 'symbol' && !this.ids.has(key) && !cellSymbols.has(key) && Symbol.keyFor(key) === undefined) {
      if (!this.addressOf!(key, this.modules)) throw new Unsupported(`an object with the private key ${String(key)}`)
    }
    const { writable, enumerable, configurable } = property
    const isAccessor = !('value' in property)
    const access = isAccessor ? Flag.accessor : writable ? Flag.writable : 0
    this.writer.write(access | (enumerable ? Flag.enumerable : 0) | (configurable ? Flag.configurable : 0))
    for (const part of isAccessor ? [key, property.get, property.set] : [key, property.value]) this.value(part)
  }
}
