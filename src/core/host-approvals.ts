// The hosts beyond `allowHosts` that the user has allowed or declined for one conversation.
import { Mutex } from 'async-mutex'
import { entriesNeededFor } from '../egress/askable.ts'
import type { EgressPolicy } from '../egress/index.ts'
import { entryOf, notAllowed } from '../egress/rules.ts'
import type { Target } from '../egress/target.ts'
import type { KernelHost } from './host.ts'

/** A cell chooses the hosts, and must not be able to wear the user down. */
export const MAX_QUESTIONS = { cell: 4, conversation: 24 }

export interface HostQuestion {
  /** As entries of `allowHosts`. */
  hosts: string[]
  /** Absent when the question was withdrawn, or reached nobody. */
  allowed?: boolean
}

/** The way to a conversation's user. */
export interface HostAsker {
  /** The questions that the conversation has had, in an earlier process too. */
  earlier(): HostQuestion[]
  /** Whether a question would reach a person now. */
  canAsk(): boolean
  /** Resolves at once when the signal fires. It never rejects. */
  ask(hosts: string[], signal: AbortSignal): Promise<HostQuestion['allowed']>
}

/** A cell that was running when its container opened a connection. */
export interface RunningCell {
  readonly ended: boolean
  /** Fires when it is interrupted. */
  readonly interrupted: AbortSignal
  /** Until then its timeout does not count, and its result is held back. */
  waitFor(answer: Promise<unknown>): void
  addNote(text: string): void
}

const REFUSED = {
  'not-asked': undefined,
  'no-cell': 'the user is asked only while a cell runs',
  'too-many': 'the user has been asked for too many hosts',
  unanswered: 'the user was asked, and did not answer',
  declined: 'the user declined it for this conversation, so do without it',
}

type Verdict = 'allowed' | keyof typeof REFUSED

export class HostApprovals {
  readonly #asker: HostAsker | undefined
  readonly #host: KernelHost
  /** The user sees one question at a time. */
  readonly #turn = new Mutex()
  readonly #askedDuring = new WeakMap<RunningCell, number>()
  #loaded?: HostQuestion[]

  /** Without an asker, it refuses every target. */
  constructor(host: KernelHost, asker?: HostAsker) {
    this.#host = host
    this.#asker = asker
  }

  get allowed(): string[] {
    return [...new Set(this.#questions.flatMap(({ hosts, allowed }) => (allowed ? hosts : [])))]
  }

  /** The refusal, unless the user allows the target. The host cannot tell which of the cells wants it. */
  decide(target: Target, cells: RunningCell[]): ReturnType<EgressPolicy['decide']> {
    const hosts = entriesNeededFor(target, this.#host.config.build.pipIndex)
    const refusal = (verdict: Verdict) =>
      verdict === 'allowed' ? undefined : notAllowed(target, hosts, REFUSED[verdict])
    const known = this.#withoutAsking(target, cells)
    if (known) return refusal(known)
    const decision = this.#turn.runExclusive(async () => {
      const refused = refusal(this.#withoutAsking(target, cells) ?? (await this.#ask(hosts, cells)))
      // The proxy tells only the cells that still run.
      if (refused) for (const cell of cells) cell.addNote(`${refused}.`)
      return refused
    })
    for (const cell of cells) cell.waitFor(decision)
    return decision
  }

  /** Read at the first need, since most conversations never have one. */
  get #questions(): HostQuestion[] {
    return (this.#loaded ??= this.#asker?.earlier() ?? [])
  }

  #withoutAsking(target: Target, cells: RunningCell[]): Verdict | undefined {
    const answers = this.#questions.filter(({ hosts }) => hosts.includes(entryOf(target))).map(each => each.allowed)
    if (answers.includes(true)) return 'allowed'
    if (answers.includes(false)) return 'declined'
    if (!this.#asker?.canAsk()) return 'not-asked'
    if (cells.length === 0) return 'no-cell'
    if (cells.some(cell => cell.interrupted.aborted)) return 'unanswered'
    const cellsHadTheirShare = cells.every(cell => (this.#askedDuring.get(cell) ?? 0) >= MAX_QUESTIONS.cell)
    return cellsHadTheirShare || this.#questions.length >= MAX_QUESTIONS.conversation ? 'too-many' : undefined
  }

  async #ask(hosts: string[], cells: RunningCell[]): Promise<Verdict> {
    for (const cell of cells) this.#askedDuring.set(cell, (this.#askedDuring.get(cell) ?? 0) + 1)
    const allowed = await this.#asker!.ask(hosts, AbortSignal.any(cells.map(cell => cell.interrupted)))
    this.#questions.push({ hosts, allowed })
    const verdict = allowed === undefined ? 'unanswered' : allowed ? 'allowed' : 'declined'
    this.#host.log.event('network.asked', { verdict })
    for (const cell of allowed ? cells : []) {
      const late = cell.ended ? ' The answer came after the cell had ended, so try again what failed.' : ''
      cell.addNote(`The user allowed ${hosts.join(' and ')} for this conversation.${late}`)
    }
    return verdict
  }
}
