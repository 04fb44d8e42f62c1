import { isNameable, quote } from './python.ts'
import { type Field, fieldsOf, isSchema, type Schema, valuesOf, variantsOf } from './schema.ts'

const MAX_DEPTH = 4

export interface Parameter extends Field {
  type: string
  /** False for one that goes through `**kwargs`. */
  named: boolean
}

/** What `tool?` shows: all that the prompt leaves out, and the classes needed to read the signature. */
export function docOf(description: string, parameters: Parameter[], root: unknown, definitions: string[]): string {
  const lines = parameters.flatMap(({ key, schema, type, named, required }) => {
    const variants = variantsOf(schema, root)
    const label = named ? key : `**{${quote(key)}: ${type}}${required ? ' (required)' : ''}`
    const about = [summary(variants), type.includes('Literal[') ? '' : choices(variants)].filter(Boolean).join(' ')
    const own = about ? [`${label}: ${about}`] : named ? [] : [label]
    return [...own, ...innerLines(segment(key), variants, root, new Set(), 1)]
  })
  const list = lines.map(line => `\n  ${line.replaceAll('\n', '\n    ')}`).join('')
  const sections = [description.trim(), list && `Parameters:${list}`, definitions.join('\n')]
  return sections.filter(Boolean).join('\n\n').toWellFormed()
}

const segment = (key: string): string => (isNameable(key) ? key : quote(key))

const isScalar = (value: unknown): boolean => ['string', 'number', 'boolean'].includes(typeof value)

const show = (value: unknown): string =>
  typeof value === 'string' ? quote(value) : value === true ? 'True' : value === false ? 'False' : String(value)

function summary(variants: Schema[]): string {
  const description = variants.map(variant => variant.description).find(text => typeof text === 'string') ?? ''
  const fallback = variants[0]?.default
  return `${description.trim()}${isScalar(fallback) ? ` (default: ${show(fallback)})` : ''}`.trim()
}

/** For a list of values that is too long for the signature. */
function choices(variants: Schema[]): string {
  const values = variants.flatMap(valuesOf).filter(isScalar)
  return values.length > 0 ? `Values: ${values.map(show).join(', ')}.` : ''
}

/** The descriptions of the keys inside a parameter. */
function innerLines(path: string, variants: Schema[], root: unknown, seen: Set<Schema>, depth: number): string[] {
  const fresh = variants.filter(variant => !seen.has(variant))
  if (depth > MAX_DEPTH || fresh.length === 0) return []
  for (const variant of fresh) seen.add(variant)
  const items = fresh.map(variant => variant.items).filter(isSchema)
  return [
    ...items.map(schema => ({ inner: `${path}[]`, schema })),
    ...fieldsOf(fresh).map(({ key, schema }) => ({ inner: `${path}.${segment(key)}`, schema })),
  ].flatMap(({ inner, schema }) => {
    const nested = variantsOf(schema, root)
    const about = summary(nested)
    return [...(about ? [`${inner}: ${about}`] : []), ...innerLines(inner, nested, root, seen, depth + 1)]
  })
}
