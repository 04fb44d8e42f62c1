// The checksums of one shell's variables, and what cells do to them.
import type { Variable } from './holders.ts'

/** By name. Beside the variables, it can have the spare names that a clash makes, such as `grid_background`. */
export type State = Readonly<Record<string, number>>

/** Adding to a variable that is missing does nothing. */
export type Step = { name: string } & ({ kind: 'bind' | 'add'; checksum: number } | { kind: 'delete' })

/** For a variable that may no longer share its objects with its companions. Its content is unknown until it is bound. */
export const SPLIT = -1

export function variableOf(name: string): Variable {
  return name.split('_')[0] as Variable
}

/** As a cell prints it. */
export function show(state: State, names = Object.keys(state).sort()): string {
  return names.flatMap(name => (name in state ? `${name}=${state[name]}` : [])).join(' ')
}

/** Whether a cell that finds this state can print that line for these names. */
export function fits(state: State, names: string[], line: string): boolean {
  const unknown = names.filter(name => state[name] === SPLIT)
  return (
    show(state, names) ===
    line.replace(/(\w+)=\d+/g, (all, name) => (unknown.includes(name) ? `${name}=${SPLIT}` : all))
  )
}

export function showAll(states: State[], names?: string[]): string {
  return [...new Set(states.map(state => `"${show(state, names)}"`))].slice(0, 6).join(' or ')
}

export function distinct(states: State[]): State[] {
  return [...new Map(states.map(state => [show(state), state])).values()]
}

export function overlap(some: State[], others: State[]): boolean {
  const shown = new Set(some.map(state => show(state)))
  return others.some(state => shown.has(show(state)))
}

export function only(keep: (name: string) => boolean, state: State): State {
  return Object.fromEntries(Object.entries(state).filter(([name]) => keep(name)))
}

export function withValue(state: State, name: string, value: number | undefined): State {
  return value === undefined ? only(other => other !== name, state) : { ...state, [name]: value }
}

export function apply(state: State, step: Step): State {
  const { name } = step
  if (step.kind !== 'add') return withValue(state, name, step.kind === 'bind' ? step.checksum : undefined)
  const checksum = state[name] ?? SPLIT
  return checksum === SPLIT ? state : withValue(state, name, (checksum + step.checksum) >>> 0)
}

/** After a cell that may have been stopped at any of its steps, or have run them all. */
export function afterSomeOf(steps: Step[], states: State[]): State[] {
  const lengths = [...steps.keys(), steps.length]
  return distinct(states.flatMap(state => lengths.map(length => steps.slice(0, length).reduce(apply, state))))
}

/** Adds the states in which those variables are split, or cannot be shown since a companion is missing. */
export function mayBeSplit(states: State[], names: string[]): State[] {
  const split = Object.fromEntries(names.map(name => [name, SPLIT]))
  return distinct(states.flatMap(state => mixed(state, names, [split, {}])))
}

/** The states in which each of `names` is as in `state`, or as in one of `others`. */
export function mixed(state: State, names: string[], others: State[]): State[] {
  const take = (states: State[], name: string) =>
    distinct(states.flatMap(each => [each, ...others.map(other => withValue(each, name, other[name]))]))
  return names.reduce(take, [state])
}
