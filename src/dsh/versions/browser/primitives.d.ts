// dsh's page provides this module, but no installed package carries its types.
declare module '@deepseek-ai/dsh-client-ui-primitives' {
  import type { ComponentType } from 'react'

  /** Some versions of dsh do not export it. */
  export const CodeBlock:
    | ComponentType<{ code: string; lang?: string; className?: string; copyLabel: string; copiedLabel: string }>
    | undefined
}
