// What dsh's page does only for a moment, or in versions that cannot be installed, is staged here.
import { expect, test } from 'vitest'
import { readCell } from '../../src/client/cell.ts'
import { readBlock } from '../../src/dsh/versions/browser/call.ts'
import { python } from '../support/model.ts'
import { openWeb, partsOf, reloadWith } from '../support/web.ts'

const scripts = { Go: [python('1 + 1', { description: 'Add' }), 'It is two.'] }

test('a call whose arguments have not arrived is a running cell with no code', () => {
  expect(readCell('python', readBlock({ name: 'python' }))).toEqual({ state: 'running', code: '', parts: [] })
})

test("without dsh's CodeBlock, the code is plain text", async () => {
  const { page, say, card } = await openWeb({ scripts })
  await reloadWith(page, '"@deepseek-ai/dsh-client-ui-primitives"', '"a-package-that-has-gone"')
  await say('Go')
  expect(await partsOf(card('Add'))).toEqual({ value: '2' })
  expect(await card('Add').locator('.kb-plain-code').innerText()).toBe('1 + 1')
})

test('a page that the card does not know still loads, and the model and the user are told', async () => {
  const { page, say, type, model } = await openWeb({ scripts })
  const reported = page.waitForResponse(response => !!response.request().postData()?.includes('unknownPage'))
  await reloadWith(page, 'ctx.locale.register(', 'ctx.locale.renamed(')
  await reported
  await say('Go')
  expect(model.results('Go')).toEqual([expect.stringMatching(/^<return>\n2\n.*The feature "card" is off/s)])
  expect(await page.locator('.kb-card').count()).toBe(0)
  await type('/kernel')
  await page.locator('[data-chat-flow-kind="command"]').getByText('The feature "card" is off').waitFor()
})
