import type { Socket } from 'node:net'
import { debugLog } from '../../support/log.ts'
import { within } from '../../support/waiting.ts'
import type { Channel } from '../channel.ts'
import { syncCopy } from '../copy.ts'
import { type Guard, limitWarning } from '../guards/report.ts'
import { CODE_FOLDER, VOLUME_ROOT } from '../layout.ts'
import { PYTHON_FLAGS } from '../payload.ts'
import type { Sandbox, Ending, Outdated, StartOptions, WorkspaceSync } from '../types.ts'
import { removeContainer, signalContainer } from './cleanup.ts'
import type { ContainerPlan } from './container.ts'
import { type Engine, EngineError } from './engine.ts'
import { execute } from './exec.ts'
import { explainExit } from './explain.ts'
import { demultiplex, diedOfMemory, type ExitWatch } from './streams.ts'

/** How long an exit may lag behind the end of the output, or behind a kill. */
const EXIT_MS = 5000
const CALL_MS = 5000
const SIGKILLED = 137
const SIGTERMED = 143

export interface Started {
  engine: Engine
  plan: ContainerPlan
  id: string
  socket: Socket
  exit: ExitWatch
  /** Called when the container could not be removed. */
  onLeftover(): void
}

export class DockerSandbox implements Sandbox {
  readonly id: string
  readonly image: string
  readonly stream: Channel
  readonly ended: Promise<Ending>
  running = true
  guards?: readonly Guard[]
  sync?: WorkspaceSync
  readonly #started: Started
  readonly #killing = Promise.withResolvers<undefined>()
  #stopped = false
  #killed = false

  constructor(started: Started) {
    this.id = started.id
    this.image = started.plan.image.name
    this.stream = demultiplex(started.socket)
    started.socket.write(started.plan.payload.packed)
    this.#started = started
    const { watch } = started.plan.mounts
    watch.open()
    this.ended = this.#watch().finally(() => watch.close())
  }

  outdated(): Promise<Outdated | undefined> {
    return this.#started.plan.mounts.watch.check()
  }

  get warning(): string | undefined {
    return limitWarning(this.guards)
  }

  startMeter(): Promise<Channel> {
    const { engine, plan } = this.#started
    const argv = [plan.config.pythonPath, ...PYTHON_FLAGS, `${CODE_FOLDER}/meter.py`, VOLUME_ROOT]
    return execute(engine, this.id, 'start the disk meter', argv)
  }

  /** Fills its copy of the workspace, if it has one that cells will use. Call it only when the guards hold. */
  async startSync(options: StartOptions): Promise<void> {
    const { engine, plan } = this.#started
    const { config, spec, mounts } = plan
    const exec = (argv: string[]) => execute(engine, this.id, 'start the sync', argv)
    this.sync = await syncCopy({ ...options, config, spec, copy: mounts.copy, exec, ended: this.ended })
  }

  async stop(): Promise<void> {
    this.#stopped = true
    void this.#signal('SIGTERM')
  }

  async kill(): Promise<void> {
    this.#killed = true
    this.#killing.resolve(undefined)
    await this.#signal('SIGKILL')
  }

  async memoryBytes(): Promise<number | undefined> {
    const { engine } = this.#started
    const request = (abortSignal: AbortSignal) => {
      const options = { stream: false as const, 'one-shot': true, abortSignal }
      return engine.docker.getContainer(this.id).stats(options)
    }
    const memory = (
      await engine.call('measure memory', request, { timeoutMs: CALL_MS }).catch(debugLog.failure('measure memory'))
    )?.memory_stats
    if (!memory?.usage) return undefined
    // As `docker stats` does, leave out the file cache that the kernel would drop first.
    return memory.usage - (memory.stats?.total_inactive_file ?? memory.stats?.inactive_file ?? 0)
  }

  #signal(signal: string): Promise<void> {
    return signalContainer(this.#started.engine, this.id, signal, EXIT_MS).catch(debugLog.failure('signal a container'))
  }

  async #watch(): Promise<Ending> {
    const { engine, socket, exit, onLeftover } = this.#started
    const hungUp = new Promise(resolve => (socket.destroyed ? resolve(undefined) : socket.once('close', resolve)))
    await Promise.race([exit.code, hungUp, this.#killing.promise])
    this.running = false
    const asked = this.#killed || this.#stopped || !this.stream.writable
    // The engine reports an exit only once it is rid of the output.
    this.stream.drain()
    const exitCode = await within(EXIT_MS, exit.code)
    exit.close()
    if (exitCode === undefined && !this.#killed) void this.#signal('SIGKILL')
    const [failure] = await Promise.all([
      removeContainer(engine, this.id, exitCode === undefined ? CALL_MS : undefined).catch((error: Error) => error),
      this.stream.finish(),
    ])
    if (failure) {
      debugLog.failure('remove a container')(failure)
      onLeftover()
    }
    const engineLost = failure instanceof EngineError && failure.status === undefined
    const mayBeMemory = !!exitCode && !asked && !engineLost && engine.description.product === 'Docker'
    const outOfMemory = mayBeMemory && (await diedOfMemory(engine, this.id))
    const problem = engineLost ? this.#lostEngine(failure) : outOfMemory ? undefined : this.#explain(exitCode, asked)
    return { ...(exitCode !== undefined && { exitCode }), outOfMemory, ...(problem && { problem }) }
  }

  #lostEngine({ detail }: EngineError): string {
    return (
      `The container engine at ${this.#started.engine.endpoint.url} stopped answering (${detail}); it may be ` +
      'restarting. The next call looks for it again, and removes this container if it is still there.'
    )
  }

  #explain(exitCode: number | undefined, asked: boolean): string | undefined {
    const { engine, plan } = this.#started
    const connection = `connection to the engine at ${engine.endpoint.url}`
    if (exitCode === undefined) {
      return this.#killed ? undefined : `The container's ${connection} was cut, so the container was killed.`
    }
    if (![0, SIGTERMED, SIGKILLED].includes(exitCode))
      return explainExit(exitCode, this.stream.stderrTail, plan, this.guards)
    if (asked) return undefined
    // A cut connection closes the supervisor's stdin, and it then exits as it does on SIGTERM.
    if (exitCode !== SIGKILLED) return `The container was stopped from outside, or its ${connection} was cut.`
    if (engine.description.product === 'Docker') return 'The container was killed from outside.'
    return (
      `The container was killed, from outside or for exceeding its ${plan.config.memoryMb} MB (\`memoryMb\`). ` +
      'Podman does not say which.'
    )
  }
}
