import { beforeAll, describe, expect, test } from 'vitest'
import { sharedKernel, testKernel } from '../support/kernel.ts'
import { nodes, valueOf, writeFiles } from './support.ts'

const PROJECT = {
  'package.json': '{ "type": "commonjs", "imports": { "#own/*": "./src/*.js" } }',
  'base.json': '{ "compilerOptions": { "paths": { "@/*": ["./src/*"] } } }',
  'tsconfig.json': '// a comment\n{ "extends": "./base.json", "compilerOptions": { "target": "es2020", }, }',
  'src/one.ts': 'export const value: number = 1',
  'src/types.ts': 'export interface Shape { sides: number }\nexport const sides = 3',
  'src/folder/index.ts': 'export const value = "folder"',
  'src/data.json': '\uFEFF{ "n": 5 }',
  'node_modules/loose/index.js': 'Object.assign(exports, { hidden: "hidden" })',
  'node_modules/loose/deep.js': 'exports.__esModule = true; exports.default = "deep"',
  'node_modules/react/jsx-runtime.js': 'exports.jsx = (tag, { children }) => `<${tag}>${children}`',
}

/** Each file exports `value`. */
const FILES: [name: string, text: string, value: string][] = [
  ['plain.mts', 'export const value: string = "mts"', "'mts'"],
  ['module.cts', 'import { sep } from "node:path"\nexport const value: string = sep', "'/'"],
  ['assigned.cts', 'import path = require("node:path")\nexport = { value: path.sep }', "'/'"],
  ['common.ts', 'const n: number = 2\nexports.value = n', '2'],
  ['view.tsx', 'const n: number = 1\nexport const value = <b>{n}</b>', "'<b>1'"],
  ['enum.ts', 'export const enum E { A = 4, B }\nexport const value = E.B', '5'],
  [
    'space.ts',
    'export namespace value { export const a = 1 }\nexport namespace value { export const b = 2 }',
    '{ a: 1, b: 2 }',
  ],
  [
    'merged.ts',
    'class C {}\nnamespace C { export const n = 3 }\nexport const value = C.n\nexport namespace value { export type T = 1 }',
    '3',
  ],
  ['fields.ts', 'class C { b = this.a + 1; constructor(private a: number) {} }\nexport const value = new C(1).b', '2'],
  ['typed.ts', 'import { Shape, sides } from "./types"\nconst s: Shape = { sides }\nexport const value = s.sides', '3'],
  [
    'barrel.ts',
    'export { Shape, sides as value } from "./types"\nimport { Shape as S } from "./types"\nexport { S }',
    '3',
  ],
  ['bare.ts', 'export { value } from "./one"', '1'],
  ['as-js.ts', 'export { value } from "./one.js"', '1'],
  ['from-folder.ts', 'export * from "./folder"', "'folder'"],
  ['alias.ts', 'export { value } from "@/one"', '1'],
  ['subpath.ts', 'export { value } from "#own/one"', '1'],
  ['json.ts', 'import data, { n } from "./data.json"\nexport const value = data.n + n', '10'],
  ['json.mjs', 'import data from "./data.json"\nexport const value = data.n', '5'],
  [
    'packages.ts',
    'import { hidden } from "loose"\nimport deep from "loose/deep"\nexport const value = hidden + deep',
    "'hiddendeep'",
  ],
  ['globals.ts', 'export const value = require("./one").value + __dirname.slice(-3)', "'1src'"],
  ['syntax.js', 'export { value } from "./one"', '1'],
  ['my fïle.ts', '\uFEFF#!/usr/bin/env node\r\nenum E {\r\n  A = 7\r\n}\r\nexport const value = E.A\r\n', '7'],
]

describe.each(nodes)('on %s', (_name, options) => {
  describe.each([
    ['import', (path: string) => `import { value } from "${path}"\nvalue`],
    ['require', (path: string) => `require("${path}").value`],
  ])('with %s', (_loader, cell) => {
    const kernel = sharedKernel(options)
    beforeAll(() =>
      writeFiles(kernel, { ...PROJECT, ...Object.fromEntries(FILES.map(([name, text]) => [`src/${name}`, text])) }),
    )

    test.each(FILES)('%s loads', async (name, _text, value) => {
      expect(await kernel.text(cell(`./src/${name}`))).toBe(value)
    })

    test.each(['./src/one', './src/one.js', '@/one'])('a cell finds %s', async path => {
      expect(await kernel.text(cell(path))).toBe('1')
    })

    test.each([
      ['bad.ts', 'type T = 1\nconst = 1', /^SyntaxError: .*\n {4}at .*bad\.ts:2\n {6}const = 1/],
      ['bad.mjs', 'export {}\nconst = 1', /^SyntaxError: .*\n {4}at .*bad\.mjs:2\n {6}const = 1/],
      ['decorated.ts', '@sealed\nexport class C {}', /Decorators are not supported\n.*decorated\.ts:1/],
      ['throws.ts', 'enum E {\n  A\n}\nthrow new Error("no")', /^Error: no\n {4}at .*throws\.ts:4/],
      ['lacks.ts', 'import "./absent"', /Cannot find module .*absent/],
    ])('the error of %s names the place', async (name, text, error) => {
      writeFiles(kernel, { [name]: text })
      expect((await kernel.run(cell(`./${name}`))).traceback).toMatch(error)
    })
  })

  test('imports and instances are restored after a restart', async () => {
    const kernel = await testKernel(options)
    writeFiles(kernel, {
      ...PROJECT,
      'src/box.ts': 'export enum E { A }\nexport class Box { constructor(public n: number) {} }',
    })
    await valueOf(
      kernel,
      'import { Box, E } from "@/box"\nconst box = new Box(2), one = await import("./src/one"), same = require("./src/one.ts")',
    )
    await kernel.restart()
    const { restart, value } = await kernel.run('[box instanceof Box, box.n, E[0], one.value, same.value]')
    expect(restart).not.toContain('lost')
    expect(value).toBe("[ true, 2, 'A', 1, 1 ]")
  })

  test('a tsconfig.json that lists others is followed, and a broken one is named', async () => {
    const kernel = await testKernel(options)
    writeFiles(kernel, { ...PROJECT, 'tsconfig.json': '{ "extends": "absent" }' })
    expect(await kernel.run('require("./src/one").value')).toMatchObject({
      value: '1',
      stderr: expect.stringContaining('tsconfig.json is ignored'),
    })
    writeFiles(kernel, { 'tsconfig.json': '{ "files": [], "references": [{ "path": "./base.json" }] }' })
    expect(await kernel.text('require("@/one").value')).toBe('1')
  })
})
