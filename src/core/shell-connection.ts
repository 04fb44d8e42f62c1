import { randomBytes } from 'node:crypto'
import { constants } from 'node:os'
import type { LanguageDescriptor } from '../languages/descriptor.ts'
import { BoundedText } from '../output/bounded-text.ts'
import type { Death } from '../output/causes.ts'
import { cellRefusals } from '../output/refusals.ts'
import type { JobReport } from '../output/result.ts'
import type { BoundTool, ContainerFrame, JobSpec } from '../protocol/frames.ts'
import { SnapshotReceiver } from '../snapshots/receiver.ts'
import type { SnapshotStore } from '../snapshots/store.ts'
import { within } from '../support/waiting.ts'
import type { KernelHost } from './host.ts'
import { Job, type JobOptions } from './job.ts'
import type { ShellEndpoint, SupervisorClient } from './supervisor-client.ts'

const MAX_BACKGROUND_CHARS = 2 ** 21
const NO_TOOLS: BoundTool[] = []

export interface ConnectionOptions {
  language: LanguageDescriptor
  /** Where its snapshots go, if it has any. */
  store?: SnapshotStore
  ownsShared: boolean
  /** Called once, when its kernel or its container ends. */
  onDeath(death: Death): void
}

/** The connection between a shell and its current kernel process. After a restart, the shell has a new one. */
export class ShellConnection implements ShellEndpoint {
  readonly supervisor: SupervisorClient
  readonly #id = randomBytes(4).toString('hex')
  readonly #host: KernelHost
  readonly #options: ConnectionOptions
  readonly #receiver?: SnapshotReceiver
  /** Resolves when the kernel has answered, or has died. */
  readonly #answered = Promise.withResolvers<void>()
  #opened = false
  #kernel = { id: '', joined: false }
  #job?: Job
  #death?: Death
  /** The catalogue that the kernel has. */
  #tools = NO_TOOLS
  #background?: BoundedText
  #backgroundChars = 0

  private constructor(supervisor: SupervisorClient, host: KernelHost, options: ConnectionOptions) {
    this.supervisor = supervisor
    this.#host = host
    this.#options = options
    this.#receiver = options.store && new SnapshotReceiver(options.store, frame => supervisor.send(frame), host)
  }

  static open(supervisor: SupervisorClient, host: KernelHost, options: ConnectionOptions): ShellConnection {
    const connection = new ShellConnection(supervisor, host, options)
    const snapshots = { save: !!options.store, shared: options.ownsShared }
    connection.#kernel = supervisor.openShell(connection.#id, options.language, connection, snapshots)
    return connection
  }

  get kernel(): string {
    return this.#kernel.id
  }

  get alive(): boolean {
    return !this.#death && this.supervisor.alive
  }

  get death(): Death | undefined {
    return this.#death
  }

  get runningCell(): Job | undefined {
    const job = this.#runningJob
    return job?.isCell && !job.interrupted.aborted ? job : undefined
  }

  /** Why the kernel's last snapshot was not received. */
  get saveFailure(): string | undefined {
    return this.#receiver?.failure
  }

  get savingPace(): SnapshotReceiver['pace'] {
    return this.#receiver?.pace ?? 'caught-up'
  }

  /**
   * Resolves to true when the kernel has made the shell, and to false when a kernel that another shell had started
   * died first. Rejects when its own kernel died, or when the answer took too long.
   */
  async opened(): Promise<boolean> {
    const { config, clock } = this.#host
    await within(config.startupTimeoutMs, this.#answered.promise, clock)
    if (this.#opened || (this.#death && this.#kernel.joined)) return this.#opened
    const kind = this.#kernel.joined ? 'kernel-busy' : 'kernel-not-ready'
    const cause = this.#death?.cause ?? { kind, ms: config.startupTimeoutMs }
    throw cellRefusals.couldNotStart(cause, this.takeBackground()?.render(config.maxResultBytes / 8))
  }

  /** Runs one job. The caller waits for its report before it runs another. */
  async run(spec: JobSpec, options: JobOptions = {}): Promise<JobReport> {
    const receiver = this.#receiver
    const saveAll = spec.type === 'run' && receiver?.needsEverything
    const job = (this.#job = new Job(
      saveAll ? { ...spec, saveAll } : spec,
      options,
      this.#id,
      this.supervisor,
      this.#host,
    ))
    // A job that is not sent has certainly not begun.
    if (this.#death) job.kernelEnded({ cause: this.#death.cause, reached: [] })
    else this.#sendTools(options.bridge?.tools ?? (spec.type === 'restore' ? this.#tools : NO_TOOLS))
    const count = spec.type === 'run' ? spec.count : 0
    if (count > 0) receiver?.cellSent(count)
    const waitsForSave = this.#options.language.cellsWaitForSave && receiver?.expectsSnapshot
    const report = await job.run(waitsForSave ? receiver.settledOrStalled() : undefined)
    this.#job = undefined
    // A cell that another one blocks is saved only when that one gives way, and nothing should wait for that.
    if (count > 0 && report.done && report.done.blocked?.by !== 'cell') receiver?.cellFinished(count)
    if (spec.type === 'restore') {
      if (report.done?.outcome === 'ok') receiver?.restored(spec.count, !report.done.lost?.length)
      else receiver?.askForEverything()
    }
    return report
  }

  /** Resolves when the last finished cell's snapshot has been received, or never will be. */
  async snapshotReceived(): Promise<void> {
    await this.#receiver?.settled()
  }

  /** What was printed outside of cells, since the last call. */
  takeBackground(): BoundedText | undefined {
    const taken = this.#background
    this.#background = undefined
    this.#backgroundChars = 0
    return taken
  }

  /** `endKernel` ends its kernel too, unless another shell is in it. */
  close(endKernel: boolean): void {
    this.supervisor.closeShell(this.#id, endKernel)
    this.#receiver?.close()
    this.#answered.resolve()
  }

  /** Ends a kernel that has no other shell, and with it the running job. */
  kill(): void {
    this.close(true)
    this.kernelEnded({ cause: { kind: 'kernel-killed', signal: constants.signals.SIGKILL } })
  }

  receive(frame: ContainerFrame, bytes: number): void {
    const job = this.#runningJob
    if (frame.type === 'opened') {
      this.#opened = true
      this.#answered.resolve()
    } else if (frame.type === 'output') {
      if (job && frame.stream !== 'background') job.receive(frame, bytes)
      else this.#keepBackground(frame.text)
    } else if ('cell' in frame) {
      if (job?.id === frame.cell) job.receive(frame, bytes)
    } else {
      this.#receiver?.receive(frame)
    }
  }

  isReceiving(transfer: string): boolean {
    return !!this.#receiver?.isReceiving(transfer)
  }

  addNote(text: string): void {
    this.#runningJob?.addNote(text)
  }

  kernelEnded(death: Death): void {
    const isNews = !this.#death
    this.#death ??= death
    this.#answered.resolve()
    this.#receiver?.kernelEnded()
    this.#runningJob?.kernelEnded(death)
    if (isNews) this.#options.onDeath(death)
  }

  containerEnded(death: Death): void {
    this.#receiver?.close()
    this.kernelEnded(death)
  }

  get #runningJob(): Job | undefined {
    return this.#job?.ended ? undefined : this.#job
  }

  #sendTools(tools: BoundTool[]): void {
    if (tools !== this.#tools) this.supervisor.send({ type: 'tools', shell: this.#id, tools })
    this.#tools = tools
  }

  #keepBackground(text: string): void {
    this.#backgroundChars += text.length
    if (!text || this.#backgroundChars > MAX_BACKGROUND_CHARS) return
    const { maxOutputLineChars, maxResultBytes } = this.#host.config
    this.#background ??= new BoundedText(maxOutputLineChars, maxResultBytes)
    this.#background.write(text)
    this.#runningJob?.output.relayBackground(text)
  }
}
