import { expect, test } from 'vitest'
import { sharedKernel } from '../support/kernel.ts'
import { javascript, valueOf } from './support.ts'

const kernel = sharedKernel(javascript)

test("console output is in order with a child process's", async () => {
  const { stdout, stderr } = await kernel.run(`console.log('%s', 1, { a: 1 })
    require('child_process').execSync('echo 2', { stdio: 'inherit' })
    process.stdout.write(Buffer.from('3\\n'))
    console.error('warning')`)
  expect([stdout.trim(), stderr.trim()]).toEqual(['1 { a: 1 }\n2\n3', 'warning'])
})

test('a stream can be piped to stdout, which stays open', async () => {
  const { stdout } = await kernel.run(`import { pipeline } from 'node:stream/promises'
    await pipeline(require('stream').Readable.from(['a', 'b']), process.stdout)
    console.log('c')`)
  expect(stdout.trim()).toBe('abc')
})

test('what a finished cell prints is background output, even during another cell', async () => {
  await valueOf(kernel, 'let go\nvoid new Promise(resolve => (go = resolve)).then(() => console.log("old"))')
  const result = await kernel.run('go()\nawait new Promise(setImmediate)\nconsole.log("new")')
  expect([result.background.trim(), result.stdout.trim()]).toEqual(['old', 'new'])
})

test('a long value is not cut inside a character', async () => {
  const code = '({ [Symbol.for("nodejs.util.inspect.custom")]: () => "😀\\n".repeat(21846) + "end" })'
  const { value } = await kernel.run(code)
  expect(value).not.toContain('\uFFFD')
  expect(value).toMatch(/😀\nend\s*$/)
})

test.each(['', 'process.exit(3)'])('large output is complete when the cell ends with `%s`', async ending => {
  let printed = 0
  await kernel.run(`console.log('x'.repeat(5e6))\n${ending}`, { onOutput: ({ text }) => (printed += text.length) })
  expect(printed).toBe(5e6 + 1)
})
