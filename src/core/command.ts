import { randomBytes } from 'node:crypto'
import { asUserStop, type Cause, type Death } from '../output/causes.ts'
import { certificateNotes } from '../output/certificate-note.ts'
import { commandNotes, commandNotRun } from '../output/command-notes.ts'
import { StreamTail } from '../output/stream-tail.ts'
import type { Frame } from '../protocol/frames.ts'
import { MAX_KEPT_COMMAND_BYTES } from '../protocol/limits.ts'
import { messageOf } from '../support/errors.ts'
import { onAbort, unlessAborted, within } from '../support/waiting.ts'
import type { ContainerLifecycle, Lease } from './container-lifecycle.ts'
import type { Conversation } from './conversation.ts'
import { PausableTimer } from './pausable-timer.ts'
import type { CommandEndpoint } from './supervisor-client.ts'

export type StreamName = 'stdout' | 'stderr'

export interface CommandRequest {
  /** For `bash -c`. */
  script: string
  stdin?: string
  environment?: Record<string, string>
  /** It counts from the moment that the container has the command. */
  timeoutMs?: number
  /** How much of the end of each stream is kept in memory. */
  keepBytes: number
  /** Between SIGTERM and SIGKILL, and how long the result waits for a process that was started with `&`. */
  graceMs?: number
  signal?: AbortSignal
  /** Only code reads its output, so what a sync has to tell waits for another result. */
  isNested?: boolean
  /** More notes, which are taken only if the command has ended by itself while its caller waited. */
  takeNotes?(): Promise<string[]>
}

/** Where a command runs. */
export interface CommandPlace {
  conversation: Conversation
  /** As the container sees it. The default is the workspace. */
  directory?: string
}

export interface CommandResult {
  exitCode?: number
  /** Linux's number of the signal that ended bash. */
  signal?: number
  /** The first reason for which it was stopped, if it was. */
  stopped?: 'timeout' | 'cancelled' | 'container'
  /** Says why it did not run. */
  error?: Error
}

const GRACE_MS = 3000
const SIGKILL = 9
const MAX_NOTES = 20
const KILLS_BY_NAME = /\b(pkill|killall|pgrep)\b/
/** What the programs of a cell have too. */
const DEFAULTS = { MPLBACKEND: 'agg', PYTHONUNBUFFERED: '1', NODE_USE_ENV_PROXY: '1' }

/** The container of each conversation's last command, unless that command's caller was told of its end. */
const lastContainers = new WeakMap<Conversation, ContainerLifecycle>()

/** One `bash -c` in a conversation's container. It holds a lease, needs no kernel, and is never sent twice. */
export class Command implements CommandEndpoint {
  /** Our notes are lines in `stderr`. */
  readonly output: Record<StreamName, StreamTail>
  /** The files in the container that have the whole of a long stream. */
  readonly spillFiles: Partial<Record<StreamName, string>> = {}
  /** It never rejects. After a stop, it settles when none of the command's processes is left. */
  readonly result: Promise<CommandResult>
  readonly #id = randomBytes(8).toString('hex')
  readonly #request: CommandRequest
  readonly #keepBytes: number
  readonly #stop = new AbortController()
  readonly #end = Promise.withResolvers<Frame<'command-end'> | Death>()
  readonly #answers = new Set<Promise<unknown>>()
  readonly #notes = new Set<string>()
  #writtenNotes = 0
  #lease?: Lease
  #timeout?: PausableTimer
  #stopped?: CommandResult['stopped']
  #cause?: Cause
  #isDetached = false
  #ended = false

  private constructor(place: Promise<CommandPlace>, request: CommandRequest) {
    this.#request = request
    this.#keepBytes = Math.min(Math.ceil(request.keepBytes), MAX_KEPT_COMMAND_BYTES)
    this.output = { stdout: new StreamTail(this.#keepBytes), stderr: new StreamTail(this.#keepBytes) }
    this.result = Promise.resolve().then(() => this.#live(place))
  }

  static start(place: CommandPlace | Promise<CommandPlace>, request: CommandRequest): Command {
    return new Command(Promise.resolve(place), request)
  }

  get ended(): boolean {
    return this.#ended
  }

  get interrupted(): AbortSignal {
    return this.#stop.signal
  }

  cancel(): void {
    this.#halt('cancelled')
  }

  /**
   * Says that no caller waits for it any more. It may then run for ever, so it ends when its container is to be
   * replaced: it would keep the old guards, and its ports would be out of reach.
   */
  detach(): void {
    this.#isDetached = true
    this.#lease?.edges?.stopHolding()
    this.#writeNotes()
    this.#leaveRetiringContainer()
  }

  waitFor(answer: Promise<unknown>): void {
    const resume = this.#timeout?.pause()
    this.#answers.add(answer)
    void answer.then(() => {
      this.#answers.delete(answer)
      resume?.()
    })
  }

  addNote(text: string): void {
    if (this.#notes.size < MAX_NOTES) this.#notes.add(text)
    if (this.#isDetached) this.#writeNotes()
  }

  receive(frame: Frame<'command-output' | 'command-end'>): void {
    if (frame.type === 'command-end') return this.#end.resolve(frame)
    const { stream, data, skipped, spilled } = frame
    this.output[stream].push(Buffer.from(data, 'base64'), skipped)
    this.spillFiles[stream] = spilled ? this.#lease!.supervisor.spillFile(`${this.#id}-${stream}`) : undefined
  }

  containerEnded(death: Death): void {
    this.#end.resolve(death)
  }

  async #live(place: Promise<CommandPlace>): Promise<CommandResult> {
    const stopListening = onAbort(this.#request.signal, () => this.cancel())
    try {
      const { conversation, directory } = await unlessAborted(this.interrupted, place)
      return await conversation.calls.run(undefined, userStop => {
        onAbort(userStop, () => this.#halt('container', asUserStop(userStop.reason)))
        return this.#run(conversation, directory ?? conversation.placement.workspace)
      })
    } catch (error) {
      if (this.#stopped === 'cancelled') return { stopped: 'cancelled' }
      this.#notes.add(messageOf(error))
      return { error: error instanceof Error ? error : new Error(messageOf(error)) }
    } finally {
      stopListening()
      this.#ended = true
      this.#writeNotes()
      this.output.stdout.end()
      this.output.stderr.end()
      this.#lease?.release()
    }
  }

  async #run(conversation: Conversation, directory: string): Promise<CommandResult> {
    const lease = await this.#takeLease(conversation)
    if (this.#isDetached) lease.edges?.stopHolding()
    await Promise.all([conversation.keepHome(lease.container), this.#noteNewContainer(conversation, lease)])
    if (this.#stopped) throw commandNotRun('its container is being replaced. Run it again')
    if (!lease.supervisor.alive) this.containerEnded(await lease.supervisor.ended)
    const end = await this.#withinDiskLimit(conversation, () => this.#send(conversation, lease, directory))
    await Promise.all(this.#answers)
    if (lease.edges) await lease.edges.after(this.interrupted)
    lease.edges?.close()
    const result = this.#describe(conversation, end)
    const isRead = !this.#isDetached && !this.#request.isNested && result.stopped !== 'cancelled'
    if (isRead) for (const note of conversation.copies.takeNotes()) this.#notes.add(note)
    if (!result.stopped && !this.#isDetached)
      for (const note of (await this.#request.takeNotes?.()) ?? []) this.addNote(note)
    return result
  }

  async #withinDiskLimit<T>({ disk }: Conversation, work: () => Promise<T>): Promise<T> {
    if (!disk) return work()
    const { result, notes } = await disk.home.during({ isBackground: () => this.#isDetached }, full => {
      onAbort(full, () => this.#halt('container'))
      return work()
    })
    for (const note of notes) this.#notes.add(note)
    return result
  }

  async #takeLease(conversation: Conversation): Promise<Lease> {
    const first = (this.#lease = await conversation.lease(this.interrupted, 'for-work'))
    if (first.supervisor.sandbox.running) return first
    // It has died, and the runtime is still learning why.
    first.release()
    await first.supervisor.ended
    return (this.#lease = await conversation.lease(this.interrupted, 'for-work'))
  }

  async #noteNewContainer(conversation: Conversation, { container }: Lease): Promise<void> {
    const last = lastContainers.get(conversation)
    lastContainers.set(conversation, container)
    if (!last?.ending || last === container) return
    this.addNote(commandNotes.newContainer(last.removalCause ?? (await last.supervisor!.ended).cause))
  }

  async #send({ host: { clock, config } }: Conversation, { supervisor, container }: Lease, directory: string) {
    const { script, stdin, environment = {}, timeoutMs, graceMs = GRACE_MS } = this.#request
    const command = this.#id
    supervisor.commands.set(command, this)
    supervisor.send({
      type: 'command',
      command,
      script: script.toWellFormed(),
      directory: directory.toWellFormed(),
      stdin: stdin?.toWellFormed(),
      defaults: DEFAULTS,
      environment,
      keepBytes: this.#keepBytes,
      graceMs,
    })
    if (timeoutMs !== undefined) this.#timeout = new PausableTimer(clock, timeoutMs, () => this.#halt('timeout'))
    this.#timeout?.start()
    const stopThere = async () => {
      supervisor.send({ type: 'command-stop', command })
      const hasEnded = await within(graceMs + config.hardInterruptMs, this.#end.promise, clock)
      if (!hasEnded) await supervisor.stop({ kind: 'ignored-stop' })
    }
    const listeners = [
      onAbort(this.interrupted, () => void stopThere()),
      onAbort(container.retiring, () => this.#leaveRetiringContainer()),
    ]
    const end = await this.#end.promise
    this.#ended = true
    this.#timeout?.stop()
    for (const stopListening of listeners) stopListening()
    supervisor.commands.delete(command)
    return end
  }

  #describe(conversation: Conversation, end: Frame<'command-end'> | Death): CommandResult {
    const { config } = conversation.host
    const cause = 'cause' in end ? end.cause : this.#cause
    const stopped = this.#stopped ?? (cause && 'container')
    if (cause) this.#notes.add(commandNotes.ended(cause))
    if (cause?.kind === 'container-ended' && KILLS_BY_NAME.test(this.#request.script)) {
      this.#notes.add(commandNotes.killedByName())
    }
    const isTold = cause && !this.#isDetached && stopped === 'container'
    if (isTold && lastContainers.get(conversation) === this.#lease!.container) lastContainers.delete(conversation)
    const spilled = (['stdout', 'stderr'] as const).filter(name => this.spillFiles[name])
    const longest = Math.max(0, ...spilled.map(name => this.output[name].total))
    if (longest > this.#keepBytes) this.#notes.add(commandNotes.spilled())
    if (longest > Math.max(this.#keepBytes, config.maxOutputBytes)) {
      this.#notes.add(commandNotes.spillCut(config.maxOutputBytes))
    }
    if ('cause' in end) return { signal: SIGKILL, stopped }
    if (end.problem) throw commandNotRun(end.problem)
    for (const note of [...conversation.takeWarnings(), ...(end.notes ?? [])]) this.addNote(note)
    const texts = Object.values(this.output).map(stream => stream.readFrom(0).text)
    for (const note of certificateNotes(texts, config)) this.#notes.add(note)
    if (end.memoryLimit) this.#notes.add(commandNotes.memoryLimit(config.memoryMb))
    if (end.processLimit) this.#notes.add(commandNotes.processLimit(config.pidsLimit))
    return { exitCode: end.code, signal: end.signal, stopped }
  }

  #leaveRetiringContainer(): void {
    const cause = this.#lease?.container.removalCause
    if (cause && this.#isDetached) this.#halt('container', cause)
  }

  #halt(reason: CommandResult['stopped'], cause?: Cause): void {
    if (this.#stopped) return
    // After its end, a stop only withdraws a question about a host.
    if (!this.#ended) [this.#stopped, this.#cause] = [reason, cause]
    this.#stop.abort()
  }

  /** While a caller waits, they are written last, so that a long output cannot push them out. */
  #writeNotes(): void {
    const { stderr } = this.output
    for (const note of [...this.#notes].slice(this.#writtenNotes)) {
      stderr.push(Buffer.from(`${stderr.isMidLine ? '\n' : ''}[kernelbox: ${note}]\n`))
    }
    this.#writtenNotes = this.#notes.size
  }
}
