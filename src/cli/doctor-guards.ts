// Reports what the start of a container found of each guard, and then tries that guard in the container.
import { randomUUID } from 'node:crypto'
import { rm } from 'node:fs/promises'
import { resolve } from 'node:path'
import type { PluginConfig } from '../config.ts'
import { createHost } from '../create-host.ts'
import { kernelParts, recordTransient } from '../library/leftovers.ts'
import type { Guard } from '../runtime/guards/report.ts'
import { messageOf } from '../support/errors.ts'
import { type Check, type Finding, runCheck } from './doctor-check.ts'
import { KEY_TRIALS, TRIALS, TRIED_DISK_MB, type TrialPlace } from './doctor-trials.ts'

export async function* checkGuards(
  config: PluginConfig,
  authority: string,
  signal: AbortSignal,
): AsyncGenerator<Check> {
  const id = randomUUID()
  // The user's own hidden files must not be changed, so the trial of `hide` has a name of its own.
  const fileName = `.kernelbox-doctor-${id}`
  const hide = config.hide.length > 0 ? [...config.hide, fileName] : []
  const diskMb = config.diskMb && TRIED_DISK_MB
  const host = createHost({ ...config, hide, diskMb, snapshot: false, preload: {} })
  const removeRecord = await recordTransient(host, id, 'python')
  const [conversation, shell] = kernelParts(host, id, 'python', { workspace: process.cwd(), readOnly: false })
  const isCopy = host.runtime.capabilities.copies?.(process.cwd()) ?? false
  const place: TrialPlace = { config, conversation, shell, file: resolve(fileName), isCopy, signal }
  try {
    const { supervisor, release } = await conversation.lease(signal)
    release()
    const { guards = [] } = supervisor.sandbox
    for (const guard of guards) yield runCheck(guard.name, signal, () => tryGuard(guard, authority, place))
    for (const [key, { isAsked, run }] of Object.entries(KEY_TRIALS)) {
      if (isAsked(config)) yield runCheck(key, signal, () => run(place))
    }
  } catch (error) {
    signal.throwIfAborted()
    yield { name: 'guards', status: 'failed', detail: `They could not be tried: ${messageOf(error)}` }
  } finally {
    await conversation.close({ forget: true })
    await Promise.all([removeRecord(), rm(place.file, { force: true }), host.runtime.close?.()])
  }
}

/** For a start that was refused, where nothing can be tried. */
export function reportGuards(guards: readonly Guard[], authority: string, signal: AbortSignal): Promise<Check[]> {
  return Promise.all(guards.map(guard => runCheck(guard.name, signal, () => tryGuard(guard, authority))))
}

async function tryGuard(guard: Guard, authority: string, place?: TrialPlace): Promise<Finding> {
  const { name, status, remedy } = guard
  const found = describe(guard, authority, place)
  if (status === 'failed') throw new Error(`${found}. ${remedy}`)
  if (status === 'absent') return { warning: `${found}. ${remedy}` }
  if (status === 'waived') return { skipped: `${found}, which \`waive\` accepts` }
  const tried = place && (await TRIALS[name]?.(place, guard))
  return tried ? `${found}; ${tried}` : found
}

function describe({ name, status, seen, source }: Guard, authority: string, place?: TrialPlace): string {
  // What a start sees of `hide` is masks, and a copy has none.
  if (name === 'hide' && status === 'held' && place?.isCopy) {
    return `hidden files are not copied${place.config.mounts.length > 0 ? `, and in \`mounts\` ${seen}` : ''}`
  }
  return source === 'engine' ? `${seen}, says the ${authority}` : seen
}
