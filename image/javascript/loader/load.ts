/** Reads the files that Node would refuse or misread. */
import { readFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { dirname } from 'node:path'
import { compileFunction } from 'node:vm'
import type * as Compiler from '../compile/typescript.ts'
import { isProjectFile, TYPESCRIPT } from './files.ts'
import { findInProject } from './resolve.ts'
import { isInModulePackage, settingsFor } from './settings.ts'

export interface Loaded {
  format: 'module' | 'commonjs' | 'json'
  source: string
}

/** The decoder drops a byte order mark. */
const read = (file: string): string => new TextDecoder().decode(readFileSync(file))

const project: Compiler.Project = {
  read,
  find: findInProject,
  optionsFor: file => settingsFor(dirname(file)).compilerOptions,
  isInModulePackage: file => isInModulePackage(dirname(file)),
}

function hasModuleSyntax(source: string): boolean {
  if (!/\b(?:import|export|await)\b/.test(source)) return false
  try {
    compileFunction(source)
    return false
  } catch (error) {
    return /import statement|'export'|import\.meta|await is only/.test((error as Error).message)
  }
}

/** Returns nothing for a file that Node can load by itself. */
export function loadFile(file: string, isRequire: boolean): Loaded | undefined {
  if (TYPESCRIPT.test(file) || (file.endsWith('.jsx') && isProjectFile(file))) {
    return (createRequire(__filename)('./typescript.cjs') as typeof Compiler).compileFile(file, project)
  }
  if (!isProjectFile(file)) return undefined
  if (file.endsWith('.json') && !isRequire) return { format: 'json', source: read(file) }
  if (!file.endsWith('.js')) return undefined
  const source = read(file)
  return hasModuleSyntax(source) ? { format: 'module', source } : undefined
}
