import { once } from 'node:events'
import { createServer } from 'node:http'
import type { AddressInfo } from 'node:net'
import { expect, onTestFinished, test } from 'vitest'
import { defaultImageName, ensureImage, findImage, listOldImages, removeImage } from '../../src/runtime/docker/index.ts'
import { connect } from '../support/engines.ts'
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
  expect(lines.join('\n')).toMatch(/^Building the image.*Successfully tagged/s)
  expect((await listOldImages(engine)).map(old => old.name)).toEqual(expect.arrayContaining([usual]))
  expect((await listOldImages(engine)).map(old => old.name)).not.toContain(name)

  await Promise.all(sandboxes.map(sandbox => sandbox.kill().then(() => sandbox.ended)))
  expect(await removeImage(engine, name)).toBe(true)
  expect(await findImage(engine, name)).toBeUndefined()
  await first.startReady()
  expect(builds()).toBe(2)
}, 600_000)

test('a configured image that is absent is pulled, and a failure says what to do', async () => {
  const asked: string[] = []
  const registry = createServer((request, response) => {
    asked.push(request.url!)
    response.writeHead(request.url === '/v2/' ? 200 : 404).end()
  })
  await once(registry.listen(0, '127.0.0.1'), 'listening')
  onTestFinished(() => void registry.close())
  const image = `127.0.0.1:${(registry.address() as AddressInfo).port}/absent:1`
  expect(await complaint(rig({ image }).start())).toMatch(/could not pull the image 127.*Correct `image`/s)
  expect(asked).toContain('/v2/absent/manifests/1')
})

test.for([
  ['build', undefined],
  ['pull', 'mine:1'],
])('a %s that answers 200 fails with the error inside its stream', async ([verb, image]) => {
  const stream = messages({ stream: 'E: disk is full\n' }, { error: 'it went wrong' })
  useEnv({ DOCKER_HOST: await mockEngine((_, response) => response.end(stream)) })
  expect(await complaint(rig({ image }).start())).toMatch(new RegExp(`not ${verb} .*it went wrong\nE: disk is full`))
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
