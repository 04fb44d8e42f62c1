import { statSync } from 'node:fs'
import { sep } from 'node:path'
import { fileURLToPath } from 'node:url'

export const TYPESCRIPT = /\.(?:[cm]?ts|tsx)$/

export function pathOf(url: string | undefined): string | undefined {
  return url?.startsWith('file:') ? fileURLToPath(url) : undefined
}

/** A package of a monorepo counts too, because Node follows its link out of node_modules. */
export function isProjectFile(path: string): boolean {
  return !path.includes(`${sep}node_modules${sep}`) && !path.startsWith(__dirname + sep)
}

export function isFile(path: string): boolean {
  try {
    return statSync(path, { throwIfNoEntry: false })?.isFile() ?? false
  } catch {
    return false
  }
}

const ENDINGS = ['.ts', '.tsx', '.js', '.jsx', '.mts', '.mjs', '.cts', '.cjs', '.json']

/** The file that TypeScript or a bundler would take for an imported path. */
export function findSource(path: string): string | undefined {
  const sources = [path.replace(/\.([cm]?)js$/, '.$1ts'), path.replace(/\.jsx?$/, '.tsx')]
  const completed = [path, `${path}${sep}index`].flatMap(start => ENDINGS.map(ending => start + ending))
  return [...sources, path, ...completed].find(file => !file.endsWith('.d.ts') && isFile(file))
}
