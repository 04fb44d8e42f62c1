// Turns how a supervisor's exec ended, and what the cluster says of its pod, into a cause.
import type { V1Pod } from '@kubernetes/client-node'
import type { KernelConfig } from '../../config.ts'
import { lastOutput, OLD_PYTHON } from '../preflight.ts'
import type { Ending } from '../types.ts'
import { CONTAINER, type Exit } from './api/exec.ts'
import { type ClusterError, excerpt } from './api/explain.ts'

export const SIGKILLED = 137
const SIGTERMED = 143
/** Of image/pod/keeper.py. */
const HOST_SILENT = 84

/** What runc and crun say when the command is missing. */
export const NO_PROGRAM =
  /executable file (\S+ )?not found|exec: "[^"]*": (stat .*no such file|permission denied|is a dir)/

/** By the reason of the condition `DisruptionTarget`. */
const DISRUPTIONS: Record<string, string> = {
  EvictionByEvictionAPI: 'was evicted, as happens when its node is drained',
  PreemptionByScheduler: 'was preempted by a pod of higher priority',
  DeletionByTaintManager: 'was removed from a node that is unreachable or tainted',
  DeletionByPodGC: 'was on a node that no longer exists',
}

const FULL_COPY =
  'The copy of the workspace may hold twice `syncMaxMb` and 1 GB more. Write less there, or raise `syncMaxMb`'

export interface Facts {
  config: KernelConfig
  server: string
  explain?: (exitCode: number) => string | undefined
  /** Absent when the exec outlasted its pod. */
  exit?: Exit
  stderr: string
  pod?: V1Pod
  gone: boolean
  /** Why the API server could not be asked. */
  failure?: ClusterError
}

/** Words that follow "the pod", if the cluster or someone else has ended it. */
export function describeDisruption(pod: V1Pod | undefined, gone: boolean): string | undefined {
  const { reason, message, conditions } = pod?.status ?? {}
  if (reason === 'Evicted') {
    const remedy = message?.includes('EmptyDir volume "workspace"') ? `. ${FULL_COPY}` : ''
    return `was evicted by its node: ${excerpt(message)}${remedy}`
  }
  if (reason === 'DeadlineExceeded') return 'reached its activeDeadlineSeconds'
  const target = conditions?.find(({ type, status }) => type === 'DisruptionTarget' && status === 'True')
  if (target?.reason === 'TerminationByKubelet') return `was ended by its node: ${excerpt(target.message)}`
  if (!gone && !pod?.metadata?.deletionTimestamp) return undefined
  return DISRUPTIONS[target?.reason ?? ''] ?? 'was deleted from outside'
}

/** Whether the exit may be the cluster's doing, so that only the pod's last state can explain it. */
export function needsPodState({ code }: Exit): boolean {
  return code === undefined || [0, SIGTERMED, SIGKILLED].includes(code)
}

/** For an end that we did not ask for. */
export function explainEnding(facts: Facts): Ending {
  const { exit, pod, gone } = facts
  const exitCode = exit?.code
  const ending = { ...(exitCode !== undefined && { exitCode }), outOfMemory: false }
  if (exit && !needsPodState(exit)) return { ...ending, problem: explainExitCode(exitCode!, facts) }
  const disruption = describeDisruption(pod, gone)
  if (disruption) return { ...ending, problem: `The container's pod ${disruption}.` }
  const container = pod?.status?.containerStatuses?.find(({ name }) => name === CONTAINER)
  if (container?.state?.terminated?.exitCode === HOST_SILENT) {
    const problem =
      "The container's pod ended by itself, because it had not heard from the host for two minutes, as when that machine sleeps."
    return { ...ending, problem }
  }
  // This reason also stays when only a kernel was killed for memory, long before.
  const isKill = exitCode === SIGKILLED || exit?.failure !== undefined || !exit
  if (isKill && container?.state?.terminated?.reason === 'OOMKilled') return { ...ending, outOfMemory: true }
  return { ...ending, problem: explainOtherEnd(facts) }
}

function explainOtherEnd({ exit, failure, server, config }: Facts): string {
  const connection = `The container's connection to the API server at ${server}`
  if (exit?.lost && failure?.kind === 'away') {
    return (
      `${connection} was lost, and that server does not answer (${failure.detail}); it may be restarting. ` +
      'The pod is deleted as soon as it answers, and the next call waits for that.'
    )
  }
  if (exit?.lost === 'silent') return `${connection} went silent, so its pod was deleted.`
  if (exit?.lost) return `${connection} was cut, by the network or by a restart of that server, so its pod was deleted.`
  if (exit?.failure && NO_PROGRAM.test(exit.failure)) return noPython(config, 'is missing or cannot be run')
  if (exit?.failure) return `The container's node lost its supervisor: ${exit.failure}.`
  if (exit?.code === SIGKILLED) return 'The container was killed from outside.'
  return "The container was stopped from outside, or the API server's connection to its node was cut."
}

export function explainExitCode(code: number, { config, stderr, explain }: Facts): string | undefined {
  if (code === OLD_PYTHON) return noPython(config, `is ${stderr.split('\n')[0]}, which is too old`)
  return explain?.(code) ?? lastOutput(stderr)
}

export function noPython({ image, pythonPath }: KernelConfig, what: string): string {
  return (
    `In the image ${image}, ${pythonPath} ${what}. ` +
    'Set `image` to one with Python 3.10 or later, or `pythonPath` to where this one keeps it.'
  )
}
