import type { JsonSchemaNode, JsonValue, ToolDefinition } from '@deepseek-ai/dsh-tools'
import { z } from 'zod'
import { bareResult } from '../kernel/result.ts'
import { type CellResult, messageOf } from '../kernel/types.ts'
import { type Catalogues, CODE_TOOL } from './catalogues.ts'
import { defineCellTool } from './cell-tool.ts'
import { sessionShell } from './conversations.ts'
import type { Row } from './row.ts'

const KINDS = ['exception', 'timeout', 'abort', 'worker-exit', 'invalid-output', 'output-limit']

const RETURNS: JsonSchemaNode = {
  type: 'object',
  additionalProperties: false,
  required: ['logs'],
  properties: {
    value: {},
    logs: { type: 'array', items: { type: 'string' } },
    executionCount: { type: 'integer' },
    error: {
      type: 'object',
      additionalProperties: false,
      required: ['kind', 'message'],
      properties: { kind: { type: 'string', enum: KINDS }, message: { type: 'string' } },
    },
  },
}

const HINTS = {
  python: 'Python gives its last expression, and imports harness tools from `__dsh__.tools`.',
  typescript:
    'TypeScript runs on Node with top-level `await`, `import` and `require`. ' +
    'It gives its `return` or last expression, has a `state` object, ' +
    'and calls harness tools as `await tools.name(args)`.',
}

export function codeTool(row: Row, catalogues: Catalogues): ToolDefinition {
  const languages = [...new Set(row.config.languages)]
  return defineCellTool(row, catalogues, {
    name: CODE_TOOL,
    description: [
      "Run code beside this conversation's Python shell, and get its value as JSON, its logs and any error.",
      ...languages.map(language => HINTS[language]),
    ].join(' '),
    args: z.object({
      language: z.enum(languages),
      code: z.string(),
      session: z
        .string()
        .optional()
        .describe('Calls that share a name share their variables. Omit it for a fresh state.'),
      reset: z.boolean().optional().describe("Forget the session's variables first."),
    }),
    returns: RETURNS,
    target: ({ language, session }, tree, agent) =>
      session ? sessionShell(row, tree, agent, language, session) : language,
    request: ({ code, reset }) => ({ code, value: 'json', reset }),
    recover: error => bareResult('worker-exit', messageOf(error)),
    answer,
    title: ({ language, session }) => `Run ${language}${session ? ` in session ${session}` : ''}`,
  })
}

function answer({ status, executionCount, restart, background, stdout, stderr, value, traceback, notes }: CellResult) {
  const lines = (text = '', mark = '') => (text ? text.split('\n').map(line => mark + line) : [])
  const logs = [
    ...lines(restart),
    ...lines(background, '[background] '),
    ...lines(stdout),
    ...lines(stderr),
    ...notes.map(note => `[note] ${note}`),
  ]
  return {
    ...(value && { value: JSON.parse(value, finiteNumbers) as JsonValue }),
    logs,
    ...(executionCount && { executionCount }),
    ...(status !== 'ok' && { error: { kind: status, message: traceback } }),
  }
}

/** dsh refuses a value with -0 or Infinity in it, and JSON can spell both. */
function finiteNumbers(_key: string, value: unknown): unknown {
  if (typeof value !== 'number') return value
  return Number.isFinite(value) ? value + 0 : null
}
