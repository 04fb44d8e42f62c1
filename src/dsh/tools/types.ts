import type { Agent } from '@deepseek-ai/dsh-agent'
import type { JsonSchemaNode, JsonValue, ToolRunContext } from '@deepseek-ai/dsh-tools'
import type { z } from 'zod'
import type { Conversation } from '../../core/conversation.ts'
import type { Shell } from '../../core/shell.ts'
import type { CellRequest } from '../../core/types.ts'
import type { Language } from '../../languages/names.ts'
import type { CellResult } from '../../output/types.ts'
import type { StartedCall } from '../session-log/kept-records.ts'
import type { CellRecord } from '../session-log/record.ts'

export type CellArguments = z.ZodType<{ code?: string; undo?: number; background?: boolean }>

export interface Call {
  agent: Agent
  exec: ToolRunContext
  startedAt: number
}

/** The result of a call, which may only have started a job. */
export type CallResult = CellResult & Pick<CellRecord, 'job' | 'executionId'>

export interface CellTool<Args extends CellArguments> {
  name: string
  description: string
  args: Args
  returns: JsonSchemaNode
  /** Where the cell runs: in a shell, or as a one-shot in that language. */
  target(args: z.output<Args>, conversation: Conversation, agent: Agent): Shell | Language
  request(args: z.output<Args>): CellRequest
  /** Turns a failure to run any cell into a result. Without it, that is the tool's error. */
  recover?(error: unknown): CellResult
  answer(result: CallResult): JsonValue
  title(args: z.output<Args>): string
}

/** What its record is kept under. */
export function keyOf({ agent, exec, startedAt }: Call): StartedCall {
  return { callId: exec.callId, arguments: exec.arguments, sessionId: agent.id, startedAt }
}

/** An answer as the model reads it. */
export function textOf(answer: JsonValue): string {
  return typeof answer === 'string' ? answer : JSON.stringify(answer)
}
