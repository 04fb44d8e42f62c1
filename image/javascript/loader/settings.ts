/** What tsconfig.json and package.json say about a folder. */
import { readFileSync } from 'node:fs'
import { dirname, join, resolve } from 'node:path'
import { createFilesMatcher, createPathsMatcher, getTsconfig, parseTsconfig } from 'get-tsconfig'
import type { TsConfigJson, TsConfigResult } from 'get-tsconfig'
import { isFile } from './files.ts'

export interface Settings {
  compilerOptions: TsConfigJson.CompilerOptions
  /** The places that `paths` and `baseUrl` give for a specifier. */
  aliases(specifier: string): string[]
}

const byFolder = new Map<string, Settings>()
const readFiles = new Map<string, string>()
const reported = new Set<string>()

export function forgetSettings(): void {
  byFolder.clear()
  readFiles.clear()
}

/** A tsconfig.json may only list others, as in Vite's templates. */
function partFor(folder: string, whole: TsConfigResult): TsConfigResult {
  if (whole.config.files?.length !== 0 || whole.config.include?.length) return whole
  const parts = (whole.config.references ?? []).map(reference => {
    const target = resolve(dirname(whole.path), reference.path)
    const path = isFile(target) ? target : join(target, 'tsconfig.json')
    return { path, config: parseTsconfig(path, readFiles) }
  })
  const owner = parts.find(part => createFilesMatcher(part)(join(folder, 'any.ts')))
  return owner ?? [whole, ...parts].find(part => part.config.compilerOptions?.paths) ?? whole
}

function readSettings(folder: string): Settings {
  try {
    const whole = getTsconfig(folder, 'tsconfig.json', readFiles)
    const found = whole && partFor(folder, whole)
    const aliases = found && createPathsMatcher(found)
    return { compilerOptions: found?.config.compilerOptions ?? {}, aliases: aliases ?? (() => []) }
  } catch (error) {
    // Often it extends a package that is not installed. Most files still run without it.
    const message = `tsconfig.json is ignored: ${(error as Error).message}`
    if (!reported.has(message)) console.error(message)
    reported.add(message)
    return { compilerOptions: {}, aliases: () => [] }
  }
}

export function settingsFor(folder: string): Settings {
  if (!byFolder.has(folder)) byFolder.set(folder, readSettings(folder))
  return byFolder.get(folder)!
}

export function isInModulePackage(folder: string): boolean {
  const manifest = join(folder, 'package.json')
  if (isFile(manifest)) return JSON.parse(new TextDecoder().decode(readFileSync(manifest))).type === 'module'
  return dirname(folder) !== folder && isInModulePackage(dirname(folder))
}
