import { runInThisContext } from 'node:vm'
import MagicString from 'magic-string'
import { noteWriting, recordWords } from './cell-code.ts'
import { instrument, REMEMBER_CELL, RUNTIME } from './compile/instrument.ts'
import { parseCell } from './compile/parse.ts'
import type { Parsed } from './compile/parse.ts'
import { onlyReads } from './compile/reading.ts'
import { parseJavaScript, saysUseStrict } from './compile/syntax.ts'
import { rewriteTopLevel } from './compile/toplevel.ts'
import { forgetOrigin } from './project/bindings.ts'
import { assign, declare, isBuiltinName, mentionsShadow, stateObject } from './variables.ts'
import { unwatch, unwatchAll } from './watch.ts'

/** Code as it was before instrumentation, and where its first line lies. */
export interface Source {
  code: string
  file: string
  line: number
}

export interface FunctionSource extends Source {
  strict: boolean
  /** The name of a function declaration. Without it, `code` is an expression. */
  declares?: string
}

/** The code that tags refer to. */
export const scripts: Source[] = []

// oxlint-disable-next-line no-eval -- running a cell's code is this file's job
const globalEval = globalThis.eval

function instrumented({ code, program }: Parsed, file: string, line: number): MagicString {
  recordWords(code)
  const edited = new MagicString(code)
  if (instrument(program, edited, scripts.length)) scripts.push({ code, file, line })
  return edited
}

function evaluateExpression({ code, file, line, strict }: FunctionSource): unknown {
  // `with` slows every global lookup, so only code that may need it gets it.
  const scope = mentionsShadow(code) ? `with (${RUNTIME}.shadows) ` : ''
  const script = `${scope}(() => {${strict ? '"use strict";' : ''} return (\n${code}\n)})`
  return runInThisContext(script, { filename: file, lineOffset: line - 2, displayErrors: false })()
}

function evaluateFunction(source: FunctionSource): unknown {
  const { code, file, line, strict, declares } = source
  if (!declares || strict || isBuiltinName(declares) || mentionsShadow(code)) return evaluateExpression(source)
  // As an expression, a function would call itself rather than what its name means now: `fib = memoize(fib)`.
  const before = Object.getOwnPropertyDescriptor(globalThis, declares)
  const fn: unknown = globalEval(`${'\n'.repeat(line - 1)}${code};${declares}\n//# sourceURL=${file}`)
  if (before) Object.defineProperty(globalThis, declares, before)
  else Reflect.deleteProperty(globalThis, declares)
  return fn
}

/** Makes a function or a class again from its source. */
export function reviveFunction(source: FunctionSource): unknown {
  const code = source.declares ? source.code : `(${source.code})`
  const directive = source.strict ? '"use strict";' : ''
  const whole = directive + code
  const edited = instrumented({ code: whole, program: parseJavaScript(whole) }, source.file, source.line)
  return evaluateFunction({ ...source, code: edited.slice(directive.length) })
}

/** What is given all of `state`, or a global by its name as a mock is, may look at how the property is defined. */
function unwatchHandedOver(text: string): void {
  if (/[(,{[:]\s*state\s*[,)}\]]/.test(text)) unwatchAll(stateObject() ?? {})
  for (const [, name] of text.matchAll(/\bglobal(?:This)?(?: as \w+)?\s*,\s*['"`]([\w$]+)/g)) unwatch(globalThis, name!)
}

/** Runs a cell, and resolves to its value. */
export function evaluateCell(text: string, file: string): Promise<unknown> {
  const parsed = parseCell(text, file)
  unwatchHandedOver(text)
  if (!onlyReads(parsed.program, isBuiltinName)) noteWriting()
  const strict = saysUseStrict(parsed.program.body)
  const edited = instrumented(parsed, file, 1)
  const { hoisted, lexical, imported, functions } = rewriteTopLevel(parsed.program, edited)

  // Strict code cannot make a global by assigning to it.
  for (const name of lexical) declare(name, strict)
  for (const name of [...hoisted, ...functions.map(fn => fn.name)]) declare(name, true)
  for (const name of [...lexical, ...hoisted]) if (!imported.includes(name)) forgetOrigin(name)
  const code = `async () => {${REMEMBER_CELL}\n${edited.toString()}\n}`
  const body = evaluateExpression({ code, file, line: 0, strict }) as () => Promise<unknown>
  for (const { name, code, line } of functions) {
    assign(name, evaluateFunction({ code, file, line, strict, declares: name }))
  }
  return body()
}
