import { describe, expect, test } from 'vitest'
import { converse, testPlugin } from '../support/dsh.ts'
import { call, python } from '../support/model.ts'
import { PTC_MODE, pythonBlocks, raised, runCode, sharedConversation, subCalls, toolNames } from './fixture.ts'

describe('bridge', () => {
  const bridge = { allow: ['r*', 'glob', 'echo'], deny: ['Echo', 'ralph', 'bsh'] }
  const talk = sharedConversation({ config: { mode: 'code', bridge }, patch: [testPlugin('probes')] })

  talk.test(
    'the prompt and the cell list only what is allowed',
    [python('from __dsh__ import tools\ndir(tools)')],
    ([listed], outcome) => {
      const allowed = ['glob', 'read', 'read_image', 'release', 'remind', 'risky', 'run_kernel_code', 'runs']
      expect(listed!.match(/\w+/g)).toEqual(allowed)
      expect(
        pythonBlocks(outcome.request)
          .at(-1)!
          .match(/(?<=^async def )\w+/gm),
      ).toEqual(allowed)
      expect(outcome.system).toContain('Use the read tool')
      expect(outcome.system).not.toContain('Use the write tool')
      expect(outcome.stderr.match(/In `bridge.deny`, no tool matches.*bsh\. The tools are now: .*bash/g)).toHaveLength(
        1,
      )
    },
  )

  talk.test(
    'the host refuses the rest, however the call is made',
    [
      python('from kernelbox import bridge\nawait bridge.call("echo", {})'),
      python('await bridge.call("python", {"code": "1", "description": "Nest"})'),
      python(
        `forged = "from kernelbox import bridge; await bridge.call('echo', {})"
(await tools.run_kernel_code(language="python", code=forged))["error"]`,
      ),
      call('echo'),
      python('await tools.runs(name="echo")'),
    ],
    (results, outcome) => {
      const refusal = 'no such tool is available to this cell'
      const direct = expect.stringContaining('no tool `echo` is available')
      expect(results).toEqual([raised(refusal), raised(refusal), expect.stringContaining(refusal), direct, '0'])
      expect(subCalls(outcome, 'echo').started).toEqual([])
    },
  )
})

test('when cells may call nothing, the prompt tells of no other tool', async () => {
  const { request, system } = await converse({ config: { mode: 'code', bridge: { allow: [] }, prewarm: false } })
  expect(toolNames(request)).toEqual(['python'])
  expect(system).toContain('`python` is your only tool')
  expect(system).not.toMatch(/__dsh__\.tools|job_output|create_goal/)
})

test('toolName renames the tool everywhere, and languages narrows run_kernel_code', async () => {
  const { results, request, system } = await converse({
    config: { toolName: 'ipy', languages: ['typescript'] },
    steps: [call('ipy', { code: '1 + 1', description: 'Add' }), runCode('python', '1'), runCode('typescript', '3')],
  })
  const codeTool = request.tools.find(tool => tool.name === 'run_kernel_code')!
  expect(toolNames(request)).not.toContain('python')
  expect(system).toContain('## The `ipy` tool')
  expect(codeTool.parameters).toMatchObject({ properties: { language: { enum: ['typescript'] } } })
  expect(results).toEqual([
    '2',
    expect.stringMatching(/^Error: invalid arguments.*typescript/s),
    expect.stringContaining('"value":3'),
  ])
})

test('no languages leaves run_kernel_code out', async () => {
  const { request, system } = await converse({ config: { languages: [], prewarm: false } })
  expect(toolNames(request)).toContain('python')
  expect(system + JSON.stringify(request.tools)).not.toContain('run_kernel_code')
})

test("under dsh's own code mode, run_code still works and can run a cell, and bridge holds", async () => {
  const code = `return await tools.python({ code: '6 * 7', description: 'Multiply' })`
  const { results, request, system } = await converse({
    config: { mode: 'code', bridge: { deny: ['glob'] } },
    env: PTC_MODE,
    steps: [
      call('run_code', { code, description: 'Run a cell' }),
      call('run_code', { code: 'return await tools.glob({ pattern: "*" })', description: 'List' }),
    ],
  })
  expect([toolNames(request), results]).toEqual([['run_code'], ['42', expect.stringContaining('leaves out `glob`')]])
  expect(system).not.toContain('`python` is the only tool')
})
