// `mode: code`: the Python tool is the only one that the model sees or may call.
import type { Agent } from '@deepseek-ai/dsh-agent'
import { importLine } from '../kernel/catalogue/index.ts'
import { type Catalogues, isBridged } from './catalogues.ts'
import type { Row } from './row.ts'
import { bridgeWorks, sectionOrders } from './versions.ts'

const RULE_SECTION = 'kernelbox:rule'

export function makeExclusive(row: Row, catalogues: Catalogues): void {
  const { ctx } = row
  // Without the bridge, the other tools would be out of reach altogether.
  if (!bridgeWorks(ctx)) return
  const { toolName } = row.config
  /** dsh's own code mode shows these agents nothing but `run_code`, which they must be able to call. */
  const collapsed = new WeakSet<Agent>()
  const isAlone = (agent: Agent) => catalogues.of(agent).tools.length === 0
  const rule = (agent: Agent) =>
    isAlone(agent)
      ? `\`${toolName}\` is your only tool. No other can be called, directly or from a cell.`
      : `\`${toolName}\` is the only tool that you can call directly. Every other tool named in these instructions is a ` +
        'Python function: import it from `__dsh__.tools` and await it in a cell.'

  ctx.systemPrompt.section({
    name: RULE_SECTION,
    order: sectionOrders(ctx).rule,
    text: ({ agent }) => (row.serves(agent) ? rule(agent) : ''),
  })

  // `restrict()` cannot hide a preset's own tools, and would hide the rest from the cells too.
  ctx.on('system-prompt/assemble', async (_assembly, { agent }, next) => {
    const assembly = await next()
    if (!row.serves(agent)) return assembly
    const tools = assembly.tools.filter(tool => tool.name === toolName)
    if (tools.length === 0) {
      collapsed.add(agent)
      return { ...assembly, sections: assembly.sections.filter(section => section.name !== RULE_SECTION) }
    }
    collapsed.delete(agent)
    const unreachable = new Set(
      assembly.tools.filter(tool => !isBridged(row.config.bridge, tool.name)).map(tool => `tool:${tool.name}`),
    )
    // Some guidance is named for a family of tools, such as `tool:goal`, and so can only go when all tools do.
    const isUseless = (name: string) => (isAlone(agent) ? name.startsWith('tool:') : unreachable.has(name))
    return { ...assembly, tools, sections: assembly.sections.filter(section => !isUseless(section.name)) }
  })

  ctx.tools.guard(({ name, parent, agent }) => {
    if (parent !== undefined || name === toolName || !row.serves(agent) || collapsed.has(agent)) return undefined
    const tool = catalogues.of(agent).tools.find(each => each.name === name)
    const only = `only \`${toolName}\` can be called directly`
    if (!tool) return `${only}, and no tool \`${name}\` is available to its cells`
    return `${only}. In a cell, write \`${importLine(tool)}\`, then await it with keyword arguments`
  })
}
