import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test, vi } from 'vitest'
import { NOTHING, place } from './fixture.ts'

const STUBBORN = 'import signal\nsignal.signal(signal.SIGINT, signal.SIG_IGN)\nprint("begun", end="")\nwhile True: pass'

test.each([
  ['SIGINT', 130, 'a.py', STUBBORN],
  ['SIGTERM', 143, 'a.js', "process.stdout.write('begun')\nwhile (true) {}"],
] as const)('output is streamed, and %s ends the script and leaves nothing', async (signal, code, name, content) => {
  const { start, leftovers } = place({ [name]: content })
  const { child, spoke, finished } = start('run', name)
  await spoke
  child.kill(signal)
  expect(await finished).toEqual({ code, stdout: 'begun', stderr: '' })
  expect(await leftovers()).toEqual(NOTHING)
})

test('Ctrl-C during the start leaves nothing', async () => {
  const { start, state, leftovers } = place({ 'a.py': STUBBORN })
  const { child, finished } = start('run', 'a.py')
  await vi.waitUntil(() => existsSync(join(state, 'transient')), { timeout: 60_000 })
  child.kill('SIGINT')
  expect(await finished).toMatchObject({ code: 130, stderr: '' })
  expect(await leftovers()).toEqual(NOTHING)
})

test('a reader that leaves ends the script quietly', async () => {
  const { start, leftovers } = place({ 'a.py': 'import time\nwhile True:\n    print("y")\n    time.sleep(0.01)' })
  const { child, spoke, finished } = start('run', 'a.py')
  await spoke
  child.stdout.destroy()
  expect(await finished).toMatchObject({ code: 141, stderr: '' })
  expect(await leftovers()).toEqual(NOTHING)
})
