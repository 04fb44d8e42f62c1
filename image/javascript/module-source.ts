/** All that it takes to load a module again. */
export interface ModuleSource {
  loader: 'import' | 'require'
  specifier: string
  directory: string
  attributes?: Record<string, string>
}
