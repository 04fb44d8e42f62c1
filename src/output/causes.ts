// Why a shell lost its kernel. Code compares these values, and only this file turns them into words.
import { constants } from 'node:os'
import type { Violation } from '../protocol/wire.ts'
import type { MountChange } from '../runtime/types.ts'
import { firstLine, type LogFields } from '../support/log.ts'
import { describeDiskCause, type DiskCause } from './disk-notes.ts'
import { describeSyncFailure } from './sync-notes.ts'

export type Cause =
  | { kind: 'kernel-exited'; code?: number }
  | { kind: 'kernel-killed'; signal: number }
  | { kind: 'kernel-not-started'; problem: string }
  | { kind: 'kernel-out-of-memory' | 'container-out-of-memory'; memoryMb: number }
  | { kind: 'kernel-not-ready' | 'kernel-busy' | 'container-not-ready' | 'idle'; ms: number }
  | { kind: 'container-ended'; exitCode?: number; problem?: string }
  | { kind: 'protocol-violation'; violation: Violation }
  | { kind: 'access-changed'; readOnly: boolean }
  | { kind: 'too-many-shells'; kernelName: string; max: number }
  | MountChange
  | { kind: 'kept-changing'; times: number; last: MountChange }
  | { kind: 'sync-failed'; problem: string }
  | DiskCause
  | { kind: keyof typeof PLAIN_CAUSES }

/** The end of a shell's kernel. */
export interface Death {
  cause: Cause
  /** The cells that had reached the kernel. Absent when the supervisor could not say, so that any may have. */
  reached?: string[]
  /** How the container went, if it did. */
  manner?: 'stopped' | 'killed'
}

const PLAIN_CAUSES = {
  closed: 'its owner closed it',
  evicted: 'its idle container gave way to another conversation (maxContainers)',
  'host-venv-made': 'a Python venv was made outside the container, and only a new container can use and protect it',
  'ignored-interrupt': 'a cell ignored an interrupt, and its container was stopped',
  'ignored-stop': 'a bash command could not be killed, and its container was stopped',
  'restart-requested': 'a restart was asked for',
  'start-cancelled': 'its start was cancelled',
  undo: 'that undo needed a new one',
  'user-reset': 'the user reset it',
  'user-restart': 'the user restarted it',
  'workspace-changed': 'the workspace changed',
}

export const USER_RESET = { kind: 'user-reset' } as const
export const USER_RESTART = { kind: 'user-restart' } as const
/** A command of the user that ends the cells under way. It is also the reason of the signal that interrupts them. */
export type UserStop = typeof USER_RESET | typeof USER_RESTART

export function asUserStop(reason: unknown): UserStop | undefined {
  return [USER_RESET, USER_RESTART].find(stop => stop === reason)
}

export function describeUserStop(stop: UserStop): string {
  return `the user ${stop === USER_RESET ? 'reset' : 'restarted'} the kernel`
}

const SIGKILLED = 137
const PATH_CHARS = 200
const HIDDEN =
  'It is unchanged on the host, but cells now see it as empty and cannot write to it. For a file that cells need, use another name'

/** Words that can follow "because". */
export function describeCause(cause: Cause): string {
  switch (cause.kind) {
    case 'kernel-exited':
      return `the kernel exited with code ${cause.code}`
    case 'kernel-killed':
      return `the kernel was killed by ${signalName(cause.signal)}`
    case 'kernel-not-started':
      return cause.problem
    case 'kernel-out-of-memory':
      return `the kernel ${outOfMemory(cause.memoryMb)}`
    case 'kernel-not-ready':
      return `it did not answer within ${cause.ms} ms (startupTimeoutMs)`
    case 'kernel-busy':
      return `it did not answer within ${cause.ms} ms (startupTimeoutMs), probably because another agent's or session's cell has the interpreter; try again when that cell has ended`
    case 'container-out-of-memory':
      return `the container ${outOfMemory(cause.memoryMb)}`
    case 'container-not-ready':
      return `it was not ready within ${cause.ms} ms; check the load of the machine that runs it, or raise startupTimeoutMs`
    case 'container-ended':
      return describeEnding(cause)
    case 'protocol-violation':
      return `the container sent ${describeViolation(cause.violation)}; keep code off the kernel's own descriptors`
    case 'idle':
      return `its container was idle for ${cause.ms} ms (sessionIdleMs)`
    case 'access-changed':
      return `the workspace became ${cause.readOnly ? 'read-only' : 'writable'}`
    case 'disk-limit':
    case 'disk-hidden':
    case 'disk-unmeasured':
      return describeDiskCause(cause)
    case 'too-many-shells':
      return `more than ${cause.max} ${cause.kernelName} sessions were open, and this one was the idlest`
    case 'hidden-path-appeared':
      return `${quote(cause.path)} is new and must be hidden (the config key hide). ${HIDDEN}`
    case 'hidden-path-replaced':
      return `${quote(cause.path)}, which is hidden, was changed outside the container, and only a new container can hide it again`
    case 'folder-closed':
      return `the folder ${quote(cause.path)} cannot be searched for hidden files (the config key hide), so cells see it as empty until the user makes it readable`
    case 'source-replaced':
      return `${quote(cause.path)} was moved, deleted or replaced, and only a new container sees what is there now`
    case 'mount-detached':
      return `${quote(cause.path)} was changed outside the container, which lost its mount there`
    case 'mounts-unchecked':
      return `the container's mounts could not be checked: ${cause.problem.replace(/\.$/, '')}`
    case 'sync-failed':
      return describeSyncFailure(cause.problem)
    case 'kept-changing':
      return `files that need a mount changed during each of ${cause.times} starts; stop the program that changes them, or narrow the config key hide. The last time, ${describeCause(cause.last)}`
    default:
      return PLAIN_CAUSES[cause.kind]
  }
}

/** For a cell that gets no notice of a restart, such as the first of its shell. */
export function newContainerNote(cause: Cause): string {
  return `This cell ran in a new container, because ${describeCause(cause)}.`
}

/** For the debug log: without the parts that quote what a container wrote. */
export function causeFields(cause: Cause): LogFields {
  if (cause.kind === 'protocol-violation') return { cause: cause.kind, detail: cause.violation.kind }
  if ('path' in cause || 'last' in cause || cause.kind === 'mounts-unchecked' || cause.kind === 'sync-failed')
    return { cause: cause.kind }
  return { cause: cause.kind, detail: firstLine(describeCause(cause)) }
}

export function outOfMemory(memoryMb: number): string {
  return `ran out of memory (the limit is ${memoryMb} MB, set by memoryMb)`
}

/** A cell may have chosen the name. */
function quote(path: string): string {
  return JSON.stringify(path.length > PATH_CHARS ? `…${path.slice(-PATH_CHARS)}` : path)
}

function signalName(signal: number): string {
  return Object.entries(constants.signals).find(([, number]) => number === signal)?.[0] ?? `signal ${signal}`
}

function describeEnding({ exitCode, problem }: { exitCode?: number; problem?: string }): string {
  const clause = problem?.replace(/\.$/, '').replace(/^The /, 'the ')
  if (clause) return clause.startsWith('the container') ? clause : `the container ended: ${clause}`
  const manner = exitCode === SIGKILLED ? 'was killed' : 'ended'
  return `the container ${manner}${exitCode === undefined ? '' : ` (exit code ${exitCode})`}`
}

function describeViolation(violation: Violation): string {
  switch (violation.kind) {
    case 'frame-too-large':
      return 'a frame over 16 MiB'
    case 'not-reading':
      return 'requests without reading the answers'
    case 'not-json':
      return `a line that is not JSON: ${JSON.stringify(violation.excerpt)}`
    case 'malformed-frame':
      return `a malformed frame: ${JSON.stringify(violation.excerpt)}`
  }
}
