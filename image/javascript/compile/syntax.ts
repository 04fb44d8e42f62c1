import { parse } from 'acorn'
import type { AnyNode, Identifier, Literal, Pattern, Program } from 'acorn'

export function parseJavaScript(code: string): Program {
  return parse(code, {
    ecmaVersion: 'latest',
    allowAwaitOutsideFunction: true,
    allowReturnOutsideFunction: true,
    allowImportExportEverywhere: true,
    locations: true,
    ranges: true,
  })
}

export function boundNames(pattern: Pattern | null): string[] {
  switch (pattern?.type) {
    case 'Identifier':
      return [pattern.name]
    case 'ObjectPattern':
      return pattern.properties.flatMap(part => boundNames(part.type === 'Property' ? part.value : part))
    case 'ArrayPattern':
      return pattern.elements.flatMap(boundNames)
    case 'AssignmentPattern':
      return boundNames(pattern.left)
    case 'RestElement':
      return boundNames(pattern.argument)
    default:
      return []
  }
}

/** The names that a statement at the top of a file declares. */
export function declaredNames(node: AnyNode): string[] {
  if (node.type === 'VariableDeclaration') return node.declarations.flatMap(({ id }) => boundNames(id))
  if (node.type === 'ImportDeclaration') return node.specifiers.map(({ local }) => local.name)
  if (node.type === 'FunctionDeclaration' || node.type === 'ClassDeclaration') return node.id ? [node.id.name] : []
  return 'declaration' in node && node.declaration ? declaredNames(node.declaration) : []
}

export const textOf = (node: Identifier | Literal): string =>
  node.type === 'Identifier' ? node.name : String(node.value)

export type ParseError = Error & { loc?: { line: number; column: number } }

/** A parser's error, with the place and the line instead of the parser's own frames. */
export function syntaxErrorIn(file: string, source: string, { message, loc }: ParseError): SyntaxError {
  const reason = message.replace(/ \(\d+:\d+\)$/, '')
  const error = new SyntaxError(
    reason === "Unexpected character '@'" ? `${reason}. Decorators are not supported` : reason,
  )
  const line = loc && (source.split('\n')[loc.line - 1] ?? '').trim().slice(0, 200)
  error.stack = `SyntaxError: ${error.message}${loc ? `\n    at ${file}:${loc.line}\n      ${line}` : ''}`
  return error
}

export type FunctionNode = Extract<AnyNode, { params: unknown }>
export type ClassNode = Extract<AnyNode, { body: { type: 'ClassBody' } }>

export function isFunction(node: AnyNode): node is FunctionNode {
  return 'params' in node
}

export function isClass(node: AnyNode): node is ClassNode {
  return node.type === 'ClassDeclaration' || node.type === 'ClassExpression'
}

export function saysUseStrict(statements: AnyNode[]): boolean {
  return statements.some(statement => statement.type === 'ExpressionStatement' && statement.directive === 'use strict')
}

/** The line breaks of a stretch of code, for a replacement that must not move the lines below. */
export function lineBreaks(code: string, start: number, end: number): string {
  return '\n'.repeat(code.slice(start, end).split('\n').length - 1)
}
