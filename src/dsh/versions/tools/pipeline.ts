// What the tools services from dsh 0.2.2 share: a sub-call passes a staged pipeline, and an agent chooses its tools.
import type { Context } from '@deepseek-ai/cordis'
import type { Agent } from '@deepseek-ai/dsh-agent'
import type { ToolDefinition, ToolExecution, ToolExecutionResult } from '@deepseek-ai/dsh-tools'
import { messageOf } from '../../../support/errors.ts'
import type { Features } from '../features.ts'
import { type OnlyTool, type SubCall, type Tools, withSchema } from './types.ts'

/** The tools of the model's current step: a `toolSet` at first, and a `toolStep` from dsh 0.2.3-alpha.2. */
export interface Step {
  toolSet?: object
  toolStep?: object
}

export type LookUp = (name: string, agent: Agent, step?: object) => ToolDefinition | undefined

interface Stage {
  kind: 'dispatch' | 'post-result' | 'final-result'
}

interface Pipeline {
  executionMode(call: SubCall): { kind: string }
  prepare(call: SubCall): Promise<Stage & { exec: ToolExecution }>
  dispatch(exec: ToolExecution): Promise<Stage>
  complete(exec: ToolExecution, outcome: Stage): Promise<ToolExecutionResult>
}

/** `@deepseek-ai/dsh-tools/pipeline`. */
export interface PipelineModule {
  ToolExecutionPipeline: new (ctx: Context, source?: { get: LookUp }) => Pipeline
  executeToolBatch(batch: object, pipeline: Pipeline, maxParallel: () => number): Promise<unknown>
}

export function pipelineCalls(
  ctx: Context,
  { ToolExecutionPipeline }: PipelineModule,
  get: LookUp,
): Pick<Tools, 'isParallel' | 'execute'> {
  const pipeline = new ToolExecutionPipeline(ctx, { get })
  const inStep = (call: SubCall, { toolSet, toolStep }: ToolExecution & Step) => ({
    ...withSchema(call, get(call.name, call.agent, toolStep ?? toolSet)),
    ...(toolSet && { toolSet }),
    ...(toolStep && { toolStep }),
  })
  return {
    isParallel: (call, cell) => pipeline.executionMode(inStep(call, cell)).kind === 'parallel',
    async execute(call, cell) {
      const prepared = await pipeline.prepare(inStep(call, cell))
      const outcome = prepared.kind === 'dispatch' ? await pipeline.dispatch(prepared.exec) : prepared
      return pipeline.complete(prepared.exec, outcome)
    },
  }
}

/**
 * An agent whose choice of tools is withdrawn has no tools at all, rather than the profile's. So the choice is made once
 * and lives as long as the agent, and these rules, which come and go with the plugin, say what it shows.
 */
const rules = new Set<OnlyTool>()
const chosen = new WeakSet<Agent>()

export function visibleTools(agent: Agent, all: readonly ToolDefinition[]): readonly ToolDefinition[] {
  const name = [...rules].map(only => only(agent)).find(Boolean)
  return name ? all.filter(tool => tool.name === name) : all
}

/** `choose` makes the agent's model see its `visibleTools`, and says whether it did. */
export function showOnlyThrough(ctx: Context, features: Features, choose: (agent: Agent, name: string) => boolean) {
  return (only: OnlyTool): ((agent: Agent) => boolean) => {
    ctx.effect(() => {
      rules.add(only)
      return () => void rules.delete(only)
    })
    // As a turn begins, not at the agent's creation: until its first turn, an agent can change its preset.
    ctx.on('agent/status', ({ agent, status }) => {
      const name = status === 'running' && !chosen.has(agent) && only(agent)
      try {
        if (name && choose(agent, name)) chosen.add(agent)
      } catch (error) {
        features.turnOff('code mode', messageOf(error))
      }
    })
    return agent => chosen.has(agent)
  }
}
