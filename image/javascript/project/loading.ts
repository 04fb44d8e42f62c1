/** What happens before a cell loads a module that is not built in, and after that has failed. */
import { readFileSync } from 'node:fs'
import Module, { createRequire } from 'node:module'
import { parseJavaScript, syntaxErrorIn } from '../compile/syntax.ts'
import type * as Hooks from '../loader/hooks.ts'
import type { ModuleSource } from '../module-source.ts'
import { dropEdited, dropFailed, fileOf, isPackage, tracker } from './files.ts'
import { explainTypeScript } from './old-node.ts'

export const hasHooks = 'registerHooks' in Module
let hooks: typeof Hooks | undefined

export function beforeLoading(source: ModuleSource): void {
  // Only now, so that a session without modules starts as fast as it can.
  if (hasHooks && !hooks) {
    hooks = createRequire(__filename)('./loader.cjs') as typeof Hooks
    hooks.installHooks(tracker)
  }
  if (isPackage(source)) return
  hooks?.forgetSettings()
  dropEdited()
}

/** The file that tsconfig.json gives for a specifier that looks like a package. */
export function aliasedFile(specifier: string, importer: string): string | undefined {
  return hooks?.findInProject(specifier, importer)
}

/** Node does not say which ES module has the syntax error. */
function locate(files: string[]): SyntaxError | undefined {
  for (const file of files.filter(name => /\.m?js$/.test(name))) {
    const text = readFileSync(file, 'utf8')
    try {
      parseJavaScript(text)
    } catch (error) {
      return syntaxErrorIn(file, text, error as Error)
    }
  }
  return undefined
}

/** Returns the error to throw. */
export function afterFailure(error: unknown, source: ModuleSource, loadsBefore: number): unknown {
  if (!hasHooks) return explainTypeScript(error, source)
  const file = fileOf(source)
  const failed = file ? dropFailed(file, loadsBefore) : []
  return (error instanceof SyntaxError && locate(failed)) || error
}
