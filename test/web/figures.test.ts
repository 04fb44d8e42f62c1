import type { Locator } from 'playwright-core'
import { expect, test } from 'vitest'
import { IMAGE_MODEL } from '../support/dsh.ts'
import { python } from '../support/model.ts'
import { openWeb } from '../support/web.ts'

const draw = python('from PIL import Image\ndisplay(Image.new("RGB", (300, 200), "red"))', { description: 'Draw' })

function decodedWidth(scope: Locator): Promise<number> {
  const picture = scope.getByRole('img', { name: 'Figure 1' })
  return picture.evaluate((image: HTMLImageElement) => image.decode().then(() => image.naturalWidth))
}

test('a figure that the model was sent is shown, and opens at full size', async () => {
  const { page, say, card, model } = await openWeb({ scripts: { Go: [draw] }, patch: [IMAGE_MODEL] })
  await say('Go')
  expect(JSON.stringify(model.requests('Go').at(-1))).toContain('image_url')
  expect(await decodedWidth(card('Draw'))).toBe(300)
  await card('Draw').getByRole('button', { name: 'Figure 1' }).click()
  expect(await decodedWidth(page.getByRole('dialog'))).toBe(300)
})

test('a figure that the model could not take is shown too, and again under uiOnly after a restart', async () => {
  const first = await openWeb({ scripts: { Go: [draw] } })
  const asked = first.page.waitForRequest('**/kernelbox/figure')
  await first.say('Go')
  expect(JSON.stringify(first.model.requests('Go').at(-1))).not.toContain('image_url')
  expect(await decodedWidth(first.card('Draw'))).toBe(300)

  const request = await asked
  const message = request.postDataJSON()
  const data = { ...message, payload: { ...message.payload, attachmentId: `sha256:${'0'.repeat(64)}` } }
  const refusal = await (await first.page.request.post(request.url(), { data })).json()
  expect(refusal.result.error.message).toContain('no cell of this conversation drew that figure')
  await first.stop()

  const { page, card, say, model } = await openWeb({ place: first, config: { uiOnly: true }, scripts: { Again: [] } })
  await page.route('**/kernelbox/figure', route => route.abort(), { times: 1 })
  await page.getByRole('treeitem', { name: /A conversation/ }).click()
  await card('Draw').getByRole('button', { name: 'The figure could not be loaded' }).click()
  expect(await decodedWidth(card('Draw'))).toBe(300)

  await say('Again')
  const tools = model.requests('Again')[0]!.tools!.map(tool => tool.function.name)
  expect(tools).toContain('bash')
  expect(tools.filter(name => name === 'python' || name === 'run_kernel_code')).toEqual([])
})
