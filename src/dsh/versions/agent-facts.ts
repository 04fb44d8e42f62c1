// What dsh knows of an agent. Each adapter throws for a service that it does not know.
import type { Context } from '@deepseek-ai/cordis'
import type { Agent } from '@deepseek-ai/dsh-agent'
import type { Session } from '@deepseek-ai/dsh-session'
import { hasMethods } from './modules.ts'

/** A user's fork has a parent too, and is no subagent. */
export function isSubagent({ session }: Agent): boolean {
  return session.header.origin === 'subagent'
}

/** The agent that started this subagent, while it is open. */
export function parentOf(ctx: Context, agent: Agent): Agent | undefined {
  const { parentSession } = agent.session.header
  return isSubagent(agent) && parentSession ? ctx.agents.get(parentSession) : undefined
}

/** From dsh 0.2.1. */
export function adaptDirectories(ctx: Context): (session: Session) => string {
  const service = ctx.get('workingDirectory') as { get(session: Session): unknown }
  if (!hasMethods(service, 'get')) throw new Error('its workingDirectory service has no get()')
  return session => {
    const directory = service.get(session)
    if (typeof directory !== 'string') throw new Error('its working directory is not a path')
    return directory
  }
}

/** Says whether an agent's model takes images. One that dsh cannot look up takes none. */
export function adaptModelInfo({ llm }: Context): (agent: Agent) => Promise<boolean> {
  if (!hasMethods(llm, 'resolveModelInfo')) throw new Error('its llm service has no resolveModelInfo()')
  return ({ session, options }) => {
    const { provider, model } = { ...options, ...session.requestHeader()?.config }
    if (!provider || !model) return Promise.resolve(false)
    return llm.resolveModelInfo(provider, model).then(
      info => info.inputModalities?.includes('image') ?? false,
      () => false,
    )
  }
}
