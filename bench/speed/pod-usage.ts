// What pods use, from the cgroups of the test cluster's node. Each reading has the names of cgroup v2 and v1.
import type { TestNamespace } from '../../test/support/cluster-namespace.ts'
import type { Product } from './product.ts'

export interface Usage {
  anonymousBytes: number
  cpuMs: number
}

const READ = `
  cd /sys/fs/cgroup
  if [ -f cgroup.controllers ]; then
    awk '$1 == "anon" { print $2 }' "./$1/memory.stat"
    awk '$1 == "usage_usec" { print $2 "000" }' "./$1/cpu.stat"
  else
    awk '$1 == "total_rss" { print $2 }' "memory/$1/memory.stat"
    cat *cpuacct*/"$1"/cpuacct.usage
  fi`

async function usageOf({ cluster }: TestNamespace, cgroup: string): Promise<Usage> {
  const [anonymousBytes, cpuNs] = (await cluster.onNode(['sh', '-ec', READ, 'sh', cgroup])).split('\n').map(Number)
  return { anonymousBytes: anonymousBytes!, cpuMs: cpuNs! / 1e6 }
}

/** Of all containers of the product's pod, the pause container too. */
export async function podUsage(namespace: TestNamespace, { conversation }: Product): Promise<Usage> {
  const name = conversation.supervisor!.sandbox.id
  const uid = await namespace.kubectl(['get', 'pod', name, '--output=jsonpath={.metadata.uid}'])
  return usageOf(namespace, `kubepods/burstable/pod${uid}`)
}

/** Of all that is no pod: the control plane, the kubelet, and containerd with a shim for each pod. */
export async function systemUsage(namespace: TestNamespace): Promise<Usage> {
  const [all, pods] = await Promise.all([usageOf(namespace, '.'), usageOf(namespace, 'kubepods')])
  return { anonymousBytes: all.anonymousBytes - pods.anonymousBytes, cpuMs: all.cpuMs - pods.cpuMs }
}
