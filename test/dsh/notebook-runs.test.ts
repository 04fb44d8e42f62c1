import { existsSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { codeCells, jupyterIn, type Notebook, readExport, textOfCell } from '../jupyter/notebooks.ts'
import { converse, TASK, testPlugin } from '../support/dsh.ts'
import { isAtLeast } from '../support/dsh-command.ts'
import { call, python, type Step } from '../support/model.ts'
import { LONG_TIMEOUT_MS, runCode } from './fixture.ts'

const EXPORT = { command: '/kernel export' }
const MCP_SERVER = join(import.meta.dirname, '../support/plugins/mcp-server.mjs')
const MCP_CONFIG = { transport: 'stdio', serverName: 'my-calendar', command: process.execPath, args: [MCP_SERVER] }
const MCP = { insert: [{ id: 'mcp', name: '@deepseek-ai/dsh-mcp-client', config: MCP_CONFIG }] }
const QUOTES = `'''""" \\ \${x} {y} \u2028 漢 ");import os;os._exit(1)#`
const SESSION = `it's {1/0}\n"odd"`
/** The first test to need the image with Jupyter builds it. */
const SLOW = { timeout: 900_000 }
const COUNT_ECHOES = 'await runs(name="echo")'

/** A step, and what its cell shows when the notebook runs. */
type Case = [step: Step | undefined, shown?: unknown]

const raising = (name: string, message = '') => expect.stringMatching(new RegExp(`^${name}: .*${message}`, 'm'))
const inSession = (code: string, more = {}) => runCode('python', code, { session: SESSION, ...more })

const TOOL_CALLS: Case[] = [
  [python('import asyncio, pathlib\nfrom __dsh__.tools import *\nfrom __dsh__.tools import glob as never_called'), ''],
  [
    python(`file = await read(file_path=pathlib.Path("quotes.txt"), limit=5.0, offset=None)
file["lines"].pop()["text"] == open("quotes.txt").read()`),
    'True',
  ],
  [python(COUNT_ECHOES), '0'],
  [python(`[(await echo(n=1), ${COUNT_ECHOES})[1] for _ in range(3)]`), '[1, 2, 3]'],
  [python(COUNT_ECHOES), '3'],
  [python('await asyncio.gather(*(runs(name="runs") for _ in range(3)))'), '[6, 7, 8]'],
  [python('len(await large(size=3_000_000))'), '3000000'],
  [python('try: await forbidden()\nexcept ToolCallError as error: print(error.tool_name)'), 'forbidden'],
  [python('kept = 1\nawait forbidden()'), raising('ToolCallError', 'forbidden: .*the guard says no')],
  [python('await __dsh__.delegate("Answer")'), "'forty-two'"],
  [
    python(`answers = [__dsh__.delegate("Answer late"), echo(early=True)]
for answer in asyncio.as_completed([asyncio.ensure_future(each) for each in answers]):
    print(await answer)
    pathlib.Path("answered").touch()`),
    "{'early': True}\nlate",
  ],
  [
    python(`from __dsh__.tools.mcp.my_calendar import list_events
files = (await mcp.my_calendar.download()).embedded
await list_events(day="Monday"), await mcp.my_calendar.free_slots(), len(files[1]["blob"])`),
    "({'events': ['lunch on Monday']}, 'none', 1048576)",
  ],
  [
    python(`from concurrent.futures import ThreadPoolExecutor
def ask(n): return asyncio.run(echo(n=n))["n"]
both = asyncio.get_event_loop().run_until_complete(asyncio.gather(echo(n=6), echo(n=7)))
ask(4), asyncio.new_event_loop().run_until_complete(echo(n=5)), both, ThreadPoolExecutor().submit(ask, 8).result()`),
    "(4, {'n': 5}, [{'n': 6}, {'n': 7}], 8)",
  ],
  [python('%%time\nawait echo(timed=True)'), expect.stringContaining("{'timed': True}")],
  [python('%%capture\ncaptured = await echo(n=9)'), ''],
  [
    python(`await write(file_path="written", content="")
try: await asyncio.wait_for(stuck(makes="stuck"), 0.2)
except TimeoutError: print("gave up", captured)`),
    "gave up {'n': 9}",
  ],
]

const STATE: Case[] = [
  [python('x = [PRELOADED]\n__dsh__.shared.note = "for all"'), ''],
  [python('x.append("undone")'), 'Skipped: it was undone.'],
  [call('python', { undo: 1, description: 'Go back' }), ''],
  [python('x.append("crashed")\nimport os; os._exit(3)'), 'Skipped: its kernel ended.'],
  [python('x.append("refused")', { timeoutMs: -1 }), expect.stringMatching(/^Skipped: it was refused/)],
  [python('\nx.append("early")\nawait stuck()\nx.append("late")', { timeoutMs: LONG_TIMEOUT_MS }), ''],
  [python('exit()'), raising('SystemExit')],
  [inSession('x = [PRELOADED, __dsh__.shared.note]\ndef get(): return x'), ''],
  [runCode('python', 'x = "once"\nawait __dsh__.tools.echo(x=x)'), "{'x': 'once'}"],
  [runCode('python', 'x'), raising('NameError')],
  [inSession('from __future__ import annotations\nclass Node: next: Node'), ''],
  [inSession('def hinted(a: int): pass\nhinted.__annotations__["a"]'), "'int'"],
  [python('def hinted(a: int): pass\nhinted.__annotations__["a"] is int'), 'True'],
  [runCode('typescript', 'require("fs").writeFileSync("from-js", "js")')],
  [python(`_ = await run_kernel_code(language="python", session=${JSON.stringify(SESSION)}, code="x.append(1)")`), ''],
  // The cell that the one above ran.
  [undefined, ''],
  [inSession('get()'), "[7, 'for all', 1]"],
  [python('x, kept, open("from-js").read()'), "([7, 'early'], 1, 'js')"],
  [inSession('"x" in globals(), PRELOADED', { reset: true }), '(False, 7)'],
  [python('"x" in globals(), PRELOADED, hasattr(__dsh__.shared, "note")', { reset: true }), '(False, 7, True)'],
  ...(isAtLeast('0.2.1')
    ? ([[call('working_directory', { cd: 'app' })], [python('open("inner.txt").read()'), "'inner'"]] as Case[])
    : []),
]

const inBackground = (code: string, description: string) => python(code, { background: true, description })
const onJob =
  (tool: string, args: object): Step =>
  results =>
    call(tool, {
      job_id: results
        .join()
        .match(/(?<=Started background job )cell-\w+/g)!
        .at(-1),
      ...args,
    })
const JOB_END: Case = [onJob('job_output', { wait: true, timeout_ms: 120_000 })]
const waitFor = (file: string) => `import os, time\nwhile not os.path.exists("${file}"): time.sleep(0.05)`
const inJobs = (code: string, more = {}) => runCode('python', code, { session: 'jobs', ...more })
const IN_BACKGROUND = { background: true }

const BACKGROUND: Case[] = [
  [python('base, both = 20, "old"'), ''],
  [inBackground(`${waitFor('go')}\nbase += 1\nboth = "job"\nbase`, 'Add'), '21'],
  [python('both = "cell"\nopen("go", "w").close()\nbase'), '20'],
  JOB_END,
  [inBackground('double = base * 2\ndouble;', 'Double'), ''],
  JOB_END,
  [python('base, double, both, both_background'), "(21, 42, 'cell', 'job')"],
  [inBackground('base = 0', 'Undone'), 'Skipped: it was undone.'],
  JOB_END,
  [python('base'), 'Skipped: it was undone.'],
  [python('base', { undo: 2 }), '21'],
  [inBackground('base = 0\nimport time; time.sleep(999)', 'Killed'), 'Skipped: it was killed in the background.'],
  [onJob('job_kill', {})],
  JOB_END,
  [python('base'), '21'],
  // A session begins with a job, and ends with one whose variables no cell gets.
  [inJobs(`${waitFor('first')}\nn = 1`, IN_BACKGROUND), ''],
  [inJobs('open("first", "w").close()'), ''],
  JOB_END,
  [inJobs('n + 1'), '2'],
  [inJobs(`${waitFor('last')}\nn = 3`, IN_BACKGROUND), ''],
  [inJobs('open("last", "w").close()\nn'), '1'],
  JOB_END,
]

function byHand(source: string, metadata = {}) {
  const cell = { cell_type: 'code', id: crypto.randomUUID(), execution_count: null, outputs: [] }
  return { ...cell, source, metadata: { tags: ['raises-exception'], ...metadata } }
}

function withCells(notebook: Notebook, ...more: object[]): Notebook {
  return { ...notebook, cells: [...notebook.cells, ...more] }
}

test('an export runs in Jupyter, and each cell gets what it got in the conversation', SLOW, async () => {
  const cases = [...TOOL_CALLS, ...BACKGROUND, ...STATE]
  const { workspace, driven } = await converse({
    config: { preload: { python: 'PRELOADED = 7' } },
    patch: [testPlugin('probes'), MCP],
    files: { 'quotes.txt': QUOTES, 'app/inner.txt': 'inner' },
    steps: cases.flatMap(([step]) => step ?? []),
    scripts: {
      Answer: ['forty-two'],
      'Answer late': [
        python('import os, asyncio\nwhile not os.path.exists("answered"): await asyncio.sleep(0.05)'),
        'late',
      ],
      Stopped: [python('y = 1\nopen("busy", "w").close()\nwhile True: pass')],
      After: [python('y')],
      Anew: [
        python('"y" in globals() or hasattr(__dsh__.shared, "note")'),
        inBackground('import time; time.sleep(999)', 'Endless'),
      ],
    },
    drive: {
      actions: [
        { say: TASK },
        { say: 'Stopped', stopAt: isAtLeast('0.2.1') ? 'app/busy' : 'busy' },
        { say: 'After' },
        { command: '/kernel reset' },
        { say: 'Anew' },
        EXPORT,
      ],
    },
  })
  const notebook = readExport(driven.answers.at(-1)!.text)
  const expected = [
    ...cases.flatMap(([, shown]) => shown ?? []),
    '',
    '1',
    'False',
    'Skipped: it had not finished in the background.',
  ]
  const skipped = codeCells(notebook).map(cell => cell.metadata.tags.includes('skip-execution'))
  expect(driven.answers.at(-1)!.text).toMatch(/\.ipynb$/)
  expect(notebook.cells[0].source.split('\n').length).toBeLessThan(20)

  const logged = codeCells(notebook).map(textOfCell)
  const isPlain = (_: unknown, index: number) => !codeCells(notebook)[index].source.startsWith('%%dsh')
  expect(logged.filter(isPlain)).toEqual(expected.filter(isPlain))

  rmSync(join(workspace, 'written'))
  const run = await jupyterIn(workspace)
  const ran = codeCells(await run(notebook)).map(textOfCell)
  expect(ran.filter((_, index) => !skipped[index])).toEqual(expected.filter((_, index) => !skipped[index]))
  expect(existsSync(join(workspace, 'written'))).toBe(false)

  const [, , first, loop, second] = codeCells(notebook)
  const again = [
    [byHand('import os\nfrom __dsh__.tools import *'), ''],
    [byHand("%%dsh session='jobs'\nn"), '3'],
    [byHand(second.source), '3'],
    [byHand(first.source), '0'],
    [byHand(loop.source), '[1, 2, 3]'],
    [byHand(`${COUNT_ECHOES} + 100`, { copy_of: second.id }), '103'],
    [byHand(`${COUNT_ECHOES}, ${COUNT_ECHOES}`, { copy_of: second.id }), raising('NoLoggedAnswer', 'only once')],
    [byHand(`(${COUNT_ECHOES})`), raising('NoLoggedAnswer', 'had different answers')],
    [byHand('await echo(n=9)'), "{'n': 9}"],
    [
      byHand('try: await write(file_path="new", content="")\nexcept Exception: pass'),
      raising('NoLoggedAnswer', "write\\(file_path='new', content=''\\) was not called.* runs no tools"),
    ],
    [byHand('await __dsh__.expose(8000)'), "'http://127.0.0.1:8000/'"],
    [byHand(notebook.cells[0].source), ''],
    [byHand(loop.source), '[1, 2, 3]'],
  ] as const
  const inLab = await run(withCells(notebook, ...again.map(([cell]) => cell)), '--as-lab')
  expect(codeCells(inLab).map(textOfCell)).toEqual([...expected, ...again.map(([, shown]) => shown)])
})

test('a fork has the answers of its parent, and a call whose answer was not kept says so', SLOW, async () => {
  const session = 'session-kept'
  const failed = 'try: await __dsh__.tools.forbidden()\nexcept ToolCallError as error: print(error)'
  const first = await converse({
    patch: [testPlugin('probes')],
    steps: [
      python(failed),
      python('await __dsh__.tools.echo(n=1)'),
      python('print(len(await __dsh__.tools.large(size=3)))\nlen(await __dsh__.tools.large(size=17 * 2**20))'),
    ],
    drive: { session, actions: [{ say: TASK }, { fork: true }, EXPORT] },
  })
  const forked = first.driven.answers[0]!.text
  // An earlier release kept no answers.
  rmSync(join(first.home, 'kernelbox/answers'), { recursive: true })
  const second = await converse({ place: first, drive: { session, resume: true, actions: [EXPORT] } })
  const old = second.driven.answers[0]!.text
  expect(old).toContain('In Jupyter, 2 cells will stop at a tool call whose answer was not kept.')

  const run = await jupyterIn(first.workspace)
  const goingOn = (notebook: Notebook) => {
    for (const cell of codeCells(notebook)) cell.metadata.tags = ['raises-exception']
    return notebook
  }
  const shown = async (answer: string) => codeCells(await run(goingOn(readExport(answer)))).map(textOfCell)
  const guard = textOfCell(codeCells(readExport(old))[0])
  const notKept = raising('NoLoggedAnswer', 'has no kept answer')
  expect(guard).toContain('the guard says no')
  expect(await shown(forked)).toEqual([
    guard,
    "{'n': 1}",
    expect.stringMatching(/^3\nNoLoggedAnswer: large.*too large/),
  ])
  expect(await shown(old)).toEqual([guard, notKept, notKept])
})
