import { createHash, randomBytes } from 'node:crypto'
import { once } from 'node:events'
import { createServer } from 'node:net'
import { buffer } from 'node:stream/consumers'
import { expect, test } from 'vitest'
import type { KernelConfigInput } from '../../src/config.ts'
import { MAX_URLS, urlsOf } from '../../src/dsh/ports/open-urls.ts'
import { MAX_CONNECTIONS } from '../../src/ports/site.ts'
import { testConversation } from '../support/conversation.ts'
import { testKernel } from '../support/kernel.ts'
import { APP } from './app.ts'
import { connectTo, send, upgradeFrom, URL_FORM, visit } from './client.ts'

const sha256 = (bytes: Buffer) => createHash('sha256').update(bytes).digest('hex')

async function serving(config: KernelConfigInput = {}) {
  const { conversation, shell } = testConversation({ pythonImpl: 'stdlib', snapshot: false, ...config })
  const run = shell('main')
  const urls = urlsOf(conversation)
  const open = async (port: number) => urls.open(port, await urls.check(port))
  const port = Number((await run(`${APP}\nserver = start(0)\nserver.server_port`)).value)
  const url = await open(port)
  const { origin, pathname } = new URL(url)
  return { conversation, run, urls, open, port, url, origin, pathname }
}

test('nothing reaches the server without the secret, and the secret does not reach it either', async () => {
  const { run, open, url, origin, pathname } = await serving()
  expect(url).toMatch(URL_FORM)
  await run('start(8001)')
  const other = new URL(await open(8001))
  const page = await visit(`${url}/docs?a=1`, { headers: { accept: 'text/html' } })
  expect(page).toMatchObject({ status: 303, headers: { location: '/docs?a=1' } })
  const [cookie, ...attributes] = page.headers['set-cookie']![0]!.split('; ')
  expect(attributes).toEqual(['Path=/', 'HttpOnly', 'SameSite=Lax'])

  const refused = await Promise.all([
    visit(`${origin}/`),
    visit(`${origin}/app.js`, { method: 'POST' }, Buffer.from('x')),
    visit(`${origin}${pathname.slice(0, -2)}/`),
    visit(`${origin}${other.pathname}`),
    visit(`${other.origin}/`, { headers: { cookie } }),
    visit(`${origin}/`, { headers: { cookie: 'kernelbox-url=' } }),
    // Under these names a browser would send dsh's cookie.
    visit(url, { headers: { host: `127.0.0.1:${other.port}`, cookie } }),
    visit(url, { headers: { host: `localhost:${other.port}`, cookie } }),
  ])
  expect(refused.map(({ status }) => status)).toEqual(Array(8).fill(403))
  expect(JSON.stringify(refused)).not.toContain('.localhost')
  const upgrade = connectTo(url)
  upgrade.get('/socket', upgradeFrom(origin))
  expect(await upgrade.closed).toMatch(/^HTTP\/1.1 403/)
  const hasty = connectTo(url)
  hasty.socket.cork()
  hasty.get('/')
  hasty.get('/socket', upgradeFrom(origin))
  hasty.socket.uncork()
  expect(await hasty.closed).not.toMatch(/HTTP\/1.1 [12]/)
  expect((await run('paths')).value).toBe('[]')

  const kept = connectTo(url)
  kept.get(`${pathname}first`)
  await kept.until(/\r\n0\r\n\r\n$/)
  kept.get('/second')
  expect((await kept.closed).match(/HTTP\/1.1 \d+/g)).toEqual(['HTTP/1.1 200', 'HTTP/1.1 403'])

  const seen = await visit(`${origin}/third`, { headers: { cookie: `a=1; ${cookie}; b=2` } })
  expect(JSON.parse(seen.body)).toMatchObject({ path: '/third', cookie: 'a=1; b=2' })
  expect(seen.body).not.toContain(pathname.slice(1, -1))
  expect(seen.headers['referrer-policy']).toBe('same-origin')
  expect((await run('paths')).value).toBe("['/first', '/third']")
})

test('redirects, strict servers, events, WebSockets and large bodies work', async () => {
  const { run, open, url, origin, pathname } = await serving()
  expect(JSON.parse((await visit(`${url}headers`)).body).host).toBe(new URL(url).host)
  expect((await visit(`${url}relative`)).headers.location).toBe(`${pathname}headers`)
  expect((await visit(`${url}absolute`)).headers.location).toBe(`${url}headers`)
  for (const path of ['nonsense', 'switch']) {
    expect(await visit(url + path)).toMatchObject({ status: 502, body: expect.stringMatching('no valid HTTP') })
  }

  await run('start(8001, "0.0.0.0", strict=True)')
  const strict = await open(8001)
  expect((await visit(`${strict}relative`)).status).toBe(302)
  const headers = { origin: new URL(strict).origin, referer: 'http://example.test/' }
  expect(JSON.parse((await visit(`${strict}headers`, { headers })).body)).toMatchObject({
    host: 'localhost:8001',
    origin: 'http://localhost:8001',
    referer: 'http://example.test/',
  })

  const events = connectTo(url)
  events.get(`${pathname}events`)
  await events.until(/data: first/)
  await run('go_on.set()')
  await events.until(/data: second/)

  const [own, foreign] = [connectTo(url), connectTo(url)]
  own.get(`${pathname}socket`, upgradeFrom(origin))
  foreign.get(`${pathname}socket`, upgradeFrom('http://example.test'))
  expect(await own.until(/hi$/)).toMatch(/^HTTP\/1.1 101/)
  own.socket.write(Buffer.from('\x81\x02\0\0\0\0ok', 'latin1'))
  await own.until(/OK$/)
  own.socket.write(Buffer.from('\x88\0\0\0\0\0', 'latin1'))
  await own.closed
  expect(await foreign.closed).toMatch(/^HTTP\/1.1 403/)

  const upload = randomBytes(32 * 2 ** 20)
  expect((await visit(url, { method: 'POST' }, upload)).body).toBe(sha256(upload))
  // While nobody reads the download, another passes, and cells go on.
  const stalled = await send(`${url}large`)
  await visit(url, { method: 'POST' }, upload)
  expect(Number((await run('sent[0]')).value)).toBeLessThan(32)
  expect(`'${sha256(await buffer(stalled))}'`).toBe((await run('hashlib.sha256(MEGABYTE * 64).hexdigest()')).value)
})

test('odd answers, visitors who leave and endless downloads disturb nothing else', async () => {
  const { run, url, origin, pathname } = await serving()
  expect((await visit(`${url}bad-status`)).status).toBe(502)
  await expect(visit(`${url}cut`)).rejects.toThrow('aborted')
  const { headers } = await visit(`${url}download`)
  expect(Buffer.from(headers['content-disposition']!, 'latin1').toString()).toBe('attachment; filename=表.csv')

  const untilCellGives = (code: string, value: number) =>
    expect.poll(async () => (await run(code)).value, { timeout: 60_000 }).toBe(`${value}`)
  const [plain, upgrade] = [connectTo(url), connectTo(url)]
  for (const path of ['never', 'queued']) plain.get(pathname + path)
  upgrade.get(`${pathname}never`, upgradeFrom(origin))
  await untilCellGives('len(unanswered) + paths.count("/queued")', 3)
  for (const { socket } of [plain, upgrade]) socket.destroy()
  await untilCellGives('len(unanswered)', 0)

  const downloads = await Promise.all(Array.from({ length: MAX_CONNECTIONS }, () => send(`${url}endless`)))
  expect(downloads.filter(({ statusCode }) => statusCode !== 200)).toHaveLength(0)
  for (const download of downloads) download.on('error', () => {}).resume()
  for (let n = 0; n < 8; n++) expect((await run(`${n}`)).value).toBe(`${n}`)
  for (const download of downloads) download.destroy()
})

test('limits and wrong ports have clear answers, and a URL closes with its container', async () => {
  const { conversation, run, urls, open, port, url, origin, pathname } = await serving()
  expect(await open(port)).toBe(url)
  await expect(open(8000)).rejects.toThrow('Nothing listens on port 8000')
  const proxy = Number((await run('import os\nint(os.environ["HTTP_PROXY"].split(":")[2])')).value)
  await expect(open(proxy)).rejects.toThrow("the container's own HTTP proxy")

  await run(`others = [start(8000 + n) for n in range(1, ${MAX_URLS + 1})]`)
  for (let n = 1; n < MAX_URLS; n++) await open(8000 + n)
  await expect(open(8000 + MAX_URLS)).rejects.toThrow(`At most ${MAX_URLS} ports`)
  const first = await open(8001)
  await run('others[0].shutdown()\nothers[0].server_close()')
  expect(await visit(first)).toMatchObject({ status: 502, body: expect.stringMatching('Nothing listens on port 8001') })
  await run('start(8001)')
  expect((await visit(first)).status).toBe(200)

  const sockets = Array.from({ length: MAX_CONNECTIONS }, () => connectTo(url))
  for (const socket of sockets) socket.get(`${pathname}socket`, upgradeFrom(origin))
  await Promise.all(sockets.map(socket => socket.until(/hi$/)))
  expect(await visit(url)).toMatchObject({ status: 503, body: expect.stringMatching(`at most ${MAX_CONNECTIONS}`) })
  sockets[0]!.socket.destroy()
  await expect.poll(async () => (await visit(url)).status, { timeout: 30_000 }).toBe(200)

  await conversation.restart({ kind: 'user-restart' })
  await Promise.all(sockets.map(socket => socket.closed))
  expect(await visit(url)).toMatchObject({ status: 410, body: expect.stringMatching('because the user restarted it') })
  expect(urls.all).toEqual([])
  await expect(open(port)).rejects.toThrow('The kernel is not running')
  await run(`${APP}\nstart(8001)`)
  expect(await open(8001)).not.toBe(first)
  expect((await visit(first)).status).toBe(410)
})

test('under gVisor a server on ::1 is found and reached', { tags: ['root'] }, async () => {
  const { conversation, run, open, port } = await serving({ ociRuntime: 'runsc' })
  await run('server6 = start(8006, "::1")')
  expect(conversation.supervisor!.ports.takeListeners().current).toEqual([
    { port: 8006, ephemeral: false },
    { port, ephemeral: true },
  ])
  expect((await visit(await open(8006))).status).toBe(200)
})

test('without a container a URL works too, and no other user can take its port', async () => {
  const { conversation, url } = await serving({ runtime: 'process' })
  expect((await visit(url)).status).toBe(200)
  expect(conversation.supervisor!.ports.takeListeners().current).toEqual([])
  for (const address of ['127.0.0.1', '::1']) {
    const rival = createServer().listen(Number(new URL(url).port), address)
    await expect(once(rival, 'listening').finally(() => rival.close())).rejects.toThrow(
      /EADDRINUSE|EADDRNOTAVAIL|EAFNO/,
    )
  }
})

test('the library has no user to ask, and says so', async () => {
  const kernel = await testKernel()
  expect(await kernel.text('await __dsh__.expose(8000)')).toContain("only dsh's web UI can give a port a URL")
})
