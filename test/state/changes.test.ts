// A cell pays only for the variables that it can have changed, and none that it changed is missed.
import { existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { writeInto } from '../support/files.ts'
import { sharedKernel, type TestKernel, testKernel } from '../support/kernel.ts'
import { savedThrough } from './fixture.ts'

async function runAndSave(kernel: TestKernel, ...cells: string[]) {
  for (const code of cells) {
    const result = await kernel.run(code)
    expect(result.status, result.text).toBe('ok')
    await savedThrough(kernel, result.executionCount!)
  }
}

const WAIT = 'import threading; go = threading.Event()'

/** The cells that prepare, the last of which changes `data` from `[0]` to `[1]` without naming it. */
const ROUTES: Record<string, string[]> = {
  'a function': ['def bump(): data[0] += 1', 'def outer(): bump()', 'outer()'],
  'a method': ['class Box:\n    def __neg__(self): data[0] += 1\nbox = Box()', '-box'],
  'a closure': ['bump = (lambda held: lambda: held.__setitem__(0, 1))(data)', 'bump()'],
  'a default argument': ['def bump(held=data): held[0] += 1', 'bump()'],
  'a bound method': ['put = data.__setitem__', 'put(0, 1)'],
  'an alias': ['other = data', 'other[0] = 1'],
  'a container': ['nested = {"a": (0, [data])}', 'nested["a"][1][0][0] = 1'],
  'an array of objects': ['import numpy as np; cells = np.empty(1, object); cells[0] = data', 'cells[0][0] = 1'],
  'a view': ['import numpy as np; data = np.zeros(1, int); view = data[::-1]', 'view += 1'],
  'a memoryview': ['data = bytearray(1); view = memoryview(data)', 'view[0] = 1'],
  'a generator': ['def steps():\n    data[0] += 1\n    yield\nrunning = steps()', 'next(running)'],
  'a finaliser': ['class Last:\n    def __del__(self): data[0] = 1\nlast = Last()', 'last = None'],
  'a weak reference': [
    'import weakref\nclass Rows(list): pass\ndata = Rows([0]); weak = weakref.ref(data)',
    'weak()[0] = 1',
  ],
  'a module that holds it': ['import helper; helper.held = data', 'helper.held[0] = 1'],
  'a module that holds it weakly': [
    'import helper, weakref\nclass Rows(list): pass\ndata = Rows([0]); helper.held = weakref.ref(data)',
    'helper.held()[0] = 1',
  ],
  'a callback that only a module has': ['import helper; helper.held = lambda: data.__setitem__(0, 1)', 'helper.held()'],
  'a module that holds the namespace': ['import helper; helper.held = globals()', 'helper.held["data"][0] = 1'],
  "a module that reads its caller's variables": ['import peeking', 'peeking.bump()'],
  'a thread with an argument': [
    `${WAIT}\nworker = threading.Thread(target=lambda held: go.wait() and held.__setitem__(0, 1), args=[data]); worker.start()`,
    'go.set(); worker.join()',
  ],
  'a thread that names it': [
    `${WAIT}\nworker = threading.Thread(target=lambda: go.wait() and data.__setitem__(0, 1)); worker.start()`,
    'go.set(); worker.join()',
  ],
  'a task': [
    'import asyncio; go = asyncio.Event()\nasync def later():\n    await go.wait(); data[0] += 1\ntask = asyncio.create_task(later()); del later',
    'go.set(); await task',
  ],
  'a hook of IPython': [
    'get_ipython().events.register("pre_execute", lambda: "now" in globals() and data.__setitem__(0, 1))',
    'now = 1',
    '2',
  ],
  exec: ['code = "da" + "ta[0] = 1"', 'exec(code)'],
  'eval under another name': ['run = eval; code = "da" + "ta.__setitem__(0, 1)"', 'run(code)'],
  'globals()': ['name = "da" + "ta"', 'globals()[name][0] = 1'],
  'a variable that holds the namespace': ['space = globals()', 'space["data"][0] = 1'],
  __main__: ['import sys; main = sys.modules[__name__]', 'main.data[0] = 1'],
  'a subclass that a module finds': [
    'import plugins\nclass Mine(plugins.Base):\n    def __init__(self): data[0] = 1',
    'plugins.run()',
  ],
  'a profiler': ['import cProfile as profiler\ndef bump(): data[0] += 1', 'profiler.run("bump()")'],
  "pandas' eval": ['import pandas as pd', 'pd.eval("data.insert(0, 1)", engine="python")'],
  'a magic': ['%time data[0] = 1'],
  'a shell command': ['!echo {data.__setitem__(0, 1)}'],
  'the last value': ['data', '_[0] = 1'],
  Out: ['data', '1', '2', '3', 'Out[min(Out)][0] = 1'],
  'what agents share': ['__dsh__.shared.held = data', '__dsh__.shared.held[0] = 1'],
  'a class that pickle finds': [
    'import pickle\nclass Loaded:\n    def __getstate__(self): return 1\n    def __setstate__(self, state): data[0] = state\nblob = pickle.dumps(Loaded())',
    'loaded = pickle.loads(blob)',
  ],
}

describe('a change is saved when it is made through', () => {
  const kernel = sharedKernel()
  test.for(Object.entries(ROUTES))('%s', async ([, cells]) => {
    writeInto(kernel.workspace, {
      'helper.py': '',
      'plugins.py': 'class Base: pass\ndef run(): [each() for each in Base.__subclasses__()]',
      'peeking.py': 'import sys\ndef bump(): sys._getframe(1).f_globals["data"][0] = 1',
    })
    await kernel.run('data = [0]', { reset: true })
    await runAndSave(kernel, ...cells.slice(0, -1), 'print()', cells.at(-1)!)
    await kernel.run('import os; os._exit(1)')
    expect(await kernel.run('int(data[0])')).toMatchObject({ value: '1', restart: expect.stringContaining('data') })
  })
})

test('the first cell after a restart or an undo has its changes saved, also those of a restored function', async () => {
  const kernel = await testKernel()
  const [crash, all] = ['import os; os._exit(1)', 'by_function, by_method, by_deleted, by_formatter']
  await runAndSave(
    kernel,
    `${all} = [], [], [], []
def bump(): by_function.append(1)
def once(): by_deleted.append(1)
class Box:
    def __neg__(self): by_method.append(1)
box = Box()`,
  )
  await kernel.run(crash)
  await runAndSave(kernel, 'bump(); -box; once(); del once')
  await kernel.run(crash)
  await runAndSave(kernel, 'del bump')
  await savedThrough(kernel, (await kernel.run('bump()', { undo: 1 })).executionCount!)
  await kernel.run(crash)
  expect((await kernel.run(all)).value).toBe('([1, 1], [1], [1], [])')

  const formatter = 'get_ipython().display_formatter.formatters["text/plain"]'
  await runAndSave(kernel, `${formatter}.for_type(complex, lambda *_: by_formatter.append(1));`)
  await kernel.run(crash)
  await runAndSave(kernel, 'display(1j)')
  await kernel.run(crash)
  expect((await kernel.run('by_formatter')).value).toBe('[1]')
})

test('a value is read again only after a cell that can have changed it', async () => {
  const kernel = await testKernel()
  const log = join(kernel.workspace, 'log')
  const timesPickled = () => (existsSync(log) ? readFileSync(log).length : 0)
  await runAndSave(
    kernel,
    `import asyncio, dataclasses, enum, functools, json, sys, threading, typing, numpy as np, pandas as pd, matplotlib.pyplot as plt
class Counted:
    def __reduce__(self):
        with open(${JSON.stringify(log)}, "a") as log: log.write(".")
        return int, ()
class Kind(enum.Enum): ONE = 1
@dataclasses.dataclass
class Row:
    kind: Kind
    next: typing.Optional["Row"] = None
frame = pd.DataFrame({"n": np.arange(1000), "s": "text", "day": pd.date_range("2020", periods=1000)})
figure, axes = plt.subplots(); axes.plot(frame.n)
large = [Counted(), frame, frame.set_index("day"), Row(Kind.ONE), figure, functools.cache(lambda: 1)]
derived = frame.n * 2; by_number = frame.set_index("n").day.copy(); stream = sys.stdout
task = asyncio.create_task(asyncio.sleep(0)); await task
try: frame["absent"]
except KeyError as error: kept = error
def uses_large(): return len(large)
frame.head()`,
  )
  const first = timesPickled()
  expect(first).toBeGreaterThan(0)
  await runAndSave(
    kernel,
    'x = 2',
    'print("large", json.dumps({"frame": x}))',
    'for _ in range(3): x += 1',
    'derived.sum()',
    'other = pd.DataFrame({"a": [1]}); other.plot();',
    'def unrelated(): return x\nunrelated()',
    'threading.Thread(target=threading.Event().wait, daemon=True).start()',
    '!echo large',
    '%time x = 3',
    'stuck = (n for n in "")',
  )
  expect(timesPickled()).toBe(first)
  await runAndSave(kernel, 'uses_large()')
  expect(timesPickled()).toBeGreaterThan(first)
})

test('a value that crashes its save keeps its earlier copy, is named once, and waits for a cell that names it', async () => {
  const kernel = await testKernel()
  const attempts = () => readFileSync(join(kernel.workspace, 'log')).length
  await runAndSave(
    kernel,
    `import os
class Fatal:
    def __reduce__(self):
        with open("log", "a") as log: log.write(".")
        os._exit(1)
rows = [1]`,
    'rows.append(Fatal())',
  )
  const first = attempts()
  expect((await kernel.run('x = 1')).notes).toEqual([expect.stringMatching(/rows.*saving it crashed/)])
  expect((await kernel.run('exec("x = 2")')).notes).toEqual([])
  await runAndSave(kernel, 'print(x)')
  expect(attempts()).toBe(first)
  await kernel.restart()
  expect(await kernel.run('rows')).toMatchObject({ value: '[1]', restart: expect.stringMatching(/rows.*as of cell 1/) })
})

test('a cell that runs out of memory during a save costs no earlier copy', async () => {
  const kernel = await testKernel({ memoryMb: 512 })
  await runAndSave(kernel, 'import numpy as np, pandas as pd\ndf = pd.DataFrame(np.random.rand(6_250_000, 4))')
  await Promise.all([kernel.run('len(df)'), kernel.run('b"x" * (1 << 30)')])
  expect((await kernel.run('df.shape')).value).toBe('(6250000, 4)')
})

test('a value that did not fit is saved once there is room', async () => {
  const kernel = await testKernel({ snapshotMaxBytes: 3 << 20 })
  await runAndSave(kernel, 'import os; first = os.urandom(2 << 20)', 'second = os.urandom(2 << 20)')
  expect((await savedThrough(kernel, 2)).skipped).toMatchObject([{ name: 'second' }])
  await runAndSave(kernel, 'del first')
  expect(await savedThrough(kernel, 3)).toMatchObject({ names: ['os', 'second'], skipped: [] })
})

test('thousands of variables come back, after one of them has changed', async () => {
  const kernel = await testKernel()
  await runAndSave(kernel, 'globals().update({f"v{n}": [n] for n in range(5000)})', 'v7.append(0); del v8')
  await kernel.restart()
  const { value } = await kernel.run('v7, "v8" in dir(), sum(globals()[f"v{n}"] == [n] for n in range(9, 5000))')
  expect(value).toBe('([7, 0], False, 4991)')
})

test('a save that is still running holds no port, lock or pipe of a cell', async () => {
  const kernel = await testKernel()
  await kernel.run(`import fcntl, os, socket, subprocess, time
class Slow:
    def __reduce__(self):
        while not os.path.exists("go"): time.sleep(0.01)
        return int, ()
slow = Slow(); server = socket.create_server(("127.0.0.1", 0)); address = server.getsockname()
lock = open("lock", "w"); fcntl.flock(lock, fcntl.LOCK_EX); child = subprocess.Popen("cat", stdin=subprocess.PIPE)`)
  const { status, text } = await kernel.run(`try:
    server.close(); socket.create_server(address).close()
    lock.close(); fcntl.flock(open("lock"), fcntl.LOCK_EX | fcntl.LOCK_NB)
    child.communicate(timeout=8)
finally: open("go", "w").close()`)
  expect(status, text).toBe('ok')
})
