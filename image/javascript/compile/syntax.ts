import { parse } from 'acorn'
import type { AnyNode, Pattern, Program } from 'acorn'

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
