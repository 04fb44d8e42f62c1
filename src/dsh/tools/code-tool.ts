import type { JsonSchemaNode, JsonValue, ToolDefinition } from '@deepseek-ai/dsh-tools'
import { z } from 'zod'
import { LANGUAGES } from '../../languages/index.ts'
import { bareResult } from '../../output/result.ts'
import { KernelError, messageOf } from '../../support/errors.ts'
import { type Catalogues, CODE_TOOL } from '../bridge/catalogues.ts'
import type { PluginInstance } from '../plugin-instance.ts'
import { sessionShell } from '../shells.ts'
import { defineCellTool, UNDO } from './cell-tool.ts'
import type { CallResult } from './types.ts'

const KINDS = ['exception', 'timeout', 'abort', 'worker-exit', 'invalid-output', 'output-limit']

const RETURNS: JsonSchemaNode = {
  type: 'object',
  additionalProperties: false,
  required: ['logs'],
  properties: {
    value: {},
    logs: { type: 'array', items: { type: 'string' } },
    executionCount: { type: 'integer' },
    jobId: { type: 'string' },
    error: {
      type: 'object',
      additionalProperties: false,
      required: ['kind', 'message'],
      properties: { kind: { type: 'string', enum: KINDS }, message: { type: 'string' } },
    },
  },
}

export function codeTool(plugin: PluginInstance, catalogues: Catalogues): ToolDefinition {
  const languages = [...new Set(plugin.config.languages)]
  return defineCellTool(plugin, catalogues, {
    name: CODE_TOOL,
    description: [
      'Run code apart from your Python shell, and get its last expression as JSON.',
      ...languages.map(language => LANGUAGES[language].usageHint),
    ].join(' '),
    args: z.object({
      language: z.enum(languages),
      code: z.string().optional(),
      session: z.string().optional().describe('Keeps variables under this name.'),
      reset: z.boolean().optional().describe('Forget them first.'),
      undo: UNDO,
      background: z.boolean().optional(),
    }),
    returns: RETURNS,
    target: ({ language, session }, conversation, agent) =>
      session ? sessionShell(plugin, conversation, agent, language, session) : language,
    request: ({ code = '', reset, undo }) => ({ code, value: 'json', reset, undo }),
    recover(error) {
      // A refused undo is a wrong argument, and no kernel has died.
      if (error instanceof KernelError && error.kind === 'undo-refused') throw error
      return bareResult('worker-exit', messageOf(error))
    },
    answer,
    title: ({ language, session }) => `Run ${language}${session ? ` in session ${session}` : ''}`,
  })
}

function answer(result: CallResult) {
  const { status, executionCount, job, restart, background, stdout, stderr, value, traceback, notes } = result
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
    ...(job && { jobId: job }),
    ...(status !== 'ok' && { error: { kind: status, message: traceback } }),
  }
}

/** dsh refuses a value with -0 or Infinity in it, and JSON can spell both. */
function finiteNumbers(_key: string, value: unknown): unknown {
  if (typeof value !== 'number') return value
  return Number.isFinite(value) ? value + 0 : null
}
