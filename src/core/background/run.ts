import type { LanguageDescriptor } from '../../languages/descriptor.ts'
import { LANGUAGES } from '../../languages/index.ts'
import {
  copyNotes,
  describeFailure,
  type Failure,
  NO_RESULTS,
  NO_TOOLS,
  NOT_COPIED,
  resultsNote,
  SAME_RANDOM_NUMBERS,
} from '../../output/background-notes.ts'
import { asUserStop } from '../../output/causes.ts'
import { LOSS_REASONS, type Restart } from '../../output/restart-notice.ts'
import { bareResult, type JobReport, resultOf, type Verdict } from '../../output/result.ts'
import type { CellResult } from '../../output/types.ts'
import type { BackgroundResults } from '../../snapshots/background-folder.ts'
import { RecoveryState } from '../../snapshots/recovery.ts'
import { isVariable } from '../../snapshots/snapshot.ts'
import type { SnapshotStore } from '../../snapshots/store.ts'
import { ignore, unlessAborted, unlessFired } from '../../support/waiting.ts'
import type { Lease } from '../container-lifecycle.ts'
import type { ExecutionContext } from '../execution.ts'
import type { KernelHost } from '../host.ts'
import type { JobOptions } from '../job.ts'
import { ShellStateMachine } from '../shell-state.ts'
import type { CellRequest, ShellSpec } from '../types.ts'

/** The shell's variables when a background cell's turn came, and the cell that they followed. */
export interface Origin {
  names: string[]
  count: number
}

/** The copy of those variables that the cell begins with. */
interface Copy extends Origin {
  /** Absent for a one-shot. */
  store?: SnapshotStore
}

/** `failure` says why no variables come back. A one-shot that has run has neither. */
export interface Outcome {
  result: CellResult
  results?: BackgroundResults
  failure?: Failure
}

/** What its kernel had before the cell ran. */
interface Loaded {
  fingerprints: Map<string, string>
  /** Such as a connection that `preload` opened. */
  unsaved: Set<string>
}

/** One background cell, in a kernel of its own. It loads a snapshot, runs, and saves another. */
export class BackgroundRun {
  readonly #host: KernelHost
  readonly #request: CellRequest
  readonly #context: ExecutionContext
  readonly #machine: ShellStateMachine
  readonly #options: JobOptions

  constructor(host: KernelHost, spec: ShellSpec, request: CellRequest, context: ExecutionContext) {
    this.#host = { ...host, config: { ...host.config, maxWallMs: host.config.maxBackgroundMs } }
    this.#request = request
    this.#context = context
    this.#machine = new ShellStateMachine(spec, inOwnKernel(LANGUAGES[spec.language]), this.#host)
    const refuse = () => Promise.reject(new Error(NO_TOOLS))
    this.#options = {
      signal: context.signal,
      // It still gets the catalogue, since its variables may be tools.
      bridge: { tools: request.bridge?.tools ?? [], call: refuse, delegate: refuse, expose: refuse },
      killKernel: () => this.#machine.connection?.kill(),
    }
  }

  async run(lease: Lease, copy: Copy): Promise<Outcome> {
    const recovery = await RecoveryState.load({ openStore: () => copy.store, saves: true })
    try {
      return await this.#run(lease, copy, recovery)
    } finally {
      this.#machine.discard()
      await recovery.close()
    }
  }

  async #run(lease: Lease, copy: Copy, recovery: RecoveryState): Promise<Outcome> {
    const { code, value, directory, timeoutMs } = this.#request
    const { id, outputs, signal } = this.#context
    const machine = this.#machine
    const before = copy.store?.latest?.fingerprints
    await machine.open(lease, recovery, signal).catch(unlessFired(signal))
    const restart = machine.connection && (await machine.restore({ ...this.#options, onlyFor: code }))
    const present = new Set(recovery.names)
    const loaded = machine.state === 'ready' ? await this.#saveAgain(recovery) : undefined
    if (machine.state !== 'ready' || signal.aborted) return notBegun(await this.#whyNotBegun(lease))
    const cell = { code, value, directory, forgetValue: true }
    const report = await machine.runCell(cell, { ...this.#options, id, outputs, timeoutMs })
    const failure = failureOf(report)
    const ending = failure ? { failure } : await this.#collect(recovery, loaded, before)
    const notes = [
      ...notesOnCopy(copy, present, restart, `${code} ${report.done?.missing}`),
      ...(ending.results && drewFromCopy(code, loaded, copy.store!) ? [SAME_RANDOM_NUMBERS] : []),
      ...(ending.results
        ? resultsNote(
            ending.results.changed.map(({ name }) => name),
            ending.results.unsaved,
          )
        : []),
      ...(ending.failure && !failure ? [`No variables come back, because ${describeFailure(ending.failure)}.`] : []),
    ]
    const extras = { notes, background: machine.connection?.takeBackground(), verdict: this.#judge(report, failure) }
    return { ...ending, result: resultOf(report, this.#host.config, extras) }
  }

  /** A loaded value may be saved in other bytes than it came in. So changes are measured from a save by this kernel. */
  async #saveAgain(recovery: RecoveryState): Promise<Loaded | undefined> {
    const store = recovery.snapshots
    if (!store || (!store.latest && recovery.names.length === 0)) return undefined
    await this.#machine.runCell({ code: '', value: 'repr', saveAll: true }, this.#options)
    await this.#saved()
    const { latest } = store
    const unsaved = new Set(latest?.skippedVariables.map(({ name }) => name))
    return latest && { fingerprints: latest.fingerprints, unsaved }
  }

  async #saved(): Promise<void> {
    await unlessAborted(this.#context.signal, this.#machine.connection!.snapshotReceived()).catch(ignore)
  }

  async #collect(
    { snapshots: store, count }: RecoveryState,
    loaded: Loaded | undefined,
    before: Map<string, string> | undefined,
  ): Promise<Omit<Outcome, 'result'>> {
    if (!store) return {}
    await this.#saved()
    await store.flush()
    const { latest } = store
    const { death, saveFailure = store.failure } = this.#machine.connection!
    if (this.#context.signal.aborted) return { failure: stopOf(this.#context.signal) }
    if (latest?.summary.count !== count && death) return { failure: { kind: 'died', cause: death.cause } }
    if (latest?.summary.count !== count || store.failure) {
      return { failure: { kind: 'not-saved', reason: saveFailure ?? 'it took too long' } }
    }
    const skipped = new Set(latest.skippedVariables.map(({ name }) => name))
    const changed = [...latest.fingerprints]
      .filter(
        ([name, fingerprint]) =>
          fingerprint !== loaded?.fingerprints.get(name) && isVariable(name) && !skipped.has(name),
      )
      .map(([name]) => ({ name, before: before?.get(name) }))
    const isNamed = namedIn(this.#request.code)
    const unsaved = latest.skippedVariables.filter(({ name }) => !loaded?.unsaved.has(name) || isNamed(name))
    return { results: { changed, unsaved } }
  }

  async #whyNotBegun({ supervisor }: Lease): Promise<Failure> {
    if (this.#context.signal.aborted) return stopOf(this.#context.signal)
    const cause = supervisor.alive ? this.#machine.lastDeath : (await supervisor.ended).cause
    const stop = asUserStop(cause)
    if (stop) return { kind: 'user-stop', stop }
    return cause ? { kind: 'died-copying', cause } : { kind: 'not-started' }
  }

  /** Nothing where the verdict on an ordinary cell holds too. */
  #judge({ interruption, timeoutMs }: JobReport, failure: Failure | undefined): Verdict | undefined {
    const { maxBackgroundMs, maxOutputBytes } = this.#host.config
    const after = failure ? ` ${NO_RESULTS}` : ''
    if (interruption === 'timeout') {
      const limit = `${timeoutMs} ms${timeoutMs === maxBackgroundMs ? ' (maxBackgroundMs)' : ''}`
      return { status: 'timeout', explanation: `InterruptedError: the cell ran past its timeout of ${limit}.${after}` }
    }
    if (interruption === 'output-limit') {
      const explanation = `InterruptedError: the cell wrote more than ${maxOutputBytes} bytes (maxOutputBytes).${after}`
      return { status: 'output-limit', explanation }
    }
    return failure && verdictOn(failure)
  }
}

/** A descriptor that no other shell has gets a kernel that no other shell has. */
function inOwnKernel(language: LanguageDescriptor): LanguageDescriptor {
  return { ...language, command: settings => ({ ...language.command(settings), background: true }) }
}

export function stopOf({ reason }: AbortSignal): Failure {
  const stop = asUserStop(reason)
  return stop ? { kind: 'user-stop', stop } : { kind: 'cancelled' }
}

export function notBegun(failure: Failure): Outcome {
  const { status, explanation } = verdictOn(failure)
  return { failure, result: bareResult(status, `${explanation} Nothing ran.`) }
}

/** What a cell that was cancelled has half done stays out of the shell. One that raised or timed out has results. */
function failureOf({ death, interruption, userStop }: JobReport): Failure | undefined {
  if (userStop) return { kind: 'user-stop', stop: userStop }
  if (interruption === 'abort') return { kind: 'cancelled' }
  return death && { kind: 'died', cause: death.cause }
}

function verdictOn(failure: Failure): Required<Pick<Verdict, 'status' | 'explanation'>> {
  const wasStopped = failure.kind === 'cancelled' || failure.kind === 'user-stop'
  const ended = `the background cell ended, because ${describeFailure(failure)}.`
  // A restart or a reset also concerns the other variables, and has its own notice.
  const after = failure.kind === 'user-stop' ? 'None of its variables come back.' : NO_RESULTS
  return wasStopped
    ? { status: 'abort', explanation: `InterruptedError: ${ended} ${after}` }
    : { status: 'worker-exit', explanation: `KernelExit: ${ended} ${after}` }
}

/** Whether it used a random state that it had from the shell. Code that sets a seed has its own. */
function drewFromCopy(code: string, loaded: Loaded | undefined, store: SnapshotStore): boolean {
  const states = [...(loaded?.fingerprints ?? [])].filter(([name]) => /^#setting .*random/.test(name))
  if (states.length === 0 || /seed\(/.test(code)) return false
  const now = store.latest!.fingerprints
  return states.some(([name, before]) => now.get(name) !== before)
}

function namedIn(text: string): (name: string) => boolean {
  const words = new Set(text.match(/[\p{ID_Continue}$]+/gu))
  return name => words.has(name.split('.').at(-1)!)
}

/** Of the variables that it lacks, only those that `text` names are worth a note. */
function notesOnCopy(copy: Copy, present: Set<string>, restart: Restart | undefined, text: string): string[] {
  const isNamed = namedIn(text)
  const reasons = new Map(restart?.lost.map(({ name, reason }) => [name, reason]))
  const reasonFor = (name: string) => {
    const reason = reasons.get(name) ?? LOSS_REASONS.notSaved
    return reason === LOSS_REASONS.notRestored ? NOT_COPIED : reason
  }
  const lacking = copy.names
    .filter(name => !present.has(name) && isNamed(name))
    .map(name => ({ name, reason: reasonFor(name) }))
  const asOf = restart?.asOf ?? 0
  return copyNotes(lacking, restart?.older ?? [], asOf > 0 && asOf < copy.count ? asOf : undefined)
}
