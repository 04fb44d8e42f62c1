import type { Agent } from '@deepseek-ai/dsh-agent'
import type { ToolDefinition } from '@deepseek-ai/dsh-tools'
import { sweepRuntime } from '../core/host.ts'
import { messageOf } from '../support/errors.ts'
import { debugLog } from '../support/log.ts'
import { ignore } from '../support/waiting.ts'
import { routeBash } from './bash/index.ts'
import { Catalogues } from './bridge/catalogues.ts'
import { informApprovals } from './bridge/informed-approval.ts'
import { explainDirectMisses } from './bridge/two-sides.ts'
import { watchWaits } from './bridge/waits.ts'
import { serveCard } from './card/index.ts'
import { addCommand } from './commands/kernel-command.ts'
import { closeAll, conversationOf, findForking, leave } from './conversations.ts'
import { bindFileTools } from './files/index.ts'
import { watchForForks } from './forks/events.ts'
import type { PluginInstance } from './plugin-instance.ts'
import { remindOfBindings } from './prompt/bindings.ts'
import { makeExclusive } from './prompt/code-mode.ts'
import { addPrompt } from './prompt/guidance.ts'
import { trackMount } from './reload.ts'
import { agentShell } from './shells.ts'
import { syncAroundTools } from './sync.ts'
import { codeTool } from './tools/code-tool.ts'
import { pythonTool } from './tools/python-tool.ts'
import { isSubagent } from './versions/index.ts'

const SWEEP_INTERVAL_MS = 6 * 3_600_000

export function mount(plugin: PluginInstance): void {
  const { ctx } = plugin
  if (plugin.problem) plugin.report(plugin.problem.message)
  if (!plugin.dsh.inPreset) serveCard(plugin)
  if (plugin.config.uiOnly) return

  const catalogues = new Catalogues(plugin)
  const python = pythonTool(plugin, catalogues)
  plugin.execute = python.execute
  const sweeps = sweepNowAndThen(plugin)
  trackMount(plugin, () => Promise.all([closeAll(plugin), sweeps.stop()]))
  // These come first: `bash` must stay off the host even if the Python tool cannot be added.
  routeBash(plugin)
  bindFileTools(plugin)
  ctx.on('agent/disposed', ({ agent }) => leave(agent), { global: true })
  if (!register(plugin, python, 'Set toolName to a name that no other tool has.')) return
  if (plugin.config.languages.length > 0)
    register(plugin, codeTool(plugin, catalogues), 'Set languages to [] to leave it out.')
  addPrompt(plugin, catalogues)
  if (plugin.mode === 'code') makeExclusive(plugin, catalogues)
  addCommand(plugin)
  watchWaits(ctx)
  informApprovals(ctx)
  explainDirectMisses(plugin)
  syncAroundTools(plugin)
  watchForForks(plugin)

  if (plugin.config.prewarm) prewarm(plugin)
  remindOfBindings(plugin, sweeps.expired)
}

/** A name that is taken would otherwise keep dsh from starting. */
function register(plugin: PluginInstance, tool: ToolDefinition, remedy: string): boolean {
  try {
    plugin.ctx.tools.register(tool)
    return true
  } catch (error) {
    plugin.report(`the tool ${tool.name} could not be added: ${messageOf(error)}. ${remedy}`)
    return false
  }
}

/** At an agent's first turn, not at its creation: the web UI creates agents that nobody talks to. */
function prewarm(plugin: PluginInstance): void {
  const seen = new WeakSet<Agent>()
  const warm = async (agent: Agent) => {
    if (!plugin.serves(agent)) return
    const conversation = await conversationOf(plugin, agent)
    // A kernel looks at the home as it starts.
    await findForking(agent)?.copyPackages()
    await conversation.warm(agentShell(plugin, conversation, agent))
  }
  plugin.ctx.on('agent/status', ({ agent, status }) => {
    if (status !== 'running' || isSubagent(agent) || seen.has(agent)) return
    seen.add(agent)
    // The first cell meets the same failure, and reports it.
    warm(agent).catch(debugLog.failure('warm a shell'))
  })
}

/** `expired` resolves when the snapshots that were too old at the start are gone. That does not wait for the engine. */
function sweepNowAndThen(plugin: PluginInstance): { expired: Promise<unknown>; stop(): Promise<void> } {
  let expiring: Promise<unknown> = Promise.resolve()
  let sweeping: Promise<unknown> | undefined
  const startSweep = () => {
    if (plugin.problem) return
    const { host } = plugin
    expiring = host.state.expire(host.config.retentionMs)
    sweeping = expiring.then(() => sweepRuntime(host)).catch(debugLog.failure('sweep'))
  }
  startSweep()
  const timer = setInterval(startSweep, SWEEP_INTERVAL_MS).unref()
  return {
    expired: expiring.catch(ignore),
    // dsh limits how long disposal may take, but not how long a request to a silent engine keeps the process alive.
    async stop() {
      clearInterval(timer)
      await sweeping
    },
  }
}
