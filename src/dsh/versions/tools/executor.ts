// The tools service of dsh 0.2.2 and 0.2.3-alpha.1. An executor describes the model's tools and runs its calls.
import type { Context } from '@deepseek-ai/cordis'
import type { Agent } from '@deepseek-ai/dsh-agent'
import type { ToolDefinition } from '@deepseek-ai/dsh-tools'
import type { Features } from '../features.ts'
import {
  type LookUp,
  pipelineCalls,
  type PipelineModule,
  showOnlyThrough,
  type Step,
  visibleTools,
} from './pipeline.ts'
import { schemaOf, type Tools } from './types.ts'

/** The default of dsh's own executor. A batch can name another. */
const MAX_PARALLEL = 10

interface Executor {
  describe(tools: readonly ToolDefinition[]): { schemas: object[] }
  execute(batch: object): Promise<unknown>
}

interface Service {
  get(name: string, agent: Agent): ToolDefinition | undefined
  executable: LookUp
  definitions(agent: Agent | undefined, toolSet?: object): readonly ToolDefinition[]
  setExecutor(executor: Executor): void
}

const serviceOf = (ctx: Context) => ctx.tools as unknown as Service

export function executorTools(ctx: Context, module: PipelineModule, features: Features): Tools {
  const service = serviceOf(ctx)
  return {
    list: (agent, step?: Step) => service.definitions(agent, step?.toolSet),
    get: (name, agent) => service.get(name, agent),
    ...pipelineCalls(ctx, module, (name, agent, toolSet) => service.executable(name, agent, toolSet)),
    showOnly: showOnlyThrough(ctx, features, agent => {
      if (!module.executeToolBatch) throw new Error('its pipeline has no executeToolBatch()')
      const pipeline = new module.ToolExecutionPipeline(agent.ctx)
      serviceOf(agent.ctx).setExecutor({
        describe: tools => ({ schemas: visibleTools(agent, tools).map(schemaOf) }),
        execute: batch => module.executeToolBatch(batch, pipeline, () => MAX_PARALLEL),
      })
      return true
    }),
  }
}
