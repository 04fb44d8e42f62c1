import type { Context } from '@deepseek-ai/cordis'
import type { Features } from '../features.ts'
import { hasMethods, type Modules } from '../modules.ts'
import { executorTools } from './executor.ts'
import type { PipelineModule } from './pipeline.ts'
import { rootTools } from './root.ts'
import { singleCallTools } from './single.ts'
import type { Tools } from './types.ts'

/** Throws for a service of no known generation. */
export function adaptTools(ctx: Context, { pipeline, scope }: Modules, features: Features): Tools {
  const has = (...methods: string[]) => hasMethods(ctx.tools, ...methods)
  const module = pipeline as PipelineModule
  if (hasMethods(pipeline.ToolExecutionPipeline?.prototype, 'executionMode', 'prepare', 'dispatch', 'complete')) {
    if (has('setRoot', 'get') && scope.createScope) return rootTools(ctx, module, scope.createScope, features)
    if (has('setExecutor', 'get', 'executable', 'definitions')) return executorTools(ctx, module, features)
  } else if (has('execute', 'executionMode', 'schemas', 'get') && !has('setExecutor') && !has('setRoot')) {
    return singleCallTools(ctx)
  }
  throw new Error('its tools service is of a new kind')
}
