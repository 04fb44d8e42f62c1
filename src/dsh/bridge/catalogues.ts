import type { Agent } from '@deepseek-ai/dsh-agent'
import picomatch from 'picomatch'
import { isSameName, type PluginConfig } from '../../config.ts'
import { buildCatalogue, type Catalogue, mcpPlace, type ToolSpec } from '../../languages/python/stubs/index.ts'
import type { BoundTool } from '../../protocol/frames.ts'
import { EXPOSE } from '../../protocol/limits.ts'
import type { PluginInstance } from '../plugin-instance.ts'
import { mcpUnwrapping, type Unwrapping } from './mcp.ts'

export const CODE_TOOL = 'run_kernel_code'

/** Code seldom reads the results of these stock tools, and their types would take a third of the signatures. */
const SELDOM_READ = new Set([
  ...'create_goal get_goal update_goal todo_write exit_plan_mode skill workflow ralph'.split(' '),
  ...'list_agents interrupt_agent send_message job_kill edit write read_image working_directory'.split(' '),
])

export interface AgentCatalogue extends Catalogue {
  /** For `run_kernel_code`, which must not call itself: it would wait behind its own cell. */
  withoutCodeTool: BoundTool[]
  unwrappings: Map<string, Unwrapping>
}

interface Built {
  source: string
  catalogue: AgentCatalogue
}

export function isBridged({ allow, deny }: PluginConfig['bridge'], name: string): boolean {
  return (allow?.some(entry => allows(entry, name)) ?? true) && !deny?.some(entry => denies(entry, name))
}

function allows(entry: string, name: string): boolean {
  return entry.endsWith('*') ? name.startsWith(entry.slice(0, -1)) : name === entry
}

/** Less exact than `allows`, since an entry that misses its tool would leave that tool open. */
function denies(entry: string, name: string): boolean {
  return isSameName(entry, name) || picomatch.isMatch(name, entry, { nocase: true, nonegate: true })
}

/** Warnings, not errors: one config serves many versions and presets, and an MCP server may connect later. */
export function unusedEntries(bridge: PluginConfig['bridge'], tools: readonly { name: string }[]): string[] {
  const names = [EXPOSE, ...tools.map(({ name }) => name)].sort()
  return [['allow', allows] as const, ['deny', denies] as const].flatMap(([key, matches]) => {
    const unused = bridge[key]?.filter(entry => !names.some(name => matches(entry, name))).join(', ')
    return unused ? `In \`bridge.${key}\`, no tool matches ${unused}. The tools are now: ${names.join(', ')}.` : []
  })
}

/** Whether cells have a tool of that name. */
export function isOffered({ toolName, bridge }: PluginConfig, name: string): boolean {
  return name !== toolName && name !== 'run_code' && isBridged(bridge, name)
}

/** What each agent's cells may call. A cell pays nothing for it while the tools stay the same. */
export class Catalogues {
  readonly #plugin: PluginInstance
  readonly #built = new WeakMap<Agent, Built>()
  #fresh = new WeakSet<Agent>()
  /** A new agent mostly has the tools of the one before. */
  #last?: Built

  constructor(plugin: PluginInstance) {
    this.#plugin = plugin
    plugin.ctx.on('tools/change', () => void (this.#fresh = new WeakSet()))
  }

  /** `step` is the context of the prompt or of the tool call that asks. */
  of(agent: Agent, step: object): AgentCatalogue {
    return this.#fresh.has(agent) ? this.#built.get(agent)!.catalogue : this.renew(agent, step)
  }

  /** An agent can change its preset without any event, so each request looks again. */
  renew(agent: Agent, step: object): AgentCatalogue {
    const { dsh, config } = this.#plugin
    const unwrappings = new Map<string, Unwrapping>()
    const tools = dsh.tools?.list(agent, step) ?? []
    if (!this.#last && dsh.tools) unusedEntries(config.bridge, tools).forEach(this.#plugin.report)
    const specs = tools
      .filter(({ name }) => isOffered(config, name))
      .map(({ name, description, parameters, output }): ToolSpec => {
        const unwrapping = mcpUnwrapping(name, output?.schema)
        if (!unwrapping)
          return { name, description, parameters, returns: output?.schema, omitsResult: SELDOM_READ.has(name) }
        unwrappings.set(name, unwrapping)
        return { name, description, parameters, returns: unwrapping.returns, mcp: mcpPlace(name) }
      })
    const source = JSON.stringify(specs)
    let built = [this.#built.get(agent), this.#last].find(each => each?.source === source)
    if (!built) {
      const catalogue = buildCatalogue(specs)
      const withoutCodeTool = catalogue.tools.filter(tool => tool.name !== CODE_TOOL)
      built = this.#last = { source, catalogue: { ...catalogue, withoutCodeTool, unwrappings } }
    }
    this.#built.set(agent, built)
    this.#fresh.add(agent)
    return built.catalogue
  }
}
