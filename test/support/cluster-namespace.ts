// A namespace with the objects of deploy/kubernetes.yaml. vitest is optional.
import { randomBytes } from 'node:crypto'
import { readFileSync } from 'node:fs'
import { mkdir, rm, writeFile } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'
import { parseAllDocuments, stringify } from 'yaml'
import type { KernelOptions } from '../../src/library.ts'
import { CLUSTER_IMAGE, TestCluster } from './cluster-control.ts'

const MANIFEST = join(import.meta.dirname, '../../deploy/kubernetes.yaml')
const WAIT = '--timeout=120s'

export interface ManifestObject {
  kind: string
  metadata: { name: string; namespace?: string; labels?: Record<string, string> }
  // oxlint-disable-next-line no-explicit-any -- a test may change any field of any kind
  [field: string]: any
}

export interface NamespaceOptions {
  /** With `false`, its network policies are accepted and ignored, as in some clusters. */
  enforced?: boolean
  /** Kinds or names of the manifest's objects to leave out. */
  without?: string[]
  /** Is called with each object of the manifest, and may change it. */
  edit?(object: ManifestObject): void
}

/** The manifest's namespaces all become the one that is named. */
function manifestFor(name: string, { enforced = true, without = [], edit }: NamespaceOptions): ManifestObject[] {
  const all = parseAllDocuments(readFileSync(MANIFEST, 'utf8')).map(document => document.toJS() as ManifestObject)
  const labels = Object.assign(
    { 'kernelbox.test/policies': enforced ? 'drop' : 'off' },
    ...all.filter(({ kind }) => kind === 'Namespace').map(({ metadata }) => metadata.labels),
  )
  const contents = all.filter(
    ({ kind, metadata }) => kind !== 'Namespace' && !without.includes(kind) && !without.includes(metadata.name),
  )
  for (const { metadata, subjects = [] } of contents) for (const each of [metadata, ...subjects]) each.namespace = name
  const objects = [{ apiVersion: 'v1', kind: 'Namespace', metadata: { name, labels } }, ...contents]
  for (const object of objects) edit?.(object)
  return objects
}

export class TestNamespace {
  readonly name = `test-${randomBytes(4).toString('hex')}`
  /** For a kernel in a pod here. The context has the namespace's name. */
  readonly config = {
    runtime: 'kubernetes',
    image: CLUSTER_IMAGE,
    // On a slow machine, a pod shares two cores with its whole cluster.
    startupTimeoutMs: 120_000,
    kubernetes: { context: this.name, namespace: this.name },
  } satisfies KernelOptions
  /** The file for the manifest's account, which has only the rights of its Role. */
  readonly kubeconfig = join(tmpdir(), `kernelbox-${this.name}`, 'kubeconfig')
  cluster = TestCluster.shared
  /** On 127.0.0.1. Like `token`, it is known after `create`. */
  apiPort = 0
  token = ''
  #volumes = 0

  /** As the administrator, in this namespace. */
  readonly kubectl = (args: string[], input?: string): Promise<string> =>
    this.cluster.kubectl(['--namespace', this.name, ...args], input)

  async create(options: NamespaceOptions = {}): Promise<void> {
    const objects = manifestFor(this.name, options)
    await this.#add(objects)
    // Until controllers have done these two things, the API server refuses every pod.
    await this.kubectl(['wait', WAIT, '--for=create', 'serviceaccount/default'])
    for (const { metadata } of objects.filter(({ kind }) => kind === 'ResourceQuota')) {
      await this.kubectl(['wait', WAIT, '--for=jsonpath={.status.used}', `resourcequota/${metadata.name}`])
    }
    const account = objects.find(({ kind }) => kind === 'ServiceAccount')?.metadata.name ?? 'default'
    this.token = (await this.kubectl(['create', 'token', account, '--duration=24h'])).trim()
    this.apiPort = Number(await this.cluster.read('port'))
    await mkdir(dirname(this.kubeconfig), { recursive: true })
    await writeKubeconfig(this.kubeconfig, [this])
  }

  /** Makes a claim whose volume is this folder of the machine, and returns its name. */
  async claimFor(hostFolder: string): Promise<string> {
    const name = `${this.name}-folder-${++this.#volumes}`
    const size = { storage: '1Gi' }
    const common = { accessModes: ['ReadWriteMany'], storageClassName: '' }
    const anyNode = { matchExpressions: [{ key: 'kubernetes.io/hostname', operator: 'Exists' }] }
    const volume = { local: { path: hostFolder }, nodeAffinity: { required: { nodeSelectorTerms: [anyNode] } } }
    await this.#add([
      {
        apiVersion: 'v1',
        kind: 'PersistentVolume',
        metadata: { name, labels: { namespace: this.name } },
        spec: { ...common, ...volume, capacity: size, claimRef: { namespace: this.name, name } },
      },
      {
        apiVersion: 'v1',
        kind: 'PersistentVolumeClaim',
        metadata: { name },
        spec: { ...common, resources: { requests: size } },
      },
    ])
    await this.kubectl(['wait', WAIT, '--for=jsonpath={.status.phase}=Bound', `persistentvolumeclaim/${name}`])
    return name
  }

  /** Does not wait: the cluster removes the contents by itself. */
  async remove(): Promise<void> {
    await rm(dirname(this.kubeconfig), { recursive: true, force: true })
    await this.kubectl(['delete', '--wait=false', '--ignore-not-found', 'namespace', this.name])
    if (this.#volumes > 0) await this.kubectl(['delete', '--wait=false', 'pv', `--selector=namespace=${this.name}`])
  }

  async #add(items: ManifestObject[]): Promise<void> {
    const list = JSON.stringify({ apiVersion: 'v1', kind: 'List', items })
    await this.kubectl(['create', '--validate=false', '--filename=-'], list)
  }
}

/** Each namespace gets a context, and the first is the current one. */
export async function writeKubeconfig(path: string, namespaces: TestNamespace[]): Promise<void> {
  const clusters = namespaces.map(async ({ name, apiPort, cluster }) => ({
    name,
    cluster: {
      server: `https://127.0.0.1:${apiPort}`,
      'certificate-authority-data': btoa(await cluster.read('ca.crt')),
    },
  }))
  const content = {
    apiVersion: 'v1',
    kind: 'Config',
    clusters: await Promise.all(clusters),
    users: namespaces.map(({ name, token }) => ({ name, user: { token } })),
    contexts: namespaces.map(({ name }) => ({ name, context: { cluster: name, user: name, namespace: name } })),
    'current-context': namespaces[0]?.name,
  }
  await writeFile(path, stringify(content, { lineWidth: 0 }))
}
