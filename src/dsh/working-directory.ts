// Where a cell runs, now that dsh can move an agent's working directory.
import type { Agent } from '@deepseek-ai/dsh-agent'
import type { Tree } from '../kernel/tree.ts'
import { ignore } from '../runtime/waiting.ts'
import type { Row } from './row.ts'

/** The folder that an agent was told its cells cannot enter. It is told once for each move. */
const refused = new WeakMap<Agent, string>()

/** With no `directory`, the shell stays where it is. */
export async function whereToRun(row: Row, tree: Tree, agent: Agent): Promise<{ directory?: string; notes: string[] }> {
  const { placement, site } = tree
  const wanted = row.dsh.workingDirectory(agent) ?? placement.workspace
  const directory = wanted === placement.workspace ? wanted : await site.runtime.locate(placement, wanted).catch(ignore)
  const wasTold = refused.get(agent) === wanted
  if (directory) refused.delete(agent)
  else refused.set(agent, wanted)
  if (directory || wasTold) return { directory, notes: [] }
  const note =
    `The working directory moved to ${wanted}, but cells cannot follow it: that folder is hidden from their container, ` +
    `or lies outside the workspace ${placement.workspace} and the configured \`mounts\`. Cells stay where they were, ` +
    'while tools resolve relative paths from the new folder.'
  return { notes: [note] }
}
