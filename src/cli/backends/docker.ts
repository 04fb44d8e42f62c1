import type { KernelConfig } from '../../config.ts'
import type { KernelHost } from '../../core/host.ts'
import { HomeVolumes } from '../../runtime/docker/home-volumes.ts'
import * as docker from '../../runtime/docker/index.ts'
import { isOwn } from '../../runtime/labels.ts'
import { unlessAborted } from '../../support/waiting.ts'
import { type Check, runCheck, skipped } from '../doctor-check.ts'
import { COPIED, MOUNTED } from './routes.ts'
import type { Backend, Listed, PrunedImages, WorkspaceRoute } from './types.ts'

export class DockerBackend implements Backend {
  readonly authority = 'engine'
  readonly mountsAnyFile: boolean
  readonly #config: KernelConfig
  readonly #homes: HomeVolumes
  #engine?: Promise<docker.Engine>

  constructor({ config, state }: KernelHost) {
    // A copy is what an engine on another machine gets.
    this.mountsAnyFile = !config.workspaceSync
    this.#config = config
    this.#homes = new HomeVolumes(state.path)
  }

  async *checks(signal: AbortSignal): AsyncGenerator<Check> {
    const engine = await runCheck('engine', signal, () => unlessAborted(signal, this.#connect()).then(describeEngine))
    yield engine
    yield engine.status === 'ok' ? runCheck('image', signal, () => this.#checkImage(signal)) : skipped('image')
  }

  async route(): Promise<WorkspaceRoute> {
    return this.#config.workspaceSync ? COPIED : MOUNTED
  }

  async list(): Promise<Listed[]> {
    return docker.listContainers(await this.#connect())
  }

  async homes(): Promise<string[]> {
    return this.#homes.list(await this.#connect())
  }

  async pruneImages(all: boolean): Promise<PrunedImages> {
    const engine = await this.#connect()
    const { image, build } = this.#config
    const current = await docker.defaultImageName(build)
    const names = all
      ? await docker.listOwnImages(engine)
      : (await docker.listOldImages(engine, build)).filter(name => !image || !name.endsWith(image))
    const pruned: PrunedImages = { removed: [], kept: [] }
    if (names.length === 0) return pruned
    if (await this.#hasOtherUsers(engine)) {
      pruned.kept.push(`Other users have kernels on this engine, so these images were kept: ${names.join(', ')}.`)
    } else if (!all && !(await docker.findImage(engine, image ?? current))) {
      // It may be the only one that works, as on a machine that cannot build.
      pruned.kept.push(`${names.join(', ')} will go once \`kernelbox image build\` has made the present image.`)
    } else {
      for (const name of names) {
        if (await docker.removeImage(engine, name)) pruned.removed.push(name)
        else pruned.kept.push(`The image ${name} was kept, because a container uses it.`)
      }
    }
    return pruned
  }

  async buildImage(onProgress: (line: string) => void): Promise<string> {
    return (await docker.ensureImage(await this.#connect(), this.#config, { onProgress })).name
  }

  #connect(): Promise<docker.Engine> {
    return (this.#engine ??= docker.Engine.connect(this.#config.startupTimeoutMs))
  }

  async #checkImage(signal: AbortSignal): Promise<string> {
    const name = this.#config.image ?? (await docker.defaultImageName(this.#config.build))
    if (await docker.findImage(await this.#connect(), name, signal)) return name
    throw new Error(
      `The engine does not have ${name} yet. Run \`kernelbox image build\`, with the same --config if any.`,
    )
  }

  /** An image has no owner, and another user's release may be the one that needs it. */
  async #hasOtherUsers(engine: docker.Engine): Promise<boolean> {
    const { Volumes } = await engine.call('list volumes', abortSignal =>
      engine.docker.listVolumes({ filters: { label: [docker.OWNER] }, abortSignal }),
    )
    // These may have been made when the host had another name.
    const own = await Promise.all((await this.#homes.list(engine)).map(home => this.#homes.nameOf(home)))
    return (Volumes ?? []).some(({ Name, Labels }) => !isOwn(Labels) && !own.includes(Name))
  }
}

function describeEngine({ description }: docker.Engine): string {
  const { product, version, rootless, endpoint, origin } = description
  return `${rootless ? 'rootless ' : ''}${product} ${version} at ${endpoint} (from ${origin})`
}
