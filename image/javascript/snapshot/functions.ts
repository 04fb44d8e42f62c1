/** Decides whether a function that a cell defined can be made again from its source alone, and gives that source. */
import { createRequire } from 'node:module'
import type { AnyNode, Expression, MethodDefinition, PrivateIdentifier, Property } from 'acorn'
import { fullAncestor } from 'acorn-walk'
import type { ScopeManager } from 'eslint-scope'
import MagicString from 'magic-string'
import { tagOf } from '../compile/instrument.ts'
import type { Tag } from '../compile/instrument.ts'
import { isClass, isFunction, lineBreaks, parseJavaScript, saysUseStrict } from '../compile/syntax.ts'
import type { ClassNode, FunctionNode } from '../compile/syntax.ts'
import { scripts } from '../evaluate.ts'
import type { FunctionSource, Source } from '../evaluate.ts'

export interface Definition {
  /** How to make it again, or why that cannot be done. */
  source: FunctionSource | { problem: string }
  isClass: boolean
  isGenerator: boolean
  hasPrivateMembers: boolean
  /** An arrow function that is no closure. It has no way to keep anything from one call to the next. */
  isPlainArrow: boolean
  /** The class in whose body it is a method. */
  memberOf?: Definition
}

type Range = { start: number; end: number }
/** A use of something that belongs to an enclosing node: a local variable, `this`, `super` or a #private name. */
type Capture = { at: number; owner: Range; what: string }

const contains = (outer: Range, at: number): boolean => outer.start <= at && at < outer.end
const NOWHERE = { start: -1, end: -1 }

function variableCaptures(program: AnyNode): Capture[] {
  const { analyze } = createRequire(__filename)('./scopes.cjs') as {
    analyze(tree: AnyNode, options: object): ScopeManager
  }
  const { scopes } = analyze(program, { ecmaVersion: 2022, sourceType: 'module', ignoreEval: true, optimistic: true })
  return scopes.flatMap(({ references }) =>
    references.flatMap(({ identifier, resolved }): Capture[] => {
      const at = identifier.range![0]
      if (!resolved) return identifier.name === 'eval' ? [{ at, owner: NOWHERE, what: 'eval' }] : []
      const { type, block } = resolved.scope
      const isUsing = resolved.defs.some(({ parent }) => parent && 'kind' in parent && parent.kind.includes('using'))
      if ((type === 'module' || type === 'global') && !isUsing) return []
      return [{ at, owner: block as unknown as Range, what: `the local variable ${identifier.name}` }]
    }),
  )
}

function contextCapture(node: AnyNode, ancestors: AnyNode[]): Capture | undefined {
  const operand = node.type === 'BinaryExpression' ? node.left : node.type === 'MemberExpression' && node.property
  if (operand && operand.type === 'PrivateIdentifier') {
    return { at: node.start, owner: ancestors.findLast(isClass) ?? NOWHERE, what: 'a #private member' }
  }
  if (node.type === 'Super') {
    const owner = ancestors.findLast(above => isClass(above) || holdsInMethod(above, node))
    return { at: node.start, owner: owner ?? NOWHERE, what: '`super`' }
  }
  if (node.type !== 'ThisExpression' && !(node.type === 'MetaProperty' && node.meta.name === 'new')) return undefined
  const owner = ancestors.findLast(
    above =>
      (isFunction(above) && above.type !== 'ArrowFunctionExpression') ||
      above.type === 'PropertyDefinition' ||
      above.type === 'StaticBlock',
  )
  return owner && { at: node.start, owner, what: '`this`' }
}

function isMethod(node: AnyNode): node is MethodDefinition | Property {
  return node.type === 'MethodDefinition' || (node.type === 'Property' && (node.method || node.kind !== 'init'))
}

function holdsInMethod(holder: AnyNode, { start }: AnyNode): boolean {
  if (holder.type !== 'ObjectExpression') return false
  return holder.properties.some(part => isMethod(part) && contains(part.value, start))
}

function makesStrict(node: AnyNode): boolean {
  if (node.type === 'Program') return saysUseStrict(node.body)
  return isClass(node) || (isFunction(node) && node.body.type === 'BlockStatement' && saysUseStrict(node.body.body))
}

function isPrivateOfInstances(member: ClassNode['body']['body'][number]): boolean {
  return member.type !== 'StaticBlock' && !member.static && member.key.type === 'PrivateIdentifier'
}

function isConstantKey(key: Expression | PrivateIdentifier): boolean {
  if (key.type !== 'MemberExpression') return key.type === 'Literal'
  return !key.computed && key.object.type === 'Identifier' && key.object.name === 'Symbol'
}

function classProblem({ body }: ClassNode): string | undefined {
  for (const member of body.body) {
    if (member.type === 'StaticBlock') continue
    const isStaticField = member.static && member.type === 'PropertyDefinition'
    if (isStaticField && member.key.type === 'PrivateIdentifier') return 'has a static #private field'
    if (!isStaticField && member.computed && !isConstantKey(member.key)) return 'has a member with a computed name'
  }
  return undefined
}

/** What ran when the class was defined. The snapshot holds the results instead: its base and its static fields. */
function definitionTimeCode(node: ClassNode): Range[] {
  const statics = node.body.body.filter(
    member => member.type === 'StaticBlock' || (member.static && member.type === 'PropertyDefinition'),
  )
  return node.superClass ? [node.superClass, ...statics] : statics
}

function sourceOf(node: FunctionNode | ClassNode, ancestors: AnyNode[], script: Source): FunctionSource {
  const parent = ancestors.at(-2)!
  const strict = ancestors.slice(0, -1).some(makesStrict)
  const place = { file: script.file, line: script.line + node.loc!.start.line - 1, strict }
  if (isClass(node)) {
    const edited = new MagicString(script.code)
    for (const part of definitionTimeCode(node)) {
      const standIn = part === node.superClass ? 'Object' : ';'
      edited.update(part.start, part.end, standIn + lineBreaks(script.code, part.start, part.end))
    }
    return { ...place, code: edited.slice(node.start, node.end) }
  }
  const code = script.code.slice(node.start, node.end)
  if (isMethod(parent) && parent.value === node) {
    const name = !parent.computed && parent.key.type === 'Identifier' ? parent.key.name : 'method'
    return { ...place, code: `{ ${node.async ? 'async ' : ''}${node.generator ? '*' : ''}${name}${code} }.${name}` }
  }
  return { ...place, code, declares: node.type === 'FunctionDeclaration' ? node.id?.name : undefined }
}

const keyOf = ({ start, end }: Range): string => `${start} ${end}`

function analyse(script: Source): Map<string, Definition> {
  const program = parseJavaScript(script.code)
  const captures = variableCaptures(program)
  const found: [FunctionNode | ClassNode, AnyNode[]][] = []
  fullAncestor(program, (visited, _state, path) => {
    const node = visited as AnyNode
    const capture = contextCapture(node, path as AnyNode[])
    if (capture) captures.push(capture)
    if (isFunction(node) || isClass(node)) found.push([node, [...path] as AnyNode[]])
  })

  const definitions = new Map<string, Definition>()
  // Outermost first, so that a method finds its class.
  for (const [node, ancestors] of found.reverse()) {
    const dropped = isClass(node) ? definitionTimeCode(node) : []
    const capture = captures.find(
      ({ at, owner }) =>
        contains(node, at) &&
        !dropped.some(part => contains(part, at)) &&
        !(node.start <= owner.start && owner.end <= node.end),
    )
    const problem = capture ? `is a closure over ${capture.what}` : isClass(node) ? classProblem(node) : undefined
    const isMember = ancestors.at(-2)!.type === 'MethodDefinition'
    definitions.set(keyOf(node), {
      source: problem ? { problem } : sourceOf(node, ancestors, script),
      isClass: isClass(node),
      isGenerator: !isClass(node) && node.generator,
      hasPrivateMembers: isClass(node) && node.body.body.some(isPrivateOfInstances),
      isPlainArrow: node.type === 'ArrowFunctionExpression' && !problem,
      memberOf: isMember ? definitions.get(keyOf(ancestors.findLast(isClass)!)) : undefined,
    })
  }
  return definitions
}

const analysed = new Map<number, Map<string, Definition>>()
const byFunction = new WeakMap<object, Definition | undefined>()

function definitionAt(tag: Tag): Definition | undefined {
  if (!analysed.has(tag.script)) analysed.set(tag.script, analyse(scripts[tag.script]!))
  return analysed.get(tag.script)!.get(keyOf(tag))
}

/** Undefined for a function that no cell defined. */
export function definitionOf(fn: object): Definition | undefined {
  if (!byFunction.has(fn)) {
    const tag = tagOf(fn)
    byFunction.set(fn, tag && definitionAt(tag))
  }
  return byFunction.get(fn)
}
