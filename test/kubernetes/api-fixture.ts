import { randomBytes, randomInt } from 'node:crypto'
import { once } from 'node:events'
import { writeFileSync } from 'node:fs'
import { type AddressInfo, connect, createServer, type Server, type Socket } from 'node:net'
import { join } from 'node:path'
import type { V1Pod } from '@kubernetes/client-node'
import { expect, onTestFinished, vi } from 'vitest'
import { stringify } from 'yaml'
import { type KernelConfigInput, kernelConfigSchema, parseConfig } from '../../src/config.ts'
import { Cluster } from '../../src/runtime/kubernetes/api/client.ts'
import { basePod } from '../../src/runtime/kubernetes/pod-base.ts'
import { begin } from '../support/cells.ts'
import type { TestNamespace } from '../support/cluster.ts'
import { scratchFolder, testKernel } from '../support/kernel.ts'

/** Without the pods that test the network, and with time for a busy machine. */
export const QUICK_START: KernelConfigInput = { waive: ['network'], startupTimeoutMs: 120_000 }

export function configFor(ns: TestNamespace, keys: KernelConfigInput = {}) {
  return { ...ns.config, ...keys, kubernetes: { ...ns.config.kubernetes, ...keys.kubernetes } }
}

export function clusterFor(ns: TestNamespace, keys?: KernelConfigInput): Promise<Cluster> {
  return Cluster.connect(parseConfig(kernelConfigSchema, configFor(ns, keys)))
}

/** A pod that only sleeps. */
export function idlePod({ config }: Cluster): V1Pod & { metadata: { name: string } } {
  const metadata = { name: `idle-${randomBytes(4).toString('hex')}` }
  const pod = basePod(config, metadata)
  Object.assign(pod.spec!.containers[0]!, {
    command: ['sleep', '900'],
    resources: { requests: { cpu: '1m', memory: '16Mi' }, limits: { cpu: '1', memory: '256Mi' } },
  })
  return { ...pod, metadata }
}

export function useEnv(variables: Record<string, string | undefined>): void {
  for (const [name, value] of Object.entries(variables)) vi.stubEnv(name, value)
  onTestFinished(() => void vi.unstubAllEnvs())
}

/** The namespace's kubeconfig, with other keys for its cluster, and another user. */
export async function kubeconfigOf(ns: TestNamespace, cluster: object = {}, user: object = { token: ns.token }) {
  const { name } = ns
  const authority = btoa(await ns.cluster.read('ca.crt'))
  const usual = { server: `https://127.0.0.1:${ns.apiPort}`, 'certificate-authority-data': authority }
  return {
    'current-context': name,
    contexts: [{ name, context: { cluster: name, user: name, namespace: name } }],
    clusters: [{ name, cluster: { ...usual, ...cluster } }],
    users: [{ name, user }],
  }
}

/** Sets KUBECONFIG until the test ends, and returns the file's path. */
export function useKubeconfig(content: object, folder = scratchFolder()): string {
  const path = join(folder, 'kubeconfig')
  writeFileSync(path, stringify(content))
  useEnv({ KUBECONFIG: path })
  return path
}

/** Listens on the loopback until the test ends, and returns the port. */
export async function serve(server: Server): Promise<number> {
  const sockets = new Set<Socket>()
  server.on('connection', socket => sockets.add(socket.on('error', () => socket.destroy())))
  await once(server.listen(0, '127.0.0.1'), 'listening')
  onTestFinished(() => {
    server.close()
    for (const socket of sockets) socket.destroy()
  })
  return (server.address() as AddressInfo).port
}

/** Puts a relay in front of the real API server until the test ends, whose connections the test can break. */
export async function useRelay(ns: TestNamespace) {
  const links: [client: Socket, server: Socket][] = []
  const relay = {
    /** While it is set, new connections are closed at once. */
    refusing: false,
    /** Both ends see their connections close. */
    cut() {
      for (const socket of links.flat()) socket.destroy()
    },
    /** Only our end sees them close, so the pod goes on. */
    cutOurEnd() {
      relay.silence()
      for (const [client] of links) client.destroy()
    },
    /** Neither end sees anything, and nothing more arrives. */
    silence() {
      for (const socket of links.flat()) socket.unpipe().removeAllListeners('close').resume()
    },
  }
  const port = await serve(
    createServer({ noDelay: true }, client => {
      if (relay.refusing) return void client.resetAndDestroy()
      const server = connect({ host: '127.0.0.1', port: ns.apiPort, noDelay: true })
      links.push([client, server])
      server.on('error', () => client.destroy())
      client.on('close', () => server.destroy())
      client.pipe(server).pipe(client)
    }),
  )
  onTestFinished(relay.cut)
  useKubeconfig(await kubeconfigOf(ns, { server: `https://127.0.0.1:${port}` }))
  return relay
}

/** A kernel whose pod a test ends under a running cell. */
export async function kernelToLose(ns: TestNamespace, keys?: KernelConfigInput) {
  let runs = 0
  const kernel = await testKernel({
    ...configFor(ns, { ...QUICK_START, ...keys }),
    tools: { count: { run: () => ++runs } },
  })
  await kernel.run('kept = 42')
  const pods = async () => {
    const query = ['get', 'pods', '--selector=dsh-kernelbox/role=kernel', '--output=jsonpath={.items[*].metadata.name}']
    return (await ns.kubectl(query)).split(' ').filter(Boolean)
  }
  /** Returns what the model reads of the cell during which `end` was called, and checks how the kernel goes on. */
  const lose = async (end: (pod: string, result: Promise<unknown>) => unknown, code = ''): Promise<string> => {
    const marker = `9999.${randomInt(1e9)}`
    const isRunning = async () => (await ns.cluster.onNode(['ps', '-eo', 'args'])).includes(`sleep ${marker}`)
    const [pod] = await pods()
    runs = 0
    const cell = `import subprocess\nfrom __dsh__.tools import count\nawait count()\nchild = subprocess.Popen(["sleep", "${marker}"])\nprint("started", flush=True)`
    const { result } = await begin(kernel, `${cell}\n${code}\nchild.wait()`)
    if (!code) expect(await isRunning()).toBe(true)
    await end(pod!, result)
    const { text } = await result
    const next = await kernel.text('kept')
    expect([next.match(/^42$/m)?.[0] ?? next, runs, await isRunning()]).toEqual(['42', 1, false])
    expect(await pods()).toEqual([expect.not.stringMatching(pod!)])
    return text
  }
  return { lose }
}
