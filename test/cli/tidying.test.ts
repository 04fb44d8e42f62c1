/** @module-tag root */
// On an engine of its own, because prune removes images, which have no owner.
import { existsSync, mkdirSync, readdirSync, utimesSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest'
import { defaultImageName, type Engine, findImage, LABEL, OWNER, PROCESS } from '../../src/runtime/docker/index.ts'
import { harnessLabels } from '../../src/runtime/labels.ts'
import { connect, startPrivateDocker, type TestEngine } from '../support/engines.ts'
import { NOTHING, place } from './fixture.ts'

const DAY_MS = 86_400_000
const OLD = 'dsh-kernelbox:0123456789abcdef'
const SPARE = 'kernelbox-spare:1'
let daemon: TestEngine
let engine: Engine
let current: string

const tag = (from: string, to: string) =>
  engine.docker.getImage(from).tag({ repo: to.split(':')[0]!, tag: to.split(':')[1] })

beforeAll(async () => {
  daemon = await startPrivateDocker()
  engine = await connect(daemon.host)
  current = await defaultImageName()
})
afterAll(() => daemon?.stop())

function tidy(files: Record<string, string> = {}, env = {}) {
  const here = place(files, { DOCKER_HOST: daemon.host, ...env })
  const hold = async (options = {}) => {
    const holder = here.node(join(import.meta.dirname, 'holder.ts'), JSON.stringify(options))
    await holder.spoke
    return { ...holder, close: () => (holder.child.stdin.end(), holder.finished) }
  }
  const age = (days: number) => {
    const then = new Date(Date.now() - days * DAY_MS)
    for (const kind of ['shells', 'homes']) {
      for (const name of readdirSync(join(here.state, kind))) utimesSync(join(here.state, kind, name), then, then)
    }
  }
  const prune = async (...args: string[]) => JSON.parse((await here.kernelbox('prune', '--json', ...args)).stdout)
  return { ...here, hold, age, prune }
}

test('state expires only by a retention that prune was given', async () => {
  const { hold, age, prune, leftovers } = tidy({ 'long.yml': `retentionMs: ${90 * DAY_MS}`, 'usual.yml': '{}' })
  await (await hold({ id: 'kept' })).close()
  age(30)
  expect(await prune()).toMatchObject({ snapshots: [], volumes: [], kept: [expect.stringContaining('--config')] })
  expect(await prune('--config', 'long.yml')).toMatchObject({ snapshots: [], volumes: [] })
  const one = [expect.any(String)]
  expect(await prune('--config', 'usual.yml')).toMatchObject({ snapshots: one, volumes: one })
  expect(await leftovers()).toEqual(NOTHING)
})

test('ps lists a live kernel, and prune leaves it and its state alone', async () => {
  const { hold, prune, kernelbox } = tidy({ 'short.yml': 'retentionMs: 1' })
  const holder = await hold({ id: 'live\x1b[2J' })
  const rows = JSON.parse((await kernelbox('ps', '--json')).stdout)
  expect(rows).toMatchObject([{ state: 'running', own: true, pid: holder.child.pid, harness: 'alive' }])
  expect((await kernelbox('ps')).stdout).toMatch(
    new RegExp(`^NAME .*\n${rows[0].name} +running .* library:live\\?\\[2J\n$`),
  )

  expect(await prune('--config', 'short.yml')).toMatchObject({ containers: [], snapshots: [], volumes: [] })
  expect(await kernelbox('prune', '--all')).toMatchObject({ code: 1, stderr: expect.stringContaining(rows[0].name) })
  await holder.close()
  expect((await (await hold({ id: 'live\x1b[2J' })).close()).stdout).toMatch(/\n2\n$/)
})

test("a dead process's container and state go, and another user's container stays", async () => {
  const { hold, prune, leftovers } = tidy()
  const { child, finished } = await hold()
  // A paused container cannot notice that its harness has died.
  const [running] = (await leftovers()).containers
  await engine.docker.getContainer(running!.id).pause()
  child.kill('SIGKILL')
  await finished
  const Labels = { ...harnessLabels(), [PROCESS]: running!.labels[PROCESS]!, [OWNER]: '4321@elsewhere' }
  const foreign = await engine.docker.createContainer({
    Image: current,
    Cmd: ['true'],
    Labels,
    HostConfig: { NetworkMode: 'none' },
  })
  onTestFinished(() => foreign.remove())

  expect(await prune()).toMatchObject({ containers: [running!.id], volumes: [expect.any(String)] })
  expect(await leftovers()).toMatchObject({ ...NOTHING, containers: [{ id: foreign.id }] })
})

test('an old image goes, unless someone may need it', async () => {
  const { prune } = tidy({ 'pinned.yml': `image: ${OLD}` })
  await tag(current, OLD)
  expect((await prune('--config', 'pinned.yml')).images).toEqual([])
  expect((await tidy({}, { KERNELBOX_BASE_IMAGE: 'another-base' }).prune()).images).toEqual([])
  await engine.docker.createVolume({ Name: 'foreign', Labels: { [LABEL]: '1', [OWNER]: '4321@elsewhere' } })
  expect(await prune('--all')).toMatchObject({ images: [], kept: [expect.stringContaining('Other users')] })
  await engine.docker.getVolume('foreign').remove()
  expect((await prune()).images).toEqual([OLD])
  expect(await findImage(engine, current)).toBeDefined()
})

test('--all leaves no state, volume or image', async () => {
  const { hold, kernelbox, state, leftovers } = tidy()
  await (await hold({ id: 'kept' })).close()
  for (const folder of ['answers', 'forks']) {
    mkdirSync(join(state, folder))
    writeFileSync(join(state, folder, '0'.repeat(32)), '')
  }
  // A second name saves the next run from loading the image again.
  await tag(current, SPARE)
  onTestFinished(async () => {
    await tag(SPARE, current)
    await engine.docker.getImage(SPARE).remove()
  })
  const { stdout } = await kernelbox('prune', '--all')
  expect(stdout).toBe('Removed 0 containers, 1 volume, 1 snapshot, 1 image.\n')
  expect(await leftovers()).toEqual(NOTHING)
  expect(existsSync(state)).toBe(false)
  expect(await findImage(engine, current)).toBeUndefined()
})
