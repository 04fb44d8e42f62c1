import { readFileSync } from 'node:fs'
import { dirname } from 'node:path'
import { gunzipSync, gzipSync } from 'node:zlib'
import { expect, test } from 'vitest'
import type { KernelOptions } from '../../src/library.ts'
import { sha256 } from '../../src/snapshots/manifest.ts'
import { stored } from '../state/fixture.ts'
import { testKernel } from '../support/kernel.ts'
import { afterExit, javascript, nodes, valueOf } from './support.ts'

const read = (name: string) => JSON.parse(readFileSync(new URL(`fixtures/${name}`, import.meta.url), 'utf8'))
/** A head and its chunks, written by the first release on Node 20. Neither fixture is ever made again. */
const first = read('snapshot-1.json')
/** The files of a shell, written on Node 24. Its cell begins with that of the first. */
const second = read('snapshot-2.json')

function firstFiles(head: string): Record<string, string> {
  const folder = dirname(Object.keys(second.files).find(path => path.endsWith('/current'))!)
  const zipped: string[] = first.gzippedChunks
  const chunks = zipped.map(data => sha256(gunzipSync(Buffer.from(data, 'base64'))))
  const body = JSON.stringify({ count: 1, savedAt: Date.now(), head, chunks, names: first.names, skipped: [] })
  return Object.fromEntries([
    [`${folder}/snapshot-1`, gzipSync(`dsh-kernelbox snapshot 1 ${sha256(body)}\n${body}`).toString('base64')],
    ...chunks.map((hash, at) => [`${folder}/chunks/${hash}`, zipped[at]]),
  ])
}

const open = (files: Record<string, string>, options: KernelOptions) =>
  testKernel({ ...options, ...stored(files), id: 'stored' })

const LOOK = `console.log([
  process.cwd(), basename('a/b'), os === require('os'), double(2), square.area, Shape.made, data.square === square,
  String(data[key]), data.nothing, 1 in data.holes, data.big, data.when.getTime(), data.pattern, ...data.map.get(1),
  data.bytes[1], data.error, data.tail[0], data.tail.buffer === floats.buffer, data.url, data.query,
  Object.isFrozen(data.frozen), data.max(1, 2), data.seven, (await data.echo({ a: 8 })).a, data.self.state.count,
].map(String).join(' '))`

const seen = (shapesMade: number) =>
  `/ b true 4 9 ${shapesMade} true Symbol(shared) null false 1180591620717411303424 0 /a/g a ` +
  '2 RangeError: far 1.5 true http://localhost/a a=1 true 2 7 8 1'

test.each(nodes)('version 1 opens on %s, and is saved again whole', async (_name, options) => {
  const kernel = await open(firstFiles(first.head), options)
  expect((await kernel.run('1')).restart).toMatch(/restored as of(?!.*lost)/)
  expect((await afterExit(kernel, LOOK)).stdout).toBe(seen(1))
})

test.each(nodes)('version 2 opens on %s', async (_name, options) => {
  const kernel = await open(second.files, options)
  const { restart, stdout } = await kernel.run(LOOK)
  expect(restart).toMatch(/restored as of(?!.*lost).*not restored: timers/)
  expect(stdout).toBe(seen(2))
  const more = `[process.env.MODE, Math.half(3), Object.keys(state), state.again[0] === square, params === data.url.searchParams,
    shared.buffer instanceof SharedArrayBuffer, shared[8999], v199[0][0] instanceof Square].join()`
  expect(await valueOf(kernel, more)).toBe("'saved,1.5,count,again,true,true,true,3,true'")
})

test('a later version is reported, and the kernel works without it', async () => {
  const head = btoa(JSON.stringify({ ...JSON.parse(atob(first.head)), version: 99 }))
  const { restart, value } = await (await open(firstFiles(head), javascript)).run('typeof data')
  expect(restart).toContain('format version 99')
  expect(value).toBe("'undefined'")
})
