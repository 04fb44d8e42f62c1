import { expect, test } from 'vitest'
import { call, python } from '../support/model.ts'
import { openWeb, partsOf } from '../support/web.ts'

const HTML = '<img src=x onerror="document.title=1"><b>bold</b>'

test('a card shows the code, and tells each kind of output apart', async () => {
  const code = 'import sys\nprint("out")\nprint("err", file=sys.stderr)\n6 * 7'
  const late = 'import subprocess\njob = subprocess.Popen("cat gate; echo late; touch said", shell=True)'
  const { page, say, card } = await openWeb({
    files: { 'notes.txt': 'hello' },
    scripts: {
      Go: [
        python(code, { description: 'Streams' }),
        python('1 / 0', { description: 'Raise' }),
        python('import sys', { description: 'Import again' }),
        python(`print('${HTML}')\nraise ValueError('${HTML}')`, { description: `Markup ${HTML}` }),
        python('for n in range(100): print("line", n)', { description: 'Long' }),
        python('from __dsh__.tools import read\nawait read(file_path="notes.txt");', { description: 'Bridge' }),
        python(`!mkfifo gate\n${late}`, { description: 'Start a job' }),
        call('bash', { command: ': > gate; until [ -e said ]; do sleep 0.05; done', description: 'Open the gate' }),
        python('job.wait()', { description: 'Afterwards' }),
      ],
    },
  })
  await say('Go')

  expect(await partsOf(card('Streams'))).toEqual({ output: 'out', stderr: 'err', value: '42' })
  await card('Streams').locator('pre span[style*="--shiki-token-keyword"]', { hasText: 'import' }).waitFor()
  await card('Streams').getByRole('button', { name: 'Copy' }).click()
  await card('Streams').getByRole('button', { name: 'Copied' }).waitFor()
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(code)

  expect(await partsOf(card('Raise'))).toEqual({ traceback: expect.stringMatching(/^Traceback.*ZeroDivisionError/s) })
  expect(await partsOf(card('Import again'))).toEqual({ 'model note': expect.stringContaining('already imported') })
  expect(await partsOf(card('Afterwards'))).toMatchObject({ background: 'late', value: '0' })

  expect(await partsOf(card(HTML))).toEqual({ output: HTML, traceback: expect.stringContaining(HTML) })
  expect(await card(HTML).locator('img, b').count()).toBe(0)

  const folded = (await partsOf(card('Long'))).output
  expect(folded).toMatch(/^line 0\n.*line 5\s+Show 88 more lines\s+line 94\n.*line 99$/s)
  await card('Long').getByRole('button', { name: 'Show 88 more lines' }).click()
  expect((await partsOf(card('Long'))).output!.match(/^line /gm)).toHaveLength(100)

  const subRows = page.locator('[data-chat-call-id]', { has: card('Bridge') }).locator('[data-subcalls]')
  expect(await subRows.innerText()).toMatch(/Read\s+notes\.txt/)

  await card('Raise')
    .getByRole('button', { name: /Python.*Raise.*Error/ })
    .press('Enter')
  expect(await partsOf(card('Raise'))).toEqual({})
})

test('run_kernel_code has the same card, also as a sub-row', async () => {
  const nested = 'from __dsh__.tools import run_kernel_code as run\nawait run(language="python", code="print(1); oops")'
  const { page, say, card } = await openWeb({
    scripts: {
      Go: [
        call('run_kernel_code', { language: 'typescript', session: 'js', code: 'console.log("hi")\nreturn { n: 1 }' }),
        python(nested, { description: 'Nested' }),
      ],
    },
  })
  await say('Go')
  expect(await partsOf(card('console.log'))).toEqual({ output: 'hi', value: '{"n":1}' })
  expect(await card('console.log').innerText()).toMatch(/^TypeScript.*session js/s)
  const subCard = page.locator('[data-subcalls] .kb-card')
  expect(await partsOf(subCard)).toEqual({ output: '1', traceback: expect.stringContaining('NameError') })
})

test('the card follows the theme', async () => {
  const { page, say, card } = await openWeb({ scripts: { Go: [python('1', { description: 'One' })] } })
  await say('Go')
  const value = card('One').getByRole('group').locator('pre')
  const red = () => value.evaluate(element => Number(/\d+/.exec(getComputedStyle(element).color)))
  expect(await red()).toBeLessThan(64)
  await page.emulateMedia({ colorScheme: 'dark' })
  await page.locator('body[data-ds-dark-theme]').waitFor()
  expect(await red()).toBeGreaterThan(192)
})
