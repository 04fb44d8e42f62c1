import MagicString from 'magic-string'
import { transform } from 'sucrase'
import { addInterop } from './interop.ts'
import { dropExportedTypes } from './reexports.ts'
import { type Project, readSource, type Source } from './source.ts'

/** The file decides, not package.json: TypeScript is written with `import` also where it is compiled to CommonJS. */
function isCommonJs(file: string, { text, code, program }: Source): boolean {
  if (/\.[cm]ts$/.test(file)) return file.endsWith('.cts')
  if (/^\s*export\s*=/m.test(text)) return true
  if (program.body.some(({ type }) => type.startsWith('Export'))) return false
  return /\bmodule\.exports\b|\bexports\.\w+\s*=|\brequire\.main\b/.test(code)
}

/** Makes a TypeScript or JSX file into what Node runs, with the same line numbers. */
export function compileFile(file: string, project: Project): { format: 'module' | 'commonjs'; source: string } {
  const source = readSource(file, project)
  const { code, program } = source
  if (isCommonJs(file, source)) {
    const options = { disableESTransforms: true, preserveDynamicImport: true, keepUnusedImports: true }
    const hasImports = program.body.some(({ type }) => /^(?:Im|Ex)port/.test(type))
    return {
      format: 'commonjs',
      source: hasImports ? transform(code, { transforms: ['imports'], ...options }).code : code,
    }
  }
  const edited = new MagicString(code)
  dropExportedTypes(program, edited, file, project)
  addInterop(program, edited, file, project)
  return { format: 'module', source: edited.toString() }
}
