import { expect, test } from 'vitest'
import { interrupt, until } from '../support/cells.ts'
import { sharedKernel, testKernel } from '../support/kernel.ts'

const never = {
  run: (_: unknown, { signal }: { signal: AbortSignal }) => new Promise(end => signal.addEventListener('abort', end)),
}
const kernel = sharedKernel({
  hardInterruptMs: 60_000,
  tools: { never },
  preload: { python: 'import asyncio, multiprocessing, os, re, socket, subprocess, threading, time' },
})
const SLEEPERS = 'subprocess.getoutput("cat /proc/[0-9]*/cmdline").count("sleep\\x00999")'

test.each([
  'time.sleep(999)',
  'subprocess.run(["sleep", "999"])',
  'subprocess.run(["/bin/sleep", "999"], env={}, capture_output=True)',
  'os.system("sleep 999")',
  '!sleep 999',
  'x = !sleep 999',
  '!setsid sleep 999 & sleep 999',
  'threading.Event().wait()',
  'pair = socket.socketpair(); pair[0].recv(1)',
  're.match("(a+)+$", "a" * 99 + "b")',
  'while True: print(end="")',
  'while True: await asyncio.sleep(0)',
  'while True:\n    try: time.sleep(1)\n    except Exception: pass',
  'async def spin():\n    while True: pass\nawait asyncio.gather(spin(), asyncio.sleep(999))',
  '(lambda: asyncio.run(asyncio.sleep(999)))()',
  'asyncio.new_event_loop().run_until_complete(asyncio.sleep(999))',
  'from concurrent.futures import ThreadPoolExecutor\nwith ThreadPoolExecutor() as p: p.submit(asyncio.run, __dsh__.tools.never()).result()',
  'with multiprocessing.Pool(2) as p: p.map(time.sleep, [999, 999])',
  'class Slow:\n    def __repr__(self): time.sleep(999)\nSlow()',
  '%timeit time.sleep(999)',
])('%j stops at the first step', async code => {
  await kernel.run('precious = 1')
  const result = await kernel.run(code.startsWith('class') ? code : `${code}\nprecious = 2`, { timeoutMs: 400 })
  expect(result).toMatchObject({
    status: 'timeout',
    traceback: expect.stringMatching(/InterruptedError: .* All variables are kept.$/),
  })
  expect(await kernel.text('precious')).toBe('1')
  await until(async () => expect(await kernel.text(SLEEPERS)).toBe('0'))
})

test('the result says where the cell was, and `finally` runs', async () => {
  const result = await interrupt(
    kernel,
    'try:\n    print("started"); time.sleep(999)\nfinally:\n    time.sleep(0.1); print("cleaned")',
  )
  expect(result).toMatchObject({ stdout: 'started\ncleaned', traceback: expect.stringMatching(/line 2, in <module>/) })
})

test.each(['pre_run_cell', 'post_run_cell'])(
  'an interrupt in a %s callback is no error of that callback',
  async event => {
    const own = await testKernel()
    await own.run(`import time
def hook(about):
    code = getattr(about, "info", about).raw_cell
    if code == "'waits'": print("started"); time.sleep(999)
    if code == "'fails'": 1 / 0
get_ipython().events.register("${event}", hook)`)
    expect(await interrupt(own, "'waits'")).toMatchObject({ status: 'abort', stdout: 'started' })
    expect((await own.run("'fails'")).text).toMatch(/Error in callback <function hook.*ZeroDivisionError/s)
  },
)

test("an earlier cell's process is spared", async () => {
  await kernel.run(
    'server = subprocess.Popen(["sleep", "998"]); forked = multiprocessing.Process(target=time.sleep, args=[998]); forked.start()',
  )
  await interrupt(kernel, 'print("started"); time.sleep(999)')
  expect((await kernel.run('server.poll(), forked.is_alive()')).value).toBe('(None, True)')
})

test("an earlier cell's task that hogs the interpreter gives way", async () => {
  await kernel.run(
    'async def hog():\n    await asyncio.sleep(0)\n    await asyncio.sleep(0)\n    while True: pass\ntask = asyncio.create_task(hog())',
  )
  expect((await kernel.run('await asyncio.sleep(999)', { timeoutMs: 300 })).status).toBe('timeout')
  expect((await kernel.run('precious')).value).toBe('1')
})

test('an interrupt lets the first import of numpy finish, since it could not be repeated', async () => {
  const own = await testKernel({ hardInterruptMs: 60_000 })
  const waitHalfway = `class Finder:
    def find_spec(name, *_):
        if name == "numpy.dtypes": print("started", flush=True); signal.pause()`
  await own.run(`import signal, sys\nexec(compile('''${waitHalfway}''', "finder.py", "exec"))`)
  const { status } = await interrupt(own, 'sys.meta_path.insert(0, Finder)\nimport numpy\nwhile True: pass')
  expect(status).toBe('abort')
  expect((await own.run('sys.meta_path.remove(Finder); import numpy; int(numpy.arange(4).sum())')).value).toBe('6')
})

test.each([
  ['stopped', 'signal.signal(signal.SIGINT, signal.SIG_IGN)', 30_000],
  ['killed', 'signal.signal(signal.SIGINT, signal.SIG_IGN); signal.signal(signal.SIGTERM, signal.SIG_IGN)', 300],
])('a cell that ignores signals is %s', async (manner, ignore, shutdownGraceMs) => {
  const own = await testKernel({ hardInterruptMs: 300, shutdownGraceMs })
  await own.run('import signal; kept = 1')
  const { traceback } = await interrupt(own, `kept = 2; ${ignore}\nif not print("started"):\n    while True: pass`)
  expect(traceback).toMatch(`so its container was ${manner}`)
  expect(await own.text('kept')).toMatch(
    /^\[the interpreter was restarted; restored as of cell 1: signal, kept; other state inside modules was reset; cause: a cell ignored.*\]\n1$/,
  )
})
