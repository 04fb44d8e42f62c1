import { lookup } from 'node:dns/promises'
import { once } from 'node:events'
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { afterAll, beforeEach, describe, expect, onTestFinished, test, vi } from 'vitest'
import { type KernelConfigInput, kernelConfigSchema, parseConfig } from '../../src/config.ts'
import { CONNECT_TIMEOUT_MS } from '../../src/egress/dial.ts'
import { parseTarget } from '../../src/egress/target.ts'
import { proxyFor } from '../../src/egress/upstream-choice.ts'
import { LOOKUP_MS } from '../../src/egress/upstream.ts'
import { certificateNotes } from '../../src/output/certificate-note.ts'
import { companyProxy, LOGIN, privateAuthority, TOKEN } from '../support/company.ts'
import { closeOf, connect, get, httpServer, networkOf, proxyWith, tcpServer } from './fixture.ts'

// As behind a company's proxy, the host can resolve no name.
vi.mock('node:dns/promises', () => ({ lookup: vi.fn() }))
const resolver = vi.mocked(lookup as () => Promise<unknown>)
beforeEach(() => void resolver.mockReset().mockRejectedValue(new Error('getaddrinfo ENOTFOUND')))
const resolveTo = (...addresses: string[]) =>
  resolver.mockResolvedValue(addresses.map(address => ({ address, family: 4 })))

const folder = mkdtempSync(join(tmpdir(), 'kernelbox-'))
afterAll(() => rmSync(folder, { recursive: true }))
const { caFile, tls } = privateAuthority(folder)

const HEAD = /\r\n\r\n/
const WHOLE_FAILURE = /\r\n\r\n.+\n$/
const through = (config: KernelConfigInput, env = {}) =>
  proxyWith(networkOf({ allowHosts: ['*.test'], ...config }, env))

function useFakeTimers(): void {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] })
  onTestFinished(() => void vi.useRealTimers())
}

test.each([undefined, tls])('a tunnel and a request pass the proxy with its login (%#)', async tls => {
  const { url, asked } = await companyProxy({ tls })
  const { send, refusals } = through({ proxy: url, caFile })
  const tunnelled = await send(`${connect('site.test:443')}early\n`).until(/early/)
  expect(tunnelled).toBe('HTTP/1.1 200 Connection established\r\n\r\ngreeting\nearly\n')
  const post = 'POST http://site.test/a?b HTTP/1.1\r\nProxy-Authorization: Basic own\r\nContent-Length: 4\r\n\r\nbody'
  expect(await send(post).until(/body/)).toMatch(/^HTTP\/1.1 200 /)
  expect([asked, refusals]).toEqual([['CONNECT site.test:443', 'POST http://site.test/a?b'], []])
})

describe.each([
  ['GET', get],
  ['CONNECT', connect],
])('%s', (_method, ask) => {
  test.each([
    ['site.test', '', /^502 The upstream proxy needs a login \(407\);.*USER:PASSWORD@.*Kerberos$/],
    ['site.test', 'ann:wrong@', /^502 The upstream proxy refused the login \(407\);.*"proxy"/],
    ['blocked.test', `${LOGIN}@`, /^403 The upstream proxy refused blocked.test:80 \(403\);.*operator.*noProxy/],
    ['down.test', `${LOGIN}@`, /^502 The upstream proxy did not reach down.test:80 \(503\);.*noProxy/],
  ])('the answer for %s with the login "%s" is explained, without its words', async (host, login, expected) => {
    const { authority, sockets } = await companyProxy()
    const { send, refusals } = through({ proxy: `http://${login}${authority}` })
    const reply = await send(ask(`${host}:80`)).until(WHOLE_FAILURE)
    expect(reply.split('\r\n')[0]!.replace('HTTP/1.1 ', '')).toMatch(expected)
    expect(refusals).toEqual([reply.split(HEAD)[1]!.trim()])
    expect(reply).not.toMatch(new RegExp(`Not for|wrong|ann|${TOKEN.slice(0, 12)}`))
    await closeOf(sockets[0]!)
  })

  test('a host that is not allowed is not sent to the proxy', async () => {
    const { url, sockets } = await companyProxy()
    const { send } = through({ proxy: url })
    for (const host of ['other.example', '10.0.0.1']) {
      expect(await send(ask(`${host}:80`)).until(HEAD)).toMatch(/^HTTP\/1.1 403 .* is not allowed/)
    }
    expect(sockets).toEqual([])
  })

  test('a name that a cell chose is refused if the host finds a private address among its answers', async () => {
    const { url, asked } = await companyProxy()
    const network = networkOf({ proxy: url, allowHosts: ['*.test', 'named.test'] })
    const { send } = proxyWith(network, () => undefined)
    const status = async (host: string) => (await send(ask(`${host}:80`)).until(HEAD)).split(' ')[1]
    resolveTo('8.8.8.8', '127.0.0.1')
    expect([await status('wild.test'), await status('approved.example'), asked]).toEqual(['403', '403', []])
    resolver.mockClear()
    expect([await status('named.test'), resolver.mock.calls]).toEqual(['200', []])
    resolveTo('198.18.0.7')
    expect(await status('approved.example')).toBe('200')
  })

  test('loopback and noProxy go directly, without the login', async () => {
    const [{ url, sockets }, origin] = await Promise.all([
      companyProxy(),
      httpServer(({ headers }, response) => response.end(`[${headers['proxy-authorization']}]`)),
    ])
    const hosts = [origin.authority, `wiki.corp:${origin.port}`]
    resolveTo('127.0.0.1')
    const { send } = through({ proxy: url, noProxy: ['corp'], allowHosts: hosts })
    for (const host of hosts) {
      const inTunnel = ask === connect ? 'GET / HTTP/1.1\r\nHost: x\r\n\r\n' : ''
      expect(await send(ask(host) + inTunnel).until(/\]/)).toMatch('[undefined]')
    }
    expect(sockets).toEqual([])
  })

  test("a failed lookup says how to use the host's proxy, which is not used unasked", async () => {
    const { url, sockets } = await companyProxy()
    const { send, refusals } = through({}, { HTTPS_PROXY: url })
    expect(await send(ask('site.test:80')).until(HEAD)).toMatch(/^HTTP\/1.1 502 /)
    expect(refusals).toEqual([expect.stringMatching(/ENOTFOUND; the host has HTTPS_PROXY, .* "proxy: env"/)])
    expect([refusals[0]!.includes('corp'), sockets]).toEqual([false, []])
    expect(await through({ proxy: 'env' }, { HTTPS_PROXY: url }).send(ask('site.test:80')).until(HEAD)).toMatch(' 200 ')
    expect(await through({ proxy: 'env' }).send(ask('site.test:80')).until(HEAD)).toMatch('has no HTTPS_PROXY')
  })
})

test("a 403 that may be the site's own is passed on, with a note", async () => {
  const { send, refusals } = through({ proxy: (await companyProxy()).url })
  expect(await send(get('blocked.test', '/unmarked')).until(/a page/)).toMatch(/^HTTP\/1.1 403 Forbidden/)
  expect(refusals).toEqual([expect.stringMatching(/^blocked.test:80 answered 403 through the upstream proxy/)])
})

test('TRACE, whose answer would have the login, is not sent', async () => {
  const { url, sockets } = await companyProxy()
  const reply = await through({ proxy: url }).send('TRACE http://site.test/ HTTP/1.1\r\n\r\n').until(HEAD)
  expect([reply.split(' ')[1], sockets]).toEqual(['405', []])
})

test('an https proxy gets no login unless its authority is known, from caFile or build.caFile', async () => {
  const { url, asked } = await companyProxy({ tls })
  const reply = (config: KernelConfigInput) =>
    through({ proxy: url, ...config })
      .send(connect('site.test:443'))
      .until(HEAD)
  expect(await reply({})).toMatch(/^HTTP\/1.1 502 Cannot connect to the upstream proxy: .*certificate.*set caFile/)
  expect(asked).toEqual([])
  expect(await reply({ build: { caFile } })).toMatch(/^HTTP\/1.1 200 /)
})

test('a proxy that is away, or that speaks no HTTP, is named as the cause', async () => {
  const [gone, other] = await Promise.all([companyProxy(), tcpServer(socket => socket.end('\x05\xff'))])
  await once(gone.server.close(), 'close')
  const reply = (proxy: string) => through({ proxy }).send(connect('site.test:443')).until(HEAD)
  expect(await reply(gone.url)).toMatch(/502 Cannot connect to the upstream proxy: .*ECONNREFUSED.*check that it runs/)
  expect(await reply(`http://${other.authority}`)).toMatch(/502 The upstream proxy made no .*names an HTTP proxy/)
})

test('a silent DNS delays a connection, and a silent proxy ends it', async () => {
  useFakeTimers()
  resolver.mockImplementation(() => new Promise(() => setImmediate(() => vi.advanceTimersByTime(LOOKUP_MS))))
  const { authority } = await tcpServer(socket => socket.once('data', () => vi.advanceTimersByTime(CONNECT_TIMEOUT_MS)))
  const reply = await through({ proxy: `http://${authority}` })
    .send(connect('site.test:443'))
    .until(HEAD)
  expect(reply).toMatch(/^HTTP\/1.1 502 The upstream proxy made no connection to site.test:443: .* after 15 s/)
})

test('a client that leaves while the proxy is silent takes its connection along, and causes no note', async () => {
  const heard = Promise.withResolvers<void>()
  const { authority, sockets } = await tcpServer(socket => socket.on('data', () => heard.resolve()))
  const { send, refusals } = through({ proxy: `http://${authority}` })
  const { accepted } = send(connect('site.test:443'))
  await heard.promise
  accepted.destroy()
  await once(sockets[0]!, 'end')
  expect(refusals).toEqual([])
})

const portFor = (config: KernelConfigInput, env: NodeJS.ProcessEnv, authority: string) =>
  proxyFor(networkOf(config, env).upstream, parseTarget(authority)!, 'tunnels')?.port

test.each([
  ['corp.test', 'corp.test:443', true],
  ['corp.test', 'a.b.corp.test:81', true],
  ['.corp.test', 'a.corp.test:443', true],
  ['*.Corp.test', 'a.corp.test:443', true],
  ['corp.test', 'badcorp.test:443', false],
  ['corp.test:81', 'corp.test:81', true],
  ['corp.test:81', 'corp.test:443', false],
  ['*', 'a.test:443', true],
  ['10.0.0.0/8', '10.1.2.3:81', true],
  ['10.0.0.0/8', '11.1.2.3:81', false],
  ['10.0.0.0/8', 'a.test:443', false],
  ['10.1.2.3', '10.1.2.3:443', true],
  ['fd00::1', '[fd00:0::1]:443', true],
  ['fd00::/8', '[fd00::1]:443', true],
  ['other.test', 'localhost:81', true],
  ['other.test', '[::1]:81', true],
])('the exception %s and %s: direct is %s', (entry, authority, isDirect) => {
  const port = isDirect ? undefined : 3128
  expect(portFor({ proxy: 'http://p.test:3128', noProxy: [entry] }, {}, authority)).toBe(port)
  expect(portFor({ proxy: 'env' }, { https_proxy: 'p.test:3128', NO_PROXY: `<local>, ${entry},` }, authority)).toBe(
    port,
  )
})

test("each of the host's variables has its use, and only under `proxy: env`", () => {
  const env = { HTTP_PROXY: 'http://p.test:1', HTTPS_PROXY: 'http://p.test:2/', ALL_PROXY: 'socks5://p.test:3' }
  expect(networkOf({ proxy: 'env' }, env).upstream).toMatchObject({ requests: { port: 1 }, tunnels: { port: 2 } })
  expect(portFor({ proxy: 'env' }, { http_proxy: 'https://p.test' }, 'a.test:443')).toBe(443)
  expect(portFor({ proxy: 'http://p.test' }, { ...env, NO_PROXY: '*' }, 'a.test:443')).toBe(80)
  expect(networkOf({}, env).upstream).toBeUndefined()
})

test.each([
  'socks5://ann:secret@p.test:1',
  'http://ann:1/secret@p.test',
  'http://ann:secret#@p.test',
  'http://ann:secret@',
])('the proxy %s is refused without being quoted', proxy => {
  expect(() => networkOf({ proxy })).toThrow(/^`proxy` is not the address of an HTTP proxy(?!.*(ann|secret))/)
  expect(() => networkOf({ proxy: 'env' }, { HTTPS_PROXY: proxy })).toThrow(/^HTTPS_PROXY, (?!.*(ann|secret))/)
})

test('a wrong noProxy or caFile is refused by name', () => {
  expect(() => networkOf({ noProxy: ['a.test,b.test'] })).toThrow('noProxy entry "a.test,b.test"')
  expect(() => networkOf({ caFile: join(folder, 'key.pem') })).toThrow(/^caFile .* cannot be used.*PEM/s)
  const cut = join(folder, 'cut.pem')
  writeFileSync(cut, Buffer.concat([tls.cert, tls.cert.subarray(0, 200)]))
  expect(() => networkOf({ caFile: cut })).toThrow('no certificate, or a damaged one')
})

test('the note on an unknown authority tells the two keys apart', () => {
  const note = (config: KernelConfigInput) =>
    certificateNotes(['invalid peer certificate: UnknownIssuer'], parseConfig(kernelConfigSchema, config))[0]
  expect(note({ caFile })).toMatch(/add its certificate to the file that caFile names in the kernelbox config\.$/)
  expect(note({ image: 'own', build: { caFile } })).toMatch(/set caFile .* outside `build`/)
})
