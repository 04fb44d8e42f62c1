/** What happens before a cell loads a module that is not built in, and after that has failed. */
import { readFileSync } from 'node:fs'
import Module, { createRequire } from 'node:module'
import { parseJavaScript, syntaxErrorIn } from '../compile/syntax.ts'
import type * as Hooks from '../loader/hooks.ts'
import type { ModuleSource } from '../module-source.ts'
import { counts, dropEdited, dropFailed, fileOf, isPackage, requireCache, tracker } from './files.ts'
import { explainTypeScript } from './old-node.ts'

export const hasHooks = 'registerHooks' in Module
let hooks: typeof Hooks | undefined

/** A `require` or an `import` that has not ended. */
export interface Load {
  source: ModuleSource
  /** How many of the project's files had been loaded before it. */
  loadsBefore: number
}

const unfinished = new Set<Load>()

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

export function beginLoad(source: ModuleSource): Load {
  const load = { source, loadsBefore: counts.loads }
  unfinished.add(load)
  return load
}

export function endLoad(load: Load): void {
  unfinished.delete(load)
}

function dropFilesOf({ source, loadsBefore }: Load): string[] {
  const file = fileOf(source)
  return file ? dropFailed(file, loadsBefore) : []
}

/** Returns the error to throw. */
export function afterFailure(error: unknown, load: Load): unknown {
  if (!hasHooks) return explainTypeScript(error, load.source)
  const failed = dropFilesOf(load)
  return (error instanceof SyntaxError && locate(failed)) || error
}

/** Before running code is terminated. Node would hand out what those files had exported so far, or wait for them for ever. */
export function abandonLoads(runningFiles: string[]): void {
  unfinished.forEach(dropFilesOf)
  unfinished.clear()
  for (const file of runningFiles) if (requireCache[file]?.loaded === false) delete requireCache[file]
}
