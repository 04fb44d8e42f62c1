/** Knows which variables hold a project's module or its exports, and moves them to a newer version of it. */
import { createHash } from 'node:crypto'
import { types } from 'node:util'
import type { ModuleSource } from '../module-source.ts'
import { listOf, note } from '../notes.ts'
import { placeOf, propertyOf, variableNames } from '../variables.ts'
import { digestOf, fileOf, shortName, tracker, withImports } from './files.ts'

/** The properties that lead from a module's exports to a value. */
export type Path = string[]

export interface ProjectModule {
  source: ModuleSource
  file: string
  version: number
  exports: unknown
  /** Its objects and functions, as they were after loading. What a cell hands to it later stays the cell's own. */
  members: Map<unknown, Path>
  /** Of each file that it was made from. */
  digests: Map<string, string | undefined>
}

/** Where a variable's value came from, as a snapshot holds it. */
export interface SavedOrigin {
  source: ModuleSource
  path: Path
  fingerprint: string
}

const modules = new Set<ProjectModule>()
/** A number or a string has no identity, so its declaration must say where it came from. */
const origins = new Map<string, { module: ProjectModule; path: Path; value: unknown }>()

const isObject = (value: unknown): value is object => Object(value) === value
const isStale = (module: ProjectModule): boolean => module.version !== tracker.versionOf(module.file)
export const staleModules = (): ProjectModule[] => [...modules].filter(isStale)

function membersOf(exports: unknown): Map<unknown, Path> {
  const members = new Map<unknown, Path>(isObject(exports) ? [[exports, []]] : [])
  for (const [holder, path] of members) {
    if ((path.length > 0 && path.join() !== 'default') || types.isProxy(holder) || Array.isArray(holder)) continue
    for (const [key, { value }] of Object.entries(Object.getOwnPropertyDescriptors(holder))) {
      if (isObject(value) && !members.has(value) && key !== 'prototype') members.set(value, [...path, key])
    }
  }
  return members
}

function follow(start: unknown, path: Path): { value: unknown } | undefined {
  let value = start
  for (const key of path) {
    if (!(key in Object(value))) return undefined
    value = (value as Record<string, unknown>)[key]
  }
  return { value }
}

/** The variables that hold the module or one of its exports. */
export function holdersOf(module: ProjectModule): Map<string, Path> {
  const holders = new Map<string, Path>()
  for (const name of variableNames()) {
    const { value } = propertyOf(name)
    const origin = origins.get(name)
    const declared = origin && Object.is(origin.value, value)
    const path = declared ? origin.module === module && origin.path : module.members.get(value)
    if (path) holders.set(name, path)
  }
  return holders
}

export function editedFiles({ file, digests }: ProjectModule): string[] {
  const edited = [...digests].filter(([one, digest]) => digestOf(one) !== digest).map(([one]) => one)
  return (edited.length > 0 ? edited : [file]).map(shortName)
}

function instancesOf({ members }: ProjectModule, kept?: Map<unknown, Path>): string[] {
  const classes = [...members.keys()].filter(member => typeof member === 'function' && !kept?.has(member))
  const prototypes = new Set(classes.map(member => (member as { prototype?: object }).prototype))
  return variableNames().filter(name => {
    const { value } = propertyOf(name)
    return (
      isObject(value) && !types.isProxy(value) && !members.has(value) && prototypes.has(Object.getPrototypeOf(value))
    )
  })
}

const reloaded = { files: [] as string[], names: [] as string[] }

/** One note for all the modules of a cell. */
export function noteReloads(): void {
  const [files, names] = [reloaded.files.splice(0), reloaded.names.splice(0)]
  if (names.length > 0) note(`Reloaded ${listOf(files)} after an edit, and updated ${listOf(names)}.`)
}

/** Stops following a stale module. Its holders move to `next`. */
export function retire(old: ProjectModule, next?: ProjectModule): void {
  const files = editedFiles(old)
  const gone: string[] = []
  for (const [name, path] of next ? holdersOf(old) : []) {
    const found = follow(next!.exports, path)
    if (!found) {
      gone.push(name)
      continue
    }
    Reflect.set(...placeOf(name), found.value)
    origins.set(name, { module: next!, path, ...found })
    reloaded.files.push(...files)
    reloaded.names.push(name)
  }
  modules.delete(old)
  const instances = instancesOf(old, next?.members)
  if (gone.length > 0) note(`No longer exported by ${shortName(old.file)}, so still the old code: ${listOf(gone)}.`)
  if (instances.length > 0)
    note(`Made before the edit of ${listOf(files)}, so still the old code: ${listOf(instances)}.`)
}

function moduleWith(exports: unknown): ProjectModule | undefined {
  return modules.size === 0 ? undefined : [...modules].findLast(module => Object.is(module.exports, exports))
}

/** Takes note of what a cell has loaded. A JSON file is data, which the cell may have changed, so it is not followed. */
export function register(source: ModuleSource, exports: unknown): void {
  const file = fileOf(source)
  if (!file || file.endsWith('.json')) return
  const same = [...modules].filter(module => module.file === file && module.source.loader === source.loader)
  if (same.some(module => !isStale(module) && Object.is(module.exports, exports))) return
  const digests = new Map(withImports(file).map(one => [one, digestOf(one)]))
  const next = { source, file, exports, version: tracker.versionOf(file), members: membersOf(exports), digests }
  modules.add(next)
  for (const old of same.filter(isStale)) retire(old, next)
}

/** Runs where a declaration takes these names from `exports`, which may be any value. */
export function taking<Exports>(exports: Exports, names: [string, Path][]): Exports {
  const module = moduleWith(exports)
  for (const [name, path] of names) {
    const found = module && follow(exports, path)
    if (found) origins.set(name, { module, path, ...found })
    else origins.delete(name)
  }
  return exports
}

export function forgetOrigin(name: string): void {
  origins.delete(name)
}

function fingerprintOf({ digests }: ProjectModule): string {
  return createHash('sha256')
    .update([...digests.values()].sort().join())
    .digest('base64')
}

export function savedOrigin(name: string, value: unknown): SavedOrigin | undefined {
  const origin = origins.get(name)
  if (!origin || !Object.is(origin.value, value) || !modules.has(origin.module)) return undefined
  return { source: origin.module.source, path: origin.path, fingerprint: fingerprintOf(origin.module) }
}

/** Returns the variable's value: the saved one, unless the module has been edited since. */
export function restoreOrigin(
  name: string,
  saved: unknown,
  { path, fingerprint }: SavedOrigin,
  exports: unknown,
): unknown {
  const module = moduleWith(exports)
  if (!module) return saved
  const { value } = (fingerprint !== fingerprintOf(module) && follow(exports, path)) || { value: saved }
  origins.set(name, { module, path, value })
  return value
}
