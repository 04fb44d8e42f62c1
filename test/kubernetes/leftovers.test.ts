/** @module-tag root */
import { spawn, spawnSync } from 'node:child_process'
import { randomBytes } from 'node:crypto'
import { join } from 'node:path'
import { createInterface } from 'node:readline'
import type { V1Pod } from '@kubernetes/client-node'
import { expect, onTestFinished, test, vi } from 'vitest'
import { kernelConfigSchema } from '../../src/config.ts'
import { readPodPrograms } from '../../src/runtime/kubernetes/pod-programs.ts'
import { kernelPod } from '../../src/runtime/kubernetes/pod.ts'
import { KubernetesRuntime } from '../../src/runtime/kubernetes/runtime.ts'
import { CONVERSATION, OWNER, PID_SPACE, PROCESS } from '../../src/runtime/labels.ts'
import { clusterNamespace } from '../support/cluster.ts'
import { scratchFolder } from '../support/kernel.ts'
import { kernelPods } from './pods.ts'

const namespace = clusterNamespace()
const config = kernelConfigSchema.parse({
  ...namespace.config,
  kubernetes: { ...namespace.config.kubernetes, requests: { cpus: 0.01 } },
  waive: ['network'],
})
/** A start must fit in this, even on a slow machine. */
const SILENCE_MS = 10_000
const NO_NODE = { 'example.com/pool': 'none' }
const ELSEWHERE = { [OWNER]: '1000@dsh-7c9f8-x2k4q', [PID_SPACE]: 'another-boot/pid:[1]', [PROCESS]: '1:1' }

/** Each look starts kubectl. */
const until = <T>(check: () => Promise<T>) => vi.waitFor(check, { timeout: 90_000, interval: 400 })
const newHost = () => ({ store: scratchFolder(), secrets: [] })
const newSpec = (workspace: string, conversation = 'test') => ({
  workspace,
  readOnly: false,
  home: randomBytes(8).toString('hex'),
  conversation,
})
const sweep = async () => (await new KubernetesRuntime(config, newHost()).sweep(() => true)).sandboxes.sort()
const podNamed = async (name: string) => (await kernelPods(namespace)).find(({ metadata }) => metadata!.name === name)
const reaches = (name: string, phase: string) =>
  until(async () => expect((await podNamed(name))?.status?.phase).toBe(phase))

async function harness(silenceMs?: number) {
  const settings = JSON.stringify({ config, host: newHost(), spec: newSpec(scratchFolder()), silenceMs })
  const child = spawn(process.execPath, [join(import.meta.dirname, 'pod-harness.ts'), settings], {
    stdio: ['ignore', 'pipe', 'inherit'],
  })
  onTestFinished(() => void child.kill('SIGKILL'))
  const lines = createInterface(child.stdout)[Symbol.asyncIterator]()
  const nextLine = async (): Promise<string> => (await lines.next()).value
  const name = await nextLine()
  expect(name).toMatch(/^dsh-kernelbox-/)
  return { child, name, nextLine }
}

test('a start that is cancelled leaves neither its pod nor its new home', async () => {
  const unschedulable = { ...config, kubernetes: { ...config.kubernetes, nodeSelector: NO_NODE } }
  const cancel = new AbortController()
  const start = new KubernetesRuntime(unschedulable, newHost()).start(newSpec(scratchFolder()), {
    signal: cancel.signal,
  })
  await until(async () => expect(await kernelPods(namespace)).toHaveLength(1))
  cancel.abort()
  await expect(start).rejects.toThrow('The start was cancelled.')
  await until(async () => expect(await namespace.kubectl(['get', 'pods,pvc', '--output=name'])).toBe(''))
})

test('a pod ends by itself when its harness is killed or falls silent, and not while that lives', async () => {
  const [alive, killed, frozen] = await Promise.all([harness(SILENCE_MS), harness(), harness(SILENCE_MS)])
  // Its connections stay open, as those of a machine that sleeps or has lost its network.
  frozen.child.kill('SIGSTOP')
  killed.child.kill('SIGKILL')
  const inAlive = (script: string) => namespace.kubectl(['exec', alive.name, '--', 'sh', '-c', script])
  // As `pkill -f python` in a cell would.
  await until(() => inAlive('pkill -x kernelbox-life'))
  await until(() => inAlive('pgrep -x kernelbox-life'))

  await reaches(killed.name, 'Succeeded')
  await reaches(frozen.name, 'Failed')

  expect(await sweep()).toEqual([killed.name])
  frozen.child.kill('SIGCONT')
  expect(await frozen.nextLine()).toMatch(/ended by itself, because it had not heard from the host/)
  await until(async () =>
    expect((await kernelPods(namespace)).map(({ metadata, status }) => [metadata!.name, status!.phase])).toEqual([
      [alive.name, 'Running'],
    ]),
  )
  await namespace.kubectl(['delete', 'pod', alive.name, '--wait=false'])
  await alive.nextLine()
})

test('a sweep takes the pods of dead harnesses, here and elsewhere, and no others', async () => {
  const { keeper } = await readPodPrograms(config)
  const conversation = `Any text: ${'漢/ '.repeat(100)}`
  const leave = (annotations: object, seconds?: number): V1Pod => {
    const pod = kernelPod(config, newSpec('/', conversation), [...keeper, String(seconds)])
    Object.assign(pod.metadata!.annotations!, annotations)
    // One that no node takes costs the test nothing.
    if (!seconds) pod.spec!.nodeSelector = NO_NODE
    return pod
  }
  const dead = { [PROCESS]: `${spawnSync('true').pid}:1` }
  const neverGotItsSupervisor = leave(ELSEWHERE, 0.1)
  const running = leave(ELSEWHERE, 600)
  const doomed = [leave(dead), neverGotItsSupervisor]
  const spared = [leave({}), leave(ELSEWHERE), leave({ ...dead, [OWNER]: '54321@here', [PID_SPACE]: '' }), running]
  const items = [...doomed, ...spared]
  await namespace.kubectl(['create', '--filename=-'], JSON.stringify({ apiVersion: 'v1', kind: 'List', items }))
  const names = (pods: V1Pod[]) => pods.map(({ metadata }) => metadata!.name!).sort()
  await reaches(neverGotItsSupervisor.metadata!.name!, 'Failed')
  await reaches(running.metadata!.name!, 'Running')

  expect(await sweep()).toEqual(names(doomed))
  await until(async () => expect(names(await kernelPods(namespace))).toEqual(names(spared)))
  expect((await podNamed(running.metadata!.name!))?.metadata?.annotations?.[CONVERSATION]).toBe(conversation)
})
