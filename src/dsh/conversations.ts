// Which tree each agent works in. It is one book for the process, so that two rows never give a tree two containers.
import type { Context } from '@deepseek-ai/cordis'
import type { Agent } from '@deepseek-ai/dsh-agent'
import type {} from '@deepseek-ai/dsh-sandbox-policy'
import type { Language } from '../config.ts'
import type { Shell } from '../kernel/shell.ts'
import { type Placement, Tree } from '../kernel/tree.ts'
import { messageOf } from '../kernel/types.ts'
import { type CellCall, readCellCall } from '../record.ts'
import { CODE_TOOL } from './catalogues.ts'
import { loggedCells } from './logged-cells.ts'
import type { Row } from './row.ts'

interface Conversation {
  tree: Tree
  row: Row
  agents: Set<Agent>
}

/** A mode that a later dsh adds may forbid writing. */
const WRITABLE_MODES = new Set(['workspace-write', 'danger-full-access'])

const conversations = new Map<string, Conversation>()
const conversationOf = new Map<Agent, Conversation>()
/** By agent or tree id. Whoever comes back under that id must find its snapshot written. */
const closing = new Map<string, Promise<unknown>>()

export function policyOf(ctx: Context, { session }: Agent): { mode: string; workspaceRoot: string } {
  const unmanaged = { mode: 'workspace-write', workspaceRoot: session.header.cwd ?? process.cwd() }
  return ctx.get('sandboxPolicy')?.resolve({ session }) ?? unmanaged
}

/** The topmost ancestor with the same workspace and sandbox mode. A user's fork has a parent too, but no origin. */
function anchorOf(ctx: Context, agent: Agent): { anchor: Agent; placement: Placement } {
  const { mode, workspaceRoot } = policyOf(ctx, agent)
  const { origin, parentSession } = agent.session.header
  const parent = origin === 'subagent' && parentSession ? ctx.agents.get(parentSession) : undefined
  const above = parent && policyOf(ctx, parent)
  if (parent && above?.mode === mode && above.workspaceRoot === workspaceRoot) return anchorOf(ctx, parent)
  return { anchor: agent, placement: { workspace: workspaceRoot, readOnly: !WRITABLE_MODES.has(mode) } }
}

/** The agent's tree, placed as its sandbox policy says now. */
export async function treeOf(row: Row, agent: Agent): Promise<Tree> {
  const { site } = row
  const { anchor, placement } = anchorOf(row.ctx, agent)
  if (conversationOf.get(agent)?.tree.id !== anchor.id) leave(agent)
  if (agent === anchor) closeIfOutdated(row, agent)
  await Promise.all([closing.get(agent.id), closing.get(anchor.id)])
  if (row.ctx.agents.get(agent.id) !== agent) throw new Error('This agent has been closed.')
  const conversation = conversations.get(anchor.id) ?? {
    tree: new Tree(site, anchor.id, placement),
    row,
    agents: new Set<Agent>(),
  }
  conversations.set(anchor.id, conversation)
  // The anchor holds the container between its subagents, even if it runs no cell itself.
  for (const member of [agent, anchor]) {
    if (conversationOf.get(member) === conversation || row.ctx.agents.get(member.id) !== member) continue
    leave(member)
    conversation.agents.add(member)
    conversationOf.set(member, conversation)
  }
  conversation.tree.place(placement)
  return conversation.tree
}

/**
 * A tree keeps the config that it was made with. dsh reloads the profile's row without a preset's, which inherits from
 * it, and an agent that has only typed commands can still change its preset.
 */
function closeIfOutdated(row: Row, anchor: Agent): void {
  const conversation = conversations.get(anchor.id)
  if (!conversation || conversation.tree.site === row.site || !row.serves(anchor)) return
  // Two rows with different tool names both serve the agent, and must not take the tree from each other at every call.
  if (conversation.row !== row && conversation.row.serves(anchor)) return
  for (const member of conversation.agents) leave(member)
}

export function agentShell(row: Row, tree: Tree, agent: Agent): Shell {
  return tree.shell({
    language: 'python',
    key: keyOf(agent),
    ownsShared: agent.id === tree.id,
    hadCells: () => earlierCells(row, agent).some(cell => cell.tool !== CODE_TOOL),
  })
}

export function sessionShell(row: Row, tree: Tree, agent: Agent, language: Language, session: string): Shell {
  return tree.shell({
    language,
    key: JSON.stringify([tree.id, language, session]),
    label: session,
    hadCells: () => earlierCells(row, agent).some(cell => cell.language === language && cell.session === session),
  })
}

/** The tree's open shells, and those that the agent's log names, which after a restart of dsh are only snapshots. */
export function knownShells(row: Row, tree: Tree, agent: Agent): Shell[] {
  agentShell(row, tree, agent)
  for (const { tool, language, session } of earlierCells(row, agent)) {
    if (tool === CODE_TOOL && language && session) sessionShell(row, tree, agent, language, session)
  }
  return tree.shells
}

function keyOf(agent: Agent): string {
  return `agent:${agent.id}`
}

/** The cells that the agent remembers running, directly or from another cell. A cancelled one has no count. */
function earlierCells(row: Row, agent: Agent): (CellCall & { tool: string })[] {
  const cells = loggedCells(row.dsh.readLog(agent.session) ?? [], row.config.toolName)
  const nested = cells
    .flatMap(cell => cell.subCalls)
    .filter(({ name, outcome }) => name === CODE_TOOL && outcome === 'ok')
    .map(call => ({ tool: CODE_TOOL, ...readCellCall(CODE_TOOL, JSON.stringify(call.arguments)) }))
  return [...cells.filter(({ record }) => record?.executionCount || record?.status === 'abort'), ...nested]
}

/** Closes the agent's shell, and the tree with the last of its agents. */
export function leave(agent: Agent): void {
  const conversation = conversationOf.get(agent)
  if (!conversation) return
  const { tree, agents, row } = conversation
  conversationOf.delete(agent)
  agents.delete(agent)
  if (agents.size === 0) {
    conversations.delete(tree.id)
    return track(row, [agent.id, tree.id], tree.close())
  }
  const shell = tree.shells.find(each => each.spec.key === keyOf(agent))
  if (shell) track(row, [agent.id], tree.closeShell(shell))
}

/** Resolves when nothing that the row started is running. */
export async function closeAll(row: Row): Promise<void> {
  for (const [agent, conversation] of conversationOf) if (conversation.row === row) leave(agent)
  await Promise.all(closing.values())
}

function track(row: Row, ids: string[], work: Promise<void>): void {
  const reported = work.catch((error: unknown) => row.report(`closing a kernel failed: ${messageOf(error)}`))
  for (const id of ids) {
    const forget = () => closing.get(id) === all && closing.delete(id)
    const all: Promise<unknown> = Promise.all([closing.get(id), reported]).then(forget)
    closing.set(id, all)
  }
}
