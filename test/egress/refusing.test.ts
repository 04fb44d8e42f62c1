import { lookup } from 'node:dns/promises'
import { beforeEach, describe, expect, onTestFinished, test, vi } from 'vitest'
import { CONNECT_TIMEOUT_MS } from '../../src/egress/dial.ts'
import { connect, get, httpServer, proxy } from './fixture.ts'

// No question goes to a real resolver: every name leads to the test's own server.
vi.mock('node:dns/promises', () => ({ lookup: vi.fn() }))
const resolver = vi.mocked(lookup as () => Promise<unknown>)
beforeEach(() => void resolver.mockReset().mockResolvedValue([{ address: '127.0.0.1', family: 4 }]))

const origin = () => httpServer((_request, response) => response.end())
const HEAD = /\r\n\r\n/

describe.each([
  ['GET', get],
  ['CONNECT', connect],
])('%s', (_method, ask) => {
  test('an unlisted name is refused before any lookup, with the entry to add', async () => {
    const { port, sockets } = await origin()
    const { send, refusals } = proxy([])
    const reply = await send(ask(`Site.test:${port}`)).until(/config\n$/)
    expect(refusals).toEqual([expect.stringContaining(`add "site.test:${port}" to allowHosts`)])
    expect(reply.split('\r\n')[0]).toBe(`HTTP/1.1 403 ${refusals[0]}`)
    expect(reply.split(HEAD)[1]).toBe(`${refusals[0]}\n`)
    expect(resolver).not.toHaveBeenCalled()
    expect(sockets).toEqual([])
  })

  test('a listed name that resolves to loopback is refused', async () => {
    const { port, sockets, authority } = await origin()
    const { send, refusals } = proxy([`site.test:${port}`, `*.test:${port}`])
    expect(await send(ask(`site.test:${port}`)).until(HEAD)).toMatch(/^HTTP\/1.1 403 site.test:\d+ resolves to/)
    expect(refusals).toEqual([expect.stringContaining(`add "${authority}" to allowHosts`)])
    expect(sockets).toEqual([])
  })

  test.each(['site.test', 'localhost'])('%s is looked up once and reached when it is unlocked', async name => {
    const { port, authority } = await origin()
    const { send, refusals } = proxy([`${name}:${port}`, ...(name === 'localhost' ? [] : [authority])])
    expect(await send(ask(`${name}:${port}`)).until(HEAD)).toMatch(/^HTTP\/1.1 200 /)
    expect(resolver).toHaveBeenCalledOnce()
    expect(refusals).toEqual([])
  })

  test('a name that the user allows is looked up only then, and never leads to a private address', async () => {
    const { port, sockets, authority } = await origin()
    const [asked, answer] = [Promise.withResolvers<void>(), Promise.withResolvers<undefined>()]
    const { send } = proxy([authority], () => (asked.resolve(), answer.promise))
    const reply = send(ask(`site.test:${port}`)).until(HEAD)
    await asked.promise
    expect(resolver).not.toHaveBeenCalled()
    answer.resolve(undefined)
    expect(await reply).toMatch(/^HTTP\/1.1 403 site.test:\d+ resolves to 127.0.0.1, which is not a public/)
    expect(sockets).toEqual([])
  })

  test.each(['127.0.0.1', 'localhost'])('nobody is asked for %s', async host => {
    const { port, sockets } = await origin()
    const decide = vi.fn(async () => undefined)
    expect(
      await proxy([], decide)
        .send(ask(`${host}:${port}`))
        .until(HEAD),
    ).toMatch(/^HTTP\/1.1 403 .* is not allowed;/)
    expect([decide.mock.calls, sockets]).toEqual([[], []])
  })

  test('a failed lookup is a 502 with the cause, not a refusal', async () => {
    resolver.mockRejectedValue(new Error('getaddrinfo ENOTFOUND\r\nsite.test'))
    const { send, refusals } = proxy(['site.test'])
    expect(await send(ask('site.test:80')).until(HEAD)).toMatch(/^HTTP\/1.1 502 .*site.test:80: .*ENOTFOUND\?\?site/)
    expect(refusals).toEqual([])
  })

  test('connecting has a deadline', async () => {
    vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] })
    onTestFinished(() => void vi.useRealTimers())
    resolver.mockImplementation(() => new Promise(() => setImmediate(() => vi.advanceTimersByTime(CONNECT_TIMEOUT_MS))))
    const reply = await proxy(['site.test']).send(ask('site.test:80')).until(HEAD)
    expect(reply).toMatch(/^HTTP\/1.1 502 .*no connection after 15 s/)
  })
})
