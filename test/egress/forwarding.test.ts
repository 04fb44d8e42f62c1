import { once } from 'node:events'
import { text } from 'node:stream/consumers'
import { expect, test } from 'vitest'
import { closeOf, connect, get, httpServer, proxy, tcpServer } from './fixture.ts'

async function recorder() {
  const seen: any[] = []
  const origin = await httpServer(async (request, response) => {
    seen.push({ url: request.url, headers: request.headers, body: await text(request) })
    response.setHeader('Set-Cookie', ['a=1', 'b=2']).setHeader('Connection', 'close, X-Hop').setHeader('X-Hop', '1')
    response.end('done')
  })
  return { ...origin, seen }
}

test('a request arrives with its own path, the decided Host and no hop-by-hop headers', async () => {
  const { authority, seen } = await recorder()
  const reply = await proxy([authority])
    .send(
      `POST http://${authority}/a/../%2f?q='1' HTTP/1.1\r\nHost: other.test\r\nProxy-Authorization: x\r\n` +
        'Connection: X-Hop, Upgrade\r\nUpgrade: h2c\r\nX-Hop: 1\r\nX-Kept: 1\r\nContent-Length: 2\r\n\r\nhi',
    )
    .until(/done/)
  const headers = { host: authority, 'x-kept': '1', 'content-length': '2', connection: expect.any(String) }
  expect(seen).toEqual([{ url: "/a/../%2f?q='1'", headers, body: 'hi' }])
  expect(reply).toMatch(/^HTTP\/1.1 200 OK\r\nSet-Cookie: a=1\r\nSet-Cookie: b=2\r\n/)
  expect(reply).not.toMatch(/X-Hop|close/)
})

test.each([
  'Connection: Content-Length\r\nContent-Length: 5\r\n\r\nhello',
  'Transfer-Encoding: chunked\r\n\r\n5\r\nhello\r\n0\r\n\r\n',
  'Expect: 100-continue\r\nContent-Length: 5\r\n\r\nhello',
])('a body stays a body: %j', async rest => {
  const { authority, seen } = await recorder()
  await proxy([authority]).send(`GET http://${authority}?q HTTP/1.1\r\n${rest}`).until(/done/)
  expect(seen).toMatchObject([{ url: '/?q', body: 'hello' }])
})

test('each request on one connection is decided afresh', async () => {
  const [allowed, other] = [await recorder(), await recorder()]
  const { client, until } = proxy([allowed.authority]).send(get(allowed.authority))
  await until(/done/)
  client.write(get(other.authority) + get(allowed.authority))
  expect((await until(/done[^]*done/)).match(/(?<=HTTP\/1.1 )\d+/g)).toEqual(['200', '403', '200'])
  expect(other.sockets).toEqual([])
})

test('a tunnel carries early bytes, and an answer that follows the end of the input', async () => {
  const { authority } = await tcpServer(socket => {
    let heard = ''
    socket.on('data', chunk => (heard += chunk)).on('end', () => socket.end(`<${heard}>`))
  })
  const { client, accepted, until } = proxy([authority]).send(`${connect(authority)}early`)
  client.end(' late')
  expect(await until(/>/)).toBe('HTTP/1.1 200 Connection established\r\n\r\n<early late>')
  await closeOf(accepted)
})

test('a tunnel delivers all of an upload after the server has ended its side', async () => {
  let bytes = 0
  const { authority, sockets } = await tcpServer(socket => socket.on('data', chunk => (bytes += chunk.length)).end())
  const { client } = proxy([authority]).send(connect(authority))
  await once(client, 'end')
  client.end(Buffer.alloc(20 << 20))
  await expect.poll(() => sockets.length).toBe(1)
  await closeOf(sockets[0]!)
  expect(bytes).toBe(20 << 20)
})

test.each([get, connect])('a client that does not read holds the server back (%#)', async ask => {
  const chunk = Buffer.alloc(1 << 20)
  const stalled = Promise.withResolvers<void>()
  let sentMb = 0
  const { authority } = await tcpServer(async socket => {
    socket.resume().write('HTTP/1.0 200 OK\r\n\r\n')
    for (; sentMb < 100; sentMb++) {
      // That nothing moves can only be seen by waiting.
      const timer = setTimeout(stalled.resolve, 200)
      await new Promise(resolve => socket.write(chunk, resolve))
      clearTimeout(timer)
    }
    stalled.resolve()
    socket.end()
  })
  const { client } = proxy([authority]).open()
  client.write(ask(authority).replace('1.1', '1.0'))
  await stalled.promise
  expect(sentMb).toBeLessThan(50)
  let bytes = 0
  await once(
    client.on('data', data => (bytes += data.length)),
    'end',
  )
  expect(bytes >> 20).toBe(100)
})
