import { readFileSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { testKernel } from '../support/kernel.ts'
import { acrossRestart, chunkFiles, savedThrough } from './fixture.ts'

test('data, imports, functions, classes and tools come back, and what was shared still is', async () => {
  const { text, restart } = await acrossRestart(
    `import dataclasses, enum, functools, inspect, sys, numpy as np, pandas as pd, xml.etree.ElementTree
from collections import namedtuple
from __dsh__.tools import echo
from __dsh__ import tools
sys.path.append("/added")
@dataclasses.dataclass
class Item:
    tags: list
    def scaled(self): return len(self.tags) * scale
class Colour(enum.Enum): RED = 1
Pair = namedtuple("Pair", "a b")
@functools.cache
def fib(n): return n if n < 2 else fib(n - 1) + fib(n - 2)
def counter():
    n = 0
    def step():
        nonlocal n
        n += 1
        return n
    return step, lambda: n
step, peek = counter(); step()
def recursive():
    def even(n): return n == 0 or odd(n - 1)
    def odd(n): return n != 0 and even(n - 1)
    return even
class Sub(Item):
    def scaled(self): return super().scaled() + 1
even = recursive()
tags = ["a"]; item = Item(tags); in_tuple = (tags,); alias = item; colour = Colour.RED; pair = Pair(1, 2); scale = 1
frame = pd.DataFrame({"n": np.arange(200_000), "s": "text"}); frames = {"one": frame}; columns = np.ones((400, 400), order="F")`,
    `tags.append("b"); scale = 10; step(); frame.loc[0, "n"] = 7; columns[0, 0] = 2
assert item.scaled() == 20 and alias is item and in_tuple[0] is tags and type(item) is Item and dataclasses.asdict(item)
assert colour is Colour.RED and type(pair) is Pair and fib(60) == 1548008755920 and peek() == 2
assert even(10) and not even(7) and Sub([1]).scaled() == 11
assert frames["one"] is frame and frame.n.sum() == 19999900007 and columns.sum() == 160001
assert xml.etree.ElementTree.Element and "/added" in sys.path and "nonlocal" in inspect.getsource(counter)
assert await echo(a=1) == await tools.echo(a=1) == {"a": 1}
"all there"`,
    { tools: { echo: { run: args => args } } },
  )
  expect(text).toBe(`${restart}\n'all there'`)
  expect(restart).not.toMatch(/lost|separate/)
})

test("a module's markers are still its own, and a cell's are kept", async () => {
  const { value, restart } = await acrossRestart(
    `from dataclasses import dataclass, field
open("marks.py", "w").write("UNSET = object()")
import marks
@dataclass
class Base:
    x: int = 1
    y: list = field(default_factory=list)
mine = object(); options = [marks.UNSET, mine]`,
    `@dataclass
class Later(Base):
    z: int = 3
Later(), options == [marks.UNSET, mine]`,
  )
  expect([value, restart]).toEqual(['(Later(x=1, y=[], z=3), True)', expect.not.stringContaining('lost')])
})

test('the members of an enum keep their attributes', async () => {
  const { value } = await acrossRestart(
    `import enum
class Planet(enum.Enum):
    EARTH = (6, 1); MARS = (3, 2)
    def __init__(self, size, moons): self.size, self.moons = size, moons
class Access(enum.Flag):
    READ = 1; WRITE = 2; BOTH = 3
class Level(enum.IntEnum):
    LOW = 1; LEAST = 1
visits = {Planet.EARTH: Access.READ | Access.WRITE, Level.LEAST: 0}`,
    'Planet.MARS.moons, [p.size for p in Planet], visits[Planet.EARTH] is Access.BOTH, Access.BOTH.name, visits[1]',
  )
  expect(value).toBe("(2, [6, 3], True, 'BOTH', 0)")
})

test('an enum keeps its aliases, and a flag its named combinations', async () => {
  const looks = `[(list(kind), list(kind.__members__.items())) for kind in (Level, Access, Shape)]`
  const { value } = await acrossRestart(
    `import enum
class Level(enum.IntEnum):
    LOW = 1; LEAST = 1; HIGH = 2
class Access(enum.Flag):
    NONE = 0; READ = 1; WRITE = 2; BOTH = 3
class Shape(enum.Enum):
    SQUARE = [4]; BOX = [4]
before = repr(${looks})`,
    `repr(${looks}) == before, Level["LEAST"] is Level.LOW, Access["BOTH"] is ~Access.NONE, Shape["BOX"] is Shape([4])`,
  )
  expect(value).toBe('(True, True, True, True)')
})

test('an exception with an __init__ of its own comes back as it was', async () => {
  const { value } = await acrossRestart(
    `import json
class Missing(KeyError):
    def __init__(self, key): super().__init__(f"no {key}")
class BadRow(ValueError):
    def __init__(self, row, why):
        super().__init__(f"row {row}: {why}")
        self.row = row
errors = [Missing("x"), BadRow(3, "empty"), json.JSONDecodeError("bad", "{", 1), OSError(2, "gone")]`,
    'errors[0].args, str(errors[1]), errors[1].row, errors[2].pos, errors[3].errno',
  )
  expect(value).toBe("(('no x',), 'row 3: empty', 3, 1, 2)")
})

test("what was imported from a library is still the library's, twice, and a project's data keeps its changes", async () => {
  const check = `import os, sys, random, numpy as np
def later(x: NotDefined): pass
random.seed(1); np.random.seed(1); first = randint(0, 10**9), rand()
random.seed(1); np.random.seed(1)
env is os.environ, path is sys.path, first == (randint(0, 10**9), rand()), ROWS, argv`
  const { value, kernel } = await acrossRestart(
    `from __future__ import annotations
open("project.py", "w").write("ROWS = [1]")
from project import ROWS
from os import environ as env
from sys import path, argv
from random import *
from numpy.random import rand
ROWS.append(2); argv = ["mine"]`,
    check,
  )
  expect(value).toBe("(True, True, True, [1, 2], ['mine'])")
  await kernel.restart()
  expect((await kernel.run(check)).value).toBe(value)
})

test('an open file is lost by name, and its file is not touched', async () => {
  const { restart, value, kernel } = await acrossRestart(
    'with open("r", "w") as h: h.write("keep")\nreading = open("r")\ndef uses_h(): return h\nother = 1',
    'other',
  )
  expect(restart).toMatch(/restored as of cell 1: h, uses_h, other; lost: reading \(it holds a file handle\)/)
  expect([value, readFileSync(join(kernel.workspace, 'r'), 'utf8')]).toEqual(['1', 'keep'])
})

test('a value that raises, hangs or crashes when saved costs only its own name', async () => {
  const { restart, value } = await acrossRestart(
    `import ctypes
class Bad:
    def __init__(self, act): self.act = act
    def __reduce__(self): self.act()
def spin():
    while True: pass
raises = Bad(lambda: 1 / 0); hangs = Bad(spin); crashes = Bad(lambda: ctypes.string_at(0)); good = 1`,
    'good',
  )
  expect(value).toBe('1')
  expect(restart).toMatch(
    /raises \(ZeroDivisionError: .*hangs \(saving it made no progress.*crashes \(saving it crashed\)/,
  )
})

test('so does one that raises or crashes when restored, and the snapshot is kept', async () => {
  const { restart, value } = await acrossRestart(
    `import os
class Bad:
    def __init__(self, *recipe): self.recipe = recipe
    def __reduce__(self): return self.recipe
good = [1]; also = [good]; raises = Bad(int, (good,)); crashes = Bad(os._exit, (9,)); last = 2`,
    'good, last',
  )
  expect(value).toBe('([1], 2)')
  expect(restart).toMatch(/raises \(TypeError: .*crashes \(restoring it killed the interpreter\)/)
  expect(restart).toMatch(/good, also came back as separate copies.*is kept on the host in \//)
})

test('under a 256 MB limit, 100 MB is saved without a copy, and what needs one is skipped', async () => {
  const { restart, value, kernel } = await acrossRestart(
    'import os\nbig = os.urandom(100 << 20); end = big[-9:]',
    'big[-9:] == end',
    {
      memoryMb: 256,
    },
  )
  expect([value, restart]).toEqual(['True', expect.not.stringContaining('lost')])
  await kernel.run('del big; text = "é" * (100 << 20)')
  expect((await savedThrough(kernel, 3)).skipped).toEqual([
    { name: 'text', reason: 'too little memory was free to save it' },
  ])
  expect(await kernel.run('len(text) >> 20')).toMatchObject({
    value: '100',
    notes: [expect.stringContaining('text (too little memory')],
  })
})

test('the size limits skip the largest values, by name', async () => {
  const { restart } = await acrossRestart(
    'import os\nhuge = os.urandom(3 << 20); large = os.urandom(1900 << 10); medium = os.urandom(1 << 20); small = 1',
    'small',
    { snapshotMaxEntryBytes: 2 << 20, snapshotMaxBytes: 2 << 20 },
  )
  expect(restart).toMatch(/medium, small; lost: huge \(.*snapshotMaxEntryBytes\), large \(.*snapshotMaxBytes\)/)
})

test('an unchanged value is not written again', async () => {
  const kernel = await testKernel()
  const files = () => Object.fromEntries(chunkFiles(kernel).map(path => [path, statSync(path).ino]))
  await kernel.run(
    'import numpy as np, pandas as pd\ndf = pd.DataFrame(np.random.rand(500_000, 4)); words = [str(n) for n in range(99_999)]',
  )
  await savedThrough(kernel, 1)
  const first = files()
  expect(Object.keys(first).length).toBeGreaterThan(15)
  await kernel.run('x = float(df.sum().sum()) + len(words)')
  await savedThrough(kernel, 2)
  expect(files()).toEqual(first)
})

test('the history comes back, and what it lacks is named', async () => {
  const kernel = await testKernel()
  for (const code of ['rows = [1]; rows', 'b"x" * (5 << 20)', '"text"', '6 * 7']) await kernel.run(code)
  await kernel.restart()
  expect(await kernel.run('_, __, _1 is Out[1] is rows, list(Out), In[3], _i')).toMatchObject({
    value: `(42, 'text', True, [1, 3, 4], '"text"', '6 * 7')`,
    restart: expect.stringContaining('not kept: Out[2]'),
  })
})

test('the notice stays short with 1,000 names back and 1,000 lost', async () => {
  const { restart, value } = await acrossRestart(
    'globals().update({f"kept_{n}": [n] for n in range(1000)} | {f"lost_{n}": (m for m in "") for n in range(1000)})',
    'kept_999',
  )
  expect(value).toBe('[999]')
  expect(restart).toMatch(/and 988 more; lost 1000: .* and 994 more/)
  expect(restart!.length).toBeLessThan(500)
})

test('without cloudpickle, data comes back and definitions are named as lost', async () => {
  const { restart, value } = await acrossRestart(
    'import datetime\nday = datetime.date(2020, 1, 2)\ndef f(): pass',
    'day.year',
    {
      preload: { python: '__import__("sys").modules["cloudpickle"] = None' },
    },
  )
  expect([value, restart]).toEqual(['2020', expect.stringMatching(/lost: f \(.*needs cloudpickle/)])
})
