/**
 * Adds to a cell's code, at any depth: a check wherever async code resumes, the kernel's `import`, and a tag in each
 * function that says where it was written. Additions are fenced by comments, so that `toString` can leave them out.
 */
import type { AnyNode, BlockStatement, Program } from 'acorn'
import { fullAncestor } from 'acorn-walk'
import type MagicString from 'magic-string'
import { isClass, isFunction } from './syntax.ts'

/** The global through which rewritten code reaches the kernel. */
export const RUNTIME = '__kernelbox__'
const CELL = '__cell__'
export const REMEMBER_CELL = `const ${CELL} = ${RUNTIME}.callingCell();`
export const CHECK_CELL = `${RUNTIME}.resume(${CELL});`

const fenced = (addition: string): string => ` /*<kb*/${addition}/*kb>*/`
/** An arrow function's text ends at its last token, which may lie inside a fence. */
const FENCED = / \/\*<kb\*\/.*?(?:\/\*kb>\*\/|$)/gs
const TAG = /\/\*<kb\*\/\/\*(\d+) (\d+) (\d+)\*\//g

export interface Tag {
  script: number
  start: number
  end: number
}

const nativeToString = Function.prototype.toString

/** Where a cell's function or class was written. Its text also holds the tags of those nested in it. */
export function tagOf(fn: object): Tag | undefined {
  let widest: Tag | undefined
  for (const [, script, start, end] of nativeToString.call(fn).matchAll(TAG)) {
    const tag = { script: Number(script), start: Number(start), end: Number(end) }
    if (!widest || tag.end - tag.start > widest.end - widest.start) widest = tag
  }
  return widest
}

/** A function's text is often sent to a worker or a browser, where the kernel's additions would fail. */
export function hideAdditions(): void {
  const { toString } = {
    toString(this: unknown): string {
      return nativeToString.call(this === toString ? nativeToString : this).replace(FENCED, '')
    },
  }
  Object.defineProperty(Function.prototype, 'toString', { value: toString })
}

/** The expression for the cell that started the surrounding async code, unless no check belongs here. */
function cellAt(ancestors: AnyNode[]): string | undefined {
  for (let at = ancestors.length - 2; at >= 0; at--) {
    const node = ancestors[at]!
    // Cleanup runs to its end.
    if (node.type === 'TryStatement' && node.finalizer === ancestors[at + 1]) return undefined
    if (node.type === 'StaticBlock') return undefined
    if (isFunction(node)) return !node.async ? undefined : node.expression ? `${RUNTIME}.callingCell()` : CELL
  }
  return CELL
}

function afterDirectives({ body, start }: BlockStatement): number {
  return body.findLast(statement => 'directive' in statement)?.end ?? start + 1
}

/** Returns whether the code defines a function or a class. */
export function instrument(program: Program, edited: MagicString, script: number): boolean {
  let tagged = false
  const wrap = (node: AnyNode, before: string, after: string): void => {
    edited.prependRight(node.start, fenced(before)).appendLeft(node.end, fenced(after))
  }
  fullAncestor(program, (visited, _state, path) => {
    const node = visited as AnyNode
    const ancestors = path as AnyNode[]
    if (isFunction(node) || isClass(node)) {
      tagged = true
      const tag = fenced(`/*${script} ${node.start} ${node.end}*/`)
      const { body } = node
      if (body.type === 'BlockStatement' || body.type === 'ClassBody') edited.appendLeft(body.start + 1, tag)
      else edited.prependRight(body.start, tag)
      if (isFunction(node) && node.async && body.type === 'BlockStatement') {
        edited.appendLeft(afterDirectives(body), fenced(`;${REMEMBER_CELL}`))
      }
    } else if (node.type === 'ImportExpression' || (node.type === 'MetaProperty' && node.meta.name === 'import')) {
      edited.prependRight(node.start, fenced(`${RUNTIME}.`))
    } else if (node.type === 'AwaitExpression') {
      const cell = cellAt(ancestors)
      if (cell) wrap(node, `${RUNTIME}.resume(${cell}, `, ')')
    } else if (node.type === 'CatchClause' && cellAt(ancestors)) {
      edited.appendLeft(node.body.start + 1, fenced(CHECK_CELL))
    } else if (node.type === 'ForOfStatement' && node.await && cellAt(ancestors)) {
      wrap(node.body, `{${CHECK_CELL}`, '}')
      const outside = ancestors.findLastIndex(above => above !== node && above.type !== 'LabeledStatement')
      wrap(ancestors[outside + 1]!, '{', `;${CHECK_CELL}}`)
    }
  })
  return tagged
}
