// llm-sandbox's interactive Docker session. Its client runs on the host, in a venv of its own.
import assert from 'node:assert/strict'
import { type ChildProcessWithoutNullStreams, execFile, spawn } from 'node:child_process'
import { existsSync } from 'node:fs'
import { homedir } from 'node:os'
import { join } from 'node:path'
import { text } from 'node:stream/consumers'
import { promisify } from 'node:util'
import type { ContainerCreateOptions } from 'dockerode'
import split from 'split2'
import { type Engine, removeContainer } from '../../src/runtime/docker/index.ts'
import { type Answer, type Contender, timeCell } from './contender.ts'

const PROGRAMS = join(import.meta.dirname, '../peer')

/** As scripts/lib/common.sh finds it. */
function devCache(): string {
  const { KERNELBOX_DEV_CACHE, XDG_CACHE_HOME } = process.env
  const caches = process.getuid!() === 0 ? '/var/cache' : XDG_CACHE_HOME || join(homedir(), '.cache')
  return KERNELBOX_DEV_CACHE || join(caches, 'kernelbox-dev')
}

/** Gives the Python that has llm-sandbox. */
export async function installClient(): Promise<string> {
  const venv = join(devCache(), 'tools/llm-sandbox')
  const python = join(venv, 'bin/python')
  if (!existsSync(join(venv, 'bin/pip'))) await promisify(execFile)('python3', ['-m', 'venv', '--clear', venv])
  await promisify(execFile)(python, ['-m', 'pip', 'install', '--requirement', join(PROGRAMS, 'requirements.txt')])
  return python
}

/** The same container as the other peers get, in the words of Docker's Python client. */
function runtimeConfigs({ User, Env, WorkingDir, HostConfig }: ContainerCreateOptions): object {
  const host = HostConfig!
  return {
    user: User,
    environment: Env,
    working_dir: WorkingDir,
    mem_limit: host.Memory,
    memswap_limit: host.MemorySwap,
    cpu_period: host.CpuPeriod,
    cpu_quota: host.CpuQuota,
    pids_limit: host.PidsLimit,
    ulimits: host.Ulimits,
    init: host.Init,
    cap_drop: host.CapDrop,
    security_opt: host.SecurityOpt,
    read_only: host.ReadonlyRootfs,
    network_mode: host.NetworkMode,
    log_config: host.LogConfig,
    auto_remove: host.AutoRemove,
    tmpfs: host.Tmpfs,
    // It sends each cell as a file, through the archive API. Under a read-only root, that can write only to a volume.
    mounts: [...host.Mounts!, { Type: 'volume', Target: '/sandbox' }],
  }
}

export class LlmSandbox implements Contender {
  containerId = ''
  readonly #engine: Engine
  readonly #options: ContainerCreateOptions
  readonly #client: ChildProcessWithoutNullStreams
  readonly #lines: AsyncIterator<string>
  readonly #stderr: Promise<string>

  constructor(engine: Engine, options: ContainerCreateOptions, python: string) {
    this.#engine = engine
    this.#options = options
    this.#client = spawn(python, [join(PROGRAMS, 'sandbox_client.py')])
    this.#lines = this.#client.stdout.pipe(split())[Symbol.asyncIterator]()
    this.#stderr = text(this.#client.stderr)
  }

  /** It does not pay for the loading of its client. */
  async start(): Promise<number> {
    const request = { do: 'start', image: this.#options.Image, limits: runtimeConfigs(this.#options) }
    const { ms, id } = await this.#ask<{ ms: number; id: string }>(request)
    this.containerId = id
    return ms + (await timeCell(this))
  }

  cell(code: string): Promise<Answer> {
    return this.#ask({ do: 'run', code })
  }

  async #ask<T>(request: object): Promise<T> {
    this.#client.stdin.write(`${JSON.stringify(request)}\n`)
    const { done, value } = await this.#lines.next()
    if (done) throw new Error(`llm-sandbox's client ended:\n${await this.#stderr}`)
    const answer = JSON.parse(value)
    assert.ok(!answer.error, answer.error)
    return answer
  }

  async [Symbol.asyncDispose](): Promise<void> {
    this.#client.kill()
    if (this.containerId) await removeContainer(this.#engine, this.containerId)
  }
}
