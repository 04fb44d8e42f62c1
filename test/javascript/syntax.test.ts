import { expect, test } from 'vitest'
import { sharedKernel } from '../support/kernel.ts'
import { javascript, valueOf } from './support.ts'

const kernel = sharedKernel(javascript)

test.each([
  ['the last expression', '1\n2 + 3 // five', '5'],
  ['a return', 'if (true) return "early"\n"late"', "'early'"],
  ['a promise', 'Promise.resolve(4)', '4'],
  ['a top-level await', 'for await (const n of [1, 2]) state.sum = (state.sum ?? 0) + await n\nstate.sum', '3'],
  ['a declaration', 'const unseen = 1', ''],
  ['an object literal', '{ a: 1, b: 2 }', '{ a: 1, b: 2 }'],
  ['a function that is used before it is declared', 'const early = late()\nfunction late() { return 1 }\nearly', '1'],
  ['code without semicolons', 'let a = 1\nclass B {}\n[a].length', '1'],
  ['export', 'export const e = 1\nexport function f() { return 2 }\nexport default (3)\nexport { B }\ne + f()', '3'],
  ['"use strict"', '"use strict"\nconst own = 1\nfunction self() { return this }\n[own, self()]', '[ 1, undefined ]'],
  ['a BOM, a shebang and CRLF', '\uFEFF#!/usr/bin/env node\r\nconst text: string = `a\r\nb`\r\ntext', "'a\\nb'"],
  ['text that looks like code', '`\nconst x = await import("y")`.length + /import x/.source', "'28import x'"],
  ['types', 'interface P { x: number }\ntype Q = P\nconst p = { x: 1 } satisfies Q as P\np!.x', '1'],
  ['a type argument', 'const same = <T,>(x: T) => x\nsame<number>(3)', '3'],
  ['an enum', 'enum Colour { Red, Green }\nconst enum Size { Big = 9 }\n[Colour[1], Size.Big]', "[ 'Green', 9 ]"],
  ['parameter properties', 'class Box { constructor(private n: number) {} }\nnew Box(2)', 'Box { n: 2 }'],
  [
    'a namespace',
    'namespace A.Z { export let n = 1; export function up() { n++ } export namespace C { export const c = 5 } }\n' +
      'A.Z.up(); [A.Z.n, A.Z.C.c]',
    '[ 2, 5 ]',
  ],
])('the value of %s', async (_name, code, value) => {
  expect(await valueOf(kernel, code)).toBe(value)
})

test('a type argument is not read as two comparisons', async () => {
  await valueOf(kernel, 'function wrap(x) { return [x] }')
  expect(await valueOf(kernel, 'wrap<Array>(3)')).toBe('[ 3 ]')
})

test('declarations persist, can be made again, and earlier functions see the new ones', async () => {
  await valueOf(kernel, 'const rate = 2, { fee } = { fee: 1 }\nfunction price(n) { return n * rate + fee }')
  await valueOf(kernel, 'class Cart {}')
  await valueOf(kernel, 'let rate = 10\nclass Cart { full = true }\nfor (var turn = 0; turn < 3; turn++) {}')
  expect(await valueOf(kernel, '[price(1), new Cart(), turn]')).toBe('[ 11, Cart { full: true }, 3 ]')
})

test('an enum that is declared again forgets its old members', async () => {
  await valueOf(kernel, 'enum Mode { Old }')
  expect(await valueOf(kernel, 'enum Mode { New }\nMode')).toBe("{ '0': 'New', New: 0 }")
})

test('a declaration that fails keeps the earlier value, and block variables stay local', async () => {
  await kernel.run('const kept = 1\n{ const inner = 2 }')
  expect((await kernel.run('const kept = missing()')).status).toBe('exception')
  expect(await valueOf(kernel, '[kept, typeof inner]')).toBe("[ 1, 'undefined' ]")
})

test('a recursive function calls what its name means now', async () => {
  await valueOf(kernel, 'function fib(n) { return n < 2 ? n : fib(n - 1) + fib(n - 2) }')
  expect(await valueOf(kernel, 'let calls = 0, plain = fib\nfib = n => (calls++, plain(n))\nfib(5), calls')).toBe('15')
})

test('a variable named like a built-in hides it from cells only', async () => {
  await valueOf(kernel, 'import crypto from "node:crypto"\nclass Event { mine = true }\nconst JSON = 1')
  expect(await valueOf(kernel, '[typeof crypto.createHash, new Event().mine, JSON, globalThis.JSON.parse("2")]')).toBe(
    "[ 'function', true, 1, 2 ]",
  )
  expect(await valueOf(kernel, 'await tools.echo({ a: 1 })')).toBe('{ a: 1 }')
})

test("a function's text is what the cell wrote, so that a worker can run it", async () => {
  const source = 'async function job() { try { return (await import("node:path")).sep } catch {} }'
  const { stdout } = await kernel.run(`${source}\nconsole.log(String(job))\nconsole.log(String(async x => await x))`)
  expect(stdout.trim()).toBe(`${source}\nasync x => await x`)
})

test('awaits keep their usual order', async () => {
  const code = `const order = []
    void (async () => { await (async () => {})(); order.push('await') })()
    await Promise.resolve().then(() => order.push('then'))
    order`
  expect(await valueOf(kernel, code)).toBe("[ 'await', 'then' ]")
})
