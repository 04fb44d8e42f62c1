import { rm } from 'node:fs/promises'
import { dirname } from 'node:path'
import type { V1Pod } from '@kubernetes/client-node'
import { ROLE_LABEL } from '../../src/runtime/kubernetes/metadata.ts'
import { CONVERSATION } from '../../src/runtime/labels.ts'
import { ignore } from '../../src/support/waiting.ts'
import { TestCluster } from '../../test/support/cluster-control.ts'
import { TestNamespace } from '../../test/support/cluster-namespace.ts'
import type { ImageSize } from '../../test/support/engines.ts'
import { cutStream, type Fault, killKernelCommand, onSandbox, outage, type Platform, SHARES } from './faults.ts'

export async function startPods(image: ImageSize): Promise<Platform> {
  const namespace = new TestNamespace()
  const { kubectl } = namespace
  const cluster = (namespace.cluster = await TestCluster.own(image))
  let restarted: Promise<void> | undefined
  const stop = async () => {
    await restarted?.catch(ignore)
    await cluster.stop()
    await rm(dirname(namespace.kubeconfig), { recursive: true, force: true })
  }
  try {
    await cluster.start()
    await namespace.create()
  } catch (error) {
    await stop()
    throw error
  }
  process.env.KUBECONFIG = namespace.kubeconfig

  const list = async (...what: string[]) =>
    JSON.parse(await kubectl(['get', '--output=json', ...what])).items as V1Pod[]

  /** A pod goes on for a moment after such a request, so the fault lasts until it has gone. */
  const ending = (name: string, end: (pod: string) => Promise<unknown>): Fault =>
    onSandbox(name, async pod => {
      await end(pod)
      await kubectl(['wait', '--for=delete', '--timeout=60s', `pod/${pod}`]).catch(ignore)
    })

  const faults = [
    onSandbox('kernel killed', (pod, { random }) =>
      kubectl(['exec', pod, '--', ...killKernelCommand(random)]).then(ignore, () => 'no kernel was killed'),
    ),
    ending('pod deleted', pod => kubectl(['delete', '--wait=false', 'pod', pod])),
    ending('pod evicted', name => {
      const eviction = JSON.stringify({ apiVersion: 'policy/v1', kind: 'Eviction', metadata: { name } })
      const path = `/api/v1/namespaces/${namespace.name}/pods/${name}/eviction`
      return kubectl(['create', '--raw', path, '--filename=-'], eviction)
    }),
    ending('container killed', async pod => {
      const id = await kubectl(['get', 'pod', pod, '--output=jsonpath={.status.containerStatuses[0].containerID}'])
      await cluster.onNode(['ctr', '--namespace=k8s.io', 'tasks', 'kill', '--signal=KILL', id.replace(/.*\//, '')])
    }),
    onSandbox('exec stream cut', cutStream),
    outage('API server restarted', SHARES.rarest, () => (restarted = cluster.without('kube-apiserver'))),
  ]

  return {
    config: namespace.config,
    faults,
    async running() {
      const pods = await list('pods', `--selector=${ROLE_LABEL}=kernel`, '--field-selector=status.phase=Running')
      return pods.flatMap(({ metadata }) =>
        metadata!.deletionTimestamp ? [] : { id: metadata!.name!, conversation: metadata!.annotations![CONVERSATION] },
      )
    },
    async contents() {
      // The cluster needs a moment to finish a deletion.
      const kept = (await list('pods,persistentvolumeclaims')).filter(({ metadata }) => !metadata!.deletionTimestamp)
      return kept.map(
        ({ kind, metadata, status }) =>
          `the ${kind} ${metadata!.name} (${status?.phase}; ${JSON.stringify(metadata!.annotations)})`,
      )
    },
    stop,
  }
}
