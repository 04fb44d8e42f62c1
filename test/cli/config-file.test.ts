import { join } from 'node:path'
import { expect, test } from 'vitest'
import { loadConfig } from '../../src/cli/settings.ts'
import { place } from './fixture.ts'

const load = (content: string) => loadConfig(join(place({ 'my config': content }).workspace, 'my config'))

const PATCH = `- id: other
  config: { key: !!js process.env.KEY }
- id: kernelbox
  config: { memoryMb: 128, cpus: 1 }
- id: kernelbox
  config:
    memoryMb: 256
`

test.each([
  ['YAML', 'memoryMb: 256\nmode: code\n'],
  ['YAML with a BOM and CRLF', '\uFEFFmemoryMb: 256\r\nmode: code\r\n'],
  ['JSON with a BOM and tabs', '\uFEFF{\r\n\t"memoryMb": 256\r\n}'],
  ["dsh's patch file, where the last entry wins whole", PATCH],
  ['a patch with a BOM', `\uFEFF${PATCH}`],
  [
    'a patch that inserts the row',
    '- insert:\n    - { id: kernelbox, name: dsh-kernelbox, config: { memoryMb: 256 } }',
  ],
])('it reads %s', async (_, content) => {
  expect(await load(content)).toMatchObject({ memoryMb: 256, cpus: 2 })
})

test.each([
  ['memoryMB: 256', 'Unrecognized key: "memoryMB"'],
  ['retentionMs: 30d', 'at retentionMs'],
  ['a: [1', 'line 1'],
  ['cpus: 1\ncpus: 2', 'must be unique'],
  ['# nothing', 'It is empty'],
  ['[]', 'no entry with `id: kernelbox`'],
  ['- id: kernelbox\n  config:\n  hide: [.env]', 'has `hide` beside `id`'],
  ['- id: kernelbox\n  Config: { hide: [.env] }', 'has `Config` beside `id`'],
  ['image: !!js process.env.IMAGE', 'Only dsh evaluates !!js'],
  ['network: bridge\nallowHosts: [example.org]', 'restricts nothing'],
])('it refuses %j', async (content, message) => {
  await expect(load(content)).rejects.toThrow(message)
})

test('a syntax error does not quote a login', async () => {
  await expect(load('proxy: "http://ann:secret@proxy.test')).rejects.toThrow(/line 1, column \d+$/)
})

test('a row that asks for confinement never runs unconfined', async () => {
  const { kernelbox } = place({ 'c.yml': 'runtime: process\nsandboxConfinement: true', 'a.py': 'print("ran")' })
  const outcome = await kernelbox('run', '--config', 'c.yml', 'a.py')
  expect(outcome).toEqual({ code: 2, stdout: '', stderr: expect.stringContaining('will not run code unconfined') })
})
