import { readdirSync, statSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { until } from '../support/cells.ts'
import { type TestKernel, testKernel } from '../support/kernel.ts'
import { afterExit, javascript, valueOf } from './support.ts'

function chunkFiles({ snapshotDir }: TestKernel): string[] {
  const paths = readdirSync(snapshotDir, { recursive: true, encoding: 'utf8' })
  return paths.filter(path => /chunks\/\w{64}$/.test(path)).map(path => join(snapshotDir, path))
}

test('values past either size limit are named, and the rest is kept', async () => {
  const kernel = await testKernel({ ...javascript, snapshotMaxEntryBytes: 200_000, snapshotMaxBytes: 300_000 })
  await valueOf(kernel, 'const huge = "h".repeat(3e5), first = "f".repeat(16e4), second = "s".repeat(16e4), small = 1')
  const { restart, value } = await afterExit(kernel, 'first.length + small')
  expect(value).toBe('160001')
  expect(restart).toMatch(/huge \([^)]*snapshotMaxEntryBytes.*second \([^)]*snapshotMaxBytes/)
})

test.each([
  ['a string', '"x".repeat(1e8)'],
  ['many objects', 'Array.from({ length: 1.5e6 }, (_, n) => ({ n }))'],
])('saving %s under a small memory limit skips it rather than killing the kernel', async (_name, code) => {
  const kernel = await testKernel({ ...javascript, memoryMb: 256 })
  await valueOf(kernel, `const large = ${code}, small = 1`)
  expect(await kernel.run('large.length > small')).toMatchObject({
    value: 'true',
    notes: [expect.stringContaining('large (there is too little memory')],
  })
  const { restart, value } = await afterExit(kernel, 'small')
  expect(value).toBe('1')
  expect(restart).toContain('large (there is too little memory')
})

test('a 100 MB typed array is saved under a 256 MB limit, even when the very next cell crashes', async () => {
  const kernel = await testKernel({ ...javascript, memoryMb: 256 })
  await valueOf(kernel, 'const large = new Uint32Array(25e6)\nfor (let n = 0; n < 25e6; n++) large[n] = n')
  expect((await afterExit(kernel, 'large.at(-1)')).value).toBe('24999999')
})

test('an unchanged value is not written again', async () => {
  const kernel = await testKernel(javascript)
  const written = () => chunkFiles(kernel).map(file => [file, statSync(file).ino])
  await valueOf(kernel, 'let before = 0\nconst rows = Array.from({ length: 1e5 }, (_, n) => ({ n }))')
  await valueOf(kernel, '0')
  const first = written()
  expect(first.length).toBeGreaterThan(1)
  await valueOf(kernel, 'before = [{}, {}]')
  await kernel.restart()
  expect(written()).toEqual(first)
})

test('a damaged chunk loses only the names that need it', async () => {
  const kernel = await testKernel(javascript)
  await valueOf(kernel, 'const hit = new Uint8Array(1e5), view = hit.subarray(1), spared = new Uint8Array(2e5)')
  await kernel.restart()
  writeFileSync(
    chunkFiles(kernel).find(file => statSync(file).size === 1e5)!,
    'damaged',
  )
  const { restart, value } = await kernel.run('spared.length')
  expect(value).toBe('200000')
  expect(restart).toMatch(/hit \(its data could not be read.*view \(it shares an object with hit/)
})

test.each([9000, 60_000])('a `state` with %i properties comes back', async count => {
  const kernel = await testKernel(javascript)
  await valueOf(kernel, `for (let n = 0; n < ${count}; n++) state['key' + n] = 'v'.repeat(100)\nconst alias = state`)
  expect((await afterExit(kernel, '[Object.keys(state).length, alias === state]')).value).toBe(`[ ${count}, true ]`)
})

test('a save that hangs in a getter is ended by interrupting the cell that waits for it', async () => {
  const kernel = await testKernel(javascript)
  await valueOf(
    kernel,
    `let hangs = 1
    const get = () => { if (hangs-- > 0) for (require('fs').writeFileSync('hanging', '');;); }
    const trap = Object.defineProperty(Array(2000).fill(0), Symbol.toStringTag, { get })`,
  )
  await until(() => statSync(join(kernel.workspace, 'hanging')))
  const stop = new AbortController()
  const waiting = kernel.run('0', { signal: stop.signal })
  // An idle shell sends its cell within this turn of the event loop.
  setImmediate(() => stop.abort())
  expect((await waiting).traceback).toContain('All variables are kept')
  expect((await waiting).notes).toContainEqual(expect.stringMatching(/never began: the kernel was still saving/))
  expect(await valueOf(kernel, 'trap.length')).toBe('2000')
})

test("waiting for the save of a million objects is not the next cell's time", async () => {
  const kernel = await testKernel(javascript)
  await valueOf(kernel, 'const large = new Map(Array.from({ length: 1e6 }, (_, n) => [n, { n }]))')
  expect(await kernel.run('ran = 1', { timeoutMs: 1000 })).toMatchObject({ status: 'ok', value: '1', notes: [] })
})
