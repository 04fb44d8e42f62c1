import { randomBytes } from 'node:crypto'
import { createEgress, type Egress } from '../egress/index.ts'
import { proxyBypass } from '../egress/rules.ts'
import { Tunnels } from '../egress/tunnels.ts'
import type { LanguageDescriptor } from '../languages/descriptor.ts'
import { type Cause, causeFields, type Death } from '../output/causes.ts'
import { cellRefusals } from '../output/refusals.ts'
import type { ContainerFrame, Frame, HostFrame } from '../protocol/frames.ts'
import { PROTOCOL_VERSION } from '../protocol/limits.ts'
import { Wire } from '../protocol/wire.ts'
import type { Ending, Sandbox } from '../runtime/types.ts'
import { kernelSnapshotBytes } from '../snapshots/shares.ts'
import { onAbort, within } from '../support/waiting.ts'
import { ContainerPorts, hasOwnLoopback } from './container-ports.ts'
import type { HostApprovals, RunningCell } from './host-approvals.ts'
import type { KernelHost } from './host.ts'
import type { ContainerCopy } from './sync/copy.ts'

/** How long code that ignores an interrupt may go on while its files are fetched. */
const LAST_SYNC_MS = 10_000

/** One shell's end of the stream. */
export interface ShellEndpoint {
  /** Absent between cells, and during a restore or the `preload` code. */
  readonly runningCell: RunningCell | undefined
  receive(frame: ContainerFrame, bytes: number): void
  isReceiving(transfer: string): boolean
  snapshotReceived(): Promise<void>
  /** Adds a note to the cell that is running, if one is. */
  addNote(text: string): void
  kernelEnded(death: Death): void
  containerEnded(death: Death): void
}

/** One command's end of the stream. */
export interface CommandEndpoint extends RunningCell {
  receive(frame: Frame<'command-output' | 'command-end'>): void
  containerEnded(death: Death): void
}

/** Talks to the supervisor of one sandbox: it routes frames to the shells and commands there, and tells them of a death. */
export class SupervisorClient {
  readonly sandbox: Sandbox
  readonly startedAt: number
  /** Settles after every shell has been told. */
  readonly ended: Promise<Death>
  readonly ports: ContainerPorts
  /** Those that are running, by id. Each adds and removes itself. */
  readonly commands = new Map<string, CommandEndpoint>()
  /** Set by its owner, where the container has a copy of the workspace. */
  copy?: ContainerCopy
  readonly #host: KernelHost
  readonly #wire: Wire
  readonly #tunnels: Tunnels
  readonly #egress?: Egress
  /** By the id of the shell's connection. */
  readonly #shells = new Map<string, { kernel: string; endpoint: ShellEndpoint }>()
  /** The kernel in which a language's next shell opens, for languages whose shells share a process. */
  readonly #sharedKernels = new Map<LanguageDescriptor, string>()
  readonly #ready = Promise.withResolvers<void>()
  #spillDir?: string
  /** Set from the moment that it is known to be ending. */
  #cause?: Cause

  private constructor(sandbox: Sandbox, host: KernelHost, approvals: HostApprovals) {
    this.sandbox = sandbox
    this.startedAt = host.clock.date()
    this.#host = host
    this.#wire = new Wire(sandbox.stream, {
      frame: (frame, bytes) => this.#route(frame, bytes),
      violation: violation => void this.kill({ kind: 'protocol-violation', violation }),
    })
    if (host.runtime.capabilities.proxied) {
      this.#egress = createEgress({
        network: host.network,
        decide: target => approvals.decide(target, this.#runningCells),
        onRefusal: refusal => this.#hostRefused(refusal),
      })
    }
    this.#tunnels = new Tunnels(frame => this.send(frame), this.#egress)
    this.ports = new ContainerPorts(this.#tunnels, host.clock)
    this.ended = sandbox.ended.then(ending => this.#containerEnded(ending))
  }

  /** Waits until the supervisor is ready. When that fails, the sandbox is gone before this rejects. */
  static async connect(
    sandbox: Sandbox,
    host: KernelHost,
    approvals: HostApprovals,
    signal: AbortSignal,
  ): Promise<SupervisorClient> {
    const { config, clock } = host
    const client = new SupervisorClient(sandbox, host, approvals)
    host.log.event('container.start', { container: sandbox.id, image: sandbox.image })
    client.#sendInit()
    const stopListening = onAbort(signal, () => void client.kill({ kind: 'start-cancelled' }))
    await within(config.startupTimeoutMs, Promise.race([client.#ready.promise, client.ended]), clock)
    stopListening()
    if (client.#spillDir !== undefined && client.alive) return client
    const { cause } = await client.kill({ kind: 'container-not-ready', ms: config.startupTimeoutMs })
    throw cellRefusals.couldNotStart(cause)
  }

  get alive(): boolean {
    return this.#cause === undefined
  }

  /** Where the container keeps a cell's or a command's output when that is long. */
  spillFile(name: string): string {
    return `${this.#spillDir}/${name}.txt`
  }

  send(frame: HostFrame, payload?: Buffer): void {
    this.#wire.send(frame, payload)
  }

  whenDrained(write?: () => void): Promise<void> {
    return this.#wire.whenDrained(write)
  }

  /** Opens a shell. Returns the id of its kernel, and whether another shell started that kernel. */
  openShell(
    shell: string,
    language: LanguageDescriptor,
    endpoint: ShellEndpoint,
    snapshots: { save: boolean; shared: boolean },
  ): { id: string; joined: boolean } {
    const shared = this.#sharedKernels.get(language)
    // Only the supervisor learns this id, so no cell can report the exit of a kernel.
    const kernel = shared ?? randomBytes(12).toString('hex')
    const { sharesProcess } = language
    if (sharesProcess) this.#sharedKernels.set(language, kernel)
    this.#shells.set(shell, { kernel, endpoint })
    const command = language.command({ nodePath: this.#host.config.nodePath, memoryMb: this.#memoryMb })
    this.send({ type: 'open', shell, kernel, command, sharesProcess, ...snapshots })
    return { id: kernel, joined: shared !== undefined }
  }

  /** With `endKernel`, a shared kernel ends too, unless another shell is in it. */
  closeShell(shell: string, endKernel: boolean): void {
    const kernel = this.#shells.get(shell)?.kernel
    if (kernel === undefined) return
    this.#shells.delete(shell)
    const kill = endKernel && this.#shellsIn(kernel).length === 0
    if (kill) this.#forgetKernel(kernel)
    this.send({ type: 'close', shell, kill })
  }

  /** Asks it to stop, and kills it after `shutdownGraceMs`. */
  async stop(cause: Cause): Promise<Death> {
    const { config, clock } = this.#host
    if (this.alive) {
      this.#cause = cause
      // Other shells have worked until now, and their last saves may still be on the way.
      const saved = Promise.all([...this.#shells.values()].map(({ endpoint }) => endpoint.snapshotReceived()))
      await Promise.all([within(config.shutdownGraceMs, saved, clock), this.copy?.finish(LAST_SYNC_MS)])
      void this.sandbox.stop()
      if (!(await within(config.shutdownGraceMs, this.ended, clock))) void this.sandbox.kill()
    }
    return this.ended
  }

  kill(cause: Cause): Promise<Death> {
    if (this.alive) {
      this.#cause = cause
      void this.sandbox.kill()
    }
    return this.ended
  }

  get #memoryMb(): number | undefined {
    return this.#host.runtime.capabilities.contained ? this.#host.config.memoryMb : undefined
  }

  get #runningCells(): RunningCell[] {
    const commands = [...this.commands.values()].filter(command => !command.interrupted.aborted)
    return [...[...this.#shells.values()].flatMap(({ endpoint }) => endpoint.runningCell ?? []), ...commands]
  }

  #sendInit(): void {
    const { config, network, runtime } = this.#host
    const { contained } = runtime.capabilities
    this.send({
      type: 'init',
      version: PROTOCOL_VERSION,
      pythonImpl: config.pythonImpl,
      proxy: this.#egress && { bypass: proxyBypass(network.rules) },
      environment: { contained, certificates: network.certificates, keep: Object.keys(config.env) },
      watchPorts: hasOwnLoopback(this.#host),
      memoryBytes: this.#memoryMb && this.#memoryMb * 2 ** 20,
      maxOutputBytes: config.maxOutputBytes,
      spillAfterBytes: Math.floor(Math.min(config.maxOutputLineChars, config.maxResultBytes / 8)),
      snapshotMaxBytes: kernelSnapshotBytes(config),
      snapshotMaxEntryBytes: config.snapshotMaxEntryBytes,
    })
  }

  #route(frame: ContainerFrame, bytes: number): void {
    if (frame.type === 'ready') {
      this.#spillDir ??= frame.spillDir
      this.ports.proxyPort ??= frame.proxyPort ?? undefined
      this.#ready.resolve()
    } else if (frame.type === 'exit') {
      this.#kernelEnded(frame)
    } else if (frame.type === 'listening') {
      this.ports.update(frame)
    } else if ('command' in frame) {
      // One that ends with its container must report the container's cause.
      if (frame.type !== 'command-end' || this.alive) this.commands.get(frame.command)?.receive(frame)
    } else if ('tunnel' in frame) {
      this.#tunnels.receive(frame)
    } else if (frame.type === 'chunk') {
      // Only one shell may get it, since its buffer is used again once that shell has written it.
      const shells = [...this.#shells.values()]
      shells.find(({ endpoint }) => endpoint.isReceiving(frame.transfer))?.endpoint.receive(frame, bytes)
    } else if ('shell' in frame) {
      this.#shells.get(frame.shell)?.endpoint.receive(frame, bytes)
    } else if (frame.type !== 'done' || this.alive) {
      // A cell that ends while its container is being stopped must not report that its state is kept.
      for (const { endpoint } of this.#shells.values()) endpoint.receive(frame, bytes)
    }
  }

  #hostRefused(refusal: string): void {
    // A cell can put data in a host's name, so the log leaves it out.
    this.#host.log.event('network.refused', { container: this.sandbox.id })
    for (const { endpoint } of this.#shells.values()) endpoint.addNote(`${refusal}.`)
    for (const command of this.commands.values()) command.addNote(`${refusal}.`)
  }

  #kernelEnded(exit: Frame<'exit'>): void {
    if (!this.alive) return
    this.#forgetKernel(exit.kernel)
    const endpoints = this.#shellsIn(exit.kernel)
    if (endpoints.length === 0) return
    const cause = causeOfExit(exit, this.#host.config.memoryMb)
    this.#host.log.event('kernel.end', { container: this.sandbox.id, ...causeFields(cause) })
    for (const endpoint of endpoints) endpoint.kernelEnded({ cause, reached: exit.cells })
  }

  #containerEnded({ outOfMemory, exitCode, problem }: Ending): Death {
    const cause = (this.#cause ??= outOfMemory
      ? { kind: 'container-out-of-memory', memoryMb: this.#host.config.memoryMb }
      : { kind: 'container-ended', exitCode, problem })
    const death: Death = { cause, manner: exitCode === 0 ? 'stopped' : 'killed' }
    this.#host.log.event('container.end', { container: this.sandbox.id, exitCode, ...causeFields(cause) })
    this.#wire.close()
    this.#egress?.close()
    this.#tunnels.close()
    for (const { endpoint } of this.#shells.values()) endpoint.containerEnded(death)
    for (const command of this.commands.values()) command.containerEnded(death)
    return death
  }

  #shellsIn(kernel: string): ShellEndpoint[] {
    return [...this.#shells.values()].filter(shell => shell.kernel === kernel).map(shell => shell.endpoint)
  }

  #forgetKernel(kernel: string): void {
    for (const [language, shared] of this.#sharedKernels) if (shared === kernel) this.#sharedKernels.delete(language)
  }
}

function causeOfExit({ problem, outOfMemory, signal, code }: Frame<'exit'>, memoryMb: number): Cause {
  if (problem) return { kind: 'kernel-not-started', problem }
  if (outOfMemory) return { kind: 'kernel-out-of-memory', memoryMb }
  return signal === undefined ? { kind: 'kernel-exited', code } : { kind: 'kernel-killed', signal }
}
