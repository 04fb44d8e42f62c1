// What an entry of `hide` means. Each names the path that it spells, and one with wildcards also names what they match.
import { homedir } from 'node:os'
import { isAbsolute, join, resolve } from 'node:path'
import picomatch from 'picomatch'
import { RuntimeError } from '../../support/errors.ts'
import { fold } from './letter-case.ts'
import { entryAt } from './paths.ts'

const WILDCARD = /[*?[{\\]/
const OPTIONS = { dot: true, posix: true, nonegate: true, noextglob: true, keepQuotes: true, flags: 's' }

/** Entries that would hide nothing, or less than their writer meant. */
const MISTAKES: [RegExp, string][] = [
  [/^!/, 'a leading ! cannot make an exception. List what is to be hidden'],
  [/[?*+@!]\(.*\)/, 'patterns such as !(a) and @(a|b) are not supported. Write {a,b}, or one entry for each'],
  [/^\$\w+\/|\$\{\w+\}/, 'variables are not expanded. Write the path, or begin it with ~/'],
  [/^~([a-z_][\w.-]*\/|$)/, 'only ~/ is expanded. Write ~/ and a path, or an absolute path'],
  [/\\([\w.*]|$)/, 'a backslash does not separate folders. Write /'],
  [/^\{([^}]*,)?(~|\.\.?)?\//, 'braces cannot hold a path that begins with /, ~/, ./ or ../. Write one entry for each'],
  [/^\s|\s$/, 'it begins or ends with a space. Remove that'],
  [/[^/{,*]\*\*|\*\*[^/},]/, '** crosses folders only when it stands alone, as in **/*.pem. Write that, or one *'],
  [/[*?].*\/\.\.?(\/|$)/, '. and .. cannot follow a wildcard. Write the path without them'],
  [/(?<!\\)(\[[^\]]*|\{[^}]*)$/, 'a bracket is not closed. Close it, or write a backslash before it'],
]

export interface Glob {
  /** The folder above the first wildcard. */
  base: string
  /** How many levels below `base` a match can lie. */
  depth: number
  /** These take a path relative to `base`. */
  matches: (path: string) => boolean
  matchesInSomeCase: (path: string) => boolean
}

export interface HideRules {
  paths: string[]
  globs: Glob[]
}

/** Throws a `RuntimeError` for an entry that cannot work. */
export function parseHide(entries: string[], workspace: string): HideRules {
  const absolute = (path: string) => resolve(workspace, path.replace(/^~(?=\/)/, homedir))
  const rules: HideRules = { paths: entries.map(absolute), globs: [] }
  for (const entry of entries) {
    const mistake = entry.includes('\0') ? 'it has a null character. Remove that' : mistakeIn(entry, workspace)
    if (mistake) {
      // Any name is right for a file that has it.
      if (!entry.includes('\0') && entryAt(absolute(entry))) continue
      throw new RuntimeError(`${JSON.stringify(entry)} in \`hide\` cannot work: ${mistake}.`)
    }
    const first = entry.search(WILDCARD)
    if (first < 0) continue
    const start = entry.lastIndexOf('/', first) + 1
    const base = absolute(entry.slice(0, start))
    const pattern = entry.slice(start).replace(/\/+/g, '/').replace(/\/$/, '')
    // One mask on the folder also covers what comes later.
    if (/^\*\*(\/\*)?$/.test(pattern)) rules.paths.push(base)
    else rules.globs.push(compile(base, pattern))
  }
  return rules
}

function mistakeIn(entry: string, workspace: string): string | undefined {
  const known = MISTAKES.find(([form]) => form.test(entry))?.[1]
  if (known || !isAbsolute(entry)) return known
  // As in .gitignore.
  const top = entry.split('/')[1]!
  const isAnchored = !entryAt(`/${top}`) && entryAt(join(workspace, top))
  return isAnchored ? 'a leading / means the root of the machine. Remove it, for a path in the workspace' : undefined
}

function compile(base: string, pattern: string): Glob {
  // picomatch would read these as parts of a regular expression, but they are common in the names of folders.
  const toRegExp = (glob: string) => picomatch.makeRe(glob.replace(/(?<!\\)[()|]/g, '\\$&'), OPTIONS)
  const [exact, folded] = [toRegExp(pattern), toRegExp(fold(pattern))]
  return {
    base,
    depth: pattern.includes('**') ? Infinity : pattern.split('/').length,
    matches: path => exact.test(path),
    matchesInSomeCase: path => folded.test(fold(path)),
  }
}
