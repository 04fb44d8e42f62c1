import { type Classes, optionalUnless, type TypedDict } from './classes.ts'
import { pascalCase, quote } from './python.ts'
import { alternativesOf, fieldsOf, isSchema, listOf, partsOf, type Schema, targetOf, valuesOf } from './schema.ts'

const MAX_DEPTH = 24
/** Bounds what one annotation costs, and keeps its brackets well within the nesting that Python's parser takes. */
const MAX_ANNOTATION_CHARS = 500

/** A union of literal values and other types. */
export interface Annotation {
  text: string
  literals: string[]
  members: string[]
  uses: TypedDict[]
}

const single = (text: string, uses: TypedDict[] = []): Annotation => ({ text, literals: [], members: [text], uses })

const ANY = single('Any')
const NONE = single('None')
const ANY_DICT = single('dict[str, Any]')
const SCALARS = new Map<unknown, Annotation>([
  ['string', single('str')],
  ['integer', single('int')],
  ['number', single('float')],
  ['boolean', single('bool')],
  ['null', NONE],
])

function union(options: Annotation[]): Annotation {
  if (options.length === 0 || options.includes(ANY)) return ANY
  const literals = [...new Set(options.flatMap(option => option.literals))]
  const members = [...new Set(options.flatMap(option => option.members))]
  members.sort((a, b) => Number(a === 'None') - Number(b === 'None'))
  const text = (literals.length > 0 ? [`Literal[${literals.join(', ')}]`, ...members] : members).join(' | ')
  if (text.length <= MAX_ANNOTATION_CHARS) return { text, literals, members, uses: options.flatMap(({ uses }) => uses) }
  if (literals.length === 0) return ANY
  const kinds = literals.map(literal => single(literal.startsWith("'") ? 'str' : /\d/.test(literal) ? 'int' : 'bool'))
  return union([...kinds, ...options.map(option => ({ ...option, literals: [] }))])
}

function container(opening: string, element: Annotation): Annotation {
  const text = `${opening}${element.text}]`
  return text.length > MAX_ANNOTATION_CHARS ? single(`${opening}Any]`) : single(text, element.uses)
}

function constant(value: unknown): Annotation {
  const literal = (text: string): Annotation => ({ text: `Literal[${text}]`, literals: [text], members: [], uses: [] })
  if (typeof value === 'string') return literal(quote(value))
  if (typeof value === 'boolean') return literal(value ? 'True' : 'False')
  if (Number.isSafeInteger(value)) return literal(String(value))
  return value === null ? NONE : (SCALARS.get(typeof value) ?? ANY)
}

function singular(name: string): string {
  if (!/[^siu]s$/.test(name)) return `${name.replace(/Result$/, '')}Item`
  return name.replace(/ies$/, 'y').replace(/(?<=ch|sh|ss|x)es$|s$/, '')
}

function kindsOf(schema: Schema): unknown[] {
  if (schema.type !== undefined) return Array.isArray(schema.type) ? [...new Set(schema.type)] : [schema.type]
  if (schema.properties || schema.additionalProperties) return ['object']
  return schema.items || schema.prefixItems ? ['array'] : []
}

/** Turns the schemas of one document into annotations. What Python cannot say becomes a wider type. */
export class Annotator {
  readonly #classes: Classes
  readonly #root: unknown
  readonly #owner: string
  readonly #known = new Map<Schema, Annotation>()

  /** `owner` goes before the name of a class whose short name is taken. */
  constructor(classes: Classes, root: unknown, owner: string) {
    this.#classes = classes
    this.#root = root
    this.#owner = owner
  }

  /** `name` is what a class for this schema would best be called. */
  annotate(schema: unknown, name: string, depth = 0): Annotation {
    if (!isSchema(schema)) return ANY
    const known = this.#known.get(schema)
    if (known) return known
    const widest = schema.type === 'object' ? ANY_DICT : ANY
    if (depth > MAX_DEPTH) return widest
    // A schema that refers to itself finds this.
    this.#known.set(schema, widest)
    const found = this.#translate(schema, name, depth + 1)
    const annotation = schema.nullable === true ? union([found, NONE]) : found
    this.#known.set(schema, annotation)
    return annotation
  }

  #translate(schema: Schema, name: string, depth: number): Annotation {
    const values = valuesOf(schema)
    if (values.length > 0) return union(values.map(constant))
    if (!isSchema(schema.properties)) {
      const target = targetOf(schema, this.#root)
      if (target) return this.annotate(target, pascalCase(String(schema.$ref).split('/').at(-1)!) || name, depth)
      const all = listOf(schema.allOf)
      if (all.length > 1 && fieldsOf(partsOf(schema, this.#root)).length > 0) return this.#object(schema, name, depth)
      const options = all.length > 0 ? all.slice(0, 1) : alternativesOf(schema)
      const either = union(options.map(option => this.annotate(option, tagOf(option) || name, depth)))
      if (either !== ANY) return either
    }
    return union(
      kindsOf(schema).map(kind => {
        if (kind === 'object') return this.#object(schema, name, depth)
        return kind === 'array' ? this.#array(schema, name, depth) : (SCALARS.get(kind) ?? ANY)
      }),
    )
  }

  #array(schema: Schema, name: string, depth: number): Annotation {
    const items = [...listOf(schema.prefixItems), schema.items || []].flat()
    return container('list[', union(items.map(item => this.annotate(item, singular(name), depth))))
  }

  #object(schema: Schema, name: string, depth: number): Annotation {
    const fields = fieldsOf(partsOf(schema, this.#root))
    if (fields.length === 0) {
      return container('dict[str, ', this.annotate(schema.additionalProperties, singular(name), depth))
    }
    const typed = fields.map(field => ({ ...field, ...this.annotate(field.schema, pascalCase(field.key), depth) }))
    const defined = this.#classes.typedDict(
      typed.map(({ key, required, text }) => ({ key, type: optionalUnless(required, text) })),
      typed.flatMap(({ uses }) => uses),
      name,
      name.startsWith(this.#owner) ? name : this.#owner + (name || 'Value'),
    )
    return single(defined.name, [defined])
  }
}

/** The constant that tells one member of a union from the others, as a class name. */
function tagOf(schema: unknown): string {
  if (!isSchema(schema) || !isSchema(schema.properties)) return ''
  for (const property of Object.values(schema.properties).filter(isSchema)) {
    const values = valuesOf(property)
    if (values.length === 1 && typeof values[0] === 'string') return pascalCase(values[0])
  }
  return ''
}
