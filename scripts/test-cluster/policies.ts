// Stands in for a network plugin that enforces policies. Its rules are in the cluster's own network namespace.
import { execFileSync } from 'node:child_process'
import { once } from 'node:events'
import { createServer, type Socket } from 'node:net'
import { createInterface } from 'node:readline'
import type { V1Namespace, V1NetworkPolicy, V1Pod } from '@kubernetes/client-node'
import { list, onChange } from './api.ts'
import { type Endpoint, filterTable } from './policy-rules.ts'

const PODS = '/api/v1/pods'
const NAMESPACES = '/api/v1/namespaces'
const POLICIES = '/apis/networking.k8s.io/v1/networkpolicies'

/** By the pod's uid. A pod's status has its address only after its containers have started. */
const earlyAddresses = new Map<string, string>()
let written = ''

async function reconcile(): Promise<void> {
  const [pods, namespaces, policies] = await Promise.all([
    list<V1Pod>(PODS),
    list<V1Namespace>(NAMESPACES),
    list<V1NetworkPolicy>(POLICIES),
  ])
  const endpoints = pods.flatMap(({ metadata, status }): Endpoint[] => {
    const address = earlyAddresses.get(metadata!.uid!) ?? status?.podIP
    const namespace = namespaces.find(each => each.metadata!.name === metadata!.namespace)
    const hasEnded = status?.phase === 'Succeeded' || status?.phase === 'Failed'
    return address && namespace && !hasEnded ? [{ address, namespace, labels: metadata!.labels ?? {} }] : []
  })
  const table = filterTable(endpoints, policies)
  if (table !== written) execFileSync('iptables-restore', { input: table })
  written = table
}

/** policy-plugin.sh sends its CNI arguments and its input in one line, and prints the answer as its result. */
async function admit(plugin: Socket, refresh: () => Promise<void>): Promise<void> {
  const [line] = (await once(createInterface(plugin), 'line')) as [string]
  const { prevResult } = JSON.parse(line.slice(line.indexOf(' ')))
  earlyAddresses.set(/K8S_POD_UID=([\w-]+)/.exec(line)![1]!, prevResult.ips[0].address.split('/')[0])
  await refresh()
  plugin.end(`${JSON.stringify(prevResult)}\n`)
}

export async function enforcePolicies(): Promise<void> {
  const refresh = onChange([PODS, NAMESPACES, POLICIES], reconcile)
  const server = createServer(plugin => {
    plugin.on('error', console.error)
    admit(plugin, refresh).catch((error: Error) => plugin.destroy(error))
  })
  await once(server.listen(Number(process.env.POLICY_PORT), '127.0.0.1'), 'listening')
  await refresh()
}
