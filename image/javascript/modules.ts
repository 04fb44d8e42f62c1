import { existsSync } from 'node:fs'
import Module, { createRequire, isBuiltin } from 'node:module'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { useProxy } from './fetch.ts'
import { type ModuleSource, referrerIn } from './module-source.ts'
import { warn } from './output.ts'
import { register, taking } from './project/bindings.ts'
import { requireCache } from './project/files.ts'
import { afterFailure, aliasedFile, beforeLoading, beginLoad, endLoad, hasHooks } from './project/loading.ts'
import { trackAfterLoading } from './project/old-node.ts'
import { KERNEL_SCRIPT } from './traceback.ts'
import { assign } from './variables.ts'

export interface ImportBinding {
  local: string
  /** Left out for `* as local`. */
  imported?: string
  used: boolean
}

type Namespace = Record<string, unknown>
type Importer = (specifier: string, options?: ImportCallOptions) => Promise<Namespace>

/** What cells have loaded, by its exports. */
export const loadedModules = new Map<unknown, ModuleSource>()

interface LoadListener {
  /** With no source, a cell has reached for `require.cache`. */
  before(source?: ModuleSource): void
  after(source: ModuleSource, exports: unknown): void
}

let listener: LoadListener | undefined

export function noteLoads(given: LoadListener): void {
  listener = given
}

const IMPORTER = `module.exports = (specifier, options) => import(specifier, options)\n//# sourceURL=${KERNEL_SCRIPT}`
const ENDINGS = ['', '.js', '.json', '.node']
const importers = new Map<string, Importer>()

/** Node resolves `import()` against the file that holds it, and has no stable way to name another. */
function importerIn(directory: string): Importer {
  if (!importers.has(directory)) {
    const holder = new Module(referrerIn(directory)) as Module & { _compile(code: string, file: string): void }
    holder._compile(IMPORTER, holder.id)
    importers.set(directory, holder.exports)
  }
  return importers.get(directory)!
}

/**
 * Throws for a package that is not installed, before Node looks for it. Node would remember that its package.json
 * was missing, and not find the package once a cell has installed it.
 */
function checkInstalled(directory: string, specifier: string): void {
  const [first = '', second = ''] = specifier.split('/')
  if (first === '' || first.startsWith('.') || first.includes(':') || isBuiltin(specifier)) return
  const name = first.startsWith('@') ? join(first, second) : first
  const { resolve } = createRequire(referrerIn(directory))
  const isIn = (folder: string): boolean => ENDINGS.some(ending => existsSync(join(folder, name + ending)))
  if (resolve.paths(specifier)?.some(isIn) || aliasedFile(specifier, referrerIn(directory))) return
  try {
    // This still finds the workspace's own package and its #imports.
    resolve(specifier, { paths: [] })
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'MODULE_NOT_FOUND') throw error
  }
}

function requireFor(directory: string, specifier: string): NodeJS.Require {
  checkInstalled(directory, specifier)
  return createRequire(referrerIn(directory))
}

function prepare(source: ModuleSource): void {
  listener?.before(source)
  if (/^(?:node:)?https?$/.test(source.specifier)) useProxy()
  if (!isBuiltin(source.specifier)) beforeLoading(source)
}

/** A JSON file is data, which a cell may change: a snapshot holds its value. */
function remember<Exports>(exports: Exports, source: ModuleSource): Exports {
  if (!source.specifier.endsWith('.json') && !loadedModules.has(exports)) loadedModules.set(exports, source)
  if (!hasHooks) trackAfterLoading(source)
  register(source, exports)
  listener?.after(source, exports)
  return exports
}

function requireSource(source: ModuleSource): unknown {
  prepare(source)
  const load = beginLoad(source)
  try {
    return remember(requireFor(source.directory, source.specifier)(source.specifier), source)
  } catch (error) {
    throw afterFailure(error, load)
  } finally {
    endLoad(load)
  }
}

/** The wrapper keeps exports with a `then` from being awaited. */
export async function loadModule(source: ModuleSource): Promise<{ exports: unknown }> {
  const { loader, specifier, directory, attributes } = source
  if (loader === 'require') return { exports: requireSource(source) }
  prepare(source)
  const load = beginLoad(source)
  try {
    checkInstalled(directory, specifier)
    return { exports: remember(await importerIn(directory)(specifier, attributes && { with: attributes }), source) }
  } catch (error) {
    throw afterFailure(error, load)
  } finally {
    endLoad(load)
  }
}

async function importModule(target: string | URL, options?: ImportCallOptions): Promise<Namespace> {
  const specifier = String(target)
  const attributes = options?.with ?? (specifier.endsWith('.json') ? { type: 'json' } : undefined)
  const { exports } = await loadModule({ loader: 'import', specifier, directory: process.cwd(), attributes })
  return exports as Namespace
}

/** Stands in for both `import()` and `import.meta`. */
export const cellImport = Object.assign(importModule, {
  meta: {
    get url(): string {
      return pathToFileURL(referrerIn(process.cwd())).href
    },
    get filename(): string {
      return referrerIn(process.cwd())
    },
    get dirname(): string {
      return process.cwd()
    },
  },
})

/** Carries out an `import` statement. */
export async function bindImports(
  specifier: string,
  attributes: Record<string, string> | null,
  bindings: ImportBinding[],
): Promise<void> {
  const namespace = await importModule(specifier, { with: attributes ?? undefined })
  // Node finds only some of a CommonJS module's names by itself.
  const commonJs = Object(namespace.default) as Namespace
  for (const { local, imported, used } of bindings) {
    const bind = (value: unknown, ...path: string[]): void => {
      taking(namespace, [[local, path]])
      assign(local, value)
    }
    if (imported === undefined) bind(namespace)
    else if (imported in namespace) bind(namespace[imported], imported)
    else if (Object.hasOwn(commonJs, imported)) bind(commonJs[imported], 'default', imported)
    else {
      const message = `The module '${specifier}' has no export named '${imported}'`
      if (used) throw new SyntaxError(message)
      warn(`${message}, so ${local} is not bound. If it is a type, use \`import type\`.`)
    }
  }
}

function requireModule(specifier: string): unknown {
  return requireSource({ loader: 'require', specifier, directory: process.cwd() })
}

/** What a CommonJS file has in scope. All of it follows the working directory. */
export function commonJsGlobals(): object {
  const module = { exports: {} }
  const require = Object.assign(Object.defineProperty(requireModule, 'name', { value: 'require' }), {
    resolve(specifier: string, options?: { paths?: string[] }): string {
      prepare({ loader: 'require', specifier, directory: process.cwd() })
      const from = options ? createRequire(referrerIn(process.cwd())) : requireFor(process.cwd(), specifier)
      return from.resolve(specifier, options)
    },
    main: module,
  })
  Object.defineProperty(require, 'cache', { enumerable: true, get: () => (listener?.before(), requireCache) })
  return {
    require,
    module,
    exports: module.exports,
    get __dirname(): string {
      return process.cwd()
    },
    get __filename(): string {
      return referrerIn(process.cwd())
    },
  }
}
