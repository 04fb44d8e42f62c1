/**
 * Version 1 of the JavaScript snapshot. Stored snapshots must open for ever: add a version rather than change this one.
 *
 * An entry is a stream of tokens, in batches that V8's serializer has written as arrays. It holds one value, and then
 * the body of each object in the order of first mention. A value is a primitive, or `null` followed by a number (that
 * object of this entry, again) or by a `Kind` and its arguments.
 */
import type { Directories } from '../directory.ts'
import type { FunctionSource } from '../evaluate.ts'
import type { ModuleSource } from '../module-source.ts'
import type { SavedOrigin } from '../project/bindings.ts'

export const FORMAT = 'kernelbox-javascript'
export const VERSION = 1

/** Base64, or the chunks to join. */
export type Bytes = string | { size: number; chunks: string[] }

export interface Entry<Data = Bytes> {
  name: string
  /** Loaded before the entry is read. */
  modules: ModuleSource[]
  /** For a variable that was imported from the project. A reader may ignore it. */
  origin?: SavedOrigin
  batches: Data[]
  /** The contents of its large ArrayBuffers. */
  buffers: Data[]
}

/** JSON, in base64. */
export interface Head extends Directories {
  format: typeof FORMAT
  version: typeof VERSION
  entries: Entry[]
  /** Further entries, for which the head has no room. Each page is a JSON array. */
  pages: Bytes[]
}

/** How to find something that a new process has by itself: where to start, and the properties to follow. */
export type Address =
  | ['global' | 'preload', ...string[]]
  | ['module', index: number, ...string[]]
  | ['tool', name: string]
  | ['mcp', server?: string]
  | ['state']

/** What follows each kind. Those from `symbol` on are numbered, and those after it have a body. */
export interface Arguments {
  null: []
  known: [Address]
  from: [entry: string, object: number]
  'symbol-for': [key: string]
  symbol: [description: string | undefined]
  /** Copied whole by V8: a Date, a RegExp, a boxed primitive or a small ArrayBuffer. */
  copy: [object]
  buffer: [index: number, shared: boolean]
  object: []
  array: []
  map: []
  set: []
  error: []
  url: [href: string]
  query: [text: string]
  /** The buffer is a value. */
  view: [type: string, byteOffset: number, length: number, buffer: unknown]
  function: [FunctionSource]
  /** The class is a value. */
  prototype: [ofClass: unknown]
}

export type Kind = keyof Arguments

/**
 * A body starts, for an array, a map or a set, with a count and that many values (or pairs). Then come:
 * - a string and a value: an ordinary property;
 * - a number of these flags, a key, and a value or a getter and a setter: any other property;
 * - `undefined` and a value: the prototype;
 * - a boolean: whether the object is extensible. It ends the body.
 */
export const Flag = { writable: 1, enumerable: 2, configurable: 4, accessor: 8 } as const

/** A value that cannot be saved or restored. The message is for the model. */
export class Unsupported extends Error {}
