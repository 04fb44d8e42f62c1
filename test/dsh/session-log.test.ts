import { expect, test } from 'vitest'
import { converse, TASK, testPlugin } from '../support/dsh.ts'
import { isAtLeast } from '../support/dsh-command.ts'
import { python } from '../support/model.ts'
import { subCalls } from './fixture.ts'

test.each([undefined, 'call_0'])('the log loads again with its sub-calls (every call id: %s)', async callId => {
  const cell = python(`from __dsh__.tools import read, run_kernel_code
await read(file_path="a.txt")
await run_kernel_code(language="typescript", code="await tools.glob({ pattern: '*' })")`)
  const session = 'session-logged'
  const first = await converse({
    callId,
    files: { 'a.txt': 'one\n' },
    // From dsh 0.2, a log in which one answer repeats an id does not load, whatever the tool.
    steps: callId && isAtLeast('0.2.0') ? [cell, cell, cell] : [cell, [cell, cell]],
    drive: { session, actions: [{ say: TASK }] },
  })
  const second = await converse({
    callId,
    place: first,
    steps: [cell],
    drive: { session, resume: true, actions: [{ say: TASK }] },
  })

  const { started, settled } = subCalls(second)
  const [read, outer, inner] = started
  expect(started.map(({ name }) => name)).toEqual(Array(4).fill(['read', 'run_kernel_code', 'glob']).flat())
  expect(new Set(started.map(({ subCallId }) => subCallId)).size).toBe(12)
  expect(settled.map(({ isError }) => isError)).toEqual(Array(12).fill(false))
  expect(read).toMatchObject({ parentCallId: read.rootCallId, arguments: { file_path: 'a.txt' } })
  expect(inner).toMatchObject({ rootCallId: read.rootCallId, parentCallId: outer.subCallId })
})

test('a tool that ends the turn ends it from inside a cell', async () => {
  const outcome = await converse({
    patch: [testPlugin('probes')],
    steps: [python('from __dsh__.tools import finish\nawait finish()\n"ran on"'), python('"never asked"')],
    drive: { actions: [{ say: TASK }] },
  })
  const results = outcome.driven.events.filter(({ type }) => type === 'tool/result')
  expect(outcome.model.requests(TASK)).toHaveLength(1)
  expect(results.map(({ data }) => data.meta.value)).toEqual([`'ran on'`])
})
