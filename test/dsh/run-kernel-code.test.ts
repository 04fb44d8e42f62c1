import { expect } from 'vitest'
import { python, type Step } from '../support/model.ts'
import { runCode, sharedConversation } from './fixture.ts'

const talk = sharedConversation({
  config: { maxWallMs: 5000, maxOutputBytes: 100_000 },
  files: { 'a.txt': 'one\ntwo\n' },
})

function check(title: string, steps: Step[], expected: object[]) {
  talk.test(title, steps, results => expect(results.map(result => JSON.parse(result))).toMatchObject(expected))
}

const failure = (kind: string, message: RegExp) => ({ error: { kind, message: expect.stringMatching(message) } })

const SAMPLES = {
  python: {
    define: 'n = 1\nprint("set")',
    add: 'n += 1\nn',
    read: 'from __dsh__.tools import read\n(await read(file_path="a.txt"))["totalLines"]',
    spin: 'while True: pass',
    flood: 'while True: print("x" * 999)',
    circular: 'loop = []\nloop.append(loop)\nloop',
    exit: 'import os\nos._exit(3)',
  },
  typescript: {
    define: 'let n: number = 1; console.log("set")',
    add: 'return ++n',
    read: '(await tools.read({ file_path: "a.txt" })).totalLines',
    spin: 'while (true) {}',
    flood: 'while (true) console.log("x".repeat(999))',
    circular: 'const loop = []; loop.push(loop); loop',
    exit: 'process.kill(process.pid, "SIGKILL")',
  },
}

for (const [language, code] of Object.entries(SAMPLES)) {
  const run = (text: string, session?: string, reset?: boolean) => runCode(language, text, { session, reset })
  const unbound = failure('exception', /n.? is not defined/)

  check(
    `${language}: calls of a session share state, count up and run in order`,
    [[run(code.define, 'a'), run(code.add, 'a'), run(code.add, 'a')]],
    [
      { logs: ['set'], executionCount: 1 },
      { value: 2, executionCount: 2 },
      { value: 3, executionCount: 3 },
    ],
  )
  check(
    `${language}: another session, a one-shot and a reset session start fresh`,
    [run(code.add, 'b'), run(code.define), run(code.add), run(code.add, 'a', true)],
    [unbound, { logs: ['set'] }, unbound, { ...unbound, executionCount: 1 }],
  )
  check(`${language}: harness tools work`, [run(code.read)], [{ value: 2 }])
  check(
    `${language}: each failure is a field, and the session outlives it`,
    [code.define, code.spin, code.flood, code.circular, code.exit, code.add].map(text => run(text, 'c')),
    [
      { logs: ['set'] },
      failure('timeout', /5000 ms \(maxWallMs\)/),
      failure('output-limit', /maxOutputBytes/),
      { value: expect.stringMatching(/\.\.\.|Circular/), logs: ['[note] The value is not JSON, so this is its text.'] },
      failure('worker-exit', /was not run again/),
      { value: 2, logs: [expect.stringMatching(/^\[the interpreter was restarted; restored/)] },
    ],
  )
}

check('numbers that dsh cannot hold do not fail the call', [runCode('python', '[-0.0, 1]')], [{ value: [0, 1] }])

talk.test("a session's variables are not the agent's", [python('"n" in dir()')], results =>
  expect(results).toEqual(['False']),
)
