import type { ToolDefinition } from '@deepseek-ai/dsh-tools'
import { z } from 'zod'
import { renderResult } from '../../output/render.ts'
import type { Catalogues } from '../bridge/catalogues.ts'
import type { PluginInstance } from '../plugin-instance.ts'
import { agentShell } from '../shells.ts'
import { defineCellTool, UNDO } from './cell-tool.ts'

export function pythonTool(plugin: PluginInstance, catalogues: Catalogues): ToolDefinition {
  const { toolName, pythonImpl, maxWallMs } = plugin.config
  const shell = pythonImpl === 'stdlib' ? 'Python' : 'IPython'
  return defineCellTool(plugin, catalogues, {
    name: toolName,
    description: `Run a cell in your persistent ${shell} shell.`,
    args: z.object({
      code: z.string().optional(),
      description: z.string().describe('A short title for the user.'),
      timeoutMs: z.number().positive().optional().describe(`Default and maximum: ${maxWallMs}.`),
      reset: z.boolean().optional().describe('Forget all variables first.'),
      undo: UNDO,
      background: z.boolean().optional().describe('Run it as a job. It cannot call tools.'),
    }),
    returns: { type: 'string' },
    target: (_args, conversation, agent) => agentShell(plugin, conversation, agent),
    request: ({ code = '', timeoutMs, reset, undo }) => ({ code, value: 'repr', timeoutMs, reset, undo }),
    answer: renderResult,
    title: args => args.description,
  })
}
