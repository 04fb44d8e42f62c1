import { expect, test } from 'vitest'
import { testKernel } from '../support/kernel.ts'
import { webServer } from '../support/web-server.ts'

test('pip and uv use build.pipIndex without its login, and `env` has the last word', async () => {
  const requests: string[] = []
  const { host } = await webServer(({ url, headers }, response) => {
    requests.push([url, headers.authorization].join(''))
    response.writeHead(404).end()
  })
  const build = { pipIndex: `http://me:secret@${host}/mirror?token=secret` }
  const kernel = await testKernel({ build, allowHosts: [host], env: { PIP_RETRIES: 2 } })

  await kernel.run('!pip install one; uv pip install --target /tmp/t two')
  expect(requests).toEqual(['/mirror/one/', '/mirror/two/'])
  const environment = await kernel.text('!env')
  expect(environment).toMatch(/^PIP_RETRIES=2$/m)
  expect(environment).not.toContain('secret')
})
