// What dsh's page does only for a moment, or in versions that cannot be installed, is staged here.
import type { Page } from 'playwright-core'
import { expect, test } from 'vitest'
import { readCell } from '../../src/client/cell.ts'
import { readBlock } from '../../src/dsh/versions/browser/call.ts'
import { python } from '../support/model.ts'
import { openWeb, partsOf } from '../support/web.ts'

/** Reloads the page with one expression of the plugin's bundle replaced. */
async function reloadWith(page: Page, expression: string, replacement: string) {
  await page.route('**/plugins/**', async route => {
    if (route.request().resourceType() !== 'script') return route.continue()
    const response = await route.fetch()
    const [others, ...ours] = (await response.text()).split("id: 'dsh-kernelbox'")
    const body = [others, ...ours.map(text => text.replace(expression, replacement))].join("id: 'dsh-kernelbox'")
    await route.fulfill({ response, body })
  })
  await page.reload()
}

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
