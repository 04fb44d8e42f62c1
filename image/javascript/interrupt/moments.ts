/**
 * Reads from the stack when termination would leave something half changed that the whole process shares.
 *
 * V8 runs the probe at a stack check, and terminates at the next one. Those are at the start of a function and at the
 * end of a loop's body, but a function that was inlined has none.
 */
import timers from 'node:timers'
import timerPromises from 'node:timers/promises'
import { setFlagsFromString } from 'node:v8'
import { runInThisContext } from 'node:vm'
import { ownerOf } from '../traceback.ts'

/** Node's files that keep the timers, the queued callbacks and the async contexts. */
const SCHEDULER = /^node:(?:internal\/)?(?:timers|async_hooks|process\/task_queues)$/
const LOADER = /^node:internal\/(?:modules\/|bootstrap\/realm$)/

const fileOf = (frame: NodeJS.CallSite): string => frame.getFileName() ?? ''

function methodsOf(timer: NodeJS.Timeout | NodeJS.Immediate): unknown[] {
  return Object.values(Object.getOwnPropertyDescriptors(Object.getPrototypeOf(timer))).map(({ value }) => value)
}

/** Keeps the stack checks in Node's timer functions. Without them, the next one may come in the middle of a change. */
export function preventInliningOfTimers(): void {
  setFlagsFromString('--allow-natives-syntax')
  const neverOptimise = runInThisContext('fn => %NeverOptimizeFunction(fn)') as (fn: unknown) => void
  const members = [
    ...Object.values(timers),
    ...Object.values(timerPromises),
    ...methodsOf(timers.setTimeout(() => {}).unref()),
    ...methodsOf(timers.setImmediate(() => {})),
  ]
  for (const member of members) if (typeof member === 'function') neverOptimise(member)
  setFlagsFromString('--no-allow-natives-syntax')
}

/** Whether Node is changing one of its queues. That is soon over, and a half-changed queue stays broken for good. */
export function isScheduling(frames: NodeJS.CallSite[]): boolean {
  const caller = frames.findIndex(frame => ['user', 'kernel'].includes(ownerOf(frame)))
  // The top function is at its start, and runs on to its first call. `clearImmediate` changes the queue's counts before that.
  const first = frames[0]?.getFunctionName() === 'clearImmediate' ? 0 : 1
  const begun = frames.slice(first, caller < 0 ? undefined : caller)
  return begun.some(frame => SCHEDULER.test(fileOf(frame)))
}

/** Whether a module is loading that is not the project's. Node would keep it half loaded, and it cannot be dropped. */
export function isLoadingLibrary(frames: NodeJS.CallSite[]): boolean {
  const known = frames.filter(frame => ownerOf(frame) !== 'engine')
  const loader = known.findIndex(frame => LOADER.test(fileOf(frame)))
  if (loader < 0) return false
  const loaded = known[loader - 1]
  return !loaded || ownerOf(loaded) !== 'user' || fileOf(loaded).includes('/node_modules/')
}
