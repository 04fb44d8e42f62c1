/** Turns a cell's value into the text of its result. */
import { inspect, types } from 'node:util'
import type { Request } from '../../src/protocol/frames.ts'
import { withOutputAsText } from './children.ts'
import { strictJson } from './json.ts'
import { note } from './notes.ts'
import { summaryOf } from './tools.ts'

const MAX_TEXT_CHARS = 4000
const { stringify } = JSON

/** A cell often ends in `setTimeout(…)`, and the timer's insides tell nothing. */
export function shortenTimers(): void {
  const [timeout, immediate] = [setTimeout(() => {}), setImmediate(() => {})]
  clearTimeout(timeout)
  for (const [name, timer] of Object.entries({ Timeout: timeout, Immediate: immediate })) {
    Object.defineProperty(Object.getPrototypeOf(timer), inspect.custom, { value: () => name })
  }
}

const textOf = (value: unknown): string => inspect(value, { depth: 4, breakLength: 120 })

function shortText(value: unknown): string {
  try {
    const text = textOf(value)
    if (text.length <= MAX_TEXT_CHARS) return text
    return `${text.slice(0, MAX_TEXT_CHARS).toWellFormed()}… (${text.length - MAX_TEXT_CHARS} more characters)`
  } catch {
    return `[${types.isProxy(value) ? 'Proxy' : typeof value} that throws when it is inspected]`
  }
}

export function present(result: unknown, format: Request<'run'>['value']): string | undefined {
  if (result === undefined) return undefined
  const summary = summaryOf(result)
  if (summary !== undefined) return format === 'repr' ? summary : stringify(summary)
  const value = withOutputAsText(result)
  if (format === 'repr') return textOf(value)
  try {
    return strictJson(value, 'value')
  } catch {
    note('The value is not JSON, so this is its text.')
    return stringify(shortText(value))
  }
}
