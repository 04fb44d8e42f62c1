// For the tests in test/kubernetes.
import { afterAll, beforeAll } from 'vitest'
import { TestCluster } from './cluster-control.ts'
import { type NamespaceOptions, TestNamespace, writeKubeconfig } from './cluster-namespace.ts'

export { CLUSTER_IMAGE } from './cluster-control.ts'
export type { ManifestObject, TestNamespace } from './cluster-namespace.ts'

export interface ClusterOptions extends NamespaceOptions {
  /** In a cluster that belongs to this file alone, so that a test may end its parts. It has the small image. */
  ownCluster?: boolean
}

const created: TestNamespace[] = []
let first: TestNamespace | undefined
let shared: Promise<void> | undefined
let own: TestCluster | undefined

/**
 * Call it at a file's top level. `name`, `config` and `kubeconfig` can be read at once, and the rest once tests run.
 * KUBECONFIG names the file of the first namespace, which also gets a context for each later one.
 */
export function clusterNamespace({ ownCluster, ...options }: ClusterOptions = {}): TestNamespace {
  const namespace = new TestNamespace()
  const { kubeconfig } = (first ??= namespace)
  process.env.KUBECONFIG = kubeconfig
  let started: TestCluster | undefined
  beforeAll(async () => {
    if (!ownCluster) await (shared ??= TestCluster.shared.start())
    else if (!own) await (own = started = await TestCluster.own()).start()
    if (ownCluster) namespace.cluster = own!
    await namespace.create(options)
    created.push(namespace)
    await writeKubeconfig(kubeconfig, created)
  })
  afterAll(async () => {
    try {
      await namespace.remove()
    } finally {
      await started?.stop()
    }
  })
  return namespace
}

/** Kills the API server of this file's own cluster, runs `meanwhile`, and returns once a new one is ready. */
export function restartApiServer(meanwhile?: () => unknown): Promise<void> {
  return (own ?? TestCluster.shared).without('kube-apiserver', meanwhile)
}
