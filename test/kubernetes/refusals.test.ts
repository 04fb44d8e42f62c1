/** @module-tag root */
import { chmodSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import type { V1Container, V1PodSpec } from '@kubernetes/client-node'
import { expect, test } from 'vitest'
import type { KernelConfigInput } from '../../src/config.ts'
import { exec } from '../../src/runtime/kubernetes/api/exec.ts'
import { removePod } from '../../src/runtime/kubernetes/removal.ts'
import { type WaitOptions, waitUntilRunning } from '../../src/runtime/kubernetes/wait-until-running.ts'
import { until } from '../support/cells.ts'
import { clusterNamespace, type TestNamespace } from '../support/cluster.ts'
import { scratchFolder, testKernel } from '../support/kernel.ts'
import { clusterFor, configFor, idlePod, kubeconfigOf, QUICK_START, useKubeconfig } from './api-fixture.ts'

/** A quota would refuse the pod that is too large for any node. */
const ns = clusterNamespace({ without: ['ResourceQuota'] })
const strict = clusterNamespace({
  edit(object) {
    if (object.kind === 'ResourceQuota') object.spec.hard = { 'limits.memory': '200Mi', persistentvolumeclaims: '0' }
    if (object.kind === 'Role')
      object.rules = [{ apiGroups: [''], resources: ['pods', 'persistentvolumeclaims'], verbs: ['create'] }]
  },
})

interface Attempt extends WaitOptions {
  in?: TestNamespace
  keys?: KernelConfigInput
  spec?: Partial<V1PodSpec>
  container?: Partial<V1Container>
  meanwhile?(name: string): Promise<unknown>
}

/** Starts a pod, and returns why that failed. */
async function failure({ in: where = ns, keys, spec, container, meanwhile, ...options }: Attempt): Promise<string> {
  const cluster = await clusterFor(where, keys)
  const pod = idlePod(cluster)
  const { name } = pod.metadata
  Object.assign(Object.assign(pod.spec!, spec).containers[0]!, container)
  try {
    await cluster.create('pods', pod)
    await Promise.all([waitUntilRunning(cluster, name, { timeoutMs: 150_000, ...options }), meanwhile?.(name)])
    return 'it started'
  } catch (error) {
    return (error as Error).message
  } finally {
    if (where === ns && !keys?.kubernetes?.namespace) await removePod(cluster, name, true)
  }
}

const add = (where: TestNamespace, object: object) => where.kubectl(['create', '-f', '-'], JSON.stringify(object))
const memory = (amount: string) => ({ resources: { limits: { memory: amount, cpu: '10m' } } })
const withClaim = (claimName: string) => ({ volumes: [{ name: 'data', persistentVolumeClaim: { claimName } }] })
const claim = (name: string) => ({
  metadata: { name },
  spec: { accessModes: ['ReadWriteOnce'], storageClassName: 'absent', resources: { requests: { storage: '1Mi' } } },
})

test('a quota and a LimitRange', async () => {
  expect(await failure({ in: strict })).toMatch(
    /exceeded quota.*limits.memory=256Mi.*\nThe namespace .* is full.*`memoryMb`/,
  )
  await expect((await clusterFor(strict)).create('claims', claim('home'))).rejects.toThrow(
    /exceeded quota.*\n.*kernelbox prune/,
  )
  expect(await failure({ in: strict, container: { resources: {} } })).toMatch(
    /must specify limits.memory.*\n.*LimitRange with a default/,
  )
  const spec = { limits: [{ type: 'Container', max: { memory: '100Mi' } }] }
  await add(strict, { apiVersion: 'v1', kind: 'LimitRange', metadata: { name: 'small' }, spec })
  await until(async () =>
    expect(await failure({ in: strict })).toMatch(
      /maximum memory usage per Container is 100Mi.*\nSet `memoryMb`.* within the LimitRange/,
    ),
  )
})

test('a Role that lacks a verb, for a request, a watch and an exec', async () => {
  const cluster = await clusterFor(strict)
  const remedy = String.raw`.*\nApply deploy/kubernetes.yaml, and bind its Role to this user in the namespace "${strict.name}"`
  await expect(cluster.list('pods')).rejects.toThrow(new RegExp(`cannot list resource "pods"${remedy}`))
  await expect(waitUntilRunning(cluster, 'any')).rejects.toThrow(new RegExp(`cannot watch resource "pods"${remedy}`))
  await expect(exec(cluster, 'any', ['true'])).rejects.toThrow(new RegExp(`cannot get resource "pods/exec"${remedy}`))
})

test('a missing namespace, for an account with a Role and for one that may create pods anywhere', async ({
  onTestFinished,
}) => {
  const keys = { kubernetes: { namespace: 'absent' } }
  expect(await failure({ keys })).toMatch(
    /in the namespace "absent".*\n.*that one does not exist, set `kubernetes.namespace`/,
  )
  const { name } = ns
  await ns.kubectl(['create', 'serviceaccount', 'wide'])
  await ns.kubectl(['create', 'clusterrolebinding', name, '--clusterrole=edit', `--serviceaccount=${name}:wide`])
  onTestFinished(async () => void (await ns.kubectl(['delete', 'clusterrolebinding', name])))
  useKubeconfig(await kubeconfigOf(ns, {}, { token: (await ns.kubectl(['create', 'token', 'wide'])).trim() }))
  await until(async () =>
    expect(await failure({ keys })).toMatch(/namespaces "absent" not found\.\nCreate the namespace/),
  )
})

test('Pod Security, a missing RuntimeClass, a wrong value and an admission policy', async ({ onTestFinished }) => {
  expect(await failure({ container: { securityContext: {} } })).toMatch(
    /violates PodSecurity "restricted.*\n.*a webhook or a policy/,
  )
  expect(await failure({ keys: { kubernetes: { runtimeClass: 'absent' } } })).toMatch(
    /RuntimeClass "absent" not found.*\n.*`kubernetes.runtimeClass`/,
  )
  expect(await failure({ spec: { nodeSelector: { 'a b': 'c' } } })).toMatch(
    /spec.nodeSelector: Invalid value.*\nCorrect the key/,
  )
  const { name } = strict
  const common = { apiVersion: 'admissionregistration.k8s.io/v1', metadata: { name } }
  const matchConstraints = {
    namespaceSelector: { matchLabels: { 'kubernetes.io/metadata.name': name } },
    resourceRules: [{ apiGroups: [''], apiVersions: ['v1'], operations: ['CREATE'], resources: ['pods'] }],
  }
  const validations = [{ expression: 'false', message: 'only signed images' }]
  await add(ns, { ...common, kind: 'ValidatingAdmissionPolicy', spec: { matchConstraints, validations } })
  await add(ns, {
    ...common,
    kind: 'ValidatingAdmissionPolicyBinding',
    spec: { policyName: name, validationActions: ['Deny'] },
  })
  onTestFinished(
    async () => void (await ns.kubectl(['delete', 'validatingadmissionpolicy,validatingadmissionpolicybinding', name])),
  )
  await until(async () =>
    expect(await failure({ in: strict, container: memory('50Mi') })).toMatch(
      /only signed images\.\nA policy of the cluster forbids/,
    ),
  )
})

test.concurrent(
  'a pull has no deadline and is told of, and one that fails ends the start',
  async ({ onTestFinished }) => {
    // A registry on the node's loopback, which keeps its callers waiting for as long as its folder exists.
    const folder = mkdtempSync(join(tmpdir(), 'kernelbox-test-'))
    const endRegistry = () => rmSync(folder, { recursive: true, force: true })
    onTestFinished(endRegistry)
    const script = `
    const server = net.createServer().listen(0, '127.0.0.1', () => fs.mkdirSync('${folder}/' + server.address().port))
    setInterval(() => fs.existsSync('${folder}') || process.exit(), 50)`
    const registry = ns.cluster.onNode([process.execPath, '-e', script])
    await until(() => expect(readdirSync(folder)).toHaveLength(1))
    const [port] = readdirSync(folder)
    const image = `127.0.0.1:${port}/kernelbox:1`
    const cluster = await clusterFor(ns, { image })
    const { name } = (await cluster.create('pods', idlePod(cluster))).metadata!
    await until(async () => expect((await cluster.events(name!)).map(({ reason }) => reason)).toContain('Pulling'))
    const told = Promise.withResolvers<string>()
    const message = waitUntilRunning(cluster, name!, { timeoutMs: 100, onProgress: told.resolve }).catch(String)
    expect(await Promise.race([told.promise, message])).toBe(`Pulling image "${image}" on the node node`)
    expect(await Promise.race([message, sleep(1000)])).toBeUndefined()
    endRegistry()
    await registry
    const remedy = /cannot pull the image 127.0.0.1:\d+\/kernelbox:1: .+\nPush it .*`kubernetes.imagePullSecrets`/
    // A busy node may take longer to report that than the short deadline allows.
    await message
    await expect(waitUntilRunning(cluster, name!, { timeoutMs: 150_000 })).rejects.toThrow(remedy)
  },
)

test.concurrent.for<[string, Attempt, RegExp]>([
  [
    'an image with a wrong name',
    { keys: { image: 'Not An Image' } },
    /cannot pull the image Not An Image: .*invalid reference/,
  ],
  [
    'a missing claim',
    { spec: withClaim('absent') },
    /no PersistentVolumeClaim "absent"\. Create it, or correct `kubernetes.claims`/,
  ],
])('%s ends the start long before its deadline', async ([, attempt, expected]) => {
  expect(await failure(attempt)).toMatch(expected)
})

test.concurrent.for<[string, Attempt, RegExp]>([
  [
    'too much memory',
    { container: memory('900Ti') },
    /Insufficient memory\.\nAdd a node that fits, or lower `memoryMb`/,
  ],
  [
    'a node selector',
    { keys: { kubernetes: { nodeSelector: { pool: 'none' } } } },
    /selector\.\n.*correct `kubernetes.nodeSelector`/,
  ],
  [
    'an unbound claim',
    { spec: withClaim('unbound') },
    /unbound immediate PersistentVolumeClaims.*\n.*`kubernetes.homes.storageClass`/,
  ],
])("a pod that has no node for %s waits, and ends with the scheduler's reason", async ([, attempt, expected]) => {
  if (attempt.spec) await (await clusterFor(ns)).create('claims', claim('unbound'))
  // A busy scheduler may have no reason yet.
  await until(async () => {
    const lines: string[] = []
    const message = await failure({ ...attempt, timeoutMs: 2500, onProgress: line => lines.push(line) })
    expect(message).toMatch(/^No node took the pod idle-\w+ within 2500 ms: /)
    expect(message).toMatch(expected)
    expect(lines[0]).toMatch(/^Waiting for a node: /)
  })
})

test.concurrent('a pod that is deleted while it waits ends the start', async () => {
  const keys = { kubernetes: { nodeSelector: { pool: 'none' } } }
  expect(await failure({ keys, meanwhile: name => ns.kubectl(['delete', 'pod', name]) })).toContain(
    'it was deleted from outside',
  )
})

test.concurrent('a pod for which a node is being added waits past its deadline', async () => {
  const cluster = await clusterFor(ns, { kubernetes: { nodeSelector: { pool: 'none' } } })
  const pod = idlePod(cluster)
  const { name } = pod.metadata
  // The cluster has no autoscaler, so this is the event that one would make.
  const involvedObject = { kind: 'Pod', name, namespace: ns.name }
  await add(ns, {
    apiVersion: 'v1',
    kind: 'Event',
    metadata: { name },
    involvedObject,
    reason: 'TriggeredScaleUp',
    message: 'pool 1->2',
  })
  await cluster.create('pods', pod)
  await ns.kubectl(['wait', '--timeout=120s', '--for=condition=PodScheduled=false', `pod/${name}`])
  const timeoutMs = 5000
  const cancel = new AbortController()
  const onProgress = (line: string) => {
    if (line === 'A node is being added: pool 1->2') setTimeout(() => cancel.abort(), timeoutMs)
  }
  const waiting = waitUntilRunning(cluster, name, { timeoutMs, signal: cancel.signal, onProgress })
  await expect(waiting).rejects.toThrow('cancelled')
})

test.concurrent('a pod whose volume is being made or attached waits past its deadline', async ({ onTestFinished }) => {
  const cluster = await clusterFor(ns)
  const expectFor = async (claimName: string, expected: string) => {
    const pod = idlePod(cluster)
    const { name } = pod.metadata
    Object.assign(pod.spec!, withClaim(claimName)).containers[0]!.volumeMounts = [{ name: 'data', mountPath: '/data' }]
    await cluster.create('pods', pod)
    onTestFinished(async () => void (await removePod(cluster, name, true)))
    // A busy cluster may not have reached that state yet.
    await until(async () => {
      const told = new AbortController()
      const onProgress = (line: string) => line === expected && told.abort()
      const outcome = await waitUntilRunning(cluster, name, { timeoutMs: 500, signal: told.signal, onProgress }).catch(
        String,
      )
      expect(outcome).toContain(expected.startsWith('Waiting') ? 'cancelled' : expected)
    })
  }
  // No driver answers for this disk, so it is never attached.
  const disk = { accessModes: ['ReadWriteOnce'], storageClassName: '' }
  const csi = { driver: 'slow.kernelbox.test', volumeHandle: ns.name }
  const spec = { ...disk, csi, capacity: { storage: '1Mi' }, claimRef: { namespace: ns.name, name: 'slow' } }
  await add(ns, { apiVersion: 'v1', kind: 'PersistentVolume', metadata: { name: ns.name }, spec })
  onTestFinished(async () => void (await ns.kubectl(['delete', '--wait=false', 'persistentvolume', ns.name])))
  await cluster.create('claims', { metadata: { name: 'slow' }, spec: { ...claim('').spec, ...disk } })
  await expectFor('slow', 'Waiting for the node node to attach a volume')

  // These are the events that a driver would make.
  const huge = { ...disk, resources: { requests: { storage: '1Ti' } } }
  await cluster.create('claims', { metadata: { name: 'new' }, spec: huge })
  const involvedObject = { kind: 'PersistentVolumeClaim', name: 'new', namespace: ns.name }
  const note = (name: string, event: object) =>
    add(ns, { apiVersion: 'v1', kind: 'Event', metadata: { name }, involvedObject, ...event })
  await note('new.1', { type: 'Normal', reason: 'Provisioning' })
  await expectFor('new', 'Waiting for a new volume')
  await note('new.2', { type: 'Warning', reason: 'ProvisioningFailed', message: 'the zone has no disks left' })
  await expectFor('new', 'The claim "new" has no volume: the zone has no disks left.')
})

test('a Python that is missing or too old is explained, and no pod is left', async () => {
  const folder = scratchFolder()
  const pretend = `import sys; sys.version_info, sys.version, sys.executable = (3, 8), "3.8.0 x", "${folder}/old"; exec(sys.argv.pop(1))`
  writeFileSync(join(folder, 'old'), `#!/bin/sh\nshift 3; exec python3 -I -S -c '${pretend}' "$@"\n`, { mode: 0o755 })
  chmodSync(folder, 0o755)
  const kubernetes = { claims: { [folder]: await ns.claimFor(folder) } }
  const open = (pythonPath: string) =>
    testKernel(configFor(ns, { ...QUICK_START, pythonPath, kubernetes, mounts: [{ source: folder }] }))
  await expect(open('python9')).rejects.toThrow(/python9 is missing or cannot be run\. Set `image`.*`pythonPath`/)
  await expect(open(join(folder, 'old'))).rejects.toThrow(/is Python 3\.8\.0, which is too old.*3\.10 or later/)
  await until(async () => expect(await ns.kubectl(['get', 'pods', '--selector=dsh-kernelbox/role'])).toBe(''))
})
