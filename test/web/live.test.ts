import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import type { Locator, Response } from 'playwright-core'
import { expect, test } from 'vitest'
import { python } from '../support/model.ts'
import { openWeb, partsOf, pictureWidths, rowsOf, SOON, type Web } from '../support/web.ts'

/** `gate(name)` waits until the test opens it. */
const HELPERS = `import os, time
from PIL import Image
def gate(name):
    while not os.path.exists(name): time.sleep(0.02)
def picture(width): display(Image.new("RGB", (width, 50), "red"))
`

const open = ({ workspace }: Web, gate: string) => writeFileSync(join(workspace, gate), '')
const turnEnd = ({ page }: Web) => page.locator('[data-chat-flow-kind="turn-tail"]')

async function secondsOf(card: Locator): Promise<number> {
  const [, minutes = 0, seconds] = /^(?:(\d+) min )?(\d+) s$/.exec(await card.getByRole('timer').innerText())!
  return Number(minutes) * 60 + Number(seconds)
}

async function watch(web: Web, title: string): Promise<Locator> {
  const card = web.card(title).last()
  await card.waitFor({ state: 'attached' })
  await web.unfold()
  return card
}

test('text, a progress bar, figures, displays and the time appear while a cell runs, and survive a reload and Stop', async () => {
  const code = `${HELPERS}from IPython.display import Markdown, clear_output
from tqdm import tqdm
print("draft"); picture(99)
gate("clear")
clear_output()
print("first")
status, note = display("waiting", display_id=True), display(Markdown("**early**"), display_id=True)
picture(101)
bar = tqdm(total=4, mininterval=0, bar_format="{n} of {total}")
bar.update()
gate("more")
status.update("working"); note.update(Markdown("**late**"))
bar.update(2)
gate("never")`
  const web = await openWeb({ scripts: { Go: [python(code, { description: 'Work' })] } })
  await web.type('Go')
  const card = await watch(web, 'Work')
  await expect.poll(() => pictureWidths(card), SOON).toEqual([99])
  const expectRows = async (status: string, note: string, bar: string) => {
    await expect
      .poll(() => rowsOf(card), SOON)
      .toEqual([
        ['output', `first\n'${status}'`],
        ['display', ''],
        ['figure', ''],
        ['stderr', bar],
      ])
    await card.locator('iframe').contentFrame().getByText(note).waitFor()
    await expect.poll(() => pictureWidths(card), SOON).toEqual([101])
  }
  open(web, 'clear')
  await expectRows('waiting', 'early', '1 of 4')
  open(web, 'more')
  await expectRows('working', 'late', '3 of 4')

  const before = await secondsOf(card)
  await expect.poll(() => secondsOf(card), SOON).toBeGreaterThan(before)
  await web.page.reload()
  await watch(web, 'Work')
  expect(await secondsOf(card)).toBeGreaterThan(before)
  await expectRows('working', 'late', '3 of 4')

  await web.page.getByRole('button', { name: /^Stop/ }).click()
  await turnEnd(web).waitFor({ state: 'attached' })
  await web.stop()
  const again = await openWeb({ place: web })
  await again.page.getByRole('treeitem', { name: /A conversation/ }).click()
  const stopped = await watch(again, 'Work')
  await expect.poll(() => pictureWidths(stopped), SOON).toEqual([101])
  expect((await rowsOf(stopped)).map(([label]) => label).slice(0, 5)).toEqual([
    'output',
    'display',
    'figure',
    'stderr',
    'error',
  ])
  expect(await stopped.locator('.kb-state').innerText()).toBe('Interrupted')
})

test("a nested cell and a subagent's are live, through one request at a time", async () => {
  const inner = `${HELPERS}print("inner"); picture(102); gate("end")`
  const outer = `await __dsh__.tools.run_kernel_code(language="python", code=${JSON.stringify(inner)});`
  const web = await openWeb({
    scripts: {
      Go: [python(outer, { description: 'Outer' })],
      Delegate: [python('await __dsh__.delegate("Help")')],
      Help: [python(`${HELPERS}print("helping"); gate("never")`, { description: 'Of the subagent' })],
    },
  })
  const asking = new Set<object>()
  let most = 0
  web.page.on('request', request => {
    if (request.postData()?.includes('"about":"cells"')) most = Math.max(most, asking.add(request).size)
  })
  web.page.on('response', response => asking.delete(response.request()))
  await web.type('Go')
  const nested = await watch(web, 'import os, time')
  await expect.poll(() => pictureWidths(nested), SOON).toEqual([102])
  expect(await partsOf(nested)).toEqual({ output: 'inner', figure: '' })
  await web.card('Outer').getByRole('timer').waitFor()
  expect(most).toBe(1)

  open(web, 'end')
  await turnEnd(web).waitFor({ state: 'attached' })
  await web.page.reload()
  await turnEnd(web).waitFor({ state: 'attached' })
  await web.unfold()
  await expect.poll(() => pictureWidths(nested), SOON).toEqual([102])

  await web.type('Delegate')
  await web.page.getByRole('button', { name: '1 subagent running' }).click()
  await web.page.getByRole('treeitem', { name: /Help/ }).click()
  const ofChild = await watch(web, 'Of the subagent')
  await expect.poll(() => partsOf(ofChild), SOON).toEqual({ output: 'helping' })
})

test('a flood of output is sent and drawn in part, and calls with one id are told apart', async () => {
  const flood = `${HELPERS}print("start"); gate("flood")
for k in range(1000): print("\\n".join(f"a line of the flood {k * 1000 + n}" for n in range(1000)))
gate("end")`
  const count = python(`${HELPERS}n = globals().get("round", 0) + 1; round = n; print("round", n); gate(f"round{n}")`, {
    description: 'Count',
  })
  const web = await openWeb({
    callId: 'call_0',
    scripts: { Go: [python(flood, { description: 'Flood' })], Twice: [count, count] },
  })
  const sizes: Promise<number>[] = []
  const measure = (response: Response) => {
    if (response.request().postData()?.includes('"about":"cells"'))
      sizes.push(response.body().then(body => body.length))
  }
  web.page.on('response', measure)
  await web.type('Go')
  const card = await watch(web, 'Flood')
  await expect.poll(() => partsOf(card), SOON).toEqual({ output: 'start' })
  open(web, 'flood')
  await card.getByText('a line of the flood 999999').waitFor()
  expect((await rowsOf(card))[0]![1]).toMatch(/^start/)
  expect((await card.innerText()).length).toBeLessThan(5000)
  // A body that is still being read when the page closes would reject.
  web.page.off('response', measure)
  expect(Math.max(...(await Promise.all(sizes)))).toBeLessThan(50_000)
  open(web, 'end')
  await turnEnd(web).waitFor({ state: 'attached' })

  await web.type('Twice')
  for (const n of [1, 2]) {
    await expect.poll(async () => partsOf(await watch(web, 'Count')), SOON).toEqual({ output: `round ${n}` })
    open(web, `round${n}`)
  }
})

test('a background cell is live after its turn, keeps its outputs, and says so when a restart of dsh has ended it', async () => {
  const job = (description: string, code: string) => python(HELPERS + code, { description, background: true })
  const first = await openWeb({
    scripts: {
      Go: [
        job('Train', 'print("epoch 1"); gate("next"); print("epoch 2"); picture(103); gate("end"); 42'),
        job('Serve', 'print("serving"); gate("never")'),
        'Both run.',
      ],
    },
  })
  await first.say('Go', { unfold: false })
  const belowAnswer = (title: string) => turnEnd(first).locator('.kb-card', { hasText: title })
  const train = belowAnswer('Train')
  await train.getByText('In background').waitFor()
  await expect.poll(() => partsOf(train), SOON).toEqual({ output: 'epoch 1' })
  await first.page.reload()
  open(first, 'next')
  await expect.poll(() => partsOf(train), SOON).toEqual({ output: 'epoch 1\nepoch 2', figure: '' })
  open(first, 'end')
  await expect.poll(() => partsOf(train), SOON).toMatchObject({ output: 'epoch 1\nepoch 2', value: '42' })
  expect(await train.locator('.kb-badge').count()).toBe(0)
  await expect.poll(() => partsOf(belowAnswer('Serve')), SOON).toEqual({ output: 'serving' })
  // An orderly end would keep a record of the job.
  process.kill(first.pid, 'SIGKILL')
  await first.stop()

  const second = await openWeb({ place: first })
  await second.page.getByRole('treeitem', { name: /A conversation/ }).click()
  const kept = await watch(second, 'Train')
  await expect.poll(() => partsOf(kept), SOON).toMatchObject({ output: 'epoch 1\nepoch 2', value: '42' })
  await expect.poll(() => pictureWidths(kept), SOON).toEqual([103])
  await expect.poll(() => partsOf(second.card('Serve')), SOON).toEqual({ error: expect.stringContaining('was ended') })
})
