// Files outside the workspace that dsh tells the model to read.
import { createHash } from 'node:crypto'
import { basename, dirname } from 'node:path'
import type { Agent } from '@deepseek-ai/dsh-agent'
import type {} from '@deepseek-ai/dsh-skill'
import { futureRealpath } from '../../runtime/visibility/paths.ts'
import type { PluginInstance } from '../plugin-instance.ts'
import { parentOf } from '../versions/index.ts'

const attachments = new WeakMap<Agent, Set<string>>()

/** The agent, and those above it that are still there. */
export function lineage(plugin: PluginInstance, agent: Agent): Agent[] {
  const parent = parentOf(plugin.ctx, agent)
  return parent ? [agent, ...lineage(plugin, parent)] : [agent]
}

/** dsh stores a long result in a folder that is named for its session. A fork has its parent's results too. */
export function isSpillFile(plugin: PluginInstance, agent: Agent, real: string): boolean {
  const folder = basename(dirname(real))
  if (!folder.startsWith('session-')) return false
  return lineage(plugin, agent)
    .flatMap(({ session: { header } }) => [header.id, header.parentSession ?? header.id])
    .some(id => folder === `session-${createHash('sha256').update(id).digest('hex').slice(0, 12)}`)
}

/** dsh gives the model the path of each file that the user has attached, anew in each request. */
export function noteAttachment(agent: Agent, path: string): void {
  attachments.set(agent, (attachments.get(agent) ?? new Set<string>()).add(futureRealpath(path)))
}

export function isAttachment(plugin: PluginInstance, agent: Agent, real: string): boolean {
  return lineage(plugin, agent).some(each => attachments.get(each)?.has(real))
}

/** The folders that the agent's skills keep their other files in. */
export async function skillFolders({ ctx, dsh }: PluginInstance, agent: Agent): Promise<string[]> {
  const cwd = dsh.workingDirectory(agent) ?? agent.session.header.cwd
  const skills = (await ctx.get('skills')?.list({ cwd, scope: agent })) ?? []
  return skills.flatMap(({ resourceBase }) => (resourceBase?.kind === 'directory' ? resourceBase.path : []))
}
