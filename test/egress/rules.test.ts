import { expect, test } from 'vitest'
import { entriesNeededFor, isAskable, PYPI, PYPI_FILES } from '../../src/egress/askable.ts'
import { allowsAddress, allowsTarget, isPublic, notAllowed, notPublic, parseRules } from '../../src/egress/rules.ts'
import { parseTarget } from '../../src/egress/target.ts'

const target = (authority: string) => parseTarget(authority)!

test.each([
  ['example.com', 'example.com:443', true],
  ['example.com', 'EXAMPLE.com.:80', true],
  ['Example.COM.', 'example.com:80', true],
  ['example.com', 'example.com:22', false],
  ['example.com', 'www.example.com:443', false],
  ['example.com', 'example.com.other.test:443', false],
  ['example.com:8443', 'example.com:8443', true],
  ['example.com:8443', 'example.com:443', false],
  ['example.com:80', 'example.com:443', false],
  ['*.example.com', 'a.b.example.com:443', true],
  ['*.example.com', 'example.com:443', false],
  ['*.example.com', 'badexample.com:443', false],
  ['*.example.com:81', 'a.example.com:81', true],
  ['[fd00:0::1]:81', '[FD00::0:1]:81', true],
  ['10.0.0.1', '0xa.1:80', true],
  ['10.0.0.1', '[::ffff:10.0.0.1]:80', true],
  ['10.0.0.1', '010.0.0.1:80', false],
  ['localhost', '127.0.0.1:80', false],
])('rule %s, target %s: %s', (rule, authority, allowed) => {
  expect(allowsTarget(parseRules([rule]), target(authority))).toBe(allowed)
})

test.each(['2130706433', '0x7f000001', '0177.0.0.1', '127.1', '127.0.0.1.', '[::ffff:7f00:1]'])(
  '%s is 127.0.0.1',
  host => expect(target(`${host}:80`)).toEqual({ host: '127.0.0.1', port: 80 }),
)

test.each([
  '',
  'a',
  ':80',
  'a:0',
  'a:65536',
  'a@b:80',
  'a\\b:80',
  'a b:80',
  '.a:80',
  'a..:80',
  '%61:80',
  'é:80',
  '1.2.3.999:80',
  '::1:80',
  '[:::]:80',
  '[fe80::1%eth0]:80',
  `${'a.'.repeat(127)}a:80`,
])('%j is no target', authority => expect(parseTarget(authority)).toBeUndefined())

test.each(['*', '*.0.0.1', 'a:99999', '[:::]', 'https://a', '1.2.3.999'])('the rule %s is rejected by name', rule => {
  expect(() => parseRules([rule])).toThrow(`allowHosts entry "${rule}"`)
})

test.each([
  '0.0.0.0',
  '0.1.2.3',
  '10.1.2.3',
  '100.100.100.200',
  '127.9.9.9',
  '169.254.169.254',
  '172.31.0.1',
  '192.0.0.192',
  '192.168.0.1',
  '198.18.0.1',
  '203.0.113.1',
  '224.0.0.1',
  '240.0.0.1',
  '255.255.255.255',
  '168.63.129.16',
  '::',
  '::1',
  '::7f00:1',
  '::ffff:10.0.0.1',
  '::ffff:0:a00:1',
  '64:ff9b::a00:1',
  '64:ff9b:1::808:808',
  '2002:7f00:1::',
  '2001::1',
  '2001:db8::1',
  'fd00:ec2::254',
  'fe80::1%eth0',
  'fec0::1',
  'ff02::1',
  '4000::1',
])('%s is not public, and a name or wildcard does not unlock it', address => {
  expect(isPublic(address)).toBe(false)
  const rules = parseRules(['a.example.com', '*.example.com', 'localhost'])
  expect(allowsAddress(rules, target('a.example.com:443'), address)).toBe(false)
})

test.each(['8.8.8.8', '172.32.0.1', '2606:4700::1', '::ffff:8.8.8.8', '64:ff9b::808:808'])('%s is public', address => {
  expect(allowsAddress(parseRules(['example.com']), target('example.com:443'), address)).toBe(true)
})

test.each([
  [['db.test:81', '10.0.0.5:81'], 'db.test:81', '10.0.0.5', true],
  [['db.test:81', '10.0.0.5'], 'db.test:81', '10.0.0.5', false],
  [['db.test', '10.0.0.5'], 'db.test:443', '10.0.0.6', false],
  [['db.test', '10.0.0.5'], 'db.test:443', '64:ff9b::a00:5', false],
  [['db.test', '[fd00::5]'], 'db.test:443', 'fd00:0:0::5', true],
  [['10.0.0.5'], 'approved.test:443', '10.0.0.5', false],
  [['localhost:81'], 'localhost:81', '127.0.0.1', true],
  [['localhost:81'], 'localhost:81', '::1', true],
  [['localhost:81'], 'localhost:81', '10.0.0.5', false],
  [['*.localhost'], 'a.localhost:80', '127.0.0.1', false],
])('rules %j, %s at %s: %s', (rules, authority, address, allowed) => {
  expect(allowsAddress(parseRules(rules), target(authority), address)).toBe(allowed)
})

test.each(['example.com:443', 'example.com:8080', '[fd00::1]:81'])('the entries in a refusal allow %s', authority => {
  const entriesIn = (message: string) => parseRules([...message.matchAll(/"(.*?)"/g)].map(([, entry]) => entry!))
  const wanted = target(authority)
  expect(allowsTarget(entriesIn(notAllowed(wanted)), wanted)).toBe(true)
  expect(allowsAddress(entriesIn(notPublic(parseRules([]), wanted, 'fd00::2')), wanted, 'fd00::2')).toBe(true)
})

test("the refusal of another container's name for the host gives the name that works", () => {
  expect(notAllowed(target('host.docker.internal:3000'))).toContain('the user can add "localhost:3000" to allowHosts')
})

test('a refusal stays short for a long name', () => {
  expect(notAllowed(target(`${'abc.'.repeat(60)}test:443`))).toMatch(/^[ -~]{1,260}$/)
})

test.each([
  '8.8.8.8',
  '0x7f.1',
  '[2606:4700::1]',
  'localhost',
  'wiki',
  'wiki.',
  'a.LOCAL',
  'a.internal',
  'a.home.arpa',
])('nobody is asked for %s', host => expect(isAskable(target(`${host}:443`))).toBe(false))

test.each([
  [`${PYPI}:443`, undefined, [PYPI, PYPI_FILES]],
  [`${PYPI_FILES}:443`, undefined, [PYPI, PYPI_FILES]],
  [`${PYPI}:22`, undefined, [`${PYPI}:22`]],
  ['mirror.test:443', 'https://me:secret@Mirror.test/simple', ['mirror.test', PYPI_FILES]],
  ['mirror.test:8443', 'https://mirror.test:8443/simple', ['mirror.test:8443', PYPI_FILES]],
  ['other.test:443', 'https://mirror.test/simple', ['other.test']],
])('%s, with the index %s, needs %j', (authority, pipIndex, entries) => {
  expect(entriesNeededFor(target(authority), pipIndex)).toEqual(entries)
})
