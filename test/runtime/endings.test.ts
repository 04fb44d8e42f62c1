import { once } from 'node:events'
import { existsSync } from 'node:fs'
import type { Socket } from 'node:net'
import { join } from 'node:path'
import { PassThrough } from 'node:stream'
import { buffer, text } from 'node:stream/consumers'
import { afterAll, beforeAll, beforeEach, describe, expect, test } from 'vitest'
import { demultiplex } from '../../src/runtime/docker/streams.ts'
import { connect, startPodman, type TestEngine } from '../support/engines.ts'
import { remains, rig, scripted, useEnv } from './fixture.ts'
import { relay } from './relay.ts'

const HOG = `exec python3 -c 'b"x" * (400 << 20)'`

for (const product of ['Docker', 'Podman'])
  describe(`on ${product}`, { tags: product === 'Docker' ? [] : ['root'] }, () => {
    let podman: TestEngine | undefined
    beforeAll(async () => void (podman = product === 'Podman' ? await startPodman() : undefined))
    afterAll(() => podman?.stop())
    beforeEach(() => podman && useEnv({ DOCKER_HOST: podman.host }))

    test.for(['end', 'stop', 'kill'] as const)('after %s the container is gone, and its home stays', async how => {
      const { startReady, spec, runtime } = rig()
      const sandbox = await startReady()
      expect(await sandbox.memoryBytes()).toBeGreaterThan(1 << 20)
      await (how === 'end' ? sandbox.stream.end() : sandbox[how]())
      expect(await sandbox.ended).toEqual({ exitCode: how === 'kill' ? 137 : 0, outOfMemory: false })
      expect(await remains(spec, podman?.host)).toEqual({ containers: 0, volumes: 1 })
      await Promise.all([sandbox.stop(), sandbox.kill(), sandbox.memoryBytes(), runtime.discard(spec.home)])
      expect(await remains(spec, podman?.host)).toEqual({ containers: 0, volumes: 0 })
    })

    test('a paused container can be killed', async () => {
      const { startReady, spec } = rig()
      const sandbox = await startReady()
      await (await connect(podman?.host)).docker.getContainer(sandbox.id).pause()
      await sandbox.stop()
      await sandbox.kill()
      expect(await sandbox.ended).toMatchObject({ outOfMemory: false })
      expect((await remains(spec, podman?.host)).containers).toBe(0)
    })

    test('a crash keeps all of stdout and the end of stderr', async () => {
      // It reads its input first, as the supervisor does: Podman drops the last output of one that leaves any unread.
      const sandbox = await scripted("grep -aq 'all sent$'; head -c 3000000 /dev/zero; seq 100000 >&2; exit 7").start()
      sandbox.stream.write('all sent\n')
      const [output, ending] = await Promise.all([buffer(sandbox.stream), sandbox.ended])
      expect(output.length).toBe(3_000_000)
      expect(ending).toMatchObject({ exitCode: 7, problem: expect.stringContaining('99999\n100000') })
      expect(ending.problem!.length).toBeLessThan(5000)
    })

    test('a reader that lags holds the container back, and cannot hold up its end', async () => {
      const { start, spec } = scripted('head -c 200000000 /dev/zero; touch finished')
      const sandbox = await start()
      await once(sandbox.stream, 'readable')
      for (let round = 0; round < 2; round++) await sandbox.memoryBytes()
      expect(sandbox.stream.readableLength).toBeLessThan(1 << 20)
      expect(existsSync(join(spec.workspace, 'finished'))).toBe(false)
      await sandbox.kill()
      expect(await sandbox.ended).toMatchObject({ outOfMemory: false })
      expect((await remains(spec, podman?.host)).containers).toBe(0)
    })

    test('running out of memory is reported, as far as the engine tells', async () => {
      const ending = await (await scripted(HOG, { memoryMb: 64 }).start()).ended
      const told = podman ? { problem: expect.stringContaining('64 MB (`memoryMb`)') } : { outOfMemory: true }
      expect(ending).toMatchObject({ exitCode: 137, ...told })
    })

    test('a kill from outside is not taken for a lack of memory', async () => {
      const sandbox = await rig().startReady()
      // Podman fails this call when the container is removed before it can answer.
      await (
        await connect(podman?.host)
      ).docker
        .getContainer(sandbox.id)
        .kill()
        .catch(() => undefined)
      expect(await sandbox.ended).toEqual({
        exitCode: 137,
        outOfMemory: false,
        problem: expect.stringMatching('outside'),
      })
    })
  })

test('under gVisor, where the whole sandbox dies, running out of memory is reported', { tags: ['root'] }, async () => {
  const sandbox = await scripted(HOG, { memoryMb: 128, ociRuntime: 'runsc' }).start()
  expect(await sandbox.ended).toMatchObject({ outOfMemory: true })
})

test('an exit is noticed although the socket stays open', async () => {
  const { host, links } = await relay()
  useEnv({ DOCKER_HOST: host })
  const { startReady, spec } = rig()
  const sandbox = await startReady()
  links.find(({ request }) => request.includes('/attach'))!.engine.unpipe()
  await sandbox.stop()
  expect(await sandbox.ended).toEqual({ exitCode: 0, outOfMemory: false })
  expect((await remains(spec)).containers).toBe(0)
})

test.for([
  ['attach', 'echo up; exec cat >/dev/null'],
  ['attach', 'echo up; exec sleep 999'],
  ['wait', 'echo up; exec sleep 999'],
])('when the %s socket of `%s` is cut, the container goes and the ending says why', async ([step, script]) => {
  const { host, cut } = await relay()
  useEnv({ DOCKER_HOST: host })
  const { start, spec } = scripted(script!)
  const sandbox = await start()
  await once(sandbox.stream, 'data')
  cut(new RegExp(`/${step}`))
  sandbox.stream.write('too late\n')
  expect((await sandbox.ended).problem).toMatch(`connection to the engine at ${host} was cut`)
  expect((await remains(spec)).containers).toBe(0)
})

test('a kill that the engine ignores still ends the sandbox, and a sweep removes it later', async () => {
  let deaf = false
  const { host } = await relay({ test: () => deaf })
  useEnv({ DOCKER_HOST: host })
  const { start, spec, runtime } = scripted('exec sleep 999')
  const sandbox = await start()
  deaf = true
  void sandbox.kill()
  expect((await sandbox.ended).problem).toMatch(`${host} stopped answering`)
  deaf = false
  expect((await runtime.sweep(() => true)).sandboxes).toContain(sandbox.id)
  expect((await remains(spec)).containers).toBe(0)
})

test('the streams are told apart wherever the bytes are split', async () => {
  const frame = (stream: number, body: string) => [stream, 0, 0, 0, 0, 0, 0, body.length, ...Buffer.from(body)]
  const bytes = Buffer.from([frame(1, 'ab'), frame(2, 'oops'), frame(1, ''), frame(1, 'cd')].flat())
  for (let at = 0; at <= bytes.length; at++) {
    const socket = new PassThrough()
    const channel = demultiplex(socket as unknown as Socket)
    socket.write(bytes.subarray(0, at))
    socket.end(bytes.subarray(at))
    const [output] = await Promise.all([text(channel), channel.finish()])
    expect([output, channel.stderrTail]).toEqual(['abcd', 'oops'])
  }
})
