import { transform } from 'sucrase'
import { labelNamespaces, lowerNamespaces } from './namespaces.ts'

/** Turns TypeScript into JavaScript with the same line numbers. */
export function stripTypes(source: string): string {
  const labelled = labelNamespaces(source)
  const { code } = transform(labelled, {
    transforms: ['typescript'],
    disableESTransforms: true,
    keepUnusedImports: true,
  })
  return labelled === source ? code : lowerNamespaces(code)
}
