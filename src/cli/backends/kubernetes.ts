import { realpath } from 'node:fs/promises'
import type { KernelConfig } from '../../config.ts'
import type { KernelHost } from '../../core/host.ts'
import { Engine, ensureImage } from '../../runtime/docker/index.ts'
import { listPods } from '../../runtime/kubernetes/cleanup.ts'
import { Cluster } from '../../runtime/kubernetes/api/client.ts'
import { Homes } from '../../runtime/kubernetes/homes/index.ts'
import { Claims } from '../../runtime/kubernetes/volumes/claims.ts'
import { type Check, runCheck, skipped } from '../doctor-check.ts'
import { checkNamespace, checkPermissions, describeCluster } from './kubernetes-checks.ts'
import { COPIED } from './routes.ts'
import type { Backend, Listed, WorkspaceRoute } from './types.ts'

export class KubernetesBackend implements Backend {
  readonly authority = 'cluster'
  readonly mountsAnyFile = false
  readonly homeRemedy =
    'Set `kubernetes.homes.storageClass` or `kubernetes.homes.claim` to storage that outlives a pod.'
  readonly #config: KernelConfig
  readonly #homes: Homes
  #cluster?: Promise<Cluster>

  constructor({ config, state }: KernelHost) {
    this.#config = config
    this.#homes = new Homes(config, state.path)
  }

  async *checks(signal: AbortSignal): AsyncGenerator<Check> {
    const check = (name: string, look: typeof checkNamespace) =>
      runCheck(name, signal, async () => look(await this.#connect(), signal))
    const cluster = await check('cluster', describeCluster)
    yield cluster
    for (const [name, look] of Object.entries({ permissions: checkPermissions, namespace: checkNamespace })) {
      yield cluster.status === 'ok' ? check(name, look) : skipped(name)
    }
  }

  async route(workspace: string): Promise<WorkspaceRoute> {
    const claim = !this.#config.workspaceSync && new Claims(this.#config).find(await realpath(workspace))?.claim
    if (!claim) return COPIED
    return {
      way: `on the claim "${claim}"`,
      neverRoot: true,
      remedies: {
        workspace:
          `Check that the claim "${claim}" holds the very folder that \`kubernetes.claims\` gives for it, ` +
          'and that pods may write there.',
        ownership:
          `Run dsh as a user other than root, and let the storage of the claim "${claim}" keep owners. ` +
          'Or set `workspaceSync: true`.',
      },
    }
  }

  async list(): Promise<Listed[]> {
    return (await listPods(await this.#connect())).filter(({ role }) => role === 'kernel')
  }

  async homes(): Promise<string[]> {
    return this.#homes.list(await this.#connect())
  }

  /** The cluster pulls `image` itself. What its operator needs from here is the default image, to push as that. */
  async buildImage(onProgress: (line: string) => void): Promise<string> {
    const { build, caFile, startupTimeoutMs } = this.#config
    return (await ensureImage(await Engine.connect(startupTimeoutMs), { build, caFile }, { onProgress })).name
  }

  #connect(): Promise<Cluster> {
    return (this.#cluster ??= Cluster.connect(this.#config))
  }
}
