import { existsSync, renameSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test, vi } from 'vitest'
import { codeCells, readExport } from '../jupyter/notebooks.ts'
import { converse, newPlace, type Outcome, startDsh, TASK, TEXT_MODEL } from '../support/dsh.ts'
import { call, python } from '../support/model.ts'
import { PTC_MODE, runCode } from './fixture.ts'

const EXPORT = { command: '/kernel export' }
const DRAW = 'from PIL import Image\ndisplay(Image.new("RGB", (30, 20)))'

function exported({ driven }: Outcome) {
  const answer = driven.answers.at(-1)!.text
  const notebook = readExport(answer)
  const prose = notebook.cells.filter(cell => cell.cell_type === 'markdown').map(cell => cell.source as string)
  return { count: Number(/^Exported (\d+) cells? /.exec(answer)![1]), code: codeCells(notebook), prose }
}

function pngWidth(output: any): number {
  return Buffer.from(output.data['image/png'], 'base64').readUInt32BE(16)
}

function notice(text: string) {
  return { output_type: 'display_data', data: { 'text/plain': expect.stringContaining(text) } }
}

test('a notebook holds each cell with its description, its outputs and the tools that it called', async () => {
  const bridged = 'from __dsh__.tools import read\nawait read(file_path="a.txt")\nawait read(file_path="none.txt")'
  const { count, code, prose } = exported(
    await converse({
      files: { 'a.txt': 'a' },
      patch: [TEXT_MODEL],
      drive: { actions: [{ say: TASK }, EXPORT] },
      steps: [
        python('import sys\nprint("漢")\nprint("err", file=sys.stderr)\n6 * 7', { description: 'Say <b>hello</b>' }),
        call('read', { file_path: 'a.txt' }),
        python(DRAW),
        python(bridged),
        call('run_kernel_code', { language: 'typescript', code: 'console.log("hi"); return 1 as number' }),
        call('run_kernel_code', { language: 'python', session: 's', code: '[1, 2]' }),
        python('import os; os._exit(3)'),
        python('2'),
        python('3', { timeoutMs: -1 }),
      ],
    }),
  )
  const [streams, figure, calls, session, crash, after, refused] = code
  expect([count, code.length]).toEqual([8, 7])
  expect(prose[0]).toBe(String.raw`#### Say \<b\>hello\</b\>`)
  expect(streams.outputs).toMatchObject([
    { name: 'stdout', text: '漢' },
    { name: 'stderr', text: 'err' },
    { output_type: 'execute_result', execution_count: 1, data: { 'text/plain': '42' } },
  ])
  expect(pngWidth(figure.outputs[0])).toBe(30)
  expect(figure.outputs[1]).toMatchObject(notice('A figure was drawn'))

  expect(calls).toMatchObject({ source: bridged, metadata: { tags: ['raises-exception'] } })
  expect(calls.outputs).toMatchObject([{ output_type: 'error', ename: expect.stringContaining('ToolCallError') }])
  expect(prose.join('\n')).toContain('read({"file_path":"a.txt"}) -> ok\nread({"file_path":"none.txt"}) -> failed: ')

  expect(prose).toContainEqual(expect.stringMatching(/^```typescript\nconsole\.log.*stdout:.*hi.*value:.*1/s))
  expect(prose).toContainEqual(expect.stringContaining('separate session "s"'))
  expect(JSON.parse(session.outputs[0].data['text/plain'])).toEqual([1, 2])

  expect(crash.outputs).toMatchObject([{ ename: 'KernelExit', evalue: expect.stringContaining('code 3') }])
  expect(after.outputs[0]).toMatchObject(notice('the interpreter was restarted'))
  expect(refused).toMatchObject({ execution_count: null, outputs: [{ output_type: 'error' }] })
  expect([crash, refused].map(cell => cell.metadata.tags)).toEqual([['skip-execution'], ['skip-execution']])
})

test('outputs keep their order and their rich forms, also of a stopped cell and a nested one', async () => {
  const mixed = `import pandas as pd
from IPython.display import Markdown, SVG
from PIL import Image
print("one")
display(Image.new("RGB", (30, 20)))
print("two")
display(Markdown("**bold**"), SVG('<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>'))`
  const nested = (code: string) =>
    `await __dsh__.tools.run_kernel_code(language="python", code=${JSON.stringify(code)})`
  const { code } = exported(
    await converse({
      steps: [
        python(`${mixed}\npd.DataFrame({"n": [1]})`),
        python(`${nested('1')}\n${nested(DRAW)}`),
        runCode('python', 'open("/new", "w")'),
        python(`${mixed}\nopen("busy", "w").close()\nwhile True: pass`),
      ],
      drive: { actions: [{ say: TASK, stopAt: 'busy' }, EXPORT] },
    }),
  )
  const [whole, , drawn, readOnly, stopped] = code
  const inOrder = [
    { text: 'one' },
    { data: { 'image/png': expect.any(String) } },
    { text: 'two' },
    { output_type: 'display_data', data: { 'text/markdown': '**bold**' } },
    { output_type: 'display_data', data: { 'image/svg+xml': expect.stringContaining('<svg') } },
  ]
  const table = { 'text/html': expect.stringContaining('<table'), 'text/plain': '   n\n0  1' }
  expect(code).toHaveLength(5)
  expect(whole.outputs.slice(0, 6)).toMatchObject([...inOrder, { output_type: 'execute_result', data: table }])
  expect(stopped.outputs.slice(0, 6)).toMatchObject([...inOrder, { ename: 'InterruptedError' }])
  expect(stopped.source).toMatch(/^%%dsh before_line=[89]\n/)
  expect(pngWidth(drawn.outputs[0])).toBe(30)
  expect(readOnly.metadata.tags).toEqual(['skip-execution'])
})

test('a resumed conversation exports its earlier cells, and the one during which dsh was killed', async () => {
  const hang = 'open("begun", "w").close()\nimport time; time.sleep(999)'
  const session = 'session-resumed'
  const first = await startDsh({ steps: [python(DRAW), python(hang)], drive: { session, actions: [{ say: TASK }] } })
  await vi.waitUntil(() => existsSync(join(first.workspace, 'begun')), 60_000)
  first.child.kill('SIGKILL')
  await first.finished

  const { code } = exported(
    await converse({
      place: { home: first.home, workspace: first.workspace },
      scripts: { More: [python('1 + 1')] },
      drive: { session, resume: true, actions: [{ say: 'More' }, EXPORT] },
    }),
  )
  expect(code.map(cell => cell.source)).toEqual([
    DRAW,
    `%%dsh skip='it was refused, or its outcome is unknown'\n${hang}`,
    '1 + 1',
  ])
  expect(pngWidth(code[0].outputs[0])).toBe(30)
  expect(code[1].outputs).toMatchObject([{ evalue: expect.stringContaining('outcome is unknown') }])
  expect(code[2].outputs).toContainEqual(expect.objectContaining({ data: { 'text/plain': '2' } }))
})

test('cells that compaction took from the model are still exported', async () => {
  const outcome = await converse({
    steps: [python('for n in range(2000): print("line", n)'), python('2')],
    scripts: { More: [python('3')] },
    drive: { actions: [{ say: TASK }, { say: 'More' }, { command: '/compact' }, EXPORT] },
  })
  expect(outcome.driven.events.map(event => event.type)).toContain('compaction/summary')
  const { code } = exported(outcome)
  expect(code).toHaveLength(3)
  expect(code[0].outputs[0].text.split('\n')).toHaveLength(2000)
})

test('an export that cannot be written says why, and what to do', async () => {
  const place = await newPlace()
  const moveWorkspace = () => (renameSync(place.workspace, `${place.workspace}-moved`), 'Done.')
  const { driven } = await converse({
    place,
    steps: [python('1', { timeoutMs: -1 }), moveWorkspace],
    drive: { actions: [{ say: TASK }, EXPORT] },
  })
  expect(driven.answers).toMatchObject([
    { kind: 'error', text: expect.stringMatching(/could not be written: ENOENT.*\nMake the workspace writable/) },
  ])
})

test("cells that dsh's own run_code ran are exported, with the tools that they called", async () => {
  const cell = 'from __dsh__.tools import read\n(await read(file_path="a.txt"))["totalLines"]'
  const program = `await tools.glob({ pattern: '*' })
await tools.python({ code: ${JSON.stringify(cell)}, description: 'Count' })
await tools.run_kernel_code({ language: 'python', code: '6 * 7' })
const { jobId } = await tools.run_kernel_code({ language: 'python', code: '6 * 8', background: true })
await tools.job_output({ job_id: jobId, wait: true, timeout_ms: 120000 })`
  const { code, prose } = exported(
    await converse({
      files: { 'a.txt': 'a' },
      env: PTC_MODE,
      drive: { actions: [{ say: TASK }, EXPORT] },
      steps: [call('run_code', { code: program, description: 'Run three cells' })],
    }),
  )
  expect(code).toMatchObject([
    { source: cell, outputs: [{ data: { 'text/plain': '1' } }] },
    { source: '%%dsh fresh=True\n6 * 7', outputs: [{ data: { 'text/plain': '42' } }] },
    { source: '%%dsh fresh=True\n6 * 8', outputs: [{ data: { 'text/plain': '48' } }] },
  ])
  expect(prose.slice(0, 2)).toEqual([
    '#### Count',
    expect.stringContaining('```text\nread({"file_path":"a.txt"}) -> ok\n```'),
  ])
})
