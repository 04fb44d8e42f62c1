import { lookup } from 'node:dns/promises'
import { expect, test, vi } from 'vitest'
import { allowsAddress, allowsTarget, notPublic, proxyBypass } from '../../src/egress/rules.ts'
import { parseTarget } from '../../src/egress/target.ts'
import { connect, httpServer, networkOf, proxyWith } from './fixture.ts'

// Every name leads to the test's own server, so loopback plays the range of stand-in addresses.
vi.mock('node:dns/promises', () => ({ lookup: vi.fn(async () => [{ address: '127.0.0.1', family: 4 }]) }))

const target = (authority: string) => parseTarget(authority)!
const rulesOf = (allowHosts: string[], fakeIpRanges?: string[]) => networkOf({ allowHosts, fakeIpRanges }).rules
const FAKE = ['198.18.0.1/16', 'fc00::/18']

test.each([
  ['10.0.0.0/8', '10.255.0.1:443', true],
  ['10.0.0.0/8', '[::ffff:10.0.0.1]:80', true],
  ['10.0.0.0/8', '11.0.0.1:443', false],
  ['10.0.0.0/8', '10.0.0.1:22', false],
  ['10.0.0.0/8', 'a.test:443', false],
  ['10.0.0.0/8', '[a00::1]:443', false],
  ['10.1.0.0/16:5432', '10.1.2.3:5432', true],
  ['10.1.0.0/16:5432', '10.1.2.3:443', false],
  ['fd00::/8', '[fd12::1]:443', true],
  ['fd00::/8:81', '[fd12::1]:81', true],
  ['[fd00::]/8:81', '[fd12::1]:81', true],
  ['[fd00::/8]:81', '[fd12::1]:81', true],
  ['fd00::/8', '[fc00::1]:443', false],
  ['100.64.0.0/10', '100.100.1.1:80', true],
  ['127.0.0.0/8', '127.0.0.2:80', true],
  ['0.0.0.0/0', '192.168.0.1:80', true],
  ['::/0', '[2606:4700::1]:80', true],
])('range %s, target %s: %s', (rule, authority, allowed) => {
  expect(allowsTarget(rulesOf([rule]), target(authority))).toBe(allowed)
})

test.each([
  '127.0.0.1',
  '0.0.0.0',
  '169.254.169.254',
  '168.63.129.16',
  '100.100.100.200',
  '198.18.0.1',
  '[::1]',
  '[::]',
  '[fe80::1]',
  '[fd00:ec2::254]',
  '[64:ff9b::a9fe:a9fe]',
])('a wide range does not open %s, and its own entry does', host => {
  const wide = ['0.0.0.0/0', '64.0.0.0/2', '::/0']
  expect(allowsTarget(rulesOf(wide), target(`${host}:80`))).toBe(false)
  expect(allowsTarget(rulesOf([...wide, host]), target(`${host}:80`))).toBe(true)
})

test.each([
  [['*.corp', '10.0.0.0/8'], [], 'wiki.corp:443', '10.1.2.3', true],
  [['db.corp:81', '10.0.0.0/8'], [], 'db.corp:81', '10.1.2.3', false],
  [['10.0.0.0/8'], [], 'approved.test:443', '10.1.2.3', false],
  [['a.test', '0.0.0.0/0'], [], 'a.test:443', '198.18.0.9', false],
  [['a.test'], FAKE, 'a.test:443', '198.18.0.9', true],
  [[], FAKE, 'approved.test:443', 'fc00::9', true],
  [['a.test'], FAKE, 'a.test:443', '198.19.0.9', false],
  [['a.test'], FAKE, 'a.test:443', '10.1.2.3', false],
  [['a.test'], ['0.0.0.0/0'], 'a.test:443', '169.254.169.254', false],
])('rules %j, stand-ins %j, %s at %s: %s', (rules, fake, authority, address, allowed) => {
  expect(allowsAddress(rulesOf(rules, fake), target(authority), address)).toBe(allowed)
})

test.each([
  ['10.0.0.0/33', 'Write host'],
  ['10/8', 'Write host'],
  ['10.0.0.0/8:0', 'Write host'],
  ['cafe/12', 'Write host'],
  ['169.254.0.0/16', 'List each address'],
  ['198.18.0.0/15', 'fakeIpRanges'],
  ['fc00::/64:81', 'fakeIpRanges'],
])('the range %s is refused, with a remedy', (entry, remedy) => {
  expect(() => rulesOf([entry], FAKE)).toThrow(new RegExp(`entry "${entry}" is invalid.*${remedy}`))
})

test.each(['198.18.0.1', '198.18.0.0/15:443'])('%s is no entry of fakeIpRanges', entry => {
  expect(() => rulesOf([], [entry])).toThrow(`fakeIpRanges entry "${entry}"`)
})

test.each(['198.19.0.9', '2001:2::9'])('the refusal of the stand-in %s gives the entry that allows it', address => {
  const refusal = notPublic(rulesOf([]), target('a.test:443'), address)
  const [, entry] = /add "(.*)" to fakeIpRanges in the kernelbox config$/.exec(refusal)!
  expect(allowsAddress(rulesOf([], [entry!]), target('a.test:443'), address)).toBe(true)
})

test("a range of loopback addresses gives cells the host's", () => {
  const bypass = (...allowHosts: string[]) => proxyBypass(rulesOf(allowHosts))
  expect(bypass('0.0.0.0/0')).toBe('localhost,127.0.0.1,::1')
  expect(bypass('127.0.0.0/8:81', 'LOCALHOST:82')).toBe('::1')
})

test('behind stand-in addresses, a cell reaches the listed and the approved names, and nothing else', async () => {
  const { port, sockets } = await httpServer((_request, response) => response.end())
  const allowHosts = [`listed.test:${port}`, `0.0.0.0/0:${port}`]
  const { send } = proxyWith(networkOf({ allowHosts, fakeIpRanges: ['127.0.0.0/8'] }), async ({ host }) =>
    host === 'approved.test' ? undefined : 'declined',
  )
  const status = async (host: string) => (await send(connect(`${host}:${port}`)).until(/\r\n/)).split(' ')[1]
  expect([await status('other.test'), await status('127.0.0.1'), sockets]).toEqual(['403', '403', []])
  expect(lookup).not.toHaveBeenCalled()
  expect([await status('listed.test'), await status('approved.test')]).toEqual(['200', '200'])
})
