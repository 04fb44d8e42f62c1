import { join } from 'node:path'
import { beforeAll, expect, test } from 'vitest'
import { ROOT } from '../support/install.ts'
import { scratchFolder, sharedKernel, testKernel } from '../support/kernel.ts'
import { javascript, valueOf, writeFiles } from './support.ts'

const kernel = sharedKernel(javascript)
const IMPORTS = 'import { exec, execSync, spawnSync } from "node:child_process"\nimport { promisify } from "node:util"'

beforeAll(async () => {
  writeFiles(kernel, { 'fail.sh': 'echo first; echo second; echo complaint >&2; exit 3' })
  await valueOf(kernel, IMPORTS)
})

test.each([
  'execSync("sh fail.sh")',
  'execSync("sh fail.sh", { stdio: "pipe", encoding: "utf8" })',
  'await promisify(exec)("sh fail.sh")',
  'try { execSync("sh fail.sh") } catch (error) { console.log(error) }',
])('%s shows each stream once, as text', async code => {
  const text = await kernel.text(code)
  expect(text).toContain('Command failed: sh fail.sh (exit code 3)')
  expect(text).toContain('first\nsecond')
  expect(text.match(/first|complaint|Buffer/g)?.sort()).toEqual(['complaint', 'first'])
})

test("a child's output is text as a cell's value, and still bytes for the code", async () => {
  expect(await kernel.text('execSync("echo hi")')).toBe("'hi\\n'")
  expect(await kernel.text(String.raw`execSync("printf '\\033[31mred\\033[0m'")`)).toBe("'red'")
  expect(await kernel.text('spawnSync("sh", ["fail.sh"])')).toMatch(/status: 3.*stdout: 'first\\nsecond\\n'/s)
  expect(await kernel.text('Buffer.isBuffer(execSync("echo hi"))')).toBe('true')
})

test('npx vitest runs the tests of a repository, and prints plain text', async () => {
  const workspace = scratchFolder()
  const mounts = [{ source: join(ROOT, 'node_modules'), target: join(workspace, 'node_modules') }]
  const project = await testKernel({ ...javascript, workspace, mounts })
  writeFiles(project, {
    'package.json': '{ "type": "module" }',
    'sum.test.ts':
      'import { expect, test } from "vitest"\ntest("good", () => {})\ntest("bad", () => expect(1 + 1).toBe(3))',
  })
  const failed = await project.text(`${IMPORTS}\nexecSync("npx vitest")`)
  expect(failed).toContain('1 failed | 1 passed')
  expect(failed.match(/expected 2 to be 3/g)).toHaveLength(1)
  expect(failed).not.toContain('\u001B')
  expect(await valueOf(project, 'execSync("npx vitest -t good")')).toContain('1 passed')
})
