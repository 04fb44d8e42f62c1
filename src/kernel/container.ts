import type { KernelConfig, Language } from '../config.ts'
import type { Box } from '../runtime/types.ts'
import { within } from '../runtime/waiting.ts'
import { containerCause, kernelCause } from './causes.ts'
import { type BoxFrame, type Frame, type HostFrame, PROTOCOL_VERSION } from './protocol.ts'
import type { Seat } from './seat.ts'
import { proxyBypass, Tunnels } from './tunnels.ts'
import { KernelError } from './types.ts'
import { Wire } from './wire.ts'

/** Whether the shells of a language share one process. All else about a language is in its runner. */
const SHARES_KERNEL: Record<Language, boolean> = { python: true, typescript: false }

export interface Death {
  /** Words that can follow "because". */
  cause: string
  /** The cells that had reached the kernel, when that is known. */
  reached?: string[]
  /** How the container went, when it was told to stop. */
  manner?: 'stopped' | 'killed'
}

/** A box with its supervisor: it routes frames to the seats in it, and tells them when they die. */
export class Container {
  readonly box: Box
  readonly config: KernelConfig
  readonly startedAt = Date.now()
  readonly seats = new Map<string, Seat>()
  /** Which subagent has been in which kernel. One that comes back to it finds `__dsh__.shared` as it was. */
  readonly subagents = new Set<string>()
  /** Settles after every seat has been told. */
  readonly ended: Promise<Death>
  spillDir = ''
  readonly #wire: Wire
  readonly #ready = Promise.withResolvers<void>()
  readonly #tunnels?: Tunnels
  readonly #sharedKernels = new Map<Language, string>()
  #kernels = 0
  #ending?: string

  private constructor(box: Box, config: KernelConfig) {
    this.box = box
    this.config = config
    this.#wire = new Wire(
      box.stream,
      (frame, bytes) => this.#route(frame, bytes),
      what => void this.kill(`the container sent ${what}; keep code off the kernel's own descriptors`),
    )
    const contained = config.runtime === 'docker'
    if (contained && config.network === 'none') {
      const tell = (refusal: string) => this.seats.forEach(seat => seat.cell?.note(`${refusal}.`))
      this.#tunnels = new Tunnels(config.allowHosts, frame => this.send(frame), tell)
    }
    this.ended = box.ended.then(ending => {
      const death: Death = {
        cause: (this.#ending ??= containerCause(ending, config)),
        manner: ending.exitCode === 0 ? 'stopped' : 'killed',
      }
      this.#tunnels?.close()
      for (const seat of this.seats.values()) seat.die(death, true)
      return death
    })
    this.send({
      type: 'init',
      version: PROTOCOL_VERSION,
      pythonImpl: config.pythonImpl,
      nodePath: config.nodePath,
      proxy: this.#tunnels && { bypass: proxyBypass(config.allowHosts) },
      memoryBytes: contained ? config.memoryMb * 2 ** 20 : undefined,
      maxOutputBytes: config.maxOutputBytes,
      spillAfterBytes: Math.floor(Math.min(config.maxOutputLineChars, config.maxResultBytes / 8)),
      snapshotMaxBytes: config.snapshotMaxBytes,
      snapshotMaxEntryBytes: config.snapshotMaxEntryBytes,
    })
  }

  /** Waits for the supervisor. When that fails, the box is gone before this rejects. */
  static async attach(box: Box, config: KernelConfig, signal: AbortSignal): Promise<Container> {
    const container = new Container(box, config)
    const cancel = () => void container.kill('its start was cancelled')
    signal.addEventListener('abort', cancel)
    if (signal.aborted) cancel()
    await within(config.startupTimeoutMs, Promise.race([container.#ready.promise, container.ended]))
    signal.removeEventListener('abort', cancel)
    if (container.spillDir && container.alive) return container
    const { cause } = await container.kill(
      `it was not ready within ${config.startupTimeoutMs} ms; check the engine's load, or raise startupTimeoutMs`,
    )
    throw new KernelError(`The kernel could not start: ${cause}.`)
  }

  get alive(): boolean {
    return this.#ending === undefined
  }

  send(frame: HostFrame): void {
    this.#wire.send(frame)
  }

  kernelFor(language: Language): string {
    const kernel = this.#sharedKernels.get(language) ?? `k${++this.#kernels}`
    if (SHARES_KERNEL[language]) this.#sharedKernels.set(language, kernel)
    return kernel
  }

  /** From now on, a new shell gets a new kernel in place of this one. */
  retireKernel(kernel: string): void {
    for (const [language, shared] of this.#sharedKernels) if (shared === kernel) this.#sharedKernels.delete(language)
  }

  /** Asks it to stop, and kills it after `shutdownGraceMs`. */
  async stop(cause: string): Promise<Death> {
    if (this.alive) {
      this.#ending = cause
      void this.box.stop()
      if (!(await within(this.config.shutdownGraceMs, this.ended))) void this.box.kill()
    }
    return this.ended
  }

  kill(cause: string): Promise<Death> {
    if (this.alive) void this.box.kill()
    this.#ending ??= cause
    return this.ended
  }

  #route(frame: BoxFrame, bytes: number): void {
    if (frame.type === 'ready') {
      this.spillDir ||= frame.spillDir
      this.#ready.resolve()
    } else if (frame.type === 'exit') {
      this.#bury(frame)
    } else if ('tunnel' in frame) {
      this.#tunnels?.receive(frame)
    } else if ('shell' in frame) {
      this.seats.get(frame.shell)?.receive(frame, bytes)
    } else if (frame.type !== 'done' || this.alive) {
      // A cell that ends while its container is being stopped must not report that its state is kept.
      for (const seat of this.seats.values()) seat.receive(frame, bytes)
    }
  }

  #bury(exit: Frame<'exit'>): void {
    if (!this.alive) return
    this.retireKernel(exit.kernel)
    const death = { cause: kernelCause(exit, this.config), reached: exit.cells }
    for (const seat of this.seats.values()) if (seat.kernel === exit.kernel) seat.die(death, false)
  }
}
