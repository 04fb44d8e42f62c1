import { LIMITS } from '../../config.ts'
import type { Conversation } from '../../core/conversation.ts'
import type { Shell } from '../../core/shell.ts'
import { exactLine } from '../../output/exact-text.ts'
import { listNames } from '../../output/restart-notice.ts'
import type { Dsh } from '../versions/index.ts'

const LISTED_NAMES = 30

function duration(ms: number): string {
  const seconds = Math.round(ms / 1000)
  return seconds < 120 ? `${seconds} s` : `${Math.round(seconds / 60)} min`
}

/** What `/kernel` shows. It starts nothing, and answers while a cell runs. */
export async function describeKernel(conversation: Conversation, shell: Shell, all: Shell[]): Promise<string> {
  const { supervisor, placement, host } = conversation
  const { memoryMb, cpus, pidsLimit, network, allowHosts, snapshot: saves } = host.config
  const { executionCount, names, lost, snapshot, snapshotFailure } = await shell.status()
  const bytes = await supervisor?.sandbox.memoryBytes()
  const unsaved = snapshot?.skipped.map(({ name }) => name).filter(name => names.includes(name)) ?? []
  const unchecked = host.runtime.capabilities.isolated ? [] : ['network not checked']
  const reach =
    network !== 'none'
      ? `network ${network}`
      : [...allowHosts, ...conversation.approvals.allowed, ...unchecked].join(', ') || 'no network'
  const isCopy = host.runtime.capabilities.copies?.(placement.workspace)
  const remarks = [isCopy && 'a synced copy', placement.readOnly && 'read-only'].filter(Boolean).join(', ')
  const limits = { memoryMb: `${memoryMb} MB`, cpus: `${cpus} CPUs`, pidsLimit: `${pidsLimit} processes` }
  const limited = LIMITS.map(key => (host.runtime.absentLimits?.includes(key) ? `${key} not enforced` : limits[key]))
  const saved =
    snapshot && `cell ${snapshot.count}, ${snapshot.names.length} saved, ${duration(Date.now() - snapshot.savedAt)} ago`
  const rows = {
    Kernel: supervisor
      ? `running for ${duration(Date.now() - supervisor.startedAt)}`
      : 'not running; the next cell starts it',
    Image: supervisor?.sandbox.image,
    'Runs in': supervisor?.sandbox.place,
    Memory: bytes ? `${Math.round(bytes / 2 ** 20)} MB` : undefined,
    Limits: host.runtime.capabilities.contained ? [...limited, reach].join(', ') : 'none: it runs on the host',
    Workspace: `${placement.workspace}${remarks && ` (${remarks})`}`,
    Cells: String(executionCount),
    Variables: listNames(names, LISTED_NAMES) || 'none',
    Lost: listNames(lost, LISTED_NAMES),
    Sessions: await listSessions(all),
    Background: listNames(all.flatMap(each => each.backgroundCells)),
    Snapshot: saves ? (saved ?? 'none yet') : 'off',
    'Not saved': snapshotFailure ?? listNames(unsaved, LISTED_NAMES),
  }
  return Object.entries(rows)
    .flatMap(([label, value]) => (value ? [`${label}: ${exactLine(value)}`] : []))
    .join('\n')
}

/** Without those that were reset or have expired. */
async function listSessions(shells: Shell[]): Promise<string> {
  const sessions: string[] = []
  for (const shell of shells) {
    const { label, language } = shell.spec
    if (label && (await shell.status()).executionCount > 0) sessions.push(`${listNames([label])} (${language})`)
  }
  const more = sessions.length - LISTED_NAMES
  return sessions.slice(0, LISTED_NAMES).join(', ') + (more > 0 ? ` and ${more} more` : '')
}

/** Which dsh this is, and which parts of the plugin work on it. */
export function describeDsh({ version, features }: Dsh, mode: 'code' | 'both'): string {
  // Another mount of the plugin may be in code mode, when this one is not.
  const on = features.on.filter(feature => mode === 'code' || (feature !== 'code mode' && feature !== 'tool guard'))
  return [`dsh: ${version}`, `On: ${on.join(', ')}`, ...features.notices].join('\n')
}
