// The clusters of scripts/cluster. They need root, and vitest is optional.
import { execFile } from 'node:child_process'
import { readFile } from 'node:fs/promises'
import { join } from 'node:path'
import { promisify } from 'node:util'
import { ensureImage } from '../../src/runtime/docker/index.ts'
import { CACHE, claimFolder, connect, type ImageSize } from './engines.ts'
import { ensureSmallImage } from './small-image.ts'

/** The name that the kernel's image has in every test cluster. */
export const CLUSTER_IMAGE = 'localhost/kernelbox:test'

const SCRIPT = join(import.meta.dirname, '../../scripts/cluster')
/** Read now, since a test may change PATH or DOCKER_HOST. */
const env = { ...process.env }

export type Part = 'kube-apiserver' | 'kube-scheduler' | 'kubelet' | 'relay'

export class TestCluster {
  readonly #name: string
  readonly #image: ImageSize
  readonly #release: (() => void) | undefined

  private constructor(name: string, image: ImageSize, release?: () => void) {
    this.#image = image
    this.#name = name
    this.#release = release
  }

  static readonly shared = new TestCluster('shared', 'default')

  /** A cluster that no other process uses. */
  static async own(image: ImageSize = 'small'): Promise<TestCluster> {
    const { name, release } = await claimFolder(image === 'small' ? 'clusters/own' : 'clusters/own-default')
    const cluster = new TestCluster(name.replace('clusters/', ''), image, release)
    // A test that was killed has left it running.
    await cluster.#script(['stop'])
    return cluster
  }

  /** Returns at once if it runs and has the present image. */
  async start(): Promise<void> {
    const engine = await connect()
    const image = this.#image === 'default' ? (await ensureImage(engine)).name : await ensureSmallImage(engine)
    await this.#script(['start', image])
  }

  async stop(): Promise<void> {
    await this.#script(['stop']).finally(this.#release)
  }

  isRunning(): Promise<boolean> {
    return this.#script(['status']).then(
      () => true,
      () => false,
    )
  }

  /** As the administrator. Returns what it printed. */
  kubectl(args: string[], input?: string): Promise<string> {
    return this.#script(['kubectl', ...args], input)
  }

  /** Runs a command as root in all namespaces of the node. */
  onNode(argv: string[]): Promise<string> {
    return this.#script(['node', ...argv])
  }

  /** Ends one part, runs `meanwhile`, and starts the part again. Returns once the API server is ready. */
  async without(part: Part, meanwhile?: () => unknown, signal: 'KILL' | 'TERM' = 'KILL'): Promise<void> {
    if (this === TestCluster.shared) throw new Error('Other tests need this cluster. Use `ownCluster: true`.')
    await this.#script(['halt', part, signal])
    try {
      await meanwhile?.()
    } finally {
      await this.#script(['resume', part])
    }
  }

  /** `port` has the API's port on the machine's loopback, and `requests.jsonl` each request of a service account. */
  read(file: 'port' | 'ca.crt' | 'requests.jsonl'): Promise<string> {
    return readFile(join(CACHE, 'clusters', this.#name, 'state', file), 'utf8')
  }

  async #script(args: string[], input?: string): Promise<string> {
    const running = promisify(execFile)(SCRIPT, ['--name', this.#name, ...args], { env, maxBuffer: 2 ** 28 })
    // A command that fails early does not read its input, and its own error says more.
    running.child.stdin!.on('error', () => undefined).end(input)
    return (await running).stdout
  }
}
