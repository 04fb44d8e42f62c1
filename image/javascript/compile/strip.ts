import { transform, type Options } from 'sucrase'
import { labelNamespaces, lowerNamespaces } from './namespaces.ts'

/** Turns TypeScript into JavaScript with the same line numbers. The defaults suit a cell. */
export function stripTypes(source: string, options: Partial<Options> = {}): string {
  const labelled = labelNamespaces(source, options.transforms?.includes('jsx') ?? false)
  const { code } = transform(labelled, {
    transforms: ['typescript'],
    disableESTransforms: true,
    keepUnusedImports: true,
    ...options,
  })
  return labelled === source ? code : lowerNamespaces(code)
}
