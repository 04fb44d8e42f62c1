/** Reads from the stack when termination would leave something half changed that the whole process shares. */
import { ownerOf } from '../traceback.ts'

/** Node's files that keep the timers, the queued callbacks and the async contexts. */
const SCHEDULER = /^node:(?:internal\/)?(?:timers|async_hooks|process\/task_queues)$/
const LOADER = /^node:internal\/(?:modules\/|bootstrap\/realm$)/

const fileOf = (frame: NodeJS.CallSite): string => frame.getFileName() ?? ''

/** Whether Node is changing one of its queues. That is soon over, and a half-changed queue stays broken for good. */
export function isScheduling(frames: NodeJS.CallSite[]): boolean {
  const caller = frames.findIndex(frame => ['user', 'kernel'].includes(ownerOf(frame)))
  // V8 lets the probe in where a function begins, so the top one has changed nothing yet.
  // Not so `clearImmediate`: a strike at its start now and then leaves a cleared immediate in the queue.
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
