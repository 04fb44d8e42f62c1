import { expect, test } from 'vitest'
import { sharedKernel, testKernel } from '../support/kernel.ts'

const parameters = { type: 'object', properties: { value: {}, limit: { type: 'integer' } }, required: ['value'] }
const kernel = sharedKernel({
  preload: { python: 'import asyncio\nfrom __dsh__.tools import echo' },
  tools: {
    echo: { description: 'Says it back.', parameters, run: args => args },
    find: { run: () => 'found' },
    'odd-name': { run: () => 'odd' },
    cyclic: { run: () => ((self: unknown[]) => (self.push(self), self))([]) },
  },
})

test.each([
  ['at the top level', 'async def main(): return await echo(value=1)\nasyncio.run(main())'],
  ['inside a function', 'def work(): return asyncio.run(echo(value=1))\nwork()'],
  ['inside a function, after an await', 'await asyncio.sleep(0)\nwork()'],
  ['inside a coroutine', 'async def outer(): return work()\nawait outer()'],
  ['in a thread', 'from concurrent.futures import ThreadPoolExecutor\nThreadPoolExecutor().submit(work).result()'],
  ['in asyncio.to_thread', 'await asyncio.to_thread(work)'],
  ['by hand', 'loop = asyncio.get_event_loop(); r = loop.run_until_complete(echo(value=1)); loop.close(); del loop; r'],
  [
    'on a new loop',
    'loop = asyncio.new_event_loop(); r = loop.run_until_complete(echo(value=1)); loop.close(); del loop; r',
  ],
  ['with a Runner', 'with asyncio.Runner() as runner: r = runner.run(echo(value=1))\ndel runner\nr'],
])('asyncio.run awaits a tool %s', async (_where, code) => {
  expect(await kernel.text(code)).toBe("{'value': 1}")
})

test('paths, dates and numpy numbers are sent as JSON, and None leaves an optional parameter out', async () => {
  const code = `import datetime, pathlib, numpy
await echo(value=[pathlib.Path("/a"), datetime.datetime(2020, 1, 2), numpy.int64(3)], limit=None)`
  expect(await kernel.text(code)).toBe("{'value': ['/a', '2020-01-02T00:00:00', 3]}")
})

test.each([
  ['await echo(1)', /takes keyword arguments only: echo\(\*, value: Any, limit: int = \.\.\.\)/],
  ['await echo(value=1, limt=2)', /has no parameter 'limt'/],
  ['await echo(value=float("nan"))', /arguments of echo\(\) must be JSON/],
  ['await echo(value={1})', /a set is not JSON/],
  ['await echo(value="x" * (17 << 20))', /exceed 16 MiB/],
  ['deep = []\nfor _ in range(200): deep = [deep]\nawait echo(value=deep)', /nested more than 100 levels/],
  ['await __dsh__.tools.cyclic()', /ToolCallError: cyclic: its result is nested/],
  ['from __dsh__.tools import nonesuch', /ImportError: cannot import name 'nonesuch'/],
  ['find', /Import it: from __dsh__.tools import find/],
])('%s explains itself', async (code, message) => {
  expect(await kernel.text(code)).toMatch(message)
})

test('a large argument and result arrive whole', async () => {
  expect(await kernel.text('len((await echo(value="漢" * 2_000_000))["value"])')).toBe('2000000')
})

test('any name is reachable, and a tool describes itself', async () => {
  expect(await kernel.text('await __dsh__.tools.find(), await getattr(__dsh__.tools, "odd-name")()')).toBe(
    "('found', 'odd')",
  )
  expect(await kernel.text('dir(__dsh__.tools)')).toBe("['cyclic', 'echo', 'find', 'odd-name']")
  const { stdout } = await kernel.run('echo?')
  expect(stdout).toMatch(/^Signature: echo\(\*, value: Any, limit: int = \.\.\.\) -> Any\nDocstring: +Says it back\./)
  expect(stdout).not.toMatch(/kernelbox/)
})

test('1,000 gathered calls each get their own answer', async () => {
  const code = '[r["value"] for r in await asyncio.gather(*(echo(value=n) for n in range(1000)))] == list(range(1000))'
  expect(await kernel.text(code)).toBe('True')
})

test('80 calls at once, of 5 MB each, all arrive', async () => {
  const kernel = await testKernel({ snapshot: false, tools: { large: { run: () => 'x'.repeat(5e6) } } })
  const code = 'import asyncio\nsum(map(len, await asyncio.gather(*(__dsh__.tools.large() for _ in range(80)))))'
  expect(await kernel.text(code)).toBe('400000000')
})
