/** @module-tag root */
import { randomBytes } from 'node:crypto'
import { once } from 'node:events'
import { expect, onTestFinished, test, vi } from 'vitest'
import { kernelConfigSchema, parseConfig } from '../../src/config.ts'
import { KubernetesRuntime } from '../../src/runtime/kubernetes/runtime.ts'
import type { Ending, Sandbox } from '../../src/runtime/types.ts'
import { ready } from '../runtime/ready.ts'
import { until } from '../support/cells.ts'
import { clusterNamespace } from '../support/cluster.ts'
import { scratchFolder } from '../support/kernel.ts'
import { clusterFor, configFor, idlePod, kernelToLose, QUICK_START, useRelay } from './api-fixture.ts'

const ns = clusterNamespace()

const isThere = async (pod: string) => (await ns.kubectl(['get', 'pod', pod, '--ignore-not-found'])) !== ''

/** Starts a sandbox whose supervisor is ready. */
async function startSandbox(): Promise<Sandbox> {
  const config = parseConfig(kernelConfigSchema, configFor(ns, { ...QUICK_START, memoryMb: 128 }))
  const runtime = new KubernetesRuntime(config, { store: scratchFolder(), secrets: [] })
  const home = randomBytes(8).toString('hex')
  const sandbox = await runtime.start({ home, conversation: home, workspace: scratchFolder(), readOnly: false })
  onTestFinished(async () => void (await Promise.all([sandbox.kill(), sandbox.ended])))
  return ready(sandbox)
}

test('after an eviction, a silent connection and an outage, a new pod has the variables, and the old has ended', async () => {
  // Only the pings are hurried.
  vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval'] })
  onTestFinished(() => void vi.useRealTimers())
  const relay = await useRelay(ns)
  const { lose } = await kernelToLose(ns)
  const evict = (name: string) =>
    ns.kubectl(
      ['create', `--raw=/api/v1/namespaces/${ns.name}/pods/${name}/eviction`, '--filename=-'],
      JSON.stringify({ apiVersion: 'policy/v1', kind: 'Eviction', metadata: { name } }),
    )
  expect(await lose(evict)).toContain("the container's pod was evicted, as happens when its node is drained.")
  const silence = () => {
    relay.silence()
    vi.advanceTimersByTime(30_000)
  }
  expect(await lose(silence)).toMatch(/connection to the API server at \S+ went silent, so its pod was deleted/)
  const outage = async (pod: string, result: Promise<unknown>) => {
    relay.refusing = true
    relay.cutOurEnd()
    await result
    expect(await isThere(pod)).toBe(true)
    relay.refusing = false
  }
  expect(await lose(outage)).toMatch(/was lost, and that server does not answer \(.+\); it may be restarting/)
})

test('a kill ends a sandbox that the cluster is deaf to, and its pod goes once the cluster answers', async () => {
  const relay = await useRelay(ns)
  const sandbox = await startSandbox()
  relay.refusing = true
  relay.silence()
  await sandbox.kill()
  expect(await sandbox.ended).toEqual({ exitCode: 137, outOfMemory: false })
  expect(await isThere(sandbox.id)).toBe(true)
  relay.refusing = false
  await until(async () => expect(await isThere(sandbox.id)).toBe(false))
})

test('a cut connection is named as such while the server answers', async () => {
  const relay = await useRelay(ns)
  const sandbox = await startSandbox()
  relay.cut()
  expect((await sandbox.ended).problem).toMatch(/connection to the API server at \S+ was cut/)
  expect(await isThere(sandbox.id)).toBe(false)
})

const inPod = ({ id }: Sandbox, script: string) => ns.kubectl(['exec', id, '--', 'sh', '-c', script])

/** How each ends a sandbox, and the ending that must follow. */
const ENDINGS: Record<string, [end: (sandbox: Sandbox) => Promise<unknown>, Ending]> = {
  stopped: [
    async sandbox => {
      expect(await sandbox.memoryBytes()).toBeGreaterThan(2 ** 20)
      const meterEnded = once((await sandbox.startMeter!()).resume(), 'end')
      await Promise.all([sandbox.stop(), meterEnded])
    },
    { exitCode: 0, outOfMemory: false },
  ],
  'killed while frozen': [
    sandbox => inPod(sandbox, 'kill -STOP -1').then(() => sandbox.kill()),
    { exitCode: 137, outOfMemory: false },
  ],
  'deleted by force': [
    ({ id }) => ns.kubectl(['delete', 'pod', id, '--force']),
    { outOfMemory: false, problem: "The container's pod was deleted from outside." },
  ],
  preempted: [
    async ({ id }) => {
      // It cannot share a node with this one pod, and so displaces no other.
      await ns.kubectl(['label', 'pod', id, 'victim=yes'])
      const terms = [{ topologyKey: 'kubernetes.io/hostname', labelSelector: { matchLabels: { victim: 'yes' } } }]
      const rival = idlePod(await clusterFor(ns))
      rival.spec!.affinity = { podAntiAffinity: { requiredDuringSchedulingIgnoredDuringExecution: terms } }
      rival.spec!.priorityClassName = 'system-cluster-critical'
      await ns.kubectl(['create', '--filename=-'], JSON.stringify(rival))
    },
    { outOfMemory: false, problem: "The container's pod was preempted by a pod of higher priority." },
  ],
  'out of memory': [
    // Only cgroup v2 kills the other processes along with the one that took the memory. The end may cut this exec off.
    sandbox => inPod(sandbox, `python3 -c "b'x' * (400 << 20)"; kill -KILL -1`).catch(() => undefined),
    { exitCode: 137, outOfMemory: true },
  ],
}

test('each way to end a sandbox gives its own cause, and leaves no pod', async () => {
  const check = async ([name, [end, expected]]: [string, (typeof ENDINGS)[string]]) => {
    const sandbox = await startSandbox()
    await end(sandbox)
    expect.soft(await sandbox.ended, name).toMatchObject(expected)
    expect.soft(await isThere(sandbox.id), name).toBe(false)
    await Promise.all([sandbox.stop(), sandbox.kill()])
    expect(await sandbox.memoryBytes()).toBeUndefined()
  }
  await Promise.all(Object.entries(ENDINGS).map(check))
})
