// Background cells as dsh's jobs. test/state/background.test.ts has what becomes of their variables.
import { expect } from 'vitest'
import { call, python, type Step, textsOf } from '../support/model.ts'
import { runCode, sharedConversation } from './fixture.ts'

const talk = sharedConversation()

const waitFor = (file: string) => `import os, time\nwhile not os.path.exists("${file}"): time.sleep(0.01)`
const newestJob = (results: string[]) =>
  results
    .join()
    .match(/(?<=Started background job )cell-\w+/g)!
    .at(-1)!
const onJob =
  (tool: string, args: object = {}): Step =>
  results =>
    call(tool, { job_id: newestJob(results), ...args })
const END = { wait: true, timeout_ms: 120_000 }

talk.test(
  'the call answers at once, the job can be listed and read, and the next cell has its variables',
  [
    python('base = 20'),
    python(
      `print("begun")\nprint("10%\\r50%", end="")\nopen("begun", "w").close()\n${waitFor('go')}\nprint("\\r100%")\ntotal = base + 1\ntotal * 2`,
      { background: true, description: 'Add up' },
    ),
    python(waitFor('begun')),
    call('job_list'),
    results =>
      python(`from __dsh__.tools import job_output
seen = ""
while "50%" not in seen: seen += str(await job_output(job_id="${newestJob(results)}"))
open("go", "w").close()
"begun" in seen, "10%" in seen`),
    onJob('job_output', END),
    python('total'),
  ],
  ([, started, , listed, seen, ended, next]) => {
    expect(started).toMatch(/Started background job cell-\w+\. .*copy of the variables/)
    expect(listed).toMatch(/cell-\w+ \[cell\] running.* Add up/)
    expect(seen).toBe('(True, False)')
    expect(ended).toMatch(
      /^100%\n<return>\n42\n<\/return>.*bound or may have changed: .*total.*\[status: completed\]$/s,
    )
    expect(next).toMatch(/^<return>\n21\n.*The background cell "Add up" has ended/s)
  },
)

talk.test(
  'job_kill ends it, and a tool call says why it fails',
  [
    python(`base = 0\nopen("spinning", "w").close()\nwhile True: pass`, { background: true }),
    python(waitFor('spinning')),
    onJob('job_kill'),
    onJob('job_output', END),
    python('await __dsh__.tools.glob(pattern="*")', { background: true }),
    onJob('job_output', END),
    python('base'),
  ],
  ([, , , killed, , refused, next]) => {
    expect(killed).toMatch(/while True: pass.*because it was cancelled.*\[status: killed/s)
    expect(refused).toMatch(/a background cell cannot call tools.*\[status: failed, the cell raised\]$/s)
    expect(next).toMatch(/^<return>\n20\n/)
  },
)

talk.test(
  'a job that is refused says that it did not run',
  [python('1', { background: true, undo: 99 }), onJob('job_output', END)],
  ([, refused]) => expect(refused).toMatch(/Cannot undo 99 cells.*\[status: failed, it did not run\]$/s),
)

talk.test(
  'run_kernel_code has them in a session, and as a one-shot',
  [
    runCode('typescript', 'const answer = 42; console.log("hi"); answer', { session: 's', background: true }),
    onJob('job_output', END),
    runCode('typescript', 'answer', { session: 's' }),
    runCode('python', '[1, 2]', { background: true }),
    onJob('job_output', END),
  ],
  ([started, ended, next, , once]) => {
    expect(JSON.parse(started!)).toEqual({ jobId: expect.stringMatching(/^cell-/), logs: [expect.any(String)] })
    expect(ended).toMatch(/^hi\n\{"value":42,/)
    expect(JSON.parse(next!).value).toBe(42)
    expect(once).toBe('{"value":[1,2],"logs":[]}\n[status: completed]')
  },
)

talk.test(
  'dsh tells the model when it has ended',
  [
    python('1', { background: true, description: 'Notify' }),
    python(`from __dsh__.tools import job_list
import asyncio
while any(job["status"] == "running" for job in await job_list()): await asyncio.sleep(0.05)`),
    (_results, request) => python(String(+textsOf(request).some(text => /\(cell: Notify\) finished/.test(text)))),
  ],
  ([, , told]) => expect(told).toMatch(/^(<return>\n)?1\b/),
)
