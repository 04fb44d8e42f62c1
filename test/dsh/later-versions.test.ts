// dsh 0.2.2 and 0.2.3 cannot be installed, so these run against a stand-in for their tools service.
import { describe, expect, test } from 'vitest'
import { converse, TASK, testPlugin } from '../support/dsh.ts'
import { onLaterDsh } from '../support/later-dsh/index.ts'
import { call, python } from '../support/model.ts'
import { raised, sharedConversation, subCalls, toolNames } from './fixture.ts'

const READ = python('(await __dsh__.tools.read(file_path="a.txt"))["totalLines"]')
const files = { 'a.txt': 'one\ntwo\n' }

describe.each(['executor', 'root'] as const)('with a tools service that has setExecutor or setRoot: %s', generation => {
  describe('mode: code', () => {
    const config = { mode: 'code', bridge: { deny: ['write'] } }
    const talk = sharedConversation(onLaterDsh(generation, { config, files, patch: [testPlugin('probes')] }))

    talk.test('the model sees python alone, and a cell calls the rest', [READ], (results, outcome) => {
      expect([toolNames(outcome.request), results, outcome.stderr]).toEqual([['python'], ['2'], ''])
      expect(outcome.system).toMatch(/`python` is the only tool that you can call directly.*async def read\(/s)
      expect(outcome.system).not.toContain('async def write(')
      expect(subCalls(outcome, 'read').settled).toMatchObject([{ isError: false }])
    })

    talk.test('a direct call is refused', [call('echo'), call('runs', { name: 'echo' })], results =>
      expect(results).toEqual(Array(2).fill(expect.stringMatching(/^Error: .*(python.*directly|directly: python)/))),
    )

    talk.test(
      'approvals and guards hold, and calls overlap where they may',
      [
        python('import asyncio\nfrom __dsh__.tools import *\nawait risky(answer="allowed-once")'),
        python('await risky(answer="rejected")'),
        python('await forbidden()'),
        python('await runs(name="risky"), await runs(name="forbidden"), await runs(name="echo")'),
        python('await asyncio.gather(slow_read(together=2), slow_read(together=2), slow_write())'),
      ],
      results =>
        expect(results).toEqual([
          `'ran'`,
          raised('the user rejected'),
          raised('the guard says no'),
          '(1, 0, 0)',
          '[2, 2, 1]',
        ]),
    )

    talk.test("a sub-call carries its tool's schema and its cell's step", [python('await call_facts()')], ([result]) =>
      expect(result).toBe(`['call_facts', '${generation === 'root' ? 'toolStep' : 'toolSet'}']`),
    )

    const child = talk.script('Help', [READ, results => `It has ${results[0]} lines.`])
    talk.test('a subagent is held to it too', [python(`await __dsh__.delegate("${child}")`)], (results, { model }) =>
      expect([results, toolNames(model.requests(child)[0]!)]).toEqual([[`'It has 2 lines.'`], ['python']]),
    )
  })

  test('a reload into mode: both gives a running agent its tools back, and another takes them away again', async () => {
    const steps = [READ, call('glob', { pattern: 'a*' })]
    const actions = [{ say: TASK }, { config: {} }, { say: 'Both' }, { config: { mode: 'code' } }, { say: 'Code' }]
    const { model } = await converse(
      onLaterDsh(generation, {
        config: { mode: 'code' },
        files,
        scripts: { Both: steps, Code: steps },
        drive: { actions },
      }),
    )
    expect(toolNames(model.requests('Both')[0]!)).toEqual(expect.arrayContaining(['python', 'glob']))
    expect(model.results('Both')).toEqual([expect.stringMatching(/2$/), expect.stringContaining('a.txt')])
    expect(model.results('Code')).toEqual([expect.stringMatching(/2$/), expect.stringMatching(/^Error: /)])
  })
})

test('with setExecutor, a cell has the tools that its step admitted', async () => {
  const { results, system, request } = await converse(
    onLaterDsh('executor', {
      patch: [testPlugin('probes')],
      steps: [python('await __dsh__.tools.admitted(), "withheld" in dir(__dsh__.tools)')],
    }),
  )
  expect(results).toEqual([`('ran', False)`])
  expect(system).not.toContain('withheld')
  expect(toolNames(request)).toEqual(expect.arrayContaining(['python', 'admitted']))
})

test("with setRoot, dsh's own code mode keeps run_code, and its cells have the tools that nothing lists", async () => {
  const { results, request } = await converse(
    onLaterDsh('root', {
      config: { mode: 'code' },
      files,
      env: { LATER_DSH_PTC: '1' },
      steps: [call('run_code', READ.args)],
    }),
  )
  expect([toolNames(request), results]).toEqual([['run_code'], ['2']])
})

test('with setRoot, a name that two plugins offer costs that tool alone', async () => {
  const steps = [READ, python('"grep" in dir(__dsh__.tools)')]
  const env = { LATER_DSH_AMBIGUOUS: 'grep' }
  const { results, stderr } = await converse(onLaterDsh('root', { config: { mode: 'code' }, files, env, steps }))
  expect([results, stderr]).toEqual([['2', 'False'], ''])
})
