// The tools service from dsh 0.2.3-alpha.2. A root registry is given all tools, and chooses those that the model sees.
import type { Context } from '@deepseek-ai/cordis'
import type { Agent } from '@deepseek-ai/dsh-agent'
import type { createScope } from '@deepseek-ai/dsh-scope'
import type { ToolDefinition } from '@deepseek-ai/dsh-tools'
import type { Features } from '../features.ts'
import { pipelineCalls, type PipelineModule, showOnlyThrough, visibleTools } from './pipeline.ts'
import type { Tools } from './types.ts'

interface Source {
  get(name: string, agent?: Agent): ToolDefinition | undefined
  getAll(agent?: Agent): readonly ToolDefinition[]
}

interface Service extends Source {
  setRoot(root: Root): void
}

const serviceOf = (ctx: Context) => ctx.tools as unknown as Service

/** It must not read `ctx.tools`, which would ask this root in turn. */
class Root implements Source {
  /** All that is registered for an agent. dsh passes it in when the root is set. */
  registrations!: Source
  readonly #shown: typeof visibleTools

  constructor(shown: typeof visibleTools) {
    this.#shown = shown
  }

  register(): never {
    throw new Error('Register tools through ctx.tools.')
  }

  include(registrations: Source): () => void {
    this.registrations = registrations
    return () => {}
  }

  get(name: string, agent: Agent): ToolDefinition | undefined {
    const shown = this.getAll(agent).some(tool => tool.name === name)
    return shown ? this.registrations.get(name, agent) : undefined
  }

  getAll(agent: Agent): readonly ToolDefinition[] {
    return this.#shown(agent, this.registrations.getAll(agent))
  }
}

export function rootTools(
  ctx: Context,
  module: PipelineModule,
  newScope: typeof createScope,
  features: Features,
): Tools {
  // `ctx.tools` lists only what the model sees. A root in a scope without agents is the way to the rest.
  const unused = new Root(() => [])
  serviceOf(newScope(ctx, {}).ctx).setRoot(unused)
  const { registrations } = unused
  // Two plugins can come to offer the same name. That costs the one tool, as it does in dsh.
  const get = (name: string, agent?: Agent) => {
    try {
      return registrations.get(name, agent)
    } catch (error) {
      if ((error as { code?: string }).code === 'INVALID_TOOL_COMPOSITION') return undefined
      throw error
    }
  }
  return {
    list: agent =>
      [...new Set(registrations.getAll(agent).map(tool => tool.name))].flatMap(name => get(name, agent) ?? []),
    get,
    ...pipelineCalls(ctx, module, get),
    showOnly: showOnlyThrough(ctx, features, (agent, name) => {
      // Under dsh's own code mode the model has nothing but `run_code`, which must stay.
      if (!serviceOf(ctx).get(name, agent)) return false
      serviceOf(agent.ctx).setRoot(new Root(visibleTools))
      return true
    }),
  }
}
