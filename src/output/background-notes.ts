// What the model reads about a background cell: in that cell's own result, and in the next result of its shell.
import type { Loss } from '../protocol/frames.ts'
import { type Cause, describeCause, describeUserStop, type UserStop } from './causes.ts'
import { describeOlder, listNames, listWithReasons, type Restart } from './restart-notice.ts'

const TITLE_CHARS = 80

export const NO_TOOLS =
  'a background cell cannot call tools, run subagents or open ports. Do that in an ordinary cell, before or after it'
export const NOT_COPIED = 'it is large, and the code does not name it'
export const SAME_RANDOM_NUMBERS =
  'It began with a copy of the random state, so other cells can draw the same numbers. Give each background cell its own seed.'
export const NO_RESULTS = 'None of its variables come back, and all others are as they were.'

/** Why a background cell has no results. */
export type Failure =
  | { kind: 'cancelled' | 'not-started' | 'owner-gone' | 'reset' }
  | { kind: 'user-stop'; stop: UserStop }
  | { kind: 'died' | 'died-copying' | 'died-merging'; cause: Cause }
  | { kind: 'not-saved' | 'not-merged'; reason: string }

/** Words that can follow "because". */
export function describeFailure(failure: Failure): string {
  switch (failure.kind) {
    case 'cancelled':
      return 'it was cancelled'
    case 'not-started':
      return 'it could not be started'
    case 'owner-gone':
      return 'it had not finished when its conversation was closed or dsh was restarted'
    case 'reset':
      return 'all variables were reset'
    case 'user-stop':
      return describeUserStop(failure.stop)
    case 'died':
      return describeCause(failure.cause)
    case 'died-copying':
      return `${describeCause(failure.cause)} while it loaded its copy of the variables`
    case 'died-merging':
      return `${describeCause(failure.cause)} whenever they were loaded`
    case 'not-saved':
      return `they could not be saved: ${failure.reason}`
    case 'not-merged':
      return `they could not be loaded: ${failure.reason}`
  }
}

export function startedNote(job: string, hasShell: boolean): string {
  const variables = ' It works on a copy of the variables. When it has ended, the next cell has those that it bound.'
  return (
    `Started background job ${job}. You are told when it ends, and \`job_output\` reads it. ` +
    `It has a new process, and what it leaves running ends with it.${hasShell ? variables : ''}`
  )
}

/** For the end of its job's output. */
export function figuresNote(count: number): string[] {
  const drawn = count === 1 ? 'A figure was drawn' : `${count} figures were drawn`
  return count > 0 ? [`${drawn} for the user. A job's output is text, so save a figure that you need to a file.`] : []
}

/** For its own result: where its copy of the variables differs from the shell's. */
export function copyNotes(lacking: Loss[], older: Restart['older'], olderCopy: number | undefined): string[] {
  return [
    lacking.length > 0 && `A background cell has a copy of the variables, which lacks: ${listWithReasons(lacking)}`,
    older.length > 0 && `In its copy of the variables, ${describeOlder(older).join('; ')}.`,
    olderCopy !== undefined && `Its copy of the variables is as of cell ${olderCopy}, since no later one was saved.`,
  ].filter(note => typeof note === 'string')
}

/** For its own result. */
export function resultsNote(changed: string[], unsaved: Loss[]): string[] {
  return [
    changed.length > 0 && `The next cell has what this one bound or may have changed: ${listNames(changed)}.`,
    unsaved.length > 0 && `These cannot be saved, and do not come back: ${listWithReasons(unsaved)}`,
  ].filter(note => typeof note === 'string')
}

export interface Merged {
  taken: string[]
  clashes: { name: string; spare: string }[]
  lost: Loss[]
  /** The shell's other variables that shared objects with those in `taken`. */
  holders: string[]
}

export function mergedNote(title: string, { taken, clashes, lost, holders }: Merged): string {
  return [
    `${named(title)} has ended.`,
    taken.length > 0 && `Its variables were added before this cell ran: ${listNames(taken)}.`,
    holders.length > 0 && `They are copies, so these may still hold the earlier objects: ${listNames(holders)}.`,
    clashes.length > 0 &&
      `Other cells have also changed ${listNames(clashes.map(({ name }) => name))}, and those values stay. ` +
        `The background cell's are in ${listNames(clashes.map(({ spare }) => spare))}.`,
    lost.length > 0 && `These did not come back: ${listWithReasons(lost)}.`,
  ]
    .filter(Boolean)
    .join(' ')
}

export function failedNote(title: string, failure: Failure): string {
  return `${named(title)} has ended, and none of its variables came back, because ${describeFailure(failure)}.`
}

function named(title: string): string {
  return title
    ? `The background cell ${JSON.stringify(title.slice(0, TITLE_CHARS).toWellFormed())}`
    : 'A background cell'
}
