/** @module-tag root */
import { spawnSync } from 'node:child_process'
import { afterAll, beforeAll, beforeEach, expect, test, vi } from 'vitest'
import { CONVERSATION, ensureImage, listContainers, OWNER, PROCESS } from '../../src/runtime/docker/index.ts'
import { harnessLabels, PID_SPACE } from '../../src/runtime/labels.ts'
import { connect, startPrivateDocker, type TestEngine } from '../support/engines.ts'
import { harness, remains, rig, scripted, useEnv } from './fixture.ts'

// On the shared engine, another test's sweep could take these containers first.
let own: TestEngine
beforeAll(async () => void (own = await startPrivateDocker()))
afterAll(() => own?.stop())
beforeEach(() => useEnv({ DOCKER_HOST: own.host }))

test('the container of a SIGKILLed harness goes by itself', async () => {
  const { host, spec } = rig()
  const { child, line } = harness({ host, spec })
  expect(await line).toBe('ready')
  child.kill('SIGKILL')
  await vi.waitFor(async () => expect((await remains(spec, own.host)).containers).toBe(0), { timeout: 30_000 })
})

test('a harness exits by itself once its sandbox has ended', async () => {
  const { host, spec } = rig()
  const { child, line, exited } = harness({ host, spec })
  expect(await line).toBe('ready')
  child.stdin!.end()
  expect(await exited).toEqual([0, null])
  expect((await remains(spec, own.host)).containers).toBe(0)
})

test('a container is labelled with its owner, process and conversation', async () => {
  const { startReady, spec } = rig()
  const { id } = await startReady()
  const listed = (await listContainers(await connect(own.host))).find(container => container.id === id)
  expect(listed).toMatchObject({ own: true, harness: 'alive', state: 'running' })
  expect(listed?.labels).toMatchObject({
    'dsh-kernelbox': '1',
    [OWNER]: expect.stringMatching(`^${process.getuid!()}@`),
    [PROCESS]: expect.stringMatching(`^${process.pid}:\\d+$`),
    [CONVERSATION]: spec.conversation,
  })
})

test('a sweep takes only what a dead harness of this user left', async () => {
  const engine = await connect(own.host)
  const { id: Image } = await ensureImage(engine)
  const leave = async (labels: object, running = true) => {
    const options = { Image, Cmd: ['sleep', '999'], Labels: { ...harnessLabels(), ...labels }, NetworkDisabled: true }
    const container = await engine.docker.createContainer(options)
    if (running) await container.start()
    return container.id
  }
  const dead = { [PROCESS]: `${spawnSync('true').pid}:1` }
  const boot = harnessLabels()[PID_SPACE]!.split('/')[0]
  const doomed = [
    await leave(dead),
    await leave(dead, false),
    await leave({ [PROCESS]: `${process.pid}:1` }),
    await leave({ [PID_SPACE]: 'an-earlier-boot/pid:[1]' }, false),
  ]
  const spared = [
    await leave({}, false),
    await leave({ ...dead, [OWNER]: '54321@here' }),
    await leave({ ...dead, [PID_SPACE]: `${boot}/pid:[1]` }, false),
    await leave({ ...dead, [PID_SPACE]: 'a-clone/pid:[1]' }),
    await leave({ [PROCESS]: 'junk' }),
  ]
  const { sandboxes } = await rig().runtime.sweep(() => true)
  expect(sandboxes.sort()).toEqual(doomed.sort())
  expect((await listContainers(engine)).map(({ id }) => id).sort()).toEqual(spared.sort())
})

test('a sweep takes only the unused, declined homes of its own store', async () => {
  const declined = scripted('exit')
  const [kept, used, foreign] = [rig({}, declined.host), rig({}, declined.host), scripted('exit')]
  await Promise.all([declined, foreign].map(async ({ start }) => (await start()).ended))
  const sandbox = await kept.start()
  await Promise.all([sandbox.kill(), sandbox.ended, used.startReady()])
  const { homes } = await declined.runtime.sweep(home => home === kept.spec.home)
  expect(homes).toEqual([declined.spec.home])
  const left = await Promise.all([declined, kept, used, foreign].map(({ spec }) => remains(spec, own.host)))
  expect(left.map(({ volumes }) => volumes)).toEqual([0, 1, 1, 1])
})
