// Background cells in real kernels. test/dsh/background.test.ts has them as dsh's jobs.
import { existsSync, readdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test, vi } from 'vitest'
import type { KernelConfigInput } from '../../src/config.ts'
import { Conversation } from '../../src/core/conversation.ts'
import type { CellRequest, ShellSpec } from '../../src/core/types.ts'
import { USER_RESTART } from '../../src/output/causes.ts'
import { renderResult } from '../../src/output/render.ts'
import { storageId } from '../../src/snapshots/state-folder.ts'
import { testConversation } from '../support/conversation.ts'
import { writeInto } from '../support/files.ts'
import { distribution } from '../support/wheels.ts'

const WAIT = {
  python: 'import os, time\nprint("waiting")\nwhile not os.path.exists("go"): time.sleep(0.01)',
  typescript: `console.log("waiting")
while (!require("node:fs").existsSync("go")) await new Promise(resolve => setTimeout(resolve, 10))`,
}

function setUp(config: KernelConfigInput = {}, spec: Partial<ShellSpec> = {}) {
  const { conversation, workspace, shell } = testConversation(config)
  const run = shell('main', spec)
  /** Resolves when the cell has printed something, or has ended. */
  async function start(code: string, request: Partial<CellRequest> = {}) {
    const abort = new AbortController()
    const printed = Promise.withResolvers<unknown>()
    const more = { background: { title: 'Work' }, signal: abort.signal, onOutput: printed.resolve }
    const result = run(code, { ...more, ...request })
    await Promise.race([printed.promise, result])
    return { result, cancel: () => (abort.abort(), result) }
  }
  return {
    conversation,
    workspace,
    run,
    start,
    finish: async (code: string, request?: Partial<CellRequest>) => (await start(code, request)).result,
    go: () => writeFileSync(join(workspace, 'go'), ''),
  }
}

test('other cells run beside a busy loop, and the next one has what it bound, with both sides of a clash', async () => {
  const { conversation, run, start, go } = setUp()
  await run('base, both, same, peeked, read = 20, "first", 0, [], [1]')
  const job = await start(`import os
total, both, same = base + sum(read), "theirs", 1
peeked.append("more")
print("spinning")
while not os.path.exists("go"): pass
total * 2`)
  await run('base, both, same = 0, "mine", 1\nread.append(2)')
  expect((await run('peeked')).value).toBe('[]')
  go()
  expect(await job.result).toMatchObject({ status: 'ok', stdout: 'spinning', value: '42' })
  expect(await run('total, base, both, both_background, same, peeked, read')).toMatchObject({
    value: "(21, 0, 'mine', 'theirs', 1, ['more'], [1, 2])",
    notes: [
      expect.stringMatching(
        /^The background cell "Work" has ended\. .*total.* also changed both, and those values stay\. .* in both_background\.$/,
      ),
    ],
  })
  expect((await run('1')).text).toBe('1')

  await conversation.restart(USER_RESTART)
  expect((await run('total, both_background')).value).toBe("(21, 'theirs')")
  const folder = join(conversation.host.state.path, 'shells', storageId('main'), 'background')
  await vi.waitFor(() => expect(readdirSync(folder)).toEqual([]), 30_000)
})

test('a model that it fits comes back, classes stay themselves, and what it only read is left alone', async () => {
  const { run, start, go } = setUp()
  await run(`import enum, dataclasses, numpy as np, pandas as pd
from sklearn.ensemble import HistGradientBoostingRegressor
df = pd.DataFrame(np.random.default_rng(0).normal(size=(20_000, 4)), columns=list("abcd")).assign(tag="x")
words = {str(n) for n in range(100)}
model = HistGradientBoostingRegressor(max_iter=5).fit(df[["a"]], df.b)
class Size(enum.Enum): BIG = 1
@dataclasses.dataclass
class Score:
    value: float
    size: Size
class Counter: count = 0
ids = id(df), id(words)`)
  const job = await start(`${WAIT.python}
import scipy.stats
model.fit(df[["a"]], df.a)
score, counter = Score(len(words), Size.BIG), Counter()
df`)
  await run('mine = Score(100, Size.BIG)\nCounter.count = 7')
  go()
  expect((await job.result).notes.join()).not.toContain('words')
  const checks = 'model.score(df[["a"]], df.a) > 0.5, score == mine, ids == (id(df), id(words)), Counter.count'
  const { value, notes } = await run(`${checks}, scipy.stats.norm.cdf(0) == 0.5`)
  expect([value, notes.join()]).toEqual(['(True, True, True, 7, np.True_)', expect.not.stringContaining('_background')])
})

test('a cell that raises or times out still gives its variables, also to the next background cell', async () => {
  const { run, finish } = setUp({ maxWallMs: 60_000, maxBackgroundMs: 120_000 })
  expect(await finish('one = 1\nnumbers = (n for n in [1])\n1 / 0')).toMatchObject({
    status: 'exception',
    notes: [expect.stringContaining('changed: one.'), expect.stringContaining('do not come back: numbers')],
  })
  const late = await finish('import time\ntwo = one + 1\ntime.sleep(999)', { timeoutMs: 3000 })
  expect(late).toMatchObject({ status: 'timeout', traceback: expect.stringMatching(/timeout of 3000 ms\.$/) })
  const { value, notes } = await run('one, two')
  expect([value, notes[0]]).toEqual(['(1, 2)', expect.stringContaining('did not come back: numbers')])
})

test('killing it, also when it ignores that, and its running out of memory cost nothing else', async () => {
  const { run, start, finish } = setUp({ memoryMb: 600, hardInterruptMs: 500 })
  await run('import numpy as np, os\nbig = np.ones(55_000_000)\npid, kept = os.getpid(), [1]')
  const polite = await start(`kept.append(2)\n${WAIT.python}`)
  expect(await polite.cancel()).toMatchObject({
    status: 'abort',
    traceback: expect.stringMatching(/because it was cancelled\. None of its variables come back/),
  })
  const deaf = await start(`import signal\nsignal.signal(signal.SIGINT, signal.SIG_IGN)\n${WAIT.python}`)
  expect((await deaf.cancel()).status).toBe('abort')
  expect(await finish('hoard = []\nwhile True: hoard.append(bytearray(b"x") * 2**20)')).toMatchObject({
    status: 'worker-exit',
    traceback: expect.stringMatching(/because the kernel ran out of memory \(the limit is 600 MB.*\)\. None of/),
  })
  const copying = await finish('big.sum()')
  expect(copying.traceback).toContain('while it loaded its copy of the variables')
  const after = await run('pid == os.getpid(), kept, len(big)')
  expect([after.value, after.restart]).toEqual(['(True, [1], 55000000)', undefined])
  expect(after.notes.filter(note => note.includes('none of its variables came back'))).toHaveLength(4)
})

test('it gets the large variables that its code can reach, and is told of one that it lacks', async () => {
  const { run, finish } = setUp()
  await run(`import numpy as np, socket
named, through_function, other = np.ones(3_000_000), np.ones(3_000_001), np.ones(3_000_002)
def size(): return len(through_function)
connection = socket.socket()`)
  expect((await finish('len(named), size(), "oth" "er" in dir()')).value).toBe('(3000000, 3000001, False)')
  expect((await finish('connection.close()')).notes).toEqual([expect.stringMatching(/which lacks: connection \(/)])
  expect((await run('len(other)')).value).toBe('3000002')
})

test('it gets a large variable that a module was given, or that it reads from the history', async () => {
  const { run, finish } = setUp()
  await run(
    'import numpy as np, string\ngiven, shown = np.ones(3_000_000), np.ones(3_000_001)\nstring.data = given\nshown',
  )
  expect((await finish('len(string.data), len(_)')).value).toBe('(3000000, 3000001)')
  expect((await finish('for _ in [1]: pass\n"sho" "wn" in dir()')).value).toBe('False')
})

test('its results leave out a large variable that it never had, and what `preload` made and it did not name', async () => {
  const { run, finish } = setUp()
  await run('big = bytearray(20_000_000)')
  expect((await finish('small = 1')).notes).toEqual([expect.stringMatching(/changed: small\.$/)])

  const preloaded = setUp({ preload: { python: 'import threading\nlock = threading.Lock()' } })
  expect((await preloaded.finish('1')).notes).toEqual([])
  expect((await preloaded.finish('lock.acquire()')).notes).toEqual([expect.stringContaining('not come back: lock')])
})

test('only what was taken is said to be added, and a change to a class is saved', async () => {
  const { conversation, run, start, go } = setUp()
  await run('class Config: rate = 1\nrows = [1]\ntable = {"rows": rows}')
  const job = await start(`${WAIT.python}\nConfig.rate = 5\nalias = rows`)
  await run('import os, time\nrows.append(2)')
  go()
  await job.result
  expect((await run('1')).notes).toEqual([expect.stringMatching(/before this cell ran: Config, alias\.$/)])
  await conversation.restart(USER_RESTART)
  expect((await run('Config.rate, table, alias')).value).toBe("(5, {'rows': [1, 2]}, [1])")
})

test('variables that hold each other stay together after a clash, and others of their class do not clash', async () => {
  const { run, start, go } = setUp()
  await run(`import numpy as np
class Model: pass
ours, theirs, rows, grid = Model(), Model(), [[0], [0], [0]], np.zeros(4)
first, last, view = rows[0], rows[-1], grid[2:]`)
  const job = await start(`${WAIT.python}\ntheirs.fitted = True\nlast[0] = view[0] = 1`)
  await run('ours.fitted = True\nrows[1][0] = grid[0] = 2')
  go()
  await job.result
  const links = 'first is rows[0], last is rows[-1], view.base is grid, last_background is rows_background[-1]'
  expect((await run(links)).value).toBe('(True, True, True, True)')
  expect((await run('last, last_background, theirs.fitted, ours.fitted')).value).toBe('([0], [1], True, True)')
})

test('of two at once the first to end keeps a name, and a variable that holds a replaced object is named', async () => {
  const { run, start, finish, go } = setUp()
  await run('model = {"fitted": False}')
  const slow = await start(`${WAIT.python}\nmodel["fitted"], best = True, "slow"`)
  await run('pipeline = [model]')
  await finish('best = "quick"')
  go()
  await slow.result
  const told = expect.stringMatching(/still hold the earlier objects: pipeline\. Other cells have also changed best,/)
  expect(await finish('best, best_background, pipeline[0] is model')).toMatchObject({
    value: "('quick', 'slow', False)",
    notes: [told],
  })
  expect((await run('1')).notes).toContainEqual(told)
})

test('it says when it drew the random numbers that other cells draw too', async () => {
  const { run, finish } = setUp()
  await run('import random, numpy as np\nrandom.random(), np.random.rand()')
  const drawn = await finish('np.random.rand()')
  expect(drawn.notes).toEqual([expect.stringContaining('other cells can draw the same numbers')])
  expect((await run('np.random.rand()')).value).toBe(drawn.value)
  expect((await finish('np.zeros(1)')).notes).toEqual([])
  expect((await finish('random.seed(1)\nrandom.random()')).notes.join()).not.toContain('same numbers')
})

test("several can start at once in a project, and leave the venv's files as they are", async () => {
  const { workspace, run, finish } = setUp()
  writeInto(workspace, {
    'pyproject.toml': '[project]\nname = "shop"\nversion = "1"\n',
    '.venv/pyvenv.cfg': 'home = /opt',
  })
  const packages = Array.from({ length: 50 }, (_, number) => distribution(`tax${number}`, '1.0'))
  writeInto(join(workspace, '.venv/lib/python3.12/site-packages'), Object.assign({}, ...packages))
  const results = await Promise.all([1, 2, 3].map(() => finish('import tax0, tax49\ntax49.version')))
  expect(results.map(({ value }) => value)).toEqual(["'1.0'", "'1.0'", "'1.0'"])
  const files = 'cd ~/.project-env && stat -c "%i %y" host-packages/tax0 bin/tax0 metadata/*/* lib/*/*/*.pth'
  const before = await run(`!${files}`)
  await finish('1')
  expect(before.stdout.split('\n')).toHaveLength(6)
  expect((await run(`!${files}`)).stdout).toBe(before.stdout)
})

test('its tools are refused, with the reason', async () => {
  const { finish } = setUp()
  const call = vi.fn()
  const bridge = { tools: [{ name: 'read', doc: '', parameters: [], open: true, returns: 'str' }], call }
  for (const code of ['__dsh__.tools.read()', '__dsh__.delegate("Help")', '__dsh__.expose(8000)']) {
    expect((await finish(`await ${code}`, { bridge })).traceback).toContain('a background cell cannot call tools')
  }
  expect(call).not.toHaveBeenCalled()
})

test('a restart or a reset that ends it says so, and its results outlive this process', async () => {
  const { conversation, run, start, finish } = setUp()
  await run('kept = 1')
  const restarted = await start(WAIT.python)
  expect(await conversation.stop(USER_RESTART)).toBe(1)
  expect((await restarted.result).traceback).toContain('because the user restarted the kernel')
  expect((await run('kept')).notes).toEqual([expect.stringMatching(/"Work" has ended.*the user restarted the kernel/)])

  const reset = await start(WAIT.python)
  expect((await run('"kept" in dir()', { reset: true })).text).toMatch(/False.*because all variables were reset/s)
  expect((await reset.result).status).toBe('abort')

  const unfinished = await start(WAIT.python, { background: { title: 'Endless' } })
  await finish('answer = 42')
  await conversation.close()
  expect((await unfinished.result).status).toBe('abort')
  const again = new Conversation(conversation.host, conversation.id, conversation.placement)
  const result = again.shell({ language: 'python', key: 'main' }).run({ code: 'answer', value: 'repr' })
  const text = renderResult(await result.finally(() => again.close({ forget: true })))
  expect(text).toMatch(/42.*"Endless" has ended.*dsh was restarted.*before this cell ran: answer\./s)
  expect(existsSync(join(conversation.host.state.path, 'shells', storageId('main')))).toBe(false)
})

test('an undo leaves its results, which then count as one cell', async () => {
  const { run, finish } = setUp()
  await run('a = 1')
  await run('a = 2')
  await finish('result = a * 10')
  expect((await run('a, result', { undo: 1 })).value).toBe('(1, 20)')
  expect((await run('result', { undo: 1 })).value).toBe('20')
  expect((await run('"result" in dir()', { undo: 2 })).value).toBe('False')
})

test('a JavaScript session has background cells too', async () => {
  const { run, start, go } = setUp({}, { language: 'typescript' })
  await run(`class Box { constructor(value) { this.value = value } }
const list = [1], used = new Uint8Array(2e7), other = new Uint8Array(2e7), size = () => used.length
let both = "first"`)
  const job = await start(`${WAIT.typescript}
const box = new Box(size()), has = Object.hasOwn(Function("return this")(), "oth" + "er")
list.push(2); both = "theirs"`)
  await run('both = "mine"; list.length')
  go()
  expect((await job.result).status).toBe('ok')
  const all = '[box instanceof Box, box.value, has, list, both, both_background, other.length]'
  const { value, notes } = await run(all, { value: 'json' })
  expect(JSON.parse(value)).toEqual([true, 2e7, false, [1, 2], 'mine', 'theirs', 2e7])
  expect(notes).toEqual([expect.stringContaining('also changed both,')])
})

test('a JavaScript class that it changed keeps its instances', async () => {
  const { conversation, run, finish } = setUp({}, { language: 'typescript' })
  await run('class Item { static made = 0; id = ++Item.made }\nconst first = new Item()')
  await finish('const second = new Item()')
  const all = '[first instanceof Item, second instanceof Item, second.id, Item.made]'
  await run('1')
  await conversation.restart(USER_RESTART)
  expect(JSON.parse((await run(all, { value: 'json' })).value)).toEqual([true, true, 2, 2])
  await finish('new Item().id')
  expect(JSON.parse((await run(`${all}.concat(new Item().id)`, { value: 'json' })).value)).toEqual([
    true,
    true,
    2,
    3,
    4,
  ])
})

test('without snapshots, only a one-shot can run in the background', async () => {
  const { conversation, finish } = setUp({ snapshot: false })
  await expect(finish('1')).rejects.toThrow('through snapshots, which are off')
  const once = await conversation.runOnce('python', { code: '6 * 7', value: 'repr', background: { title: '' } })
  expect(renderResult(once)).toBe('42')
})
