// Cells and tools see different files outside the workspace. This says so when one side misses a file of the other.
// It goes by the error's text alone: looking on the host would tell a cell which files exist there.
import type { Agent } from '@deepseek-ai/dsh-agent'
import type { ToolExecutionResult } from '@deepseek-ai/dsh-tools'
import type { CellResult } from '../../output/types.ts'
import { policyOf } from '../conversations.ts'
import type { PluginInstance } from '../plugin-instance.ts'
import { hasRunCells } from '../shells.ts'
import { isCalledByCell, textOf } from '../versions/index.ts'
import { noteAfterTools } from '../versions/steps.ts'

const SIDES = {
  host: 'Cells run in a container, and the other tools, such as `bash`, on the host.',
  container: 'Cells and `bash` run in a container, and the other tools, such as `read` and `write`, on the host.',
}

export function twoSides({ config }: PluginInstance): string {
  return (
    `${SIDES[config.bashIn]} Each side has its own /tmp and home, and does not see those of the other. ` +
    'Pass files through the workspace, which both see.'
  )
}

const NOT_FOUND = /no such file|does not exist|not found|cannot find module|no files found/i
const ABSOLUTE_PATH = /(?<=^|[\s'"`(])\/[\w.][^\s'"`:]*/g
/** Where cells write outside the workspace. */
const CONTAINER_FOLDERS = /^\/(tmp|kernelbox)\//
/** An error often names the program that gives it. */
const SYSTEM_FOLDERS = /^\/(bin|sbin|lib|usr|opt|etc|proc|sys|dev|kernelbox)\//

/** The absolute paths in the text's "not found" lines, apart from those that both sides see. */
function missedPaths({ ctx, config, capabilities }: PluginInstance, agent: Agent, text: string): string[] {
  if (!capabilities.contained || !NOT_FOUND.test(text)) return []
  const shared = [policyOf(ctx, agent).workspaceRoot, ...config.mounts.map(({ source, target }) => target ?? source)]
  // Made relative first, because their names may have spaces.
  const relative = shared.reduce((rest, folder) => rest.replaceAll(`${folder}/`, './'), text)
  return relative.split('\n').flatMap(line => (NOT_FOUND.test(line) && line.match(ABSOLUTE_PATH)) || [])
}

export function missedInContainer(plugin: PluginInstance, agent: Agent, result: CellResult): boolean {
  return missesFileOfHost(plugin, agent, [result.stdout, result.stderr, result.traceback].join('\n'))
}

function missesFileOfHost(plugin: PluginInstance, agent: Agent, text: string): boolean {
  return missedPaths(plugin, agent, text).some(path => !SYSTEM_FOLDERS.test(path))
}

export function missedByTool(plugin: PluginInstance, agent: Agent, tool: string, result: ToolExecutionResult): boolean {
  if (tool === 'bash' && plugin.config.bashIn === 'container') {
    return missesFileOfHost(plugin, agent, textOf(result.content))
  }
  // A command that fails is not an error of the tool.
  if (!result.isError && tool !== 'bash') return false
  return missedPaths(plugin, agent, textOf(result.content)).some(path => CONTAINER_FOLDERS.test(path))
}

/** For the calls that no cell makes. */
export function explainDirectMisses(plugin: PluginInstance): void {
  noteAfterTools(plugin.ctx, plugin.dsh, (call, result) => {
    const { agent, name } = call
    if (!agent || isCalledByCell(call) || !missedByTool(plugin, agent, name, result)) return undefined
    const usesContainer = plugin.config.bashIn === 'container' || hasRunCells(plugin, agent)
    return usesContainer && plugin.serves(agent) ? twoSides(plugin) : undefined
  })
}
