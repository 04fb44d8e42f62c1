// The mounts that keep hidden paths from a container.
import { basename, dirname, join, relative } from 'node:path'
import { RuntimeError } from '../../support/errors.ts'
import { allNames, hasOtherNames, otherCase } from '../visibility/letter-case.ts'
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

export interface Covering extends Mask {
  real: string
  /** Where the file system ignores case and not every spelling has a mask: one of those that have none. */
  probe?: string
}

export function masksFor(shared: Shared[], hidden: string[]): Covering[] {
  return hidden.flatMap(real => {
    const stats = entryAt(real)
    if (!stats) return []
    const folder = stats.isDirectory()
    return shared.flatMap(bind =>
      placesOf(shared, real, bind).flatMap(({ target }) => {
        if (isHarmless(real)) return { real, target, folder }
        const { targets, probe } = spellingsOf(bind, real)
        return targets.map(spelt => ({ real, target: spelt, folder, probe }))
      }),
    )
  })
}

/**
 * Binds of folders onto themselves, since a mount point cannot be renamed. Otherwise a cell could move a hidden path
 * away from its name, or put a symlink in the place of a mount's source, and the next container would see what it
 * should not.
 */
export function pinsFor(shared: Shared[], hidden: string[], copied?: string): Shared[] {
  const aboveHidden = new Set(hidden.filter(path => !isHarmless(path)).flatMap(path => upwards(dirname(path))))
  const above = [...hidden, ...(copied ? [copied] : [])].map(dirname)
  const paths = [...new Set([...above, ...shared.map(({ real }) => real)].flatMap(upwards))]
  const pin = (bind: Shared, path: string) =>
    placesOf(shared, path, bind).flatMap(place =>
      aboveHidden.has(path) ? spellingsOf(bind, path).targets.map(target => ({ ...place, target })) : place,
    )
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

/**
 * The names of a path in the container. There is one, unless the file system ignores case. Where there are too many,
 * Linux may still keep one entry for them all, as it does on a local disk and for the folders of many shares.
 */
function spellingsOf(bind: Shared, path: string): { targets: string[]; probe?: string } {
  if (path === bind.real) return { targets: [bind.target] }
  const name = basename(path)
  const [above, names] = [spellingsOf(bind, dirname(path)), allNames(path, MAX_SPELLINGS)]
  const below = (folders: string[], ends: string[]) => folders.flatMap(folder => ends.map(end => join(folder, end)))
  if (names && above.targets.length * names.length <= MAX_SPELLINGS) {
    return { targets: below(above.targets, names), probe: above.probe && join(above.probe, name) }
  }
  const folder = join(bind.target, relative(bind.real, dirname(path)))
  return { targets: below([folder], names ?? [name]), probe: respelt(bind, path) }
}

/** With every name that has another spelling in that spelling. */
function respelt(bind: Shared, path: string): string {
  if (path === bind.real) return bind.target
  return join(respelt(bind, dirname(path)), hasOtherNames(path) ? otherCase(basename(path)) : basename(path))
}
