/** Gives a file that runs as an ES module what it would have had from `tsc` or a bundler. */
import { isBuiltin } from 'node:module'
import { dirname } from 'node:path'
import type { ImportDeclaration, Program } from 'acorn'
import { simple } from 'acorn-walk'
import type MagicString from 'magic-string'
import type { Project } from './source.ts'
import { declaredNames, lineBreaks, textOf } from './syntax.ts'

const { stringify } = JSON

/** Node sees no names in JSON, and only some in CommonJS. The rest are properties of the default export. */
function valueOf(specifier: ImportDeclaration['specifiers'][number], all: string, isJson: boolean): string {
  const whole = `${all}.default`
  if (specifier.type === 'ImportNamespaceSpecifier') {
    return `${isJson} || 'module.exports' in ${all} ? { ...${whole}, ...${all} } : ${all}`
  }
  const name = stringify(specifier.type === 'ImportSpecifier' ? textOf(specifier.imported) : 'default')
  if (name === '"default"') return `${whole}?.__esModule && 'default' in ${whole} ? ${whole}.default : ${whole}`
  return `${name} in ${all} ? ${all}[${name}] : ${whole}?.[${name}]`
}

function loosenImports(program: Program, edited: MagicString, file: string, project: Project): string[] {
  // In a package of ES modules, the author has written imports for Node's own rules.
  const expectsRequire = !file.endsWith('.mts') && !project.isInModulePackage(file)
  return program.body.flatMap((node, index) => {
    if (node.type !== 'ImportDeclaration' || node.specifiers.length === 0) return []
    const from = textOf(node.source)
    const isJson = from.endsWith('.json')
    if (!isJson && (!expectsRequire || /^[.#/]/.test(from) || isBuiltin(from) || project.find(from, file))) return []
    const all = `__import${index}__`
    const attributes = isJson ? ' with { type: "json" }' : ''
    const breaks = lineBreaks(edited.original, node.start, node.end)
    edited.overwrite(node.start, node.end, `import * as ${all} from ${stringify(from)}${attributes};${breaks}`)
    return node.specifiers.map(one => `const ${one.local.name} = ${valueOf(one, all, isJson)};`)
  })
}

function commonJsNames(program: Program, code: string, file: string): string[] {
  if (!/require|__dirname|__filename/.test(code)) return []
  const missing = new Set<string>()
  simple(program, { Identifier: ({ name }) => void missing.add(name) })
  for (const name of program.body.flatMap(declaredNames)) missing.delete(name)
  const values = {
    require: `globalThis.process.getBuiltinModule('node:module').createRequire(${stringify(file)})`,
    // Without this, the file would see the cell's globals of these names.
    __dirname: stringify(dirname(file)),
    __filename: stringify(file),
  }
  return Object.entries(values).flatMap(([name, value]) => (missing.has(name) ? `var ${name} = ${value};` : []))
}

export function addInterop(program: Program, edited: MagicString, file: string, project: Project): void {
  const { original } = edited
  const additions = [...commonJsNames(program, original, file), ...loosenImports(program, edited, file, project)]
  // On the first line, so that no line moves.
  if (original.startsWith('#!')) edited.overwrite(0, 2, '//')
  edited.prepend(additions.join(''))
}
