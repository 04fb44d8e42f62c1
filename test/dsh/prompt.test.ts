import { describe, expect, test } from 'vitest'
import { converse, TASK } from '../support/dsh.ts'
import { call, type ModelRequest, python } from '../support/model.ts'
import { pythonBlocks, raised, sharedConversation, systemOf, toolNames } from './fixture.ts'

const signatureLines = (request: ModelRequest) =>
  pythonBlocks(request)
    .at(-1)!
    .match(/^async def .*(?=: \.\.\.)/gm)!

describe('mode: code', () => {
  const talk = sharedConversation({ config: { mode: 'code' }, files: { 'a.md': '1\nTODO\n', 'docs/b.md': '1\n' } })

  talk.test('a NameError for a tool names its import', [python('await grep(pattern="x")')], ([result]) =>
    expect(result).toContain('<note>\n`grep` is a tool. Import it: from __dsh__.tools import grep\n</note>'),
  )

  talk.test('a headless run does not promise to ask the user for a host', [python('1')], (_, { system }) =>
    expect(system).toContain('There is no network.'),
  )

  talk.test("the prompt's example runs", [(_, request) => python(pythonBlocks(request)[0]!)], ([result]) => {
    expect(result).toContain(`'a.md': 2`)
    expect(result).toMatch(/'docs\/b.md': 1.*\}, 1\)$/)
  })

  talk.test(
    'dir(), inspect.signature and ? agree with the block',
    [
      python(`import inspect, __dsh__.tools as tools
for name in dir(tools): print(f"async def {name}{inspect.signature(getattr(tools, name))}")`),
      python('tools.read?'),
      python('tools.edit?'),
    ],
    ([listed, help, omitted], { request, system }) => {
      const lines = signatureLines(request)
      const bare = (text: string) => text.replace(/,?\s+/g, '').replace(/,/g, '')
      const shortened = (line: string, at: number) =>
        lines[at]!.endsWith(' -> ...') ? line.replace(/ -> .*/, ' -> ...') : line
      expect(listed!.split('\n').slice(1, -1).map(shortened)).toEqual(lines)
      expect(bare(help!)).toContain(bare(lines.find(line => line.startsWith('async def read('))!.slice(10)))
      expect(help).toContain('Read a UTF-8 text file')
      expect(system).not.toContain('EditResult')
      expect(omitted).toContain('class EditResult(TypedDict): path: str')
    },
  )

  talk.test(
    'every import form gives the same function, also after %reset',
    [
      python('%reset -f'),
      python(`import __dsh__, __dsh__.tools, importlib
import __dsh__.tools as a
from __dsh__ import tools as b
from __dsh__.tools import read as c
from __dsh__.tools import *
d = importlib.import_module("__dsh__.tools")
functions = {__dsh__.tools.read, a.read, b.read, c, d.read, read}
len(functions), "docs" in dir(), (await c(file_path="a.md"))["totalLines"]`),
    ],
    ([, result]) => expect(result).toContain('(1, False, 2)'),
  )

  talk.test(
    'a direct call is denied, with the import to use',
    [call('read', { file_path: 'a.md' }), call('invented'), python('from __dsh__.tools import python')],
    results =>
      expect(results).toEqual([
        'Error: only `python` can be called directly. In a cell, write `from __dsh__.tools import read`, ' +
          'then await it with keyword arguments',
        'Error: only `python` can be called directly, and no tool `invented` is available to its cells',
        raised('ImportError'),
      ]),
  )

  talk.test(
    'a cell calls run_kernel_code, whose code calls tools',
    [
      python(
        `await run_kernel_code(language="typescript", code="(await tools.read({ file_path: 'a.md' })).totalLines")`,
      ),
      python(`(await run_kernel_code(language="python", session="s", code="6 * 7"))["value"]`),
    ],
    results => expect(results).toEqual([expect.stringContaining(`{'value': 2, 'logs': []`), '42']),
  )

  const child = talk.script('Look around', [call('glob', { pattern: '*' }), python('"its own shell"')])
  talk.test('a subagent is held to it too', [python(`await __dsh__.delegate("${child}")`)], ([result], { model }) => {
    expect(result).toBe(`'done'`)
    expect(toolNames(model.requests(child)[0]!)).toEqual(['python'])
    expect(model.results(child)).toEqual([expect.stringContaining('only `python` can be called'), `'its own shell'`])
  })

  talk.test('every request has one schema, and the same bytes ahead of its messages', [], (_, { model, request }) => {
    const prefixes = model.requests(TASK).map(each => systemOf(each) + JSON.stringify(each.tools))
    expect(toolNames(request)).toEqual(['python'])
    expect(new Set(prefixes).size).toBe(1)
  })

  talk.test('the rule stands ahead of the guidance for each tool', [], (_, { system }) => {
    const rule = system.indexOf('`python` is the only tool that you can call directly')
    expect(rule).toBeGreaterThan(0)
    expect(rule).toBeLessThan(system.indexOf('Use the read tool'))
  })
})

test('mode: both takes no tool away, uiOnly adds none, and each mode keeps to its share of that', async ({
  annotate,
}) => {
  const native = await converse({ config: { uiOnly: true } })
  const both = await converse({ place: native, config: { prewarm: false } })
  const code = await converse({ place: native, config: { prewarm: false, mode: 'code' } })
  const sizes = Object.entries({ native, both, code }).map(([name, { system, request }]) => {
    const schemas = JSON.stringify(request.tools).length
    return { name, system: system.length, schemas, total: system.length + schemas }
  })
  await annotate(`Characters: ${JSON.stringify(sizes)}`)

  expect(native.system).not.toContain('__dsh__')
  expect(toolNames(both.request).sort()).toEqual([...toolNames(native.request), 'python', 'run_kernel_code'].sort())
  expect(both.system).not.toContain('is the only tool')
  expect(sizes[1]!.total).toBeLessThan(1.1 * sizes[0]!.total)
  expect(sizes[2]!.total).toBeLessThanOrEqual(0.45 * sizes[0]!.total)
})
