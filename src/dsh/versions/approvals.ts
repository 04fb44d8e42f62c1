// dsh's approval service, for questions that only a person may answer.
import type { Context } from '@deepseek-ai/cordis'
import type { Agent } from '@deepseek-ai/dsh-agent'
import type {} from '@deepseek-ai/dsh-user-approval'
import { debugLog } from '../../support/log.ts'
import { ignore, unlessAborted } from '../../support/waiting.ts'
import { isSubagent } from './agent-facts.ts'
import type { Features } from './features.ts'
import { eventsOf } from './log.ts'
import { hasMethods } from './modules.ts'

export interface Question {
  toolName: string
  /** The English text goes into the log. dsh 0.1.0-rc.8 shows no other. */
  text: { en: string; zh: string }
  signal: AbortSignal
}

/** An answer is absent when the question was withdrawn, or reached nobody. */
export interface Approvals {
  /** False in a headless run, for a subagent, and under a policy that answers by itself. */
  reachPerson(agent: Agent): boolean
  /** It never rejects. */
  ask(agent: Agent, question: Question): Promise<boolean | undefined>
  /** The questions in the agent's log that belong to no tool call. Those of a call may quote the model. */
  logged(agent: Agent): { text: string; answer: boolean | undefined }[]
}

/** Makes the text that a person reads from the reason that the asker gave, which may be `''`. */
export type Wording = (reason: string, language: string) => string

const FEATURE = 'asking for hosts'
const ANSWERS = new Map<unknown, boolean>([
  ['allowed-once', true],
  ['rejected', false],
])

export function adaptApprovals(ctx: Context, features: Features): Approvals {
  const { approval } = ctx
  if (!hasMethods(approval, 'request', 'overrideOf')) throw new Error('its approval service has no overrideOf()')
  const reachPerson = (agent: Agent) =>
    !ctx.get('headlessStartup') &&
    !isSubagent(agent) &&
    (approval.overrideOf(agent.session) ?? approval.config.policy) === 'ask'
  return {
    reachPerson: agent => features.attempt(FEATURE, () => reachPerson(agent)) ?? false,
    ask: (agent, question) => ask(ctx, agent, question).catch(debugLog.failure('ask the user')),
    logged: agent => features.attempt(FEATURE, () => logged(agent)) ?? [],
  }
}

async function ask(ctx: Context, agent: Agent, { toolName, text, signal }: Question): Promise<boolean | undefined> {
  const turnEnded = new AbortController()
  // It has no `callId`, so dsh does not pass it to an ACP client, which may be a program.
  const request = { agent, toolName, reason: text.en, displayReason: text }
  const outcome = ctx.approval.request({ ...request, signal: AbortSignal.any([signal, turnEnded.signal]) })
  // dsh wants the answer within the turn, and a background subagent's question can outlast that.
  const holdTurn = async (turn: { agent: Agent; signal: AbortSignal }) => {
    if (turn.agent === agent) await unlessAborted(turn.signal, outcome).catch(ignore)
  }
  const withdraw = (change: { agent: Agent; status: string }) => {
    if (change.agent === agent && change.status !== 'running') turnEnded.abort()
  }
  const listeners = [
    ctx.on('agent/turn-stopping', holdTurn, { global: true }),
    ctx.on('agent/status', withdraw, { global: true }),
  ]
  return ANSWERS.get(await outcome.finally(() => listeners.forEach(remove => remove())))
}

/** Every mount of the plugin hears of each request. */
const reworded = new WeakSet<object>()

/**
 * Changes what a person reads when a tool call needs approval. The log has the request by then, with the asker's own
 * reason and the call's id, so `logged` never sees this text. With `refuse`, nobody is asked.
 */
export function rewordQuestions(ctx: Context, wordingOf: (callId: string) => Wording | 'refuse' | undefined): void {
  ctx.on(
    'approval/request',
    (request, next) => {
      const wording =
        request.callId && !reworded.has(request) && !ctx.get('headlessStartup') && wordingOf(request.callId)
      if (!wording) return next()
      if (wording === 'refuse') return Promise.resolve('unavailable')
      reworded.add(request)
      const { reason = '', displayReason } = request as { reason?: string; displayReason?: Record<string, string> }
      const shown = Object.entries(displayReason ?? { en: reason, zh: reason })
      // `next` takes no other request. If a dsh freezes this one, this throws, and dsh refuses the call.
      Object.assign(request, {
        displayReason: Object.fromEntries(shown.map(([language, text]) => [language, wording(text, language)])),
        // dsh 0.1.0-rc.8 has no `displayReason`.
        ...(!displayReason && { reason: wording(reason, 'en') }),
      })
      return next()
    },
    { prepend: true },
  )
}

function logged({ session }: Agent): ReturnType<Approvals['logged']> {
  const events = eventsOf(session)
  const decisions = events.filter(event => event.type === 'approval/decided')
  const outcomes = new Map(decisions.map(({ data }) => [data.id, data.outcome]))
  return events
    .filter(event => event.type === 'approval/asked')
    .filter(({ data }) => data.callId === undefined)
    .map(({ data }) => ({ text: data.reason ?? '', answer: ANSWERS.get(outcomes.get(data.id)) }))
}
