// Puts the plugin's own messages into a conversation: after a tool's result, or ahead of a model's request.
import type { Context } from '@deepseek-ai/cordis'
import type { Agent } from '@deepseek-ai/dsh-agent'
import type { UserMessage } from '@deepseek-ai/dsh-llm'
import type { Session } from '@deepseek-ai/dsh-session'
import type { ToolExecution, ToolExecutionResult } from '@deepseek-ai/dsh-tools'
import type { Dsh } from './index.ts'

/** All mounts share these, so that the model is told once, also when dsh reloads the plugin. */
const started = new WeakSet<Agent>()
const compacted = new WeakSet<Session>()

export function textMessage(dsh: Dsh, text: string): UserMessage | undefined {
  return dsh.pluginMessage([{ type: 'text', text }])
}

/** Asks `write` after each tool call. The note is a message of its own, so the tool's result stays as dsh wrote it. */
export function noteAfterTools(
  ctx: Context,
  dsh: Dsh,
  write: (call: ToolExecution, result: ToolExecutionResult) => string | undefined,
): void {
  ctx.on('tools/post-execute', async (call, result, next) => {
    const decision = await next()
    const text = write(call, result)
    const note = text && textMessage(dsh, text)
    return note ? { ...decision, additionalContexts: [...(decision.additionalContexts ?? []), note] } : decision
  })
}

/** Asks `write` before an agent's first request in this process, and before the first one after each compaction. */
export function remindAfterGaps(
  ctx: Context,
  serves: (agent: Agent) => boolean,
  write: (agent: Agent) => Promise<UserMessage | undefined>,
): void {
  async function reminderFor(agent: Agent, signal: AbortSignal): Promise<UserMessage | undefined> {
    if ((started.has(agent) && !compacted.has(agent.session)) || !serves(agent)) return undefined
    const message = await write(agent)
    // dsh drops the messages of a step that is cancelled, so the next step must ask again.
    if (signal.aborted) return undefined
    started.add(agent)
    compacted.delete(agent.session)
    return message
  }

  ctx.on('session/event', (session, { type }) => {
    if ((type as string) === 'compaction/summary') compacted.add(session)
  })
  // Both are outermost, because dsh compacts inside these same hooks.
  ctx.on(
    'agent/pre-step',
    async ({ agent, step, signal }, next) => {
      const decision = await next()
      // A turn that begins with no message makes no request, and a reminder must not cause one.
      if (decision.kind !== 'enter' || (step === 1 && decision.messages.length === 0)) return decision
      const reminder = await reminderFor(agent, signal)
      return reminder ? { ...decision, messages: [...decision.messages, reminder] } : decision
    },
    { prepend: true },
  )
  // When the provider finds a request too long, dsh compacts and sends it again within the same step.
  ctx.on(
    'agent/request-error',
    async ({ agent, signal }, next) => {
      const action = await next()
      const reminder = action?.kind === 'retry' && (await reminderFor(agent, signal))
      if (reminder) agent.session.append('user/message', reminder, { surfaceOp: 'append' })
      return action
    },
    { prepend: true },
  )
}
