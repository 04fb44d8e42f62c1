/**
 * Version 2 of the JavaScript snapshot. Version 1 had the same entries, all in its head.
 * Stored snapshots must open for ever: add a version rather than change this one.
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
export const VERSION = 2

/** Base64, or the chunks to join. */
export type Bytes = string | { size: number; chunks: string[]; shared?: true }

export interface Entry<Data = Bytes> {
  name: string
  /** Loaded before the entry is read. */
  modules: ModuleSource[]
  /** For a variable that was imported from the project. A reader may ignore it. */
  origin?: SavedOrigin
  batches: Data[]
  /** The contents of its large ArrayBuffers. */
  buffers: Data[]
  /** A function or a symbol. These are read before the other entries of all parts. */
  isEarly?: true
  /** The earlier entries of its part with which it shares objects. */
  needs?: string[]
  /** The variables of its `variable` tokens. */
  uses?: string[]
  /** Reading it may change it: it holds or inherits a function that is not the usual one, or a RegExp. */
  hasCode?: true
  /** It holds a function, a class or an object of a library or of `preload`. */
  hasLibraryCode?: true
  /** It holds a SharedArrayBuffer, or data that belongs to a built-in too, such as `process.argv`. */
  changesUnseen?: true
}

/** JSON, in base64. A page is the JSON of entries for which the part has no room. */
export type PartData = { entries: Entry[] } | { page: Bytes }

/** JSON, in base64. */
export interface Head extends Directories {
  format: typeof FORMAT
  version: typeof VERSION
  /** The kernel's own names of what was there and is not saved, such as `#timers`. */
  unsaved: string[]
}

export interface FirstHead extends Directories {
  format: typeof FORMAT
  version: 1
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
  /** A function or a symbol that a variable holds, or that function's prototype. */
  variable: [name: string, isPrototype: boolean]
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
  /** The `searchParams` of that URL, which is a value. */
  'query-of': [url: unknown]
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

/** A value that could be saved if it were smaller. */
export class NoRoom extends Unsupported {}
