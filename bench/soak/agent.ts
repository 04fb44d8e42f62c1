import type { Shell } from '../../src/core/shell.ts'
import type { Language } from '../../src/languages/names.ts'
import { renderResult } from '../../src/output/render.ts'
import type { CellResult } from '../../src/output/types.ts'
import { KernelError } from '../../src/support/errors.ts'
import { Call } from './call.ts'
import type { Twist } from './dialects.ts'
import type { Diary } from './diary.ts'
import { demand, type Findings, gist, Violation } from './findings.ts'
import type { Random } from './random.ts'
import { type Outline, writeScript } from './script.ts'
import { StateModel } from './state-model.ts'

/** Reasons for a loss that are limits of time, which a starved machine can reach without any fault. */
const STARVED = /made no progress for|did not take it before the next cell/

/** The user of one shell. It sends cells, and judges each answer against its model and the faults that struck. */
export class Agent {
  readonly name: string
  readonly language: Language
  /** The call that is under way. */
  call?: Call
  /** For each cell's mark, the numbers of times that it may be in the journal. */
  readonly runs = new Map<string, number[]>()
  readonly #random: Random
  readonly #diary: Diary
  readonly #findings: Findings
  readonly #model = new StateModel()
  #shell!: Shell
  #resumed = false
  /** The counts of the cells on top of the stack that ran whole, with no restart after them. */
  #undoable: number[] = []
  /** When the last cell that proved its interpreter to be alive was asked for. */
  #aliveAt = 0

  constructor(name: string, language: Language, random: Random, diary: Diary, findings: Findings) {
    this.name = name
    this.language = language
    this.#random = random
    this.#diary = diary
    this.#findings = findings
  }

  use(shell: Shell): void {
    this.#resumed = !!this.#shell
    this.#shell = shell
  }

  /** Returns nothing when the product could run no cell. */
  async send(style: Outline['style'], planted?: Twist): Promise<CellResult | undefined> {
    const mark = `<${this.name}#${this.runs.size}>`
    const random = this.#random.fork(mark)
    const twist = planted ?? (random.fork('twist').oneIn(30) ? 'throw' : undefined)
    const script = writeScript({ mark, language: this.language, style, twist }, random)
    const call = (this.call = new Call(script, random, what => this.#diary.accuse(what)))
    this.runs.set(mark, [0, 1])
    try {
      const run = () => call.run(this.#shell).finally(() => (this.call = undefined))
      // A cell that crashes must cost no earlier cell, so it excuses no loss.
      const outcome = await (planted ? this.#diary.during(`${planted} in ${mark}`, run, planted !== 'crash') : run())
      if (outcome instanceof Error) return this.#judgeRefusal(call, outcome)
      this.#diary.write(`${mark} ${outcome.status} as cell ${outcome.executionCount}: ${renderResult(outcome)}`)
      this.#judge(call, outcome)
      return outcome
    } catch (error) {
      if (!(error instanceof Violation)) throw error
      this.#diary.accuse(`${mark}: ${error.message}\n\nIts code:\n${script.code}`)
      return undefined
    }
  }

  /** Does nothing unless that many cells have run undisturbed. */
  async undo(cells: number): Promise<void> {
    const count = this.#undoable.at(-1 - cells)
    if (count === undefined) return
    const outcome = await this.#shell.undo(cells).catch((error: Error) => error)
    this.#diary.write(`${this.name} undid ${cells}: ${outcome}`)
    try {
      if (typeof outcome === 'string') {
        this.#undoable.splice(-cells)
        this.#model.undone(outcome, count)
        return this.#findings.count('Undos', this.language)
      }
      demand(outcome instanceof KernelError, `it threw ${outcome.stack}`)
      // A kernel may give up the save of a cell when the next ones come fast.
      const excused = outcome.message.includes('never saved') || this.#diary.struckSince(this.#aliveAt)
      demand(excused, 'it was refused, though no fault had struck')
      this.#undoable = []
      this.#findings.count('Undos', gist(outcome.message))
    } catch (error) {
      if (!(error instanceof Violation)) throw error
      this.#diary.accuse(`an undo of ${this.name}: ${error.message}`)
    }
  }

  #judgeRefusal({ script }: Call, { message }: Error): undefined {
    this.#diary.write(`${script.mark} was refused: ${message}`)
    this.runs.set(script.mark, [0])
    this.#findings.count('Calls that ran no cell', gist(message))
    demand(this.#diary.struckSince(this.#aliveAt), 'it was refused, though no fault had struck')
    return undefined
  }

  #judge(call: Call, result: CellResult): void {
    const { status, executionCount, restart, traceback } = result
    const { script, askedAt } = call
    if (restart) this.#judgeRestart(restart)
    if (restart || !call.isWhole(result)) this.#undoable = []
    const found = call.checkOutput(result, this.name)
    const whole = call.isWhole(result)
    const excused = status === 'abort' ? call.cancelled : this.#diary.struckSince(this.#aliveAt)
    demand(whole || excused, `it ended as ${status}, though no fault had struck`)
    this.runs.set(script.mark, executionCount === undefined ? [0] : found ? [1] : [0, 1])
    if (executionCount === undefined) return this.#findings.count('Calls that ran no cell', gist(traceback))

    this.#resumed = false
    if (result.notes.some(note => note.startsWith('This cell never began'))) {
      // It has a count, but changed nothing. So a snapshot of the cell before it is no loss.
      this.runs.set(script.mark, [0])
      this.#model.ran(executionCount, [], { askedAt, whole: false, kept: false })
      return this.#findings.count('Calls that ran no cell', 'it was cancelled while it waited for the interpreter')
    }

    if (found) this.#model.observe(found)
    const kept = whole || traceback.includes('All variables are kept')
    this.#model.ran(executionCount, script.steps, { askedAt, whole, kept })
    if (whole) this.#aliveAt = askedAt
    if (whole) this.#undoable.push(executionCount)
    this.#findings.count('Cells', `${this.language}, ${status}${kept ? '' : ', interpreter lost'}`)
    for (const _ of call.echoed) this.#findings.count('Bridged calls', this.language)
  }

  #judgeRestart(notice: string): void {
    const orderly = this.#resumed || notice.includes('(maxContainers)')
    demand(orderly || this.#diary.struckSince(this.#aliveAt), 'it was restarted, though no fault had struck')
    const { loss, safeAt } = this.#model.restarted(notice, this.#resumed)
    const excused = this.#diary.harmedSince(safeAt) || STARVED.test(notice)
    demand(!loss || excused, `the restart lost state (${loss}), though nothing had kept it from being saved`)
    const cause = /; cause: (.*)\]/.exec(notice)?.[1] ?? 'the conversation was resumed'
    this.#findings.count('Restarts, by cause', gist(cause))
    this.#findings.count('Restarts, by what came back', loss ? `a loss was announced: ${loss}` : 'all state')
  }
}
