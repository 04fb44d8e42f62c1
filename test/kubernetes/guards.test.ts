/** @module-tag root */
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import type { V1Pod, V1PolicyRule } from '@kubernetes/client-node'
import { expect, onTestFinished, test, vi } from 'vitest'
import { parseAllDocuments } from 'yaml'
import { Cluster } from '../../src/runtime/kubernetes/api/client.ts'
import { ROLE_LABEL } from '../../src/runtime/kubernetes/metadata.ts'
import { clusterNamespace } from '../support/cluster.ts'
import { podRig } from './guarded.ts'

const MANIFEST = join(import.meta.dirname, '../../deploy/kubernetes.yaml')

const namespace = clusterNamespace()

test("each guard holds, with the Role's rights and with none of them to spare", async () => {
  const { guards, runtime, spec } = podRig(namespace, { hide: ['.env'], kubernetes: { runtimeClass: 'second' } })
  const found = Object.values(await guards())
  expect(found.filter(guard => guard?.status !== 'held')).toEqual([])
  expect(found.map(guard => guard?.name).join(' ')).toBe(
    'hide mounts readOnly network privileges memoryMb cpus pidsLimit admission runtimeClass',
  )
  await runtime.sweep(() => true)
  await runtime.discard(spec.home)
  // Events are read only for a pod that keeps waiting.
  const nowhere = podRig(namespace, { waive: ['network'], kubernetes: { nodeSelector: { nowhere: 'true' } } })
  const given = new AbortController()
  await expect(nowhere.start({ signal: given.signal, onProgress: () => given.abort() })).rejects.toThrow('cancelled')

  const requests = (await namespace.cluster.read('requests.jsonl'))
    .split('\n')
    .filter(line => line.includes(namespace.name))
  const used = requests.map(line => {
    const { verb, objectRef } = JSON.parse(line)
    return `${verb} ${[objectRef.resource, objectRef.subresource].filter(Boolean).join('/')}`
  })
  const role = parseAllDocuments(readFileSync(MANIFEST, 'utf8')).find(document => document.get('kind') === 'Role')!
  const granted = (role.toJS().rules as V1PolicyRule[]).flatMap(({ resources = [], verbs }) =>
    resources.flatMap(resource => verbs.map(verb => `${verb} ${resource}`)),
  )
  // Only newer API servers ask for the first, and the second is for `doctor`.
  expect(new Set([...used, 'create pods/exec', 'get namespaces'])).toEqual(new Set(granted))
})

test('the API server accepts the manifest as it is', async () => {
  // A dry run cannot put objects into a namespace that it has not really made.
  onTestFinished(async () => {
    await namespace.cluster.kubectl(['delete', '--wait=false', '--ignore-not-found', '--filename', MANIFEST])
  })
  await namespace.cluster.kubectl([
    'wait',
    '--for=delete',
    '--timeout=120s',
    'namespace/kernelbox',
    'namespace/kernelbox-dsh',
  ])
  await namespace.cluster.kubectl(['apply', '--filename', MANIFEST])
  const mayExecIn = (name: string) =>
    namespace.cluster
      .kubectl([
        'auth',
        'can-i',
        'get',
        'pods',
        '--subresource=exec',
        '-n',
        name,
        '--as=system:serviceaccount:kernelbox-dsh:dsh',
      ])
      .then(Boolean, () => false)
  await expect.poll(() => mayExecIn('kernelbox'), { timeout: 30_000 }).toBe(true)
  expect(await mayExecIn('kernelbox-dsh')).toBe(false)
})

test('what a webhook could change is refused, each with its remedy', async () => {
  const { create } = Cluster.prototype
  const spy = vi.spyOn(Cluster.prototype, 'create').mockImplementation(function (this: Cluster, kind, body, options) {
    if (kind !== 'pods' || body.metadata?.labels?.[ROLE_LABEL] !== 'kernel')
      return create.call(this, kind, body, options)
    const pod = structuredClone(body) as V1Pod
    const spec = pod.spec!
    const kernel = spec.containers[0]!
    spec.automountServiceAccountToken = true
    delete spec.runtimeClassName
    kernel.securityContext!.readOnlyRootFilesystem = false
    kernel.resources!.limits = { memory: '1Gi', cpu: '1' }
    spec.containers.push({ ...kernel, name: 'mesh', command: ['sleep', '300'], workingDir: '/', volumeMounts: [] })
    return create.call(this, kind, pod, options)
  })
  onTestFinished(() => spy.mockRestore())
  const asked = { memoryMb: 512, cpus: 0.5, pidsLimit: 100, kubernetes: { runtimeClass: 'second' } }
  const found = Object.values(await podRig(namespace, { ...asked, network: 'cluster' }).guards())
  const failed = found
    .filter(guard => guard?.status === 'failed')
    .map(guard => `${guard!.name}: ${guard!.seen}. ${guard!.remedy}`)
  expect(failed).toEqual(
    [
      /^readOnly: the root file system is writable.*webhook/,
      /^memoryMb: a limit of 1024 MB.*webhook/,
      /^cpus: a limit of 1 CPUs.*cpuCFSQuota/,
      /^pidsLimit: the pod can start more than 100 processes.*`podPidsLimit: 100`.*`waive`/,
      /^admission: the cluster added the container "mesh", a service-account token .*Exempt this namespace/,
      /^runtimeClass: the pod has no runtime class.*"second"/,
    ].map(form => expect.stringMatching(form)),
  )
})
