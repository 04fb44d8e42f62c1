import { expect } from 'vitest'
import { TASK, testPlugin } from '../support/dsh.ts'
import { call, python, textsOf } from '../support/model.ts'
import { LONG_TIMEOUT_MS, raised, sharedConversation, subCalls } from './fixture.ts'

const talk = sharedConversation({
  config: { hardInterruptMs: 2000, shutdownGraceMs: 100 },
  patch: [testPlugin('probes'), { insert: [{ id: 'ask-user', name: '@deepseek-ai/dsh-tool-ask-user' }] }],
  files: { 'a.txt': 'one\ntwo\n', 'b.txt': 'three\n', 'sub/AGENTS.md': 'Mind the gap.\n', 'sub/c.csv': '1\n' },
})

talk.test(
  'gathered calls return canonical values, whose paths are valid in the cell',
  [
    python(`import asyncio
from __dsh__.tools import *
paths = sorted((await glob(pattern="*.txt"))["paths"])
files = await asyncio.gather(*(read(file_path=p) for p in paths))
[(f["totalLines"], f["lines"][0]["text"], open(f["path"]).read()) for f in files]`),
  ],
  ([result]) => expect(result).toBe(String.raw`[(2, 'one', 'one\ntwo\n'), (1, 'three', 'three\n')]`),
)

talk.test(
  'a failed call raises ToolCallError, which names the tool',
  [
    python('try: await read(file_path="absent")\nexcept ToolCallError as e: print(e.tool_name, "not found" in str(e))'),
    python('await read(file_path=7)'),
  ],
  results => expect(results).toEqual(['<stdout>\nread True\n</stdout>', raised(/ToolCallError: read: .*file_path/)]),
)

talk.test(
  'paths, times and a negative zero are accepted as arguments',
  [
    python('import datetime, pathlib\nawait echo(path=pathlib.Path("a/b"), at=datetime.datetime(2020, 1, 2, 3, 4))'),
    python('await echo(change=[round(-0.001, 1)])'),
  ],
  results => expect(results).toEqual([`{'path': 'a/b', 'at': '2020-01-02T03:04:00'}`, `{'change': [0]}`]),
)

talk.test(
  'a call runs when the person approves it, and not when they refuse',
  [
    python('await risky(answer="allowed-once")'),
    python('await risky(answer="rejected")'),
    python('await runs(name="risky")'),
  ],
  results => expect(results).toEqual([`'ran'`, raised('ToolCallError: risky: the user rejected'), '1']),
)

talk.test(
  'the timeout is paused while the person decides, and then runs on',
  [
    python('print(await risky(answer="allowed-once", slowly=True))\nawait pass_time()\nawait asyncio.sleep(999)', {
      timeoutMs: LONG_TIMEOUT_MS,
    }),
  ],
  ([result]) => expect(result).toMatch(/^<stdout>\nran\n.*past its timeout of 590000 ms/s),
)

talk.test(
  'it is paused for a question too',
  [
    python('(await ask_user_question(questions=[{"id": "go", "question": "Go on?"}]))["answers"]', {
      timeoutMs: LONG_TIMEOUT_MS,
    }),
  ],
  ([result]) => expect(result).toBe(`[{'id': 'go', 'selected': ['yes']}]`),
)

talk.test("a guard's denial holds", [python('await forbidden()'), python('await runs(name="forbidden")')], results =>
  expect(results).toEqual([raised('forbidden: the guard says no'), '0']),
)

talk.test(
  'reads overlap, ten at most, and a write runs alone',
  [
    python(
      'pair = lambda: [slow_read(together=2) for _ in range(2)]\nawait asyncio.gather(*pair(), slow_write(), slow_write(), *pair())',
    ),
    python('max(await asyncio.gather(*(slow_read(together=10 if n < 10 else 1) for n in range(15))))'),
  ],
  results => expect(results).toEqual(['[2, 2, 1, 1, 2, 2]', '10']),
)

talk.test(
  "a tool's additional context reaches the model, even when the cell then fails",
  [python('await remind(text="Remember the milk.")\nawait read(file_path="sub/c.csv")\n1 / 0')],
  ([result], { model }) => {
    const told = textsOf(model.requests(TASK).at(-1)!, 'user')
    expect(result).toEqual(raised('ZeroDivisionError'))
    expect(told).toContain('Remember the milk.')
    expect(told).toContainEqual(expect.stringContaining('Mind the gap.'))
  },
)

talk.test(
  'a large result reaches the cell whole, and the log in short',
  [python('len(await large(size=300_000))')],
  ([result], outcome) => {
    const logged = subCalls(outcome, 'large').settled[0].content[0].text
    expect(result).toBe('300000')
    expect(logged.length).toBeLessThanOrEqual(50_000)
    expect(logged).toContain('Full formatted result stored at')
  },
)

talk.test(
  'a tool that does not answer is aborted with its cell, and its late answer is dropped',
  [
    python('kept = 1\nawait asyncio.gather(stuck(first=True), stuck())', { timeoutMs: LONG_TIMEOUT_MS }),
    python('await release(), kept'),
  ],
  ([stopped, next], outcome) => {
    expect(stopped).toMatch(/InterruptedError: the cell ran past its timeout/)
    expect(next).toBe(`([{'aborted': True}], 1)`)
    expect(subCalls(outcome, 'stuck').settled.filter(call => call.arguments.first)).toMatchObject([
      { isError: true, content: [{ text: 'Error: the cell ended before this call did' }] },
    ])
  },
)

talk.test(
  "a background task's call after its cell neither runs nor is logged",
  [
    // No variable holds the task: it cannot be saved, and some later result would say so.
    python(`turn = "first"
async def later():
    while turn == "first": await asyncio.sleep(0.01)
    await finish()
asyncio.create_task(later(), name="later");`),
    python('turn = "second"\nawait next(task for task in asyncio.all_tasks() if task.get_name() == "later")'),
    python('await runs(name="finish")'),
  ],
  ([, late, count], outcome) => {
    expect(late).toEqual(raised('ToolCallError: finish: the cell that started this code has ended'))
    expect(count).toBe('0')
    expect(subCalls(outcome, 'finish').started).toEqual([])
  },
)

talk.test(
  'wrong arguments to the tool itself are named',
  [call('python', { description: 'No code' }), python('1', { timeoutMs: -5 })],
  results =>
    expect(results).toEqual([
      expect.stringMatching(/^Error: invalid arguments:.*expected string.*at code/s),
      expect.stringMatching(/^Error: invalid arguments:.*>0.*at timeoutMs/s),
    ]),
)

talk.test(
  'a process that dies while a tool runs ends its cell',
  [
    python(`import os
task = asyncio.create_task(stuck(makes=os.path.abspath("is stuck")))
while not os.path.exists("is stuck"): await asyncio.sleep(0.01)
os._exit(3)`),
    call('release'),
  ],
  results => expect(results).toEqual([raised('KernelExit: the kernel exited with code 3'), '[{"aborted":true}]']),
)

talk.test('every logged call has one end, and dsh prints nothing of ours', [], (_, outcome) => {
  const { started, settled } = subCalls(outcome)
  const ids = (events: { subCallId: string }[]) => events.map(event => event.subCallId).sort()
  expect(ids(settled)).toEqual(ids(started))
  expect(outcome.stderr).toBe('')
})
