import type { Agent } from '@deepseek-ai/dsh-agent'
import { EXPOSE } from '../../protocol/limits.ts'
import { isPersistent } from '../bash/index.ts'
import { type AgentCatalogue, type Catalogues, isBridged } from '../bridge/catalogues.ts'
import { topAgentOf } from '../conversations.ts'
import type { PluginInstance } from '../plugin-instance.ts'
import { SUBAGENT_TOOL } from '../versions/index.ts'
import { surroundings } from './surroundings.ts'

const EXAMPLE = `import asyncio
from __dsh__.tools import glob, grep
docs, todos = await asyncio.gather(glob(pattern="*.md"), grep(pattern="TODO"))
{p: len(open(p).readlines()) for p in docs["paths"]}, len(todos["matches"])`

const OPEN_FILES = 'Open data files directly (`open`, `pd.read_csv`): `read` gives only part of a large file.'
const DELEGATE = '`await __dsh__.delegate(prompt)` runs a subagent and returns its answer'
const SERVER = `To show the user a server, start it in a background cell; \`await ${EXPOSE}(port)\` returns its URL.`
const BASH_IN_CONTAINER =
  '`bash` runs in the same container as cells, with the same files, packages, ports and network. ' +
  '`sandbox_permissions` is refused.'
const MCP_FILES = "An MCP tool's files are in `result.embedded`."

/** Generated text goes through a variable, because dsh would expand a `{{` in a section. */
export function addPrompt(plugin: PluginInstance, catalogues: Catalogues): void {
  const { ctx, dsh } = plugin
  dsh.features.attempt('prompt', () => {
    ctx.systemPrompt.variable('kernelbox_guidance', context =>
      plugin.serves(context.agent) ? guidance(plugin, context.agent, catalogues.renew(context.agent, context)) : '',
    )
    ctx.systemPrompt.section({
      name: 'kernelbox',
      order: dsh.sectionOrder('signatures'),
      text: '{{kernelbox_guidance}}',
    })
  })
}

function guidance(plugin: PluginInstance, agent: Agent, catalogue: AgentCatalogue): string {
  const { ctx, config, dsh, mode } = plugin
  const { top, placement } = topAgentOf(ctx, agent)
  const canAsk = !!dsh.approvals?.reachPerson(top)
  const isCopy = plugin.capabilities.copies?.(placement.workspace)
  const askForHosts = config.askForHosts && canAsk
  const hasOtherTools = mode === 'both' || !dsh.tools || catalogue.tools.length > 0
  const absentLimits = plugin.problem ? [] : plugin.host.runtime.absentLimits
  const bashInContainer = hasBashInContainer(plugin, agent, catalogue)
  const allOnHost = config.bashIn === 'host' && has(catalogue, 'bash') ? '`bash` and the other tools' : 'Other tools'
  const otherTools = bashInContainer ? 'Tools other than `bash`' : allOnHost
  const shell = sentences(
    'Variables and imports persist, and edited modules reload.',
    config.snapshot && '`undo: N` puts variables back N cells, but not files.',
    config.pythonImpl === 'stdlib' ? 'Top-level `await` works.' : 'Top-level `await`, magics and `!command` work.',
    'Only what you print or end with comes back.',
    plugin.capabilities.contained && 'In a Python project, cells use its environment.',
    (mode === 'both' || has(catalogue, 'read')) && OPEN_FILES,
    canAsk && isBridged(config.bridge, EXPOSE) && SERVER,
  )
  return [
    `## The \`${config.toolName}\` tool`,
    shell,
    surroundings({ ...config, askForHosts }, hasOtherTools ? otherTools : undefined, absentLimits, isCopy),
    ...(bashInContainer ? [BASH_IN_CONTAINER] : []),
    ...toolGuidance(plugin, catalogue),
  ].join('\n\n')
}

/** Under `mode: both`, the model can call it even if cells cannot. */
function hasBashInContainer(plugin: PluginInstance, agent: Agent, catalogue: AgentCatalogue): boolean {
  const { config, dsh, mode } = plugin
  if (config.bashIn === 'host' || !plugin.capabilities.contained) return false
  const tool = dsh.tools?.get('bash', agent)
  return !!tool && !isPersistent(tool) && (mode === 'both' || has(catalogue, 'bash'))
}

function toolGuidance(plugin: PluginInstance, catalogue: AgentCatalogue): string[] {
  const { config, dsh, mode } = plugin
  if (!dsh.tools) return ['Cells cannot call other tools on this version of dsh.']
  if (catalogue.tools.length === 0) return []
  const canDelegate = has(catalogue, SUBAGENT_TOOL) && !dsh.features.noticeOf('delegate')
  const help = config.pythonImpl === 'stdlib' ? '`help(name)`' : '`name?`'
  const mcp = catalogue.unwrappings.size > 0 && MCP_FILES
  // Under `mode: both` the model has each tool's schema, so signatures would only repeat it.
  if (mode === 'both') {
    return [
      sentences(
        `Cells can call ${callable(plugin, catalogue)}: \`from __dsh__.tools import name\`, \`await name(key=value)\`.`,
        `Each returns plain data, whose type ${help} shows, or raises \`ToolCallError\`.`,
        mcp,
        canDelegate && `${DELEGATE}.`,
      ),
    ]
  }
  return [
    sentences(
      'The tools below are async functions in `__dsh__.tools`. Each returns plain data, or raises `ToolCallError`.',
      `After importing one, ${help} shows its description and result:`,
      'read that before first using a tool that changes anything.',
      mcp,
      canDelegate && `${DELEGATE}; use \`asyncio.gather\` for several at once.`,
      'Subagents have their own variables; all agents share the attributes of `__dsh__.shared`.',
    ),
    ...(has(catalogue, 'glob') && has(catalogue, 'grep') ? [fenced(EXAMPLE)] : []),
    fenced(catalogue.block),
  ]
}

function callable({ config: { bridge } }: PluginInstance, { tools }: AgentCatalogue): string {
  if (bridge.allow) return `only ${tools.map(tool => tool.name).join(', ')}`
  return bridge.deny?.length ? `your tools, except ${bridge.deny.join(', ')}` : 'your tools'
}

function has({ tools }: AgentCatalogue, name: string): boolean {
  return tools.some(tool => tool.name === name)
}

function sentences(...parts: (string | false)[]): string {
  return parts.filter(Boolean).join(' ')
}

function fenced(code: string): string {
  return `\`\`\`python\n${code}\n\`\`\``
}
