/** Teaches `import` and `require` to load a project's TypeScript, and to load a file again. Needs Node 22.15. */
import { registerHooks } from 'node:module'
import { isProjectFile, pathOf } from './files.ts'
import { loadFile } from './load.ts'
import { resolveImport } from './resolve.ts'

export { findInProject } from './resolve.ts'
export { forgetSettings } from './settings.ts'

export interface Tracker {
  resolved(importer: string, specifier: string, loader: 'import' | 'require', file: string | undefined): void
  loading(file: string): void
  /** How often the file's module has been dropped. */
  versionOf(file: string): number
}

/** Some versions of Node pass a Set. */
const isRequire = (conditions: Iterable<string> = []): boolean => [...conditions].includes('require')

/** Node never forgets an ES module, so each version has a URL of its own. */
function withVersion(url: string, version: number): string {
  const versioned = new URL(url)
  versioned.searchParams.set('reload', String(version))
  return versioned.href
}

/** `require` ignores the query of a URL. So it gets CommonJS code that fetches this version through a new module. */
function requireVersion(url: string, version: number): string {
  const from = `from ${JSON.stringify(withVersion(url, version))};`
  return `const load = (name, code) => {
    const holder = new (require('node:module'))(__filename + '.${version}.' + name + '.mjs')
    holder._compile(code, holder.id, 'module')
    return holder.exports
  }
  const { all } = load('all', ${JSON.stringify(`export * as all ${from}`)})
  module.exports = 'module.exports' in all ? all['module.exports']
    : 'default' in all ? load('default', ${JSON.stringify(`export * ${from} export { default } ${from}`)}) : all
  //# sourceURL=kernelbox`
}

export function installHooks(tracker?: Tracker): void {
  registerHooks({
    resolve(specifier, context, next) {
      const importer = pathOf(context.parentURL)
      const loader = isRequire(context.conditions) ? 'require' : 'import'
      const found = resolveImport(specifier, importer, loader === 'require', target => next(target, context))
      const file = pathOf(found.url)
      if (importer) tracker?.resolved(importer, specifier, loader, file)
      const version = file && loader === 'import' && tracker?.versionOf(file)
      return version ? { ...found, url: withVersion(found.url, version) } : found
    },
    load(url, context, next) {
      const file = pathOf(url)
      if (!file) return next(url, context)
      if (isProjectFile(file)) tracker?.loading(file)
      const required = isRequire(context.conditions)
      const own = loadFile(file, required)
      const loaded = own ? { ...own, shortCircuit: true } : next(url, context)
      const version = required && loaded.format === 'module' && tracker?.versionOf(file)
      return version ? { format: 'commonjs', source: requireVersion(url, version), shortCircuit: true } : loaded
    },
  })
}
