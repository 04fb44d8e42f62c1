import { execFileSync } from 'node:child_process'
import { once } from 'node:events'
import { createServer, type RequestListener } from 'node:http'
import { createServer as createTlsServer } from 'node:https'
import { readFileSync } from 'node:fs'
import type { AddressInfo, Server } from 'node:net'
import { join } from 'node:path'
import { Readable } from 'node:stream'
import { buffer } from 'node:stream/consumers'
import { expect, onTestFinished, test } from 'vitest'
import { interrupt } from '../support/cells.ts'
import { scratchFolder, testKernel } from '../support/kernel.ts'

async function listen(server: Server): Promise<string> {
  await once(server.listen(0, '127.0.0.1'), 'listening')
  onTestFinished(() => void server.close())
  return `127.0.0.1:${(server.address() as AddressInfo).port}`
}

const serve = (listener: RequestListener) => listen(createServer(listener))
const FETCH = 'from urllib.request import urlopen\n'
const MAKE_WHEEL = `import zipfile
with zipfile.ZipFile("tiny-1.0-py3-none-any.whl", "w") as wheel:
    wheel.writestr("tiny.py", "answer = 42")
    wheel.writestr("tiny-1.0.dist-info/METADATA", "Metadata-Version: 2.1\\nName: tiny\\nVersion: 1.0\\n")
    wheel.writestr("tiny-1.0.dist-info/WHEEL", "Wheel-Version: 1.0\\nRoot-Is-Purelib: true\\nTag: py3-none-any\\n")
    wheel.writestr("tiny-1.0.dist-info/RECORD", "")
del wheel`

test('%pip install from an allowed index imports in the same cell, and outlives a restart', async () => {
  const workspace = scratchFolder()
  const name = 'tiny-1.0-py3-none-any.whl'
  const index = await serve(({ url }, response) => {
    if (url!.endsWith('.whl')) response.end(readFileSync(join(workspace, name)))
    else response.setHeader('content-type', 'text/html').end(`<a href="/${name}">${name}</a>`)
  })
  const kernel = await testKernel({ workspace, allowHosts: [index] })
  await kernel.run(MAKE_WHEEL)
  expect(
    (await kernel.run(`%pip install --index-url http://${index}/simple tiny\nimport tiny\ntiny.answer`)).value,
  ).toBe('42')
  expect(await kernel.text('import socket; [name for _, name in socket.if_nameindex()]')).toBe("['lo']")
  await kernel.restart()
  expect((await kernel.run('tiny.answer')).value).toBe('42')
})

test('without allowHosts, the result says how to allow the index', async () => {
  let requests = 0
  const index = await serve((_request, response) => response.end(String(++requests)))
  const kernel = await testKernel()
  const { status, notes } = await kernel.run(
    `%env no_proxy=\n%env NO_PROXY=\n%pip install --index-url http://${index}/simple tiny`,
  )
  expect([status, requests]).toEqual(['exception', 0])
  expect(notes).toEqual([expect.stringMatching(`${index} is not allowed; the user can add "${index}" to allowHosts`)])
})

test("JavaScript's fetch reaches an allowed host, and a refusal is explained", async () => {
  const [allowed, other] = await Promise.all(['yes', 'no'].map(text => serve((_, response) => response.end(text))))
  const kernel = await testKernel({ language: 'typescript', allowHosts: [allowed!] })
  expect(await kernel.text(`await (await fetch('http://${allowed}/')).text()`)).toBe("'yes'")
  expect(await kernel.run(`await fetch('http://${other}/')`)).toMatchObject({
    status: 'exception',
    notes: [expect.stringMatching(`${other} is not allowed`)],
  })
})

test("a server in the container is the container's own", async () => {
  const kernel = await testKernel()
  const { value } = await kernel.run(`${FETCH}import http.server, threading
server = http.server.HTTPServer(("127.0.0.1", 0), http.server.SimpleHTTPRequestHandler)
threading.Thread(target=server.handle_request).start()
urlopen(f"http://127.0.0.1:{server.server_port}").status`)
  expect(value).toBe('200')
})

test('TLS passes through CONNECT, with an upload', async () => {
  const workspace = scratchFolder()
  const request =
    'req -x509 -newkey rsa:2048 -nodes -keyout key -out cert -subj /CN=test -addext subjectAltName=IP:127.0.0.1'
  execFileSync('openssl', request.split(' '), { cwd: workspace, stdio: 'ignore' })
  const [key, cert] = ['key', 'cert'].map(name => readFileSync(join(workspace, name)))
  const host = await listen(
    createTlsServer({ key, cert }, async (body, response) => response.end(`${(await buffer(body)).length}`)),
  )
  const kernel = await testKernel({ workspace, allowHosts: [host] })
  const code = `${FETCH}import ssl\nurlopen("https://${host}", b"x" * 5_000_000, context=ssl.create_default_context(cafile="cert")).read()`
  expect(await kernel.text(code)).toBe("b'5000000'")
})

test('a 100 MB download arrives whole, a reader that stalls holds the server back, and an interrupt gets through', async () => {
  const piece = Buffer.alloc(2 ** 20, 'x')
  let sent = 0
  function* pieces(count: number) {
    for (sent = 0; sent < count; sent++) yield piece
  }
  const host = await serve(({ url }, response) =>
    Readable.from(pieces(Number(url!.slice(1))), { objectMode: false }).pipe(response),
  )
  const kernel = await testKernel({ memoryMb: 128, allowHosts: [host] })
  const download = (megabytes: number) => `${FETCH}body = urlopen("http://${host}/${megabytes}")`
  expect(await kernel.text(`${download(100)}\nsum(iter(lambda: len(body.read(1 << 20)), 0)) >> 20`)).toMatch(/\b100\b/)

  await kernel.run(`${download(5000)}\nimport time; body.read(1); time.sleep(1)`)
  expect(sent).toBeLessThan(40)
  const stopped = await interrupt(kernel, 'body.read(9 << 20); print("started")\nwhile body.read(1 << 20): pass')
  expect(stopped.traceback).toMatch(/All variables are kept/)
})
