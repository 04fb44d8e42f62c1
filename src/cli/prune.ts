import { rmdir } from 'node:fs/promises'
import { join } from 'node:path'
import type { KernelConfig } from '../config.ts'
import type { KernelHost } from '../core/host.ts'
import { createHost } from '../create-host.ts'
import { sweepLeftovers, TRANSIENT } from '../library/leftovers.ts'
import { HomeVolumes, VOLUME_NAMES } from '../runtime/docker/home-volumes.ts'
import * as docker from '../runtime/docker/index.ts'
import { isOwn } from '../runtime/labels.ts'
import { EXPIRING } from '../snapshots/state-folder.ts'
import { ignore } from '../support/waiting.ts'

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
  const engine = host.runtime.capabilities.usesEngine ? await docker.Engine.connect(config.startupTimeoutMs) : undefined
  const live = engine ? await liveContainers(engine, host) : []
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
  if (engine) await pruneImages(engine, host, scope, pruned)
  return pruned
}

async function liveContainers(engine: docker.Engine, host: KernelHost): Promise<string[]> {
  const homes = await new HomeVolumes(host.state.path).list(engine)
  return (await docker.listContainers(engine))
    .filter(({ harness, labels }) => harness !== 'dead' && homes.includes(labels[docker.HOME] ?? ''))
    .map(({ name }) => name)
}

async function pruneImages(engine: docker.Engine, host: KernelHost, scope: Scope, pruned: Pruned): Promise<void> {
  const { config } = host
  const current = await docker.defaultImageName(config.build)
  const names =
    scope === 'all'
      ? await docker.listOwnImages(engine)
      : (await docker.listOldImages(engine, config.build)).filter(name => !config.image || !name.endsWith(config.image))
  if (names.length === 0) return
  if (await hasOtherUsers(engine, host)) {
    pruned.kept.push(`Other users have kernels on this engine, so these images were kept: ${names.join(', ')}.`)
  } else if (scope !== 'all' && !(await docker.findImage(engine, config.image ?? current))) {
    // It may be the only one that works, as on a machine that cannot build.
    pruned.kept.push(`${names.join(', ')} will go once \`kernelbox image build\` has made the present image.`)
  } else {
    for (const name of names) {
      if (await docker.removeImage(engine, name)) pruned.images.push(name)
      else pruned.kept.push(`The image ${name} was kept, because a container uses it.`)
    }
  }
}

/** An image has no owner, and another user's release may be the one that needs it. */
async function hasOtherUsers(engine: docker.Engine, host: KernelHost): Promise<boolean> {
  const { Volumes } = await engine.call('list volumes', abortSignal =>
    engine.docker.listVolumes({ filters: { label: [docker.OWNER] }, abortSignal }),
  )
  // These may have been made when the host had another name.
  const homes = new HomeVolumes(host.state.path)
  const own = await Promise.all((await homes.list(engine)).map(home => homes.nameOf(home)))
  return (Volumes ?? []).some(({ Name, Labels }) => !isOwn(Labels) && !own.includes(Name))
}

export function summary({ kept, ...removed }: Pruned): string {
  const counts = Object.entries(removed).map(
    ([kind, { length }]) => `${length} ${length === 1 ? kind.slice(0, -1) : kind}`,
  )
  return [`Removed ${counts.join(', ')}.`, ...kept].join('\n')
}
