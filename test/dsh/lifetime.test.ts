import { once } from 'node:events'
import { existsSync, readdirSync } from 'node:fs'
import { createServer } from 'node:net'
import { join } from 'node:path'
import { expect, onTestFinished, test, vi } from 'vitest'
import { converse, newPlace, startDsh, TASK } from '../support/dsh.ts'
import { connect } from '../support/engines.ts'
import { python, textsOf } from '../support/model.ts'
import { after, containersOf, EVENTUALLY, volumesOf } from './fixture.ts'

const BUSY = 'print("so far")\nopen("busy", "w").close()\nwhile True: pass'

test('the tarball alone gives the model python, and a finished run leaves no container', async () => {
  const outcome = await converse({ steps: [python('x = 20'), python('x + 22'), results => `It is ${results[1]}.`] })
  expect([outcome.stdout, outcome.stderr]).toEqual(['It is 42.\n', ''])
  expect(await containersOf(outcome)).toEqual([])
})

test.each(['SIGKILL', 'SIGTERM'] as const)('%s during a busy cell leaves no container', async signal => {
  const dsh = await startDsh({ steps: [python(BUSY)] })
  await vi.waitUntil(() => existsSync(join(dsh.workspace, 'busy')), { ...EVENTUALLY, timeout: 90_000 })
  expect(await containersOf(dsh)).toHaveLength(1)
  dsh.child.kill(signal)
  await dsh.finished
  await expect.poll(() => containersOf(dsh), EVENTUALLY).toEqual([])
})

test('when the user stops a cell, the model reads its output so far and keeps its variables', async () => {
  const { model } = await converse({
    steps: [python('kept = 1'), python(BUSY)],
    scripts: { 'Go on': [python('kept')] },
    drive: { actions: [{ say: TASK, stopAt: 'busy' }, { say: 'Go on' }] },
  })
  const stopped = textsOf(model.requests('Go on')[0]!, 'tool').at(-1)
  expect(stopped).toMatch(
    /^<stdout>\nso far\n<\/stdout>.*InterruptedError: the cell was cancelled. All variables are kept/s,
  )
  expect(model.results('Go on')).toEqual(['1'])
})

test("stopping a cell stops its subagents' cells, and keeps the container", async () => {
  const { model } = await converse({
    steps: [
      python(`import asyncio
from __dsh__ import shared
shared.waiting = asyncio.Event()
unsaveable = (n for n in [1])
await asyncio.gather(__dsh__.delegate("Wait"), __dsh__.delegate("Spin"))`),
    ],
    scripts: {
      Wait: [python('import asyncio, __dsh__\n__dsh__.shared.waiting.set()\nawait asyncio.sleep(999)')],
      Spin: [python(`import __dsh__\nawait __dsh__.shared.waiting.wait()\n${BUSY}`)],
      'Go on': [python('next(unsaveable)')],
    },
    drive: { actions: [{ say: TASK, stopAt: 'busy' }, { say: 'Go on' }] },
  })
  expect(model.results('Go on')).toEqual([expect.stringMatching(/^(<return>\n)?1\b/)])
})

test('prewarm starts the container before any cell, and without a cell nothing is left', async () => {
  const place = await newPlace()
  const started = () => vi.waitUntil(async () => (await containersOf(place)).length === 1, EVENTUALLY)
  const { stdout } = await converse({ place, steps: [after(started, 'It was up.')] })
  expect(stdout).toBe('It was up.\n')
  expect([await containersOf(place), await volumesOf(place), readdirSync(place.workspace)]).toEqual([[], [], []])
  expect(existsSync(join(place.home, 'kernelbox'))).toBe(false)
})

test('a conversation that ends while its container starts leaves nothing either', async () => {
  const outcome = await converse({})
  expect([await containersOf(outcome), await volumesOf(outcome)]).toEqual([[], []])
})

test.each([true, false])('a silent engine hangs neither the agent nor its exit (prewarm: %s)', async prewarm => {
  const place = await newPlace()
  const socket = join(place.home, 'silent.sock')
  const silent = createServer(connection => connection.resume()).listen(socket)
  onTestFinished(() => void silent.close())
  const asked = once(silent, 'connection')
  const outcome = await converse({
    place,
    // Longer than the test may take.
    config: { prewarm, startupTimeoutMs: 600_000 },
    env: { DOCKER_HOST: `unix://${socket}` },
    steps: [after(() => asked, 'No cell needed.')],
  })
  expect([outcome.stdout, outcome.stderr]).toEqual(['No cell needed.\n', ''])
})

test('at its start, dsh sweeps the container of a dead dsh, and what has expired', async () => {
  const dead = await startDsh({ steps: [python(BUSY)] })
  await vi.waitUntil(() => existsSync(join(dead.workspace, 'busy')), { ...EVENTUALLY, timeout: 90_000 })
  const { docker } = await connect()
  // Paused, it cannot notice that its owner has gone.
  await docker.getContainer((await containersOf(dead))[0]!).pause()
  dead.child.kill('SIGKILL')
  await dead.finished

  const remains = async () => [...(await containersOf(dead)), ...(await volumesOf(dead))]
  const swept = () => vi.waitUntil(async () => (await remains()).length === 0, EVENTUALLY)
  const config = { prewarm: false, retentionMs: 1 }
  const { stdout } = await converse({ place: dead, config, steps: [after(swept, 'Swept.')] })
  expect(stdout).toBe('Swept.\n')
  expect(readdirSync(join(dead.home, 'kernelbox/shells'))).toEqual([])
})
