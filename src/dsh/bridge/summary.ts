import type { ContentBlock } from '@deepseek-ai/dsh-llm'
import type { KernelConfig } from '../../config.ts'
import { BoundedText } from '../../output/bounded-text.ts'
import { listNames } from '../../output/restart-notice.ts'
import { textOf } from '../versions/index.ts'

/** A value of up to this many characters of JSON shows as itself. */
const SHORT_CHARS = 1000
/** The rest is for the cell's output, and for the escapes of a summary that is sent as JSON. */
const SHARE_OF_RESULT = 0.75

/** What the model would read of a direct call, where that is shorter than a long value. */
export function summaryOf(value: unknown, content: ContentBlock[], config: KernelConfig): string | undefined {
  if (typeof value !== 'object' || value === null) return undefined
  const { length } = JSON.stringify(value)
  const rendering = textOf(content)
  if (length <= SHORT_CHARS || !rendering || rendering.length >= length) return undefined
  const maxBytes = Math.floor(config.maxResultBytes * SHARE_OF_RESULT)
  const text = new BoundedText(config.maxOutputLineChars, maxBytes)
  text.write(rendering)
  const parts = Array.isArray(value) ? `${value.length} items` : listNames(Object.keys(value))
  return `${text.render(maxBytes)}\n[A summary. The value itself is whole, and has ${parts}.]`
}
