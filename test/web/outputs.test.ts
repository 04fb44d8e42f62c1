import { readFileSync } from 'node:fs'
import type { Locator } from 'playwright-core'
import { expect, test } from 'vitest'
import { readCell } from '../../src/client/cell.ts'
import { IMAGE_MODEL, TEXT_MODEL } from '../support/dsh.ts'
import { python } from '../support/model.ts'
import { openWeb, partsOf, pictureWidths, rowsOf, SOON } from '../support/web.ts'

const cell = (description: string, code: string) => python(code, { description })
const frameOf = (card: Locator, index = 0) => card.locator('iframe').nth(index).contentFrame()
const styleOf = (element: Locator, name: string) =>
  element.evaluate((each, name) => getComputedStyle(each).getPropertyValue(name), name)
const leftOf = (element: Locator) => element.evaluate(each => Math.round(each.getBoundingClientRect().left))

const PICTURE = 'from PIL import Image\ndef picture(width): display(Image.new("RGB", (width, 50), "red"))'

test.each([
  ['takes images', IMAGE_MODEL, 2],
  ['takes none', TEXT_MODEL, 0],
])('figures keep their places, and all are readable, for a model that %s', async (_, patch, sent) => {
  const { say, card, model, page } = await openWeb({
    patch: [patch],
    scripts: {
      Go: [
        cell('In turn', `${PICTURE}\nprint("one"); picture(101); print("two"); picture(102); print("three")`),
        cell('Twelve', 'for n in range(12): picture(200 + n)'),
        cell('Tall', 'import matplotlib.pyplot as plt\nplt.subplots(12, figsize=(6, 36));'),
      ],
    },
  })
  await say('Go')
  expect(JSON.stringify(model.requests('Go')[1]).split('[image]')).toHaveLength(sent + 1)
  expect((await rowsOf(card('In turn'))).filter(([label]) => label !== 'model note')).toEqual([
    ['output', 'one'],
    ['figure', ''],
    ['output', 'two'],
    ['figure', ''],
    ['output', 'three'],
  ])
  await expect.poll(() => pictureWidths(card('In turn')), SOON).toEqual([101, 102])
  await expect.poll(() => pictureWidths(card('Twelve')), SOON).toEqual(Array.from({ length: 12 }, (_, n) => 200 + n))

  const tall = card('Tall').getByRole('img', { name: 'Figure 1' })
  await tall.evaluate((image: HTMLImageElement) => image.decode())
  expect((await tall.boundingBox())!.width).toBeGreaterThan(300)
  expect((await card('Tall').locator('.kb-figure').boundingBox())!.height).toBeLessThan(500)
  await tall.click({ position: { x: 50, y: 50 } })
  expect((await page.getByRole('dialog').getByRole('img').boundingBox())!.width).toBeGreaterThan(300)
})

test('tables, Markdown, HTML and SVG are shown as such, and a wide table scrolls as one', async () => {
  const { say, card, page } = await openWeb({
    patch: [IMAGE_MODEL],
    scripts: {
      Go: [
        cell(
          'Frame',
          `import pandas as pd
wide = pd.DataFrame({f"column_number_{c}": [f"r{r}c{c}" for r in range(50)] for c in range(15)})
wide`,
        ),
        cell('Styled', 'pd.DataFrame({"n": [1, 7]}).style.highlight_max(color="yellow")'),
        cell(
          'Mixed',
          `from IPython.display import HTML, SVG, Markdown
display(Markdown("# Title\\n\\nSome **bold** text"))
print("between")
display(HTML("<details><summary>More</summary>Inside</details>"))
display(SVG('<svg width="120" height="40"><rect width="120" height="40" fill="teal"/></svg>'))`,
        ),
        cell('As text', 'print(wide.to_string())'),
      ],
    },
  })
  await say('Go')

  expect((await rowsOf(card('Mixed'))).map(([label]) => label)).toEqual(['display', 'output', 'display', 'display'])
  await frameOf(card('Mixed')).getByRole('heading', { name: 'Title' }).waitFor()
  expect(await frameOf(card('Mixed')).locator('strong').innerText()).toBe('bold')
  const details = card('Mixed').locator('iframe').nth(1)
  await details.contentFrame().getByText('More').click()
  await details.contentFrame().getByText('Inside').waitFor()
  await expect.poll(async () => (await details.boundingBox())!.height, SOON).toBeGreaterThan(35)
  await expect.poll(() => pictureWidths(card('Mixed')), SOON).toEqual([120])

  const highlighted = frameOf(card('Styled')).getByRole('cell', { name: '7' })
  const plain = frameOf(card('Frame')).getByRole('cell', { name: 'r0c0', exact: true })
  expect(await styleOf(highlighted, 'background-color')).toBe('rgb(255, 255, 0)')
  const ink = await styleOf(plain, 'color')
  await page.emulateMedia({ colorScheme: 'dark' })
  await expect.poll(() => styleOf(plain, 'color'), SOON).not.toBe(ink)
  // Light text could not be read on the Styler's yellow.
  expect(await styleOf(highlighted, 'color')).toBe(ink)

  await page.setViewportSize({ width: 500, height: 900 })
  expect(await rowsOf(card('Frame'))).toEqual([['value', '']])
  const table = frameOf(card('Frame')).getByRole('table')
  const scrolled = await table.evaluate(() => {
    scrollTo(10_000, 10_000)
    return Math.min(scrollX, scrollY)
  })
  expect(scrolled).toBeGreaterThan(300)
  const header = table.getByText('column_number_14')
  expect(await header.evaluate(each => Math.round(each.getBoundingClientRect().top))).toBe(0)
  expect(await leftOf(header)).toBe(await leftOf(table.getByText('r49c14')))

  const ends = card('As text').getByRole('group').locator('pre')
  const before = await leftOf(ends.first())
  await ends.first().hover({ position: { x: 20, y: 20 } })
  await page.mouse.wheel(400, 0)
  await expect
    .poll(async () => [await leftOf(ends.first()), await leftOf(ends.last())], SOON)
    .toEqual([before - 400, before - 400])
  expect(await leftOf(card('As text').getByRole('button', { name: /more lines/ }))).toBe(before)
})

test('many tool calls are folded, and an output that was cut can be opened', async () => {
  const { say, card, page } = await openWeb({
    files: { 'notes.txt': 'hello' },
    scripts: {
      Go: [
        cell(
          'Calls',
          `for n in range(150):
    try: await __dsh__.tools.read(file_path="missing.txt" if n == 70 else "notes.txt")
    except Exception: pass`,
        ),
        cell('Long', 'for n in range(30_000): print("line", n)'),
      ],
    },
  })
  await say('Go')
  const rows = page.locator('[data-subcalls] > :visible')
  await expect.poll(() => rows.count(), SOON).toBe(4)
  expect(await rows.first().innerText()).toContain('missing.txt')
  await card('Calls').getByRole('button', { name: 'Show all 150 tool calls (1 failed)' }).click()
  expect(await rows.count()).toBe(150)
  await card('Calls').getByRole('button', { name: 'Show fewer tool calls' }).click()
  expect(await rows.count()).toBe(4)

  expect(await partsOf(card('Long'))).toMatchObject({ 'model note': expect.stringContaining('The output was cut') })
  await card('Long').getByRole('button', { name: 'Open the whole output' }).click()
  const viewer = page.getByRole('dialog', { name: 'The whole output' })
  await viewer.getByText('Page 1 of 7').waitFor()
  let text = await viewer.locator('pre').textContent()
  for (let next = 2; next <= 7; next++) {
    await viewer.getByRole('button', { name: 'Next' }).click()
    text += (await viewer.locator('pre').textContent())!
  }
  expect(text).toBe(Array.from({ length: 30_000 }, (_, n) => `line ${n}`).join('\n'))
  const [file] = await Promise.all([
    page.waitForEvent('download'),
    viewer.getByRole('button', { name: 'Download' }).click(),
  ])
  expect(readFileSync(await file.path(), 'utf8')).toBe(text)
  await viewer.getByRole('button', { name: 'Close' }).click()
  await viewer.waitFor({ state: 'detached' })
})

test('a record of an earlier release, which has no order, shows all its parts', () => {
  const figure = { attachmentId: 'sha256:0', mediaType: 'image/png', bytes: 1, width: 1, height: 1 }
  const meta = { kernelbox: 1, status: 'ok', background: 'b', stdout: 'o', stderr: 'e', value: '1', figures: [figure] }
  const result = { text: '', isError: false, stopped: false, meta, time: 0 }
  expect(readCell('python', { arguments: '{"code":"x"}', subCalls: [], result }).parts).toMatchObject([
    { kind: 'background', text: 'b' },
    { kind: 'stdout', text: 'o' },
    { kind: 'stderr', text: 'e' },
    { kind: 'figure', figures: [figure] },
    { kind: 'value', text: '1' },
  ])
})
