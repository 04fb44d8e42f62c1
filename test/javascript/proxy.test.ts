import { once } from 'node:events'
import { createServer } from 'node:http'
import type { AddressInfo } from 'node:net'
import { expect, onTestFinished, test } from 'vitest'
import { testKernel } from '../support/kernel.ts'
import { javascript } from './support.ts'

test.each([
  ['fetch', 'await (await fetch(url)).text()'],
  ['node:http', 'await require("stream/consumers").text(await new Promise(got => require("http").get(url, got)))'],
  [
    'a child',
    'require("child_process").execFileSync("node", ["-e", `fetch("${url}").then(r => r.text()).then(t => process.stdout.write(t))`])',
  ],
])('%s reaches an allowed host, with no setting and no warning', async (_name, code) => {
  const server = createServer((_request, response) => response.end('yes')).listen(0, '127.0.0.1')
  onTestFinished(() => void server.close())
  await once(server, 'listening')
  const host = `127.0.0.1:${(server.address() as AddressInfo).port}`
  const kernel = await testKernel({ ...javascript, allowHosts: [host] })
  expect(await kernel.text(`const url = "http://${host}/"\n${code}`)).toBe("'yes'")
})
