import { readFileSync } from 'node:fs'
import { beforeAll, expect, test } from 'vitest'
import type { RunResult } from '../../src/library.ts'
import { sharedKernel } from '../support/kernel.ts'
import { DIFFERENT, SAME } from './cells.ts'
import { runInJupyter, type Seen, seenHere, WITH_IPYKERNEL } from './compare.ts'

const cells = [...SAME, ...DIFFERENT.map(({ code }) => code)]
const [ours, theirs] = [sharedKernel({ env: WITH_IPYKERNEL.env }), sharedKernel(WITH_IPYKERNEL)]
const here: RunResult[] = []
let inJupyter: Seen[]

beforeAll(async () => {
  inJupyter = await runInJupyter(theirs, theirs.workspace, cells)
  for (const code of cells) here.push(await ours.run(code))
})

test.each(SAME.map((code, index) => [code, index] as const))('as in ipykernel: %j', (_code, index) => {
  expect(seenHere(here[index]!)).toEqual(inJupyter[index])
})

test('the cells that agree do not merely fail in both kernels', () => {
  const errors = inJupyter.slice(0, SAME.length).flatMap(({ error }) => error || [])
  expect(errors).toEqual([
    'ZeroDivisionError',
    'NameError',
    'KeyError',
    'SyntaxError',
    'RuntimeError',
    'ZeroDivisionError',
  ])
})

test.each(DIFFERENT.map((each, index) => ({ ...each, index: SAME.length + index })))(
  'differs on purpose: $code',
  ({ text, pictures = 0, index }) => {
    const result = here[index]!
    expect([result.text, result.figures.length]).toEqual([expect.stringMatching(text), pictures])
    expect(seenHere(result)).not.toEqual(inJupyter[index])
  },
)

test.each(['figure', 'figure.show()'])('a plotly figure gives its outline and a note: %s', async last => {
  const result = await theirs.run(
    `import plotly.express as px\nfigure = px.bar(x=["a", "b"], y=[1, 2], title="Sales")\n${last}`,
  )
  expect(result).toMatchObject({ stdout: "<plotly figure 'Sales': bar (2 points)>", traceback: '' })
  expect(result.notes).toContainEqual(expect.stringMatching(/needs a browser/))
})

test('the docs list exactly those differences', () => {
  const page = readFileSync(new URL('../../docs/python.md', import.meta.url), 'utf8')
  const table = page.split('## Differences from Jupyter')[1]!.split('\n## ')[0]!
  const rows = [...table.matchAll(/^\| (.+?) \|/gm)].slice(1).map(match => match[1]!)
  const tested = [...new Set(DIFFERENT.map(({ row }) => row))]
  expect(rows.map(row => tested.find(start => row.startsWith(start)) ?? row)).toEqual(tested)
})
