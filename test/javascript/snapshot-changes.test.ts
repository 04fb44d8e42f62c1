import { readFileSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { chunkFiles, savedThrough } from '../state/fixture.ts'
import { until } from '../support/cells.ts'
import { sharedKernel, type TestKernel, testKernel } from '../support/kernel.ts'
import { BUMP, KEEPERS, ROUTES } from './routes.ts'
import { afterExit, javascript, nodes, runAll, valueOf, writeFiles } from './support.ts'

const shared = sharedKernel(javascript)

async function emptyKernel(): Promise<TestKernel> {
  await shared.run('', { reset: true })
  return shared
}

/** A save asks a long array for its tag, so this value leaves a mark each time that it is read. */
const MARKING = `Object.defineProperty(Array(2000).fill(0), Symbol.toStringTag, {
  get: () => void require('fs').appendFileSync('marks', 'x') })`

/** Whether the saves of these cells read a marking value. */
async function pays(kernel: TestKernel, ...cells: string[]): Promise<boolean> {
  const marks = async () => {
    await valueOf(kernel, '')
    return readFileSync(join(kernel.workspace, 'marks'), { flag: 'a+' }).length
  }
  const before = await marks()
  await runAll(kernel, ...cells)
  return (await marks()) > before
}

describe('a change is saved', () => {
  test.each(Object.entries(ROUTES))('when it is made through %s', async (_name, route) => {
    const kernel = await emptyKernel()
    writeFiles(kernel, KEEPERS)
    await runAll(kernel, `${BUMP}\nconst x = { n: 0 }`, route.hand('x', 'h'), '1', route.bump('x', 'h'))
    expect((await afterExit(kernel, 'x.n')).value).toBe('1')
  })

  test.each([
    ['a view', 'const v = x.subarray(1)', 'v[0] = 7'],
    ['a DataView on its buffer', 'const v = new DataView(x.buffer)', 'v.setInt32(4, 7, true)'],
    [
      'an object that has moved to another variable',
      'let a = { x }; const h = (o => () => (o.x[1] = 7))(a); x = null',
      'const b = [a]; a = null',
      'x = b[0].x',
      'h()',
    ],
    [
      'a tool call that its cell left open',
      '{ const o = x; tools.never().catch(async () => { for (let n = 0; n < 9; n++) await n; o[1] = 7 }) }',
    ],
    [
      'a thread that shares its memory',
      `x = new Int32Array(new SharedArrayBuffer(4e5))
      new (require('worker_threads').Worker)(\`const fs = require('fs'); while (!fs.existsSync('go'));
        require('worker_threads').workerData[1] = 7; fs.writeFileSync('done', '')\`, { eval: true, workerData: x })`,
      "require('fs').writeFileSync('go', ''); while (!require('fs').existsSync('done'));",
    ],
    ['the built-in that it belongs to', 'x = process.execArgv', 'process.execArgv[1] = 7'],
  ])('when it is made through %s', async (_name, ...cells) => {
    const kernel = await emptyKernel()
    await runAll(kernel, 'let x = new Int32Array(1e5)', ...cells.flatMap(cell => ['1', cell]))
    expect((await afterExit(kernel, 'x[1]')).value).toBe('7')
  })
})

describe.each(nodes)('on %s', (_name, options) => {
  test('a cell that leaves a value alone does not pay for it', async () => {
    const kernel = await testKernel(options)
    writeFiles(kernel, { ...KEEPERS, 'rows.json': '[1, 2]', 'typed.ts': 'export const one: number = 1' })
    await valueOf(
      kernel,
      `import fs from 'node:fs'
      class Row { constructor(n: number) { this.n = n } }
      const numbers = JSON.parse(await fs.promises.readFile('rows.json', 'utf8')), { a } = await tools.echo({ a: 1 })
      const large = new Map(numbers.map(n => [n, new Row(n)])).set('mark', ${MARKING})
      state.large = ${MARKING}, undefined`,
    )
    for (const cell of [
      'x = 2',
      'function twice(n) { return 2 * n }\nconsole.log(twice(x), new Row(3))',
      'await tools.echo({ a: [1].map(n => n + a) })',
      'await new Promise(done => setTimeout(done, 1))',
      'state.count = (state.count ?? 0) + 1',
      'fs.writeFileSync("a", require("child_process").execSync("echo 1"))',
      'import { put } from "./keeper.mjs"\nimport { one } from "./typed.ts"\nput("a", [one])',
      'const next = (n => () => ++n)(0)\nnext()',
      'setInterval(() => x++, 1)\nprocess.env.A = eval("x")',
      'Array.prototype.sum = function () {}',
    ]) {
      expect(await pays(kernel, cell), cell).toBe(false)
    }
    await afterExit(kernel, '')
    expect(await pays(kernel, 'x = 3', 'new Row(1)')).toBe(false)
    expect(await pays(kernel, 'large.set(0, 0), 0')).toBe(true)
    expect(await pays(kernel, 'state.large[0]++')).toBe(true)
  })

  test('a value that a library has seen costs only the cells that use a library', async () => {
    const kernel = await testKernel(options)
    writeFiles(kernel, { ...KEEPERS, 'global.cjs': 'globalThis.__registry = new Map()' })
    await valueOf(
      kernel,
      `import { put } from './keeper.mjs'
      require('./global.cjs')
      const large = ${MARKING}; put('a', large); let ticks = 0`,
    )
    const timer = 'setInterval(() => ticks++, 1), undefined'
    const waiting = 'for (const end = ticks + 3; ticks < end;) await new Promise(done => setTimeout(done, 1))'
    expect(await pays(kernel, 'x = [2]', timer, waiting, 'console.log(await tools.echo({ x }))')).toBe(false)
    expect(await pays(kernel, 'put("b", 1)')).toBe(true)
  })
})

describe('a cell that reads plain data', () => {
  const DATA = `const rows = [{ n: 2 }, { n: 1 }], seen = new Set(), bytes = Buffer.from('ab'), pattern = /a/g
    const cache = { n: 0, get() { return this.n++ } }; let picked = 0`
  const LOOK = '[rows, Object.isFrozen(rows[0]), seen, bytes, pattern.lastIndex, cache.n, picked === rows[0]]'

  test('does not have it saved again', async () => {
    const kernel = await testKernel(javascript)
    // Each save of a typed array's contents hashes them, which this counts.
    await runAll(
      kernel,
      `const table = { bytes: new Uint8Array(1e5), rows: [{ n: 1, when: new Date(0) }], byName: new Map([['a', 1]]) }
      {
        const prototype = Object.getPrototypeOf(require('crypto').createHash('md5')), { update } = prototype
        prototype.update = function (data) {
          if (data.length === 1e5) require('fs').appendFileSync('marks', 'x')
          return update.call(this, data)
        }
      }`,
    )
    for (const cell of [
      'table.byName.get("a")',
      'const total = table.rows.filter(row => row.n > 0).reduce((sum, { n }) => sum + n, 0)',
      'for (const row of table.rows.slice(0, 5)) console.log(JSON.stringify(row), row.when.toISOString())',
      '[...new Set(table.rows.map(row => `${row.n}`))].sort()',
      'table',
    ]) {
      expect(await pays(kernel, cell), cell).toBe(false)
    }
    expect(await pays(kernel, 'table.rows.push(total)')).toBe(true)
    expect((await afterExit(kernel, 'table.rows[1] + total')).value).toBe('2')
  })

  test.each([
    'rows.sort((a, b) => a.n - b.n)',
    'rows.forEach(Object.freeze)',
    'rows.reduce(Object.assign)',
    'rows.forEach(seen.add, seen)',
    'rows.map(row => row.n++)',
    'for (rows[0].n of [5]);',
    '[rows[0].n] = [5]',
    'bytes.slice().reverse()',
    'pattern.test("a")',
    'cache.get()',
    'picked = rows[0]',
  ])('is not mistaken for %s', async code => {
    const kernel = await emptyKernel()
    await runAll(kernel, DATA, code)
    const after = (await afterExit(kernel, LOOK)).value
    await runAll(kernel, DATA, code)
    expect(after).toBe(await valueOf(kernel, LOOK))
  })
})

test('watched variables look like any others', async () => {
  const kernel = await testKernel(javascript)
  await valueOf(kernel, 'state.a = { n: 1 }; state.b = [2]; const show = () => console.log(state), x = {}')
  expect((await kernel.run('show()')).stdout).toBe('{ a: { n: 1 }, b: [ 2 ] }')
  expect((await kernel.run('console.dir(state)')).stdout).toBe('{ a: { n: 1 }, b: [ 2 ] }')
  expect(await valueOf(kernel, 'state')).toBe('{ a: { n: 1 }, b: [ 2 ] }')
  expect(await valueOf(kernel, '[{ ...state }.b, delete globalThis.x, typeof x]')).toBe("[ [ 2 ], true, 'undefined' ]")
})

test.each([
  ['heir.a = 2; [state.a, heir.a]', '[ [ 1 ], 2 ]'],
  ['{ const copy = clone(alias); copy.a = 2; return [state.a, copy.a] }', '[ [ 1 ], 2 ]'],
  ['proxy.a = 2; proxy.a++; state.a', '3'],
  ['Object.freeze(alias); state.a = 2; state.a', '[ 1 ]'],
  ['Object.seal(alias); state.a = 2; state.a', '2'],
  ['require("util").inspect({ state }, { customInspect: false })', "'{ state: { a: [ 1 ] } }'"],
  ['require("node:test").mock.method(globalThis, "clone", () => 2); clone()', '2'],
  ['Object.defineProperty(globalThis, "alias", { writable: false }); alias.a', '[ 1 ]'],
])('a watch does not change the result of %s', async (code, result) => {
  const kernel = await emptyKernel()
  await valueOf(
    kernel,
    `state.a = [1]; const alias = state, heir = Object.create(state), proxy = new Proxy(state, {})
    const clone = object => Object.defineProperties({}, Object.getOwnPropertyDescriptors(object))`,
  )
  expect(await valueOf(kernel, code)).toBe(result)
})

describe('a value that cannot be saved', () => {
  test('keeps its earlier copy when it has grown too large, and is not tried again until it is used', async () => {
    const kernel = await testKernel({ ...javascript, snapshotMaxEntryBytes: 200_000 })
    await runAll(kernel, `const rows = [${MARKING}], first = rows[0]`, 'rows.push([[new Uint8Array(3e5)]])')
    expect(await pays(kernel, 'x = 2', 'require("v8")')).toBe(true)
    await runAll(kernel, 'delete globalThis.first')
    expect(await pays(kernel, 'x = 2', 'require("v8")')).toBe(false)
    expect(await pays(kernel, 'rows[0][0]++')).toBe(true)
    const { restart, value } = await afterExit(kernel, '[rows.length, rows[0].length, typeof first]')
    expect(value).toBe("[ 1, 2000, 'undefined' ]")
    expect(restart).toMatch(/rows is as of cell 1 \(it is larger than snapshotMaxEntryBytes/)
  })

  test('keeps it when something unsavable is put into it, but not when its name is bound anew', async () => {
    const kernel = await testKernel(javascript)
    await runAll(kernel, 'let kept = [1], gone = [2], mended = [3]', 'kept[1] = mended[1] = gone = new WeakSet()')
    await valueOf(kernel, 'mended[1] = 4')
    const { restart, value } = await afterExit(kernel, '[kept, typeof gone, mended]')
    expect(value).toBe("[ [ 1 ], 'undefined', [ 3, 4 ] ]")
    expect(restart).toContain('kept is as of cell 1 (a WeakSet); lost: gone (a WeakSet)')
  })
})

test('all is saved again after snapshotDir has been deleted', async () => {
  const kernel = await testKernel(javascript)
  await valueOf(kernel, 'const large = new Uint8Array(1e5).fill(1), small = [2]')
  await savedThrough(kernel, 1)
  rmSync(join(kernel.snapshotDir, 'shells'), { recursive: true })
  await until(async () => {
    await valueOf(kernel, 'x = 2')
    expect(chunkFiles(kernel)).not.toEqual([])
  })
  expect((await afterExit(kernel, 'large[9] + small[0]')).value).toBe('3')
})

describe('undo', () => {
  test('puts back declarations, `state` and settings in the same process, and loads only what differs', async () => {
    const kernel = await testKernel(javascript)
    const look = `[process.pid, large === ref.deref(), n, list, new Shape().sides, square instanceof Shape, state,
      typeof added, crypto === globalThis.crypto, process.env.MODE, [].sum, process.cwd()]`
    await valueOf(
      kernel,
      `const large = new Float64Array(1e6), ref = new WeakRef(large), list = [1]
      let n = 1
      class Shape { sides = 4 }
      const square = new Shape()
      state.a = [1]; state.b = 2; process.env.MODE = 'old'`,
    )
    const before = await valueOf(kernel, look)
    await runAll(
      kernel,
      'n++; list.push(2); class Shape { sides = 3 }\nconst added = 1, crypto = 2; delete state.a; state.c = 3',
      'process.env.MODE = "new"; Array.prototype.sum = () => 0; process.chdir("/"); state = 5',
    )
    const { value, restart, text } = await kernel.run(look, { undo: 2 })
    expect(value).toBe(before)
    expect(restart).toBeUndefined()
    expect(text).toContain('could not be saved then: ref')
    await valueOf(kernel, 'delete globalThis.ref')
    const after = await afterExit(kernel, '[n, list, typeof added, state, process.env.MODE, typeof ref]')
    expect(after.value).toBe("[ 1, [ 1 ], 'undefined', { a: [ 1 ], b: 2 }, 'old', 'undefined' ]")
  })

  test('takes back what a timer has changed since the last cell', async () => {
    const kernel = await testKernel(javascript)
    await runAll(kernel, 'const list = []', '1')
    await valueOf(
      kernel,
      `
      setInterval(() => require('fs').existsSync('go') && (list.push(1), require('fs').renameSync('go', 'done')), 1)`,
    )
    await savedThrough(kernel, 3)
    writeFiles(kernel, { go: '' })
    await until(() => readFileSync(join(kernel.workspace, 'done')))
    expect((await kernel.run('list', { undo: 1 })).value).toBe('[]')
  })

  test('that is interrupted undoes nothing', async () => {
    const kernel = await testKernel(javascript)
    writeFiles(kernel, { 'slow.mjs': 'export const f = () => 1' })
    await runAll(kernel, 'const list = [(await import("./slow.mjs")).f]', 'list.push(2)')
    writeFiles(kernel, {
      'slow.mjs': `import fs from 'node:fs'
        fs.writeFileSync('begun', '')
        while (!fs.existsSync('go')) await new Promise(done => setTimeout(done, 5))
        export const f = () => 1`,
    })
    const stop = new AbortController()
    const undoing = kernel.run('', { undo: 1, signal: stop.signal })
    await until(() => readFileSync(join(kernel.workspace, 'begun')))
    stop.abort()
    await expect(undoing).rejects.toThrow('The undo did not finish')
    writeFiles(kernel, { go: '' })
    expect(await kernel.run('list.length')).toMatchObject({
      value: '2',
      restart: expect.stringMatching('cell 2: list'),
    })
  })

  test('replaces a 100 MB array under a 256 MB limit', async () => {
    const kernel = await testKernel({ ...javascript, memoryMb: 256 })
    await runAll(kernel, 'const large = new Uint32Array(25e6).fill(1)', 'large[0] = 2')
    const { value, restart } = await kernel.run('large[0]', { undo: 1 })
    expect([value, restart]).toEqual(['1', undefined])
  })
})

test("Node's settings and a cell's changes to built-ins come back, and what cannot is named", async () => {
  const kernel = await testKernel(javascript)
  await valueOf(
    kernel,
    `import util from 'node:util'
    import { EventEmitter } from 'node:events'
    process.env.TZ = 'Asia/Tokyo'; delete process.env.PAGER; process.umask(0o027)
    util.inspect.defaultOptions.depth = Infinity; EventEmitter.defaultMaxListeners = 3; Error.stackTraceLimit = 4
    Object.defineProperty(Array.prototype, 'sum', { value() { return this.reduce((a, b) => a + b) } })
    globalThis.fetch = async () => 'mocked'; delete Math.tanh
    const url = new URL('http://localhost/'), query = url.searchParams
    { const n = 1; Math.closure = () => n }
    process.on('custom', () => {}); setInterval(() => {}, 1e6)`,
  )
  const look = `query.set('a', 1); [new Date(0).getHours(), process.env.PAGER, process.umask(), util.inspect.defaultOptions.depth,
    EventEmitter.defaultMaxListeners, Error.stackTraceLimit, [1, 2].sum(), Object.keys(Array.prototype).length,
    await fetch(), Math.tanh, url.search].join()`
  for (const isFirst of [true, false]) {
    const { value, restart } = await afterExit(kernel, look)
    expect(value).toBe("'9,,23,Infinity,3,4,3,0,mocked,,?a=1'")
    expect(restart!.includes('not restored: timers, listeners on process, the change to Math.closure')).toBe(isFirst)
  }
})
