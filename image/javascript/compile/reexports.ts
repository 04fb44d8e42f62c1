/**
 * `export { Shape } from './types'` is valid TypeScript when Shape is a type, but Node finds no such export.
 * Only the other file can tell, so this reads it.
 */
import type { ImportSpecifier, Program } from 'acorn'
import type MagicString from 'magic-string'
import { TYPESCRIPT } from '../loader/files.ts'
import { type Project, readSource } from './source.ts'
import { declaredNames, lineBreaks, textOf } from './syntax.ts'

interface Borrowed {
  from: string
  name: string
}

interface Exports {
  /** A name has no value here if the file itself declares it. */
  names: Map<string, Borrowed | undefined>
  stars: string[]
}

const cache = new Map<string, { text: string; exports: Exports }>()

function exportsOf({ body }: Program): Exports {
  const imports = new Map<string, Borrowed>()
  for (const node of body) {
    if (node.type !== 'ImportDeclaration') continue
    for (const one of node.specifiers) {
      if ('imported' in one) imports.set(one.local.name, { from: textOf(node.source), name: textOf(one.imported) })
    }
  }
  const found: Exports = { names: new Map(), stars: [] }
  for (const node of body) {
    if (node.type === 'ExportDefaultDeclaration') found.names.set('default', undefined)
    if (node.type === 'ExportAllDeclaration') {
      if (node.exported) found.names.set(textOf(node.exported), undefined)
      else found.stars.push(textOf(node.source))
    }
    if (node.type !== 'ExportNamedDeclaration') continue
    for (const name of declaredNames(node)) found.names.set(name, undefined)
    for (const { local, exported } of node.specifiers) {
      const name = textOf(local)
      found.names.set(textOf(exported), node.source ? { from: textOf(node.source), name } : imports.get(name))
    }
  }
  return found
}

/** Says yes when it cannot know, as for a package. */
function isValue({ from, name }: Borrowed, importer: string, project: Project, seen = new Set<string>()): boolean {
  const file = project.find(from, importer)
  if (!file || !TYPESCRIPT.test(file)) return true
  if (seen.has(`${file} ${name}`)) return false
  seen.add(`${file} ${name}`)
  const text = project.read(file)
  if (/\bexport\s*=|\bmodule\.exports\b|^\s*exports\./m.test(text)) return true
  if (cache.get(file)?.text !== text) cache.set(file, { text, exports: exportsOf(readSource(file, project).program) })
  const { names, stars } = cache.get(file)!.exports
  if (!names.has(name)) return stars.some(star => isValue({ from: star, name }, file, project, seen))
  const borrowed = names.get(name)
  return !borrowed || isValue(borrowed, file, project, seen)
}

export function dropExportedTypes(program: Program, edited: MagicString, file: string, project: Project): void {
  const { original } = edited
  const drop = ({ start, end }: Pick<ImportSpecifier, 'start' | 'end'>): void => {
    const last = end + (/^(?:\s|\/\*.*?\*\/)*,/.exec(original.slice(end))?.[0].length ?? 0)
    edited.overwrite(start, last, ` ${lineBreaks(original, start, last)}`)
  }
  const { names } = exportsOf(program)
  const droppedLocals = new Set<string>()
  for (const node of program.body) {
    if (node.type !== 'ExportNamedDeclaration') continue
    for (const one of node.specifiers) {
      const borrowed = names.get(textOf(one.exported))
      if (!borrowed || isValue(borrowed, file, project)) continue
      drop(one)
      if (!node.source) droppedLocals.add(textOf(one.local))
    }
  }
  for (const node of program.body) {
    if (node.type === 'ImportDeclaration')
      node.specifiers.filter(one => droppedLocals.has(one.local.name)).forEach(drop)
  }
}
