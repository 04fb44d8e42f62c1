import type { Agent } from '@deepseek-ai/dsh-agent'
import type { ToolDefinition } from '@deepseek-ai/dsh-tools'
import { messageOf } from '../kernel/types.ts'
import { ignore } from '../runtime/waiting.ts'
import { serveCard } from './card.ts'
import { Catalogues } from './catalogues.ts'
import { codeTool } from './code-tool.ts'
import { addCommand } from './commands.ts'
import { agentShell, closeAll, leave, treeOf } from './conversations.ts'
import { makeExclusive } from './exclusive.ts'
import { addPrompt } from './prompt.ts'
import { pythonTool } from './python-tool.ts'
import type { Row } from './row.ts'
import { watchWaits } from './waits.ts'

const SWEEP_INTERVAL_MS = 6 * 3_600_000

export function mount(row: Row): void {
  const { ctx } = row
  if (row.problem) row.report(row.problem.message)
  if (!row.dsh.inPreset) serveCard(row)
  if (row.config.uiOnly) return

  const catalogues = new Catalogues(row)
  const python = pythonTool(row, catalogues)
  row.execute = python.execute
  if (!register(row, python, 'Set toolName to a name that no other tool has.')) return
  if (row.config.languages.length > 0) register(row, codeTool(row, catalogues), 'Set languages to [] to leave it out.')
  addPrompt(row, catalogues)
  if (row.mode === 'code') makeExclusive(row, catalogues)
  addCommand(row)
  watchWaits(ctx)

  ctx.on('agent/disposed', ({ agent }) => leave(agent), { global: true })
  ctx.effect(() => () => closeAll(row))
  if (row.config.prewarm) prewarm(row)
  sweepNowAndThen(row)
}

/** A name that is taken would otherwise keep dsh from starting. */
function register(row: Row, tool: ToolDefinition, remedy: string): boolean {
  try {
    row.ctx.tools.register(tool)
    return true
  } catch (error) {
    row.report(`the tool ${tool.name} could not be added: ${messageOf(error)}. ${remedy}`)
    return false
  }
}

/** At an agent's first turn, not at its creation: the web UI creates agents that nobody talks to. */
function prewarm(row: Row): void {
  const seen = new WeakSet<Agent>()
  const warm = async (agent: Agent) => {
    if (row.serves(agent)) await agentShell(row, await treeOf(row, agent), agent).warm()
  }
  row.ctx.on('agent/status', ({ agent, status }) => {
    if (status !== 'running' || agent.session.header.origin === 'subagent' || seen.has(agent)) return
    seen.add(agent)
    // The first cell meets the same failure, and reports it.
    warm(agent).catch(ignore)
  })
}

function sweepNowAndThen(row: Row): void {
  let sweeping: Promise<unknown> | undefined
  const sweep = () => {
    if (!row.problem) sweeping = row.site.sweep().catch(ignore)
  }
  row.ctx.effect(() => {
    const timer = setInterval(sweep, SWEEP_INTERVAL_MS).unref()
    sweep()
    // dsh limits how long disposal may take, but not how long a request to a silent engine keeps the process alive.
    return async () => {
      clearInterval(timer)
      await sweeping
    }
  })
}
