import type { TestNamespace } from '../support/cluster.ts'

/** The names of kernelbox's pods and claims that nobody has deleted. The cluster takes a moment to finish that. */
export async function objectsIn(ns: TestNamespace): Promise<string[]> {
  const { items } = JSON.parse(await ns.kubectl(['get', 'pods,pvc', '--selector=dsh-kernelbox/role', '--output=json']))
  return items.flatMap(({ metadata }: any) => (metadata.deletionTimestamp ? [] : metadata.name))
}
