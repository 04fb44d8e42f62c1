import { expect, test } from 'vitest'
import { testKernel } from '../support/kernel.ts'
import { readFixture, stored } from './fixture.ts'

/** A whole state folder, each file gzipped, as the first release wrote it on Python 3.13. It is never made again. */
const files = readFixture('snapshot-1.json')

const openStored = (id: string) => testKernel({ ...stored(files), id, tools: { echo: { run: args => args } } })

test('version 1 of the folder, the manifest and the Python head opens whole', async () => {
  const kernel = await openStored('stored')
  const { restart, stdout, traceback } = await kernel.run(`import inspect
scale = 2; step(); tags.append("b")
print(os.getcwd(), "/added" in sys.path, xml.etree.ElementTree.Element.__name__, square.area(), type(square) is Shape)
print(double(2), peek(), holder["tags"], holder["os"] is os, zeros.shape, len(text), __dsh__.shared.note)
print(await echo(a=1), await tools.echo(b=2), "nonlocal" in inspect.getsource(counter))`)
  expect(traceback).toBe('')
  expect(restart).toMatch(
    /restored as of cell 1: .* and 7 more; lost: handle \(it holds a file handle\); other state inside modules was reset\]$/,
  )
  expect(stdout.split('\n')).toEqual([
    '/usr True Element 18 True',
    "4 1 ['a', 'b'] True (100000,) 5000 for all",
    "{'a': 1} {'b': 2} True",
  ])
})

test('version 1 keeps imports, markers, enums, exceptions and future flags', async () => {
  const kernel = await openStored('stored-imports')
  const { restart, value } = await kernel.run(`import dataclasses, os
def lazy(x: Undefined): pass
environ is os.environ, markers[0] is dataclasses.MISSING, Planet.EARTH.moons, str(error), lazy.__annotations__`)
  expect(restart).not.toContain('lost')
  expect(value).toBe("(True, True, 1, 'refused once', {'x': 'Undefined'})")
})

test('an undo can go back to a version 1 snapshot, and no further', async () => {
  const kernel = await openStored('stored')
  await kernel.run('del zeros; tags.append("b"); added = 1')
  await expect(kernel.run('', { undo: 2 })).rejects.toThrow(/no longer kept. Undo can go back 1 cell at most/)
  const { notes, value } = await kernel.run('zeros.shape, tags, "added" in dir()', { undo: 1 })
  expect([notes[0], value]).toEqual([expect.stringMatching(/after cell 1/), "((100000,), ['a'], False)"])
})

// make-fixture.ts wrote it, and has its cells.
test('version 2 opens whole, with its history', async () => {
  const options = stored(readFixture('snapshot-2.json'))
  const kernel = await testKernel({ ...options, id: 'stored', tools: { echo: { run: args => args } } })
  const { restart, value } = await kernel.run(`view[0] = 9
(square.area(), holder["tags"] is tags, holder["os"] is os, int(zeros[0]), v199, "v0" in dir(), os.getcwd(), Out[2])`)
  expect(restart).toMatch(/restored as of cell 3: .*; lost: handle \(/)
  expect(value).toBe("(27, True, True, 9, 199, False, '/usr', 42)")
  const earlier = await kernel.run('square.area(), tags, v0, int(zeros[0]), __dsh__.shared.note, await echo(a=1)', {
    undo: 3,
  })
  expect(earlier.value).toBe("(9, ['a'], 0, 0, 'for all', {'a': 1})")
})

// Stored pickles call the kernel's functions by name, and settings are found by their labels.
const samples: Record<string, { files: Record<string, string>; shown: [string, string][] }> =
  readFixture('snapshot-2-samples.json')

test.each(Object.entries(samples))('version 2 keeps %s', async (_, { files, shown }) => {
  const kernel = await testKernel({ ...stored(files), id: 'stored' })
  expect((await kernel.run('pass')).restart).not.toMatch(/lost|not kept/)
  for (const [probe, output] of shown) {
    const { stdout, stderr, value, text } = await kernel.run(probe)
    expect(stdout + stderr + value, text).toBe(output)
  }
})
