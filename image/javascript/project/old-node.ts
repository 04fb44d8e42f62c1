/** Before 22.15, Node has no hooks that tell what it loads. This finds out afterwards. */
import { readFileSync } from 'node:fs'
import { createRequire, isBuiltin } from 'node:module'
import { resolve } from 'node:path'
import { types } from 'node:util'
import { parseJavaScript, textOf } from '../compile/syntax.ts'
import { findSource, isProjectFile, pathOf, TYPESCRIPT } from '../loader/files.ts'
import { type ModuleSource, referrerIn } from '../module-source.ts'
import { fileOf, isPackage, pin, requireCache, requiredBy, tracker } from './files.ts'

function find(specifier: string, importer: string): string | undefined {
  try {
    const file = createRequire(importer).resolve(pathOf(specifier) ?? specifier)
    return !isBuiltin(file) && isProjectFile(file) ? file : undefined
  } catch {
    return undefined
  }
}

function staticImports(file: string): string[] {
  try {
    const { body } = parseJavaScript(readFileSync(file, 'utf8'))
    return body.flatMap(node => ('source' in node && node.source ? (find(textOf(node.source), file) ?? []) : []))
  } catch {
    return []
  }
}

export function trackAfterLoading(source: ModuleSource): void {
  if (isPackage(source) || (source.loader === 'import' && fileOf(source))) return
  const cell = referrerIn(source.directory)
  const root = find(source.specifier, cell)
  tracker.resolved(cell, source.specifier, source.loader, root)
  // Only `require` can forget a file, so all that an `import` has reached stays.
  const reached = new Map(root ? [[root, source.loader === 'import']] : [])
  for (const [file, imported] of reached) {
    const required = requireCache[file]
    const isModule = !required || types.isModuleNamespaceObject(required.exports)
    tracker.loading(file)
    if (imported || isModule) pin(file)
    const others = isModule ? staticImports(file) : requiredBy(file)
    for (const other of others.filter(isProjectFile)) if (!reached.has(other)) reached.set(other, imported || isModule)
  }
}

/** Node's own message names no remedy. */
export function explainTypeScript(error: unknown, { specifier, directory }: ModuleSource): unknown {
  const { code, message, name } = Object(error) as NodeJS.ErrnoException
  const named = /^[./]/.test(specifier) && findSource(resolve(directory, specifier))
  const refused =
    named && TYPESCRIPT.test(named) && (name === 'SyntaxError' || /MODULE_NOT_FOUND|DIR_IMPORT/.test(code!))
  if (!refused && !(code === 'ERR_UNKNOWN_FILE_EXTENSION' && TYPESCRIPT.test(message))) return error
  return new Error(
    `${specifier} is or imports TypeScript, which Node ${process.versions.node} cannot load. ` +
      'Import its compiled JavaScript, or ask the user for an image with Node 22.15 or later, such as the default one.',
  )
}
