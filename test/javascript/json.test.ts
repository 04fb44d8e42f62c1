// The library asks for neither JSON values nor MCP groups, so these tests take a shell from the layer beneath it.
import { mkdtempSync, realpathSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { afterAll, expect, test } from 'vitest'
import { kernelConfigSchema } from '../../src/config.ts'
import { Conversation } from '../../src/core/conversation.ts'
import { createHost } from '../../src/create-host.ts'
import { buildCatalogue } from '../../src/languages/python/stubs/index.ts'

const root = realpathSync(mkdtempSync(join(tmpdir(), 'kernelbox-test-')))
const host = createHost(kernelConfigSchema.parse({ snapshotDir: join(root, 'state') }), {})
const conversation = new Conversation(host, root, { workspace: mkdtempSync(join(root, 'workspace-')), readOnly: false })
const shell = conversation.shell({ language: 'typescript' })
const mcp = { server: 'my-calendar', tool: 'list-events' }
const bridge = {
  tools: buildCatalogue([{ name: 'mcp__my-calendar__list-events', description: '', parameters: {}, mcp }]).tools,
  call: async (name: string) => name,
}
const run = (code: string) => shell.run({ code, value: 'json', bridge })

afterAll(async () => {
  await conversation.close({ forget: true })
  rmSync(root, { recursive: true, force: true })
})

test.each([
  ['undefined', ''],
  ['null', 'null'],
  ['const twice = [1]; ({ a: twice, b: twice, gone: undefined })', '{"a":[1],"b":[1]}'],
  ['[new Date(0), { toJSON: () => 1 }, new (class { x = 2 })()]', '["1970-01-01T00:00:00.000Z",1,{"x":2}]'],
])('%s is sent as JSON', async (code, value) => {
  expect(await run(code)).toMatchObject({ status: 'ok', value })
})

test.each([
  ['() => 1', '[Function (anonymous)]'],
  ['({ n: [1n] })', '{ n: [ 1n ] }'],
  ['const loop = {}; loop.self = loop', '<ref *1> { self: [Circular *1] }'],
  ['new Map([[1, 2]])', 'Map(1) { 1 => 2 }'],
  ['[new Set()]', '[ Set(0) {} ]'],
  ['({ a: { b: 1 }, mean: 0 / 0 })', '{ a: { b: 1 }, mean: NaN }'],
  ['setTimeout(() => {}, 1)', 'Timeout'],
  ['({ timer: setTimeout(() => {}, 1) })', '{ timer: Timeout }'],
  ['setImmediate(() => {})', 'Immediate'],
  ['({ toJSON() { throw 1 } })', '{ toJSON: [Function: toJSON] }'],
])('%s is sent as its text', async (code, text) => {
  const notes = ['The value is not JSON, so this is its text.']
  expect(await run(code)).toMatchObject({ status: 'ok', value: JSON.stringify(text), notes })
})

test('the text of a large value is cut', async () => {
  const { value } = await run('new Map(Array.from({ length: 1e5 }, (_, n) => [n, "x".repeat(1000)]))')
  expect(JSON.parse(value)).toMatch(/^Map\(100000\).{3900,4000}… \(\d+ more characters\)$/s)
})

test('an MCP tool is reached by its group, its own spelling and its flat name', async () => {
  const { value } = await run(`Promise.all([
    tools.mcp.my_calendar.list_events(),
    tools.mcp['my-calendar']['list-events'](),
    tools['mcp__my-calendar__list-events'](),
  ])`)
  expect(JSON.parse(value)).toEqual(Array(3).fill('mcp__my-calendar__list-events'))
})
