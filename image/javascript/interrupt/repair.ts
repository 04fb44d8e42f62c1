/** Termination skips `finally` blocks, Node's own too. This does beforehand what those would have done. */
import { executionAsyncResource } from 'node:async_hooks'
import { clearImmediate, setImmediate } from 'node:timers'
import { InterruptedError } from '../cell.ts'
import { abandonLoads } from '../project/loading.ts'

interface QueuedImmediate extends NodeJS.Immediate {
  _idleNext: QueuedImmediate | null
  _idlePrev: QueuedImmediate | null
  _onImmediate: (...args: unknown[]) => void
  _argv?: unknown[]
  _destroyed: boolean
}

const immediatePrototype: object = Object.getPrototypeOf(setImmediate(() => {}))

/** Node would either lose the rest of the batch and spin for ever, or trip over the half-run immediate. */
function requeueImmediates(running: QueuedImmediate): void {
  const rest: QueuedImmediate[] = []
  for (let next = running._idleNext; next; next = next._idleNext) if (!next._destroyed) rest.push(next)
  for (const immediate of rest) {
    const { _onImmediate: callback, _argv: args = [] } = immediate
    clearImmediate(immediate)
    setImmediate(callback, ...args)
  }
  Object.assign(running, { _destroyed: false, _idleNext: null, _onImmediate: () => {} })
  // Node may now count this one off twice, and runs none while its count is zero. One that never runs makes up for it.
  const [before, dropped, after] = [0, 1, 2].map(() => setImmediate(() => {}) as QueuedImmediate)
  dropped!.unref()
  before!._idleNext = after!
  after!._idlePrev = before!
}

/** Node aborts when it finds an async context that was entered and never left. Its crash handler unwinds them. */
function unwindAsyncContexts(): void {
  const listeners = process.rawListeners('uncaughtException') as NodeJS.UncaughtExceptionListener[]
  process.removeAllListeners('uncaughtException').once('uncaughtException', () => {})
  ;(process as unknown as { _fatalException(error: Error): void })._fatalException(new InterruptedError())
  for (const listener of listeners) process.on('uncaughtException', listener)
}

export function prepareForTermination(frames: NodeJS.CallSite[]): void {
  abandonLoads(frames.flatMap(frame => frame.getFileName() ?? []))
  const resource = executionAsyncResource()
  if (Object.getPrototypeOf(resource) === immediatePrototype) requeueImmediates(resource as QueuedImmediate)
  unwindAsyncContexts()
}
