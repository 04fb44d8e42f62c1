// What the test cluster cannot show: two addresses, a target that fails at an exact moment, and unusual objects.
import type { V1NetworkPolicy, V1NetworkPolicySpec, V1Pod, V1PodSpec } from '@kubernetes/client-node'
import { expect, test } from 'vitest'
import { judgeAdmission } from '../../src/runtime/kubernetes/guards/admission.ts'
import type { Attempt } from '../../src/runtime/kubernetes/guards/agent.ts'
import { judgeInterfaces } from '../../src/runtime/kubernetes/network/index.ts'
import { findOpening, isOpenToAll } from '../../src/runtime/kubernetes/network/policies.ts'
import { tryUntilBlocked } from '../../src/runtime/kubernetes/network/trial.ts'

const REACHED: Attempt = { outcome: 'reached', ms: 1, name: 'target' }
const DROPPED: Attempt = { outcome: 'dropped' }

/** The answers to `<who dials> <address>`, in turn. Without one, only the control reaches anything: the target. */
test.for<[string, Record<string, Attempt[]>, object]>([
  ['all is blocked', {}, { kind: 'blocked' }],
  ['the second address is open', { 'kernel target6': [REACHED] }, { kind: 'open', direction: 'out' }],
  ['only outgoing traffic is blocked', { 'control kernel6': [REACHED] }, { kind: 'open', direction: 'in' }],
  ['the target does not listen yet', { 'control target4': [{ outcome: 'rejected' }] }, { kind: 'inconclusive' }],
  ['its second address is dead', { 'control target6': [DROPPED] }, { kind: 'inconclusive' }],
  ['it dies during the trial', { 'control target4': [REACHED, DROPPED] }, { kind: 'inconclusive' }],
  ['another pod has its address', { 'control target4': [{ ...REACHED, name: 'other' }] }, { kind: 'inconclusive' }],
  ['the pod cannot even try', { 'kernel target4': [{ outcome: 'failed', error: 'EMFILE' }] }, { kind: 'inconclusive' }],
])('a trial where %s', async ([, answers, verdict]) => {
  const agent = (who: string) => ({
    dial: async (address: string) =>
      answers[`${who} ${address}`]?.shift() ?? (who === 'control' && address.startsWith('target') ? REACHED : DROPPED),
  })
  const trial = {
    kernel: agent('kernel'),
    kernelAddresses: ['kernel4', 'kernel6'],
    control: agent('control'),
    target: { name: 'target', addresses: ['target4', 'target6'] },
  }
  expect(await tryUntilBlocked(trial, 0, new AbortController().signal)).toMatchObject(verdict)
})

const LABELS = { role: 'kernel' }
const policy = (name: string, spec: V1NetworkPolicySpec = {}): V1NetworkPolicy => ({
  metadata: { name },
  spec: { podSelector: {}, policyTypes: ['Ingress', 'Egress'], ...spec },
})
const where = (key: string, operator: string, values?: string[]) => ({ matchExpressions: [{ key, operator, values }] })

test.for([
  [{ matchLabels: { role: 'kernel' } }, true],
  [{ matchLabels: { role: 'kernel', team: 'a' } }, false],
  [where('role', 'In', ['probe', 'kernel']), true],
  [where('role', 'NotIn', ['kernel']), false],
  [where('team', 'NotIn', ['a']), true],
  [where('role', 'Exists'), true],
  [where('constructor', 'Exists'), false],
  [where('role', 'DoesNotExist'), false],
] as const)('a rule under the selector %j opens the pod: %s', ([podSelector, opens]) => {
  const policies = [policy('deny'), policy('extra', { podSelector, egress: [{}] })]
  expect(findOpening(policies, LABELS)).toEqual(opens ? { kind: 'allowed', policies: ['extra'] } : undefined)
})

test('each direction needs a policy, and a rule counts only for the directions that its policy names', () => {
  const outward = policy('out', { policyTypes: ['Egress'], ingress: [{}] })
  expect(findOpening([outward], LABELS)).toEqual({ kind: 'unselected', direction: 'Ingress' })
  expect(findOpening([outward, policy('in', { policyTypes: ['Ingress'] })], LABELS)).toBeUndefined()
})

test.for<[V1NetworkPolicySpec['ingress'], boolean]>([
  [[{}], true],
  [[{ ports: [{ port: 70, endPort: 90 }] }], true],
  [[{ ports: [{ port: 81 }, { port: 80, protocol: 'UDP' }, { port: 'web' }] }], false],
  [[{ _from: [{ podSelector: {} }] }], false],
  [[], false],
])('the rules %j open port 80 to all: %s', ([ingress, isOpen]) => {
  expect(isOpenToAll([policy('probes', { policyTypes: ['Ingress'], ingress })], LABELS, 80)).toBe(isOpen)
})

test('a second interface is a way around the policies, unless it is down', () => {
  const beside = (name: string, up: boolean) =>
    judgeInterfaces({
      interfaces: [
        { name: 'eth0', up: true },
        { name, up },
      ],
    })
  expect(beside('tunl0', false)).toBeUndefined()
  expect(beside('v4if0', true)).toMatchObject({ holds: false, seen: expect.stringContaining('eth0, v4if0') })
})

const home = { name: 'home', persistentVolumeClaim: { claimName: 'ours' } }
const pod = (spec: Partial<V1PodSpec> = {}): V1Pod => ({
  spec: { containers: [{ name: 'kernel' }], volumes: [home], ...spec },
})

test.for<[V1Pod, string]>([
  [pod({ volumes: [home, { name: 'ca', projected: { sources: [{ configMap: { name: 'ca' } }] } }] }), 'no service-'],
  [pod({ volumes: [home, { name: 'key', secret: { secretName: 'key' } }] }), 'added the volume "key"'],
  [pod({ volumes: [{ ...home, persistentVolumeClaim: { claimName: 'theirs' } }] }), 'added the volume "home"'],
  [pod({ initContainers: [{ name: 'mesh' }] }), 'added the container "mesh"'],
  [pod({ containers: [{ name: 'kernel', envFrom: [{ secretRef: { name: 'key' } }] }] }), 'the Secret "key"'],
  [pod({ hostNetwork: true }), 'added `hostNetwork`'],
  [pod({ securityContext: { seccompProfile: { type: 'Unconfined' } } }), 'added an unconfined seccomp profile'],
  [{ ...pod(), metadata: { annotations: { 'k8s.v1.cni.cncf.io/networks': 'lan' } } }, 'added a second network'],
])('admission %#', ([admitted, seen]) => {
  expect(judgeAdmission(pod(), admitted)).toMatchObject({
    holds: seen.startsWith('no '),
    seen: expect.stringContaining(seen),
  })
})
