import * as fs from 'node:fs'
import { dirname, join } from 'node:path'
import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { fuzzOptions } from '../support/fuzz.ts'
import { manyFiles, pair, QUIET, tree } from './fixture.ts'

const path = fc.array(fc.constantFrom('a', 'b', 'c'), { minLength: 1, maxLength: 3 }).map(names => names.join('/'))
const change = fc.record({
  side: fc.constantFrom('host', 'copy'),
  kind: fc.constantFrom('write', 'write', 'write', 'folder', 'link', 'remove', 'move', 'mode'),
  path,
  to: path,
})
type Change = typeof change extends fc.Arbitrary<infer Value> ? Value : never

/** Makes room as `rm -rf` and `mkdir -p` would, and follows no link. Each write has content that no other has. */
function apply(top: string, { kind, path, to }: Change, unique: string): void {
  const at = (name: string) => join(top, name)
  const before = tree(top)
  const remove = (name: string) => name in before && fs.rmSync(at(name), { recursive: true })
  const makeFolder = (name: string) => {
    if (name === '.' || before[name] === '/') return
    makeFolder(dirname(name))
    remove(name)
    fs.mkdirSync(at(name))
  }
  const isFile = before[path]?.startsWith('version')
  if (kind === 'folder') makeFolder(path)
  else if (kind === 'remove') remove(path)
  else if (kind === 'mode') {
    if (isFile || before[path] === '/') fs.chmodSync(at(path), fs.statSync(at(path)).mode ^ 0o011)
  } else if (kind === 'move') {
    if (!(path in before) || path.startsWith(to) || to.startsWith(path)) return
    makeFolder(dirname(to))
    remove(to)
    fs.renameSync(at(path), at(to))
  } else {
    makeFolder(dirname(path))
    if (kind === 'link' || !isFile) remove(path)
    if (kind === 'link') fs.symlinkSync(unique, at(path))
    else fs.writeFileSync(at(path), unique)
  }
}

test.each([
  ['by stamps', 0],
  ['by events', 320],
])('random changes on both sides, found %s: nothing written is lost, and both end equal', async (_, padding) => {
  const sides = await pair({ files: manyFiles(padding) })
  let count = 0
  const batches = fc.array(fc.array(change, { minLength: 1, maxLength: 8, size: 'max' }), {
    minLength: 2,
    maxLength: 6,
  })
  const property = fc.asyncProperty(batches, async all => {
    const name = `case${count++}`
    const tops = { host: join(sides.host, name), copy: join(sides.copy, name) }
    fs.mkdirSync(tops.host)
    await sides.run()
    for (const batch of all) {
      const agreed = tree(tops.host)
      for (const each of batch) apply(tops[each.side], each, `version ${String(count++).padStart(8)}`)
      const [host, copy] = [tree(tops.host), tree(tops.copy)]
      const report = await sides.run()
      const merged = tree(tops.host)
      expect(tree(tops.copy, { details: true })).toEqual(tree(tops.host, { details: true }))
      expect(report.refused).toEqual([])
      const keptAs = report.conflicts.flatMap(conflict => conflict.keptAs?.slice(name.length + 1) ?? [])
      const isKept = (at: string) => keptAs.some(kept => at === kept || at.startsWith(`${kept}/`))
      // The host's new versions keep their names. The container's do too, unless the report says where they are.
      for (const [at, value] of Object.entries(host)) if (value !== agreed[at]) expect(merged[at]).toBe(value)
      for (const [at, value] of Object.entries(copy)) {
        if (value === agreed[at] || merged[at] === value) continue
        expect(Object.keys(merged).filter(other => isKept(other) && merged[other] === value)).not.toEqual([])
      }
      // No old version comes back, and none goes by itself.
      for (const [at, value] of Object.entries(agreed)) {
        if (host[at] === value && copy[at] === value) expect(merged[at]).toBe(value)
        else if (value !== '/') expect(merged[at]).not.toBe(value)
      }
      if (batch.every(({ side }) => side === batch[0]!.side)) {
        expect([merged, report]).toEqual([batch[0]!.side === 'host' ? host : copy, QUIET])
      }
    }
    fs.rmSync(tops.copy, { recursive: true })
    expect(await sides.run()).toEqual(QUIET)
  })
  await fc.assert(property, fuzzOptions(30))
})
