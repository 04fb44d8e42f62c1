// The real dsh, with parts changed in ways that no version has.
import { expect, test } from 'vitest'
import { type Conversation, converse, TASK, testPlugin } from '../support/dsh.ts'
import { call, python } from '../support/model.ts'
import { raised, subCalls, toolNames } from './fixture.ts'

function changed(parts: string[], conversation: Conversation) {
  const actions = [{ say: TASK }, { command: '/kernel' }, { command: '/kernel export' }]
  const patch = [testPlugin('unknown-dsh', { parts }), { id: 'kernelbox', inject: ['unknownDsh'] }]
  return converse({ ...conversation, patch, drive: { actions } })
}

const offIn = (text: string) => [...text.matchAll(/The feature "(.+?)" is off/g)].map(([, feature]) => feature)

test.each(['tools', 'toolList'])(
  'with an unknown tools service (%s) cells run, everyone is told once, and a strict config still holds',
  async part => {
    const outcome = await changed([part], {
      config: { mode: 'code', bridge: { deny: ['bash'] } },
      steps: [
        python('1 + 1'),
        python('2 + 2'),
        python('await __dsh__.delegate("Help")'),
        call('glob', { pattern: '*' }),
        call('bash', { command: 'true', description: 'Run' }),
      ],
    })
    const [first, ...rest] = outcome.results
    const status = outcome.driven.answers[0]!.text
    const off = ['bridge', 'code mode']
    expect([first!, outcome.stderr, status].map(offIn)).toEqual([off, off, off])
    expect(first).toMatch(/^<return>\n2\n.*cells cannot call tools, so call them directly.*dsh \d/s)
    expect(rest).toEqual([
      '4',
      raised('"bridge" is off'),
      'No files found',
      expect.stringContaining('leaves out `bash`'),
    ])
    expect(status).toMatch(/^On: prompt, tool guard, /m)
    expect(
      outcome.model
        .requests(TASK)
        .at(-1)!
        .messages.map(({ text }) => text)
        .join(),
    ).toContain('Cells cannot call other tools')
    expect(toolNames(outcome.model.requests(TASK).at(-1)!)).toContain('read')
    expect(subCalls(outcome).started).toEqual([])
  },
)

test('an unknown log, image store and working directory each cost their own feature, and no cell', async () => {
  const { results, stderr, driven } = await changed(['log', 'images', 'directory'], {
    steps: [
      python('from PIL import Image\ndisplay(Image.new("RGB", (9, 9)))\n6 * 7'),
      python('(await __dsh__.tools.glob(pattern="*"))["paths"]'),
    ],
  })
  const off = ['log reading', 'working directory', 'images']
  // The user's answers about hosts are in the log too. Only `/kernel`, after the cells, needs them here.
  expect([results[0]!, stderr].map(offIn)).toEqual([off, [...off, 'asking for hosts']])
  expect(results).toEqual([expect.stringMatching(/^<return>\n42\n/), '[]'])
  expect(driven.answers[1]).toMatchObject({ kind: 'error', text: expect.stringContaining('"log reading" is off') })
})

test('a subagent that cannot be awaited says so, and the next is not started', async () => {
  const { results, model } = await changed(['subagents'], {
    scripts: { First: ['one'], Second: ['two'] },
    steps: [python('await __dsh__.delegate("First")'), python('await __dsh__.delegate("Second")')],
  })
  expect(results).toEqual([raised(/runs in the background.*"delegate" is off/), raised('"delegate" is off')])
  expect(model.requests('Second')).toEqual([])
})
