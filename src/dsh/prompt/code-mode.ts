// `mode: code`: the Python tool is the only one that the model sees or may call.
import type { Agent } from '@deepseek-ai/dsh-agent'
import { importLine } from '../../languages/python/stubs/index.ts'
import { type Catalogues, isBridged } from '../bridge/catalogues.ts'
import type { PluginInstance } from '../plugin-instance.ts'
import { NEEDS_BRIDGE } from '../versions/index.ts'

const RULE_SECTION = 'kernelbox:rule'

/** Whether the agent's model sees the Python tool alone. */
type IsNarrowed = (agent: Agent) => boolean

export function makeExclusive(plugin: PluginInstance, catalogues: Catalogues): void {
  const { dsh } = plugin
  const isNarrowed = dsh.features.attempt('code mode', (): IsNarrowed => {
    if (!dsh.tools) throw new Error(NEEDS_BRIDGE)
    const holds = dsh.tools.showOnly(agent => (dsh.tools && plugin.serves(agent) ? plugin.config.toolName : undefined))
    return agent => !!dsh.tools && holds(agent)
  })
  if (isNarrowed) dsh.features.attempt('prompt', () => adjustPrompt(plugin, catalogues, isNarrowed))
  dsh.features.attempt('tool guard', () => refuseDirectCalls(plugin, catalogues, isNarrowed))
}

function adjustPrompt(plugin: PluginInstance, catalogues: Catalogues, isNarrowed: IsNarrowed): void {
  const { ctx, dsh } = plugin
  const { toolName } = plugin.config
  const rule = (isAlone: boolean) =>
    isAlone
      ? `\`${toolName}\` is your only tool. No other can be called, directly or from a cell.`
      : `\`${toolName}\` is the only tool that you can call directly. Every other tool named in these instructions is a ` +
        'Python function: import it from `__dsh__.tools` and await it in a cell.'

  // Its text comes below, once it is known which tools the model sees.
  ctx.systemPrompt.section({ name: RULE_SECTION, order: dsh.sectionOrder('rule'), text: '' })
  ctx.on(
    'system-prompt/assemble',
    async (_assembly, context, next) => {
      const assembly = await next()
      const { agent } = context
      if (!plugin.serves(agent) || !isNarrowed(agent)) return assembly
      const isAlone = catalogues.of(agent, context).tools.length === 0
      const unreachable = new Set(
        dsh.tools
          ?.list(agent, context)
          .flatMap(({ name }) => (isBridged(plugin.config.bridge, name) ? [] : `tool:${name}`)),
      )
      // Some guidance is named for a family of tools, such as `tool:goal`, and so can only go when all tools do.
      const isUseless = (name: string) => (isAlone ? name.startsWith('tool:') : unreachable.has(name))
      const sections = assembly.sections.map(section => {
        if (section.name === RULE_SECTION) return { ...section, text: rule(isAlone) }
        return isUseless(section.name) ? { ...section, text: '' } : section
      })
      return { ...assembly, sections }
    },
    // Outermost, so that it runs after whatever narrows the tools.
    { prepend: true },
  )
}

function refuseDirectCalls(plugin: PluginInstance, catalogues: Catalogues, isNarrowed: IsNarrowed | undefined): void {
  const { toolName } = plugin.config
  plugin.ctx.tools.guard(call => {
    const { name, parent, agent } = call
    if (name === toolName || !plugin.serves(agent)) return undefined
    if (!isNarrowed?.(agent)) {
      // A strict config must hold where the tools cannot be hidden too, and for the programs of dsh's own code mode.
      if (name === 'run_code' || isBridged(plugin.config.bridge, name)) return undefined
      return `the \`bridge\` config leaves out \`${name}\`, so under \`mode: code\` it cannot be called`
    }
    if (parent !== undefined) return undefined
    const tool = catalogues.of(agent, call).tools.find(each => each.name === name)
    const only = `only \`${toolName}\` can be called directly`
    if (!tool) return `${only}, and no tool \`${name}\` is available to its cells`
    return `${only}. In a cell, write \`${importLine(tool)}\`, then await it with keyword arguments`
  })
}
