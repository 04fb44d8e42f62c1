import { once } from 'node:events'
import { duplexPair } from 'node:stream'
import { setImmediate } from 'node:timers/promises'
import { expect, test } from 'vitest'
import { createEgress, MAX_CONNECTIONS } from '../../src/egress/index.ts'
import { closeOf, connect, get, httpServer, networkOf, proxy, tcpServer } from './fixture.ts'

// Vitest fails the run on any unhandled error or rejection, which is half of what these tests check.

const HEAD = /\r\n\r\n/

test.each([get, connect])('a server that has stopped gives 502 with the cause (%#)', async ask => {
  const { server, authority } = await tcpServer(() => {})
  await once(server.close(), 'close')
  expect(await proxy([authority]).send(ask(authority)).until(HEAD)).toMatch(/^HTTP\/1.1 502 .*ECONNREFUSED/)
})

test.each([
  '',
  'junk\r\n\r\n',
  'HTTP/1.1 099 Low\r\n\r\n',
  'HTTP/1.1 200 \x01\r\n\r\n',
  'HTTP/1.1 101 Switching\r\nConnection: Upgrade\r\nUpgrade: x\r\n\r\n',
])('the answer %j gives 502', async answer => {
  const { authority } = await tcpServer(socket => socket.once('data', () => socket.end(answer)))
  expect(await proxy([authority]).send(get(authority)).until(HEAD)).toMatch(/^HTTP\/1.1 502 /)
})

test('an answer that is cut short is not passed off as whole', async () => {
  const { authority, sockets } = await httpServer((_request, response) => response.write('part'))
  const { accepted, until } = proxy([authority]).send(get(authority))
  await until(/part/)
  sockets[0]!.destroy()
  await closeOf(accepted)
  expect(await until(/part/)).not.toMatch(/\r\n0\r\n\r\n$/)
})

test.each([
  'GET / HTTP/1.1\r\n\r\n',
  'GET ftp://site.test/ HTTP/1.1\r\n\r\n',
  'GET http://a@site.test/ HTTP/1.1\r\n\r\n',
  'CONNECT site.test HTTP/1.1\r\n\r\n',
  '\x16\x03\x01\x00',
])('the request %j gives 400', async request => {
  expect(await proxy([]).send(request).until(HEAD)).toMatch(/^HTTP\/1.1 400 /)
})

test.each([get, connect])('a client that goes, and close(), both end the connection to the server (%#)', async ask => {
  const { server, authority } = await tcpServer(socket => socket.resume())
  const { send, egress, open } = proxy([authority])
  for (const stop of ['client', 'close']) {
    const { accepted } = send(ask(authority))
    const [socket] = await once(server, 'connection')
    if (stop === 'client') accepted.destroy(new Error('gone'))
    else egress.close()
    await new Promise(resolve => socket.once('end', resolve).once('close', resolve))
    expect(accepted.destroyed).toBe(true)
  }
  expect(open().accepted.destroyed).toBe(true)
})

test('clients, and the connections that one client asks for, are limited', async () => {
  const { authority } = await httpServer((_request, response) => response.end())
  const { send, open } = proxy([authority])
  const reply = await send(get(authority).repeat(MAX_CONNECTIONS + 1)).until(/close some first\n/)
  expect(reply.match(/HTTP\/1.1 200/g)).toHaveLength(MAX_CONNECTIONS)
  const others = Array.from({ length: MAX_CONNECTIONS }, () => open().accepted)
  expect(others.filter(other => other.destroyed)).toEqual([others.at(-1)])
})

test('an onRefusal that throws costs only that connection', async () => {
  const [client, accepted] = duplexPair()
  const onRefusal = () => {
    throw new Error('broken')
  }
  createEgress({ network: networkOf({}), decide: async () => 'refused', onRefusal }).accept(accepted)
  client.write(connect('site.test:443'))
  await closeOf(accepted)
  expect(accepted.destroyed).toBe(true)
})

test('mixed and broken requests, dropped at any moment, leave nothing open', async () => {
  const { authority, sockets } = await httpServer((request, response) => response.end(`${request.url} done`))
  const { send } = proxy([authority])
  const post = `POST http://${authority}/ HTTP/1.1\r\n`
  const pieces = [
    get(authority),
    connect(authority),
    get('site.test'),
    connect('site.test:443'),
    'junk\r\n',
    '0\r\n\r\n',
    `${post}Content-Length: 9\r\n\r\nabc`,
    `${post}Transfer-Encoding: chunked\r\n\r\n`,
    `${post}Expect: x\r\n\r\n`,
    `${post}Connection: close\r\n\r\n`,
    `${post}Connection: upgrade\r\nUpgrade: x\r\n\r\n`,
  ]
  let seed = 1
  const below = (limit: number) => (seed = (seed * 48_271) % 0x7fff_ffff) % limit
  for (let round = 0; round < 1500; round++) {
    const { client, accepted } = send('')
    for (let step = below(8); step >= 0; step--) {
      client.write(pieces[below(pieces.length)])
      for (let turn = below(3); turn > 0; turn--) await setImmediate()
    }
    if (below(2)) await setImmediate(client.end())
    accepted.destroy(below(2) ? new Error('gone') : undefined)
  }
  expect(await send(get(authority, '/last')).until(/done/)).toContain('/last done')
  await Promise.all(sockets.map(closeOf))
})

test('a client that floods requests without reading is held back, and then gets every answer', async () => {
  const { open, refusals } = proxy([])
  const { client } = open()
  for (let batch = 0; batch < 100; batch++) await setImmediate(client.write(get('site.test').repeat(100)))
  expect(refusals.length).toBeLessThan(1000)
  let received = ''
  client.on('data', chunk => (received += chunk)).write('GET / HTTP/1.0\r\n\r\n')
  await once(client, 'end')
  expect(received.match(/HTTP\/1.1 403/g)).toHaveLength(10_000)
})
