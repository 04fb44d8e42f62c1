import { readFileSync } from 'node:fs'
import { gunzipSync } from 'node:zlib'
import { expect, test } from 'vitest'
import { kernelConfigSchema } from '../../src/config.ts'
import { createHost } from '../../src/create-host.ts'
import type { KernelOptions } from '../../src/library.ts'
import { sha256 } from '../../src/snapshots/manifest.ts'
import { scratchFolder, testKernel } from '../support/kernel.ts'
import { javascript, nodes } from './support.ts'

/** Written by the first release, on Node 20. It is never made again. */
const fixture = JSON.parse(readFileSync(new URL('fixtures/snapshot-1.json', import.meta.url), 'utf8'))

async function kernelWithSnapshot(head: string, options: KernelOptions) {
  const snapshotDir = scratchFolder()
  const { state, config } = createHost(kernelConfigSchema.parse({ snapshotDir }))
  const store = state.openStore('library:stored:typescript', config.snapshotMaxBytes)
  const chunks: Buffer[] = fixture.gzippedChunks.map((data: string) => gunzipSync(Buffer.from(data, 'base64')))
  store.beginTransfer()
  for (const chunk of chunks) await store.writeChunk(chunk)
  store.commit({ count: 1, head, chunks: chunks.map(sha256), names: fixture.names, skipped: [] })
  await store.flush()
  return testKernel({ ...options, snapshotDir, id: 'stored' })
}

test.each(nodes)('version 1 opens on %s', async (_name, options) => {
  const kernel = await kernelWithSnapshot(fixture.head, options)
  const { restart, stdout } = await kernel.run(`console.log([
    process.cwd(), basename('a/b'), os === require('os'), double(2), square.area, Shape.made, data.square === square,
    String(data[key]), data.nothing, 1 in data.holes, data.big, data.when.getTime(), data.pattern, ...data.map.get(1),
    data.bytes[1], data.error, data.tail[0], data.tail.buffer === floats.buffer, data.url, data.query,
    Object.isFrozen(data.frozen), data.max(1, 2), data.seven, (await data.echo({ a: 8 })).a, data.self.state.count,
  ].map(String).join(' '))`)
  expect(restart).not.toContain('lost')
  expect(stdout.trim()).toBe(
    '/ b true 4 9 1 true Symbol(shared) null false 1180591620717411303424 0 /a/g a ' +
      '2 RangeError: far 1.5 true http://localhost/a a=1 true 2 7 8 1',
  )
})

test('a later version is reported, and the kernel works without it', async () => {
  const head = btoa(JSON.stringify({ ...JSON.parse(atob(fixture.head)), version: 99 }))
  const { restart, value } = await (await kernelWithSnapshot(head, javascript)).run('typeof data')
  expect(restart).toContain('format version 99')
  expect(value).toBe("'undefined'")
})
