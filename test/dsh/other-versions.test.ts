// No later dsh can be installed beside the one under test, so these give it, or its modules, the marks of one.
import { describe, expect, test, vi } from 'vitest'
import { pluginMessage, shapeLoggedContent, subCallEvents } from '../../src/dsh/versions.ts'
import { converse, TASK, testPlugin } from '../support/dsh.ts'
import { call, python } from '../support/model.ts'
import { raised, subCalls, toolNames } from './fixture.ts'

const later = (marks: object) => [testPlugin('other-dsh', marks), { id: 'kernelbox', inject: ['otherDsh'] }]

test('with an unknown tools service cells run, the bridge says that it is off, and no tool is taken away', async () => {
  const outcome = await converse({
    config: { mode: 'code' },
    patch: later({ unknownTools: true }),
    steps: [
      python('1 + 1'),
      python('from __dsh__.tools import glob\nawait glob(pattern="*")'),
      call('glob', { pattern: '*' }),
    ],
    drive: { actions: [{ say: TASK }] },
  })
  expect(outcome.results).toEqual(['2', raised(/the tool bridge is off.*Call the tool directly/), 'No files found'])
  expect(outcome.system).toContain('Cells cannot call other tools: the tool bridge is off')
  expect(toolNames(outcome.request)).toContain('read')
  expect(subCalls(outcome).started).toEqual([])
})

test('where dsh names the order of sections, ours follow it', async () => {
  const patch = later({ sectionOrders: { PTC_ONLY: 9001, TOOLS_SDK: 9000 } })
  const { system } = await converse({ config: { mode: 'code', prewarm: false }, patch })
  expect(system).toMatch(/Use the read tool.*## The `python` tool.*is the only tool that you can call/s)
})

const known = vi.hoisted(() => new Set<string>())
vi.mock('@deepseek-ai/dsh-session', () => ({ KNOWN_SESSION_EVENT_TYPES: known }))
vi.mock('@deepseek-ai/dsh-llm', () => ({ createUserMessage: (message: object) => message }))
vi.mock('@deepseek-ai/dsh-scope', () => ({ scopeTarget: () => undefined }))

describe('log formats', () => {
  const agent = (version: number) => ({ session: { header: { version } } }) as never

  test.each([
    [0, 'tool/code-dispatch', true],
    [3, 'tool/ptc-dispatch', true],
    [3, 'tool/code-dispatch', false],
    [0, 'tool/ptc-dispatch', false],
    [5, 'tool/renamed-again', false],
  ])('format %i in a dsh that knows %s logs sub-calls: %s', (version, name, logs) => {
    known.clear()
    known.add(name).add(`${name}-start`)
    expect(subCallEvents(agent(version))).toEqual(logs ? { started: `${name}-start`, settled: name } : undefined)
  })

  test("the log's waterfall is named after its event", async () => {
    const waterfall = (_target: unknown, hook: string) => hook
    expect(await shapeLoggedContent({ waterfall } as never, 'tool/ptc-dispatch', {} as never)).toBe(
      'tools/ptc-dispatch-log',
    )
  })

  test("format 4 names a message's plugin in its kind", () => {
    expect(pluginMessage(agent(3), []).source).toEqual({ kind: 'plugin', plugin: 'kernelbox' })
    expect(pluginMessage(agent(4), []).source).toEqual({ kind: 'plugin:kernelbox' })
  })
})
