import { expect, test } from 'vitest'
import { buildCatalogue, type ToolSpec } from '../../src/languages/python/stubs/index.ts'
import { expectPythonToAgree } from './python.ts'

const NAMES = [
  ...'a a-b a_b aB class class_ None none true match self self_ kwargs _ 1st mcp Mcp AServer AResult result'.split(' '),
  ...'str list dict int Any any Literal TypedDict Protocol NotRequired annotations getattr constructor'.split(' '),
  ...'__debug__ __x __init__ __proto__ --x-- ﬁ fi ｃｌａｓｓ µ μ ĳ ſ é e\u0301 城市 😀 \u{1e5d0} \ud800'.split(' '),
  '',
  ' ',
  "'",
  '"""',
  '\\',
  '{{x}}',
  '```',
  'a\nb',
  '\r',
  '\0',
  '\u2028',
  '\x85',
  '#',
  'x'.repeat(600),
]
const TYPES = ['string', 'number', 'integer', 'boolean', 'null', 'array', 'object', 'junk']
const JUNK = [true, false, null, undefined, 0, -1.5, 1e21, 'text', [], [[]], {}, { toString: 1 }]
const KEYWORDS = 'type properties required items enum const anyOf allOf $ref description default'.split(' ')

function specsFor(seed: number): ToolSpec[] {
  let state = seed * 7919
  const below = (limit: number) => (state = (state * 48_271) % 0x7fff_ffff) % limit
  const pick = <T>(values: T[]) => values[below(values.length)]!
  const some = <T>(most: number, make: () => T) => Array.from({ length: below(most + 1) }, make)

  function object(depth: number) {
    const properties = Object.fromEntries(some(5, () => [pick(NAMES), schema(depth + 1)]))
    return { type: 'object', properties, required: Object.keys(properties).filter(() => below(2)) }
  }

  function schema(depth: number): unknown {
    const leaves = [
      () => pick(JUNK),
      () => ({ type: below(2) ? pick(TYPES) : some(3, () => pick(TYPES)), description: pick(NAMES) }),
      () => ({ enum: some(4, () => pick([...NAMES, ...JUNK])) }),
      () => ({ $ref: pick(['#', '#/$defs/a', '#/$defs/None', '#/$defs/none/x', '#/%', '#/__proto__']) }),
      () => Object.fromEntries(some(4, () => [pick(KEYWORDS), pick(JUNK)])),
    ]
    const branches = [
      () => object(depth),
      () => object(depth),
      () => ({ type: 'array', items: schema(depth + 1) }),
      () => ({ additionalProperties: schema(depth + 1) }),
      () => ({ [pick(['anyOf', 'oneOf', 'allOf'])]: some(3, () => schema(depth + 1)) }),
    ]
    return pick<() => unknown>(depth > 3 ? leaves : [...leaves, ...branches])()
  }

  const root = () => (below(4) ? { ...object(0), $defs: { a: schema(1), None: object(2) } } : schema(0))
  const servers = [pick(NAMES), pick(NAMES), 'a']
  return [...new Set(some(12, () => pick(NAMES)))].map(name => ({
    name,
    description: pick(NAMES),
    parameters: root(),
    returns: root(),
    mcp: below(2) ? { server: pick(servers), tool: pick(NAMES) } : undefined,
  }))
}

test('whatever the schemas, Python runs the block and finds the bound signatures in it', () => {
  const catalogues = Array.from({ length: 400 }, (_, index) => {
    const catalogue = buildCatalogue(specsFor(index + 1))
    expect(buildCatalogue(specsFor(index + 1).toReversed())).toEqual(catalogue)
    expect(catalogue.block.replaceAll('\n', '')).not.toMatch(/`|\{\{|[\p{C}\p{Zl}\p{Zp}]/u)
    const documented = new Set(catalogue.tools.flatMap(tool => tool.doc.split('\n')))
    const definitions = catalogue.block.split('\n').filter(line => /^(class \w+\(|\w+ = )TypedDict/.test(line))
    expect(definitions.filter(line => !documented.has(line))).toEqual([])
    return catalogue
  })
  expectPythonToAgree(catalogues)
})

test('very deep schemas, and ones that double at each level, give a small block', () => {
  const wrappers = [
    (inner: unknown) => ({ type: 'array', items: inner }),
    (inner: unknown) => ({ properties: { a: inner, b: inner } }),
    (inner: unknown) => ({ allOf: [inner, inner] }),
    (inner: unknown) => ({ anyOf: [{ items: inner }, { additionalProperties: inner }] }),
  ]
  const catalogues = wrappers.flatMap(wrap => {
    const levels: unknown[] = [{ type: 'string' }]
    while (levels.length < 20_000) levels.push(wrap(levels.at(-1)))
    // Innermost first, each level finds the one below it already translated, and so never seems deep.
    const stepwise = { properties: Object.fromEntries(levels.slice(0, 250).map((level, at) => [`p${at}`, level])) }
    return [levels.at(-1), stepwise].map(schema =>
      buildCatalogue([{ name: 'a', description: '', parameters: schema, returns: schema }]),
    )
  })
  for (const { block } of catalogues) expect(block.length).toBeLessThan(250_000)
  expectPythonToAgree(catalogues)
})
