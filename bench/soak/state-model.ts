// What a shell's variables must be, worked out from the cells and from the words of the notices alone.
import { type Variable, VARIABLES } from './dialects.ts'
import { demand } from './findings.ts'
import type { Step } from './script.ts'

type State = Partial<Record<Variable, number>>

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

/** As a cell prints it. */
function show(state: State): string {
  return VARIABLES.map(name => state[name] ?? '-').join(' ')
}

function namesOf(state: State): Variable[] {
  return VARIABLES.filter(name => name in state)
}

function mentioned(text = ''): Variable[] {
  return VARIABLES.filter(name => text.split(/\W+/).includes(name))
}

function only(names: Variable[], state: State): State {
  return Object.fromEntries(names.map(name => [name, state[name]]))
}

function apply(state: State, { name, amount }: Step): State {
  if (amount) return { ...state, [name]: (state[name] ?? 0) + amount }
  return only(
    namesOf(state).filter(other => other !== name),
    state,
  )
}

/** The states in which each of `names` is as in `state`, or as in one of `others`. */
function mixed(state: State, names: Variable[], others: State[]): State[] {
  const take = (states: State[], name: Variable) =>
    states.flatMap(each => [each, ...others.map(other => withValue(each, name, other[name]))])
  return distinct(names.reduce(take, [state]))
}

function withValue(state: State, name: Variable, value: number | undefined): State {
  return value === undefined ? apply(state, { name }) : { ...state, [name]: value }
}

function distinct(states: State[]): State[] {
  return [...new Map(states.map(state => [show(state), state])).values()]
}

export class StateModel {
  /** By execution count. */
  readonly #history = new Map<number, Moment>()
  #now: Moment = { states: [{}], askedAt: 0 }
  /** What the shell's user believes that it has: the last finished cell, or else the last restore. */
  #believed = { count: 0, moment: this.#now }

  /** A cell printed the variables that it found. */
  observe(line: string): void {
    const { states } = this.#now
    const matching = states.filter(state => show(state) === line)
    demand(matching.length > 0, `${VARIABLES.join(' ')} are ${line}, and should be ${states.map(show).join(' or ')}`)
    this.#now.states = matching
  }

  ran(count: number, steps: Step[], { askedAt, whole, kept }: Course): void {
    const lengths = whole ? [steps.length] : [...steps.keys(), steps.length]
    const states = this.#now.states.flatMap(state => lengths.map(length => steps.slice(0, length).reduce(apply, state)))
    this.#now = { states: distinct(states), askedAt }
    this.#history.set(count, this.#now)
    if (kept) this.#believed = { count, moment: this.#now }
  }

  /** Holds the notice of an undo to its word. */
  undone(notice: string, count: number): void {
    demand(notice.includes(`as they were after cell ${count}`), `the undo did not go back to cell ${count}`)
    const { states, askedAt } = this.#history.get(count)!
    const unsure = mentioned(/; (left as they are|lost|\w+ is as of).*/.exec(notice)?.[0])
    const others = [{}, ...[...this.#history.values()].flatMap(moment => moment.states)]
    const moment = { states: distinct(states.flatMap(state => mixed(state, unsure, others))), askedAt }
    this.#history.set(count, moment)
    this.#settle(count, { ...moment })
  }

  /** Holds the notice to its word. A `resumed` conversation cannot name variables that were never saved. */
  restarted(notice: string, resumed: boolean): Restart {
    const [, asOf, listed] = /; restored as of cell (\d+): ([^;\]]+)/.exec(notice) ?? []
    demand(asOf || notice.includes('every earlier binding is gone'), 'the notice does not say what was restored')
    const restored = mentioned(listed)
    const accounted = [...restored, ...mentioned(/; lost( \d+)?: (.*)/.exec(notice)?.[2])]
    const isAccountedFor = (state: State) => namesOf(state).every(name => accounted.includes(name))
    const believed = this.#believed
    demand(resumed || believed.moment.states.some(isAccountedFor), 'a variable is neither restored nor called lost')
    if (!asOf) {
      this.#settle(0, { states: [{}], askedAt: 0 })
      const hadAny = believed.moment.states.every(state => namesOf(state).length > 0)
      return { loss: hadAny ? 'everything' : undefined, safeAt: 0 }
    }

    const count = Number(asOf)
    const saved = this.#history.get(count)
    demand(saved, `cell ${count} never ran, or an earlier notice had given it up`)
    const earlier = [...notice.matchAll(/; (\w+) is as of cell (\d+)/g)]
    const withEarlierCopy = (states: State[], [, name, cell]: RegExpExecArray) =>
      states.flatMap(state =>
        (this.#history.get(Number(cell))?.states ?? []).map(old =>
          withValue(state, name as Variable, old[name as Variable]),
        ),
      )
    const states = earlier
      .reduce(withEarlierCopy, saved.states)
      .filter(state => restored.every(name => name in state) && isAccountedFor(state))
    demand(states.length > 0, `after cell ${count}, ${VARIABLES.join(' ')} were ${saved.states.map(show).join(' or ')}`)
    const older = count < believed.count
    demand(!older || notice.includes('older than the last cell'), `cell ${believed.count} was lost without a word`)
    for (const later of this.#history.keys()) if (later > count) this.#history.delete(later)
    this.#settle(count, { states: states.map(state => only(restored, state)), askedAt: saved.askedAt })
    const partial = earlier.length > 0 || states.every(state => namesOf(state).length > restored.length)
    return { loss: older ? 'an older snapshot' : partial ? 'some names' : undefined, safeAt: saved.askedAt }
  }

  #settle(count: number, moment: Moment): void {
    this.#now = moment
    this.#believed = { count, moment }
  }
}
