// dsh's MCP client wraps every result as `{ content, structuredContent? }`. A cell gets what is inside.
import type { JsonSchemaNode } from '@deepseek-ai/dsh-tools'

interface Envelope {
  content: { type?: unknown; text?: unknown }[]
  structuredContent?: unknown
}

export interface Unwrapping {
  returns: unknown
  unwrap(value: unknown): unknown
}

const AS_TEXT: Unwrapping = {
  returns: { type: 'string' },
  unwrap: value =>
    (value as Envelope).content
      .flatMap(block => (block?.type === 'text' && typeof block.text === 'string' ? [block.text] : []))
      .join('\n'),
}

/** Decided by the declared schema alone, so that a tool's type never depends on what it happened to return. */
export function mcpUnwrapping(name: string, output: JsonSchemaNode | undefined): Unwrapping | undefined {
  const { content, structuredContent } = output?.properties ?? {}
  if (!name.startsWith('mcp__') || content?.type !== 'array' || !structuredContent) return undefined
  if (!output?.required?.includes('structuredContent')) return AS_TEXT
  return { returns: structuredContent, unwrap: value => (value as Envelope).structuredContent }
}
