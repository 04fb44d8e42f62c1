import type { AgentCatalogue, Catalogues } from '../bridge/catalogues.ts'
import type { PluginInstance } from '../plugin-instance.ts'
import { SUBAGENT_TOOL } from '../versions/index.ts'

const EXAMPLE = `import asyncio
from __dsh__.tools import glob, grep
docs, todos = await asyncio.gather(glob(pattern="*.md"), grep(pattern="TODO"))
{p: len(open(p).readlines()) for p in docs["paths"]}, len(todos["matches"])`

const OPEN_FILES =
  'Open data files directly, as in `open(path)` or `pd.read_csv(path)`: the `read` tool returns only a part of a ' +
  'large file, and cuts long lines.'

const DELEGATE =
  '`await __dsh__.delegate(prompt)` runs a subagent and returns the text of its answer; use `asyncio.gather` for ' +
  'several at once.'

/** Generated text goes through a variable, because dsh would expand a `{{` in a section. */
export function addPrompt(plugin: PluginInstance, catalogues: Catalogues): void {
  const { ctx, dsh } = plugin
  dsh.features.attempt('prompt', () => {
    ctx.systemPrompt.variable('kernelbox_guidance', context =>
      plugin.serves(context.agent) ? guidance(plugin, catalogues.renew(context.agent, context)) : '',
    )
    ctx.systemPrompt.section({
      name: 'kernelbox',
      order: dsh.sectionOrder('signatures'),
      text: '{{kernelbox_guidance}}',
    })
  })
}

function guidance(plugin: PluginInstance, catalogue: AgentCatalogue): string {
  const { config } = plugin
  const features = config.pythonImpl === 'stdlib' ? ' works' : ', magics and `!command` work'
  const shell =
    `## The \`${config.toolName}\` tool\n\n` +
    `Variables and imports persist between cells, so do not repeat them. Top-level \`await\`${features}. ` +
    `Only what you print or end with comes back: keep large data in variables. ${surroundings(plugin)} ${OPEN_FILES}`
  if (!plugin.dsh.tools) return `${shell}\n\nCells cannot call other tools on this version of dsh.`
  return catalogue.tools.length === 0 ? shell : `${shell}\n\n${toolGuidance(plugin, catalogue)}`
}

function surroundings({ config: { allowHosts, image }, capabilities }: PluginInstance): string {
  if (!capabilities.contained) return 'Cells run on the host, in the working directory.'
  const reach = allowHosts.length > 0 ? `an HTTP proxy that reaches only ${allowHosts.join(', ')}` : 'no network'
  const packages = image ? '' : ' numpy, pandas and matplotlib are installed.'
  return (
    `Cells run in a container with the working directory at its usual path` +
    `${capabilities.proxied ? `, and ${reach}` : ''}. ` +
    `Only that directory and ~ outlive a restart.${packages}`
  )
}

function toolGuidance({ config, dsh }: PluginInstance, { tools, block }: AgentCatalogue): string {
  const has = (name: string) => tools.some(tool => tool.name === name)
  const canDelegate = has(SUBAGENT_TOOL) && !dsh.features.noticeOf('delegate')
  const describe = config.pythonImpl === 'stdlib' ? '`help(name)`' : '`name?`'
  return [
    'The tools below are async functions in `__dsh__.tools`. Each takes keyword arguments and returns plain data, or ' +
      `raises \`ToolCallError\`. After importing one, ${describe} shows its description: ` +
      'read that before first using a tool that changes anything. ' +
      (canDelegate ? `${DELEGATE} ` : '') +
      'Subagents have their own variables; all agents share the attributes of `__dsh__.shared`.',
    has('glob') && has('grep') && fenced(EXAMPLE),
    fenced(block),
  ]
    .filter(Boolean)
    .join('\n\n')
}

function fenced(code: string): string {
  return `\`\`\`python\n${code}\n\`\`\``
}
