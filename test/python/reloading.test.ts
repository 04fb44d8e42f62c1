import { mkdirSync, rmSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { expect, test } from 'vitest'
import { sharedKernel } from '../support/kernel.ts'

const kernel = sharedKernel()

function write(files: Record<string, string>): void {
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(kernel.workspace, path)), { recursive: true })
    writeFileSync(join(kernel.workspace, path), text)
  }
}

test('an edit of the same size in the same second shows at the next cell, with one note', async () => {
  write({ 'rates.py': 'RATE = 1\nGONE = 0\ndef rate(): return 1' })
  await kernel.run('import rates\nfrom rates import RATE, GONE, rate as get\nheld = [rates.rate]')
  write({ 'rates.py': 'RATE = 2\nMORE = 0\ndef rate(): return 2' })
  expect(await kernel.run('rates.RATE, RATE, get(), held[0](), hasattr(rates, "GONE"), "GONE" in dir()')).toMatchObject(
    {
      value: '(2, 2, 2, 2, False, False)',
      notes: ['rates: edited, and imported again.'],
    },
  )
  expect(await kernel.text('RATE')).toBe('2')
})

test('a name that a cell has assigned keeps its value', async () => {
  write({ 'limits.py': 'LIMIT = 1' })
  await kernel.run('from limits import LIMIT\nLIMIT = 50')
  write({ 'limits.py': '\ufeffLIMIT = 2\r\n' })
  expect((await kernel.run('import limits; LIMIT, limits.LIMIT')).value).toBe('(50, 2)')
})

test('an edit shows within the cell that makes it', async () => {
  const save = (value: number) => `pathlib.Path("step.py").write_text("value = ${value}")`
  const result = await kernel.run(`import pathlib\n${save(1)}\nimport step\n${save(2)}\nimport step\nstep.value`)
  expect(result).toMatchObject({ value: '2', notes: ['step: edited, and imported again.'] })
})

test('importers follow, also in a circle, and other modules keep their state', async () => {
  write({
    'app/__init__.py': 'from .total import TOTAL',
    'app/base.py': 'import app.total\nBASE = 1',
    'app/total.py': 'from . import base, cache\nTOTAL = base.BASE * 10',
    'app/cache.py': 'items = []',
  })
  await kernel.run('import app; from app import *; app.cache.items.append(1)')
  write({ 'app/base.py': 'import app.total\nBASE = 3' })
  expect(await kernel.run('app.TOTAL, TOTAL, app.cache.items')).toMatchObject({
    value: '(30, 30, [1])',
    notes: ['app.base: edited, and imported again. Importers that ran again: app, app.total.'],
  })
})

test("objects and a cell's subclasses move to the new class, or are named", async () => {
  const source = (value: number, slots: string) =>
    `class Cart:\n    def total(self): return ${value}\nclass Tight:\n    __slots__ = ${slots}`
  write({ 'carts.py': source(1, '("a",)') })
  await kernel.run('from carts import Cart, Tight\nclass Mine(Cart): pass\nmade = [Cart(), Mine(), Tight()]')
  write({ 'carts.py': source(2, '("a", "b")') })
  expect(await kernel.run('[(each.total(), isinstance(each, Cart)) for each in made[:2]]')).toMatchObject({
    value: '[(2, True), (2, True)]',
    notes: [expect.stringMatching(/Earlier objects of Tight keep the old class/)],
  })
})

test('an edit that fails leaves the old code whole, and says so until it is mended', async () => {
  write({ 'fragile.py': 'def value(): return OTHER\nOTHER = 1' })
  await kernel.run('import fragile')
  write({ 'fragile.py': 'def value(): return 2\n1 / 0' })
  for (const _ of [1, 2]) {
    expect(await kernel.run('fragile.value()')).toMatchObject({
      value: '1',
      notes: [expect.stringMatching(/^fragile: edited, but the OLD code still runs.*ZeroDivisionError/)],
    })
  }
  write({ 'fragile.py': 'def value(): return 3' })
  expect((await kernel.run('fragile.value()')).value).toBe('3')
})

test('a deleted module cannot be imported', async () => {
  write({ 'brief.py': '' })
  await kernel.run('import brief')
  rmSync(join(kernel.workspace, 'brief.py'))
  expect(await kernel.run('import brief')).toMatchObject({
    traceback: expect.stringMatching(/No module named 'brief'/),
    notes: [expect.stringMatching(/^brief: deleted/)],
  })
})

test('pytest.main runs the tests as they are now', async () => {
  const run = 'import pytest; int(pytest.main(["-q", "test_now.py"]))'
  write({ 'test_now.py': 'def test_it(): assert 1 == 20' })
  expect((await kernel.run(run)).value).toBe('1')
  write({ 'test_now.py': 'def test_it(): assert 1 == 1' })
  expect((await kernel.run(run)).value).toBe('0')
})
