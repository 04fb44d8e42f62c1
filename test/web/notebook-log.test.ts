// Logs that the installed dsh cannot be made to write on demand. test/dsh/notebook.test.ts exports real ones.
import { expect, test } from 'vitest'
import { buildNotebook } from '../../src/dsh/commands/notebook/build.ts'
import { readLog } from '../../src/dsh/versions/log.ts'
import { codeCells, textOfCell } from '../jupyter/notebooks.ts'
import { validateNotebook } from './nbformat.ts'

const step = { type: 'step/start', data: {} }

function call(callId: string, args: unknown, name = 'python') {
  const raw = typeof args === 'string' ? args : JSON.stringify(args)
  return { type: 'tool/call', data: { callId, name, arguments: raw } }
}

function result(callId: string, record?: object, text = '') {
  const message = { source: { callId }, content: [{ isError: !record, content: [{ type: 'text', text }] }] }
  const meta = record && { kernelbox: 1, status: 'ok', ...record }
  return { type: 'tool/result', surfaceOp: 'append', data: { message, meta } }
}

async function build(...log: (object | object[])[]) {
  const events = log.flat().map((event, seq) => ({ ...event, seq, time: 0 }))
  const readFigure = () => Promise.reject(new Error('gone'))
  const nothingKept = { answers: new Map(), findRecord: async () => undefined, readFigure }
  const sources = { toolName: 'python', workspace: '/work', start: '/work', tools: [], ...nothingKept }
  const { notebook } = await buildNotebook(readLog({ events } as never), sources)
  validateNotebook(notebook)
  const { cells } = notebook as { cells: any[] }
  return { cells: cells.slice(1), code: codeCells({ cells }) }
}

const shown = (cell: any) => cell.outputs.map((output: any) => output.data?.['text/plain'] ?? output.evalue)

test('the validator refuses a broken notebook', () => {
  const cell = { cell_type: 'markdown', metadata: {}, source: '' }
  const notebook = { nbformat: 4, nbformat_minor: 5, metadata: {}, cells: [cell] }
  expect(() => validateNotebook(notebook)).toThrow(/missing an id/)
})

test('results find their calls when ids repeat, and a pruned copy changes nothing', async () => {
  const pruned = { ...result('0', { value: 'pruned' }), surfaceOp: { op: 'replace', start: 4, end: 4 } }
  const { code } = await build(
    [step, call('0', {}, 'bash'), call('0', { code: 'a' }), result('0'), result('0', { value: 'A' })],
    [step, call('0', { code: 'lost' })],
    [step, call('0', { code: 'b' }), pruned, result('0', { value: 'B' })],
  )
  expect(code.map(cell => [cell.source, ...shown(cell)])).toEqual([
    ['a', 'A'],
    ["%%dsh skip='it had not finished'\nlost", expect.stringContaining('had not finished')],
    ['b', 'B'],
  ])
})

test("newer dsh's sub-call events make the same audit trail, with whole arguments in the metadata", async () => {
  const write = { rootCallId: 'c', parentCallId: 'c', subCallId: 'c:1', name: 'write', arguments: 'x'.repeat(1000) }
  const { cells, code } = await build(
    call('c', { code: '' }),
    { type: 'tool/ptc-dispatch-start', data: write },
    { type: 'tool/ptc-dispatch-start', data: { ...write, parentCallId: 'c:1', subCallId: 'c:2', arguments: {} } },
    { type: 'tool/ptc-dispatch', data: { ...write, isError: true, content: [{ type: 'text', text: 'denied' }] } },
  )
  expect(cells.at(-1).source).toMatch(/\nwrite\("x+…\) -> failed: denied\n {2}write\(\{\}\) -> unfinished\n/)
  expect(code[0].metadata.kernelbox.calls[0].arguments).toBe(write.arguments)
})

test('a lost figure, unreadable arguments and an earlier tool name cost no cell', async () => {
  const { cells, code } = await build(
    [call('a', { code: 'plot()' }, 'py'), result('a', { figures: [{ mediaType: 'image/png' }] })],
    [call('b', '{"code": "```'), result('b', undefined, 'Error: invalid arguments')],
  )
  expect(code.map(shown)).toEqual([[expect.stringMatching(/figure could not be read.*gone/)]])
  expect(cells.at(-1).source).toBe('````text\n{"code": "```\n````\n\nerror:\n\n```text\nError: invalid arguments\n```')
})

test('a description stays text', async () => {
  const { cells } = await build(call('a', { code: '1', description: '<img src=x>\n# [a](b) *c* $1 &amp;' }))
  expect(cells[0].source).toBe(String.raw`#### \<img src=x\> \# \[a\](b) \*c\* <span>&#36;</span>1 \&amp;`)
})

test("an older dsh's text says how a cell under run_code ended, where no record was kept", async () => {
  const raised = (last: string) => `<stdout>\nso far\n</stdout>\n<traceback>\n${last}\n</traceback>`
  const texts = [
    '[the interpreter was restarted; restored as of cell 1: x]\n42',
    '(no output)',
    raised('ZeroDivisionError: division by zero'),
    raised('InterruptedError: the cell ran past its timeout of 5 ms. All variables are kept.'),
    raised('KernelExit: the kernel exited with code 3.'),
  ]
  const ids = { rootCallId: 'c', parentCallId: 'c', name: 'python', arguments: { code: 'x' }, isError: false }
  const { code } = await build(
    call('c', {}, 'run_code'),
    texts.map((text, n) => ({
      type: 'tool/code-dispatch',
      data: { ...ids, subCallId: `c:code:${n}`, content: [{ type: 'text', text }] },
    })),
  )
  expect(code.map(({ metadata }) => [metadata.kernelbox.status, ...metadata.tags])).toEqual([
    ['ok'],
    ['ok'],
    ['exception', 'raises-exception'],
    ['timeout', 'skip-execution'],
    ['worker-exit', 'skip-execution'],
  ])
  expect(code.slice(0, 3).map(textOfCell)).toEqual(['42', '', 'so far\nZeroDivisionError: division by zero'])
})
