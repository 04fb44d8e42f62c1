import { rmSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { converse, newPlace, TASK } from '../support/dsh.ts'
import { call, python } from '../support/model.ts'
import { writeWheel } from '../support/wheels.ts'
import { PTC_MODE, runCode } from './fixture.ts'

const session = 'session-parent'
const HAS_COPY = /<note>\nThis conversation is a fork. It has its own copy of the variables.* copy of the packages/
const inSession = (language: string, code: string) => runCode(language, code, { session: 's' })
const install = (version: number) => `%pip install -q --no-index tiny-${version}.0-py3-none-any.whl`
const returned = (result?: string) => /<return>\n(.*)\n<\/return>/.exec(result!)?.[1]

const set = (n: number) => [
  python(`${install(n)}\nx = [${n}]`),
  inSession('typescript', `var n = ${n}`),
  python(`from __dsh__ import tools\n_ = await tools.run_kernel_code(language="python", session="s", code="n = ${n}")`),
]
const LOOK = [python('!tiny\nx'), inSession('typescript', 'n'), inSession('python', 'n')]

function expectState([cell, ...sessions]: string[], n: number) {
  expect(cell).toContain(`<stdout>\ntiny ${n}.0\n`)
  expect(returned(cell)).toBe(`[${n}]`)
  expect(sessions.slice(0, 2).map(result => JSON.parse(result).value)).toEqual([n, n])
}

test('a fork has the variables and packages of its turn, and neither side sees later changes', async () => {
  const place = await newPlace()
  for (const version of ['1.0', '2.0', '3.0']) writeWheel(place.workspace, 'tiny', version)
  const { model } = await converse({
    place,
    steps: set(1),
    scripts: { Second: set(2), Early: [...LOOK, ...set(3)], Parent: LOOK, Grandchild: LOOK },
    drive: {
      session,
      actions: [
        { say: TASK },
        { say: 'Second' },
        { fork: { session: 'session-late' } },
        { goTo: session },
        { fork: { afterTurn: 1 } },
        { say: 'Early' },
        { fork: true },
        { say: 'Grandchild' },
        { goTo: session },
        { say: 'Parent' },
        { command: '/kernel reset' },
      ],
    },
  })
  expectState(model.results('Early'), 1)
  expect(model.results('Early')[0]).toMatch(HAS_COPY)
  expect(model.results('Early').slice(1).join()).not.toContain('is a fork')
  expectState(model.results('Grandchild'), 3)
  expectState(model.results('Parent'), 2)
  expect(model.results('Parent').join()).not.toContain('is a fork')

  const drive = { session: 'session-late', resume: true, actions: [{ say: TASK }] }
  const late = await converse({ place, steps: LOOK, drive })
  expectState(late.results, 2)
  expect(late.results[0]).toMatch(HAS_COPY)
})

test('a fork follows a stopped cell and an undo, and is told of a state that is no longer kept', async () => {
  const place = await newPlace()
  writeWheel(place.workspace, 'tiny', '1.0')
  await converse({
    place,
    steps: [python(`${install(1)}\nx = 1`), python('x = 2\nopen("busy", "w").close()\nwhile True: pass')],
    drive: { session, actions: [{ say: TASK, stopAt: 'busy' }] },
  })
  const look = [python('!tiny\nx')]
  const { model } = await converse({
    place,
    scripts: { Stopped: look, Undone: look, Anew: [python('x = 5', { reset: true }), python('x = 6')], Lost: look },
    drive: {
      session,
      resume: true,
      actions: [
        { fork: true },
        { say: 'Stopped' },
        { goTo: session },
        { command: '/kernel undo' },
        { fork: true },
        { say: 'Undone' },
        { goTo: session },
        { say: 'Anew' },
        { fork: { afterTurn: 1 } },
        { say: 'Lost' },
      ],
    },
  })
  const [stopped, undone, lost] = ['Stopped', 'Undone', 'Lost'].map(prompt => model.results(prompt)[0])
  expect([stopped, undone].map(returned)).toEqual(['2', '1'])
  expect(stopped).toContain('tiny 1.0')
  expect(lost).toMatch(/every earlier binding is gone.*tiny 1.0.*NameError.*are no longer kept for your shell/s)

  rmSync(join(place.home, 'kernelbox'), { recursive: true })
  const drive = { session, resume: true, actions: [{ fork: true as const }, { say: TASK }] }
  expect((await converse({ place, steps: look, drive })).results[0]).toMatch(
    /NameError.*is a fork. The variables of .* are no longer kept\. The packages .* are no longer kept/s,
  )
})

test("a fork has the variables of cells that dsh's run_code called, or is told that they are gone", async () => {
  const program = (code: string) =>
    call('run_code', { description: 'Cell', code: `return await tools.python({ code: "${code}", description: "x" })` })
  const { model } = await converse({
    env: PTC_MODE,
    steps: [program('x = 41')],
    scripts: { Second: [program('x = 0')], Fork: [program('x + 1')], Lost: [program('x')] },
    drive: {
      session,
      actions: [
        { say: TASK },
        { say: 'Second' },
        { fork: { afterTurn: 1 } },
        { say: 'Fork' },
        { goTo: session },
        { command: '/kernel reset' },
        { fork: { afterTurn: 1 } },
        { say: 'Lost' },
      ],
    },
  })
  expect(model.results('Fork')[0]).toMatch(/<return>\W+n?42\W.*is a fork/s)
  expect(model.results('Lost')[0]).toMatch(/every earlier binding is gone.*no longer kept for your shell/s)
})
