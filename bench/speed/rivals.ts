// The peer and the floor: the programs of bench/peer, each in a container with the product's limits.
import assert from 'node:assert/strict'
import { execFile } from 'node:child_process'
import { join } from 'node:path'
import { promisify } from 'node:util'
import type { ContainerCreateOptions, ContainerInspectInfo } from 'dockerode'
import split from 'split2'
import type { Channel } from '../../src/runtime/channel.ts'
import { type Engine, ensureImage, removeContainer } from '../../src/runtime/docker/index.ts'
import { attach, demultiplex } from '../../src/runtime/docker/streams.ts'
import { timed } from './sampling.ts'

const IMAGE = 'kernelbox-bench-peer'
const SAME_AS_THE_PRODUCT = new Set(
  [
    ['Memory', 'MemorySwap', 'CpuPeriod', 'CpuQuota', 'PidsLimit', 'Ulimits'],
    ['Init', 'CapDrop', 'SecurityOpt', 'ReadonlyRootfs', 'NetworkMode', 'LogConfig', 'AutoRemove'],
  ].flat(),
)

/** Builds the rivals' image on the product's, and copies the limits of one of the product's containers. */
export async function rivalOptions(engine: Engine, product: ContainerInspectInfo): Promise<ContainerCreateOptions> {
  const { name } = await ensureImage(engine, { build: { pip: ['ipykernel'] } })
  const flags = ['--quiet', `--tag=${IMAGE}`, `--build-arg=KERNEL_IMAGE=${name}`]
  await promisify(execFile)('docker', ['build', ...flags, join(import.meta.dirname, '../peer')])
  const limits = Object.entries(product.HostConfig).filter(([key]) => SAME_AS_THE_PRODUCT.has(key))
  return {
    Image: IMAGE,
    User: product.Config.User,
    Env: ['HOME=/tmp'],
    AttachStdin: true,
    OpenStdin: true,
    StdinOnce: true,
    HostConfig: { ...Object.fromEntries(limits), Tmpfs: { '/tmp': 'rw,mode=1777' } },
  }
}

/** A program in a container, which answers each line with a line. */
class Rival implements AsyncDisposable {
  readonly #engine: Engine
  #id?: string
  #channel!: Channel
  #lines!: AsyncIterator<string>

  constructor(engine: Engine) {
    this.#engine = engine
  }

  protected async launch(program: string, options: ContainerCreateOptions): Promise<void> {
    const container = await this.#engine.docker.createContainer({ ...options, Cmd: ['python3', `/bench/${program}`] })
    this.#id = container.id
    const socket = await attach(this.#engine, container.id, {})
    this.#channel = demultiplex(socket)
    socket.once('close', () => void this.#channel.finish())
    this.#lines = this.#channel.pipe(split())[Symbol.asyncIterator]()
    await container.start()
  }

  protected async read(): Promise<string> {
    const { done, value } = await this.#lines.next()
    if (done) throw new Error(`A rival's container ended:\n${this.#channel.stderrTail}`)
    return value
  }

  protected exchange(line: string): Promise<string> {
    this.#channel.write(`${line}\n`)
    return this.read()
  }

  async [Symbol.asyncDispose](): Promise<void> {
    if (this.#id) await removeContainer(this.#engine, this.#id)
  }
}

export class Floor extends Rival {
  /** Milliseconds from the container's creation to the first echo. */
  start(options: ContainerCreateOptions): Promise<number> {
    return timed(() => this.launch('floor.py', options).then(() => this.time()))
  }

  time(): Promise<number> {
    return timed(async () => assert.equal(await this.exchange('1+1'), '1+1'))
  }
}

interface Ran {
  ms: number
  status: string
  value: string
  /** Its last characters. */
  stdout: string
}

export class Peer extends Rival {
  /** Milliseconds from the container's creation to the first result, without the loading of jupyter_client. */
  async start(options: ContainerCreateOptions): Promise<number> {
    const container = await timed(() => this.launch('peer.py', options).then(() => this.read()))
    const kernel = await this.#ask<{ ms: number }>({ do: 'start' })
    return container + kernel.ms + (await this.time())
  }

  run(code: string, interruptAfterMs?: number): Promise<Ran> {
    return this.#ask({ do: 'run', code, interrupt_after_ms: interruptAfterMs })
  }

  async time(): Promise<number> {
    const { ms, value } = await this.run('1+1')
    assert.equal(value, '2')
    return ms
  }

  async anonymousBytes(): Promise<number> {
    return (await this.#ask<{ bytes: number }>({ do: 'memory' })).bytes
  }

  async #ask<T>(request: object): Promise<T> {
    return JSON.parse(await this.exchange(JSON.stringify(request))) as T
  }
}
