import { beforeAll, expect, test } from 'vitest'
import { sharedKernel } from '../support/kernel.ts'
import { javascript, valueOf, writeFiles } from './support.ts'

const kernel = sharedKernel(javascript)

beforeAll(() =>
  writeFiles(kernel, {
    'my lib.mjs': 'export default "default"; export const named = await Promise.resolve("named")',
    'common.cjs': 'Object.assign(module.exports, { computed: "computed" })',
    'data.json': '{ "n": 1 }',
    'node_modules/dual/package.json': '{ "exports": { "import": "./a.mjs", "require": "./b.cjs" } }',
    'node_modules/dual/a.mjs': 'export const kind = "esm"',
    'node_modules/dual/b.cjs': 'exports.kind = "cjs"',
    'inner/here.cjs': 'module.exports = "inner"',
  }),
)

test.each([
  ['import first, { named as n } from "./my lib.mjs"\n;[first, n]', "[ 'default', 'named' ]"],
  ['import * as lib from "./my lib.mjs"\nlib.named', "'named'"],
  ['import { computed } from "./common.cjs"\ncomputed', "'computed'"],
  ['import data from "./data.json"\ndata', '{ n: 1 }'],
  ['import same from "./data.json" with { type: "json" }\nsame', '{ n: 1 }'],
  ['import { kind } from "dual"\n;[kind, require("dual").kind]', "[ 'esm', 'cjs' ]"],
  ['const load = name => import(name)\n;(await load("node:path")).sep', "'/'"],
  ['import os = require("os")\nos.EOL', "'\\n'"],
  ['[import.meta.dirname, __dirname].every(folder => folder === process.cwd()) && require.main === module', 'true'],
])('%s', async (code, value) => {
  expect(await valueOf(kernel, code)).toBe(value)
})

test('an import that its own cell does not use is there for the next, and a type import loads nothing', async () => {
  await valueOf(kernel, 'import { join } from "node:path"\nimport type { T } from "absent"\nlet t: T')
  expect(await valueOf(kernel, 'join("a", "b")')).toBe("'a/b'")
})

test('a missing export fails the cell that uses it, and is only remarked on when it may be a type', async () => {
  expect((await kernel.run('import { nope } from "dual"\nnope()')).traceback).toContain("no export named 'nope'")
  const result = await kernel.run('import { Options } from "dual"\nlet options: Options')
  expect(result).toMatchObject({ status: 'ok', stderr: expect.stringContaining('import type') })
})

test('a module that was missing loads once it is there', async () => {
  expect((await kernel.run('import "./later.mjs"')).traceback).toContain('Cannot find module')
  writeFiles(kernel, { 'later.mjs': 'export default 1' })
  expect(await valueOf(kernel, 'import later from "./later.mjs"\nlater')).toBe('1')
})

test('a package that was missing loads once it is installed', async () => {
  expect((await kernel.run('import "fresh"')).traceback).toContain("Cannot find module 'fresh'")
  expect((await kernel.run('require("fresh")')).traceback).toContain("Cannot find module 'fresh'")
  writeFiles(kernel, {
    'node_modules/fresh/package.json': '{ "main": "lib/main.js" }',
    'node_modules/fresh/lib/main.js': 'module.exports = 2',
  })
  expect(await valueOf(kernel, 'import fresh from "fresh"\n;[fresh, require("fresh")]')).toBe('[ 2, 2 ]')
})

test('paths follow the working directory', async () => {
  const code = 'process.chdir("inner")\n;[require("./here.cjs"), (await import("./here.cjs")).default]'
  expect(await valueOf(kernel, code)).toBe("[ 'inner', 'inner' ]")
  await valueOf(kernel, 'process.chdir("..")')
})
