import { mkdirSync } from 'node:fs'
import { join } from 'node:path'
import { expect, vi } from 'vitest'
import { testPlugin } from '../support/dsh.ts'
import { call, python } from '../support/model.ts'
import { after, containersOf, EVENTUALLY, LONG_TIMEOUT_MS, raised, runCode, sharedConversation } from './fixture.ts'

const talk = sharedConversation({ patch: [testPlugin('probes')] })
const EIGHT = [0, 1, 2, 3, 4, 5, 6, 7]
const containerCounts = new Map<string, number>()
const countContainers = (name: string) => async () => containerCounts.set(name, (await containersOf(talk.place)).length)

// No worker passes the barrier until all eight are in a cell.
const workers = EIGHT.map(n =>
  talk.script(`Worker ${n}`, [
    python(`import os, __dsh__
from __dsh__ import shared
strangers = {"secret", "ask"} & set(dir())
os.mkdir("w${n}"); os.chdir("w${n}")
print("before ${n}")
await shared.barrier.wait()
print("after ${n}")
shared.pids.add(os.getpid())
"value ${n}"`),
    after(countContainers('eight'), python('_, list(Out.values()), os.path.basename(os.getcwd()), strangers')),
  ]),
)
talk.test(
  'a cell gathers eight subagents, which share its process and nothing of each other',
  [
    python(`import asyncio, os
from __dsh__ import shared
from __dsh__.tools import *
secret = 1
shared.barrier, shared.pids = asyncio.Barrier(8), set()
ask = __dsh__.delegate
texts = await asyncio.gather(*(ask(f"Worker {n}") for n in range(8)))
del shared.barrier  # It cannot be saved, and some later result would say so.
texts == ["done"] * 8, shared.pids == {os.getpid()}, os.path.basename(os.getcwd())`),
  ],
  ([result], { model }) => {
    expect(result).toBe(`(True, True, 'workspace')`)
    expect(containerCounts.get('eight')).toBe(1)
    for (const n of EIGHT) {
      expect(model.results(workers[n]!)).toEqual([
        `<stdout>\nbefore ${n}\nafter ${n}\n</stdout>\n<return>\n'value ${n}'\n</return>`,
        `('value ${n}', ['value ${n}'], 'w${n}', set())`,
      ])
    }
  },
)

for (const n of EIGHT) {
  talk.script(`Nested ${n}`, [
    python(`import asyncio
from __dsh__ import shared, tools
def work(): return asyncio.run(tools.echo(n=${n}))["n"]
shared.numbers.append(work())`),
  ])
}
talk.test(
  'so does asyncio.run inside a function',
  [
    python(`shared.numbers = []
async def everyone(): await asyncio.gather(*(ask(f"Nested {n}") for n in range(8)))
def main(): asyncio.run(everyone())
main()
sorted(shared.numbers)`),
  ],
  ([result]) => expect(result).toBe('[0, 1, 2, 3, 4, 5, 6, 7]'),
)

const slow = talk.script('Think slowly', [call('pass_time'), 'thought'])
talk.test(
  "waiting for a subagent does not count against the timeout, even a workflow's",
  [
    python(`await ask("${slow}")`, { timeoutMs: LONG_TIMEOUT_MS }),
    python(
      `meta = {"name": "think", "description": "Think"}
(await workflow(script='return await agent("${slow}")', meta=meta))["result"]`,
      { timeoutMs: LONG_TIMEOUT_MS },
    ),
  ],
  results => expect(results).toEqual([`'thought'`, `'thought'`]),
)

const busy = talk.script('Be busy', [
  python('import asyncio\nfrom __dsh__ import shared\nawait asyncio.sleep(999)', { timeoutMs: 100 }),
  python('shared.over.set()\nwhile True: pass', { timeoutMs: 3000 }),
])
const patient = talk.script('Be patient', [python('from __dsh__ import shared\nawait shared.over.wait()\n"unharmed"')])
talk.test(
  "one subagent's timeout leaves the others running",
  [
    python(`shared.over = asyncio.Event()
answers = await asyncio.gather(ask("${busy}"), ask("${patient}"))
del shared.over
len(answers)`),
  ],
  ([result], { model }) => {
    const interrupted = raised('All variables are kept')
    expect([result, model.results(busy), model.results(patient)]).toEqual([
      '2',
      [interrupted, interrupted],
      [`'unharmed'`],
    ])
  },
)

const named = talk.script('Use the session', [runCode('python', 'total += 1\ntotal', { session: 'sums' })])
talk.test(
  'a named session is shared with subagents',
  [
    runCode('python', 'total = 1', { session: 'sums' }),
    python(`_ = await ask("${named}")`),
    runCode('python', 'total', { session: 'sums' }),
  ],
  ([, , result]) => expect(JSON.parse(result!)).toEqual({ value: 2, logs: [], executionCount: 3 }),
)

const circular = talk.script('Use the waiting session', [runCode('typescript', '1', { session: 'waiting' })])
talk.test(
  'a subagent that would wait for the session that waits for it is refused',
  [runCode('typescript', `await __dsh__.delegate('${circular}')`, { session: 'waiting' })],
  ([result], { model }) => {
    expect(JSON.parse(result!).value).toBe('done')
    expect(model.results(circular)[0]).toMatch(/is waiting for this call.*Use another session/)
  },
)

const apart = (prompt: string) =>
  talk.script(prompt, [
    python(
      `import os
from __dsh__ import shared
os.path.basename(os.getcwd()), os.access(".", os.W_OK), hasattr(shared, "pids")`,
    ),
    after(countContainers(prompt), 'done'),
  ])
const [readOnly, elsewhere] = [apart('Only read'), apart('Work elsewhere')]
talk.test(
  'a subagent in another sandbox mode or workspace gets its own container, which goes with it',
  [
    call('spawn_apart', { prompt: readOnly, mode: 'read-only' }),
    async () => {
      const cwd = join(talk.place.workspace, '../other')
      mkdirSync(cwd)
      await vi.waitUntil(async () => (await containersOf(talk.place)).length === 1, EVENTUALLY)
      return call('spawn_apart', { prompt: elsewhere, cwd })
    },
    python('secret'),
  ],
  ([, , own], { model }) => {
    expect(model.results(readOnly)).toEqual([`('workspace', False, False)`])
    expect(model.results(elsewhere)).toEqual([`('other', True, False)`])
    expect([containerCounts.get(readOnly), containerCounts.get(elsewhere), own]).toEqual([2, 2, '1'])
  },
)
