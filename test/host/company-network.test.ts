// Cells behind a proxy that needs a login, and under a private authority. No name here can be resolved.
import { expect, test } from 'vitest'
import { ensureImage } from '../../src/runtime/docker/index.ts'
import { useEnv } from '../runtime/fixture.ts'
import { privateIndex } from '../runtime/package-servers.ts'
import { companyProxy, TOKEN } from '../support/company.ts'
import { connect } from '../support/engines.ts'
import { testKernel } from '../support/kernel.ts'

const SITE = 'https://index.example.test'
const allowHosts = ['index.example.test', 'blocked.example.test']

/** Each prints "fetched" only once it has had an answer over TLS. */
const CLIENTS = {
  requests: `import requests; requests.get("${SITE}").raise_for_status(); print("fetched")`,
  urllib: `import urllib.request; urllib.request.urlopen("${SITE}"); print("fetched")`,
  pip: `!pip install --target /tmp/pip -i ${SITE}/simple inhouse >&2 && echo fetched`,
  uv: `!uv pip install -q --target /tmp/uv -i ${SITE}/simple inhouse && echo fetched`,
  curl: `!curl -sSo /dev/null ${SITE} && echo fetched`,
  git: `!git ls-remote ${SITE}/project.git && echo fetched`,
  npm: `!npm ping --loglevel error --fetch-retries 0 --registry ${SITE} && echo fetched`,
  node: `!node -e 'fetch("${SITE}").then(() => console.log("fetched"))'`,
}

test("every client in one's own image gets through the host's https proxy, and no cell sees the login", async () => {
  const { port, caFile, tls } = await privateIndex()
  const { url, asked } = await companyProxy({ tunnelsTo: port, tls })
  useEnv({
    http_proxy: url,
    https_proxy: url,
    HTTPS_PROXY: url,
    ALL_PROXY: url,
    npm_config_proxy: url,
    no_proxy: 'corp',
  })
  const envAllow = ['https_*', 'HTTPS_PROXY', 'ALL_*', 'npm_config_proxy']
  const { name: image } = await ensureImage(await connect())
  const kernel = await testKernel({ image, allowHosts, proxy: 'env', caFile, envAllow })
  for (const [name, code] of Object.entries(CLIENTS)) {
    const { stdout, notes, text } = await kernel.run(code)
    expect([name, stdout, notes], text).toEqual([name, 'fetched', []])
  }
  expect(new Set(asked)).toEqual(new Set(['CONNECT index.example.test:443']))

  const trusted = await kernel.run('import ssl; len(ssl.create_default_context().get_ca_certs())')
  expect(Number(trusted.value)).toBeGreaterThan(50)
  const seen = await kernel.text(`!cat /proc/[0-9]*/environ | tr '\\0' '\\n' | grep -i _proxy | sort -u`)
  expect(seen).toMatch(/^HTTPS_PROXY=http:\/\/127/m)
  expect(seen).not.toMatch(/ann|@/)
  const { notes, text } = await kernel.run('!curl -v https://blocked.example.test')
  expect(notes).toEqual([expect.stringMatching(/^The upstream proxy refused blocked.example.test:443 \(403\)/)])
  expect(text).not.toContain(TOKEN)
})

test("without the authority, each client's error gets a note that names caFile", async () => {
  const { port } = await privateIndex()
  const { url } = await companyProxy({ tunnelsTo: port })
  const kernel = await testKernel({ allowHosts, proxy: url })
  for (const [name, code] of Object.entries(CLIENTS)) {
    const { notes, text } = await kernel.run(code)
    expect([name, notes], text).toEqual([name, [expect.stringContaining('the user can set caFile')]])
  }
})

test('a JavaScript cell in the default image trusts caFile, and `env` has the last word', async () => {
  const { port, caFile } = await privateIndex()
  const { url } = await companyProxy({ tunnelsTo: port })
  const kernel = await testKernel({ language: 'typescript', allowHosts, proxy: url, caFile, env: { PIP_CERT: '/own' } })
  const { stdout, text } = await kernel.run(`console.log((await fetch("${SITE}")).statusText, process.env.PIP_CERT)`)
  expect(stdout, text).toBe('OK /own')
})

test('a proxy is refused where it would not be used', async () => {
  const proxy = 'http://127.0.0.1:1'
  await expect(testKernel({ proxy, network: 'host' })).rejects.toThrow('`proxy` is not used when')
  await expect(testKernel({ proxy, runtime: 'process' })).rejects.toThrow('`proxy` is not used when')
})
