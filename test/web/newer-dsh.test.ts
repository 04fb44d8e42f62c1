// Newer versions of dsh do not install here, so their two differences are staged.
import { expect, test } from 'vitest'
import { readCell } from '../../src/client/cell.ts'
import { python } from '../support/model.ts'
import { openWeb, partsOf } from '../support/web.ts'

test('a call whose arguments have not arrived is a running cell with no code', () => {
  expect(readCell('python', { name: 'python' })).toEqual({ state: 'running', code: '', parts: [] })
})

test("without dsh's CodeBlock, the code is plain text", async () => {
  const { page, say, card } = await openWeb({ scripts: { Go: [python('1 + 1', { description: 'Add' })] } })
  await page.route('**/plugins/dsh-kernelbox/client.js*', async route => {
    const bundle = await (await route.fetch()).text()
    const body = bundle.replace('require("@deepseek-ai/dsh-client-ui-primitives")', '{}')
    await route.fulfill({ body, contentType: 'text/javascript' })
  })
  await page.reload()
  await say('Go')
  expect(await partsOf(card('Add'))).toEqual({ value: '2' })
  expect(await card('Add').locator('.kb-plain-code').innerText()).toBe('1 + 1')
})
