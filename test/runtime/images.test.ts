import { expect, onTestFinished, test } from 'vitest'
import { defaultImageName, ensureImage, findImage, listOldImages, removeImage } from '../../src/runtime/docker/index.ts'
import { connect } from '../support/engines.ts'
import { webServer } from '../support/web-server.ts'
import { complaint, harness, rig, unique, useEnv } from './fixture.ts'
import { mockEngine, relay } from './relay.ts'

const messages = (...items: object[]) => items.map(item => `${JSON.stringify(item)}\r\n`).join('')
const STEP = messages({ stream: 'Step 1' })

test('the default image is built once for all who wait, and again when it was removed', async () => {
  // Another name for the same base changes the hash, while the engine's cache keeps the build short.
  const engine = await connect()
  const base = `kernelbox-test-base:${unique()}`
  await engine.docker.getImage(process.env.KERNELBOX_TEST_BASE_IMAGE!).tag({ repo: base })
  const usual = (await ensureImage(engine)).name
  const { host, links } = await relay()
  useEnv({ DOCKER_HOST: host, KERNELBOX_BASE_IMAGE: base })
  const name = await defaultImageName()
  onTestFinished(async () => void (await Promise.all([name, base].map(each => removeImage(engine, each)))))
  const builds = () => links.filter(({ request }) => request.includes('/build')).length
  expect(name).not.toBe(usual)

  const lines: string[] = []
  const quitter = new AbortController()
  const [first, second] = [rig(), rig()]
  const [cancelled, ...sandboxes] = await Promise.all([
    complaint(rig().start({ signal: quitter.signal, onProgress: () => quitter.abort() })),
    first.start({ onProgress: line => lines.push(line) }),
    second.start(),
  ])
  expect([cancelled, builds(), ...sandboxes.map(sandbox => sandbox.image)]).toEqual([
    'The start was cancelled.',
    1,
    name,
    name,
  ])
  expect(lines[0]).toBe(`Building the image ${name}. This happens once.`)
  expect(lines.length).toBeLessThan(5)
  expect(await listOldImages(engine)).toEqual(expect.arrayContaining([usual]))
  expect(await listOldImages(engine)).not.toContain(name)

  await Promise.all(sandboxes.map(sandbox => sandbox.kill().then(() => sandbox.ended)))
  expect(await removeImage(engine, name)).toBe(true)
  expect(await findImage(engine, name)).toBeUndefined()
  await first.startReady()
  expect(builds()).toBe(2)
}, 600_000)

test('a configured image that is absent is pulled, and a failure says what to do', async () => {
  const { asked, host } = await webServer(({ url }, response) => response.writeHead(url === '/v2/' ? 200 : 404).end())
  const image = `${host}/absent:1`
  expect(await complaint(rig({ image }).start())).toMatch(/could not pull the image 127.*Correct `image`/s)
  expect(asked).toContain('/v2/absent/manifests/1')
})

test.for([
  ['build', 'error', undefined, 'it went wrong'],
  ['pull', 'error', 'mine:1', 'it went wrong'],
  ['pull', 'errorDetail', 'mine:1', { message: 'it went wrong' }],
] as const)('a %s that answers 200 fails with the %s inside its stream', async ([verb, key, image, error]) => {
  const stream = messages({ stream: 'E: disk is full\n' }, { [key]: error })
  useEnv({ DOCKER_HOST: await mockEngine((_, response) => response.end(stream)) })
  expect(await complaint(rig({ image }).start())).toMatch(new RegExp(`not ${verb} .*it went wrong\nE: disk is full`))
})

test("a pull of 900 MB takes a few lines, from messages without `progress` as Docker 29's and Podman's", async () => {
  const steps = Array.from({ length: 900 }, (_, index) => ({
    status: 'Downloading',
    id: `layer-${index % 30}`,
    progressDetail: { current: (Math.floor(index / 30) + 1) * 1e6, total: 30e6 },
  }))
  const unpacking = { status: 'Extracting', id: 'layer-0', progressDetail: { current: 9e9 } }
  useEnv({ DOCKER_HOST: await mockEngine((_, response) => response.end(messages(...steps, unpacking))) })
  const lines: string[] = []
  await complaint(rig({ image: 'mine:1' }).start({ onProgress: line => lines.push(line) }))
  expect(lines.slice(1)).toEqual([10, 20, 40, 80, 160, 320, 640].map(size => `Downloaded ${size} MB so far.`))
})

test('a build that ends without an image fails', async () => {
  useEnv({ DOCKER_HOST: await mockEngine((_, response) => response.end(STEP)) })
  expect(await complaint(rig().start())).toMatch('did not finish the build')
})

test('a build whose connection is cut fails', async () => {
  const host = await mockEngine((_, response) => response.write(STEP, () => response.destroy()))
  useEnv({ DOCKER_HOST: host })
  expect(await complaint(rig().start())).toMatch(host)
})

test('a build that nobody waits for does not keep the process alive', async () => {
  const building = Promise.withResolvers<unknown>()
  const DOCKER_HOST = await mockEngine((_, response) => response.write(STEP, building.resolve))
  const { host, spec } = rig()
  const { child, exited, line } = harness({ host, spec }, { env: { DOCKER_HOST } })
  await building.promise
  child.stdin!.end()
  expect(await line).toMatch('cancelled')
  expect(await exited).toEqual([0, null])
})
