import { readdir, rm, rmdir } from 'node:fs/promises'
import { join } from 'node:path'
import type { KernelConfig } from '../config.ts'
import { createHost } from '../create-host.ts'
import { sweepLeftovers, TRANSIENT } from '../library/leftovers.ts'
import { VOLUME_NAMES } from '../runtime/docker/home-volumes.ts'
import { HOME_RECORDS, HomeRecords } from '../runtime/kubernetes/homes/records.ts'
import { HOME } from '../runtime/labels.ts'
import { PROCESS_HOMES } from '../runtime/process/runtime.ts'
import { EXPIRING } from '../snapshots/state-folder.ts'
import { ignore } from '../support/waiting.ts'
import { backendOf } from './backends/index.ts'
import type { Backend } from './backends/types.ts'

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

const STATE_FOLDERS = [...EXPIRING, PROCESS_HOMES, TRANSIENT, VOLUME_NAMES, HOME_RECORDS, '.']

export async function prune(config: KernelConfig, scope: Scope): Promise<Pruned> {
  const host = createHost(config)
  const backend = backendOf(host)
  const ownHomes = await backend.homes()
  const live = await usersOf(backend, ownHomes)
  const inUse = `${host.state.path} is in use by ${live.join(', ')}`
  if (scope === 'all' && live.length > 0) {
    throw new Error(
      `Nothing was removed, because ${inUse}. End the processes that \`kernelbox ps\` names, and try again.`,
    )
  }
  if (scope === 'all') await refuseHomesElsewhere(host.state.path, ownHomes)
  // Nothing outside its harness can tell which snapshots belong to a live container.
  const retentionMs = live.length > 0 ? Infinity : { dead: Infinity, expired: config.retentionMs, all: 0 }[scope]
  const { sandboxes, homes, snapshots } = await sweepLeftovers(host, retentionMs)
  // The home of a dead process's library kernel may have gone before the sweep, which then does not name it.
  const leftHomes = await backend.homes()
  const volumes = [...new Set([...homes, ...ownHomes.filter(home => !leftHomes.includes(home))])]
  const pruned: Pruned = { containers: sandboxes, volumes, snapshots, images: [], kept: [] }
  if (scope === 'dead') {
    pruned.kept.push('Saved variables and packages were kept. With --config, those past its `retentionMs` go.')
  } else if (live.length > 0) {
    pruned.kept.push(`Saved variables and packages were kept, because ${inUse}.`)
  }
  if (scope === 'all') await removeEmptyState(host.state.path, leftHomes)
  const { removed = [], kept = [] } = (await backend.pruneImages?.(scope === 'all')) ?? {}
  return { ...pruned, images: removed, kept: [...pruned.kept, ...kept] }
}

async function usersOf(backend: Backend, homes: string[]): Promise<string[]> {
  if (homes.length === 0) return []
  return (await backend.list())
    .filter(({ harness, abandoned, labels }) => harness !== 'dead' && !abandoned && homes.includes(labels[HOME] ?? ''))
    .map(({ name }) => name)
}

/** This config cannot see whether their pods are running, as when --config was forgotten. */
async function refuseHomesElsewhere(state: string, ownHomes: string[]): Promise<void> {
  const records = new HomeRecords(state)
  const home = (await records.list()).find(each => !ownHomes.includes(each))
  if (!home) return
  const namespace = (await records.read(home))?.namespace ?? 'unknown'
  throw new Error(
    `Nothing was removed, because ${state} has homes in the Kubernetes namespace "${namespace}". Run this with ` +
      `the --config for that namespace. If it no longer exists, delete ${join(state, HOME_RECORDS)}.`,
  )
}

/** Only empty folders go, since `snapshotDir` may hold files that are not ours. */
async function removeEmptyState(state: string, leftHomes: string[]): Promise<void> {
  const records = join(state, HOME_RECORDS)
  // Without the store's id, no sweep would find a home that is left.
  const hasOnlyId = (await readdir(records).catch(ignore))?.join() === 'id'
  if (hasOnlyId && leftHomes.length === 0) await rm(join(records, 'id'))
  for (const name of STATE_FOLDERS) await rmdir(join(state, name)).catch(ignore)
}

export function summary({ kept, ...removed }: Pruned): string {
  const counts = Object.entries(removed).map(
    ([kind, { length }]) => `${length} ${length === 1 ? kind.slice(0, -1) : kind}`,
  )
  return [`Removed ${counts.join(', ')}.`, ...kept].join('\n')
}
