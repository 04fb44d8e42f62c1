// Which conversation each agent works in. All plugin instances share this registry, so a conversation has one container.
import type { Context } from '@deepseek-ai/cordis'
import type { Agent } from '@deepseek-ai/dsh-agent'
import type {} from '@deepseek-ai/dsh-sandbox-policy'
import { Conversation } from '../core/conversation.ts'
import type { Shell } from '../core/shell.ts'
import { type Language, MAIN_LANGUAGE } from '../languages/names.ts'
import type { Placement } from '../runtime/types.ts'
import { messageOf } from '../support/errors.ts'
import { CODE_TOOL } from './bridge/catalogues.ts'
import { hostAsker } from './host-questions.ts'
import type { PluginInstance } from './plugin-instance.ts'
import { loggedCells } from './session-log/logged-cells.ts'
import { type CellCall, readCellCall } from './session-log/record.ts'

interface Entry {
  conversation: Conversation
  plugin: PluginInstance
  agents: Set<Agent>
}

/** A mode that a later dsh adds may forbid writing. */
const WRITABLE_MODES = new Set(['workspace-write', 'danger-full-access'])

const entries = new Map<string, Entry>()
const entryOfAgent = new Map<Agent, Entry>()
/** By agent or conversation id. An agent that is resumed under that id waits until its snapshot is written. */
const closing = new Map<string, Promise<unknown>>()

export function policyOf(ctx: Context, { session }: Agent): { mode: string; workspaceRoot: string } {
  const unmanaged = { mode: 'workspace-write', workspaceRoot: session.header.cwd ?? process.cwd() }
  return ctx.get('sandboxPolicy')?.resolve({ session }) ?? unmanaged
}

/** The topmost ancestor with the same workspace and sandbox mode. A user's fork has a parent too, but no origin. */
export function topAgentOf(ctx: Context, agent: Agent): { top: Agent; placement: Placement } {
  const { mode, workspaceRoot } = policyOf(ctx, agent)
  const { origin, parentSession } = agent.session.header
  const parent = origin === 'subagent' && parentSession ? ctx.agents.get(parentSession) : undefined
  const above = parent && policyOf(ctx, parent)
  if (parent && above?.mode === mode && above.workspaceRoot === workspaceRoot) return topAgentOf(ctx, parent)
  return { top: agent, placement: { workspace: workspaceRoot, readOnly: !WRITABLE_MODES.has(mode) } }
}

/** The agent's conversation, with the workspace and the access that its sandbox policy gives now. */
export async function conversationOf(plugin: PluginInstance, agent: Agent): Promise<Conversation> {
  const { host } = plugin
  const { top, placement } = topAgentOf(plugin.ctx, agent)
  if (entryOfAgent.get(agent)?.conversation.id !== top.id) leave(agent)
  if (agent === top) closeIfOutdated(plugin, agent)
  await Promise.all([closing.get(agent.id), closing.get(top.id)])
  if (plugin.ctx.agents.get(agent.id) !== agent) throw new Error('This agent has been closed.')
  const entry = entries.get(top.id) ?? {
    conversation: new Conversation(host, top.id, placement, hostAsker(plugin, top)),
    plugin,
    agents: new Set<Agent>(),
  }
  entries.set(top.id, entry)
  // The top agent keeps the container between its subagents, even if it runs no cell itself.
  for (const member of [agent, top]) {
    if (entryOfAgent.get(member) === entry || plugin.ctx.agents.get(member.id) !== member) continue
    leave(member)
    entry.agents.add(member)
    entryOfAgent.set(member, entry)
  }
  entry.conversation.setPlacement(placement)
  return entry.conversation
}

/** The conversation that the agent works in already. It makes none. */
export function findConversation(agent: Agent): Conversation | undefined {
  return entryOfAgent.get(agent)?.conversation
}

/**
 * A conversation keeps the config that it was made with, so it is closed when that is out of date. This happens when
 * dsh reloads the profile's config, which a preset inherits, and when an agent changes its preset before its first turn.
 */
function closeIfOutdated(plugin: PluginInstance, top: Agent): void {
  const entry = entries.get(top.id)
  if (!entry || entry.conversation.host === plugin.host || !plugin.serves(top)) return
  // Two instances with different tool names both serve the agent. They must not close each other's conversation.
  if (entry.plugin !== plugin && entry.plugin.serves(top)) return
  for (const member of entry.agents) leave(member)
}

export function agentShell(plugin: PluginInstance, conversation: Conversation, agent: Agent): Shell {
  return conversation.shell({
    language: MAIN_LANGUAGE,
    key: keyOf(agent),
    ownsShared: agent.id === conversation.id,
    hadCells: () => earlierCells(plugin, agent).some(cell => cell.tool !== CODE_TOOL),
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
    key: JSON.stringify([conversation.id, language, session]),
    label: session,
    hadCells: () => earlierCells(plugin, agent).some(cell => cell.language === language && cell.session === session),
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

function keyOf(agent: Agent): string {
  return `agent:${agent.id}`
}

/** The log of a fork has the cells of the conversation that it came from. */
function cellsInLog({ dsh, config }: PluginInstance, { session }: Agent): ReturnType<typeof loggedCells> {
  return loggedCells(dsh.readLog(session) ?? [], config.toolName)
}

export function hasRunCells(plugin: PluginInstance, agent: Agent): boolean {
  return cellsInLog(plugin, agent).length > 0
}

/** The cells that the agent remembers running, directly or from another cell. A cancelled one has no count. */
function earlierCells(plugin: PluginInstance, agent: Agent): (CellCall & { tool: string })[] {
  const cells = cellsInLog(plugin, agent)
  const nested = cells
    .flatMap(cell => cell.subCalls)
    .filter(({ name, outcome }) => name === CODE_TOOL && outcome === 'ok')
    .map(call => ({ tool: CODE_TOOL, ...readCellCall(CODE_TOOL, JSON.stringify(call.arguments)) }))
  return [...cells.filter(({ record }) => record?.executionCount || record?.status === 'abort'), ...nested]
}

/** Closes the agent's shell, and the conversation when this was its last agent. */
export function leave(agent: Agent): void {
  const entry = entryOfAgent.get(agent)
  if (!entry) return
  const { conversation, agents, plugin } = entry
  entryOfAgent.delete(agent)
  agents.delete(agent)
  if (agents.size === 0) {
    entries.delete(conversation.id)
    return track(plugin, [agent.id, conversation.id], conversation.close())
  }
  const shell = conversation.shells.find(each => each.spec.key === keyOf(agent))
  if (shell) track(plugin, [agent.id], conversation.closeShell(shell))
}

/** Resolves when nothing that this instance started is running. */
export async function closeAll(plugin: PluginInstance): Promise<void> {
  for (const [agent, entry] of entryOfAgent) if (entry.plugin === plugin) leave(agent)
  await Promise.all(closing.values())
}

function track(plugin: PluginInstance, ids: string[], work: Promise<void>): void {
  const reported = work.catch((error: unknown) => plugin.report(`closing a kernel failed: ${messageOf(error)}`))
  for (const id of ids) {
    const forget = () => closing.get(id) === all && closing.delete(id)
    const all: Promise<unknown> = Promise.all([closing.get(id), reported]).then(forget)
    closing.set(id, all)
  }
}
