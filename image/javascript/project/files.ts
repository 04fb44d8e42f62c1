/** Knows which of the project's files are loaded and what they import, and drops those that have been edited. */
import { createHash } from 'node:crypto'
import { readFileSync, statSync } from 'node:fs'
import { createRequire } from 'node:module'
import { dirname, relative } from 'node:path'
import { isProjectFile } from '../loader/files.ts'
import type { Tracker } from '../loader/hooks.ts'
import type { ModuleSource } from '../module-source.ts'
import { listOf, note } from '../notes.ts'

interface Contents {
  digest: string
  /** While this stays the same, the file need not be read. */
  stamp?: string
}

interface ProjectFile extends Contents {
  version: number
  imports: Set<string>
  /** Its place in the order of loading, or 0 after it was dropped. */
  loaded: number
  /** This Node cannot load it again. */
  pinned?: boolean
}

/** The coarsest clock of a file system. Within this time, a second edit can leave the same stamp. */
const TICK_MS = 2000
export const { cache: requireCache } = createRequire(__filename)
// Test libraries replace the global.
const { now } = Date

const files = new Map<string, ProjectFile>()
const resolutions = new Map<string, string | undefined>()
export const counts = { loads: 0, edits: 0 }

function contentsOf(file: string, known?: Contents): Contents {
  try {
    const { ino, size, mtimeMs, ctimeMs } = statSync(file)
    const stamp = `${ino} ${size} ${mtimeMs} ${ctimeMs}`
    if (stamp === known?.stamp) return known
    const digest = createHash('sha256').update(readFileSync(file)).digest('base64')
    return { digest, stamp: now() - ctimeMs > TICK_MS ? stamp : undefined }
  } catch {
    return { digest: '', stamp: undefined }
  }
}

/** By folder, because `require` skips the hooks when any file of the folder has asked the same before. */
const keyOf = ({ loader, directory, specifier }: ModuleSource): string => `${loader}\0${directory}\0${specifier}`

export const tracker: Tracker = {
  resolved(importer, specifier, loader, file) {
    if (!isProjectFile(importer)) return
    const own = file && isProjectFile(file) ? file : undefined
    resolutions.set(keyOf({ loader, directory: dirname(importer), specifier }), own)
    if (own) files.get(importer)?.imports.add(own)
  },
  loading(file) {
    const known = files.get(file)
    // A native addon cannot be loaded twice.
    if (known?.loaded || file.endsWith('.node')) return
    files.set(file, { ...contentsOf(file), version: known?.version ?? 0, imports: new Set(), loaded: ++counts.loads })
  },
  versionOf: file => files.get(file)?.version ?? 0,
}

export function pin(file: string): void {
  const known = files.get(file)
  if (known) known.pinned = true
}

export const fileOf = (source: ModuleSource): string | undefined => resolutions.get(keyOf(source))
export const isPackage = (source: ModuleSource): boolean => resolutions.has(keyOf(source)) && !fileOf(source)
export const digestOf = (file: string): string | undefined => files.get(file)?.digest

export function shortName(file: string): string {
  try {
    return file.startsWith(`${process.cwd()}/`) ? relative(process.cwd(), file) : file
  } catch {
    return file
  }
}

export function requiredBy(file: string): string[] {
  // For an imported JSON file, Node makes an entry without `children`.
  return requireCache[file]?.children?.map(child => child.filename) ?? []
}

function importsOf(file: string): string[] {
  return [...(files.get(file)?.imports ?? []), ...requiredBy(file)].filter(other => files.has(other))
}

/** The file, and all that it imports directly or indirectly. */
export function withImports(file: string): string[] {
  const found = new Set(files.has(file) ? [file] : [])
  for (const one of found) for (const other of importsOf(one)) found.add(other)
  return [...found]
}

/** Their importers go too. What they import stays, and keeps its state. */
function drop(first: string[]): void {
  const importers = new Map([...files.keys()].map(file => [file, [] as string[]]))
  for (const file of files.keys()) for (const other of importsOf(file)) importers.get(other)!.push(file)
  const dropped = new Set(first)
  for (const file of dropped) for (const importer of importers.get(file)!) dropped.add(importer)
  for (const file of dropped) {
    const known = files.get(file)!
    Object.assign(known, { version: known.version + 1, imports: new Set(), loaded: 0 })
    delete requireCache[file]
  }
}

export function dropEdited(): void {
  const edited: string[] = []
  const pinned: string[] = []
  for (const [file, known] of files) {
    const { digest, stamp } = contentsOf(file, known)
    if (digest !== known.digest) (known.pinned ? pinned : edited).push(file)
    Object.assign(known, { digest, stamp })
  }
  if (pinned.length > 0) {
    const remedy = `To load it again, reset the session, or use an image with Node 22.15 or later.`
    note(
      `${listOf(pinned.map(shortName))} changed, but on Node ${process.versions.node} the old code still runs. ${remedy}`,
    )
  }
  if (edited.length === 0) return
  counts.edits++
  drop(edited)
}

/** Node would repeat the error of an ES module for ever, even after its cause is gone. Returns the dropped files. */
export function dropFailed(file: string, loadsBefore: number): string[] {
  const failed = withImports(file).filter(one => files.get(one)!.loaded > loadsBefore && !requireCache[one]?.loaded)
  drop(failed)
  return failed
}
