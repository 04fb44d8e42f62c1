// Which conversation each agent works in. All plugin instances share this registry, so a conversation has one container.
import type { Context } from '@deepseek-ai/cordis'
import type { Agent } from '@deepseek-ai/dsh-agent'
import type {} from '@deepseek-ai/dsh-sandbox-policy'
import { Conversation } from '../core/conversation.ts'
import { MAIN_LANGUAGE } from '../languages/names.ts'
import type { Placement } from '../runtime/types.ts'
import { messageOf } from '../support/errors.ts'
import { Forking } from './forks/index.ts'
import type { Relatives } from './forks/inheritance.ts'
import { hostAsker } from './host-questions.ts'
import type { PluginInstance } from './plugin-instance.ts'
import { shellKey } from './shells.ts'
import { parentOf } from './versions/index.ts'

interface Entry {
  conversation: Conversation
  plugin: PluginInstance
  agents: Set<Agent>
  forking: Forking
}

/** A mode that a later dsh adds may forbid writing. */
const WRITABLE_MODES = new Set(['workspace-write', 'danger-full-access'])

const entries = new Map<string, Entry>()
const entryOfAgent = new Map<Agent, Entry>()
/** By agent or conversation id. An agent that is resumed under that id waits until its snapshot is written. */
const closing = new Map<string, Promise<unknown>>()

const relatives: Relatives = {
  recorded: async () => {
    for (const { forking } of entries.values()) await forking.recorded
  },
  saved: id =>
    Promise.all([closing.get(id), ...(entries.get(id)?.conversation.shells ?? []).map(shell => shell.saved())]),
  keepPackages: id => entries.get(id)?.forking.keepPackages(),
}

export function policyOf(ctx: Context, { session }: Agent): { mode: string; workspaceRoot: string } {
  const unmanaged = { mode: 'workspace-write', workspaceRoot: session.header.cwd ?? process.cwd() }
  return ctx.get('sandboxPolicy')?.resolve({ session }) ?? unmanaged
}

/** The topmost ancestor with the same workspace and sandbox mode. */
export function topAgentOf(ctx: Context, agent: Agent): { top: Agent; placement: Placement } {
  const { mode, workspaceRoot } = policyOf(ctx, agent)
  const parent = parentOf(ctx, agent)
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
  const entry =
    entries.get(top.id) ?? newEntry(plugin, top, new Conversation(host, top.id, placement, hostAsker(plugin, top)))
  entries.set(top.id, entry)
  // The top agent keeps the container between its subagents, even if it runs no cell itself.
  for (const member of [agent, top]) {
    if (entryOfAgent.get(member) === entry || plugin.ctx.agents.get(member.id) !== member) continue
    leave(member)
    entry.agents.add(member)
    entryOfAgent.set(member, entry)
  }
  entry.conversation.setPlacement(placement)
  await entry.forking.opened
  return entry.conversation
}

function newEntry(plugin: PluginInstance, top: Agent, conversation: Conversation): Entry {
  return { conversation, plugin, agents: new Set(), forking: new Forking(plugin, conversation, top, relatives) }
}

export function findForking(agent: Agent): Forking | undefined {
  return entryOfAgent.get(agent)?.forking
}

/** The conversation that the agent works in already. It makes none. */
export function findConversation(agent: Agent): Conversation | undefined {
  return entryOfAgent.get(agent)?.conversation
}

/** As `findConversation`, but also for a subagent that has run no cell itself. */
export function findTreesConversation(ctx: Context, agent: Agent): Conversation | undefined {
  return findConversation(agent) ?? entries.get(topAgentOf(ctx, agent).top.id)?.conversation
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

/** Closes the agent's shell, and the conversation when this was its last agent. */
export function leave(agent: Agent): void {
  const entry = entryOfAgent.get(agent)
  if (!entry) return
  const { conversation, agents, plugin, forking } = entry
  entryOfAgent.delete(agent)
  agents.delete(agent)
  if (agents.size === 0) {
    entries.delete(conversation.id)
    return track(plugin, [agent.id, conversation.id], Promise.all([forking.close(), conversation.close()]))
  }
  const shell = conversation.shells.find(each => each.spec.key === shellKey(agent.id, MAIN_LANGUAGE))
  if (shell) track(plugin, [agent.id], conversation.closeShell(shell))
}

/** Resolves when nothing that this instance started is running. */
export async function closeAll(plugin: PluginInstance): Promise<void> {
  for (const [agent, entry] of entryOfAgent) if (entry.plugin === plugin) leave(agent)
  await Promise.all(closing.values())
  if (!plugin.problem) await plugin.host.runtime.close?.()
}

function track(plugin: PluginInstance, ids: string[], work: Promise<unknown>): void {
  const reported = work.catch((error: unknown) => plugin.report(`closing a kernel failed: ${messageOf(error)}`))
  for (const id of ids) {
    const forget = () => closing.get(id) === all && closing.delete(id)
    const all: Promise<unknown> = Promise.all([closing.get(id), reported]).then(forget)
    closing.set(id, all)
  }
}
