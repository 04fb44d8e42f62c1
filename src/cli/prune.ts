import { rmdir } from 'node:fs/promises'
import { join } from 'node:path'
import type { KernelConfig } from '../config.ts'
import { createHost } from '../create-host.ts'
import { sweepLeftovers, TRANSIENT } from '../library/leftovers.ts'
import { VOLUME_NAMES } from '../runtime/docker/home-volumes.ts'
import { EXPIRING } from '../snapshots/state-folder.ts'
import { ignore } from '../support/waiting.ts'
import { backendOf } from './backends/index.ts'

/** `dead`: only what dead processes left. `expired`: also state past `retentionMs`. `all`: also the rest. */
export type Scope = 'dead' | 'expired' | 'all'

export interface Pruned {
  containers: string[]
  volumes: string[]
  snapshots: string[]
  images: string[]
  /** What was left alone, and why. */
  kept: string[]
}

const STATE_FOLDERS = [...EXPIRING, 'process-homes', TRANSIENT, VOLUME_NAMES, '.']

export async function prune(config: KernelConfig, scope: Scope): Promise<Pruned> {
  const host = createHost(config)
  const backend = backendOf(host)
  const live = await backend.usersOfState()
  const inUse = `${host.state.path} is in use by ${live.join(', ')}`
  if (scope === 'all' && live.length > 0) {
    throw new Error(
      `Nothing was removed, because ${inUse}. End the processes that \`kernelbox ps\` names, and try again.`,
    )
  }
  // Nothing outside its harness can tell which snapshots belong to a live container.
  const retentionMs = live.length > 0 ? Infinity : { dead: Infinity, expired: config.retentionMs, all: 0 }[scope]
  const { sandboxes, homes, snapshots } = await sweepLeftovers(host, retentionMs)
  const pruned: Pruned = { containers: sandboxes, volumes: homes, snapshots, images: [], kept: [] }
  if (scope === 'dead') {
    pruned.kept.push('Saved variables and packages were kept. With --config, those past its `retentionMs` go.')
  } else if (live.length > 0) {
    pruned.kept.push(`Saved variables and packages were kept, because ${inUse}.`)
  }
  // Only empty folders go, since `snapshotDir` may hold files that are not ours.
  if (scope === 'all') for (const name of STATE_FOLDERS) await rmdir(join(host.state.path, name)).catch(ignore)
  const { removed = [], kept = [] } = (await backend.pruneImages?.(scope === 'all')) ?? {}
  return { ...pruned, images: removed, kept: [...pruned.kept, ...kept] }
}

export function summary({ kept, ...removed }: Pruned): string {
  const counts = Object.entries(removed).map(
    ([kind, { length }]) => `${length} ${length === 1 ? kind.slice(0, -1) : kind}`,
  )
  return [`Removed ${counts.join(', ')}.`, ...kept].join('\n')
}
