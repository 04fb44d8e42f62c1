import { existsSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test, vi } from 'vitest'
import { EVENTUALLY, LONG_TIMEOUT_MS, systemOf } from '../dsh/fixture.ts'
import { httpServer } from '../egress/fixture.ts'
import { APP } from '../ports/app.ts'
import { URL_FORM, visit } from '../ports/client.ts'
import { testPlugin } from '../support/dsh.ts'
import { python } from '../support/model.ts'
import { openWeb } from '../support/web.ts'

const exposing = (port: number) => python(`await __dsh__.expose(${port})`)
const SERVERS = `${APP}\nfor n in range(4): start(8000 + n)\nopen("up", "w").close()\ngo_on.wait()`
const OUTLASTS_ITS_TIMEOUT = `import asyncio, os
while not os.path.exists("up"): await asyncio.sleep(0.05)
url = asyncio.ensure_future(__dsh__.expose(8000))
while not os.path.exists("asked"): await asyncio.sleep(0.05)
await __dsh__.tools.pass_time()
open("passed", "w").close()
await url`

test("a click opens a cell's server, apart from dsh, until the container ends", { timeout: 360_000 }, async () => {
  const web = await openWeb({
    patch: [testPlugin('probes', { answersQuestions: false })],
    scripts: {
      Serve: [
        python(SERVERS, { background: true }),
        python(OUTLASTS_ITS_TIMEOUT, { timeoutMs: LONG_TIMEOUT_MS }),
        exposing(8000),
        results => `Open [the app](${URL_FORM.exec(results[1]!)}).`,
      ],
      Decline: [exposing(8001), exposing(8001)],
      Delegate: [python('await __dsh__.delegate("Child")')],
      Child: [exposing(8002)],
      Unattended: [exposing(8003), exposing(8000)],
    },
  })
  async function answering(message: string, port: number, name: 'Allow once' | 'Reject') {
    const question = web.page.getByText(`Open the cells' server on port ${port} `).first()
    async function click() {
      writeFileSync(join(web.workspace, 'asked'), '')
      await vi.waitUntil(() => existsSync(join(web.workspace, 'passed')), EVENTUALLY)
      await web.page.getByRole('button', { name }).click()
    }
    await Promise.all([web.say(message, { unfold: false }), question.waitFor().then(click)])
    return web.model.results(message)
  }
  const [, first, second] = await answering('Serve', 8000, 'Allow once')
  expect(systemOf(web.model.requests('Serve')[0]!)).toContain('await __dsh__.expose(port)')
  const url = URL_FORM.exec(first!)![0]
  const { origin } = new URL(url)
  expect(second).toContain(url)

  const context = web.page.context()
  // The oldest dsh has no cookie of its own.
  await web.page.evaluate(() => void (document.cookie = 'login=private'))
  const ofDsh = await context.cookies(web.page.url())
  const [app] = await Promise.all([
    context.waitForEvent('page'),
    web.page.getByRole('link', { name: 'the app' }).click(),
  ])
  await app.getByText('The socket said HELLO').waitFor()
  expect(app.url()).toBe(`${origin}/`)

  const neighbour = await httpServer((_request, response) => response.end())
  const seen = await app.evaluate(
    async ([dsh, other]) => {
      for (const domain of ['localhost', '127.0.0.1']) document.cookie = `planted=1; Domain=${domain}`
      const reaches = (target: string) => fetch(target, { mode: 'no-cors' }).then(Boolean, () => false)
      return {
        cookie: document.cookie,
        headers: await (await fetch('/absolute')).json(),
        reaches: [await reaches(`${dsh}/api/session.list`), await reaches(`http://${other}/`)],
      }
    },
    [new URL(web.page.url()).origin, neighbour.authority],
  )
  expect(seen).toMatchObject({
    cookie: 'app=1',
    headers: { path: '/headers', cookie: 'app=1' },
    reaches: [false, false],
  })
  expect(neighbour.sockets).toEqual([])
  expect(await context.cookies([web.page.url(), 'http://localhost/'])).toEqual(ofDsh)

  const declined = expect.stringMatching('the user declined a URL for port 8001')
  expect(await answering('Decline', 8001, 'Reject')).toEqual([declined, declined])
  await answering('Delegate', 8002, 'Allow once')
  expect(web.model.results('Child')).toEqual([expect.stringMatching(URL_FORM)])

  await web.type('/permission danger-full-access')
  await web.page.getByRole('button', { name: /Full access/i }).waitFor()
  await web.say('Unattended', { unfold: false })
  expect(web.model.results('Unattended')).toEqual([
    expect.stringMatching(/under Full access.*`\/kernel port 8003`/),
    expect.stringContaining(url),
  ])

  await web.type('/kernel port 8003')
  const typed = await web.page.getByRole('link', { name: URL_FORM }).getAttribute('href')
  expect((await visit(`${typed}headers`)).status).toBe(200)

  await web.type('/kernel restart')
  await app.getByText('The socket has closed').waitFor()
  await web.page.getByText('The kernel was stopped').waitFor()
  await app.reload()
  await app.getByText('This URL has closed, because the user restarted it').waitFor()
})
