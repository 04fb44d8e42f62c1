import { createRequire } from 'node:module'
import type { Program } from 'acorn'
import { type ParseError, parseJavaScript, syntaxErrorIn } from './syntax.ts'
import type * as TypeScript from './typescript.ts'

export interface Parsed {
  /** JavaScript, on the same lines as the cell. */
  code: string
  program: Program
}

function attempt(parse: () => Parsed): Parsed | ParseError {
  try {
    return parse()
  } catch (error) {
    return error as ParseError
  }
}

function parseEither(source: string): Parsed | ParseError {
  const plain = attempt(() => ({ code: source, program: parseJavaScript(source) }))
  // `f<T>(x)` is the only TypeScript that is also JavaScript with another meaning.
  if (!(plain instanceof Error) && !(source.includes('<') && source.includes('>'))) return plain
  const typed = attempt(() => {
    const code = (createRequire(__filename)('./typescript.cjs') as typeof TypeScript).stripTypes(source)
    return { code, program: parseJavaScript(code) }
  })
  if (!(typed instanceof Error)) return typed
  // The parser that got further knows the real mistake.
  return plain instanceof Error && (typed.loc?.line ?? 0) >= (plain.loc?.line ?? 0) ? typed : plain
}

export function parseCell(text: string, file: string): Parsed {
  const unmarked = text.startsWith('\uFEFF') ? text.slice(1) : text
  const source = unmarked.startsWith('#!') ? `//${unmarked.slice(2)}` : unmarked
  const trimmed = source.trim()
  // As in any REPL, `{ a: 1 }` is an object rather than a block.
  if (trimmed.startsWith('{') && trimmed.endsWith('}')) {
    const object = parseEither(`(${source})`)
    if (!(object instanceof Error)) return object
  }
  const parsed = parseEither(source)
  if (parsed instanceof Error) throw syntaxErrorIn(file, source, parsed)
  return parsed
}
