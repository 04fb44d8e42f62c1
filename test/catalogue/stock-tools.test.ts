import { execFile } from 'node:child_process'
import { once } from 'node:events'
import { mkdtemp, readFile, rm, writeFile } from 'node:fs/promises'
import { createServer } from 'node:http'
import type { AddressInfo } from 'node:net'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { promisify } from 'node:util'
import { expect, onTestFinished, test } from 'vitest'
import { buildCatalogue } from '../../src/languages/python/stubs/index.ts'
import { DSH } from '../support/dsh-command.ts'
import { expectPythonToAgree } from './python.ts'

test("dsh's stock tools are fully typed within 7,000 characters", async () => {
  const home = await mkdtemp(join(tmpdir(), 'kernelbox-catalogue-'))
  const model = createServer((_request, response) => response.writeHead(400).end()).listen(0, '127.0.0.1')
  onTestFinished(async () => {
    model.close()
    await rm(home, { recursive: true })
  })
  await once(model, 'listening')
  const [patch, file] = [join(home, 'patch.yml'), join(home, 'tools.json')]
  const row = { id: 'save-tools', name: join(import.meta.dirname, 'save-tools.mjs'), config: { file } }
  await writeFile(patch, JSON.stringify([{ insert: [row] }]))
  await promisify(execFile)(DSH, ['--profile', 'headless', '--patch', patch, 'hello'], {
    cwd: home,
    env: {
      PATH: process.env.PATH,
      HOME: home,
      DSH_HOME: home,
      DSH_TELEMETRY_DISABLED: '1',
      DEEPSEEK_API_KEY: 'unused',
      DEEPSEEK_BASE_URL: `http://127.0.0.1:${(model.address() as AddressInfo).port}`,
    },
  })

  const catalogue = buildCatalogue(JSON.parse(await readFile(file, 'utf8')))
  expect(catalogue.tools.length).toBeGreaterThanOrEqual(25)
  expect(catalogue.tools.filter(tool => tool.open || tool.returns === 'Any')).toEqual([])
  expect(catalogue.block.length).toBeLessThanOrEqual(7000)
  expectPythonToAgree([catalogue])
})
