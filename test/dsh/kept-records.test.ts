// These read the files after dsh has ended, as the next dsh would.
import { readdirSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { kernelConfigSchema } from '../../src/config.ts'
import { createHost } from '../../src/create-host.ts'
import type { PluginInstance } from '../../src/dsh/plugin-instance.ts'
import { findRecord, keepFullOutput, keepRecord, readFullOutput } from '../../src/dsh/session-log/kept-records.ts'
import { type CellRecord, outputsOf } from '../../src/dsh/session-log/record.ts'
import { readLog } from '../../src/dsh/versions/log.ts'
import { converse, type Outcome, TASK } from '../support/dsh.ts'
import { scratchFolder } from '../support/kernel.ts'
import { call, python } from '../support/model.ts'
import { PTC_MODE } from './fixture.ts'

const DRAW = 'import PIL.Image; print("before"); display(PIL.Image.new("RGB", (30, 20))); print("after")'
const DRAWN = [{ text: 'before' }, { kind: 'figure', width: 30 }, { text: 'after' }]

function pluginAt(snapshotDir: string): PluginInstance {
  return { host: createHost(kernelConfigSchema.parse({ snapshotDir })) } as PluginInstance
}

/** The kept record of each call and sub-call in the log. */
function keptRecords({ home, driven }: Outcome): Promise<(CellRecord | undefined)[]> {
  const plugin = pluginAt(join(home, 'kernelbox'))
  const calls = readLog(driven as never).flatMap(entry =>
    entry.kind === 'call' || (entry.kind === 'sub-call' && !entry.result) ? entry : [],
  )
  return Promise.all(calls.map(each => findRecord(plugin, each)))
}

test('a fork finds the records of nested and stopped calls that share an id, and a cut output', async () => {
  const nested = python(`from __dsh__.tools import run_kernel_code
_ = await run_kernel_code(language="python", session="s", code='${DRAW}; 1 / 0')`)
  const stopped = python(`${DRAW}\nopen("stop", "w").close(); __import__("time").sleep(600)`)
  const flood = python('for n in range(50_000): print(f"\\rwait\\r\\x1b[1m{n}")\nraise KeyError("end")')
  const outcome = await converse({
    callId: 'call_0',
    config: { snapshot: false },
    steps: [nested, nested, flood, stopped],
    drive: { actions: [{ say: TASK, stopAt: 'stop' }, { fork: true }] },
  })
  const records = await keptRecords(outcome)
  expect(records.map(record => record && [record.status, record.executionCount])).toEqual([
    undefined,
    ['exception', 1],
    undefined,
    ['exception', 2],
    undefined,
    ['abort', 4],
  ])
  for (const record of records) if (record) expect(outputsOf(record)).toMatchObject(DRAWN)

  const state = join(outcome.home, 'kernelbox')
  const plugin = pluginAt(state)
  const { stdout, fullOutput } = outcome.driven.events.filter(({ type }) => type === 'tool/result')[2]!.data.meta
  const lines = (await readFullOutput(plugin, fullOutput))!.split('\n')
  expect(stdout).toContain('left out')
  expect(lines.slice(0, 50_000)).toEqual(Array.from({ length: 50_000 }, (_, n) => `${n}`))
  expect(lines.at(-1)).toBe("KeyError: 'end'")

  const paths = ['records', 'outputs'].flatMap(folder =>
    readdirSync(join(state, folder), { recursive: true, encoding: 'utf8' }).map(name => join(state, folder, name)),
  )
  expect(new Set(paths.map(path => statSync(path).mode & 0o077))).toEqual(new Set([0]))
  await plugin.host.state.expire(0)
  expect([(await keptRecords(outcome)).filter(Boolean), await readFullOutput(plugin, fullOutput)]).toEqual([
    [],
    undefined,
  ])
})

test("a cell under dsh's run_code keeps its figure and its status", async () => {
  const program = `await tools.python(${JSON.stringify({ code: `${DRAW}; 1 / 0`, description: 'Draw' })})`
  const outcome = await converse({
    env: PTC_MODE,
    drive: { actions: [{ say: TASK }] },
    steps: [call('run_code', { code: program, description: 'Run a cell' })],
  })
  expect(await keptRecords(outcome)).toMatchObject([undefined, { status: 'exception', outputs: DRAWN }])
})

test('calls that differ only in their time and session each find their own record', async () => {
  const plugin = pluginAt(scratchFolder())
  const same = { callId: 'call_0', arguments: { code: '1', description: 'One' } }
  const keep = (sessionId: string, startedAt: number) =>
    keepRecord(plugin, { ...same, sessionId, startedAt }, { kernelbox: 1, status: 'abort', value: sessionId })
  const find = async (sessionId: string, time: number, endTime: number) =>
    (await findRecord(plugin, { ...same, sessionId, time, endTime }))?.value
  void keep('a', 20)
  void keep('b', 30)
  expect([await find('a', 10, 40), await find('b', 10, 40), await find('a', 0, 5)]).toEqual(['a', 'b', undefined])
})

test('only the newest 200 full outputs are kept, and an id cannot name another file', async () => {
  const folder = scratchFolder()
  const plugin = pluginAt(folder)
  let id: string | undefined
  for (let count = 1; count <= 203; count++) id = await keepFullOutput(plugin, `${count}`)
  expect(readdirSync(join(folder, 'outputs'))).toHaveLength(200)
  expect([await readFullOutput(plugin, id!), await readFullOutput(plugin, `../outputs/${id}`)]).toEqual([
    '203',
    undefined,
  ])
})
