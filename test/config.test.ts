import { expect, test } from 'vitest'
import { parse } from 'yaml'
import { parsePluginConfig, parseValidKeys, pluginConfigSchema } from '../src/config.ts'
import { isBridged } from '../src/dsh/bridge/catalogues.ts'

const configOf = (yaml: string) => parsePluginConfig(parse(yaml))
const GUARDS = ['mode', 'bashIn', 'ociRuntime', 'diskMb', 'sandboxConfinement']

test('a key with nothing under it has its default', () => {
  const keys = Object.keys(pluginConfigSchema.shape).filter(key => !GUARDS.includes(key))
  expect(configOf(keys.map(key => `${key}:\n`).join(''))).toEqual(configOf('{}'))
  expect(configOf('bridge:\n  deny:\npreload:\n  python:\nenv:\n  mode:\nmounts:\n- source: /a\n  readOnly:')).toEqual(
    configOf('mounts: [{ source: /a }]'),
  )
})

test.each([...GUARDS, 'bridge:\n  allow'])('`%s:` with nothing under it is refused, since it turns a guard on', key => {
  expect(() => configOf(`${key}:`)).toThrow(`at ${key.replace(':\n  ', '.')}`)
})

test.each(['memroyMb:', 'bridge:\n  alow:', 'preload:\n  pyhton:'])(
  'an unknown key is refused even when empty: %j',
  yaml => {
    expect(() => configOf(yaml)).toThrow(/memroyMb|alow|pyhton/)
  },
)

test('numbers and booleans may be in quotes, and text stays text', () => {
  const defaults = Object.entries(configOf('{}')).filter(([, value]) => /number|boolean/.test(typeof value))
  expect(configOf(defaults.map(([key, value]) => `${key}: "${value}"\n`).join(''))).toEqual({
    ...configOf('{}'),
    writtenLimits: ['memoryMb', 'cpus', 'pidsLimit'],
  })
  expect(configOf('{ memoryMb: "512", cpus: "0.5", gpus: "2", image: "123", env: { A: "007" } }')).toMatchObject({
    memoryMb: 512,
    cpus: 0.5,
    gpus: 2,
    image: '123',
    env: { A: '007' },
  })
})

test.each(['memoryMb: "2g"', 'memoryMb: ""', 'memoryMb: "32"', 'memoryMb: true', 'snapshot: "no"'])(
  '%s is refused',
  yaml => {
    expect(() => configOf(yaml)).toThrow(`at ${yaml.split(':')[0]}`)
  },
)

test('beside a wrong key, the right ones still count', () => {
  const config = parseValidKeys(parse('mode: code\nmemoryMb: lots\nbridge:\n  allow: [read]\n  deny:'))
  expect(config).toMatchObject({ mode: 'code', memoryMb: 2048, bridge: { allow: ['read'] } })
})

test.each([
  ['mode: cod', { mode: 'code' }],
  ['bashin: container', { bashIn: 'container' }],
  ['bash: container', { bashIn: 'container' }],
  ['mdoe: code', { mode: 'code' }],
  ['bashIn: docker', { bashIn: 'container' }],
  ['bridge: { alow: [read] }', { bridge: { allow: [] } }],
  ['memoryMb: lots', { bashIn: 'host', bridge: {} }],
])('with the wrong key %j, the config has %j', (yaml, expected) => {
  expect(parseValidKeys(parse(yaml))).toMatchObject(expected)
})

test.each(['"Bash(rm:*)"', '"bash, write"'])('%s in bridge.deny is refused, since it would deny nothing', entry => {
  expect(() => configOf(`bridge: { deny: [${entry}] }`)).toThrow("expected one tool's name")
})

test.each([
  ['Bash', 'bash', false],
  ['WebFetch', 'web_fetch', false],
  ['mcp.github.create_issue', 'mcp__github__create-issue', false],
  ['mcp__GitHub__*', 'mcp__github__search', false],
  ['mcp__*__delete*', 'mcp__github__delete_file', false],
  ['read_*', 'read', true],
  ['read', 'read_image', true],
])('with %s in bridge.deny, whether cells may call %s is %s', (entry, tool, expected) => {
  expect(isBridged({ deny: [entry] }, tool)).toBe(expected)
})

test.each([
  ['{}', true],
  ['bridge: { deny: [bash] }', true],
  ['allowHosts: []', false],
  ['allowHosts: [example.org]\naskForHosts:', false],
  ['bridge: { allow: [read] }', false],
  ['allowHosts: [example.org]\naskForHosts: true', true],
  ['askForHosts: "false"', false],
])('with %j, askForHosts is %s', (yaml, expected) => {
  expect(configOf(yaml).askForHosts).toBe(expected)
})
