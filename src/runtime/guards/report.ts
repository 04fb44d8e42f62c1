// What the check at a container's start found, guard by guard.
import { type Limit, LIMITS } from '../../config.ts'
import { RuntimeError } from '../../support/errors.ts'

/**
 * A config key, or one of three that have none: `readOnly` (the root and each read-only mount), `privileges`, and
 * `admission` (a cluster added nothing to the pod that widens it).
 */
export type GuardName =
  | Limit
  | 'hide'
  | 'mounts'
  | 'readOnly'
  | 'network'
  | 'privileges'
  | 'ociRuntime'
  | 'runtimeClass'
  | 'admission'
  | 'gpus'

export interface Guard {
  name: GuardName
  /**
   * `failed` refuses the start. Only a limit can be `absent` (the config left it at its default, and the user is
   * warned) or `waived` (it is absent too, and `waive` names it). A pod's `network` can be `waived` too, and was then
   * not checked.
   */
  status: 'held' | 'failed' | 'absent' | 'waived'
  /** What was found, for a person, with no full stop. */
  seen: string
  /** `engine`: a container cannot see this, so the engine's record of the container was used. */
  source: 'container' | 'engine'
  /** Whole sentences. Absent when the guard held. */
  remedy?: string
}

/** A start that was refused because a guard did not hold. `guards` has those that held too. */
export class GuardError extends RuntimeError {
  readonly guards: readonly Guard[]

  constructor(guards: readonly Guard[]) {
    const failed = guards.filter(({ status }) => status === 'failed')
    // The debug log gets only the first line, and the others name the user's files.
    super(
      [
        `No code was run, because the container is not what was asked for (${failed.map(({ name }) => name).join(', ')}).`,
        ...failed.map(({ name, seen, remedy }) => `- ${name}: ${seen}. ${remedy}`),
      ].join('\n'),
    )
    this.guards = guards
  }
}

/** Whether a change of the host's files during the start could explain a refusal. */
export function lostOnlyMounts(error: unknown): boolean {
  const isExplained = ({ name, status }: Guard) => status !== 'failed' || name === 'hide' || name === 'mounts'
  return error instanceof GuardError && error.guards.every(isExplained)
}

export const LIMIT_WARNING = 'Warning: the container engine does not enforce'

/** One warning for all the default limits that are absent, if any is. */
export function limitWarning(guards: readonly Guard[] = []): string | undefined {
  const absent = guards.filter(({ status }) => status === 'absent')
  if (absent.length === 0) return undefined
  const found = absent.map(({ name, seen }) => `\`${name}\` (${seen})`).join(', ')
  const remedies = [...new Set(absent.map(({ remedy }) => remedy))].join(' ')
  return `${LIMIT_WARNING} ${found}. ${remedies} ${howToWaive(absent.map(({ name }) => name))}`
}

export function howToWaive(limits: GuardName[]): string {
  return `To accept this without a warning, set \`waive: [${limits.join(', ')}]\`.`
}

/** The limits that do not hold in a container that was allowed to start. */
export function absentLimits(guards: readonly Guard[] = []): GuardName[] {
  return LIMITS.filter(limit => guards.some(({ name, status }) => name === limit && status !== 'held'))
}
