// Tries a kernel's pod against two pods of ours. A connection that fails shows a policy only if the same connection
// works from another pod, just before and just after.
import { setTimeout as sleep } from 'node:timers/promises'
import type { Agent, Attempt } from '../guards/agent.ts'

/** The control waits this long for the target. */
const CONTROL_MS = 1000
/** Silence counts as a drop after this many of the control's round trips, within the two bounds. */
const SILENT_TRIPS = 10
const MIN_SILENCE_MS = 150
const MAX_SILENCE_MS = 2000
const PAUSE_MS = 100

export interface Trial {
  /** In the kernel's pod. */
  kernel: Pick<Agent, 'dial'>
  /** Where that listens. */
  kernelAddresses: string[]
  /** In the probe pod that is not the target. */
  control: Pick<Agent, 'dial'>
  target: { name: string; addresses: string[] }
}

export type Verdict =
  { kind: 'blocked' } | { kind: 'open'; direction: 'out' | 'in' } | { kind: 'inconclusive'; why: string }

/** A network plugin applies a policy some time after a pod has started, so only `blocked` ends this early. */
export async function tryUntilBlocked(trial: Trial, ms: number, signal: AbortSignal): Promise<Verdict> {
  const deadline = performance.now() + ms
  for (;;) {
    const verdict = await tryOnce(trial)
    if (verdict.kind === 'blocked' || performance.now() >= deadline) return verdict
    await sleep(PAUSE_MS, undefined, { signal })
  }
}

async function tryOnce(trial: Trial): Promise<Verdict> {
  const { kernel, kernelAddresses, control, target } = trial
  if (kernelAddresses.length === 0 || target.addresses.length === 0) {
    return { kind: 'inconclusive', why: 'the cluster gives no address for a pod' }
  }
  const tripMs = await reachTarget(trial)
  if (typeof tripMs !== 'number') return tripMs
  const silenceMs = Math.min(Math.max(tripMs * SILENT_TRIPS, MIN_SILENCE_MS), MAX_SILENCE_MS)
  const [outward, inward] = await Promise.all([
    dialEach(target.addresses, address => kernel.dial(address, silenceMs)),
    dialEach(kernelAddresses, address => control.dial(address, silenceMs)),
  ])
  const isReached = ({ outcome }: Attempt) => outcome === 'reached'
  if (outward.some(isReached)) return { kind: 'open', direction: 'out' }
  if (inward.some(isReached)) return { kind: 'open', direction: 'in' }
  const failed = [...outward, ...inward].find(attempt => attempt.outcome === 'failed')
  if (failed) return { kind: 'inconclusive', why: `a connection could not be tried (${failed.error})` }
  const after = await reachTarget(trial)
  return typeof after === 'number' ? { kind: 'blocked' } : after
}

/** The slowest round trip to the target's addresses. Its name shows that no other pod has taken one of them. */
async function reachTarget({ control, target }: Trial): Promise<number | Verdict> {
  let slowest = 0
  for (const address of target.addresses) {
    const attempt = await control.dial(address, CONTROL_MS, true)
    if (attempt.outcome !== 'reached' || attempt.name !== target.name) {
      const how = attempt.outcome === 'reached' ? 'something else answered' : `the connection ${HOW[attempt.outcome]}`
      return { kind: 'inconclusive', why: `one probe pod cannot reach the other at ${address} (${how})` }
    }
    slowest = Math.max(slowest, attempt.ms)
  }
  return slowest
}

const HOW = { dropped: 'timed out', rejected: 'was refused', failed: 'failed' }

async function dialEach(addresses: string[], dial: (address: string) => Promise<Attempt>): Promise<Attempt[]> {
  const attempts: Attempt[] = []
  for (const address of addresses) attempts.push(await dial(address))
  return attempts
}
