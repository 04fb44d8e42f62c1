import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test, vi } from 'vitest'
import { python } from '../support/model.ts'
import { openWeb, partsOf } from '../support/web.ts'

test('a running cell says so, and once stopped shows what it had printed', async () => {
  const code = 'import time\nprint("so far", flush=True)\nopen("begun", "w").close()\ntime.sleep(999)'
  const { page, type, card, unfold, workspace } = await openWeb({
    scripts: { Go: [python(code, { description: 'Wait' })] },
  })
  await type('Go')
  await vi.waitUntil(() => existsSync(join(workspace, 'begun')), 60_000)
  await card('Wait').waitFor({ state: 'attached' })
  await unfold()
  await card('Wait').getByText('Running').waitFor()
  expect(await card('Wait').innerText()).toContain('time.sleep(999)')

  await page.getByRole('button', { name: /^Stop/ }).click()
  await page.locator('[data-chat-flow-kind="turn-tail"]').waitFor({ state: 'attached' })
  await unfold()
  await card('Wait').getByText('Interrupted', { exact: true }).waitFor()
  expect(await partsOf(card('Wait'))).toEqual({
    output: 'so far',
    error: expect.stringMatching(/InterruptedError.*variables are kept/),
  })
})

test('a timeout, a crash, the restart after it and a refusal each have their own state', async () => {
  const { say, card } = await openWeb({
    scripts: {
      Go: [
        python('kept = 1', { description: 'Fine' }),
        python('while True: pass', { description: 'Spin', timeoutMs: 300 }),
        python('import os; os._exit(3)', { description: 'Die' }),
        python('kept', { description: 'Go on' }),
        python('1', { description: 'Refused', timeoutMs: -1 }),
      ],
    },
  })
  await say('Go')
  const badges = (title: string) => card(title).locator('.kb-badge').allInnerTexts()
  expect(await Promise.all(['Fine', 'Spin', 'Die', 'Go on', 'Refused'].map(badges))).toEqual([
    [],
    ['Timed out'],
    ['Crashed'],
    ['Restarted'],
    ['Failed'],
  ])
  expect(await partsOf(card('Die'))).toEqual({ error: expect.stringContaining('code 3') })
  expect(await partsOf(card('Go on'))).toEqual({ restart: expect.stringContaining('was restarted'), value: '1' })
  expect(await partsOf(card('Refused'))).toEqual({ error: expect.stringContaining('timeoutMs') })
})
