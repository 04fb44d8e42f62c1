import { randomBytes } from 'node:crypto'
import { asUserStop, type Death } from '../output/causes.ts'
import { CellOutput } from '../output/cell-output.ts'
import type { OutputLog } from '../output/output-log.ts'
import type { Interruption, JobReport } from '../output/result.ts'
import type { ContainerFrame, Frame, JobSpec } from '../protocol/frames.ts'
import { CHUNK_WINDOW } from '../protocol/limits.ts'
import type { Timer } from '../support/clock.ts'
import { messageOf } from '../support/errors.ts'
import { ignore, onAbort, unlessAborted, within } from '../support/waiting.ts'
import type { RunningCell } from './host-approvals.ts'
import type { KernelHost } from './host.ts'
import { PausableTimer } from './pausable-timer.ts'
import type { SupervisorClient } from './supervisor-client.ts'
import { type ReplyChannel, ToolCalls } from './tool-calls.ts'
import type { Bridge } from './types.ts'

/** Keeps the spill files of two processes apart, in a home that outlives both. */
const PROCESS_TAG = randomBytes(3).toString('hex')
let jobsMade = 0

export function newJobId(): string {
  return `${PROCESS_TAG}-${++jobsMade}`
}

export interface JobOptions {
  id?: string
  timeoutMs?: number
  signal?: AbortSignal
  bridge?: Bridge
  outputs?: OutputLog
  /** Serves the chunks of a restore. */
  readChunk?: (hash: string) => Promise<Buffer>
  /** For a kernel that has no other shell: ends it, in place of the container, if the job ignores an interrupt. */
  killKernel?: () => void
}

/**
 * One piece of work in one kernel: a cell, the `preload` code or a restore. It always ends: if it ignores an interrupt
 * for `hardInterruptMs`, its container is stopped.
 */
export class Job implements RunningCell {
  readonly id: string
  readonly output: CellOutput
  readonly #spec: JobSpec
  readonly #options: JobOptions
  readonly #shell: string
  readonly #supervisor: SupervisorClient
  readonly #host: KernelHost
  readonly #timeoutMs: number
  readonly #timeout: PausableTimer
  readonly #calls: ToolCalls
  readonly #end = Promise.withResolvers<Pick<JobReport, 'done' | 'death'>>()
  readonly #interrupted = new AbortController()
  /** The answers of the user that it waits for. */
  readonly #answers = new Set<Promise<unknown>>()
  #ended = false
  /** Any frame of this job proves that it began, whatever is reported later. */
  #heardFrom = false
  #interruption?: Interruption
  #escalation?: Timer
  #ignoredInterrupt = false
  #notBegun = false
  #restoring?: string
  #openFetches = 0
  #lastFetch: Promise<void> = Promise.resolve()

  constructor(spec: JobSpec, options: JobOptions, shell: string, supervisor: SupervisorClient, host: KernelHost) {
    this.id = options.id ?? newJobId()
    const wantsJson = spec.type === 'run' && spec.value === 'json'
    this.output = new CellOutput(host.config, { wantsJson, log: options.outputs })
    this.#spec = spec
    this.#options = options
    this.#shell = shell
    this.#supervisor = supervisor
    this.#host = host
    this.#timeoutMs = Math.min(options.timeoutMs ?? Infinity, host.config.maxWallMs)
    this.#timeout = new PausableTimer(host.clock, this.#timeoutMs, () => this.#interrupt('timeout'))
    const channel: ReplyChannel = {
      reply: (call, answer) => supervisor.send({ type: 'reply', shell, call, ...answer }),
      whenDrained: write => supervisor.whenDrained(write),
    }
    this.#calls = new ToolCalls(options.bridge, this.#timeout, channel, host.log)
  }

  get ended(): boolean {
    return this.#ended
  }

  get isCell(): boolean {
    return this.#spec.type === 'run' && this.#spec.count > 0
  }

  get interrupted(): AbortSignal {
    return this.#interrupted.signal
  }

  waitFor(answer: Promise<unknown>): void {
    const resume = this.#timeout.pause()
    this.#answers.add(answer)
    void answer.then(() => {
      this.#answers.delete(answer)
      resume()
    })
  }

  addNote(text: string): void {
    this.output.addNote(text)
  }

  /** Sends it to the kernel. Its timeout counts from now, or from when `notBefore` resolves. */
  async run(notBefore?: Promise<void>): Promise<JobReport> {
    const { config, clock } = this.#host
    if (!this.#ended) this.#supervisor.send({ ...this.#spec, shell: this.#shell, cell: this.id })
    if (notBefore) void notBefore.then(() => this.#timeout.start())
    else this.#timeout.start()
    const stopListening = onAbort(this.#options.signal, () => this.#interrupt('abort'))
    const { done, death } = await this.#end.promise
    // A client may give up before a person has read the question. The question stays, and the result gives the answer.
    if (this.#answers.size > 0) await unlessAborted(this.interrupted, Promise.all(this.#answers)).catch(ignore)
    stopListening()
    // The calls have been aborted, but a tool may ignore its signal.
    const { pending } = this.#calls
    if (pending) await within(config.hardInterruptMs + config.shutdownGraceMs, pending, clock)
    return {
      done,
      death,
      output: this.output,
      spillFile: this.#supervisor.spillFile(this.id),
      timeoutMs: this.#timeoutMs,
      interruption: this.#interruption,
      userStop: asUserStop(this.#options.signal?.reason) ?? asUserStop(death?.cause),
      ignoredInterrupt: this.#ignoredInterrupt,
      notBegun: this.#notBegun || done?.blocked?.began === false,
      neverReachedKernel: !this.#heardFrom && death?.reached?.includes(this.id) === false,
      restoring: this.#restoring,
    }
  }

  receive(frame: ContainerFrame, bytes: number): void {
    this.#heardFrom = true
    switch (frame.type) {
      case 'output':
        if (frame.stream !== 'background') this.output.write(frame.stream, frame)
        if (this.output.overLimit) this.#interrupt('output-limit')
        return
      case 'figure':
        return this.output.addFigure(frame)
      case 'withdraw':
        return this.output.withdrawFigure(frame.figure)
      case 'display':
        return this.output.addDisplay(frame)
      case 'clear':
        return this.output.clear(frame.wait)
      case 'call':
        return this.#calls.dispatch(frame, bytes)
      case 'cancel':
        return this.#calls.cancel(frame.call)
      case 'restoring':
        this.#restoring = frame.name
        return
      case 'not-begun':
        this.#notBegun = true
        return
      case 'fetch':
        return this.#serveChunk(frame)
      case 'done':
        for (const note of frame.notes ?? []) this.output.addNote(note)
        return this.#finish({ done: frame })
    }
  }

  kernelEnded(death: Death): void {
    this.#finish({ death })
  }

  #interrupt(reason: Interruption): void {
    this.#interrupted.abort()
    if (this.#interruption || this.#ended) return
    this.#interruption = reason
    this.#timeout.stop()
    this.#supervisor.send({ type: 'interrupt', shell: this.#shell, cell: this.id })
    this.#calls.close()
    this.#escalation = this.#host.clock.after(this.#host.config.hardInterruptMs, () => {
      this.#ignoredInterrupt = this.#supervisor.alive
      if (this.#options.killKernel) this.#options.killKernel()
      else void this.#supervisor.stop({ kind: 'ignored-interrupt' })
    })
  }

  #finish(end: Pick<JobReport, 'done' | 'death'>): void {
    this.#ended = true
    this.#timeout.stop()
    this.#escalation?.cancel()
    this.#calls.close()
    this.#end.resolve(end)
  }

  /** Chunks are read side by side, and sent in the order of their fetches. */
  #serveChunk({ transfer, hash }: Frame<'fetch'>): void {
    if (!this.#options.readChunk || this.#openFetches === CHUNK_WINDOW) return
    this.#openFetches++
    const read = this.#options.readChunk(hash).catch(messageOf)
    this.#lastFetch = Promise.all([read, this.#lastFetch]).then(([answer]) =>
      this.#supervisor.whenDrained(() => {
        this.#openFetches--
        if (typeof answer === 'string') this.#supervisor.send({ type: 'data', transfer, error: answer })
        else this.#supervisor.send({ type: 'data', transfer, bytes: answer.length }, answer)
      }),
    )
  }
}
