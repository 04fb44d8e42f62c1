// The mounts that keep hidden paths from a container.
import { basename, dirname, join, relative } from 'node:path'
import { RuntimeError } from '../../support/errors.ts'
import { allNames } from '../visibility/letter-case.ts'
import { entryAt, isWithin, upwards } from '../visibility/paths.ts'
import { placesOf, type Shared } from './binds.ts'

/** Of masks and pins together. Each adds to the time that a start takes. */
const MAX_MOUNTS = 500
const MAX_SPELLINGS = 64

/** A path in the container that an empty folder or file covers. */
export interface Mask {
  target: string
  folder: boolean
}

export function masksFor(shared: Shared[], hidden: string[]): (Mask & { real: string })[] {
  return hidden.flatMap(path => {
    const stats = entryAt(path)
    if (!stats) return []
    const oneName = isHarmless(path)
    return shared.flatMap(bind =>
      placesOf(shared, path, bind)
        .flatMap(({ target }) => (oneName ? target : spellingsOf(bind, path).map(rest => join(bind.target, rest))))
        .map(target => ({ real: path, target, folder: stats.isDirectory() })),
    )
  })
}

/**
 * Binds of folders onto themselves, since a mount point cannot be renamed. Otherwise a cell could move a hidden path
 * away from its name, or put a symlink in the place of a mount's source, and the next container would see what it
 * should not.
 */
export function pinsFor(shared: Shared[], hidden: string[]): Shared[] {
  const aboveHidden = new Set(hidden.filter(path => !isHarmless(path)).flatMap(path => upwards(dirname(path))))
  const paths = [...new Set([...hidden.map(dirname), ...shared.map(({ real }) => real)].flatMap(upwards))]
  const pin = (bind: Shared, path: string) =>
    placesOf(shared, path, bind).flatMap(place => {
      const spellings = aboveHidden.has(path) ? spellingsOf(bind, path) : undefined
      return spellings?.map(rest => ({ ...place, target: join(bind.target, rest) })) ?? place
    })
  return shared
    .filter(({ readOnly }) => !readOnly)
    .flatMap(bind =>
      paths.filter(path => path !== bind.real && isWithin(bind.real, path)).flatMap(path => pin(bind, path)),
    )
}

export function refuseTooMany(mounts: number, hidden: string[]): void {
  if (mounts <= MAX_MOUNTS) return
  const examples = [...new Set(hidden.map(path => JSON.stringify(basename(path))))].slice(0, 3).join(', ')
  throw new RuntimeError(
    `\`hide\` matches ${hidden.length} paths, such as ${examples}. They need more than ${MAX_MOUNTS} mounts, which is ` +
      'the limit. Hide the folders that hold them, narrow the patterns, or delete files that are not needed.',
  )
}

/** From the engine's VM, nothing can connect to a socket of the host, so its other spellings need no mask. */
function isHarmless(path: string): boolean {
  return process.platform !== 'linux' && !!entryAt(path)?.isSocket()
}

/** Every relative path that leads from a bind to that path. There is one, unless the file system ignores case. */
function spellingsOf(bind: Shared, path: string): string[] {
  if (path === bind.real) return ['']
  const [folders, names] = [spellingsOf(bind, dirname(path)), allNames(path, MAX_SPELLINGS)]
  if (names && folders.length * names.length <= MAX_SPELLINGS) {
    return folders.flatMap(folder => names.map(name => join(folder, name)))
  }
  throw new RuntimeError(
    `${JSON.stringify(relative(bind.real, path))} in ${bind.real} cannot be hidden: its file system ignores case, and ` +
      'the path has too many spellings to cover each. Move it out of that folder, or into a hidden folder at the top ' +
      'whose name has at most 5 letters, such as .priv.',
  )
}
