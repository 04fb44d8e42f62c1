import { Mutex } from 'async-mutex'
import { z } from 'zod'
import { cutNote, diskRefusals, overLimitNote, type Reading, stoppedNote } from '../../output/disk-notes.ts'
import type { Sandbox, SandboxSpec } from '../../runtime/types.ts'
import { ignore, unlessAborted, within } from '../../support/waiting.ts'
import type { ContainerLifecycle, Watcher } from '../container-lifecycle.ts'
import type { HostApprovals } from '../host-approvals.ts'
import type { KernelHost } from '../host.ts'
import { SupervisorClient } from '../supervisor-client.ts'
import { Escalation, type Writer } from './escalation.ts'
import { Meter, type MeterSettings } from './meter.ts'

const MIB = 2 ** 20
/** How far over its limit a home can be before data is removed. A fast writer adds much while it is being stopped. */
const MARGIN_BYTES = 1024 * MIB
/** What a home that is over its limit may still grow by, since a kernel writes caches and long outputs there. */
const SLACK_BYTES = 4 * MIB
/** The meter also ends with its container, and the model must then read the container's own cause. */
const CONTAINER_END_MS = 500

const recordSchema = z.object({ diskMb: z.number(), base: z.number().optional(), untold: z.array(z.string()) })

/** Holds one conversation's home to `diskMb`, in each of its containers. */
export class HomeLimit implements Watcher {
  readonly #host: KernelHost
  readonly #home: string
  readonly #diskMb: number
  readonly #approvals: HostApprovals
  readonly #writers = new Set<Writer & { losses: string[] }>()
  /** A meter that starts may remove data, so two must not start at once. */
  readonly #starting = new Mutex()
  /** Two writes at once would mix their texts. */
  readonly #writing = new Mutex()
  #record?: z.output<typeof recordSchema>
  /** Of the newest container. */
  #meter?: Meter
  /** Resolves when that meter has ended, and its container takes no more cells. */
  #meterHandled?: Promise<void>

  constructor(host: KernelHost, home: string, diskMb: number, approvals: HostApprovals) {
    this.#host = host
    this.#home = home
    this.#diskMb = diskMb
    this.#approvals = approvals
  }

  /** For the home's mark. A use without the limit erases it, so that what was written then is never removed. */
  get record(): string | undefined {
    return this.#record && JSON.stringify(this.#record)
  }

  async watch(container: ContainerLifecycle, supervisor: SupervisorClient, spec: SandboxSpec, signal: AbortSignal) {
    const { clock } = this.#host
    const escalation = new Escalation({
      container,
      supervisor,
      writers: this.#writers,
      diskMb: this.#diskMb,
      settings: this.#settings,
      clock,
      measure: () => meter.refresh().then(() => meter.latest),
    })
    const starting = this.#startMeter(supervisor.sandbox, reading => escalation.react(reading))
    const meter: Meter = await unlessAborted(signal, starting).catch(async (error: unknown) => {
      await supervisor.kill({ kind: 'start-cancelled' })
      throw error
    })
    this.#meter = meter
    this.#meterHandled = meter.ended.then(async () => {
      if (!supervisor.alive) return
      await within(CONTAINER_END_MS, supervisor.ended, clock)
      if (supervisor.sandbox.running) escalation.stopContainer('disk-unmeasured', CONTAINER_END_MS)
    })
    return async (): Promise<void> => {
      meter.close()
      const wasPlanned = container.removalCause && !escalation.hasStoppedContainer
      if (!wasPlanned && this.#meter === meter)
        await this.#measureAlone(spec).catch(this.#host.log.failure('measure a home'))
    }
  }

  /** Runs a cell or a command, whose signal also fires when the home grows past the limit. Returns notes for the model. */
  async during<T>(
    { signal, isBackground }: { signal?: AbortSignal } & Pick<Writer, 'isBackground'>,
    work: (signal: AbortSignal) => Promise<T>,
  ): Promise<{ result: T; notes: string[] }> {
    const abort = new AbortController()
    const ended = Promise.withResolvers<void>()
    let stoppedAt: Reading | undefined
    const writer = {
      losses: [] as string[],
      isBackground,
      isStopped: false,
      ended: ended.promise,
      stop(reading: Reading) {
        writer.isStopped = true
        stoppedAt = reading
        abort.abort()
      },
    }
    this.#writers.add(writer)
    try {
      const result = await work(signal ? AbortSignal.any([signal, abort.signal]) : abort.signal).finally(ended.resolve)
      const stopped = stoppedAt ? [stoppedNote(stoppedAt, this.#diskMb)] : []
      if (this.#meter) await unlessAborted(signal, this.#meter.refresh()).catch(ignore)
      if (!this.#meter?.latest) await this.#meterHandled
      await this.#tellLosses()
      const reading = this.#meter?.latest
      const over = reading && reading.bytes > this.#settings.limit ? [overLimitNote(reading, this.#diskMb)] : []
      return { result, notes: [...stopped, ...writer.losses, ...over] }
    } finally {
      this.#writers.delete(writer)
    }
  }

  get #settings(): MeterSettings {
    return { limit: this.#diskMb * MIB, margin: MARGIN_BYTES, slack: SLACK_BYTES, base: this.#record?.base }
  }

  /** To all that run, since the first result may be that of a nested cell, which only code reads. */
  async #tellLosses(): Promise<void> {
    const untold = this.#record?.untold.splice(0) ?? []
    for (const { losses } of this.#writers) losses.push(...untold)
    if (untold.length > 0) await this.#writeRecord()
  }

  #startMeter(sandbox: Sandbox, onReading: (reading: Reading) => void): Promise<Meter> {
    return this.#starting.runExclusive(async () => {
      if (!sandbox.startMeter) throw diskRefusals.noMeter()
      const record = (this.#record ??= await this.#readRecord())
      // It stands for a cut until the losses are known.
      const unlisted = cutNote(undefined, this.#diskMb)
      let isCutting = false
      const meter = new Meter(await sandbox.startMeter(), this.#settings, this.#host.clock, {
        cutting: () => {
          isCutting = true
          record.untold.push(unlisted)
          void this.#writeRecord()
        },
        reading: reading => {
          if (isCutting) {
            isCutting = false
            this.#host.log.event('disk.cut', { files: reading.cut?.files ?? 0 })
            if (record.untold.at(-1) === unlisted) record.untold.pop()
            if (reading.cut) record.untold.push(cutNote(reading.cut, this.#diskMb))
            void this.#writeRecord()
          }
          onReading(reading)
        },
      })
      const first = await meter.firstReading
      if (!first) throw diskRefusals.meterFailed(meter.problem)
      if (first.bytes > first.base + MARGIN_BYTES) throw diskRefusals.stillTooLarge(first, this.#diskMb)
      record.base = first.base
      return meter
    })
  }

  /** After an end that a cell may have caused: what it wrote last was not measured, and no other cell may come. */
  async #measureAlone(spec: SandboxSpec): Promise<void> {
    const sandbox = await this.#host.runtime.start(spec, { withoutFiles: true })
    const supervisor = await SupervisorClient.connect(
      sandbox,
      this.#host,
      this.#approvals,
      new AbortController().signal,
    )
    try {
      const meter = await this.#startMeter(sandbox, ignore)
      meter.close()
    } finally {
      await supervisor.kill({ kind: 'closed' })
    }
  }

  async #readRecord(): Promise<z.output<typeof recordSchema>> {
    const diskMb = this.#diskMb
    const stored = recordSchema.safeParse(await this.#host.state.readHomeMark(this.#home)).data
    return stored?.diskMb === diskMb ? stored : { diskMb, untold: stored?.untold ?? [] }
  }

  #writeRecord(): Promise<void> {
    return this.#writing.runExclusive(() => this.#host.state.markUsed(this.#home, [], this.record))
  }
}
