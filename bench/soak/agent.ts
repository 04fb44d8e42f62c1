import type { Language } from '../../src/languages/names.ts'
import { renderResult } from '../../src/output/render.ts'
import type { CellResult } from '../../src/output/types.ts'
import { answerOf, Call } from './call.ts'
import type { Twist } from './dialects.ts'
import type { Diary } from './diary.ts'
import { demand, gist, Violation } from './findings.ts'
import { JAVASCRIPT, PYTHON, PYTHON_WITHOUT_PANDAS } from './holders.ts'
import { type MergeNotice, readMerges, readRestart, readUndo } from './notices.ts'
import { HostKilled, type RemoteShell } from './product.ts'
import type { Random } from './random.ts'
import { type Style, writeScript } from './script.ts'
import { StateModel } from './state-model.ts'
import type { FileWork, Workspace } from './workspace.ts'
import type { World } from './world.ts'

/** Reasons for a loss that are limits of time, which a starved machine can reach without any fault. */
const STARVED = /made no progress for|did not take it before the next cell/
const OLDER_COPY = /copy of the variables(, \w+)? is as of|copy of the variables, which lacks/

export interface Setting {
  world: World
  random: Random
  diary: Diary
  workspace: Workspace
}

/** A background cell, from its start until the shell has been told of its end. */
interface Job {
  call: Call
  ended: Promise<unknown>
  /** When its result came, if that says that it ran. The next cell must then tell of it. */
  dueAt?: number
}

/** The user of one shell. It sends cells, and judges each answer against its model and the faults that struck. */
export class Agent {
  readonly name: string
  readonly language: Language
  /** Those that are under way. */
  readonly calls = new Set<Call>()
  readonly #shell: RemoteShell
  readonly #setting: Setting
  #model = new StateModel()
  #sent = 0
  /** The host that ran its last cell. Absent once the conversation has been closed. */
  #life?: number
  /** When the last cell that proved its interpreter to be alive was asked for. */
  #aliveAt = 0
  /** Whether the variables were replaced, or left unsure, since all of their content was last checked. */
  #unchecked = false
  #job?: Job
  /** For each background cell, the time after which a fault can explain its loss. */
  readonly #jobsSince = new Map<string, number>()
  #closedAt = 0
  /** Whether its first notice may be of an earlier cell without any fault. */
  #forkedEarly = false

  constructor(shell: RemoteShell, setting: Setting) {
    this.name = shell.address.spec.key
    this.language = shell.address.spec.language
    this.#shell = shell
    this.#setting = setting
    this.#life = setting.world.product.life
  }

  /** Whether its model knows all that has happened, and the kernel has shown that they agree. */
  get settled(): boolean {
    return !this.#unchecked && !this.#resumed
  }

  /** Sends an audit instead while one is due. Returns nothing when the product could run no cell. */
  send(style: Style, planted?: Twist): Promise<CellResult | undefined> {
    const { call, files } = this.#prepare(this.settled ? style : 'audit', planted)
    const { mark, steps, code } = call.script
    const [resumed, { life }] = [this.#resumed, this.#setting.world.product]
    return this.#judging(`${mark}, with this code:\n${code}\n`, async () => {
      const run = () => this.#run(call)
      // A cell that crashes must cost no earlier cell, so it excuses no loss.
      const outcome = await (planted
        ? this.#setting.diary.during(`${planted} in ${mark}`, run, planted !== 'crash')
        : run())
      if (outcome instanceof HostKilled) this.#model.cutOff({ steps }, resumed)
      if (outcome instanceof Error) return this.#judgeRefusal(call, outcome)
      this.#judge(call, files, outcome, life)
      return outcome
    })
  }

  /** Does nothing while the shell has not been told of the end of the last one. */
  startJob(): void {
    if (this.#job || !this.settled) return
    const { world, diary, workspace } = this.#setting
    const { call, files } = this.#prepare('background')
    const { mark, steps, shown, code } = call.script
    const aliveAt = this.#aliveAt
    this.#model.jobBegan(mark, steps)
    this.#jobsSince.set(mark, aliveAt)
    const ended = this.#judging(`the background cell ${mark}, with this code:\n${code}\n`, async () => {
      const outcome = await this.#run(call)
      const disturbed = diary.struckSince(aliveAt)
      const isOlder = !(outcome instanceof Error) && OLDER_COPY.test(outcome.notes.join())
      this.#model.jobEnded(mark, shown, call.found?.variables, disturbed || isOlder)
      const whole = !(outcome instanceof Error) && call.isWhole(outcome)
      demand(whole || disturbed || this.#closedAt > call.askedAt, 'it did not finish, though no fault had struck')
      world.findings.count('Background cells', outcome instanceof Error ? gist(outcome.message) : outcome.status)
      if (whole) workspace.check(mark, files, undefined, outcome, call.askedAt)
      if (this.#job?.call !== call) return
      if (whole) this.#job.dueAt = performance.now()
      else this.#job = undefined
    })
    this.#job = { call, ended }
  }

  async jobEnded(): Promise<void> {
    await this.#job?.ended
  }

  /** Does nothing unless the model knows where that leads. */
  async undo(cells: number): Promise<void> {
    const { world, diary } = this.#setting
    if (!this.settled || !this.#model.countBefore(cells)) return
    await this.#judging(`an undo of ${this.name}`, async () => {
      const outcome = await answerOf(this.#shell.ask('undo', cells))
      diary.write(`${this.name} undid ${cells}: ${outcome}`)
      const disturbed = diary.struckSince(this.#aliveAt)
      this.#unchecked = true
      world.findings.count(
        'Undos',
        outcome instanceof Error ? gist(outcome.message.replace(/\d+/g, 'N')) : this.language,
      )
      if (outcome instanceof HostKilled) return this.#model.cutOff({ undo: true }, false)
      if (typeof outcome === 'string') return this.#model.undone(readUndo(outcome), cells, disturbed)
      // A kernel may give up the save of a cell when the next ones come fast.
      demand(
        disturbed || /never saved|no longer kept/.test(outcome.message),
        'it was refused, though no fault had struck',
      )
    })
  }

  /** Gives the fork the variables of that many cells ago. Resolves to whether that worked. */
  async forkTo(fork: Agent, cells: number): Promise<boolean | undefined> {
    const { world, diary } = this.#setting
    const count = this.#model.countBefore(cells) || this.#model.countBefore(0)
    if (!this.settled || !count) return false
    const { address } = fork.#shell
    // The library forks only the top-level agent's latest cell.
    const asLibrary = cells === 0 && address.spec.ownsShared
    return this.#judging(`a fork of ${this.name}`, async () => {
      const copying = asLibrary
        ? this.#shell.ask('forkTo', address).then(() => 'copied')
        : this.#shell.ask('copyTo', address, count)
      const outcome = await answerOf(copying)
      diary.write(`${this.name} was forked at cell ${count}: ${outcome}`)
      world.findings.count('Forked shells', outcome === 'copied' ? this.language : gist(String(outcome)))
      const mayBeGone = outcome === 'expired' && cells > 0
      demand(
        outcome === 'copied' || mayBeGone || diary.struckSince(this.#aliveAt),
        'it failed, though no fault had struck',
      )
      fork.#model = this.#model.forkAt(count)
      fork.#forkedEarly = cells > 0
      fork.#life = undefined
      return outcome === 'copied'
    })
  }

  /** To be called before its conversation is closed. With `forget`, which deletes only shells that are open, it opens it. */
  async closing(forget: boolean): Promise<void> {
    this.#life = undefined
    this.#closedAt = performance.now()
    if (forget) await this.#shell.ask('status')
  }

  get #resumed(): boolean {
    return this.#life !== this.#setting.world.product.life
  }

  #prepare(style: Style, planted?: Twist): { call: Call; files: FileWork } {
    const { world, diary, workspace } = this.#setting
    const mark = `<${this.name}#${this.#sent++}>`
    const random = this.#setting.random.fork(mark)
    const twist = planted ?? (random.fork('twist').oneIn(30) ? 'throw' : undefined)
    const files = workspace.prepare(mark, random, style === 'background' ? undefined : this.name)
    const { language } = this
    const holders = language === 'typescript' ? JAVASCRIPT : world.short ? PYTHON_WITHOUT_PANDAS : PYTHON
    const { bound, spares } = this.#model
    const script = writeScript({ mark, language, holders, style, twist, bound, spares, files }, random)
    return { call: new Call(script, random, what => diary.accuse(what)), files }
  }

  async #run(call: Call): Promise<CellResult | Error> {
    const { diary, workspace } = this.#setting
    const { mark, steps, background } = call.script
    this.calls.add(call)
    const outcome = await call.run(this.#shell).finally(() => this.calls.delete(call))
    const cell = `${mark}${background ? ' in the background' : ''} (${steps.map(({ kind, name }) => `${kind} ${name}`).join(', ')})`
    if (outcome instanceof Error) diary.write(`${cell} has no result: ${outcome.message}`)
    else diary.write(`${cell} ${outcome.status} as cell ${outcome.executionCount}: ${renderResult(outcome)}`)
    if (outcome instanceof HostKilled) workspace.mayHaveBeenTold()
    else if (outcome instanceof Error) workspace.neverRan(mark)
    call.checkOutput(this.name, outcome instanceof Error ? undefined : outcome)
    return outcome
  }

  async #judging<T>(subject: string, work: () => Promise<T>): Promise<T | undefined> {
    try {
      return await work()
    } catch (error) {
      if (!(error instanceof Violation)) throw error
      this.#setting.diary.accuse(`${error.message}\n\nThat was ${subject}`)
      return undefined
    }
  }

  #judgeRefusal({ askedAt }: Call, error: Error): undefined {
    const { world, diary } = this.#setting
    this.#model.ranNothing()
    this.#unchecked = true
    // It may have taken the news of the background cell with it.
    if (this.#job?.dueAt) this.#job = undefined
    world.findings.count('Calls without a result', gist(error.message))
    demand(diary.struckSince(Math.min(askedAt, this.#aliveAt)), 'it was refused, though no fault had struck')
    return undefined
  }

  #judge(call: Call, files: FileWork, result: CellResult, life: number): void {
    const { world, diary, workspace } = this.#setting
    const { status, executionCount, restart, traceback } = result
    const { script, askedAt, found } = call
    const whole = call.isWhole(result)
    const merges = readMerges(result)
    const notices = restart?.split('\n') ?? []
    for (const notice of notices) this.#judgeRestart(notice, this.#life !== life)
    this.#judgeMerges(merges, notices.at(-1), askedAt)
    this.#unchecked ||= !!restart || merges.length > 0 || !whole
    const excused = status === 'abort' ? call.cancelled : diary.struckSince(this.#aliveAt)
    demand((whole && !call.missedTool(result)) || excused, `it ended as ${status}, though no fault had struck`)
    if (found) workspace.check(script.mark, files, found.digest, result, askedAt)
    workspace.hear(result, askedAt, diary.struckSince(this.#aliveAt))
    if (restart || executionCount !== undefined) this.#life = life
    if (executionCount === undefined) {
      workspace.neverRan(script.mark)
      this.#model.ranNothing()
      return world.findings.count('Calls that ran no cell', gist(traceback))
    }
    if (result.notes.some(note => note.startsWith('This cell never began'))) {
      // It has a count, but changed nothing. So a snapshot of the cell before it is no loss.
      workspace.neverRan(script.mark)
      this.#model.ran(executionCount, [], { askedAt, whole: false, kept: false })
      return world.findings.count('Calls that ran no cell', 'it was cancelled while it waited for the interpreter')
    }

    if (found) this.#model.observe(script.shown, found.variables)
    const kept = whole || traceback.includes('All variables are kept')
    this.#model.ran(executionCount, script.steps, { askedAt, whole, kept })
    world.findings.count('Cells', `${this.language}, ${status}${kept ? '' : ', interpreter lost'}`)
    for (const _ of call.echoed) world.findings.count('Bridged calls', this.language)
    if (!whole) return
    this.#aliveAt = askedAt
    if ((this.#job?.dueAt ?? Infinity) < askedAt) demand(false, 'it was not told that the background cell had ended')
    if (script.steps.length > 0 || !this.#model.spares.every(name => script.shown.includes(name))) return
    this.#unchecked = false
    world.findings.count('Checks of all content', this.language)
  }

  #judgeMerges(merges: MergeNotice[], restart: string | undefined, askedAt: number): void {
    const { world, diary } = this.#setting
    const asOf = (restart && readRestart(restart).asOf) || 0
    for (const merge of merges) {
      const { mark, count, failed, lost, clashes } = merge
      if (this.#job?.call.script.mark === mark) this.#job = undefined
      const since = this.#jobsSince.get(mark) ?? 0
      const excused = diary.struckSince(since) || this.#closedAt > since
      demand(
        excused || (!failed && lost.length === 0),
        `the variables of ${mark} were lost, though no fault had struck`,
      )
      world.findings.count(
        'Merges',
        failed ? 'a loss was announced' : clashes.length > 0 ? 'with a clash' : 'without a clash',
      )
      // A kernel died after this merge. The restored snapshot has it, or it was made again.
      const isPast = (count ?? Infinity) <= asOf || merges.findLast(each => each.mark === mark) !== merge
      if (!isPast) this.#model.merged(merge, askedAt)
    }
    if (restart && merges.length > 0) this.#model.ranNothing()
  }

  #judgeRestart(notice: string, resumed: boolean): void {
    const { world, diary } = this.#setting
    const orderly = resumed || notice.includes('(maxContainers)')
    demand(orderly || diary.struckSince(this.#aliveAt), 'it was restarted, though no fault had struck')
    const { loss, safeAt } = this.#model.restarted(readRestart(notice), resumed)
    const starved = (this.#forkedEarly || STARVED.test(notice)) && 'a save gave way to a later one'
    const harm = diary.harmSince(safeAt) ?? starved
    this.#forkedEarly = false
    demand(!loss || harm, `the restart lost state (${loss}), though nothing had kept it from being saved`)
    const cause = /; cause: (.*)\]/.exec(notice)?.[1] ?? 'the conversation was resumed or forked'
    world.findings.count('Restarts, by cause', gist(cause))
    world.findings.count('Restarts, by what came back', loss ? `a loss was announced: ${loss}` : 'all state')
    if (loss && harm)
      world.findings.count('Announced losses, by the last fault', `${this.language}: ${harm.replace(/ \w+ <.*/, '')}`)
  }
}
