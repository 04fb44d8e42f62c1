import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { sharedKernel, testKernel } from '../support/kernel.ts'

const kernel = sharedKernel()

test('history: _, __, _i3, _3, In and Out', async () => {
  const fresh = await testKernel()
  for (const code of ['10', '20', 'for _ in range(3): pass', '30']) await fresh.run(code)
  expect(await fresh.text('_, __, _i3, _2, In[1], Out[4], _i')).toBe(
    "(30, 20, 'for _ in range(3): pass', 20, '10', 30, '30')",
  )
})

test('%cd prints the folder and nothing else', async () => {
  const fresh = await testKernel()
  expect(await fresh.run('%cd /tmp')).toMatchObject({ stdout: '/tmp', stderr: '' })
})

test.each([
  ['1 + 1;', '(no output)'],
  ['("漢",\r\n "漢") ; # quiet\r\n', '(no output)'],
  ['0; 1 + 1 # loud;', '2'],
])('only a semicolon after the last statement hides its value: %j', async (code, text) => {
  expect(await kernel.text(code)).toBe(text)
})

test.each(['sys.exit(2)', 'exit()', 'quit(2)', 'raise KeyboardInterrupt'])(
  '%s is reported, and state is kept',
  async code => {
    await kernel.run('import sys; alive = 1')
    expect(await kernel.run(code)).toMatchObject({
      status: 'exception',
      traceback: expect.stringMatching(/SystemExit|KeyboardInterrupt/),
    })
    expect(await kernel.text('alive')).toBe('1')
  },
)

test('a traceback shows the cells and their libraries, and nothing of the machinery', async () => {
  const { executionCount } = await kernel.run('import json\ndef load(text):\n    return json.loads(text)')
  const { traceback } = await kernel.run('try: load("{")\nexcept ValueError as e: raise RuntimeError("no") from e')
  expect(traceback).toContain(`File "<cell ${executionCount}>", line 3, in load\n    return json.loads(text)`)
  expect(traceback).toMatch(/json\/decoder.py[^]*direct cause[^]*RuntimeError: no$/)
  expect(traceback).not.toMatch(/kernelbox|IPython|asyncio/)
})

test("a traceback through pandas has the cell's frames and the last one", async () => {
  const { traceback } = await kernel.run('import pandas\ndef load(): return pandas.read_csv("absent.csv")\nload()')
  expect(traceback.match(/File "[^"]*"|\.\.\. .*/g)).toEqual([
    expect.stringContaining('<cell'),
    expect.stringContaining('<cell'),
    expect.stringMatching(/^\.\.\. \d+ frames in pandas$/),
    expect.stringContaining('pandas/io/common.py'),
  ])
})

test('Out stays bounded when cells end in large values, and keeps the small ones', async () => {
  const own = await testKernel({ memoryMb: 1024, snapshot: false })
  await own.run('import numpy, pandas\ndf = pandas.DataFrame(numpy.ones((25_000_000, 1)))\n"small"')
  const results = []
  for (let factor = 0; factor < 10; factor++) results.push(await own.run(`df * ${factor}`))
  expect(results.map(({ status }) => status)).toEqual(Array(10).fill('ok'))
  expect(results.flatMap(({ notes }) => notes)).toEqual([expect.stringMatching(/^`Out` keeps 128 MiB/)])
  expect(await own.text('list(Out), float(_.iloc[0, 0])')).toBe('([1, 11], 9.0)')
})

test('a task that fails after its cell is reported, and one that is awaited is not', async () => {
  await kernel.run('import asyncio\ngate = asyncio.Event()\nasync def fail(): await gate.wait(); raise OSError("late")')
  await kernel.run('task = asyncio.create_task(fail())')
  const { background } = await kernel.run(
    'gate.set()\nwhile not task.done() or task._log_traceback: await asyncio.sleep(0.01)',
  )
  expect(background).toMatch(/^A task of cell \d+ failed:[^]*OSError: late$/)
  const awaited =
    'task = asyncio.create_task(fail()); await asyncio.wait([task]); await asyncio.gather(task, return_exceptions=True)'
  expect(await kernel.text(awaited)).toBe("[OSError('late')]")
})

test('a syntax error runs nothing, and shows its line alone', async () => {
  const { traceback } = await kernel.run('never = 1\nreturn 2')
  expect(traceback).toMatch(/^ {2}File "<cell \d+>", line 2[^]*'return' outside function$/)
  expect((await kernel.run('never = 1\nif x = 1: pass')).traceback).toMatch(
    /^ {2}File "<cell \d+>", line 2\n {4}if x = 1/,
  )
  expect((await kernel.run('never')).status).toBe('exception')
})

test.each([{}, { pythonImpl: 'stdlib' } as const])(
  'an object with the default repr shows its attributes (%o)',
  async options => {
    const own = await testKernel(options)
    await own.run('class Box:\n    def __init__(self, item): self.item, self._secret = item, 0')
    expect(await own.text('Box([1, "a"])')).toBe("Box(item=[1, 'a'])")
    expect(await own.text('object()')).toMatch(/^<object /)
  },
)

test('nested and cyclic objects show too', async () => {
  await kernel.run('class Node:\n    __slots__ = ("next",)\nnode = Node(); node.next = [node]')
  expect(await kernel.text('node')).toBe('Node(next=[Node(...)])')
})

test('a repeated import gets a note, and nothing else does', async () => {
  await kernel.run('import xml, math as m\nfrom os import sep')
  expect((await kernel.run('import math as m\nfrom os import sep')).notes).toEqual([
    expect.stringMatching(/^m, sep: already imported/),
  ])
  for (const code of ['m = m', 'import cmath as m', 'import xml.dom'])
    expect((await kernel.run(code)).notes).toEqual([])
})

test('a coroutine that was not awaited gets a note', async () => {
  expect((await kernel.run('async def work(): pass\nwork()')).notes).toEqual([expect.stringMatching(/await/)])
})

test('shell escapes expand variables, capture lines and report failure', async () => {
  expect(await kernel.text('word = "hi"\nlines = !echo {word}; echo there\nlist(lines)')).toBe("['hi', 'there']")
  expect(await kernel.run('!echo out; echo err >&2; exit 4')).toMatchObject({
    stdout: 'out',
    stderr: 'err\n[exit code 4]',
  })
  expect((await kernel.run('%%bash\necho from bash')).stdout).toBe('from bash')
  expect(await kernel.text('%%capture got\n!echo quiet')).toBe('(no output)')
  expect(await kernel.text('got.stdout')).toBe("'quiet\\n'")
})

test('%%writefile, %run, %cd, %whos, %timeit, %time and help work', async () => {
  await kernel.run('%%writefile script.py\nfrom_script = 5\nprint(__name__)')
  expect(readFileSync(join(kernel.workspace, 'script.py'), 'utf8')).toContain('from_script = 5')
  expect((await kernel.run('%run script.py')).stdout).toBe('__main__')
  expect((await kernel.run('%whos int')).stdout).toMatch(/from_script +int +5/)
  expect((await kernel.run('%timeit -n 1 -r 1 from_script + 1')).stdout).toMatch(/per loop/)
  expect(await kernel.run('%time from_script')).toMatchObject({
    stdout: expect.stringMatching(/Wall time/),
    value: '5',
  })
  expect((await kernel.run('len?')).stdout).toMatch(/^Signature: len\(obj, \/\)/)
  await kernel.run('!mkdir sub\n%cd sub')
  expect(await kernel.text('pwd')).toBe(`'${kernel.workspace}/sub'`)
  await kernel.run('%cd ..')
  expect(await kernel.text('%nonesuch')).toBe(
    '<traceback>\nUsageError: Line magic function `%nonesuch` not found.\n</traceback>',
  )
})

test("a script's failure under %run fails the cell", async () => {
  writeFileSync(join(kernel.workspace, 'bad.py'), '\ufeffx = 1\r\nraise OSError("broken")\r\n')
  const result = await kernel.run('%run bad.py\nprint("ran on")')
  expect(result).toMatchObject({
    status: 'exception',
    stdout: '',
    traceback: expect.stringMatching(/bad.py", line 2[^]*broken$/),
  })
})

test("the workspace's modules import, and one named like the standard library's breaks nothing", async () => {
  const own = await testKernel()
  writeFileSync(join(own.workspace, 'mine.py'), 'value = 3')
  writeFileSync(join(own.workspace, 'hashlib.py'), 'raise SystemExit')
  await own.run('import mine\nfunction = lambda: mine.value')
  await own.restart()
  expect((await own.run('function()')).value).toBe('3')
})

test('multiprocessing finds the functions of a cell', async () => {
  expect(
    await kernel.text(
      'import multiprocessing\ndef square(n): return n * n\nwith multiprocessing.Pool(2) as p: r = p.map(square, [2, 3])\nr',
    ),
  ).toMatch(/\[4, 9\]/)
})

test('a forked child that runs off the end of its cell answers nothing', async () => {
  expect((await kernel.run('import os\npid = os.fork()\nif pid: os.waitpid(pid, 0)\npid == 0')).value).toBe('False')
})

test('context variables last from cell to cell', async () => {
  await kernel.run('import decimal; decimal.getcontext().prec = 3')
  expect(await kernel.text('decimal.Decimal(1) / 3')).toBe("Decimal('0.333')")
})

test('a wide DataFrame keeps its columns', async () => {
  const text = await kernel.text('import pandas as pd\npd.DataFrame({f"column_{i}": [i] for i in range(15)})')
  expect(text.split('\n')).toHaveLength(2)
  expect(text).not.toContain('...')
})

test('%reset clears the variables and keeps __dsh__', async () => {
  await kernel.run('gone = 1\n%reset -f')
  expect(await kernel.text('"gone" in globals(), __dsh__.__name__')).toBe("(False, '__dsh__')")
  await kernel.run('gone = 1')
  expect(await kernel.run('%reset')).toMatchObject({ status: 'ok' })
  expect(await kernel.text('"gone" in globals()')).toBe('False')
  expect(await kernel.text('_')).toBe('False')
})
