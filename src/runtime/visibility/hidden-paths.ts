import { dirname, join, relative } from 'node:path'
import { fold, ignoresCase } from './letter-case.ts'
import { entryAt, existingRealpath, futureRealpath, isWithin, upwards } from './paths.ts'
import type { Glob, HideRules } from './patterns.ts'
import { couldBeOpened, type Query, type Search } from './search.ts'

/** An existing path that cells must not see. */
export interface Hidden {
  real: string
  /** The path that led to it, by way of symlinks. */
  named: string
  /** A folder that is hidden whole, since the search cannot see what it holds. */
  closed?: boolean
}

export interface Scope {
  /** The real paths that cells are shown. Globs are searched only there. */
  shown: string[]
  /** Hidden besides what `hide` names. */
  also: string[]
}

interface Candidates {
  named: string[]
  closed: string[]
}

/** A glob whose `base` is a real path, and which takes real paths. */
interface PlacedGlob extends Pick<Glob, 'base' | 'depth'> {
  covers(path: string): boolean
}

/** What `hide` means in one workspace, at the moment of asking. */
export class HiddenPaths {
  readonly #rules: HideRules
  readonly #search: Search

  constructor(rules: HideRules, search: Search) {
    this.#rules = rules
    this.#search = search
  }

  /** Makes `findMore` and `matcher` cheap, until the returned function is called. */
  keepWatching(): () => void {
    return this.#search.keepWatching()
  }

  /** All of them, even one that lies inside another. */
  async find(scope: Scope): Promise<Hidden[]> {
    return locateAll(await this.#candidates(scope, this.#globs(), true))
  }

  /** Cheaper: it relies on events, and does not look at the real paths that are `known`. */
  async findMore(scope: Scope, known: { has(real: string): boolean }): Promise<Hidden[]> {
    const { named, closed } = await this.#candidates(scope, this.#globs(), false)
    return locateAll({ named: named.filter(path => !known.has(path)), closed })
  }

  /** Says of a real path, existing or not, whether it is hidden. */
  async matcher(scope: Scope): Promise<(real: string) => boolean> {
    const globs = this.#globs()
    const { named, closed } = await this.#candidates(scope, globs, false)
    const paths = new Set([...named.map(path => futureRealpath(path)), ...closed])
    const folded = new Set([...paths].map(fold))
    const known = new Map<string, boolean>()
    const isHidden = (path: string): boolean => {
      const folder = dirname(path)
      if (folder !== path && !known.has(folder)) known.set(folder, isHidden(folder))
      if (known.get(folder) || paths.has(path) || globs.some(glob => glob.covers(path))) return true
      return folded.has(fold(path)) && ignoresCase(folder)
    }
    return isHidden
  }

  #globs(): PlacedGlob[] {
    return this.#rules.globs.map(place)
  }

  async #candidates({ shown, also }: Scope, globs: PlacedGlob[], thorough: boolean): Promise<Candidates> {
    const named = [...also, ...this.#rules.paths]
    if (globs.length === 0) return { named, closed: [] }
    const { matches, closed } = await this.#search.find(queryFor(globs, shown), thorough)
    const above = [...new Set(shown.flatMap(upwards))].filter(path => globs.some(glob => glob.covers(path)))
    const closedAbove = globs.flatMap(({ base }) => (entryAt(base) ? [] : (closedFolderAbove(base) ?? [])))
    return { named: [...new Set([...named, ...above, ...matches])], closed: [...closed, ...closedAbove] }
  }
}

function queryFor(globs: PlacedGlob[], shown: string[]): Query {
  const mayHoldMatches = (folder: string) =>
    globs.some(({ base, depth }) => isWithin(base, folder) && (depth === Infinity || levels(base, folder) < depth))
  const bases = globs.map(({ base }) => base)
  const starts = [...new Set([...bases, ...shown])].filter(
    path => mayHoldMatches(path) && shown.some(root => isWithin(root, path)),
  )
  return {
    key: JSON.stringify([bases, starts]),
    roots: starts,
    matches: path => globs.some(glob => glob.covers(path)),
    mayHoldMatches: folder => !starts.includes(folder) && mayHoldMatches(folder),
  }
}

function levels(base: string, path: string): number {
  return path === base ? 0 : relative(base, path).split('/').length
}

function place({ base: given, depth, matches, matchesInSomeCase }: Glob): PlacedGlob {
  const base = futureRealpath(given)
  const prefix = join(base, '/')
  const ignoring = new Map<string, boolean>()
  const covers = (path: string) => {
    if (path === base || !path.startsWith(prefix)) return false
    const rest = path.slice(prefix.length)
    if (matches(rest)) return true
    if (!matchesInSomeCase(rest)) return false
    const folder = dirname(path)
    if (!ignoring.has(folder)) ignoring.set(folder, ignoresCase(folder))
    return ignoring.get(folder)!
  }
  return { base, depth, covers }
}

function locateAll({ named, closed }: Candidates): Hidden[] {
  return [...named.flatMap(path => locate(path) ?? []), ...closed.map(real => ({ real, named: real, closed: true }))]
}

function locate(named: string): Hidden | undefined {
  const real = existingRealpath(named)
  if (real) return { real, named }
  const closed = closedFolderAbove(futureRealpath(named))
  return closed === undefined ? undefined : { real: closed, named, closed: true }
}

/** Otherwise a cell could take a folder's permissions away, wait for a container without the mask, and give them back. */
function closedFolderAbove(real: string): string | undefined {
  const folder = upwards(real).find(path => entryAt(path))!
  const isClosed = entryAt(folder)?.isDirectory() && !entryAt(`${join(folder, '/')}.`)
  return isClosed && couldBeOpened(folder) ? folder : undefined
}
