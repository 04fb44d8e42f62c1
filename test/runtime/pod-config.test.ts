import { expect, test } from 'vitest'
import { parse } from 'yaml'
import { kernelConfigSchema, parseConfig } from '../../src/config.ts'
import { createHost } from '../../src/create-host.ts'
import { literal } from '../../src/runtime/kubernetes/pod-base.ts'
import { kernelPod } from '../../src/runtime/kubernetes/pod.ts'

const IN_PODS = 'runtime: kubernetes\nimage: example.com/kernel:1\n'
const configOf = (yaml: string) => createHost(parseConfig(kernelConfigSchema, parse(yaml))).config
const podOf = (yaml: string) =>
  kernelPod(configOf(IN_PODS + yaml), { workspace: '/work', readOnly: false, home: 'ab', conversation: 'c' }, []).spec!

test.each([
  ['runtime: kubernetes', /needs an `image`.*kernelbox image build/],
  ['kubernetes: { runtimeClass: gvisor }', /do nothing with `runtime: docker`/],
  ['waive: [network]', /only for `runtime: kubernetes`/],
  ['runtime: process\nworkspaceSync: true', /`runtime: process` has none/],
])('%j is refused', (yaml, remedy) => {
  expect(() => configOf(yaml)).toThrow(remedy)
})

test.each([
  ['ociRuntime: runsc', /`kubernetes.runtimeClass`/],
  ['workspaceMap: { /a: /b }', /`kubernetes.claims`/],
  ['network: bridge', /`none`, or to `cluster`/],
  ['gpus: all', /Set `gpus` to the number/],
  ['kubernetes: { gpuResource: amd.com/gpu }', /without `gpus`/],
  ['kubernetes: { requests: { memoryMb: 4096 } }', /exceeds the limit `memoryMb` \(2048\)/],
  ['kubernetes: { namespace: My_Team }', /lowercase.*at kubernetes.namespace/s],
  ['kubernetes: { runtimeClass: }', /at kubernetes.runtimeClass/],
  ['kubernetes: { nodeSelector: { pool: two words } }', /at kubernetes.nodeSelector.pool/],
  ['kubernetes: { tolerations: [{ effect: NoSchedule }] }', /expected a key/],
  ['kubernetes: { claims: { /srv: Team Files } }', /at kubernetes.claims/],
])('%j is refused for pods', (yaml, remedy) => {
  expect(() => configOf(IN_PODS + yaml)).toThrow(remedy)
})

test('GPUs are a limit, under the name that the cluster has for them', () => {
  const limits = (yaml: string) => podOf(yaml).containers[0]!.resources!.limits
  expect(limits('gpus: 2')).toEqual({ memory: '2048Mi', cpu: '2000m', 'nvidia.com/gpu': '2' })
  expect(limits('gpus: 1\nkubernetes: { gpuResource: amd.com/gpu }')).toMatchObject({ 'amd.com/gpu': '1' })
})

test('a default request never exceeds its limit', () => {
  expect(podOf('memoryMb: 64\ncpus: 0.05').containers[0]!.resources!.requests).toMatchObject({
    memory: '64Mi',
    cpu: '50m',
  })
})

test("a label's value needs no quotes", () => {
  expect(podOf('kubernetes: { nodeSelector: { example.com/spot: true } }').nodeSelector).toEqual({
    'example.com/spot': 'true',
  })
})

test('only a pod with a network has the resolver of the cluster', () => {
  expect([podOf('').dnsPolicy, podOf('network: cluster').dnsPolicy]).toEqual(['None', undefined])
})

test("Kubernetes finds no variable in a pod's command", () => {
  expect(literal(['/opt/$(NAME)/python', '$$'])).toEqual(['/opt/$$(NAME)/python', '$$$$'])
})
