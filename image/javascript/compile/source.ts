/** Reads one TypeScript file of a project as JavaScript. */
import type { Program } from 'acorn'
import type { TsConfigJson } from 'get-tsconfig'
import type { Options } from 'sucrase'
import { stripTypes } from './strip.ts'
import { parseJavaScript, syntaxErrorIn } from './syntax.ts'

export interface Project {
  read(file: string): string
  find(specifier: string, importer: string): string | undefined
  optionsFor(file: string): TsConfigJson.CompilerOptions
  isInModulePackage(file: string): boolean
}

export interface Source {
  text: string
  code: string
  program: Program
}

function sucraseOptions(file: string, options: TsConfigJson.CompilerOptions): Partial<Options> {
  return {
    transforms: file.endsWith('x') ? ['typescript', 'jsx'] : ['typescript'],
    // An import that is used only as a type may name something that does not exist at run time.
    keepUnusedImports: false,
    // For an old `target`, class fields are assignments that follow the parameter properties.
    disableESTransforms: options.useDefineForClassFields ?? !options.target,
    jsxRuntime: options.jsx === 'react' ? 'classic' : 'automatic',
    jsxImportSource: options.jsxImportSource,
    jsxPragma: options.jsxFactory,
    jsxFragmentPragma: options.jsxFragmentFactory,
    production: true,
  }
}

export function readSource(file: string, project: Project): Source {
  const text = project.read(file)
  try {
    const code = stripTypes(text, sucraseOptions(file, project.optionsFor(file)))
    return { text, code, program: parseJavaScript(code) }
  } catch (error) {
    throw syntaxErrorIn(file, text, error as Error)
  }
}
