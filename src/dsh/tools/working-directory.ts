// Where a cell runs, on a dsh that can move an agent's working directory.
import type { Agent } from '@deepseek-ai/dsh-agent'
import type { Conversation } from '../../core/conversation.ts'
import type { PluginInstance } from '../plugin-instance.ts'

export interface Whereabouts {
  /** The agent's working directory, as its cells see it. Without one, a shell stays where it is. */
  directory?: string
  /** Says that cells cannot follow, once for each move. Call it only for a result that the model will read. */
  takeNotes(): string[]
}

/** The folder that an agent has been told its cells cannot enter. */
const toldOf = new WeakMap<Agent, string>()

export async function whereToRun(
  plugin: PluginInstance,
  { placement, host }: Conversation,
  agent: Agent,
): Promise<Whereabouts> {
  const wanted = plugin.dsh.workingDirectory(agent) ?? placement.workspace
  const directory =
    wanted === placement.workspace
      ? wanted
      : await host.runtime.locate(placement, wanted).catch(host.log.failure('locate a folder'))
  if (directory) toldOf.delete(agent)
  return {
    directory,
    takeNotes() {
      if (directory || toldOf.get(agent) === wanted) return []
      toldOf.set(agent, wanted)
      return [
        `The working directory moved to ${wanted}, but cells cannot follow it: that folder is hidden from their ` +
          `container, or lies outside the workspace ${placement.workspace} and the configured \`mounts\`. Cells stay ` +
          'where they were, while tools resolve relative paths from the new folder.',
      ]
    },
  }
}
