import { unescape } from 'node:querystring'

// Anyone may have written the JSON Schema read here: whatever is malformed counts as absent.

export type Schema = Record<string, unknown>

export interface Field {
  key: string
  schema: unknown
  required: boolean
}

export const isSchema = (value: unknown): value is Schema =>
  typeof value === 'object' && value !== null && !Array.isArray(value)

export const listOf = (value: unknown): unknown[] => (Array.isArray(value) ? value : [])

export const alternativesOf = (schema: Schema): unknown[] => [...listOf(schema.oneOf), ...listOf(schema.anyOf)]

/** What a schema's `$ref` points at. Only pointers into the same document are followed. */
export function targetOf(schema: Schema, root: unknown): unknown {
  if (typeof schema.$ref !== 'string' || !/^#(\/|$)/.test(schema.$ref)) return undefined
  let node = root
  for (const step of unescape(schema.$ref).split('/').slice(1)) {
    const key = step.replaceAll('~1', '/').replaceAll('~0', '~')
    if (typeof node !== 'object' || node === null || !Object.hasOwn(node, key)) return undefined
    node = (node as Schema)[key]
  }
  return node
}

/** The schema and all that hold along with it, through `$ref` and `allOf`. */
export const partsOf = (schema: unknown, root: unknown): Schema[] =>
  reach(schema, part => [targetOf(part, root), ...listOf(part.allOf)])

/** The same, and the alternatives too, of which only some hold. */
export const variantsOf = (schema: unknown, root: unknown): Schema[] =>
  reach(schema, part => [targetOf(part, root), ...listOf(part.allOf), ...alternativesOf(part)])

function reach(start: unknown, next: (schema: Schema) => unknown[]): Schema[] {
  const found = new Set([start].filter(isSchema))
  for (const schema of found) for (const other of next(schema)) if (isSchema(other)) found.add(other)
  return [...found]
}

/** The properties of `parts` in their declared order. One is required if one of `binding` says so. */
export function fieldsOf(parts: Schema[], binding: Schema[] = parts): Field[] {
  const required = new Set(binding.flatMap(part => listOf(part.required)).filter(key => typeof key === 'string'))
  const schemas = new Map<string, unknown>()
  for (const { properties } of parts) {
    if (!isSchema(properties)) continue
    for (const [key, schema] of Object.entries(properties)) {
      if (schema === false) continue
      const earlier = schemas.get(key)
      if (earlier === undefined) schemas.set(key, schema)
      else if (parts.length > binding.length) schemas.set(key, { anyOf: [earlier, schema] })
    }
  }
  for (const key of required) if (!schemas.has(key)) schemas.set(key, true)
  return [...schemas].map(([key, schema]) => ({ key, schema, required: required.has(key) }))
}

/** Whether an object is meant to carry keys beyond its listed ones. JSON Schema's silent default does not count. */
export function invitesOtherKeys(parts: Schema[]): boolean {
  if (parts.some(part => part.additionalProperties || isSchema(part.patternProperties))) return true
  return !parts.some(part => isSchema(part.properties) || part.additionalProperties === false)
}

/** The values that a schema allows, if it lists them. */
export function valuesOf(schema: Schema): unknown[] {
  return schema.const === undefined ? listOf(schema.enum) : [schema.const]
}
