// The shells of an agent, and the cells that its log remembers.
import type { Agent } from '@deepseek-ai/dsh-agent'
import type { Conversation } from '../core/conversation.ts'
import type { Shell } from '../core/shell.ts'
import { type Language, MAIN_LANGUAGE } from '../languages/names.ts'
import { CODE_TOOL } from './bridge/catalogues.ts'
import type { PluginInstance } from './plugin-instance.ts'
import { hasRun, type LoggedCell, loggedCells } from './session-log/logged-cells.ts'

export function agentShell(plugin: PluginInstance, conversation: Conversation, agent: Agent): Shell {
  return conversation.shell({
    language: MAIN_LANGUAGE,
    key: shellKey(agent.id, MAIN_LANGUAGE),
    ownsShared: agent.id === conversation.id,
    hadCells: () => hadCells(plugin, agent, cell => cell.tool !== CODE_TOOL),
  })
}

export function sessionShell(
  plugin: PluginInstance,
  conversation: Conversation,
  agent: Agent,
  language: Language,
  session: string,
): Shell {
  return conversation.shell({
    language,
    key: shellKey(conversation.id, language, session),
    label: session,
    hadCells: () => hadCells(plugin, agent, cell => cell.language === language && cell.session === session),
  })
}

/** The open shells, and those that the agent's log names. After a restart of dsh, those exist only as snapshots. */
export function knownShells(plugin: PluginInstance, conversation: Conversation, agent: Agent): Shell[] {
  agentShell(plugin, conversation, agent)
  for (const { tool, language, session } of earlierCells(plugin, agent)) {
    if (tool === CODE_TOOL && language && session) sessionShell(plugin, conversation, agent, language, session)
  }
  return conversation.shells
}

/** For a session of the conversation with that id, or else for the own shell of the agent with that id. */
export function shellKey(id: string, language: Language, session?: string): string {
  return session === undefined ? `agent:${id}` : JSON.stringify([id, language, session])
}

/** The log of a fork has the cells of the conversation that it came from. */
export function cellsInLog({ dsh, config }: PluginInstance, { session }: Agent): LoggedCell[] {
  return loggedCells(dsh.readLog(session) ?? [], config.toolName)
}

export function hasRunCells(plugin: PluginInstance, agent: Agent): boolean {
  return cellsInLog(plugin, agent).length > 0
}

/** The cells that the agent remembers running, directly or from another cell. */
function earlierCells(plugin: PluginInstance, agent: Agent): LoggedCell[] {
  return cellsInLog(plugin, agent).flatMap(cell => [
    ...(hasRun(cell) ? [cell] : []),
    ...cell.nested.filter(({ failed }) => failed === false),
  ])
}

/** A background cell is logged before its shell has stored anything, and that must not look like a loss. */
function hadCells(plugin: PluginInstance, agent: Agent, isOfShell: (cell: LoggedCell) => boolean): boolean {
  return earlierCells(plugin, agent).some(cell => isOfShell(cell) && !cell.isBackground)
}
