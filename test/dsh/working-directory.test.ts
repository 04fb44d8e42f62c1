import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { afterAll, describe, expect, test } from 'vitest'
import { converse, TASK, testPlugin } from '../support/dsh.ts'
import { call, python } from '../support/model.ts'
import { runCode, sharedConversation } from './fixture.ts'

const cd = (path: string) => call('working_directory', { cd: path })
const HERE = python('__import__("os").path.basename(__import__("os").getcwd())')
const HERE_IN_JS = runCode('typescript', 'require("path").basename(process.cwd())', { session: 's' })
const valueOf = (result?: string) => JSON.parse(result!).value

describe('when the agent changes its working directory', () => {
  const outside = realpathSync(mkdtempSync(join(tmpdir(), 'kernelbox-test-')))
  mkdirSync(join(outside, 'data'))
  writeFileSync(join(outside, 'data/mounted.txt'), '')
  afterAll(() => rmSync(outside, { recursive: true }))
  const talk = sharedConversation({
    config: { hide: ['private'], mounts: [{ source: join(outside, 'data'), target: '/mnt/data' }] },
    files: { 'my app/a.txt': 'in the app', 'my app/src/b.txt': '', 'private/key': '' },
  })

  talk.test(
    'the next cell follows, in each language and in a one-shot, with its variables',
    [
      python('kept = 1'),
      HERE_IN_JS,
      cd('my app'),
      python('kept, open("a.txt").read()'),
      HERE_IN_JS,
      runCode('python', 'open("a.txt").read()'),
    ],
    ([, before, , cell, moved, oneShot]) =>
      expect([valueOf(before), cell, valueOf(moved), valueOf(oneShot)]).toEqual([
        'workspace',
        `(1, 'in the app')`,
        'my app',
        'in the app',
      ]),
  )

  const child = talk.script('Look around', [HERE])
  talk.test('a subagent starts there', [python(`await __dsh__.delegate("${child}")`)], (_, { model }) =>
    expect(model.results(child)).toEqual([`'my app'`]),
  )

  talk.test(
    "a cell's own move holds until the agent's next, also across a crash",
    [
      python('import os; os.chdir("src")'),
      runCode('typescript', 'process.chdir("src")', { session: 's' }),
      python('os._exit(1)'),
      runCode('typescript', 'process.exit(1)', { session: 's' }),
      HERE,
      HERE_IN_JS,
      cd('..'),
      HERE,
    ],
    ([, , , , restored, restoredJs, , followed]) =>
      expect([restored, valueOf(restoredJs), followed]).toEqual([
        expect.stringMatching(/\]\n'src'$/),
        'src',
        `'workspace'`,
      ]),
  )

  talk.test(
    'a move by a tool call from a cell holds from the next cell',
    [python('_ = await __dsh__.tools.working_directory(cd="my app/src")'), HERE],
    ([, result]) => expect(result).toBe(`'src'`),
  )

  talk.test(
    'a folder that the container lacks is named once, and the cell stays',
    [cd(outside), HERE, HERE, () => cd(join(talk.place.workspace, 'private')), HERE],
    ([, first, second, , hidden]) => {
      expect(first).toMatch(
        new RegExp(`'src'.*moved to ${outside}, but cells cannot follow.*outside the workspace`, 's'),
      )
      expect(second).toBe(`'src'`)
      expect(hidden).toMatch(/'src'.*private, but cells cannot follow it: that folder is hidden/s)
    },
  )

  talk.test(
    'a cell that another cell calls does not use that note up',
    [
      python(`await __dsh__.tools.working_directory(cd="${outside}")
_ = await __dsh__.tools.run_kernel_code(language="python", code="1")`),
      HERE,
    ],
    ([, next]) => expect(next).toContain('cells cannot follow it'),
  )

  talk.test(
    'a mounted folder is entered at its target',
    [cd(join(outside, 'data')), python('os.getcwd(), os.listdir()')],
    ([, result]) => expect(result).toBe(`('/mnt/data', ['mounted.txt'])`),
  )
})

test('a move after the last cell is followed when the conversation is resumed', async () => {
  const drive = { session: 'session-moved', actions: [{ say: TASK }] }
  const place = await converse({ files: { 'sub/a': '' }, steps: [python('1'), cd('sub')], drive })
  const { results } = await converse({ place, steps: [HERE], drive: { ...drive, resume: true } })
  expect(results).toEqual([expect.stringMatching(/\]\n'sub'$/)])
})

test('where the workspace moves along, as from dsh 0.2.2, a new container has it, with the variables', async () => {
  const { results, driven, workspace } = await converse({
    files: { 'top.txt': '', 'tree/a.txt': '' },
    patch: [testPlugin('moving-workspace')],
    steps: [python('import os'), cd('tree'), python('os.listdir(), os.listdir("..")')],
    drive: { actions: [{ say: TASK }, { command: '/kernel export' }] },
  })
  expect(results[2]).toMatch(
    /restored .*os; other state inside modules was reset; cause: the workspace changed\]\n\(\['a.txt'\], \['tree'\]\)$/,
  )
  expect(driven.answers[0]!.text).toContain(join(workspace, 'tree/kernel-'))
})
