// How the soak's cells are written in each language. Every variable stands for a sum, which cells add to.
import type { Language } from '../../src/languages/names.ts'

/** Python saves the plain ones on the spot. Any of the others makes it fork. */
export const PLAIN = ['total', 'items'] as const
export const RICH = ['recall', 'box', 'large'] as const
export const VARIABLES = [...PLAIN, ...RICH]
export type Variable = (typeof VARIABLES)[number]

/** Ways in which a cell does not reach its end. */
export type Twist = 'throw' | 'spin' | 'stubborn' | 'crash' | 'hog'

/** `make` and `add` change the sum at one stroke, so that an interrupt finds them either done or not done. */
interface Holder {
  make(amount: number): string
  add(amount: number): string
  read: string
}

interface Dialect {
  holders: Record<Variable, Holder>
  twists: Record<Twist, string>
  opening: string[]
  /** An expression for `read` if the variable exists, and otherwise for `-`. */
  readIfBound(name: string, read: string): string
  /** Runs `add` if the variable exists, and otherwise binds it to `made`. */
  addOrBind(name: string, add: string, made: string): string
  remove(name: string): string
  append(file: string, text: string): string
  print(text: string, ...values: string[]): string
  warn(text: string): string
  sleep(ms: number): string
  /** An expression for the answers to these calls of `echo`, made at once. */
  gather(texts: string[]): string
}

/** Over two chunks, which differ because no chunk ends where a repeat does. */
const pythonLarge = (sum: number | string) => `(${sum}).to_bytes(7, "big") * 160_000`

const python: Dialect = {
  holders: {
    total: { make: n => `${n}`, add: n => `total += ${n}`, read: 'total' },
    items: { make: n => `[${n}]`, add: n => `items.append(${n})`, read: 'sum(items)' },
    recall: {
      make: n => `(lambda n: lambda: n)(${n})`,
      add: n => `recall = (lambda n: lambda: n)(recall() + ${n})`,
      read: 'recall()',
    },
    box: {
      make: n => `type("Box", (), {"n": ${n}, "read": lambda self: self.n})()`,
      add: n => `box.n += ${n}`,
      read: 'box.read()',
    },
    large: {
      make: n => `bytearray(${pythonLarge(n)})`,
      add: n => `large[:] = ${pythonLarge(`int.from_bytes(large[:7], "big") + ${n}`)}`,
      read: 'int.from_bytes(large[:7], "big") if large == large[:7] * 160_000 else -1',
    },
  },
  twists: {
    throw: 'raise ValueError("as planned")',
    spin: 'while True: pass',
    stubborn: '__import__("signal").raise_signal(__import__("signal").SIGSTOP)',
    crash: '__import__("os")._exit(7)',
    hog: '[b"x" * (16 << 20) for _ in range(1000)]',
  },
  opening: ['from __dsh__.tools import echo'],
  readIfBound: (name, read) => `(${read}) if "${name}" in globals() else "-"`,
  addOrBind: (name, add, made) => `if "${name}" in globals(): ${add}\nelse: ${name} = ${made}`,
  remove: name => `globals().pop("${name}", None)`,
  append: (file, text) => `open("${file}", "a").write("${text}")`,
  print: (text, ...values) => `print(${[`"${text}"`, ...values].join(', ')})`,
  warn: text => `print("${text}", file=__import__("sys").stderr)`,
  sleep: ms => `await __import__("asyncio").sleep(${ms / 1000})`,
  gather: texts => `await __import__("asyncio").gather(${texts.map(text => `echo(text="${text}")`).join(', ')})`,
}

const typescript: Dialect = {
  holders: {
    total: { make: n => `${n}`, add: n => `total += ${n}`, read: 'total' },
    items: { make: n => `[${n}]`, add: n => `items.push(${n})`, read: 'items.reduce((a: number, b: number) => a + b)' },
    // JavaScript's snapshots cannot hold a closure.
    recall: { make: n => `Object.assign(() => recall.n, { n: ${n} })`, add: n => `recall.n += ${n}`, read: 'recall()' },
    box: {
      make: n => `new (class Box { n = ${n}; read() { return this.n } })()`,
      add: n => `box.n += ${n}`,
      read: 'box.read()',
    },
    large: {
      make: n => `new Float64Array(140_000).fill(${n})`,
      add: n => `large.fill(large[0] + ${n})`,
      read: '[0, 70_000, 139_999].every(at => large[at] === large[0]) ? large[0] : -1',
    },
  },
  twists: {
    throw: 'throw new Error("as planned")',
    spin: 'while (true) {}',
    stubborn: 'process.kill(process.pid, "SIGSTOP")',
    crash: 'process.reallyExit(7)',
    hog: 'Array.from({ length: 1000 }, () => Buffer.alloc(16 << 20, 1))',
  },
  opening: [],
  readIfBound: (name, read) => `"${name}" in globalThis ? (${read}) : "-"`,
  addOrBind: (name, add, made) => `if ("${name}" in globalThis) ${add}\nelse globalThis.${name} = ${made}`,
  remove: name => `delete globalThis.${name}`,
  append: (file, text) => `require("node:fs").appendFileSync("${file}", "${text}")`,
  print: (text, ...values) => `console.log(${[`"${text}"`, ...values].join(', ')})`,
  warn: text => `console.error("${text}")`,
  sleep: ms => `await new Promise(resolve => setTimeout(resolve, ${ms}))`,
  gather: texts => `await Promise.all([${texts.map(text => `tools.echo({ text: "${text}" })`).join(', ')}])`,
}

export const DIALECTS: Record<Language, Dialect> = { python, typescript }
