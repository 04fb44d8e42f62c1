// Generates programs for the differential test. Each variable of `NAMES` always holds an object that can be saved.
import * as fc from 'fast-check'
import { BUMP, ROUTES } from './routes.ts'

const NAMES = ['a', 'b', 'c', 'Event', 'state.p', 'state.q']

const DEFINITIONS = [
  'class Base { static made = 0; constructor(o) { this.o = o; Base.made++ } get kind() { return "base" } }',
  'class Kid extends Base { field = [1]; get kind() { return "kid of " + super.kind } *[Symbol.iterator]() {} }',
  'function Old(o) { this.o = o }\nOld.prototype.kind = "old"',
  'const key = Symbol("key")',
  'enum Side { Left, Right }',
]

export const FIRST_CELL = [BUMP, ...DEFINITIONS, ...NAMES.map(name => declaration('let', name, '{}'))].join('\n')

/** Prints all that the variables hold, with a number for each object, so that sharing shows. */
export const DUMP = `{
  const ids = new Map(), lines = []
  const idOf = value => {
    if (Object(value) !== value && typeof value !== 'symbol') return require('util').inspect(value, { depth: 0 })
    if (!ids.has(value)) ids.set(value, '#' + ids.size)
    return ids.get(value)
  }
  const ends = [Object, Array, Map, Set, Function, Date, RegExp, URL, URLSearchParams, RangeError, String, Buffer,
    Uint8Array, Float64Array, DataView, ArrayBuffer, SharedArrayBuffer].map(type => type.prototype)
  ends.push(Math.max, require('path').join, tools.echo, state)
  lines.push([...ends, Base, Kid, Old, key, Side, ${NAMES}].map(idOf).join())
  for (const [value, id] of ids) {
    if (ends.includes(value)) continue
    if (typeof value === 'symbol') { lines.push(id + String(value)); continue }
    const parts = [id, idOf(Object.getPrototypeOf(value)), Object.isExtensible(value)]
    let keys = Reflect.ownKeys(value).filter(key => key !== 'stack')
    if (value instanceof Map || value instanceof Set) parts.push([...value.entries()].flat().map(idOf))
    else if (ArrayBuffer.isView(value)) {
      parts.push(value.byteLength, Buffer.from(value.buffer, value.byteOffset, value.byteLength).toString('hex', 0, 24))
      if (!Buffer.isBuffer(value)) parts.push(value.byteOffset, idOf(value.buffer))
      keys = keys.slice(value.length)
    } else if (value instanceof Date) parts.push(value.getTime())
    else if (typeof value === 'function' || value instanceof RegExp) parts.push(/^class/.test(value) || String(value).replace(/^get /, ''))
    else if (value instanceof URL || value instanceof URLSearchParams) parts.push(String(value))
    for (const key of keys) {
      const { value: member, get, set, ...flags } = Object.getOwnPropertyDescriptor(value, key)
      parts.push(idOf(key), idOf(member), idOf(get), Object.values(flags).map(Number).join(''))
    }
    lines.push(parts.join(' '))
  }
  const { umask, env } = process
  console.log(lines.join('\\n'), Object.keys(state).filter(key => key.length === 1), env.MODE, env.PAGER, umask())
  console.log(require('util').inspect.defaultOptions.maxArrayLength, Error.stackTraceLimit, [1].total?.(), process.cwd() === '/')
}`

function declaration(keyword: string, name: string, value: string): string {
  return `${name.includes('.') ? '' : keyword} ${name} = ${value}`
}

const name = fc.constantFrom(...NAMES)
const primitive = fc.constantFrom('-0', 'NaN', '1.5', '2n ** 70n', '"é\\ud800"', 'null', 'undefined', 'Symbol.for("s")')
const member = fc.oneof(
  name,
  primitive,
  fc.constantFrom('key', 'Kid', 'Old.prototype', 'Side', 'Math.max', 'require("path").join', 'tools.echo', 'state'),
)

const VALUES: ((m: string, x: string) => string)[] = [
  m => `{ m: ${m}, [key]: 1, 2: 0, get two() { return 2 }, method() {} }`,
  m => `[${m}, , 3]`,
  m => `Array.from({ length: 1500 }, (_, n) => (n === 9 ? ${m} : n / 2))`,
  m => `new Map([[${m}, [${m}]]])`,
  m => `new Set([${m}, 'x'.repeat(9000)])`,
  m => `new Base(${m})`,
  m => `new Kid(${m})`,
  m => `new Old(${m})`,
  m => `Object.assign(Object.create(null), { m: ${m} })`,
  m => `Object.defineProperty({}, 'fixed', { value: ${m} })`,
  m => `{ frozen: Object.freeze([${m}]) }`,
  m => `new RangeError('far', { cause: ${m} })`,
  m => `Object.assign(async function* named(n = 1) { yield n }, { m: ${m} })`,
  m => `Object.assign(n => n + 1, { m: ${m} })`,
  m => `class extends Base { static m = ${m} }`,
  () => 'new Date(5)',
  () => '/(?<x>a)/gy',
  () => 'new String("boxed")',
  () => 'new URL("http://localhost/")',
  () => 'Buffer.from("bytes")',
  () => 'new Float64Array(9000)',
  () => 'new Uint8Array(new SharedArrayBuffer(16))',
  (_m, x) => x,
  (_m, x) => `${x} instanceof URL ? ${x}.searchParams : ${x}.link ?? { x: ${x} }`,
  (_m, x) => `${x}.buffer && !Buffer.isBuffer(${x}) ? new DataView(${x}.buffer, 7, 2) : [${x}]`,
]

const CHANGES: ((x: string, y: string) => string)[] = [
  x => `bump(${x})`,
  (x, y) => `${x}.link = ${y}`,
  x => `delete ${x}.link`,
  x => `${x}.link && bump(${x}.link)`,
  (x, y) => `[${x}, ${y}] = [${y}, ${x}]`,
  x => `for (var i = 0; i < 2; i++) bump(${x})`,
  x => `await tools.echo({}); bump(${x})`,
  x => `try { throw ${x} } catch (caught) { bump(caught) }`,
  x => `bump(${x}); throw new Error('halfway')`,
  (x, y) => `console.log([${x}, ${y}].map(o => typeof o.link))`,
  x => `Base.kept = ${x}`,
  x => `console.log(${x}.n, ${x}.kind, ${x} instanceof Base, key in ${x}, Base.made)`,
]

const SETTINGS = [
  'process.env.MODE += "x"',
  'delete process.env.PAGER',
  'process.umask(process.umask() ^ 2)',
  'Error.stackTraceLimit++',
  'require("util").inspect.defaultOptions.maxArrayLength++',
  'Object.defineProperty(Array.prototype, "total", { value() { return this.length }, configurable: true })',
  'delete Array.prototype.total',
  '{ const { p } = state; delete state.p; state.p = p }',
  'Old.prototype = { kind: "newer" }',
]

const assignment = fc
  .tuple(fc.constantFrom('const', 'let', 'var'), name, fc.constantFrom(...VALUES), member, name)
  .map(([keyword, target, value, m, x]) => declaration(keyword, target, value(m, x)))

const statement = fc.oneof(
  { weight: 5, arbitrary: assignment },
  { weight: 4, arbitrary: fc.tuple(fc.constantFrom(...CHANGES), name, name).map(([change, x, y]) => change(x, y)) },
  { weight: 1, arbitrary: fc.constantFrom(...DEFINITIONS) },
  { weight: 1, arbitrary: fc.constantFrom(...SETTINGS) },
)

const step = fc.oneof(
  { weight: 5, arbitrary: fc.record({ code: statement }) },
  { weight: 2, arbitrary: fc.record({ route: fc.constantFrom(...Object.keys(ROUTES)), name }) },
  /** Uses one of the routes that earlier steps have opened. */
  { weight: 3, arbitrary: fc.record({ bump: fc.nat(9) }) },
)

const steps = (maxLength: number) => fc.array(step, { minLength: 1, maxLength, size: 'max' })

/** Cells for both kernels, and then what only one of them goes through. */
const stretch = fc.record({
  steps: steps(16),
  undone: fc.array(statement, { maxLength: 3 }),
  restart: fc.constantFrom('none', 'before the undo', 'at the end', 'at the end'),
})

export const program = fc.array(stretch, { minLength: 3, maxLength: 3 })
export type Stretch = typeof stretch extends fc.Arbitrary<infer Value> ? Value : never
