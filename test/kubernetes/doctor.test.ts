/** @module-tag root */
import { chmodSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { parseAllDocuments } from 'yaml'
import type { Check } from '../../src/cli/doctor-check.ts'
import { place } from '../cli/fixture.ts'
import { clusterNamespace, type TestNamespace } from '../support/cluster.ts'
import { ROOT } from '../support/install.ts'
import { objectsIn } from './cli-fixture.ts'

const ENFORCE = 'pod-security.kubernetes.io/enforce'

const sound = clusterNamespace()
const unbound = clusterNamespace({ without: ['RoleBinding'] })
const lax = clusterNamespace({
  without: ['NetworkPolicy'],
  edit(object) {
    if (object.kind === 'Namespace') object.metadata.labels![ENFORCE] = 'baseline'
    if (object.kind === 'Role') object.rules = object.rules.filter((rule: any) => !rule.resources.includes('events'))
  },
})

/** The checks by name, as `status: detail`. Without a PATH, the slow check of dsh is skipped. */
async function diagnose(ns: TestNamespace, keys: object = {}, here = place({}, { PATH: '' })) {
  writeFileSync(join(here.root, 'config.json'), JSON.stringify({ ...ns.config, languages: [], ...keys }))
  const { code, stdout, stderr } = await here.kernelbox('doctor', '--json', '--config', '../config.json')
  expect(stdout, stderr).not.toBe('')
  const checks: Check[] = JSON.parse(stdout).checks
  return { code, checks: Object.fromEntries(checks.map(({ name, status, detail }) => [name, `${status}: ${detail}`])) }
}

const like = (pattern: string | RegExp): unknown => expect.stringMatching(pattern)

test('with the manifest every check passes, each guard is tried, and nothing is left', async () => {
  const here = place({ '.env': 'KEY=1' }, { PATH: '' })
  const keys = { hide: ['.env'], memoryMb: 256, bashIn: 'container', languages: ['typescript'] }
  const { code, checks } = await diagnose(sound, keys, here)
  const { dsh: _, ...others } = checks
  expect(Object.entries(others).filter(([, found]) => !found.startsWith('ok: '))).toEqual([])
  expect(checks).toMatchObject({
    cluster: like(`Kubernetes v1.* at https://127.0.0.1:${sound.apiPort} .*"${sound.name}".*namespace "${sound.name}"`),
    permissions: like(`system:serviceaccount:${sound.name}:dsh`),
    namespace: like('restricted'),
    workspace: like('through a copy'),
    home: like('still there after a restart'),
    javascript: like('42'),
    hide: like('not copied; .*a cell could not replace it'),
    network: like('a connection fails in each direction; the proxy refused'),
    admission: like('says the cluster'),
    memoryMb: like('a limit of 256 MB; .* took more'),
    bashIn: like('a command ran'),
  })
  expect([code, readdirSync(here.workspace), await objectsIn(sound)]).toEqual([0, ['.env'], []])
})

test('a workspace on a claim is tried there, and a waived network is not called closed', async () => {
  const here = place({}, { PATH: '' })
  // These tests run as root, which a pod may not.
  chmodSync(here.workspace, 0o777)
  const claim = await lax.claimFor(here.workspace)
  const kubernetes = { ...lax.config.kubernetes, claims: { [here.workspace]: claim } }
  expect(await diagnose(lax, { kubernetes, waive: ['network'] }, here)).toMatchObject({
    code: 0,
    checks: {
      workspace: like(`^ok: .*on the claim "${claim}"`),
      ownership: like('^warning: .*other than root'),
      home: like('^ok'),
      network: like('^skipped: the network was not checked'),
    },
  })
  expect(readdirSync(here.workspace)).toEqual([])
})

test('a claim that holds a look-alike of the workspace is noticed', async () => {
  const here = place({ 'same.txt': '' }, { PATH: '' })
  const other = join(here.root, 'other')
  mkdirSync(other)
  writeFileSync(join(other, 'same.txt'), '')
  const claim = await lax.claimFor(other)
  const kubernetes = { ...lax.config.kubernetes, claims: { [here.workspace]: claim } }
  const { code, checks } = await diagnose(lax, { kubernetes, waive: ['network'] }, here)
  const failures = Object.values(checks).filter(found => found.startsWith('failed'))
  expect([code, failures]).toEqual([1, [like(`"${claim}".*\`kubernetes.claims\``)]])
})

test('a lax namespace and an optional right are warnings, and a missing policy refuses the start', async () => {
  expect(await diagnose(lax)).toMatchObject({
    code: 1,
    checks: {
      permissions: like(/^warning: .*\n- list events /),
      namespace: like(`^warning: .*baseline.*kubectl label .* ${ENFORCE}=restricted`),
      start: like('^failed: .*a guard does not hold'),
      network: like('^failed: no NetworkPolicy.*deploy/kubernetes.yaml.*`waive`'),
    },
  })
})

test("a user without rights is told of all in the manifest's Role, and no pod is tried", async () => {
  const manifest = parseAllDocuments(readFileSync(join(ROOT, 'deploy/kubernetes.yaml'), 'utf8')).map(each =>
    each.toJS(),
  )
  const rules: { verbs: string[]; resources: string[] }[] = manifest.find(({ kind }) => kind === 'Role').rules
  const lines = rules.map(({ verbs, resources }) => `- ${verbs.join(', ')} ${resources}`)
  const { code, checks } = await diagnose(unbound)
  // Only doctor itself reads the namespace.
  expect([...checks.permissions!.match(/^- [^(\n]*\w/gm)!, '- get namespaces'].sort()).toEqual(lines.sort())
  expect({ code, ...checks }).toMatchObject({
    code: 1,
    permissions: like('^failed: '),
    namespace: like('^skipped: .*kubectl get namespace'),
    start: 'skipped: ',
  })
})

test('without a cluster, what needs one is skipped', async () => {
  const here = place({}, { PATH: '', KUBECONFIG: '/nonexistent/kubeconfig' })
  expect(await diagnose(sound, {}, here)).toMatchObject({
    code: 1,
    checks: { cluster: like('^failed: KUBECONFIG names no file'), permissions: 'skipped: ', start: 'skipped: ' },
  })
})
