// `/kernel`, which a person types in a conversation.
import type { Agent } from '@deepseek-ai/dsh-agent'
import type {} from '@deepseek-ai/dsh-commands'
import { USER_RESET, USER_RESTART } from '../../output/causes.ts'
import { exactLine } from '../../output/exact-text.ts'
import { listNames } from '../../output/restart-notice.ts'
import { countCells } from '../../output/undo-notice.ts'
import { messageOf } from '../../support/errors.ts'
import { conversationOf, findForking } from '../conversations.ts'
import type { PluginInstance } from '../plugin-instance.ts'
import { agentShell, knownShells } from '../shells.ts'
import { exportNotebook } from './notebook/index.ts'
import { describeUrls, openPort } from './port.ts'
import { describeDsh, describeKernel } from './status.ts'

interface Action {
  /** `argument` is what was typed after the action's name, or `''`. An error's message becomes the answer. */
  run(plugin: PluginInstance, agent: Agent, argument: string): Promise<string>
  /** How the usage line shows its argument. An action without it takes none. */
  takes?: string
}

const ACTIONS = new Map<string, Action>([
  ['status', { run: status }],
  ['undo', { run: undo, takes: '[N]' }],
  ['restart', { run: restart }],
  ['reset', { run: reset }],
  ['port', { run: openPort, takes: 'N [close]' }],
  ['export', { run: exportNotebook }],
  ['preset', { run: installPreset }],
])
const USAGE = [...ACTIONS].map(([name, { takes }]) => (takes ? `${name} ${takes}` : name)).join(' | ')

export function addCommand(plugin: PluginInstance): void {
  plugin.ctx.inject(['commands'], ({ commands }) => {
    plugin.dsh.features.attempt('command', () =>
      commands.register({
        name: 'kernel',
        description: "Show, restart or reset this conversation's kernel, undo or export its cells, or open a port",
        input: { hint: USAGE },
        handler: ({ agent, rawInput }) => perform(plugin, agent, rawInput),
      }),
    )
  })
}

async function perform(
  plugin: PluginInstance,
  agent: Agent,
  input: string,
): Promise<{ kind: 'success' | 'error'; text: string }> {
  const [, name, argument = ''] = /^(\S*)\s*(.*)$/s.exec(input.trim())!
  const action = ACTIONS.get(name?.toLowerCase() || 'status')
  if (!action || (argument && !action.takes)) return { kind: 'error', text: `Usage: /kernel [${USAGE}]` }
  return action.run(plugin, agent, argument).then(
    text => ({ kind: 'success', text }),
    (error: unknown) => ({ kind: 'error', text: messageOf(error) }),
  )
}

async function status(plugin: PluginInstance, agent: Agent): Promise<string> {
  const conversation = await conversationOf(plugin, agent)
  const shells = knownShells(plugin, conversation, agent)
  const kernel = await describeKernel(conversation, agentShell(plugin, conversation, agent), shells)
  return [kernel, ...describeUrls(conversation), describeDsh(plugin.dsh, plugin.mode)].join('\n')
}

async function undo(plugin: PluginInstance, agent: Agent, cells: string): Promise<string> {
  if (!/^\d*$/.test(cells)) throw new Error('Usage: /kernel undo [N], where N is a number of cells.')
  if (agent.status === 'running') throw new Error('The agent is working. Stop it or wait for it, and then undo.')
  const notice = await agentShell(plugin, await conversationOf(plugin, agent), agent).undo(Number(cells || 1))
  // dsh's web UI cuts an answer of one line short.
  return notice.replace(/\. (?=No cell ran)/, '.\n')
}

async function restart(plugin: PluginInstance, agent: Agent): Promise<string> {
  const conversation = await conversationOf(plugin, agent)
  const stopped = await conversation.stop(USER_RESTART)
  const { lost } = await agentShell(plugin, conversation, agent).status()
  const variables = plugin.config.snapshot ? 'restores the saved variables' : 'has no variables, as snapshots are off'
  return [
    `The kernel was stopped. The next cell starts a new one, which ${variables}.`,
    ...describeStopped(stopped),
    ...(lost.length > 0 ? [`Lost: ${exactLine(listNames(lost))}`] : []),
  ].join('\n')
}

async function reset(plugin: PluginInstance, agent: Agent): Promise<string> {
  const conversation = await conversationOf(plugin, agent)
  const shells = knownShells(plugin, conversation, agent)
  for (const shell of shells) findForking(agent)?.willReset(shell)
  const [stopped] = await Promise.all([conversation.stop(USER_RESET), ...shells.map(shell => shell.reset(USER_RESET))])
  const unknown = plugin.dsh.features.noticeOf('log reading')
    ? ' So do the named sessions that have not run since dsh started, because its log cannot be read.'
    : ''
  const done = `The variables and their snapshots were deleted. Files and installed packages remain.${unknown}`
  return [done, ...describeStopped(stopped)].join('\n')
}

function describeStopped(cells: number): string[] {
  return cells > 0 ? [`This interrupted ${countCells(cells)}.`] : []
}

async function installPreset({ dsh }: PluginInstance): Promise<string> {
  if (!dsh.presets) {
    const none = "This profile has no presets. Set mode: code on the profile's kernelbox row instead."
    throw new Error(dsh.features.noticeOf('preset') ?? none)
  }
  const state = (await dsh.presets.install()) ? 'installed' : 'already installed'
  return `The CodeAct preset is ${state}. Reload the page, then choose it when you start a conversation.`
}
