// The key `build`, and Docker's config.json. These builds only add to the default image, which takes seconds.
import { X509Certificate } from 'node:crypto'
import { readFileSync, writeFileSync } from 'node:fs'
import { delimiter, join } from 'node:path'
import { expect, onTestFinished, test } from 'vitest'
import type { KernelConfig } from '../../src/config.ts'
import { defaultImageName, ensureImage, listOldImages, removeImage } from '../../src/runtime/docker/index.ts'
import { loginFor } from '../../src/runtime/docker/logins.ts'
import { buildAuthorities } from '../../src/runtime/docker/recipes.ts'
import { connect } from '../support/engines.ts'
import { testKernel } from '../support/kernel.ts'
import { webServer } from '../support/web-server.ts'
import { folder, useEnv } from './fixture.ts'
import { privateIndex, privateRegistry } from './package-servers.ts'

const engine = await connect()
/** A build on it reaches this test's servers. */
const network = 'host'
const [USER, PASSWORD] = ['ann', 'p:ä?>>~~ss']
const LOGIN = `${USER}:${PASSWORD}`
const auth = Buffer.from(LOGIN).toString('base64')

function useDockerConfig(config: object | string, programs: Record<string, string> = {}): void {
  const root = folder({ 'config.json': typeof config === 'string' ? config : JSON.stringify(config), ...programs })
  useEnv({
    DOCKER_CONFIG: root,
    XDG_RUNTIME_DIR: root,
    XDG_CONFIG_HOME: root,
    REGISTRY_AUTH_FILE: undefined,
    PATH: `${root}${delimiter}${process.env.PATH}`,
  })
}

/** The lines of progress, and the error if there was one. */
async function acquire(config: Partial<KernelConfig>) {
  const lines: string[] = []
  const images = [config.image ?? (await defaultImageName(config.build)), config.build?.baseImage]
  onTestFinished(async () => void (await Promise.all(images.map(name => name && removeImage(engine, name)))))
  const error = await ensureImage(engine, config, { onProgress: line => lines.push(line) }).then(
    () => undefined,
    ({ message }: Error) => message,
  )
  return { lines, error }
}

test('a package comes from an index under a private authority, which cells then trust too', async () => {
  const { url, caFile } = await privateIndex()
  const build = { pip: ['inhouse'], pipIndex: url, caFile, network }
  const name = await defaultImageName(build)
  expect(await acquire({ build })).toEqual({
    lines: [`Building the image ${name}. This happens once.`, 'Installing the packages in build.pip.'],
  })
  expect(await listOldImages(engine)).not.toContain(name)

  const kernel = await testKernel({ build, network })
  const { stdout, text } = await kernel.run(`import inhouse, requests, urllib.request
print(inhouse.ANSWER, requests.get("${url}").status_code, urllib.request.urlopen("${url}").status)
!curl -so /dev/null ${url} && pip download -q -i ${url} inhouse && echo fetched
!node -e 'fetch("${url}").then(answer => console.log(answer.statusText))'`)
  expect(stdout, text).toBe('42 200 200\nfetched\nOK')
})

test('a build trusts the caFile outside `build` too', async () => {
  const { url, caFile } = await privateIndex()
  expect((await acquire({ caFile, build: { pip: ['inhouse==1'], pipIndex: url, network } })).error).toBeUndefined()
})

test("without the authority, the build fails with the installer's error and a remedy, and shows no password", async () => {
  const { url } = await privateIndex()
  const { error } = await acquire({
    build: { pip: ['inhouse'], pipIndex: url.replace('//', '//ann:secret@'), network },
  })
  expect(error).toMatch(/could not build the image.*invalid peer certificate.*`caFile`/s)
  expect(error).not.toMatch('secret')
})

test('aptMirror is asked for each archive, and a package that it lacks is named', async () => {
  const { url, asked } = await webServer()
  const { error } = await acquire({ build: { apt: ['graphviz'], aptMirror: `${url}/debian/`, network } })
  expect(error).toMatch(/\nE: Unable to locate package graphviz\n.*`build\.aptMirror`/s)
  const archives = ['debian/dists/trixie', 'debian/dists/trixie-updates', 'debian-security/dists/trixie-security']
  expect(asked).toEqual(expect.arrayContaining(archives.map(archive => `/${archive}/InRelease`)))
})

test("a build goes through the proxy that Docker's config names for this engine, except for noProxy", async () => {
  const [proxy, unused, mirror] = await Promise.all([webServer(), webServer(), webServer()])
  const build = { pip: ['inhouse'], pipIndex: mirror.url, network }
  useDockerConfig({ proxies: { default: { httpProxy: unused.url }, [engine.endpoint.url]: { httpProxy: proxy.url } } })
  await acquire({ build })
  await acquire({ build: { apt: ['graphviz'], aptMirror: `${mirror.url}/debian`, network } })
  const wanted = ['inhouse/', 'debian/dists/trixie/InRelease'].map(path => `${mirror.url}/${path}`)
  expect(proxy.asked).toEqual(expect.arrayContaining(wanted))
  expect([unused.asked, mirror.asked]).toEqual([[], []])

  useDockerConfig({ proxies: { default: { httpProxy: unused.url, noProxy: '127.0.0.1' } } })
  await acquire({ build })
  expect([unused.asked, mirror.asked]).toEqual([[], ['/inhouse/']])
})

test("the image keeps nothing of the proxy's login", async () => {
  const [{ caFile }, { host }] = await Promise.all([privateIndex(), webServer()])
  useDockerConfig({ proxies: { default: { httpsProxy: `http://ann:secret@${host}` } } })
  expect((await acquire({ build: { caFile, network } })).error).toBeUndefined()
  const image = engine.docker.getImage(await defaultImageName({ caFile }))
  const stored = JSON.stringify([await image.inspect(), await image.history()])
  expect(stored).toMatch('extend.sh')
  expect(stored).not.toMatch('secret')
})

test('a caFile may have CRLF, a BOM, a key or the DER form, and only its certificates are used', async () => {
  const { caFile, keyFile } = await privateIndex()
  useEnv({ SSL_CERT_FILE: undefined })
  const pem = readFileSync(caFile, 'utf8')
  const other = join(folder(), 'my ca.crt')
  for (const content of [
    `\uFEFF${pem.replaceAll('\n', '\r\n')}`,
    readFileSync(keyFile) + pem,
    new X509Certificate(pem).raw,
  ]) {
    writeFileSync(other, content)
    expect(await defaultImageName({ caFile: other })).toBe(await defaultImageName({ caFile }))
    expect(Object.values(await buildAuthorities({ caFile: other }))).toEqual([pem])
  }
  for (const path of [keyFile, `${other}.absent`]) {
    await expect(testKernel({ build: { caFile: path } })).rejects.toThrow(/build\.caFile .* cannot be used.*PEM/s)
  }
})

const helper = (host: string) => ({
  'docker-credential-vault': `#!/bin/sh
[ "$1 $(cat)" = "get ${host}" ] && echo '${JSON.stringify({ Username: USER, Secret: PASSWORD })}'`,
})

test.for([
  ['auths', (host: string) => ({ auths: { elsewhere: { auth: 'bm86bm8=' }, [host]: { auth } } })],
  ['auths with a URL', (host: string) => ({ auths: { [`https://${host}/v1/`]: { auth } } })],
  ['credsStore', (host: string) => ({ auths: { [host]: {} }, credsStore: 'vault' })],
  ['credHelpers', (host: string) => ({ credsStore: 'absent', credHelpers: { [host]: 'vault' } })],
] as const)('a pull logs in by %s', async ([, config]) => {
  const { host, image } = await privateRegistry(LOGIN)
  useDockerConfig(config(host), helper(host))
  expect(await acquire({ image })).toEqual({ lines: [`Pulling the image ${image}. This happens once.`] })
})

test("a pull logs in by Podman's auth.json", async () => {
  const { host, image } = await privateRegistry(LOGIN)
  const auths = { [host]: { auth: 'bm86bm8=' }, [`${host}/team`]: { auth }, [`${host}/team/bas`]: { auth: 'bm86bm8=' } }
  useDockerConfig({}, { 'containers/auth.json': JSON.stringify({ auths }) })
  expect(await acquire({ image })).toEqual({ lines: [`Pulling the image ${image}. This happens once.`] })
})

test("the login of the engine's own command comes first, and Podman's files are read in Podman's order", async () => {
  const file = (key: string, user: string) => JSON.stringify({ auths: { [key]: { auth: btoa(`${user}:x`) } } })
  const HOME = folder({
    '.docker/config.json': file('https://index.docker.io/v1/', 'docker'),
    '.config/containers/auth.json': file('registry.test:5000/v2/', 'config'),
    'run/containers/auth.json': file('docker.io', 'runtime'),
    'named.json': file('docker.io/team', 'named'),
    'path/config.json': file('registry.test/api/docker', 'any path'),
  })
  const user = async (image: string, product: 'Docker' | 'Podman', env = {}) =>
    (await loginFor(image, product, { HOME, XDG_RUNTIME_DIR: join(HOME, 'run'), ...env }))?.username
  const named = { REGISTRY_AUTH_FILE: join(HOME, 'named.json') }
  expect([
    await user('python:3', 'Docker'),
    await user('python:3', 'Podman'),
    await user('index.docker.io/team/base@sha256:00', 'Podman', named),
    await user('other/base', 'Podman', named),
    await user('registry.test:5000/base:1', 'Podman'),
    await user('registry.test/base:1', 'Podman'),
    await user('registry.test/base:1', 'Docker', { DOCKER_CONFIG: join(HOME, 'path') }),
  ]).toEqual(['docker', 'runtime', 'named', 'docker', 'config', undefined, 'any path'])
})

test.for([
  ['a missing credential helper', { credsStore: 'absent' }, /docker-credential-absent/],
  ['a damaged config.json', '{', /cannot be read from .*config\.json/],
] as const)('with %s, a pull says so and tries without a login', async ([, config, cause]) => {
  const { image } = await privateRegistry(LOGIN)
  useDockerConfig(config)
  const { lines, error } = await acquire({ build: { baseImage: image } })
  expect(lines[0]).toMatch(cause)
  expect(error).toMatch(/could not pull.*no basic auth credentials.*`build\.baseImage`.*docker login/s)
})

test('build.baseImage is pulled with its login, and one that is not Debian is refused', async () => {
  const { host, image } = await privateRegistry(LOGIN)
  useDockerConfig({ auths: { [host]: { auth } } })
  const { lines, error } = await acquire({ build: { baseImage: image, network: 'none' } })
  expect(lines.join('\n')).toMatch(/^Pulling the image 127.*\nBuilding the image .*$/)
  expect(error).toMatch(/could not build.*\/bin\/sh.*Debian 13/s)
})
