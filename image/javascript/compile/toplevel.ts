/** Rewrites a cell's top level into the body of an async function whose declarations outlive it. */
import { tokenizer } from 'acorn'
import type { AnyNode, ImportDeclaration, Program, VariableDeclaration } from 'acorn'
import { ancestor, simple } from 'acorn-walk'
import type MagicString from 'magic-string'
import type { ImportBinding } from '../modules.ts'
import { CHECK_CELL, RUNTIME } from './instrument.ts'
import { markOrigins } from './origins.ts'
import { boundNames, declaredNames, isFunction, lineBreaks, textOf } from './syntax.ts'

export interface HoistedFunction {
  name: string
  code: string
  line: number
}

export interface Declarations {
  /** `var` names, which exist before their statement runs. */
  hoisted: string[]
  lexical: string[]
  /** Those of the above that may come from a module. */
  imported: string[]
  /** Taken out of the body, to be defined before it runs. */
  functions: HoistedFunction[]
}

function declaresName(node: AnyNode): boolean {
  return (node.type === 'FunctionDeclaration' || node.type === 'ClassDeclaration') && node.id !== null
}

function importCall(node: ImportDeclaration, usedNames: Set<string>): string {
  const bindings = node.specifiers.map((specifier): ImportBinding => {
    const binding = { local: specifier.local.name, used: usedNames.has(specifier.local.name) }
    if (specifier.type === 'ImportNamespaceSpecifier') return binding
    return { ...binding, imported: specifier.type === 'ImportSpecifier' ? textOf(specifier.imported) : 'default' }
  })
  const attributes = node.attributes.map(({ key, value }) => [textOf(key), value.value])
  const args = [node.source.value, attributes.length > 0 ? Object.fromEntries(attributes) : null, bindings]
  return `await ${RUNTIME}.bindImports(...${JSON.stringify(args)});${CHECK_CELL}`
}

/** Whether this is the `(function (E) {…})(E || (E = {}))` that follows `var E` for an enum or a namespace. */
function fillsEnum(statement: AnyNode | undefined): boolean {
  if (statement?.type !== 'ExpressionStatement' || statement.expression.type !== 'CallExpression') return false
  const { callee, arguments: args } = statement.expression
  return callee.type === 'FunctionExpression' && args[0]?.type === 'LogicalExpression'
}

export function rewriteTopLevel(program: Program, edited: MagicString): Declarations {
  const found: Declarations = { hoisted: [], lexical: [], imported: [], functions: [] }
  const replace = (start: number, end: number, text: string): void => {
    edited.overwrite(start, end, `;${text}${lineBreaks(edited.original, start, end)}`)
  }

  const isDeclared = (name: string | undefined): boolean =>
    [...found.hoisted, ...found.lexical, ...found.functions.map(fn => fn.name)].some(other => other === name)

  function toAssignments(node: VariableDeclaration, parent: AnyNode, clear: boolean): void {
    const names = node.declarations.flatMap(({ id }) => boundNames(id))
    found[node.kind === 'var' ? 'hoisted' : 'lexical'].push(...names)
    const keywordEnd = node.start + node.kind.length
    if ('left' in parent && parent.left === node) {
      edited.update(node.start, keywordEnd, ' ')
      return
    }
    edited.update(node.start, keywordEnd, 'void (')
    found.imported.push(...node.declarations.flatMap(declarator => markOrigins(declarator, edited)))
    for (const { init, end } of node.declarations) if (!init && clear) edited.appendLeft(end, ' = void 0')
    const { end } = node.declarations.at(-1)!
    const needsSemicolon = end === node.end && !(parent.type === 'ForStatement' && parent.init === node)
    edited.appendLeft(end, needsSemicolon ? ');' : ')')
  }

  const usedNames = new Set<string>()
  if (program.body.some(({ type }) => type === 'ImportDeclaration')) {
    simple(program, { Identifier: ({ name }) => void usedNames.add(name) })
  }

  for (const [index, statement] of program.body.entries()) {
    let node: AnyNode = statement
    if (statement.type.startsWith('Export')) {
      const declaration = 'declaration' in statement ? statement.declaration : undefined
      if (!declaration) {
        replace(statement.start, statement.end, '')
        continue
      }
      if (statement.type === 'ExportDefaultDeclaration' && !declaresName(declaration)) {
        const keywords = edited.original.slice(statement.start, declaration.start)
        const [, keyword] = tokenizer(keywords, { ecmaVersion: 'latest' })
        replace(statement.start, statement.start + keyword!.end, 'void 0, ')
        edited.appendLeft(statement.end, ';')
        continue
      }
      replace(statement.start, declaration.start, '')
      node = declaration
    }
    if (node.type === 'ImportDeclaration') {
      found.lexical.push(...declaredNames(node))
      found.imported.push(...declaredNames(node))
      replace(node.start, node.end, importCall(node, usedNames))
    } else if (node.type === 'FunctionDeclaration' && node.id) {
      found.functions.push({ name: node.id.name, code: edited.slice(node.start, node.end), line: node.loc!.start.line })
      replace(node.start, node.end, '')
    } else if (node.type === 'ClassDeclaration' && node.id) {
      found.lexical.push(node.id.name)
      edited.prependRight(node.start, `;${node.id.name} = `).appendLeft(node.end, ';')
    } else if (node.type === 'VariableDeclaration' && !node.kind.includes('using')) {
      // An enum that is declared again starts empty, though two parts in one cell merge.
      const isNewEnum = fillsEnum(program.body[index + 1]) && !isDeclared(boundNames(node.declarations[0]!.id)[0])
      toAssignments(node, program, node.kind !== 'var' || isNewEnum)
    } else {
      ancestor(node, {
        VariableDeclaration(nested, _state, path) {
          const ancestors = path as AnyNode[]
          const isLocal = ancestors.some(above => isFunction(above) || above.type === 'StaticBlock')
          if (nested.kind === 'var' && !isLocal) toAssignments(nested, ancestors.at(-2)!, false)
        },
      })
    }
  }

  const last = program.body.findLast(({ type }) => type !== 'EmptyStatement')
  if (last?.type === 'ExpressionStatement') edited.prependRight(last.start, ';return ')
  return found
}
