/**
 * Recognises a cell that cannot change an object, such as `rows.filter(row => row.n > 1).length`. This holds only if
 * the variables that it reads are plain data, so that each method is the built-in one. The ledger checks that.
 */
import type { AnyNode, CallExpression, NewExpression, Program } from 'acorn'
import { fullAncestor } from 'acorn-walk'

const setOf = (words: string): Set<string> => new Set(words.trim().split(/\s+/))

const HARMLESS_NODES = setOf(`
  Program ExpressionStatement EmptyStatement BlockStatement IfStatement ForStatement WhileStatement ReturnStatement
  BreakStatement ContinueStatement VariableDeclarator ObjectPattern ArrayPattern RestElement AssignmentPattern
  Literal TemplateLiteral TemplateElement ArrayExpression ObjectExpression Property SpreadElement ChainExpression
  BinaryExpression LogicalExpression ConditionalExpression SequenceExpression`)

const READING_METHODS = setOf(`
  at get has keys values entries includes indexOf lastIndexOf slice subarray concat join flat reduce reduceRight with
  toSorted toReversed toArray take drop next toString toFixed toPrecision toLocaleString toISOString getTime getFullYear
  getMonth getDate getDay getHours startsWith endsWith split trim padStart padEnd repeat substring charAt charCodeAt
  toLowerCase toUpperCase localeCompare replace replaceAll match test log error warn table stringify parse isArray
  isInteger isFinite isNaN hasOwn fromEntries groupBy min max abs round floor ceil sqrt pow`)

/** With one argument more, these would call any function as a method of any object. */
const CALLBACK_METHODS = setOf('map filter find findLast findIndex findLastIndex some every forEach flatMap')
const MAKES_NEW_LIST = setOf('map filter flatMap keys values entries from split toArray')

const BUILTIN_VALUES = setOf('undefined NaN Infinity Math String Number Boolean parseInt parseFloat isNaN isFinite')
/** They also hold functions that change their arguments, so a cell may only call a reading method on them. */
const BUILTIN_RECEIVERS = setOf('console JSON Object Array Map Date')
const BUILTIN_CALLEES = setOf('String Number Boolean parseInt parseFloat isNaN isFinite Map Set Date')

function memberName(node: AnyNode): string {
  return node.type === 'MemberExpression' && !node.computed && 'name' in node.property ? node.property.name : ''
}

function isNewList(node: AnyNode): boolean {
  return (
    node.type === 'ArrayExpression' || (node.type === 'CallExpression' && MAKES_NEW_LIST.has(memberName(node.callee)))
  )
}

function isReadingCall({ callee, arguments: args }: CallExpression | NewExpression): boolean {
  if (callee.type === 'Identifier') return BUILTIN_CALLEES.has(callee.name)
  if (callee.type !== 'MemberExpression') return false
  const method = memberName(callee)
  const takesAtMost = (count: number): boolean =>
    args.length <= count && args.every(({ type }) => type !== 'SpreadElement')
  if (method === 'sort' || method === 'reverse') return isNewList(callee.object)
  if (method === 'from') return takesAtMost(2)
  return CALLBACK_METHODS.has(method) ? takesAtMost(1) : READING_METHODS.has(method)
}

function isCalled(ancestors: AnyNode[], depth: number): boolean {
  const call = ancestors.at(-depth - 1)
  return !!call && 'callee' in call && call.callee === ancestors.at(-depth)
}

function isHarmless(node: AnyNode, ancestors: AnyNode[], isBuiltin: (name: string) => boolean): boolean {
  switch (node.type) {
    case 'Identifier': {
      const { name } = node
      if (!isBuiltin(name) || BUILTIN_VALUES.has(name)) return true
      if (isCalled(ancestors, 1)) return BUILTIN_CALLEES.has(name)
      return BUILTIN_RECEIVERS.has(name) && isCalled(ancestors, 2)
    }
    case 'MemberExpression':
      return !['constructor', '__proto__'].includes(memberName(node))
    case 'CallExpression':
    case 'NewExpression':
      return isReadingCall(node)
    case 'AssignmentExpression':
      return node.left.type === 'Identifier'
    case 'UpdateExpression':
      return node.argument.type === 'Identifier'
    case 'UnaryExpression':
      return node.operator !== 'delete'
    case 'ForOfStatement':
    case 'ForInStatement':
      return node.left.type === 'VariableDeclaration'
    case 'VariableDeclaration':
      return !node.kind.includes('using')
    case 'ArrowFunctionExpression':
      return !node.async
    default:
      return HARMLESS_NODES.has(node.type)
  }
}

export function onlyReads(program: Program, isBuiltin: (name: string) => boolean): boolean {
  let harmless = true
  fullAncestor(program, (node, _state, path) => {
    harmless &&= isHarmless(node as AnyNode, path as AnyNode[], isBuiltin)
  })
  return harmless
}
