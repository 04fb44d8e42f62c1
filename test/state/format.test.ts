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
