import { rmSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { writeInto } from '../support/files.ts'
import { sharedKernel } from '../support/kernel.ts'

const kernel = sharedKernel()
const write = (files: Record<string, string>) => writeInto(kernel.workspace, files)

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

test('importers get the new names but do not run again, and those that computed something are named', async () => {
  write({
    'app/__init__.py': 'from .total import *',
    'app/base.py': 'BASE = 1',
    'app/total.py': 'from .base import BASE\nTOTAL = BASE * 10\nitems = []\ndef total(): return BASE * 10',
  })
  await kernel.run('import app; from app import BASE; app.items.append(1)')
  write({ 'app/base.py': 'BASE = 3' })
  expect(await kernel.run('app.total(), app.BASE, BASE, app.TOTAL, app.items')).toMatchObject({
    value: '(30, 3, 3, 10, [1])',
    notes: [expect.stringMatching(/^app.base: edited, and imported again. What app.total computed .* `touch`/)],
  })
  expect((await kernel.run('!touch app/total.py\napp.TOTAL')).value).toBe('30')
})

test('functions, methods, objects and subclasses follow every edit, wherever they are held', async () => {
  const source = (value: number) => `import dataclasses, functools
def plain(default=${value}): return default
@functools.lru_cache
def cached(): return ${value}
def bare(function): return lambda: function()
@bare
def wrapped(): return ${value}
class Base:
    def total(self): return ${value}
@dataclasses.dataclass
class Cart(Base):
    size: int = ${value}
    def total(self): return super().total()
    @classmethod
    def made(cls): return cls().size
    @staticmethod
    def static(): return ${value}
alias = ${value === 1 ? 'plain' : 'bare'}`
  write({ 'carts.py': source(1) })
  await kernel.run(`import carts as c
class Mine(c.Cart): pass
cart = c.Cart()
held = [c.plain, c.cached, c.wrapped, cart.total, c.Cart.made, c.Cart.static, Mine().total]
c.cached()`)
  for (const value of [2, 3]) {
    write({ 'carts.py': source(value) })
    expect(await kernel.run('{each() for each in [*held, c.Cart().total]}, isinstance(cart, c.Cart)')).toMatchObject({
      value: `({${value}}, True)`,
      notes: ['carts: edited, and imported again.'],
    })
  }
})

test('objects that cannot follow keep their meaning, and are named', async () => {
  const source = (fields: string) =>
    `import enum, typing\nclass Row(typing.NamedTuple):\n    ${fields}\nclass State(enum.Enum):\n    PAID = 1`
  write({ 'rows.py': source('price: float; count: int') })
  await kernel.run('import rows; row, state = rows.Row(9.5, 3), rows.State.PAID')
  write({ 'rows.py': source('count: int; price: float') })
  expect(await kernel.run('row.price, state is rows.State.PAID')).toMatchObject({
    value: '(9.5, True)',
    notes: [expect.stringMatching(/Earlier objects of Row keep the old class/)],
  })
})

test('imported names follow after a restart, under %%time, and from another folder', async () => {
  write({ 'moved.py': 'FIRST = SECOND = 0.1' })
  await kernel.run('from moved import FIRST; import moved')
  await kernel.restart()
  await kernel.run('%%time\nfrom moved import SECOND\n%cd /tmp')
  write({ 'moved.py': 'FIRST = SECOND = 0.2' })
  expect((await kernel.run(`%cd ${kernel.workspace}\nFIRST, SECOND`)).value).toBe('(0.2, 0.2)')
})

test('an edit that fails leaves the old code whole, and says so until it is mended', async () => {
  write({ 'fragile.py': 'def value(): return Other.value\nclass Other: value = 1', 'sound.py': 'value = 1' })
  await kernel.run('import fragile, sound')
  write({ 'fragile.py': 'def value(): return 2\nclass Other: value = 2\n1 / 0', 'sound.py': 'value = 2' })
  expect((await kernel.run('sound.value')).value).toBe('2')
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
