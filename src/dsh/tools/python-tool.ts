import type { ToolDefinition } from '@deepseek-ai/dsh-tools'
import { z } from 'zod'
import { renderResult } from '../../output/render.ts'
import type { Catalogues } from '../bridge/catalogues.ts'
import { agentShell } from '../conversations.ts'
import type { PluginInstance } from '../plugin-instance.ts'
import { defineCellTool } from './cell-tool.ts'

export function pythonTool(plugin: PluginInstance, catalogues: Catalogues): ToolDefinition {
  const { toolName, pythonImpl, maxWallMs } = plugin.config
  const shell = pythonImpl === 'stdlib' ? 'Python' : 'IPython'
  return defineCellTool(plugin, catalogues, {
    name: toolName,
    description: `Run a cell in your persistent ${shell} shell.`,
    args: z.object({
      code: z.string(),
      description: z.string().describe('A short title for the user.'),
      timeoutMs: z.number().positive().optional().describe(`Default and maximum: ${maxWallMs}.`),
      reset: z.boolean().optional().describe('Forget all variables first.'),
    }),
    returns: { type: 'string' },
    target: (_args, conversation, agent) => agentShell(plugin, conversation, agent),
    request: ({ code, timeoutMs, reset }) => ({ code, value: 'repr', timeoutMs, reset }),
    answer: renderResult,
    title: args => args.description,
  })
}
