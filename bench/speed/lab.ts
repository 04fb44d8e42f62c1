import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import type { ContainerCreateOptions } from 'dockerode'
import { type KernelConfigInput, kernelConfigSchema, parseConfig } from '../../src/config.ts'
import type { KernelHost } from '../../src/core/host.ts'
import { createHost } from '../../src/create-host.ts'
import type { Engine } from '../../src/runtime/docker/index.ts'
import type { Contender, ContenderName, PeerName } from './contender.ts'
import { installClient, LlmSandbox } from './llm-sandbox.ts'
import { Product, USUAL_TOOLS } from './product.ts'
import type { Report } from './report.ts'
import { Floor, Ipykernel, Kishu, Pipe, rivalImage, rivalOptions } from './rivals.ts'

export interface Row {
  /** What is timed, and where. */
  method: string
  measure(lab: Lab, report: Report): Promise<void>
}

export interface Folders {
  /** The working directory, which the container has at the same path as the host. */
  workspace?: string
  /** A peer's home. Two peers with the same one share their caches. The product always has a new home. */
  home?: string
}

/** Hands out the contenders, and removes them again. */
export class Lab {
  readonly engine: Engine
  /** For the containers of the peers and the floors. */
  rivalOptions!: ContainerCreateOptions
  readonly quick: boolean
  readonly folder = mkdtempSync(join(tmpdir(), 'kernelbox-bench-'))
  readonly #workspace = this.newFolder()
  readonly #usualHost = this.host()
  readonly #kept = new Set<AsyncDisposable>()
  readonly #images: Partial<Record<PeerName, Promise<string>>> = {}
  #llmSandboxPython?: Promise<string>

  constructor(engine: Engine, quick: boolean) {
    this.engine = engine
    this.quick = quick
  }

  /** Builds the images, and starts each contender once, so that no row pays for a cold disk cache. */
  async prepare(): Promise<void> {
    const product = this.product()
    await product.time()
    this.rivalOptions = await rivalOptions(
      this.engine,
      await this.engine.docker.getContainer(product.containerId).inspect(),
    )
    await this.ipykernel()
    await this.clear()
  }

  rounds(usual: number): number {
    return this.quick ? Math.ceil(usual / 10) : usual
  }

  /** Default settings, but for the given ones, with a state folder of its own. */
  host(config: KernelConfigInput = {}): KernelHost {
    return createHost(parseConfig(kernelConfigSchema, { ...config, snapshotDir: this.newFolder() }))
  }

  product({ host = this.#usualHost, tools = USUAL_TOOLS, workspace = this.#workspace } = {}): Product {
    return this.keep(new Product(host, workspace, tools))
  }

  /** It has not started yet. A peer's image is built at its first use. */
  async contender(name: ContenderName, folders: Folders = {}): Promise<Contender> {
    if (name === 'product') return this.product({ workspace: folders.workspace })
    const options = await this.#options(name, folders)
    if (name !== 'llm-sandbox') return this.keep(new (name === 'Kishu' ? Kishu : Ipykernel)(this.engine, options))
    return this.keep(new LlmSandbox(this.engine, options, await (this.#llmSandboxPython ??= installClient())))
  }

  async started(name: ContenderName): Promise<Contender> {
    return this.#start(await this.contender(name))
  }

  async ipykernel(): Promise<Ipykernel> {
    return this.#start(new Ipykernel(this.engine, await this.#options('ipykernel')))
  }

  async kishu(): Promise<Kishu> {
    return this.#start(new Kishu(this.engine, await this.#options('Kishu')))
  }

  floor(): Promise<Floor> {
    return this.#start(new Floor(this.engine, this.rivalOptions))
  }

  pipe(): Promise<Pipe> {
    return this.#start(new Pipe(this.engine, this.rivalOptions))
  }

  /** From the cgroup of its container. */
  async usage({ containerId }: Contender): Promise<{ anonymousBytes: number; cpuMs: number }> {
    const container = this.engine.docker.getContainer(containerId)
    const { memory_stats, cpu_stats } = await container.stats({ stream: false, 'one-shot': true })
    // The names of cgroup v2 and v1.
    const { anon, total_rss } = memory_stats.stats as { anon?: number; total_rss: number }
    return { anonymousBytes: anon ?? total_rss, cpuMs: cpu_stats.cpu_usage.total_usage / 1e6 }
  }

  newFolder(): string {
    return mkdtempSync(`${this.folder}/`)
  }

  keep<T extends AsyncDisposable>(contender: T): T {
    this.#kept.add(contender)
    return contender
  }

  /** Removes every contender. */
  async clear(): Promise<void> {
    const kept = [...this.#kept]
    this.#kept.clear()
    await Promise.all(kept.map(contender => contender[Symbol.asyncDispose]()))
  }

  async close(): Promise<void> {
    await this.clear()
    rmSync(this.folder, { recursive: true, force: true })
  }

  async #options(peer: PeerName, { workspace = this.#workspace, home = this.newFolder() }: Folders = {}) {
    const { Env, HostConfig } = this.rivalOptions
    const Mounts = [workspace, home].map(folder => ({ Type: 'bind' as const, Source: folder, Target: folder }))
    return {
      ...this.rivalOptions,
      Image: await (this.#images[peer] ??= rivalImage(this.engine, peer)),
      Env: [...Env!, `HOME=${home}`],
      WorkingDir: workspace,
      HostConfig: { ...HostConfig, Mounts },
    }
  }

  async #start<T extends AsyncDisposable & { start(): Promise<unknown> }>(contender: T): Promise<T> {
    await this.keep(contender).start()
    return contender
  }
}
