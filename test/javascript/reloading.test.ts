import { rmSync } from 'node:fs'
import { join } from 'node:path'
import { beforeEach, describe, expect, test } from 'vitest'
import { scratchFolder, sharedKernel, testKernel } from '../support/kernel.ts'
import { javascript, nodes, valueOf, writeFiles } from './support.ts'

const esm = (rate: number) => `export const rate = ${rate}\nexport const apply = n => n * rate\nexport default rate`
const cjs = (rate: number) => `const rate = exports.rate = ${rate}\nexports.apply = n => n * rate`

describe.each(nodes)('on %s', (_name, options) => {
  const kernel = sharedKernel(options)
  beforeEach(() => kernel.run('', { reset: true }))

  describe.each([
    ['rate.mjs', esm],
    ['rate.ts', esm],
    ['rate.cjs', cjs],
    ['rate.cts', esm],
  ])('%s', (file, text) => {
    test.each([
      'import { rate as r, apply } from FILE',
      'const { rate: r, apply } = await import(FILE)',
      'const m = await import(FILE), { rate: r } = m, apply = m.apply',
      'const r = require(FILE).rate, { apply } = require(FILE)',
    ])('%s follows each edit', async code => {
      writeFiles(kernel, { [file]: text(1) })
      await valueOf(kernel, code.replaceAll('FILE', `"./${file}"`))
      for (const rate of [2, 3]) {
        writeFiles(kernel, { [file]: text(rate) })
        expect(await kernel.run('[r, apply(10)]')).toMatchObject({
          value: `[ ${rate}, ${rate}0 ]`,
          notes: [expect.stringMatching(`^Reloaded ${file} after an edit, and updated .*apply`)],
        })
      }
      expect(await kernel.text('r')).toBe('3')
    })

    test.each(['await import', 'require'])('%s sees an edit that its own cell has made', async load => {
      const code = `const seen = []
        for (const text of ${JSON.stringify([1, 2, 3].map(text))}) {
          require('fs').writeFileSync('${file}', text)
          seen.push((${load}('./${file}')).rate)
        }
        seen`
      expect(await kernel.text(code)).toBe('[ 1, 2, 3 ]')
    })
  })

  test('an indirect import is reloaded with its importers, and other modules keep their state', async () => {
    writeFiles(kernel, {
      'top.ts':
        'import { deep } from "./middle.cjs"\nimport { store } from "./store"\nexport const all = () => [deep, store.size]',
      'middle.cjs': 'exports.deep = require("./deep.json").n',
      'sibling.cjs': 'exports.deep = require("./deep.json").n',
      'deep.json': '{ "n": 1 }',
      'store.ts': 'export const store = new Set()',
    })
    await valueOf(
      kernel,
      'import { all } from "./top"\nimport { store } from "./store"\nstore.add(1)\nconst sibling = require("./sibling.cjs")',
    )
    writeFiles(kernel, { 'deep.json': '{ "n": 2 }' })
    expect(await kernel.run('[...all(), sibling.deep]')).toMatchObject({
      value: '[ 2, 1, 2 ]',
      notes: ['Reloaded deep.json after an edit, and updated all, sibling.'],
    })
  })

  test('import and require share the new version', async () => {
    writeFiles(kernel, { 'a.ts': esm(1) })
    await valueOf(kernel, 'const a = await import("./a"), b = require("./a")')
    writeFiles(kernel, { 'a.ts': esm(2) })
    expect(await valueOf(kernel, '[a.apply === b.apply, b.default, b.__esModule]')).toBe('[ true, 2, true ]')
  })

  test('code that does not load leaves the old code, with a note wherever it is used, until it is mended', async () => {
    writeFiles(kernel, { 'a.mjs': esm(1) })
    await valueOf(kernel, 'import { apply } from "./a.mjs"')
    writeFiles(kernel, { 'a.mjs': '\nexport const = 2' })
    const notes = [
      expect.stringMatching(/^a.mjs changed but does not load, so the old code still runs in apply: .*a.mjs:2/),
    ]
    expect(await kernel.run('0')).toMatchObject({ value: '0', notes })
    expect(await kernel.text('0')).toBe('0')
    expect(await kernel.run('apply(1)')).toMatchObject({ value: '1', notes })
    writeFiles(kernel, { 'a.mjs': 'export * from "./later.mjs"' })
    expect((await kernel.run('0')).notes.join()).toContain('Cannot find module')
    writeFiles(kernel, { 'later.mjs': esm(3) })
    expect(await valueOf(kernel, 'apply(1)')).toBe('3')
    rmSync(join(kernel.workspace, 'a.mjs'))
    expect((await kernel.run('apply(1)')).notes.join()).toContain('the old code still runs')
  })

  test('new code that never ends costs one cell', async () => {
    writeFiles(kernel, { 'a.mjs': esm(1) })
    await valueOf(kernel, 'import { apply } from "./a.mjs"')
    writeFiles(kernel, { 'a.mjs': 'console.log("started"); for (;;);' })
    const stop = new AbortController()
    expect((await kernel.run('0', { signal: stop.signal, onOutput: () => stop.abort() })).status).toBe('abort')
    expect(await kernel.run('apply(1)')).toMatchObject({ value: '1', notes: [expect.stringContaining('interrupted')] })
    writeFiles(kernel, { 'a.mjs': esm(2) })
    expect(await valueOf(kernel, 'apply(1)')).toBe('2')
  })

  test('a module that threw runs again at the next import', async () => {
    writeFiles(kernel, { 'a.mjs': 'export default process.env.SETTING.length' })
    expect((await kernel.run('import "./a.mjs"')).status).toBe('exception')
    expect(await kernel.text('process.env.SETTING = "ab"\nimport n from "./a.mjs"\nn')).toBe('2')
  })

  test('a script that nothing holds, and a file saved unchanged, do not run again', async () => {
    writeFiles(kernel, { 'script.mjs': 'console.log(1)', 'a.mjs': 'console.log(1)' })
    await valueOf(kernel, 'import "./script.mjs"\nimport * as a from "./a.mjs"')
    writeFiles(kernel, { 'script.mjs': 'console.log(2)', 'a.mjs': 'console.log(1)' })
    expect(await kernel.text('0')).toBe('0')
  })

  test("the cell's own values stay", async () => {
    const text = (n: number) => `export let rows, a = ${n}, b = ${n}\nexport const keep = given => { rows = given }`
    writeFiles(kernel, { 'a.mjs': text(1), 'data.json': '[1]' })
    await valueOf(
      kernel,
      'import * as m from "./a.mjs"\nimport { a, b } from "./a.mjs"\nconst data = require("./data.json")',
    )
    await valueOf(kernel, 'const rows = [7], before = m.a, a = 1\nb = 5\nm.keep(rows)\ndata.push(9)')
    writeFiles(kernel, { 'a.mjs': text(2), 'data.json': '[2]' })
    expect(await valueOf(kernel, '[m.a, rows, before, a, b, data, require("./data.json")].join(" ")')).toBe(
      "'2 7 1 1 5 1,9 2'",
    )
  })

  test('an old instance and a removed export are named', async () => {
    writeFiles(kernel, { 'a.ts': 'export class Box {}\nexport function gone() {}' })
    await valueOf(kernel, 'import { Box, gone } from "./a"\nconst box = new Box()')
    writeFiles(kernel, { 'a.ts': 'export class Box { n = 1 }' })
    expect((await kernel.run('0')).notes).toEqual([
      'No longer exported by a.ts, so still the old code: gone.',
      'Made before the edit of a.ts, so still the old code: box.',
      'Reloaded a.ts after an edit, and updated Box.',
    ])
  })

  test('variables follow edits during and after a restart, and otherwise keep their contents', async () => {
    const text = (rate: number) => `${esm(rate)}\nexport const list = []`
    writeFiles(kernel, { 'a.ts': text(1) })
    await valueOf(kernel, 'import { rate, apply, list } from "./a"\nlist.push(1)')
    const code = '[rate, apply(10), list.length]'
    await kernel.restart()
    expect(await valueOf(kernel, code)).toBe('[ 1, 10, 1 ]')
    writeFiles(kernel, { 'a.ts': text(2) })
    expect(await valueOf(kernel, code)).toBe('[ 2, 20, 0 ]')
    await kernel.restart()
    writeFiles(kernel, { 'a.ts': text(3) })
    expect(await valueOf(kernel, code)).toBe('[ 3, 30, 0 ]')
  })
})

describe('on a Node without module hooks', () => {
  function oldKernel() {
    const workspace = scratchFolder()
    writeFiles({ workspace }, { 'old.cjs': 'delete require("node:module").registerHooks' })
    const env = { NODE_OPTIONS: `--no-experimental-strip-types --require ${join(workspace, 'old.cjs')}` }
    return testKernel({ ...javascript, workspace, env })
  }

  test('CommonJS is reloaded, and an edited ES module gets a note', async () => {
    const kernel = await oldKernel()
    writeFiles(kernel, {
      'a.mjs': 'export * from "./b.mjs"',
      'b.mjs': esm(1),
      'a.cjs': 'module.exports = require("./b.cjs")',
      'b.cjs': cjs(1),
    })
    await valueOf(kernel, 'import { apply } from "./a.mjs"\nconst { rate } = require("./a.cjs")')
    writeFiles(kernel, { 'b.mjs': esm(2), 'b.cjs': cjs(2) })
    expect(await kernel.run('[apply(1), rate]')).toMatchObject({
      value: '[ 1, 2 ]',
      notes: [
        expect.stringMatching(/^b.mjs changed, but .* the old code still runs.*reset/),
        expect.stringContaining('Reloaded b.cjs'),
      ],
    })
  })

  test('JSON is imported', async () => {
    const kernel = await oldKernel()
    writeFiles(kernel, { 'a.json': '{ "n": 1 }' })
    expect(await kernel.text('import data from "./a.json"\ndata.n + require("./a.json").n')).toBe('2')
  })

  test('TypeScript is refused with the remedy', async () => {
    const kernel = await oldKernel()
    writeFiles(kernel, { 'a.ts': 'export const n: number = 1' })
    for (const code of ['import "./a.ts"', 'import "./a"', 'require("./a.ts")']) {
      expect((await kernel.run(code)).traceback).toContain('an image with Node 22.15 or later')
    }
  })
})
