// Tells the model what is bound after a compaction, a resume or a fork. It starts no container.
import type { Agent } from '@deepseek-ai/dsh-agent'
import type { Shell } from '../../core/shell.ts'
import { listNames } from '../../output/restart-notice.ts'
import { debugLog } from '../../support/log.ts'
import { CODE_TOOL } from '../bridge/catalogues.ts'
import { conversationOf } from '../conversations.ts'
import type { PluginInstance } from '../plugin-instance.ts'
import { agentShell, hasRunCells, knownShells } from '../shells.ts'
import { remindAfterGaps, textMessage } from '../versions/steps.ts'

const LISTED_NAMES = 60
const LISTED_SESSION_NAMES = 12
const LISTED_SESSIONS = 8
const LABEL_CHARS = 40
/** Names come from the container, and this message speaks with the harness's voice. */
const IDENTIFIER = /^[\p{ID_Start}_$][\p{ID_Continue}$]*$/u

/** `expired` resolves when no snapshot is left that is about to be deleted for its age. */
export function remindOfBindings(plugin: PluginInstance, expired: Promise<unknown>): void {
  const write = async (agent: Agent) => {
    if (!hasRunCells(plugin, agent)) return undefined
    await expired
    const text = await describeShells(plugin, agent).catch(debugLog.failure('list what is bound'))
    return text ? textMessage(plugin.dsh, text) : undefined
  }
  remindAfterGaps(plugin.ctx, agent => !plugin.problem && plugin.serves(agent), write)
}

async function describeShells(plugin: PluginInstance, agent: Agent): Promise<string> {
  const conversation = await conversationOf(plugin, agent)
  const own = agentShell(plugin, conversation, agent)
  const sessions = knownShells(plugin, conversation, agent).filter(shell => shell.spec.label !== undefined)
  const describeSession = async (shell: Shell) => {
    const { language, label } = shell.spec
    const name = JSON.stringify(label!.slice(0, LABEL_CHARS))
    return `- \`${CODE_TOOL}\`, ${language} session ${name}: ${await describeShell(shell, LISTED_SESSION_NAMES)}`
  }
  return [
    'What earlier cells have left bound. Use these variables as they are, and make any other again.',
    `- \`${plugin.config.toolName}\`: ${await describeShell(own, LISTED_NAMES)}`,
    ...(await Promise.all(sessions.slice(-LISTED_SESSIONS).map(describeSession))),
    ...(sessions.length > LISTED_SESSIONS ? [`- and ${sessions.length - LISTED_SESSIONS} more sessions`] : []),
  ].join('\n')
}

async function describeShell(shell: Shell, most: number): Promise<string> {
  const { names, snapshot } = await shell.status()
  const list = (all: string[] = []) =>
    listNames(
      all.filter(name => IDENTIFIER.test(name)),
      most,
    )
  if (shell.state === 'ready' || shell.state === 'running') return list(names) || 'nothing'
  const saved = list(snapshot?.names)
  const lost = list(snapshot?.skipped.map(({ name }) => name))
  return (saved ? `${saved} (saved; the next cell restores them)` : 'nothing') + (lost && `; lost: ${lost}`)
}
