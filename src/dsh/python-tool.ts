import type { ToolDefinition } from '@deepseek-ai/dsh-tools'
import { z } from 'zod'
import { renderResult } from '../kernel/render.ts'
import type { Catalogues } from './catalogues.ts'
import { defineCellTool } from './cell-tool.ts'
import { agentShell } from './conversations.ts'
import type { Row } from './row.ts'

export function pythonTool(row: Row, catalogues: Catalogues): ToolDefinition {
  const { toolName, pythonImpl, maxWallMs } = row.config
  const shell = pythonImpl === 'stdlib' ? 'Python' : 'IPython'
  return defineCellTool(row, catalogues, {
    name: toolName,
    description: `Run one cell in your persistent ${shell} shell. It answers with the output and the last expression.`,
    args: z.object({
      code: z.string(),
      description: z.string().describe('What the cell does, in a few words. The user reads it.'),
      timeoutMs: z.number().positive().optional().describe(`The default and the most is ${maxWallMs}.`),
      reset: z.boolean().optional().describe('Forget all variables first.'),
    }),
    returns: { type: 'string' },
    target: (_args, tree, agent) => agentShell(row, tree, agent),
    request: ({ code, timeoutMs, reset }) => ({ code, value: 'repr', timeoutMs, reset }),
    answer: renderResult,
    title: args => args.description,
  })
}
