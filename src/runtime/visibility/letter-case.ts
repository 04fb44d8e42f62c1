// On a file system that ignores case, one file has many names. On a share, a mount covers only the name that it was given.
import { readdirSync } from 'node:fs'
import { basename, dirname, join } from 'node:path'
import { entryAt, unreachable } from './paths.ts'

/** The other characters that Unicode folds to ASCII letters. */
const FOLDED_TO: Record<string, string> = {
  k: '\u212A',
  s: '\u017F',
  ss: '\u00DF\u1E9E',
  st: '\uFB05\uFB06',
  ff: '\uFB00',
  fi: '\uFB01',
  fl: '\uFB02',
  ffi: '\uFB03',
  ffl: '\uFB04',
}

/** The same for any two names that some file system takes for one. */
export function fold(text: string): string {
  return /^[ -~]*$/.test(text) ? text.toLowerCase() : text.normalize('NFKC').toLowerCase().toUpperCase().toLowerCase()
}

/** One other spelling, or the same name if it has no letters. */
export function otherCase(name: string): string {
  const ascii = name.replace(/[a-z]/gi, letter => (letter < 'a' ? letter.toLowerCase() : letter.toUpperCase()))
  // A Mac also ignores whether an accent is a character of its own.
  const others = [ascii, name.toUpperCase(), name.toLowerCase(), name.normalize('NFD'), name.normalize('NFC')]
  return others.find(other => other !== name) ?? name
}

/** Whether an existing path can also be opened with its last name in another case. */
export function hasOtherNames(path: string): boolean {
  const [folder, name] = [dirname(path), basename(path)]
  const other = otherCase(name)
  if (other === name || !entryAt(join(folder, other))) return false
  const names = namesIn(folder)
  return !names.includes(name) || !names.includes(other)
}

/** Whether a folder ignores case. One that is empty or does not exist is taken to do as the folder above it. */
export function ignoresCase(folder: string): boolean {
  const sample = namesIn(folder).find(name => otherCase(name) !== name)
  if (sample) return hasOtherNames(join(folder, sample))
  return folder !== dirname(folder) && ignoresCase(dirname(folder))
}

/** Every name that opens this existing path in its folder, or nothing if there may be more than `most`. */
export function allNames(path: string, most: number): string[] | undefined {
  const name = basename(path)
  if (!hasOtherNames(path)) return [name]
  if (!/^[ -~]*$/.test(name) || 2 ** name.replace(/[^a-z]/gi, '').length > most) return undefined
  const names = spellings(name.toLowerCase()).filter(other => entryAt(join(dirname(path), other)))
  return names.length > most ? undefined : names
}

function spellings(name: string): string[] {
  if (!name) return ['']
  return [1, 2, 3].flatMap(length => {
    if (length > name.length) return []
    const start = name.slice(0, length)
    const forms = new Set([
      ...(length === 1 ? [start, start.toUpperCase()] : []),
      ...(FOLDED_TO[start] ?? '').split(''),
    ])
    return [...forms].flatMap(form => spellings(name.slice(length)).map(rest => form + rest))
  })
}

function namesIn(folder: string): string[] {
  try {
    return readdirSync(folder)
  } catch (error) {
    return unreachable(error) ?? []
  }
}
