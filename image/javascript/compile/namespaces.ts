/**
 * Sucrase drops a namespace with all the code in it. So a namespace passes through Sucrase as a labelled block,
 * which then becomes the function that TypeScript would have written.
 */
import type { AnyNode, BlockStatement, LabeledStatement } from 'acorn'
import { ancestor } from 'acorn-walk'
import MagicString from 'magic-string'
import { parse } from 'sucrase/dist/esm/parser/index.js'
import { declaredNames, lineBreaks, parseJavaScript } from './syntax.ts'

const LABEL = '__namespace__'
/** Stands for `export` before a label, where that keyword cannot stand. */
const EXPORTED = `${LABEL}exported`

export function labelNamespaces(source: string, jsx: boolean): string {
  if (!source.includes('namespace')) return source
  const { tokens } = parse(source, jsx, true, false)
  const words = tokens.map(token => source.slice(token.start, token.end))
  const edited = new MagicString(source)
  for (let at = 0; at < tokens.length; at++) {
    if (words[at] === 'declare' && tokens[at]!.isType) at = endOfAmbient(words, at)
    if (words[at] !== 'namespace' || !tokens[at]!.isType) continue
    const open = words.indexOf('{', at)
    const path = words.slice(at + 1, open)
    if (open < 0 || path.length % 2 === 0 || path.some((word, index) => (word === '.') !== (index % 2 === 1))) continue
    if (words[at - 1] === 'as' || words[at - 1] === '.') continue
    const exported = words[at - 1] === 'export'
    const start = tokens[exported ? at - 1 : at]!.start
    const labels = path.filter(word => word !== '.').map(name => `${LABEL}${at}_${name}:`)
    const end = tokens[open]!.start
    if (exported) labels.unshift(`${EXPORTED}${at}:`)
    edited.update(start, end, `;${labels.join('')}${lineBreaks(source, start, end)}`)
  }
  return edited.toString()
}

/** The last token of `declare namespace N {…}` and similar declarations, which hold no code. */
function endOfAmbient(words: string[], start: number): number {
  if (!['namespace', 'module', 'global'].includes(words[start + 1]!)) return start
  let depth = 0
  for (let at = start; at < words.length; at++) {
    if (words[at] === '{' || words[at] === '${') depth++
    else if (words[at] === '}' && --depth === 0) return at
  }
  return start
}

function isOurs(node: AnyNode | undefined): node is LabeledStatement {
  return node?.type === 'LabeledStatement' && node.label.name.startsWith(LABEL)
}

function nameOf({ label }: LabeledStatement): string {
  return label.name.slice(label.name.indexOf('_', LABEL.length) + 1)
}

function isEmpty({ body }: LabeledStatement): boolean {
  return body.type === 'BlockStatement' && body.body.every(({ type }) => type === 'EmptyStatement')
}

function lowerExports(block: BlockStatement, namespace: string, edited: MagicString): void {
  for (const statement of block.body as AnyNode[]) {
    if (statement.type !== 'ExportNamedDeclaration' || !statement.declaration) continue
    const { declaration } = statement
    const mutable = declaration.type === 'VariableDeclaration' && declaration.kind !== 'const'
    edited.update(statement.start, statement.start + 'export'.length, ';')
    for (const name of declaredNames(declaration)) {
      const accessors = `get: () => ${name}, set: __value => ${name} = __value`
      const live = `;Object.defineProperty(${namespace}, '${name}', { enumerable: true, ${accessors} });`
      edited.appendLeft(statement.end, mutable ? live : `;${namespace}.${name} = ${name};`)
    }
  }
}

export function lowerNamespaces(code: string): string {
  const edited = new MagicString(code)
  const program = parseJavaScript(code)
  const declared = new Set(program.body.flatMap(declaredNames))
  ancestor(program, {
    LabeledStatement(node, _state, ancestors) {
      if (!isOurs(node)) return
      if (node.label.name.startsWith(EXPORTED)) {
        edited.remove(node.start, node.label.end + 1)
        return
      }
      const name = nameOf(node)
      const above = (ancestors as AnyNode[]).slice(0, -1)
      const namespaces = above.filter(isOurs).filter(({ label }) => !label.name.startsWith(EXPORTED))
      const outer = isOurs(above.at(-1)) && namespaces.at(-1)
      const target = outer ? `${name} = ${nameOf(outer)}.${name} ??= {}` : `${name} || (${name} = {})`
      const isTop = namespaces.length === 0
      const keyword = isTop && isOurs(above.at(-1)) ? 'export var' : 'var'
      // It may add to a class, a function or an earlier namespace. With only types in it, it may even share a name with a constant.
      const merges = isTop && declared.has(name)
      if (isTop) declared.add(name)
      edited.update(node.start, node.label.end + 1, `${merges ? '' : `${keyword} ${name}`}; (function (${name}) {`)
      edited.appendLeft(node.end, `})(${merges && isEmpty(node) ? '' : target});`)
      if (node.body.type === 'BlockStatement') lowerExports(node.body, name, edited)
    },
  })
  return edited.toString()
}
