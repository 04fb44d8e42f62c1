import { expect, test } from 'vitest'
import { type Conversation, converse, TASK } from '../support/dsh.ts'
import { call, python, textsOf } from '../support/model.ts'
import { after, runCode } from './fixture.ts'

const session = 'session-resumed'
const GONE = /^\[the interpreter was restarted; every earlier binding is gone/
const inSession = (language: string, code: string) => runCode(language, code, { session: 's' })

const DEFINE = [
  python('import os\nfrom __dsh__ import shared\nfrom __dsh__.tools import glob\nos.chdir("sub")\nx, shared.y = 1, 2'),
  inSession('typescript', 'const n = 3'),
  python('from __dsh__ import tools\n_ = await tools.run_kernel_code(language="python", session="s", code="n = 4")'),
]
const USE = [python('x'), inSession('typescript', 'n'), inSession('python', 'n')]

function begin(more: Conversation = {}) {
  return converse({ files: { 'sub/a.txt': '' }, steps: DEFINE, drive: { session, actions: [{ say: TASK }] }, ...more })
}

function expectAllGone([cell, ...sessions]: string[]) {
  expect(cell).toMatch(GONE)
  expect(cell).toContain('NameError')
  expect(sessions.map(result => JSON.parse(result))).toMatchObject(
    Array(2).fill({ logs: [expect.stringMatching(GONE)], error: { kind: 'exception' } }),
  )
}

test('a resumed conversation has its variables, sessions and working directory, and another has none', async () => {
  const place = await begin()
  const { results } = await converse({
    place,
    steps: [python('x, shared.y, os.listdir(), len((await glob(pattern="*.txt"))["paths"])'), ...USE.slice(1)],
    drive: { session, resume: true, actions: [{ say: TASK }] },
  })
  expect(results[0]).toMatch(/^\[the interpreter was restarted; restored as of cell 2: .*\]\n\(1, 2, \['a.txt'\], 1\)$/)
  expect(results.slice(1).map(result => JSON.parse(result))).toMatchObject([
    { value: 3, executionCount: 2 },
    { value: 4, executionCount: 2 },
  ])

  const other = await converse({ place, steps: USE })
  expect(other.results).toEqual(Array(3).fill(expect.stringContaining('is not defined')))
  expect(other.results.join()).not.toContain('restarted')
})

test('a subagent that inherits the conversation is told that every earlier binding is gone', async () => {
  const used = Promise.withResolvers<void>()
  const { model } = await begin({
    scripts: {
      Delegate: [call('subagent_fork', { description: 'Go on', prompt: 'Inherit' }), after(() => used.promise, 'done')],
      Inherit: [...USE, after(used.resolve, 'done')],
    },
    drive: { actions: [{ say: TASK }, { say: 'Delegate' }] },
  })
  const [cell, ...sessions] = model.results('Inherit')
  expect(cell).toMatch(GONE)
  expect(sessions.map(result => JSON.parse(result).value)).toEqual([3, 4])
})

test('so is a conversation whose snapshots have expired', async () => {
  const place = await begin()
  const drive = { session, resume: true, actions: [{ say: TASK }] }
  expectAllGone((await converse({ place, config: { retentionMs: 1 }, steps: USE, drive })).results)
})

test('/kernel reset deletes the snapshots of sessions that have not run since dsh restarted', async () => {
  const place = await begin()
  const drive = { session, resume: true, actions: [{ command: '/kernel reset' }, { say: TASK }] }
  expectAllGone((await converse({ place, steps: USE, drive })).results)
})

test('a cancelled run_kernel_code answers with kind abort, and keeps its session', async () => {
  const { model } = await converse({
    steps: [inSession('typescript', 'const n = 5; require("fs").writeFileSync("busy", ""); while (true) {}')],
    scripts: { 'Go on': [inSession('typescript', 'n')] },
    drive: { actions: [{ say: TASK, stopAt: 'busy' }, { say: 'Go on' }] },
  })
  const stopped = textsOf(model.requests('Go on')[0]!, 'tool').at(-1)!
  expect(JSON.parse(stopped).error.kind).toBe('abort')
  expect(JSON.parse(model.results('Go on')[0]!).value).toBe(5)
})
