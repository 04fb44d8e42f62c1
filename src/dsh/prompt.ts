import type { Agent } from '@deepseek-ai/dsh-agent'
import type { PluginConfig } from '../config.ts'
import type { AgentCatalogue, Catalogues } from './catalogues.ts'
import type { Row } from './row.ts'
import { BRIDGE_OFF, bridgeWorks, sectionOrders } from './versions.ts'

const EXAMPLE = `import asyncio
from __dsh__.tools import glob, read
paths = (await glob(pattern="*.md"))["paths"]
files = await asyncio.gather(*(read(file_path=p) for p in paths))
{f["path"]: f["totalLines"] for f in files}`

/** Generated text goes through a variable, because dsh would expand a `{{` in a section. */
export function addPrompt(row: Row, catalogues: Catalogues): void {
  const { systemPrompt } = row.ctx
  const text = (agent: Agent | undefined) => (row.serves(agent) ? guidance(row, catalogues.renew(agent)) : '')
  systemPrompt.variable('kernelbox_guidance', ({ agent }) => text(agent))
  systemPrompt.section({ name: 'kernelbox', order: sectionOrders(row.ctx).signatures, text: '{{kernelbox_guidance}}' })
}

function guidance(row: Row, catalogue: AgentCatalogue): string {
  const { config } = row
  const features = config.pythonImpl === 'stdlib' ? ' works' : ', magics and `!command` work'
  const shell =
    `## The \`${config.toolName}\` tool\n\n` +
    `Variables and imports persist between cells, so do not repeat them. Top-level \`await\`${features}. ` +
    `Only what you print or end with comes back: keep large data in variables. ${surroundings(config)}`
  if (!bridgeWorks(row.ctx)) return `${shell}\n\nCells cannot call other tools: ${BRIDGE_OFF}.`
  return catalogue.tools.length === 0 ? shell : `${shell}\n\n${toolGuidance(config, catalogue)}`
}

function surroundings({ runtime, network, allowHosts, image }: PluginConfig): string {
  if (runtime === 'process') return 'Cells run on the host, in the working directory.'
  const reach = allowHosts.length > 0 ? `an HTTP proxy that reaches only ${allowHosts.join(', ')}` : 'no network'
  const packages = image ? '' : ' numpy, pandas and matplotlib are installed.'
  return (
    `Cells run in a container with the working directory at its usual path` +
    `${network === 'none' ? `, and ${reach}` : ''}. ` +
    `Only that directory and ~ outlive a restart.${packages}`
  )
}

function toolGuidance({ pythonImpl }: PluginConfig, { tools, block }: AgentCatalogue): string {
  const has = (name: string) => tools.some(tool => tool.name === name)
  const describe = pythonImpl === 'stdlib' ? '`help(name)`' : '`name?`'
  return [
    'The tools below are async functions in `__dsh__.tools`. Each takes keyword arguments and returns plain data, or ' +
      `raises \`ToolCallError\`. After importing one, ${describe} shows its description: ` +
      'read that before first using a tool that changes anything. ' +
      'Subagents have their own variables; all agents share the attributes of `__dsh__.shared`.',
    has('glob') && has('read') && fenced(EXAMPLE),
    fenced(block),
  ]
    .filter(Boolean)
    .join('\n\n')
}

function fenced(code: string): string {
  return `\`\`\`python\n${code}\n\`\`\``
}
