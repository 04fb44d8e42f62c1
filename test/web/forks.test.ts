import { expect, test } from 'vitest'
import { call, python } from '../support/model.ts'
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
