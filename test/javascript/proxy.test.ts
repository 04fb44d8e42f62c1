import { expect, test } from 'vitest'
import { testKernel } from '../support/kernel.ts'
import { webServer } from '../support/web-server.ts'
import { javascript } from './support.ts'

test.each([
  ['fetch', 'await (await fetch(url)).text()'],
  ['node:http', 'await require("stream/consumers").text(await new Promise(got => require("http").get(url, got)))'],
  [
    'a child',
    'require("child_process").execFileSync("node", ["-e", `fetch("${url}").then(r => r.text()).then(t => process.stdout.write(t))`])',
  ],
])('%s reaches an allowed host, with no setting and no warning', async (_name, code) => {
  const { host } = await webServer((_request, response) => response.end('yes'))
  const kernel = await testKernel({ ...javascript, allowHosts: [host] })
  expect(await kernel.text(`const url = "http://${host}/"\n${code}`)).toBe("'yes'")
})
