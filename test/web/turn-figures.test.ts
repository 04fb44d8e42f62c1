import { expect, test } from 'vitest'
import { python } from '../support/model.ts'
import { openWeb } from '../support/web.ts'

const draw = (widths: string) => `from PIL import Image\nfor w in ${widths}: display(Image.new("RGB", (w, 50), "red"))`

test("a turn's figures stand below its answer while its calls are folded away, also after a restart", async () => {
  const nested = `await __dsh__.tools.run_kernel_code(language="python", code=${JSON.stringify(draw('[102]'))});`
  const first = await openWeb({
    scripts: {
      Few: [python(draw('[101, 101]')), python(nested), 'Two pictures.'],
      None: [python('1'), 'No picture.'],
      Many: [python(draw('range(201, 207)')), python(draw('range(207, 211)')), 'Ten pictures.'],
    },
  })
  for (const text of ['Few', 'None', 'Many']) await first.say(text, { unfold: false })
  const expected = [[101, 102], [], [203, 204, 205, 206, 207, 208, 209, 210]]
  const widths = ({ page }: typeof first) =>
    page
      .locator('[data-turn-tail]')
      .evaluateAll(tails =>
        tails.map(tail =>
          [...tail.querySelectorAll<HTMLImageElement>('.kb-figure img')].map(image => image.naturalWidth),
        ),
      )
  await expect.poll(() => widths(first), { timeout: 30_000 }).toEqual(expected)
  expect(await first.page.locator('.kb-card:visible').count()).toBe(0)
  await first.stop()

  const second = await openWeb({ place: first })
  await second.page.getByRole('treeitem', { name: /A conversation/ }).click()
  await expect.poll(() => widths(second), { timeout: 30_000 }).toEqual(expected)
  await second.page.getByRole('button', { name: 'Show 2 earlier figures' }).click()
  await expect.poll(async () => (await widths(second))[2], { timeout: 30_000 }).toHaveLength(10)
})
