import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { converse, TASK } from '../support/dsh.ts'
import { type ModelRequest, python } from '../support/model.ts'
import { raised } from './fixture.ts'

test("Auto review sees each call from a cell with its tool's schema, and its verdict holds", async () => {
  const reviewed: { mode: string; name: string; parameters: object; arguments: any }[] = []
  const reviewer = ({ messages }: ModelRequest) => {
    const action = messages.at(-1)!.text.split('PENDING_ACTION')[1]
    if (!action) return undefined
    reviewed.push(JSON.parse(action))
    const isRisky = reviewed.at(-1)!.arguments.file_path === 'secret.txt'
    return JSON.stringify(isRisky ? { risk: 'high', decision: 'deny' } : { risk: 'low', decision: 'allow' })
  }
  const { results, driven } = await converse({
    config: { mode: 'code' },
    patch: [{ insert: [{ id: 'auto-review', name: '@deepseek-ai/dsh-experimental-auto-review' }] }],
    files: { 'a.txt': 'one\n', 'secret.txt': 'hidden\n' },
    aside: reviewer,
    scripts: { Help: ['helped'] },
    steps: [
      python('from __dsh__.tools import *\n(await read(file_path="a.txt"))["totalLines"]'),
      python('await read(file_path="secret.txt")'),
      python(
        `(await run_kernel_code(language="typescript", code="(await tools.glob({pattern: 'a*'})).paths"))["value"]`,
      ),
      python('await __dsh__.delegate("Help")'),
    ],
    drive: { actions: [{ command: '/permission auto' }, { say: TASK }, { command: '/kernel export' }] },
  })

  expect(results).toEqual(['1', raised(/ToolCallError: read: (?!Auto review of)/), `['a.txt']`, `'helped'`])
  const inner = reviewed.filter(({ mode }) => mode !== 'native')
  expect(inner.map(({ name }) => name)).toEqual(['read', 'read', 'run_kernel_code', 'glob', 'subagent'])
  expect(inner[0]!.parameters).toHaveProperty('properties.file_path')
  // The log has that call under the cell, and the export still shows who made it.
  const notebook = readFileSync(driven.answers[1]!.text.split('\n')[1]!, 'utf8')
  expect(notebook).toMatch(/\\nrun_kernel_code\(.* -> ok\\n {2}glob\(/)
})
