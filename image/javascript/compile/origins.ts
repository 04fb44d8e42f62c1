/** Marks the declarations that take their values from a module, so that a reload can update those variables. */
import type { AnyNode, Pattern, VariableDeclarator } from 'acorn'
import type MagicString from 'magic-string'
import { RUNTIME } from './instrument.ts'
import { textOf } from './syntax.ts'

function keyOf(key: AnyNode, computed: boolean): string | undefined {
  return key.type === 'Literal' || (key.type === 'Identifier' && !computed) ? textOf(key) : undefined
}

function pathsIn(pattern: Pattern, path: string[]): [string, string[]][] {
  if (pattern.type === 'Identifier') return [[pattern.name, path]]
  if (pattern.type === 'AssignmentPattern') return pathsIn(pattern.left, path)
  if (pattern.type !== 'ObjectPattern') return []
  return pattern.properties.flatMap(part => {
    const key = part.type === 'Property' ? keyOf(part.key, part.computed) : undefined
    return key === undefined ? [] : pathsIn((part as { value: Pattern }).value, [...path, key])
  })
}

function loadsModule(node: AnyNode): boolean {
  if (node.type === 'AwaitExpression') return node.argument.type === 'ImportExpression'
  return node.type === 'CallExpression' && node.callee.type === 'Identifier' && node.callee.name === 'require'
}

/** Returns the names that it has marked. */
export function markOrigins({ id, init, start }: VariableDeclarator, edited: MagicString): string[] {
  const path: string[] = []
  let base: AnyNode | null | undefined = init
  for (; base?.type === 'MemberExpression'; base = base.object) {
    const key = keyOf(base.property, base.computed)
    if (key === undefined) return []
    path.unshift(key)
  }
  if (!base) return []
  const names = pathsIn(id, path)
  const rest = `, ${JSON.stringify(names)})`
  if (loadsModule(base)) {
    edited.prependRight(base.start, `${RUNTIME}.taking(`).appendLeft(base.end, rest)
  } else if (base.type === 'Identifier' && id.type === 'ObjectPattern') {
    // Beside the declaration, not around the name, which an error message would quote.
    edited.prependRight(start, `${RUNTIME}.taking(${base.name}${rest}, `)
  } else return []
  return names.map(([name]) => name)
}
