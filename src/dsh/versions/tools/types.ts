import type { Agent } from '@deepseek-ai/dsh-agent'
import type { ToolDefinition, ToolExecution, ToolExecutionInput, ToolExecutionResult } from '@deepseek-ai/dsh-tools'

/** A call that a cell makes. */
export interface SubCall extends ToolExecutionInput {
  agent: Agent
}

/** Names the one tool that an agent's model may see, or nothing to leave the agent alone. */
export type OnlyTool = (agent: Agent) => string | undefined

/** dsh's tools service, as the bridge and `mode: code` need it. */
export interface Tools {
  /**
   * All that the agent can call, whether its model sees them or not. `step` is the context of a prompt or of a tool
   * call, which may narrow them. Without an agent, they are the profile's own.
   */
  list(agent: Agent | undefined, step?: object): readonly ToolDefinition[]
  get(name: string, agent: Agent): ToolDefinition | undefined
  /** Whether the call may overlap with others. */
  isParallel(call: SubCall, cell: ToolExecution): boolean
  /** Sends the call through dsh's guards and approvals. */
  execute(call: SubCall, cell: ToolExecution): Promise<ToolExecutionResult>
  /** Takes the other tools out of the model's requests. Returns a test of whether that holds for an agent. */
  showOnly(only: OnlyTool): (agent: Agent) => boolean
}

/** Auto review, from dsh 0.1.7, refuses a sub-call that does not carry its tool's schema. */
export function withSchema(call: SubCall, tool: ToolDefinition | undefined): SubCall {
  return { ...call, ...(tool && { schema: schemaOf(tool) }) }
}

export function schemaOf({ name, description, parameters, deferLoading }: ToolDefinition & { deferLoading?: boolean }) {
  return { name, description, parameters, ...(deferLoading && { deferLoading }) }
}
