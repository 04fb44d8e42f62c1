import { readdirSync } from 'node:fs'
import { join } from 'node:path'
import { expect, onTestFinished, test, vi } from 'vitest'
import { PTC_MODE } from '../dsh/fixture.ts'
import { codeCells, readExport, textOfCell } from '../jupyter/notebooks.ts'
import { call, python, textsOf } from '../support/model.ts'
import { forkAfterTurn, openWeb, partsOf } from '../support/web.ts'

test("dsh's button forks the kernel at an earlier turn, and a card shows an undo", async () => {
  const web = await openWeb({
    scripts: {
      First: [python('x = 1'), python('x = 2')],
      Second: [python('x = 3')],
      Forked: [python('x', { description: 'Look' }), call('python', { undo: 2, description: 'Go back' }), python('x')],
    },
  })
  await web.say('First')
  await web.say('Second')
  await forkAfterTurn(web, 1)
  await web.say('Forked')

  expect(await partsOf(web.card('Look'))).toMatchObject({ value: '2', 'model note': expect.stringContaining('a fork') })
  expect(await web.card('Go back').locator('.kb-badge').allInnerTexts()).toEqual(['Undo 2'])
  expect(await partsOf(web.card('Go back'))).toEqual({ 'model note': expect.stringMatching(/^Undid 2 cells/) })
  expect(web.model.results('Forked')[2]).toBe('1')
})

test("a cell that raises under dsh's run_code is exported as an error, and a fork is told what it has", async () => {
  vi.stubEnv('DSH_TOOLS_MODE', PTC_MODE.DSH_TOOLS_MODE)
  onTestFinished(() => void vi.unstubAllEnvs())
  // It prints nothing of the cell's result.
  const program = (code: string) =>
    call('run_code', { description: 'Cell', code: `await tools.python({ code: "${code}", description: "x" })` })
  const web = await openWeb({
    scripts: { First: [program('x = 41; 1 / 0')], Second: [program('x = 0')], Forked: [program('x + 1')] },
  })
  await web.say('First')
  await web.say('Second')
  await forkAfterTurn(web, 1)
  await web.say('Forked')
  const told = textsOf(web.model.requests('Forked').at(-1)!).join('\n')
  expect(told).toContain('`python`: x (saved; the next cell restores them)')
  expect(told).toContain('This conversation is a fork. It has its own copy of the variables')

  await web.type('/kernel export')
  await web.page.getByText('Exported 2 cells').first().waitFor()
  const name = readdirSync(web.workspace).find(file => file.endsWith('.ipynb'))!
  const [raised, after] = codeCells(readExport(join(web.workspace, name)))
  expect(raised.metadata).toMatchObject({ kernelbox: { status: 'exception' }, tags: ['raises-exception'] })
  expect([raised, after].map(textOfCell)).toEqual(['ZeroDivisionError: division by zero', '42'])
})
