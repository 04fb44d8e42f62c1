// The test cluster, with a namespace that has the manifest, and contenders that run there.
import { chmodSync } from 'node:fs'
import type { KernelConfigInput } from '../../src/config.ts'
import type { KernelHost } from '../../src/core/host.ts'
import { Cluster } from '../../src/runtime/kubernetes/api/client.ts'
import { TestCluster } from '../../test/support/cluster-control.ts'
import { TestNamespace } from '../../test/support/cluster-namespace.ts'
import type { Lab, Row } from './lab.ts'
import { BarePod } from './pod-floor.ts'
import type { Product } from './product.ts'
import type { Report } from './report.ts'

/** The test cluster's one node must have room for all pods of a row. A request does not limit a pod. */
const REQUESTS = { cpus: 0.01, memoryMb: 64 }

export class PodLab {
  readonly lab: Lab
  readonly namespace = new TestNamespace()
  readonly #hosts: KernelHost[] = []

  constructor(lab: Lab) {
    this.lab = lab
  }

  /** Stands for one dsh process: it has its own client and its own probe pods. */
  host({ kubernetes, ...config }: KernelConfigInput = {}): KernelHost {
    const usual = this.namespace.config
    const host = this.lab.host({
      ...usual,
      ...config,
      kubernetes: { ...usual.kubernetes, requests: REQUESTS, ...kubernetes },
    })
    this.#hosts.push(host)
    return host
  }

  /** Its pod has a copy of the workspace. */
  product(host: KernelHost, workspace = this.lab.newFolder()): Product {
    return this.lab.product({ host, workspace })
  }

  async productOnClaim(): Promise<Product> {
    const workspace = this.lab.newFolder()
    chmodSync(workspace, 0o777)
    const claims = { [workspace]: await this.namespace.claimFor(workspace) }
    return this.product(this.host({ kubernetes: { claims } }), workspace)
  }

  /** It has not started yet. */
  async floor({ config } = this.host()): Promise<BarePod> {
    return this.lab.keep(new BarePod(await Cluster.connect(config), config))
  }

  /** The verb and the resource of each request that the plugin's account has made. */
  async requests(): Promise<string[]> {
    const lines = (await this.namespace.cluster.read('requests.jsonl')).split('\n').slice(0, -1)
    return lines
      .filter(line => line.includes(`"system:serviceaccount:${this.namespace.name}:`))
      .map(line => {
        const { verb, objectRef, requestURI } = JSON.parse(line)
        return `${verb} ${objectRef?.subresource ?? objectRef?.resource ?? requestURI}`
      })
  }

  async close(): Promise<void> {
    await this.lab.clear()
    await Promise.all(this.#hosts.map(host => host.runtime.close?.()))
    await this.namespace.remove()
  }
}

/** The cluster uses the processor even when idle, so it runs only for the row, unless it was running already. */
export function podRow(method: string, measure: (pods: PodLab, report: Report) => Promise<void>): Row {
  return {
    method,
    async measure(lab, report) {
      const cluster = TestCluster.shared
      const wasRunning = await cluster.isRunning()
      const pods = new PodLab(lab)
      try {
        await cluster.start()
        await pods.namespace.create()
        process.env.KUBECONFIG = pods.namespace.kubeconfig
        await measure(pods, report).finally(() => pods.close())
      } finally {
        if (!wasRunning) await cluster.stop()
      }
    },
  }
}
