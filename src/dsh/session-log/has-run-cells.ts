import type { Agent } from '@deepseek-ai/dsh-agent'
import type { PluginInstance } from '../plugin-instance.ts'
import { loggedCells } from './logged-cells.ts'

/** Whether the agent's log has a cell. That of a fork has those of the conversation that it came from. */
export function hasRunCells({ dsh, config }: PluginInstance, { session }: Agent): boolean {
  return loggedCells(dsh.readLog(session) ?? [], config.toolName).length > 0
}
