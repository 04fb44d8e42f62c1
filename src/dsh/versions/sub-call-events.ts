// Writes a cell's tool calls to the session log as dsh writes those of its own `run_code`.
import { randomUUID } from 'node:crypto'
import type { Context } from '@deepseek-ai/cordis'
import type { CallId, ContentBlock } from '@deepseek-ai/dsh-llm'
import type { CodeDispatchStartEventData, JsonValue, ToolExecution, ToolExecutionResult } from '@deepseek-ai/dsh-tools'
import { hasMethods, type Modules } from './modules.ts'
import type { SubCall } from './tools/types.ts'

export interface SubCallOutcome extends Pick<ToolExecutionResult, 'isError' | 'content' | 'meta'> {
  error?: { info?: object }
}

export interface SubCallEvents {
  started(cell: ToolExecution, call: SubCall): void
  /** Lets dsh's policies shorten what is logged of a large result. */
  shorten(cell: ToolExecution, call: SubCall, outcome: SubCallOutcome): Promise<ContentBlock[]>
  settled(call: SubCall, outcome: SubCallOutcome): void
}

/** Providers reuse call ids, and a sub-call's must be unique in the whole log. */
export function newSubCallId(cell: ToolExecution): CallId {
  return `${cell.callId}:${randomUUID().slice(-12)}` as CallId
}

/** The call that made one of our sub-calls. Under Auto review, the logged parent is further out. */
export function callerOf(subCallId: string): string | undefined {
  return /^(.+):[\da-f]{12}$/.exec(subCallId)?.[1]
}

export function isCalledByCell({ parent, callId }: ToolExecution): boolean {
  return parent !== undefined && callerOf(callId) !== undefined
}

/** Throws when in doubt: an event with a wrong name would make the user's log unreadable. */
export function subCallEvents(ctx: Context, { session, scope }: Modules): SubCallEvents {
  const { SESSION_FORMAT_VERSION: format = 0, KNOWN_SESSION_EVENT_TYPES: known } = session
  const stem = (format >= 3 ? 'ptc-dispatch' : 'code-dispatch') as 'code-dispatch'
  if (!known?.has(`tool/${stem}`) || !known.has(`tool/${stem}-start`)) {
    throw new Error(`its session log has no tool/${stem} events`)
  }
  /** A call's end must repeat these exactly. */
  const starts = new WeakMap<SubCall, CodeDispatchStartEventData>()
  return {
    started({ rootCallId, callId }, call) {
      // Auto review refuses a sub-call of a sub-call, unless that is logged under the model's own call.
      const parentCallId = callId !== rootCallId && isUnderAutoReview(ctx, call) ? rootCallId : callId
      const { callId: subCallId, name } = call
      starts.set(call, { rootCallId, parentCallId, subCallId, name, arguments: call.arguments as JsonValue })
      call.agent.session.append(`tool/${stem}-start`, starts.get(call)!)
    },
    async shorten(exec, { agent, callId: subCallId, name }, { isError, content }) {
      const dispatch = { exec, agent, subCallId, name, isError, content }
      const pass = (hook: string, last: () => Promise<ContentBlock[]>) =>
        ctx.waterfall(scope.scopeTarget!(ctx.tools, agent), hook as 'tools/code-dispatch-log', dispatch, last)
      // The hook was renamed a release before the events were. A dsh listens to one of the two names.
      return pass('tools/ptc-dispatch-log', () => pass('tools/code-dispatch-log', async () => content))
    },
    settled(call, { isError, content, meta, error }) {
      // Earlier formats have no place for these, and dsh refuses to migrate a log with fields that it does not know.
      const details = format >= 4 && { ...(meta !== undefined && { meta }), ...(error?.info && { error: error.info }) }
      call.agent.session.append(`tool/${stem}`, { ...starts.get(call)!, isError, content, ...details })
    },
  }
}

function isUnderAutoReview(ctx: Context, { agent }: SubCall): boolean {
  const presets = ctx.get('permissionPresets') as { registerAuto?: unknown; current(session: object): string }
  return hasMethods(presets, 'registerAuto', 'current') && presets.current(agent.session) === 'auto'
}
