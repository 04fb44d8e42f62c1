import { execFileSync } from 'node:child_process'
import { createHash } from 'node:crypto'
import { once } from 'node:events'
import { chmodSync, readFileSync } from 'node:fs'
import type { AddressInfo } from 'node:net'
import { join } from 'node:path'
import { createServer } from 'node:tls'
import { expect, onTestFinished, test, vi } from 'vitest'
import { findEndpoints } from '../../src/runtime/docker/endpoint.ts'
import { runAsOtherUser } from '../support/other-user.ts'
import { complaint, folder, rig, useEnv } from './fixture.ts'
import { forwarder, relay } from './relay.ts'

function dockerConfig(currentContext: string, contexts: Record<string, string>): string {
  const metas = Object.entries(contexts).map(([name, Host]) => [
    `contexts/meta/${createHash('sha256').update(name).digest('hex')}/meta.json`,
    JSON.stringify({ Name: name, Endpoints: { docker: { Host } } }),
  ])
  return folder({ 'config.json': `\uFEFF${JSON.stringify({ currentContext })}\r\n`, ...Object.fromEntries(metas) })
}

/** One self-signed certificate, which is the authority, the server's and the client's. */
function certificates(): string {
  const cwd = folder()
  const request = 'req -x509 -newkey ed25519 -nodes -days 1 -subj /CN=test -addext subjectAltName=IP:127.0.0.1'
  execFileSync('openssl', `${request} -keyout key.pem -out cert.pem`.split(' '), { cwd, stdio: 'pipe' })
  execFileSync('cp', ['cert.pem', 'ca.pem'], { cwd })
  return cwd
}

async function tlsEngine(certs: string): Promise<string> {
  const [ca, cert, key] = ['ca.pem', 'cert.pem', 'key.pem'].map(name => readFileSync(join(certs, name)))
  const server = createServer({ ca, cert, key, requestCert: true, allowHalfOpen: true }, forwarder().accept)
  await once(server.listen(0, '127.0.0.1'), 'listening')
  onTestFinished(() => void server.close())
  return `tcp://127.0.0.1:${(server.address() as AddressInfo).port}`
}

test('DOCKER_HOST comes first, then DOCKER_CONTEXT, then the active context, then the usual sockets', async () => {
  const urls = async (env: NodeJS.ProcessEnv) => (await findEndpoints(env)).map(({ url }) => url)
  const DOCKER_CONFIG = dockerConfig('active', { active: 'unix:///active', named: 'unix:///named' })
  expect(await urls({ DOCKER_CONFIG, DOCKER_CONTEXT: 'named', DOCKER_HOST: 'unix:///host' })).toEqual(['unix:///host'])
  expect(await urls({ DOCKER_CONFIG, DOCKER_CONTEXT: 'named' })).toEqual(['unix:///named'])
  expect(await urls({ DOCKER_CONFIG })).toEqual(['unix:///active'])
  const usual = ['/var/run/docker.sock', '/mine/docker.sock', '/mine/podman/podman.sock']
  expect(await urls({ DOCKER_CONFIG, DOCKER_CONTEXT: 'default', XDG_RUNTIME_DIR: '/mine' })).toEqual(
    expect.arrayContaining(usual.map(path => `unix://${path}`)),
  )
  await expect(urls({ DOCKER_CONFIG, DOCKER_CONTEXT: 'gone' })).rejects.toThrow(/context "gone".*docker context use/s)
  await expect(urls({ DOCKER_HOST: 'ssh://me@127.0.0.1' })).rejects.toThrow(/over ssh.*Forward its socket/)
  await expect(urls({ DOCKER_HOST: 'fd://3' })).rejects.toThrow(/no engine address/)
})

test("Colima's and podman machine's sockets are among the usual ones", async () => {
  const urls = async (env: NodeJS.ProcessEnv) => (await findEndpoints(env)).map(({ url }) => url)
  const HOME = folder({ 'podman/file': '' })
  const paths = [
    '.colima/default/docker.sock',
    '.config/colima/default/docker.sock',
    'podman/podman-machine-default-api.sock',
    '.local/share/containers/podman/machine/podman.sock',
  ]
  expect((await urls({ HOME, TMPDIR: HOME })).slice(-4)).toEqual(paths.map(path => `unix://${HOME}/${path}`))
  expect(await urls({ HOME, COLIMA_HOME: '/vm' })).toContain('unix:///vm/default/docker.sock')
  const otherUser = vi.spyOn(process, 'getuid').mockReturnValue(54_321)
  onTestFinished(() => otherUser.mockRestore())
  expect((await urls({ HOME, TMPDIR: HOME })).join()).not.toMatch('api.sock')
})

test('a context is named while its engine is away, and used once that answers', async () => {
  const path = join(folder(), 'engine.sock')
  const DOCKER_CONFIG = dockerConfig('colima', { colima: `unix://${path}` })
  useEnv({ DOCKER_HOST: undefined, DOCKER_CONTEXT: undefined, DOCKER_CONFIG })
  const early = await relay(undefined, `${path}.later`)
  const { start, startReady } = rig()
  expect(await complaint(start())).toMatch(`answers at unix://${path} (from the Docker context "colima")`)
  execFileSync('ln', ['-s', early.path, path])
  await startReady()
  expect(early.links.some(({ request }) => request.includes('/attach'))).toBe(true)
})

test('an engine on TCP is reached with TLS, and closing stdin gets through', async () => {
  const certs = certificates()
  useEnv({ DOCKER_HOST: await tlsEngine(certs), DOCKER_TLS_VERIFY: '1', DOCKER_CERT_PATH: certs })
  const sandbox = await rig().startReady()
  sandbox.stream.end()
  expect(await sandbox.ended).toEqual({ exitCode: 0, outOfMemory: false })
})

test('an engine with another certificate is refused', async () => {
  const DOCKER_HOST = await tlsEngine(certificates())
  useEnv({ DOCKER_HOST, DOCKER_TLS_VERIFY: '1', DOCKER_CERT_PATH: certificates() })
  expect(await complaint(rig().start())).toMatch(new RegExp(`${DOCKER_HOST}.*certificate.*DOCKER_CERT_PATH`))
})

test('a socket that this user may not use is explained', { tags: ['root'] }, async () => {
  const { path, host: DOCKER_HOST } = await relay()
  chmodSync(path, 0)
  const { host, spec } = rig()
  useEnv({ DOCKER_HOST })
  const job = JSON.stringify({ host, spec })
  // Root may use every socket.
  const { stdout } = await runAsOtherUser(checkout => [join(checkout, 'test/runtime/harness.ts'), job])
  expect(stdout).toMatch(/no permission to use the container engine at unix:.*Join the group/)
})

test('an engine that accepts and says nothing fails the start in time', async () => {
  const { host } = await relay(/\/info/)
  useEnv({ DOCKER_HOST: host })
  expect(await complaint(rig({ startupTimeoutMs: 200 }).start())).toMatch(`${host} did not describe itself`)
})
