import type { Agent } from '@deepseek-ai/dsh-agent'
import { debugLog } from '../../support/log.ts'
import { conversationOf, findConversation, findForking } from '../conversations.ts'
import type { PluginInstance } from '../plugin-instance.ts'
import { isSubagent, landmarkOf } from '../versions/index.ts'
import { hasUsedHome, isUnusedFork } from './index.ts'

export function watchForForks(plugin: PluginInstance): void {
  const { ctx, dsh } = plugin
  const isServed = (agent?: Agent): agent is Agent => !plugin.problem && plugin.serves(agent) && !isSubagent(agent)
  const open = (agent: Agent) => conversationOf(plugin, agent).then(() => findForking(agent))
  const failure = debugLog.failure('open a conversation')

  // At once, since the parent keeps its earlier states only for a while.
  ctx.on(
    'agent/created',
    ({ agent }) => {
      if (isServed(agent) && isUnusedFork(plugin, agent)) open(agent).then(fork => fork?.copyPackages(), failure)
    },
    { global: true },
  )
  ctx.on(
    'session/event',
    (session, event) => {
      const landmark = dsh.features.attempt('log reading', () => landmarkOf(event))
      const agent = landmark || event.type === 'turn/start' ? ctx.agents.get(session.id) : undefined
      if (!isServed(agent)) return
      if (landmark) findForking(agent)?.reached(landmark)
      else if (findConversation(agent) || hasUsedHome(plugin, agent)) open(agent).then(own => own?.beginTurn(), failure)
    },
    { global: true },
  )
}
