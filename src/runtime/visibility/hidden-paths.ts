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

/** What `hide` means in one workspace, at the moment of asking. */
export class HiddenPaths {
  readonly #rules: HideRules
  readonly #search: Search

  constructor(rules: HideRules, search: Search) {
    this.#rules = rules
    this.#search = search
  }

  /** Makes `find` cheap, until the returned function is called. */
  keepWatching(): () => void {
    return this.#search.keepWatching()
  }

  /** One that lies inside another is listed too. */
  async find(scope: Scope, thorough = false): Promise<Hidden[]> {
    const { named, closed } = await this.#candidates(scope, this.#globs(), thorough)
    return [...named.flatMap(path => locate(path) ?? []), ...closed.map(real => ({ real, named: real, closed: true }))]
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
      if (known.get(folder) || paths.has(path) || globs.some(glob => isMatch(glob, path))) return true
      return folded.has(fold(path)) && ignoresCase(folder)
    }
    return isHidden
  }

  #globs(): Glob[] {
    return this.#rules.globs.map(glob => ({ ...glob, base: futureRealpath(glob.base) }))
  }

  async #candidates({ shown, also }: Scope, globs: Glob[], thorough: boolean) {
    const named = [...also, ...this.#rules.paths]
    if (globs.length === 0) return { named, closed: [] }
    const { matches, closed } = await this.#search.find(queryFor(globs, shown), thorough)
    const above = [...new Set(shown.flatMap(upwards))].filter(path => globs.some(glob => isMatch(glob, path)))
    const closedAbove = globs.flatMap(({ base }) => (entryAt(base) ? [] : (closedFolderAbove(base) ?? [])))
    return { named: [...new Set([...named, ...above, ...matches])], closed: [...closed, ...closedAbove] }
  }
}

function queryFor(globs: Glob[], shown: string[]): Query {
  const mayHoldMatches = (folder: string) =>
    globs.some(({ base, depth }) => isWithin(base, folder) && (depth === Infinity || levels(base, folder) < depth))
  const bases = globs.map(({ base }) => base)
  const starts = [...new Set([...bases, ...shown])].filter(
    path => mayHoldMatches(path) && shown.some(root => isWithin(root, path)),
  )
  return {
    key: JSON.stringify([bases, starts]),
    roots: starts,
    matches: path => globs.some(glob => isMatch(glob, path)),
    mayHoldMatches: folder => !starts.includes(folder) && mayHoldMatches(folder),
  }
}

function levels(base: string, path: string): number {
  return path === base ? 0 : relative(base, path).split('/').length
}

function isMatch(glob: Glob, path: string): boolean {
  if (path === glob.base || !isWithin(glob.base, path)) return false
  const rest = path.slice(glob.base === '/' ? 1 : glob.base.length + 1)
  return glob.matches(rest) || (glob.matchesInSomeCase(rest) && ignoresCase(dirname(path)))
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
