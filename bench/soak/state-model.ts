// What a shell's variables must be, worked out from the cells and from the words of the notices alone.
import { demand } from './findings.ts'
import { type Job, mayBeMerged, merged } from './merge.ts'
import type { MergeNotice, RestartNotice, UndoNotice } from './notices.ts'
import {
  afterSomeOf,
  apply,
  distinct,
  fits,
  mayBeSplit,
  mixed,
  only,
  overlap,
  showAll,
  SPLIT,
  withValue,
} from './state.ts'
import type { State, Step } from './state.ts'

/** More than one state is possible after a cell that was cut short, until a later cell shows which. */
interface Moment {
  states: State[]
  /** When the cell that led here was asked for. */
  askedAt: number
}

interface Course {
  askedAt: number
  /** Whether all of the cell's steps ran. */
  whole: boolean
  /** Whether the product says that its variables are kept. */
  kept: boolean
}

export interface Restart {
  /** What did not come back, if anything. */
  loss?: 'an older snapshot' | 'some names' | 'everything'
  /** Only a fault after this time can be the reason for that. */
  safeAt: number
}

/** What the calls that were under way when a host was killed may have done. */
interface Unheard {
  steps: Step[]
  /** Whether one of them took the notice of an earlier restart with it. */
  notice: boolean
  undo: boolean
}

/** A moment that stayed as unsure as this is left out of the past, which would otherwise grow without a bound. */
const MAX_PAST_STATES = 200

const blank = (): Moment => ({ states: [{}], askedAt: 0 })

export class StateModel {
  /** By execution count. */
  #history = new Map([[0, blank()]])
  #now = blank()
  /** What the shell's user believes that it has: the last finished cell, or else the last restore. */
  #believed = { count: 0, moment: this.#now }
  /** For each cell that an undo counts, the cell whose variables it began with. It is emptied when that is unsure. */
  #stack: number[] = []
  /** By mark. */
  readonly #jobs = new Map<string, Job>()
  #unheard?: Unheard

  /** The names that the shell has for certain, with their companions. */
  get bound(): string[] {
    const { states } = this.#now
    return Object.keys(states[0]!).filter(name => states.every(state => (state[name] ?? SPLIT) !== SPLIT))
  }

  /** The spare names that it may have. */
  get spares(): string[] {
    return [...new Set(this.#now.states.flatMap(state => Object.keys(state)))].filter(name => name.includes('_'))
  }

  /** The cell whose variables the shell had that many cells ago, if that is known. */
  countBefore(cells: number): number | undefined {
    return cells === 0 ? this.#believed.count : this.#stack.at(-cells)
  }

  /** The model of a fork that was made at that cell. */
  forkAt(count: number): StateModel {
    const fork = new StateModel()
    fork.#history = new Map([...this.#history].map(([cell, moment]) => [cell, { ...moment }]))
    fork.#stack = this.#stack.filter(before => before < count)
    fork.#settle(count, count === this.#believed.count ? { ...this.#believed.moment } : fork.#history.get(count)!)
    return fork
  }

  /** A cell printed the checksums of these names. */
  observe(names: string[], line: string): void {
    this.#now.states = matching(this.#now.states, names, line)
  }

  ran(count: number, steps: Step[], { askedAt, whole, kept }: Course): void {
    const { states } = this.#now
    const after = whole ? distinct(states.map(state => steps.reduce(apply, state))) : afterSomeOf(steps, states)
    this.#count(count, { states: after, askedAt }, kept)
  }

  /** A call ended without a count, though it may have merged a background cell. */
  ranNothing(): void {
    this.#stack = []
  }

  /** The host was killed during a call. `resumed` says that this was the host's first call for the shell. */
  cutOff({ steps = [], undo = false }: Partial<Unheard>, resumed: boolean): void {
    const earlier = this.#unheard ?? { steps: [], notice: false, undo: false }
    this.#unheard = {
      steps: [...earlier.steps, ...steps],
      notice: earlier.notice || resumed,
      undo: earlier.undo || undo,
    }
    this.#stack = []
  }

  jobBegan(mark: string, steps: Step[]): void {
    this.#jobs.set(mark, { from: this.#now.states, steps })
  }

  /** `line` has the checksums that it found. After a fault, each value of its copy may be of any earlier cell. */
  jobEnded(mark: string, names: string[], line: string | undefined, disturbed: boolean): void {
    const job = this.#jobs.get(mark)!
    // It changes only the names that it shows, and the others would multiply the states.
    const from = disturbed ? mixed({}, names, [...job.from, ...this.#past]) : job.from
    job.hasBegun = line !== undefined
    const split = disturbed ? names.filter(name => line?.includes(`${name}=${SPLIT}`)) : []
    job.from = line === undefined ? from : matching(mayBeSplit(from, split), names, line)
  }

  merged(notice: MergeNotice, askedAt: number): void {
    const job = this.#jobs.get(notice.mark)
    demand(job || !notice.mark, `${notice.mark} is no background cell of this shell`)
    if (!job || notice.failed) return
    const states = merged(this.#now.states, job, notice)
    demand(states.length > 0, `the merge loses a value: ${showAll(job.from)} had become ${showAll(this.#now.states)}`)
    if (notice.count !== undefined) this.#count(notice.count, { states, askedAt }, true)
  }

  /** Holds the notice of an undo to its word. After a fault, the shell may have lost cells that it has not told of yet. */
  undone({ asOf, unsure, split }: UndoNotice, cells: number, disturbed: boolean): void {
    const [wanted, reached] = [this.countBefore(cells)!, this.#history.get(asOf)]
    demand(reached, `cell ${asOf} never ran, or an earlier notice had given it up`)
    demand(disturbed || overlap(reached.states, this.#history.get(wanted)!.states), `it did not go to cell ${wanted}`)
    this.#stack = asOf === wanted ? this.#stack.slice(0, -cells) : []
    const states = reached.states.flatMap(state => mixed(state, unsure, this.#past))
    const moment = { ...reached, states: mayBeSplit(states, split) }
    this.#history.set(asOf, moment)
    this.#settle(asOf, { ...moment })
  }

  /** Holds the notice to its word. A `resumed` conversation cannot name variables that were never saved. */
  restarted({ asOf, fateOf, earlier, admitsOlder, split }: RestartNotice, resumed: boolean): Restart {
    const [believed, unheard] = [this.#believed, this.#unheard]
    const isAccountedFor = (state: State) => Object.keys(state).every(fateOf)
    demand(resumed || believed.moment.states.some(isAccountedFor), 'a variable is neither restored nor called lost')
    if (asOf === undefined) {
      this.#stack = []
      this.#settle(0, blank())
      const hadAny = believed.moment.states.every(state => Object.keys(state).length > 0)
      return { loss: hadAny ? 'everything' : undefined, safeAt: 0 }
    }

    const saved = this.#savedAt(asOf)
    const withEarlierCopy = (states: State[], { name, cell }: RestartNotice['earlier'][number]) =>
      states.flatMap(state => (this.#history.get(cell)?.states ?? []).map(old => withValue(state, name, old[name])))
    const states = earlier.reduce(withEarlierCopy, saved.states).filter(isAccountedFor)
    demand(states.length > 0, `after cell ${asOf}, the variables were ${showAll(saved.states)}`)
    const older = asOf < believed.count && !overlap(saved.states, believed.moment.states)
    const explained = admitsOlder || unheard?.notice || unheard?.undo
    demand(!older || explained, `cell ${believed.count} was lost without a word`)
    for (const later of this.#history.keys()) if (later > asOf) this.#history.delete(later)
    if (admitsOlder || asOf !== believed.count) this.#stack = []
    const restored = states.map(state => only(name => fateOf(name) === 'restored', state))
    const partial = earlier.length + split.length > 0 || !overlap(restored, states)
    const now = { states: mayBeSplit(restored, split), askedAt: saved.askedAt }
    // As one moment, both are narrowed by what the next cell shows. Otherwise the possible states would multiply.
    const isWhole = !partial && states.every(state => Object.keys(state).every(name => fateOf(name) === 'restored'))
    this.#history.set(asOf, isWhole ? now : saved)
    this.#settle(asOf, now)
    return { loss: older ? 'an older snapshot' : partial ? 'some names' : undefined, safeAt: saved.askedAt }
  }

  get #past(): State[] {
    return distinct(
      [...this.#history.values()]
        .slice(-100)
        .flatMap(({ states }) => (states.length > MAX_PAST_STATES ? [] : states))
        .concat({}),
    )
  }

  /** A count is unknown, or has been used again, if the answer that had it never arrived. */
  #savedAt(count: number): Moment {
    const [known, unheard] = [this.#history.get(count), this.#unheard]
    if (known && !unheard?.notice) return known
    const jobs = [...this.#jobs.values()].slice(-2).filter(job => job.hasBegun ?? true)
    demand(unheard || jobs.length > 0, `cell ${count} never ran, or an earlier notice had given it up`)
    const bases = jobs.reduce(mayBeMerged, [...this.#now.states, ...this.#past])
    return { states: afterSomeOf(unheard?.steps ?? [], bases), askedAt: (known ?? this.#now).askedAt }
  }

  #count(count: number, moment: Moment, kept: boolean): void {
    this.#stack.push(this.#believed.count)
    this.#history.set(count, (this.#now = moment))
    if (kept) this.#believed = { count, moment }
  }

  #settle(count: number, moment: Moment): void {
    this.#now = moment
    this.#believed = { count, moment }
    this.#unheard = undefined
  }
}

function matching(states: State[], names: string[], line: string): State[] {
  const found = states.filter(state => fits(state, names, line))
  demand(found.length > 0, `it found "${line}", and should have found ${showAll(states, names)}`)
  return found
}
