import { expect, test } from 'vitest'
import { sharedKernel, testKernel } from '../support/kernel.ts'
import { javascript, valueOf, writeFiles } from './support.ts'

const kernel = sharedKernel(javascript)

test("a stack trace has the cells' own lines and nothing else", async () => {
  const first = await kernel.run('enum A {\n  B\n}\nfunction fail(n: number): never {\n  throw new Error("no")\n}')
  const second = await kernel.run('import {\n  sep\n} from "node:path"\nawait sep\nfail(1)')
  expect(second.traceback.trim()).toBe(
    `Error: no\n    at fail (cell-${first.executionCount}:5)\n    at cell-${second.executionCount}:5`,
  )
})

test('a stack that the cell prints is as clean', async () => {
  const { stdout, executionCount } = await kernel.run('\r\nconsole.log(new Error("here").stack)')
  expect(stdout.trim()).toBe(`Error: here\n    at cell-${executionCount}:2`)
})

test("a trace through a package keeps the top frame, the project's and the cell's", async () => {
  writeFiles(kernel, {
    'node_modules/deep/index.js':
      'const dive = (exports.dive = n => { if (n) dive(n - 1); else throw Error("bottom") })',
    'own.cjs': 'exports.start = function start() { require("deep").dive(40) }',
  })
  expect((await kernel.run('require("./own.cjs").start()')).traceback.trim().split('\n')).toEqual([
    'Error: bottom',
    expect.stringContaining('node_modules/deep/index.js:1'),
    expect.stringContaining('own.cjs:1'),
    expect.stringMatching(/at cell-\d+:1$/),
  ])
})

test('a syntax error shows its line, and nothing runs', async () => {
  const { traceback, stdout, executionCount } = await kernel.run('console.log("ran")\nconst n: number = 1\nlet x = ;')
  expect(stdout).toBe('')
  expect(traceback.trim()).toBe(`SyntaxError: Unexpected token\n    at cell-${executionCount}:3\n      let x = ;`)
})

test('whatever is thrown is shown, with its cause', async () => {
  expect((await kernel.run('throw { code: 7 }')).traceback).toContain('Uncaught { code: 7 }')
  expect((await kernel.run('throw new Error("a", { cause: "root" })')).traceback).toContain("[cause]: 'root'")
})

test('a ReferenceError tells the host which name is missing', async () => {
  expect((await kernel.run('await echo({})')).notes.join()).toContain('`echo` is a tool')
})

test('a stray rejection and a throw in a timer are reported, and state is kept', async () => {
  const result = await kernel.run(`const alive = true
    void Promise.reject(Error('stray'))
    await new Promise(resolve => setTimeout(() => { resolve(); throw Error('in a timer') }))`)
  expect(result.status).toBe('ok')
  expect(result.stderr).toContain('Unhandled rejection: Error: stray')
  expect(result.stderr).toContain('Uncaught exception: Error: in a timer')
  expect(await valueOf(kernel, 'alive')).toBe('true')
})

test('a stack overflow is an ordinary exception', async () => {
  expect((await kernel.run('const deep = () => deep() + 1\ndeep()')).traceback).toContain('RangeError')
})

test('running out of memory is named as the cause', async () => {
  const small = await testKernel({ ...javascript, memoryMb: 128 })
  const result = await small.run('const hoard = []\nfor (;;) hoard.push({ text: String(Math.random()) })')
  expect(result.status).toBe('worker-exit')
  expect(result.text).toContain('out of memory')
})
