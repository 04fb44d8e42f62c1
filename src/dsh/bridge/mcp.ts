// dsh's MCP client wraps every result as `{ content, structuredContent? }`. A cell gets what is inside.
import type { JsonSchemaNode } from '@deepseek-ai/dsh-tools'
import { z } from 'zod'
import type { EmbeddedFile } from '../../protocol/embedded.ts'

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

const place = z.object({ uri: z.string(), mimeType: z.string().optional() })
const resourceBlock = z.object({
  type: z.literal('resource'),
  resource: z.union([place.extend({ text: z.string() }), place.extend({ blob: z.string() })]),
})

/** The files in a result's `resource` blocks. */
export function embeddedFiles(value: unknown): EmbeddedFile[] {
  return (value as Envelope).content.flatMap(block => resourceBlock.safeParse(block).data?.resource ?? [])
}
