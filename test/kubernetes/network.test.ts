/** @module-tag root */
import { chmodSync, readdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, onTestFinished, test, vi } from 'vitest'
import { kernelConfigSchema, parseConfig } from '../../src/config.ts'
import { Cluster } from '../../src/runtime/kubernetes/api/client.ts'
import { Agent } from '../../src/runtime/kubernetes/guards/agent.ts'
import { clusterNamespace, type TestNamespace } from '../support/cluster.ts'
import { scratchFolder, testKernel } from '../support/kernel.ts'
import { podRig, podsWithRole } from './guarded.ts'

const enforced = clusterNamespace()
const ignored = clusterNamespace({ enforced: false })
const late = clusterNamespace({ enforced: false })
/** Its tests add the policies that they need. */
const bare = clusterNamespace({ without: ['NetworkPolicy'] })

async function addPolicy(namespace: TestNamespace, name: string, spec: object): Promise<void> {
  const policy = { apiVersion: 'networking.k8s.io/v1', kind: 'NetworkPolicy', metadata: { name }, spec }
  await namespace.kubectl(['create', '--validate=false', '--filename=-'], JSON.stringify(policy))
  onTestFinished(async () => void (await namespace.kubectl(['delete', 'networkpolicy', name])))
}

const probeNames = async (namespace: TestNamespace) =>
  (await podsWithRole(namespace, 'probe')).map(({ metadata }) => metadata!.name!)

/** What the kernel's pod and the control got, apart from the control's visits to the target. */
function watchTrials(onReached?: () => Promise<unknown>): string[] {
  const outcomes: string[] = []
  const { dial } = Agent.prototype
  const spy = vi.spyOn(Agent.prototype, 'dial').mockImplementation(async function (this: Agent, address, ms, askName) {
    const attempt = await dial.call(this, address, ms, askName)
    if (!askName && outcomes.push(attempt.outcome) === 1 && attempt.outcome === 'reached') await onReached?.()
    return attempt
  })
  onTestFinished(() => spy.mockRestore())
  return outcomes
}

test('starts share two probe pods, replace one that is gone, and remove them at the end', async () => {
  const outcomes = watchTrials()
  const { guards, runtime } = podRig(enforced)
  expect((await guards()).network?.status).toBe('held')
  expect(outcomes.slice(-2)).toEqual(['dropped', 'dropped'])
  const first = await probeNames(enforced)
  expect(first).toHaveLength(2)

  const other = podRig(enforced)
  expect((await other.guards()).network?.status).toBe('held')
  await other.runtime.close?.()
  expect(await probeNames(enforced)).toEqual(first)

  await enforced.kubectl(['delete', 'pod', '--wait=false', first[0]!])
  expect((await guards()).network?.status).toBe('held')
  expect((await probeNames(enforced)).filter(name => !first.includes(name))).toHaveLength(2)

  await runtime.close?.()
  await expect.poll(() => probeNames(enforced), { timeout: 30_000 }).toEqual([])
})

test('a plugin may apply the policy late and reject, and probe pods need no `pythonPath` of a mount', async () => {
  const folder = scratchFolder()
  const pythonPath = join(folder, 'python')
  writeFileSync(pythonPath, '#!/bin/sh\nexec python3 "$@"\n', { mode: 0o755 })
  chmodSync(folder, 0o755)
  const kubernetes = { claims: { [folder]: await late.claimFor(folder) } }
  const outcomes = watchTrials(() =>
    late.kubectl(['label', '--overwrite', 'namespace', late.name, 'kernelbox.test/policies=reject']),
  )
  const { guards } = podRig(late, { startupTimeoutMs: 90_000, pythonPath, mounts: [{ source: folder }], kubernetes })
  expect((await guards()).network?.status).toBe('held')
  expect(outcomes[0]).toBe('reached')
  expect(outcomes.slice(-2)).toEqual(['rejected', 'rejected'])
})

test('a cluster that ignores the policy runs no code, and a target that nobody can reach proves nothing', async () => {
  // Kernels may send anything here, and only the target's own policy stops them. The list does not show that, as with a
  // cluster-wide policy.
  await addPolicy(bare, 'shield', { podSelector: {}, policyTypes: ['Ingress'] })
  const { list } = Cluster.prototype
  const right = await (await Cluster.connect(parseConfig(kernelConfigSchema, enforced.config))).list('networkpolicies')
  const spy = vi.spyOn(Cluster.prototype, 'list').mockImplementation(async function (this: Cluster, ...args) {
    return this.namespace === bare.name && args[0] === 'networkpolicies' ? right : list.apply(this, args)
  })
  onTestFinished(() => spy.mockRestore())

  const workspace = scratchFolder()
  chmodSync(workspace, 0o777)
  const kubernetes = { ...ignored.config.kubernetes, claims: { [workspace]: await ignored.claimFor(workspace) } }
  const write = 'open("ran", "w").close()'
  const deadline = { startupTimeoutMs: 45_000 }
  const options = { ...ignored.config, ...deadline, kubernetes, workspace, preload: { python: write } }
  const run = async () => (await testKernel(options)).text(write)
  // Together, since each waits for the policy for a third of that time.
  const [refusal, { network }] = await Promise.all([run().catch(String), podRig(bare, deadline).guards()])

  expect(refusal).toMatch(/No code was run.*\n- network: the pod can connect to another pod.*Calico.*`waive`/)
  expect(readdirSync(workspace)).not.toContain('ran')
  await expect.poll(() => podsWithRole(ignored, 'kernel'), { timeout: 30_000 }).toEqual([])
  expect(network).toMatchObject({
    status: 'failed',
    seen: expect.stringMatching(/proves nothing, because one probe pod cannot reach the other .*timed out/),
  })
})

test('policies that are missing, allow something or shield the probe pods are each named', async () => {
  const { guards } = podRig(bare)
  const problem = async () => {
    const { status, seen, remedy } = (await guards()).network!
    return `${status}: ${seen}. ${remedy}`
  }
  expect(await problem()).toMatch(/^failed: no NetworkPolicy .* outgoing traffic.*deploy\/kubernetes.yaml/)
  await addPolicy(bare, 'deny', { podSelector: {}, policyTypes: ['Ingress', 'Egress'] })
  expect(await problem()).toMatch(/^failed: .*a NetworkPolicy shields the probe pods.*`kernelbox-probes`/)
  await addPolicy(bare, 'dns', { podSelector: {}, egress: [{ ports: [{ protocol: 'UDP', port: 53 }] }] })
  expect(await problem()).toMatch(/^failed: the pod is allowed some traffic by the NetworkPolicy "dns".*`podSelector`/)
})

test('a waiver makes no probe pod, and claims nothing', async () => {
  await expect.poll(() => probeNames(bare), { timeout: 30_000 }).toEqual([])
  const { guards, runtime } = podRig(bare, { waive: ['network'] })
  expect((await guards()).network).toMatchObject({ status: 'waived', seen: 'the network was not checked' })
  expect(runtime.absentLimits).toEqual([])
  expect(await probeNames(bare)).toEqual([])
})

test("the manifest's policy leaves out the pods of `network: cluster`", async () => {
  const open = { ...enforced.config, network: 'cluster' }
  const [server, client] = await Promise.all([testKernel(open), testKernel(open)])
  const [address] = await Promise.all([
    server.text('import socket\ns = socket.create_server(("", 8000))\nprint(socket.gethostname())'),
    client.text('import socket'),
  ])
  const pod = (await podsWithRole(enforced, 'kernel')).find(({ metadata }) => address.includes(metadata!.name!))
  const connect = `socket.create_connection(("${pod!.status!.podIP}", 8000), 20).getpeername()[1]`
  expect(await client.text(connect)).toMatch(/^8000$/m)
  expect(await probeNames(enforced)).toEqual([])
})
