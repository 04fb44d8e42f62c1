// Who waits for whom. Time that a sub-call spends waiting for a person or a subagent does not count against its cell.
import { AsyncLocalStorage } from 'node:async_hooks'
import type { Context } from '@deepseek-ai/cordis'
import type {} from '@deepseek-ai/dsh-subagent'
import type {} from '@deepseek-ai/dsh-user-approval'
import type { Shell } from '../../core/shell.ts'
import type { CallContext } from '../../core/types.ts'
import { DELEGATE } from '../../protocol/limits.ts'

/** A sub-call, as the work that it started sees it. A background subagent outlives it. */
interface Caller {
  shell: Shell | undefined
  pause: CallContext['pause']
  outer: Caller | undefined
  settled: boolean
  resumes: (() => void)[]
}

/** dsh announces an approval and a subagent's start, but not a question, nor a subagent's wait for its turn. */
const ONLY_WAITS = new Set(['ask_user_question', 'exit_plan_mode', DELEGATE])

const callers = new AsyncLocalStorage<Caller>()

export function watchWaits(ctx: Context): void {
  ctx.on(
    'approval/request',
    (_request, next) => {
      const resume = pauseCallers()
      return next().finally(resume)
    },
    { prepend: true },
  )
  // This pause ends with the sub-call, which for a background subagent is at once.
  ctx.on('subagent/start', () => void pauseCallers())
}

/** Runs a sub-call so that its waits pause its cell, and every cell that is waiting for that cell. */
export function withWaits<T>(name: string, cell: Pick<Caller, 'shell' | 'pause'>, work: () => Promise<T>): Promise<T> {
  const caller: Caller = { ...cell, outer: callers.getStore(), settled: false, resumes: [] }
  return callers
    .run(caller, () => {
      if (ONLY_WAITS.has(name)) pauseCallers()
      return work()
    })
    .finally(() => {
      caller.settled = true
      for (const resume of caller.resumes) resume()
    })
}

/** Whether a cell of that shell waits for the running code, so that a cell queued behind it would never start. */
export function isWaitingForUs(shell: Shell): boolean {
  return waitingCallers().some(caller => caller.shell === shell)
}

/** The innermost comes first. */
function waitingCallers(caller = callers.getStore()): Caller[] {
  if (!caller || caller.settled) return []
  return [caller, ...(caller.outer ? waitingCallers(caller.outer) : [])]
}

function pauseCallers(): () => void {
  const waiting = waitingCallers()
  const resumes = waiting.map(caller => caller.pause())
  waiting[0]?.resumes.push(...resumes)
  return () => resumes.forEach(resume => resume())
}
