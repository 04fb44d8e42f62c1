/** Finds files as TypeScript and bundlers do, where Node alone would not. */
import { isBuiltin, type ResolveFnOutput } from 'node:module'
import { dirname, resolve } from 'node:path'
import { pathToFileURL } from 'node:url'
import { findSource, isProjectFile, pathOf, TYPESCRIPT } from './files.ts'
import { settingsFor } from './settings.ts'

const IS_PATH = /^(?:\.\.?(?:\/|$)|\/)/
const NOT_FOUND = ['MODULE_NOT_FOUND', 'ERR_MODULE_NOT_FOUND', 'ERR_UNSUPPORTED_DIR_IMPORT']

/** The project's file that a path or a tsconfig alias names. */
export function findInProject(specifier: string, importer: string): string | undefined {
  const folder = dirname(importer)
  if (IS_PATH.test(specifier)) {
    // `./x/` and `.` mean the folder, even if a file `x.ts` lies beside it.
    return findSource(resolve(folder, specifier, /(?:^|\/)\.{0,2}$/.test(specifier) ? 'index' : ''))
  }
  if (isBuiltin(specifier) || !isProjectFile(importer)) return undefined
  const places = settingsFor(folder).aliases(specifier)
  return places.map(findSource).find(file => file && isProjectFile(file))
}

export function resolveImport(
  specifier: string,
  importer: string | undefined,
  isRequire: boolean,
  askNode: (specifier: string) => ResolveFnOutput,
): ResolveFnOutput {
  if (!importer || !(isProjectFile(importer) || TYPESCRIPT.test(importer))) return askNode(specifier)
  const take = (file: string): ResolveFnOutput => askNode(isRequire ? file : pathToFileURL(file).href)
  // In JavaScript, all that Node finds keeps its meaning.
  const preferred = TYPESCRIPT.test(importer) && findInProject(specifier, importer)
  if (preferred) return take(preferred)
  try {
    return askNode(specifier)
  } catch (error) {
    const { code = '', url } = error as NodeJS.ErrnoException & { url?: string }
    if (!NOT_FOUND.includes(code) && code !== 'ERR_PACKAGE_IMPORT_NOT_DEFINED') throw error
    // The URL is where a package's `exports` or `imports` led.
    const missed = pathOf(url)
    const file = findInProject(specifier, importer) ?? (missed && findSource(missed))
    if (file) return take(file)
    throw error
  }
}
