import { describe, expect, test } from 'vitest'
import { testKernel } from '../support/kernel.ts'
import { afterExit, javascript, nodes, valueOf, writeFiles } from './support.ts'

describe.each(nodes)('on %s', (_name, options) => {
  test('data comes back as it was, and what was shared still is', async () => {
    const kernel = await testKernel(options)
    await valueOf(
      kernel,
      `const shared = { n: 1 }, key = Symbol('key'), floats = new Float64Array(1e5).fill(2), tail = floats.subarray(9)
      shared.self = state.shared = shared
      const rows = Object.assign(Array.from({ length: 2e4 }, (_, n) => ({ n })), { columns: ['n'] }), first = rows[0]
      let chain = null
      for (let n = 0; n < 1e5; n++) chain = { chain }
      const mixed = {
        map: new Map([[shared, new Set([1n])]]), date: new Date(5), pattern: /a/g, buffer: Buffer.from('hi'), zero: -0,
        holes: [1, , 3], bare: Object.create(null), url: new URL('http://localhost/a'), match: 'ab'.match(/(?<x>a)/),
        error: new RangeError('far', { cause: shared }), [key]: undefined, frozen: Object.freeze([1]), ['__proto__']: 1,
      }`,
    )
    const before = await valueOf(kernel, 'mixed')
    expect((await afterExit(kernel, 'mixed')).value).toBe(before)
    const checks = `[shared.self === shared, state.shared === shared, mixed.map.has(shared), key in mixed,
      first === rows[0], tail.buffer === floats.buffer, tail[0] === 2, rows.columns[0] === 'n',
      Object.isFrozen(mixed.frozen), !!chain.chain]`
    expect(await valueOf(kernel, `${checks}.indexOf(false)`)).toBe('-1')
  })

  test('functions, classes and instances come back, twice, and none of their code runs', async () => {
    const kernel = await testKernel(options)
    await valueOf(
      kernel,
      `import crypto from 'node:crypto'
      const mark = () => require('fs').appendFileSync('marks', 'x')
      class Base {
        static made = (mark(), 0)
        static { mark() }
        constructor() { mark(); Base.made++ }
        *[Symbol.iterator]() { yield 1 }
      }
      class Kid extends (mark(), Base) { set age(n) { mark() } get first() { return [...super[Symbol.iterator]()][0] } }
      Kid.prototype.added = function () { return 'added' }
      function Old() { this.n = 2 }
      Old.prototype.twice = function () { return this.n * 2 }
      const kid = new Kid(), old = new Old()
      const literal = { n: 3, get: () => rate, method() { return this.n }, get bomb() { for (;;); } }
      let rate = 5
      enum Side { Left }
      async function digest(text: string) {
        return crypto.createHash('md5').update(await text).digest('hex').slice(0, 4)
      }
      const { echo } = tools`,
    )
    const code = `[kid instanceof Base, kid.first, kid.added(), Base.made, old.twice(), literal.get(), literal.method(),
      Side[0], await digest(''), (await echo({ a: 6 })).a, require('fs').readFileSync('marks', 'utf8')].join()`
    for (let round = 0; round < 2; round++) {
      const { value, restart } = await afterExit(kernel, code)
      expect(restart).not.toContain('lost')
      expect(value).toBe("'true,1,added,1,4,5,3,Left,d41d,6,xxxx'")
    }
  })

  test.each([
    ['(n => x => x + n)(1)', 'closure over the local variable n'],
    ['new (class { n = 1; get = () => this.n })()', 'closure over `this`'],
    ['new (class Vault { #n = 1 })()', 'Vault, which has #private members'],
    ['Math.max.bind(null, 1)', 'neither written in a cell nor exported'],
    ['{ deep: [Promise.resolve()] }', 'a promise'],
    ['new Proxy({}, { ownKeys() { for (;;); }, getPrototypeOf() { throw 1 } })', 'a Proxy'],
    ['require("net").createServer()', 'instance of Server'],
    ['new WeakMap()', 'a WeakMap'],
  ])('%s is named as lost, and costs nothing else', async (code, reason) => {
    const kernel = await testKernel(options)
    await valueOf(
      kernel,
      `const n = 2, part = [1], bad = { part, value: ${code} }, twin = x => x + n
      state.bad = bad.value, state.good = part, undefined`,
    )
    const { restart, value } = await afterExit(kernel, '[typeof bad, Object.keys(state), state.good === part, twin(1)]')
    expect(value).toBe("[ 'undefined', [ 'good' ], true, 3 ]")
    expect(restart).toContain('lost: bad, state.bad (')
    expect(restart).toContain(reason)
  })
})

test('modules, their instances and the working directory come back in a new container', async () => {
  const kernel = await testKernel(javascript)
  writeFiles(kernel, {
    'lib.mjs': 'export const items = globalThis.__items = []; export class Point { x = 1 } export class Secret { #x }',
    'gone.cjs': 'exports.f = () => 1',
    'inner/settings.json': '{}',
  })
  await valueOf(
    kernel,
    `import { Point, Secret, items } from './lib.mjs'
    import * as lib from './lib.mjs'
    const { readFile } = require('fs').promises, { f } = require('./gone.cjs')
    const point = new Point(), secret = new Secret()
    require('fs').rmSync('gone.cjs')
    process.chdir('inner')
    const settings = require('./settings.json')
    settings.changed = items.push('pushed')`,
  )
  await kernel.restart()
  const result = await kernel.run(
    '[point instanceof lib.Point, items, settings, await readFile("settings.json", "utf8")]',
  )
  expect(result.value).toBe("[ true, [ 'pushed' ], { changed: 1 }, '{}' ]")
  expect(result.restart).not.toContain('__items')
  expect(result.restart).toContain("f (Cannot find module './gone.cjs')")
  expect(result.restart).toContain('secret (an instance of Secret, which has #private members)')
})

test("preload's classes are the ones that restored instances belong to", async () => {
  const preload = { typescript: 'const Tagged = (tag => class { tag() { return tag } })("mine")' }
  const kernel = await testKernel({ ...javascript, preload })
  await valueOf(kernel, 'const tagged = new Tagged()')
  expect((await afterExit(kernel, '[tagged instanceof Tagged, tagged.tag()]')).value).toBe("[ true, 'mine' ]")
})
