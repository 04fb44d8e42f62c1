import { statSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { buildCatalogue } from '../../src/languages/python/stubs/index.ts'
import { gate, until } from '../support/cells.ts'
import { testConversation } from '../support/conversation.ts'

function started() {
  const { promise, resolve } = Promise.withResolvers<unknown>()
  return { promise, onOutput: resolve }
}

test('interleaved shells keep their output, folder, figures and redirections apart', async () => {
  const { shell, workspace } = testConversation()
  await shell('a')('import asyncio, matplotlib.pyplot; __dsh__.shared.meet = asyncio.Barrier(2)')
  const cell = (name: string) => `import contextlib, io, os, subprocess, matplotlib.pyplot as plt
meet = __dsh__.shared.meet.wait
os.mkdir("${name}"); os.chdir("${name}"); plt.title("${name}")
with contextlib.redirect_stdout(io.StringIO()) as hidden:
    await meet(); print("${name}0"); await meet()
print("${name}1"); await meet(); os.write(1, b"${name}2\\n"); await meet(); subprocess.run("pwd")
hidden.getvalue(), plt.gca().get_title()`
  const results = await Promise.all(['a', 'b'].map(name => shell(name)(cell(name))))
  for (const [index, name] of ['a', 'b'].entries()) {
    expect(results[index]).toMatchObject({
      stdout: `${name}1\n${name}2\n${workspace}/${name}`,
      value: `('${name}0\\n', '${name}')`,
    })
    expect(results[index]!.figures).toHaveLength(1)
  }
})

test('a cell behind a blocking neighbour is interrupted alone', async () => {
  const { shell } = testConversation({ hardInterruptMs: 60_000 })
  const [waiter, blocker, stopWaiter, stopBlocker] = [
    started(),
    started(),
    new AbortController(),
    new AbortController(),
  ]
  const waiting = shell('waiter')('import asyncio; print(1); await asyncio.sleep(999); ran_on = 1', {
    ...waiter,
    signal: stopWaiter.signal,
  })
  await waiter.promise
  const blocking = shell('blocker')('import subprocess; print(1); subprocess.run(["sleep", "999"])', {
    ...blocker,
    signal: stopBlocker.signal,
  })
  await blocker.promise

  stopWaiter.abort()
  expect(await waiting).toMatchObject({
    status: 'abort',
    notes: [expect.stringMatching(/was waiting: another agent's cell/)],
  })
  const queued = await shell('newcomer')('ran_on = 1', { timeoutMs: 200 })
  expect(queued).toMatchObject({ status: 'timeout', notes: [expect.stringMatching(/never began/)] })
  stopBlocker.abort()
  expect((await blocking).status).toBe('abort')
  for (const name of ['waiter', 'newcomer']) expect((await shell(name)('"ran_on" in dir()')).text).toBe('False')
})

test("a cell buried under a neighbour's asyncio.run is interrupted alone", async () => {
  const { shell } = testConversation({ hardInterruptMs: 60_000 })
  const release = gate()
  const bridge = {
    tools: buildCatalogue([{ name: 'wait', description: '', parameters: {} }]).tools,
    call: () => release.promise,
  }
  const nested = 'import asyncio; print(1)\n(lambda: asyncio.run(__dsh__.tools.wait()))()\n"finished"'
  const [first, second, stop] = [started(), started(), new AbortController()]
  const buried = shell('first')(nested.replace('__dsh__.tools.wait()', 'asyncio.sleep(999)'), {
    ...first,
    signal: stop.signal,
  })
  await first.promise
  const above = shell('second')(nested, { ...second, bridge })
  await second.promise
  stop.abort()
  expect((await buried).status).toBe('abort')
  release.resolve()
  expect((await above).value).toBe("'finished'")
  expect((await shell('first')('1')).value).toBe('1')
})

test("a closed shell's variables are freed", async () => {
  const { conversation, shell } = testConversation()
  await shell('main')('import gc, weakref')
  await conversation.runOnce('python', {
    value: 'repr',
    code: 'import weakref\nclass A: pass\na = A(); __dsh__.shared.ref = weakref.ref(a)',
  })
  expect((await shell('main')('gc.collect(); __dsh__.shared.ref() is None')).text).toBe('True')
})

test('after a crash each shell is told, and shared comes back with its owner', async () => {
  const { shell } = testConversation()
  const [parent, child] = [shell('parent', { ownsShared: true }), shell('child', { ownsShared: false })]
  await parent('mine = []; __dsh__.shared.items = mine')
  await child('own = 2; __dsh__.shared.later = 1')
  await child('import os; os._exit(1)')
  expect((await child('own')).text).toMatch(/restored as of cell 1: own; __dsh__.shared is restored with.*\]\n2$/)
  const { text } = await parent('mine is __dsh__.shared.items')
  expect(text).toMatch(
    /mine, __dsh__.shared.items; what subagents put in __dsh__.shared since that cell is lost; .*\]\nTrue$/,
  )
})

test('a subagent that comes back to the same kernel finds shared as it was, and is told nothing of it', async () => {
  const { conversation, shell } = testConversation()
  const child = shell('child', { ownsShared: false })
  await child('own = 2; __dsh__.shared.live = 1')
  await conversation.closeShell(conversation.shells[0]!)
  expect((await child('own + __dsh__.shared.live')).text).toMatch(
    /restored as of cell 1: own; other state inside modules was reset\]\n3$/,
  )
})

test('the idlest JavaScript session gives way, and comes back', async () => {
  const { conversation, shell } = testConversation()
  for (let n = 0; n < 10; n++) await shell(`js${n}`, { language: 'typescript' })(`const n = ${n}`)
  expect(conversation.shells.filter(each => each.idle)).toHaveLength(8)
  expect((await shell('js0', { language: 'typescript' })('n')).text).toMatch(/restored as of cell 1: .*idlest\]\n0$/)
})

test('cells behind a neighbour that holds the GIL give up alone, and never run on', async () => {
  const { shell, workspace } = testConversation()
  const [waiter, hog, stopWaiter] = [started(), started(), new AbortController()]
  await shell('parent')('import asyncio; __dsh__.shared.go = asyncio.Event(); kept = 1')
  const waiting = shell('waiter')(
    'async def work():\n    print(1); await __dsh__.shared.go.wait(); open("ran on", "w")\nawait work()',
    { ...waiter, signal: stopWaiter.signal },
  )
  await waiter.promise
  // PyDLL keeps the GIL during a call, as `sum(range(10**9))` does. This one lasts until the test makes a file.
  const hogging = shell('subagent')(
    `import ctypes
__dsh__.shared.go.set()
ctypes.PyDLL(None).system(b"echo 1; until [ -e enough ]; do sleep 0.05; done")
"went on"`,
    hog,
  )
  await hog.promise

  expect(await shell('parent')('open("ran on", "w")', { timeoutMs: 200 })).toMatchObject({
    status: 'timeout',
    traceback: expect.stringMatching(/waited past its timeout of 200 ms. All variables are kept/),
    notes: [expect.stringMatching(/never began: another agent's cell/)],
  })
  stopWaiter.abort()
  expect(await waiting).toMatchObject({ status: 'abort', notes: [expect.stringMatching(/was waiting/)] })
  const next = shell('waiter')('import os; os.path.exists("ran on")')
  writeFileSync(join(workspace, 'enough'), '')
  expect([(await hogging).value, (await next).text]).toEqual(["'went on'", 'False'])
  expect((await shell('parent')('kept')).text).toBe('1')
})

test.for([
  ["without a parent's shell", false, ''],
  ['when typing has cached a class', true, 'import typing\nclass Row:\n    def f(self): big\ntyping.List[Row]'],
  ['when a task is left', true, 'import asyncio\nasyncio.create_task(asyncio.sleep(999))'],
  ['when a library holds a function', true, 'import atexit\natexit.register(lambda: 0)'],
] as const)('the memory of subagents that come and go stays flat, %s', async ([, parentRuns, holder]) => {
  const { conversation, shell } = testConversation({ memoryMb: 512, snapshot: false })
  if (parentRuns) await shell('parent')('kept = 1')
  for (const key of ['first', 'second', 'third']) {
    expect((await shell(key)(`${holder}\nbig = __import__("numpy").ones(35_000_000)\nbig`)).status).toBe('ok')
    await conversation.closeShell(conversation.shell({ language: 'python', key }))
  }
  if (parentRuns) expect((await shell('parent')('kept')).text).toBe('1')
})

test('700 named sessions fit in one container, and the first comes back', async () => {
  const { shell } = testConversation({ pythonImpl: 'stdlib' })
  for (let n = 0; n < 700; n++) expect((await shell(`session ${n}`)(`n = ${n}`)).status).toBe('ok')
  expect((await shell('session 0')('n')).text).toMatch(/cause: more than 256 Python sessions were open.*\]\n0$/)
})

test("a closed shell's function keeps the variables that it uses", async () => {
  const { conversation, shell } = testConversation({ snapshot: false })
  await shell('parent')('1')
  await shell('child')(`import numpy as np
data = np.ones(10_000_000)
def total(): return int(sum(data[n] for n in range(3)))
__dsh__.shared.total = total`)
  await conversation.closeShell(conversation.shell({ language: 'python', key: 'child' }))
  expect((await shell('parent')('await __import__("asyncio").sleep(0); __dsh__.shared.total()')).text).toBe('3')
})

test("a cell behind a finished cell's thread that holds the GIL is not blamed", async () => {
  const { shell, workspace } = testConversation({ hardInterruptMs: 2000 })
  await shell('parent')('kept = 1')
  await shell('subagent')(`import ctypes, os, threading, time
def hog():
    while not os.path.exists("go"): time.sleep(0.01)
    ctypes.PyDLL(None).system(b"touch held; sleep 999")
threading.Thread(target=hog).start()`)
  writeFileSync(join(workspace, 'go'), '')
  await until(() => statSync(join(workspace, 'held')))
  expect((await shell('parent')('kept', { timeoutMs: 100 })).traceback).toMatch(
    /waited past its timeout of 100 ms. It never began: code that an earlier cell left running ignored the interrupt/,
  )
})
