// ipykernel, Kishu and the floors: the programs of bench/peer, each in a container with the product's limits.
import assert from 'node:assert/strict'
import { execFile } from 'node:child_process'
import { createWriteStream, rmSync } from 'node:fs'
import { join } from 'node:path'
import { pipeline } from 'node:stream/promises'
import { promisify } from 'node:util'
import type { ContainerCreateOptions, ContainerInspectInfo } from 'dockerode'
import split from 'split2'
import type { Channel } from '../../src/runtime/channel.ts'
import { type Engine, ensureImage, removeContainer } from '../../src/runtime/docker/index.ts'
import { attach, demultiplex } from '../../src/runtime/docker/streams.ts'
import { threadPools } from '../../src/runtime/environment.ts'
import { type Answer, type Contender, type PeerName, timeCell } from './contender.ts'
import { timed } from './sampling.ts'

const PACKAGES = { ipykernel: ['ipykernel'], 'llm-sandbox': [], Kishu: ['kishu==0.3.4'] }
const THREAD_POOLS = new Set(Object.keys(threadPools(1)))
const SAME_AS_THE_PRODUCT = new Set(
  [
    ['Memory', 'MemorySwap', 'CpuPeriod', 'CpuQuota', 'PidsLimit', 'Ulimits'],
    ['Init', 'CapDrop', 'SecurityOpt', 'ReadonlyRootfs', 'NetworkMode', 'LogConfig', 'AutoRemove'],
  ].flat(),
)

/** Builds an image on the product's. Each peer has its own, since Kishu's packages would slow ipykernel's start. */
export async function rivalImage(engine: Engine, peer: PeerName): Promise<string> {
  const { name } = await ensureImage(engine, { build: { pip: PACKAGES[peer] } })
  const flags = ['--quiet', `--tag=kernelbox-bench-${peer.toLowerCase()}`, `--build-arg=KERNEL_IMAGE=${name}`]
  const { stdout } = await promisify(execFile)('docker', ['build', ...flags, join(import.meta.dirname, '../peer')])
  return stdout.trim()
}

/** Copies the limits of one of the product's containers. */
export async function rivalOptions(engine: Engine, product: ContainerInspectInfo): Promise<ContainerCreateOptions> {
  const limits = Object.entries(product.HostConfig).filter(([key]) => SAME_AS_THE_PRODUCT.has(key))
  return {
    Image: await rivalImage(engine, 'ipykernel'),
    User: product.Config.User,
    Env: product.Config.Env.filter(variable => THREAD_POOLS.has(variable.split('=')[0]!)),
    AttachStdin: true,
    OpenStdin: true,
    StdinOnce: true,
    HostConfig: { ...Object.fromEntries(limits), Tmpfs: { '/tmp': 'rw,mode=1777' } },
  }
}

/** A program in a container, which answers each line with a line. */
class Rival implements AsyncDisposable {
  containerId = ''
  readonly #engine: Engine
  readonly #options: ContainerCreateOptions
  protected channel!: Channel
  #lines?: AsyncIterator<string>

  constructor(engine: Engine, options: ContainerCreateOptions) {
    this.#engine = engine
    this.#options = options
  }

  protected async launch(program: string): Promise<void> {
    const container = await this.#engine.docker.createContainer({
      ...this.#options,
      Cmd: ['python3', `/bench/${program}`],
    })
    this.containerId = container.id
    const socket = await attach(this.#engine, container.id, {})
    this.channel = demultiplex(socket)
    socket.once('close', () => void this.channel.finish())
    await container.start()
  }

  protected async read(): Promise<string> {
    this.#lines ??= this.channel.pipe(split())[Symbol.asyncIterator]()
    const { done, value } = await this.#lines!.next()
    if (done) throw new Error(`A rival's container ended:\n${this.channel.stderrTail}`)
    return value
  }

  protected exchange(line: string): Promise<string> {
    this.channel.write(`${line}\n`)
    return this.read()
  }

  async [Symbol.asyncDispose](): Promise<void> {
    if (this.containerId) await removeContainer(this.#engine, this.containerId)
  }
}

export class Floor extends Rival {
  /** Milliseconds from the container's creation to the first echo. */
  start(): Promise<number> {
    return timed(() => this.launch('floor.py').then(() => this.time()))
  }

  time(): Promise<number> {
    return timed(async () => assert.equal(await this.exchange('1+1'), '1+1'))
  }
}

export class Pipe extends Rival {
  start(): Promise<void> {
    return this.launch('pipe.py')
  }

  /** Milliseconds until that many bytes have come through attach, into a new file in that folder. */
  async time(bytes: number, folder: string): Promise<number> {
    const { channel } = this
    const file = join(folder, 'piped')
    async function* answer() {
      let left = bytes
      for await (const piece of channel.iterator({ destroyOnReturn: false })) {
        yield piece as Buffer
        if ((left -= piece.length) === 0) return
      }
      throw new Error(`The pipe's container ended:\n${channel.stderrTail}`)
    }
    const ms = await timed(() => (channel.write(`${bytes}\n`), pipeline(answer, createWriteStream(file))))
    rmSync(file)
    return ms
  }
}

interface Ran extends Answer {
  status: string
  error?: string
}

export class Ipykernel extends Rival implements Contender {
  /** Milliseconds from the container's creation to the first result, without the loading of jupyter_client. */
  async start(): Promise<number> {
    const container = await timed(() => this.launch('peer.py').then(() => this.read()))
    const kernel = await this.ask<{ ms: number }>({ do: 'start' })
    return container + kernel.ms + (await timeCell(this))
  }

  run(code: string, interruptAfterMs?: number): Promise<Ran> {
    return this.ask({ do: 'run', code, interrupt_after_ms: interruptAfterMs })
  }

  async cell(code: string): Promise<Answer> {
    const { status, error, ...answer } = await this.run(code)
    assert.equal(status, 'ok', error)
    return answer
  }

  async anonymousBytes(): Promise<number> {
    return (await this.ask<{ bytes: number }>({ do: 'memory' })).bytes
  }

  protected async ask<T>(request: object): Promise<T> {
    return JSON.parse(await this.exchange(JSON.stringify(request))) as T
  }
}

/**
 * In its test mode, Kishu does not wait for a browser to save and reload the notebook. Its database lies beside that.
 * This binds no variable, since a checkout fails on one that no recorded cell made.
 */
const ATTACH_KISHU = `exec('''import os, nbformat
os.environ["ENV_KISHU_TEST_MODE"] = "1"
notebook = os.path.expanduser("~/bench.ipynb")
nbformat.write(nbformat.v4.new_notebook(), notebook)
from kishu import init_kishu
init_kishu(notebook)''', {})`

/** ipykernel, with Kishu making a checkpoint after each cell. */
export class Kishu extends Ipykernel {
  override async start(): Promise<number> {
    const ms = await super.start()
    return ms + (await this.#runUnrecorded(ATTACH_KISHU)).ms
  }

  /** The id of its newest checkpoint. */
  async head(): Promise<string> {
    return (await this.#runUnrecorded('print(_kishu._kishu_branch.get_head().commit_id)')).stdout
  }

  /** Milliseconds until the variables are those of that checkpoint. */
  async checkOut(commit: string): Promise<number> {
    return (await this.#runUnrecorded(`_kishu.checkout("${commit}", skip_notebook=True)`)).ms
  }

  /** As Kishu's own commands do. */
  async #runUnrecorded(code: string): Promise<Ran> {
    const ran = await this.ask<Ran>({ do: 'run', code, silent: true })
    assert.equal(ran.status, 'ok', ran.error)
    return ran
  }
}
