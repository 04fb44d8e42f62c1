// What a caller reads when the host will not run a cell, make a tool call or store a snapshot.
import { MAX_JSON_DEPTH } from '../protocol/limits.ts'
import { KernelError } from '../support/errors.ts'
import { type Cause, describeCause } from './causes.ts'

export const cellRefusals = {
  closed: () => new KernelError('closed', 'This kernel has been closed.'),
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
  preloadFailed: (output: string) =>
    new KernelError(
      'preload-failed',
      `The preload code failed, so the cell was not run. Correct the preload key.\n${output}`,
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
}

export const SAVE_REFUSALS = {
  'too-large': 'it exceeds snapshotMaxBytes',
  'chunk-too-early': 'the kernel did not wait for an acknowledgement',
  'chunks-missing': 'it named chunks that were not stored',
  'saver-ended': 'the process that was saving it ended',
}
