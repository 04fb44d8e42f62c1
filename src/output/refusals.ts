// What a caller reads when the host will not run a cell, make a tool call or store a snapshot.
import { MAX_JSON_DEPTH } from '../protocol/limits.ts'
import { KernelError, messageOf } from '../support/errors.ts'
import { type Cause, describeCause } from './causes.ts'
import { countCells, describeMoment } from './undo-notice.ts'

export const cellRefusals = {
  closed: () => new KernelError('closed', 'This kernel has been closed.'),
  otherOwner: () =>
    new KernelError(
      'other-owner',
      'These variables are in use elsewhere: the same session, or a kernel with the same id, is already open, in another ' +
        'process or in this one. Close it there, and try again. Nothing was run or changed.',
    ),
  allContainersBusy: (max: number, waitMs: number) =>
    new KernelError(
      'all-containers-busy',
      `All ${max} containers stayed busy for ${waitMs} ms. Try again later, or raise maxContainers.`,
    ),
  couldNotStart: (cause: Cause, output = '') =>
    new KernelError(
      cause.kind,
      `The kernel could not start: ${describeCause(cause).replace(/\.$/, '')}.${output && `\n${output}`}`,
    ),
  keptDying: (times: number, cause?: Cause) =>
    new KernelError(
      'kept-dying',
      `The kernel died ${times} times before the cell could begin${cause ? `: ${describeCause(cause)}` : ''}.`,
    ),
  backgroundNeedsSnapshots: () =>
    new KernelError(
      'background-needs-snapshots',
      'A background cell gets and returns its variables through snapshots, which are off (the config key snapshot). ' +
        'Run it as an ordinary cell, or in the background without a session. Nothing ran.',
    ),
  backgroundNeedsDisk: (error: unknown) =>
    new KernelError(
      'background-needs-disk',
      `A background cell needs to write to snapshotDir on the host, and that failed: ${messageOf(error)}. ` +
        'Run it as an ordinary cell, or ask the user to check that disk. Nothing ran.',
    ),
  noRoomForShell: (diskMb: number) =>
    new KernelError(
      'disk-limit',
      `No new session can be opened: ${noRoomFor(diskMb)}. A reset frees all space of a session. Nothing ran.`,
    ),
  preloadFailed: (output: string) =>
    new KernelError(
      'preload-failed',
      `The preload code failed, so the cell was not run. Correct the preload key.\n${output}`,
    ),
}

type NotKept =
  | { kind: 'too-few'; cells: number }
  | { kind: 'too-old' }
  | { kind: 'over-budget' | 'never-saved' | 'damaged'; count: number }

const NOT_KEPT = {
  'over-budget':
    'are no longer kept: earlier states must fit in snapshotMaxBytes together, and in diskMb if that is set',
  'never-saved': 'were never saved',
  damaged: 'have a damaged stored copy',
}

function describeNotKept(why: NotKept): string {
  if (why.kind === 'too-old') return 'the variables of that time are no longer kept'
  if (why.kind !== 'too-few') return `the variables as they were ${describeMoment(why.count)} ${NOT_KEPT[why.kind]}`
  return why.cells === 0
    ? 'there is no cell to undo'
    : `there ${why.cells === 1 ? 'is' : 'are'} only ${countCells(why.cells)} to undo`
}

/** `possible` is in rising order. */
function describeReach(cells: number, possible: number[]): string {
  const furthest = possible.at(-1)
  if (!furthest) return 'No earlier state is kept.'
  const nearest = [possible.findLast(each => each < cells), possible.find(each => each > cells)].filter(Boolean)
  const hint = furthest > cells ? ` The nearest that is kept is undo ${nearest.join(' or ')}.` : ''
  return `Undo can go back ${countCells(furthest)} at most.${hint}`
}

const undoRefused = (message: string) => new KernelError('undo-refused', `${message} Nothing was changed or run.`)

export const undoRefusals = {
  notKept: (cells: number, why: NotKept, possible: number[]) =>
    undoRefused(`Cannot undo ${countCells(cells)}: ${describeNotKept(why)}. ${describeReach(cells, possible)}`),
  notANumberOfCells: () => undoRefused('undo must be a whole number of cells, 1 or more.'),
  withReset: () => undoRefused('undo cannot go with reset, which deletes all earlier states. Use one of the two.'),
  oneShot: () => undoRefused('Cannot undo: a cell without a session has no earlier state.'),
  snapshotsOff: () =>
    undoRefused('Cannot undo: snapshots are off (the config key snapshot), so no earlier state is kept.'),
  cancelled: () => undoRefused('The undo was cancelled before it began.'),
  unfinished: (reason: string) =>
    new KernelError(
      'undo-failed',
      `The undo did not finish: ${reason.replace(/\.$/, '')}. No cell was run or undone. ` +
        'Repeat the undo, or go on: the next call starts a new interpreter, and says what was restored.',
    ),
}

export const MAX_OPEN_CALLS = 20_000
export const MAX_OPEN_CALL_MIB = 64

export const CALL_REFUSALS = {
  'unknown-tool': 'no such tool is available to this cell',
  'arguments-not-object': 'the arguments must be an object',
  'arguments-too-deep': `the arguments are nested more than ${MAX_JSON_DEPTH} levels deep`,
  'result-too-deep': `its result is nested more than ${MAX_JSON_DEPTH} levels deep`,
  'too-many-calls': `at most ${MAX_OPEN_CALLS} calls, with ${MAX_OPEN_CALL_MIB} MiB of arguments, can wait at once; make them in batches`,
  'no-subagents': 'there are no subagents here',
  'no-prompt': "the prompt must be a string with the subagent's task",
  'no-urls': "only dsh's web UI can give a port a URL; here, use the server from a cell",
  'no-port': 'the port must be a whole number from 1 to 65535',
}

export function noRoomFor(diskMb: number): string {
  return `the conversation's snapshots would pass ${diskMb} MB (diskMb); delete large variables, here or in other sessions`
}

export const SAVE_REFUSALS = {
  'too-large': 'it exceeds snapshotMaxBytes',
  'too-many': 'there are too many variables; keep them in a list or a dict',
  'chunk-too-early': 'the kernel did not wait for an acknowledgement',
  'chunks-missing': 'it named chunks that were not stored',
  'base-missing': 'it was a change to a snapshot that was not stored',
  'other-owner': 'another process has taken over their folder in snapshotDir',
  'saver-ended': 'the process that was saving it ended',
}
