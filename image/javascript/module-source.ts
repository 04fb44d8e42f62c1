import { join } from 'node:path'

/** All that it takes to load a module again. */
export interface ModuleSource {
  loader: 'import' | 'require'
  specifier: string
  directory: string
  attributes?: Record<string, string>
}

/** The file that a cell's imports seem to come from. */
export const referrerIn = (directory: string): string => join(directory, '[cell]')
