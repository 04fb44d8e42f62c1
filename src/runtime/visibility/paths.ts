// These calls are synchronous, since they run before every cell, and a trip to the thread pool costs more than they do.
import { type BigIntStats, lstatSync, type PathLike, readlinkSync, realpathSync } from 'node:fs'
import { basename, dirname, isAbsolute, join } from 'node:path'

/** Linux's own limit. */
const MAX_LINKS = 40
const UNREACHABLE = new Set(['ENOENT', 'ENOTDIR', 'ELOOP', 'EACCES', 'EPERM', 'ENAMETOOLONG'])

export function isWithin(folder: string, path: string): boolean {
  return path === folder || path.startsWith(folder.endsWith('/') ? folder : `${folder}/`)
}

/** The path, and then each folder above it. */
export function upwards(path: string): string[] {
  return path === dirname(path) ? [path] : [path, ...upwards(dirname(path))]
}

/** For `catch`. Any other failure leaves it unknown what is there, and is thrown. */
export function unreachable(error: unknown): undefined {
  if (!UNREACHABLE.has((error as NodeJS.ErrnoException).code ?? '')) throw error
}

export function isDenied(error: unknown): boolean {
  return ['EACCES', 'EPERM'].includes((error as NodeJS.ErrnoException).code ?? '')
}

/** Of the entry itself, even if it is a symlink. Some file systems have inode numbers that a `number` would round. */
export function entryAt(path: PathLike): BigIntStats | undefined {
  try {
    return lstatSync(path, { bigint: true, throwIfNoEntry: false })
  } catch (error) {
    return unreachable(error)
  }
}

/** The real path of a file, or the one that it would have once written. A symlink to nothing is followed too. */
export function futureRealpath(path: string, realFolders = new Map<string, string>()): string {
  let links = 0
  const resolveFolder = (folder: string): string => {
    if (!realFolders.has(folder)) realFolders.set(folder, existingRealpath(folder) ?? resolveEntry(folder))
    return realFolders.get(folder)!
  }
  const resolveEntry = (given: string): string => {
    const folder = resolveFolder(dirname(given))
    const entry = join(folder, basename(given))
    if (!entryAt(entry)?.isSymbolicLink() || ++links > MAX_LINKS) return entry
    const target = readlinkSync(entry)
    return resolveEntry(isAbsolute(target) ? target : `${folder}/${target}`)
  }
  return resolveEntry(path)
}

export function existingRealpath(path: string): string | undefined {
  try {
    return entryAt(path) && realpathSync.native(path)
  } catch (error) {
    return unreachable(error)
  }
}
