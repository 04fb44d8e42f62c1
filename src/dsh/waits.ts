// Time that a sub-call spends waiting for a person or a subagent does not count against its cell.
import { AsyncLocalStorage } from 'node:async_hooks'
import type { Context } from '@deepseek-ai/cordis'
import type {} from '@deepseek-ai/dsh-subagent'
import type {} from '@deepseek-ai/dsh-user-approval'
import type { CallContext } from '../kernel/types.ts'

type Pause = CallContext['pause']

/** dsh announces an approval and a subagent, but not a question. */
const ASKS_A_PERSON = new Set(['ask_user_question', 'exit_plan_mode'])

const pauses = new AsyncLocalStorage<Pause>()

export function watchWaits(ctx: Context): void {
  ctx.on(
    'approval/request',
    (_request, next) => {
      const resume = pauses.getStore()?.()
      return next().finally(resume)
    },
    { prepend: true },
  )
  // This pause ends with the sub-call, which for a background subagent is at once.
  ctx.on('subagent/start', () => void pauses.getStore()?.())
}

/** Runs a sub-call so that its waits pause its cell, and the cells that that one was called from. */
export function withWaits<T>(name: string, own: Pause, work: () => Promise<T>): Promise<T> {
  const outer = pauses.getStore()
  const outerResumes: (() => void)[] = []
  let settled = false
  const pause = () => {
    const resume = own()
    const resumeOuter = settled ? undefined : outer?.()
    if (resumeOuter) outerResumes.push(resumeOuter)
    return () => (resume(), resumeOuter?.())
  }
  if (ASKS_A_PERSON.has(name)) pause()
  return pauses.run(pause, work).finally(() => {
    settled = true
    for (const resume of outerResumes) resume()
  })
}
