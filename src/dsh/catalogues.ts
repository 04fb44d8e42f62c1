import type { Agent } from '@deepseek-ai/dsh-agent'
import type { PluginConfig } from '../config.ts'
import { type BoundTool, buildCatalogue, type Catalogue, mcpPlace, type ToolSpec } from '../kernel/catalogue/index.ts'
import { mcpUnwrapping, type Unwrapping } from './mcp.ts'
import type { Row } from './row.ts'

export const CODE_TOOL = 'run_kernel_code'

export interface AgentCatalogue extends Catalogue {
  /** For `run_kernel_code`, which must not call itself: it would wait behind its own cell. */
  withoutCodeTool: BoundTool[]
  unwrappings: Map<string, Unwrapping>
}

export function isBridged({ allow, deny }: PluginConfig['bridge'], name: string): boolean {
  const matches = (pattern: string) => (pattern.endsWith('*') ? name.startsWith(pattern.slice(0, -1)) : name === pattern)
  return (allow?.some(matches) ?? true) && !deny?.some(matches)
}

/** What each agent's cells may call. A cell pays nothing for it while the tools stay the same. */
export class Catalogues {
  readonly #row: Row
  #fresh = new WeakMap<Agent, AgentCatalogue>()
  #last?: { source: string; catalogue: AgentCatalogue }

  constructor(row: Row) {
    this.#row = row
    row.ctx.on('tools/change', () => void (this.#fresh = new WeakMap()))
  }

  of(agent: Agent): AgentCatalogue {
    return this.#fresh.get(agent) ?? this.renew(agent)
  }

  /** An agent can change its preset without any event, so each request looks again. */
  renew(agent: Agent): AgentCatalogue {
    const { ctx, config } = this.#row
    const unwrappings = new Map<string, Unwrapping>()
    const specs = (ctx.tools.schemas?.(agent) ?? [])
      .filter(({ name }) => name !== config.toolName && name !== 'run_code' && isBridged(config.bridge, name))
      .map(({ name, description, parameters }): ToolSpec => {
        const output = ctx.tools.get?.(name, agent)?.output?.schema
        const unwrapping = mcpUnwrapping(name, output)
        if (!unwrapping) return { name, description, parameters, returns: output }
        unwrappings.set(name, unwrapping)
        return { name, description, parameters, returns: unwrapping.returns, mcp: mcpPlace(name) }
      })
    const source = JSON.stringify(specs)
    if (this.#last?.source !== source) {
      const built = buildCatalogue(specs)
      const withoutCodeTool = built.tools.filter(tool => tool.name !== CODE_TOOL)
      this.#last = { source, catalogue: { ...built, withoutCodeTool, unwrappings } }
    }
    this.#fresh.set(agent, this.#last.catalogue)
    return this.#last.catalogue
  }
}
