import type { Locator, Request } from 'playwright-core'
import { expect, test } from 'vitest'
import { IMAGE_MODEL, TEXT_MODEL } from '../support/dsh.ts'
import { toolNames } from '../dsh/fixture.ts'
import { python } from '../support/model.ts'
import { openWeb } from '../support/web.ts'

const draw = python('from PIL import Image\ndisplay(Image.new("RGB", (300, 200), "red"))', { description: 'Draw' })

const asksForFigure = (request: Request) => !!request.postData()?.includes('"about":"figure"')

function decodedWidth(scope: Locator): Promise<number> {
  const picture = scope.getByRole('img', { name: 'Figure 1' })
  return picture.evaluate((image: HTMLImageElement) => image.decode().then(() => image.naturalWidth))
}

test('a figure that the model was sent is shown, and opens at full size, and so is a nested one', async () => {
  const inner = 'from PIL import Image; display(Image.new("RGB", (123, 50), "blue"))'
  const nested = python(`await __dsh__.tools.run_kernel_code(language="python", code='${inner}');`)
  const { page, say, card, model } = await openWeb({ scripts: { Go: [draw, nested] }, patch: [IMAGE_MODEL] })
  await say('Go')
  expect(JSON.stringify(model.requests('Go').at(-1))).toContain('[image]')
  expect(await decodedWidth(card('Draw'))).toBe(300)
  expect(await decodedWidth(card('from PIL'))).toBe(123)
  await card('Draw').getByRole('button', { name: 'Figure 1' }).click()
  expect(await decodedWidth(page.getByRole('dialog'))).toBe(300)
})

test('a figure that the model could not take is shown too, and again under uiOnly after a restart', async () => {
  const first = await openWeb({ scripts: { Go: [draw] }, patch: [TEXT_MODEL] })
  const asked = first.page.waitForRequest(asksForFigure)
  await first.say('Go')
  expect(JSON.stringify(first.model.requests('Go').at(-1))).not.toContain('[image]')
  expect(await decodedWidth(first.card('Draw'))).toBe(300)

  const request = await asked
  const data = JSON.parse(request.postData()!.replace(/sha256:\w+/, `sha256:${'0'.repeat(64)}`))
  const refusal = await (await first.page.request.post(request.url(), { data })).text()
  expect(refusal).toContain('no cell of this conversation drew that figure')
  await first.stop()

  const { page, card, say, unfold, model } = await openWeb({
    place: first,
    config: { uiOnly: true },
    scripts: { Again: [] },
  })
  await page.route('**/kernelbox/card', route => (asksForFigure(route.request()) ? route.abort() : route.continue()))
  await page.getByRole('treeitem', { name: /A conversation/ }).click()
  await page.locator('[data-chat-flow-kind="turn-tail"]').waitFor({ state: 'attached' })
  await unfold()
  const retry = card('Draw').getByRole('button', { name: 'The figure could not be loaded' })
  await retry.waitFor()
  await page.unrouteAll()
  await retry.click()
  expect(await decodedWidth(card('Draw'))).toBe(300)

  await say('Again')
  const tools = toolNames(model.requests('Again')[0]!)
  expect(tools).toContain('bash')
  expect(tools.filter(name => name === 'python' || name === 'run_kernel_code')).toEqual([])
})
