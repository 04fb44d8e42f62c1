import type { V1Pod } from '@kubernetes/client-node'
import { expect } from 'vitest'
import type { TestNamespace } from '../support/cluster.ts'

export async function kernelPods(namespace: TestNamespace): Promise<V1Pod[]> {
  return JSON.parse(await namespace.kubectl(['get', 'pods', '--selector=dsh-kernelbox/role=kernel', '-o', 'json']))
    .items
}

/** The one running pod that has this workspace. */
export async function podOf(namespace: TestNamespace, workspace: string): Promise<V1Pod & { name: string }> {
  const pods = (await kernelPods(namespace)).filter(
    ({ metadata, spec }) => !metadata!.deletionTimestamp && spec!.containers[0]!.workingDir === workspace,
  )
  expect(pods).toHaveLength(1)
  return { ...pods[0], name: pods[0]!.metadata!.name! }
}
