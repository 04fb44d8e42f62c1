// What the end of a background cell may do to its shell's variables.
import type { MergeNotice } from './notices.ts'
import { apply, distinct, type State, type Step, withValue } from './state.ts'

/** A background cell. */
export interface Job {
  /** The copies of the variables that it may have begun with. */
  from: State[]
  steps: Step[]
  /** Whether it was heard to begin. Any other never got as far as its steps. */
  hasBegun?: boolean
}

/** The states that fit the notice. There is none if the notice hides a loss, on either side. */
export function merged(states: State[], { from, steps }: Job, { taken, clashes, lost }: MergeNotice): State[] {
  const told = [...taken, ...clashes.map(({ name }) => name), ...lost]
  const merge = (state: State, start: State): State[] => {
    const end = steps.reduce(apply, start)
    const known = taken.filter(name => name in end)
    const overwrites = known.some(name => name in state && state[name] !== start[name] && state[name] !== end[name])
    const omits = steps.some(({ name }) => !told.includes(name) && end[name] !== start[name])
    if (overwrites || omits) return []
    const moves = [...known.map(name => ({ name, spare: name })), ...clashes]
    return [moves.reduce((result, { name, spare }) => withValue(result, spare, end[name]), state)]
  }
  return distinct(states.flatMap(state => from.flatMap(start => merge(state, start))))
}

/** For a merge whose notice never arrived: each variable is as it was, is the job's, or has a spare beside it. */
export function mayBeMerged(states: State[], { from, steps }: Job): State[] {
  const ends = from.map(start => steps.reduce(apply, start))
  const take = (some: State[], { name }: Step) => {
    const values = [...new Set(ends.map(end => end[name]))]
    const spareIn = (state: State) => `${name}_background${`${name}_background` in state ? 2 : ''}`
    const variants = (state: State) =>
      values.flatMap(value => [withValue(state, name, value), withValue(state, spareIn(state), value)])
    return distinct([...some, ...some.flatMap(variants)])
  }
  return steps.reduce(take, states)
}
