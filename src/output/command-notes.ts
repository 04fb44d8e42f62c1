// What the model reads about a bash command in the container, beyond the command's own output.
import { KernelError } from '../support/errors.ts'
import { type Cause, describeCause, outOfMemory } from './causes.ts'

const AFTER_RESTART = 'The workspace and the home are kept, but not /tmp or the processes of earlier commands.'

const because = (cause: Cause) => describeCause(cause).replace(/\.$/, '')

export const commandNotes = {
  ended: (cause: Cause) =>
    `The command was ended because ${because(cause)}. It may have done part of its work, and was not run again. ` +
    `The next command gets a new container. ${AFTER_RESTART}`,
  newContainer: (cause: Cause) => `This command ran in a new container, because ${because(cause)}. ${AFTER_RESTART}`,
  killedByName: () => "A kill by name can hit the container's own Python processes. Use job_kill, or kill by pid.",
  memoryLimit: (memoryMb: number) => `A process was killed, because the container ${outOfMemory(memoryMb)}.`,
  processLimit: (pidsLimit: number) =>
    `The container reached its limit of ${pidsLimit} processes and threads (pidsLimit).`,
  spilled: () => 'The full output is in the container: open it with bash or a cell, since the file tools cannot.',
  spillCut: (maxBytes: number) => `That file has only the first ${maxBytes} bytes (maxOutputBytes).`,
}

export function commandNotRun(problem: string): KernelError {
  return new KernelError('command-not-run', `The command was not run: ${problem.replace(/\.$/, '')}.`)
}
