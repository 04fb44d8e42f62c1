import type { ComponentType } from 'react'

type CodeBlock = ComponentType<{
  code: string
  lang?: string
  className: string
  copyLabel: string
  copiedLabel: string
}>

/** dsh's page passes this to the bundle. */
declare function require(name: string): { CodeBlock?: CodeBlock }

/** Some versions of dsh do not provide it, and an import that failed would keep the whole page from loading. */
function findCodeBlock(): CodeBlock | undefined {
  try {
    return require('@deepseek-ai/dsh-client-ui-primitives').CodeBlock
  } catch {
    return undefined
  }
}

const DshCodeBlock = findCodeBlock()

/** Highlighted, with a copy button, where dsh provides its own block. */
export function Code({ code, language, t }: { code: string; language?: string; t(label: 'copy' | 'copied'): string }) {
  if (!DshCodeBlock) return <pre className="kb-plain-code">{code}</pre>
  return (
    <DshCodeBlock className="kb-code" code={code} lang={language} copyLabel={t('copy')} copiedLabel={t('copied')} />
  )
}
