import { expect, test } from 'vitest'
import { sharedKernel } from '../support/kernel.ts'
import { javascript, valueOf } from './support.ts'

const kernel = sharedKernel(javascript)

test("a failed call is a ToolCallError with the tool's name and the caller's line", async () => {
  const code = 'await tools.refuse().catch(error => [error instanceof ToolCallError, error.toolName, error.message])'
  expect(await valueOf(kernel, code)).toBe("[ true, 'refuse', 'not today' ]")
  const { traceback, executionCount } = await kernel.run('\nawait tools.refuse({})')
  expect(traceback).toContain(`ToolCallError: not today\n    at cell-${executionCount}:2`)
})

test.each([
  ['{ list: [1n] }', 'arguments.list[0] is a BigInt'],
  ['{ run() {} }', 'arguments.run is a function'],
  ['"text"', 'must be one object'],
  ['{ text: "x".repeat(17 * 2 ** 20) }', 'over the limit of 16 MiB'],
])('the arguments %s fail in the cell', async (args, reason) => {
  expect(await kernel.run(`await tools.echo(${args})`)).toMatchObject({
    status: 'exception',
    traceback: expect.stringContaining(reason),
  })
})

test('large arguments and results pass', async () => {
  expect(await valueOf(kernel, '(await tools.echo({ text: "é".repeat(4e6) })).text.length')).toBe('4000000')
})

test("a finished cell's task cannot call, even while another cell runs", async () => {
  await valueOf(kernel, 'let release\nconst late = new Promise(r => (release = r)).then(() => tools.echo({}))')
  expect(await valueOf(kernel, 'release()\nawait late.catch(String)')).toContain('ToolCallError: echo was not called')
})

test('a call that is open when its cell ends fails quietly', async () => {
  const first = await kernel.run('tools.never()\nconst open = tools.never().then(() => "answered")')
  const second = await kernel.run('await open.catch(String)')
  expect(second.value).toContain('the cell ended before never answered')
  expect(first.stderr + second.stderr + second.background).toBe('')
})
