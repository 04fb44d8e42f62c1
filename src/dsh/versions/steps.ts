// Puts a message ahead of a model's request, when the model may have lost track of the conversation.
import type { Context } from '@deepseek-ai/cordis'
import type { Agent } from '@deepseek-ai/dsh-agent'
import type { UserMessage } from '@deepseek-ai/dsh-llm'
import type { Session } from '@deepseek-ai/dsh-session'
import type { Dsh } from './index.ts'

/** All mounts share these, so that the model is told once, also when dsh reloads the plugin. */
const started = new WeakSet<Agent>()
const compacted = new WeakSet<Session>()

export function textMessage(dsh: Dsh, text: string): UserMessage | undefined {
  return dsh.pluginMessage([{ type: 'text', text }])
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
