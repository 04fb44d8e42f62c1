// The tools service of dsh 0.2.2, with its native executor on the profile.
import { LaterTools, PROFILE, schemaOf } from './common.mjs'
import { executeToolBatch, ToolExecutionPipeline } from './pipeline.mjs'

export default class ExecutorTools extends LaterTools {
  conditions = new WeakMap()

  constructor(ctx) {
    super(ctx)
    const execute = batch => executeToolBatch(batch, new ToolExecutionPipeline(this.ctx), () => 10)
    this.selections.set(PROFILE, { selected: { describe: tools => ({ schemas: tools.map(schemaOf) }), execute } })
  }

  register(tool, { when } = {}) {
    if (when) this.conditions.set(tool, when)
    return super.register(tool)
  }

  setExecutor(executor) {
    return this.select(executor)
  }

  /** A tool with a condition can be called only within a step that admitted it. */
  executable(name, agent, toolSet) {
    if (toolSet) return toolSet.view(agent).get(name)
    const tool = this.get(name, agent)
    return tool && !this.conditions.has(tool) ? tool : undefined
  }

  definitions(agent, toolSet) {
    return [...(toolSet ? toolSet.view(agent) : this.view(agent).visible).values()]
  }

  captureStep(agent) {
    const admitted = this.definitions(agent).filter(tool => this.conditions.get(tool)?.({ agent }) ?? true)
    return { view: scope => new Map(scope === agent ? admitted.map(tool => [tool.name, tool]) : []) }
  }

  declared(agent, toolSet) {
    return this.selectedFor(agent).describe(this.definitions(agent, toolSet)).schemas
  }

  async execute(batch) {
    return this.selectedFor(batch.agent).execute(batch)
  }
}
