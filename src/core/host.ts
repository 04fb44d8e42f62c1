import type { KernelConfig } from '../config.ts'
import type { NetworkSettings } from '../egress/settings.ts'
import type { Runtime } from '../runtime/types.ts'
import type { StateFolder } from '../snapshots/state-folder.ts'
import type { Clock } from '../support/clock.ts'
import type { Log } from '../support/log.ts'
import type { ContainerPool } from './pool.ts'

/** All that the core depends on. The conversations under one config share it. `createHost` makes the real one. */
export interface KernelHost {
  readonly config: KernelConfig
  readonly network: NetworkSettings
  readonly runtime: Runtime
  readonly pool: ContainerPool
  readonly state: StateFolder
  readonly clock: Clock
  readonly log: Log
  /** Receives lines for a person to read while the image is built. */
  readonly onProgress?: (line: string) => void
}

/** Removes what dead harnesses of this user left running, and what has been unused for `retentionMs`. */
export async function sweep(
  host: KernelHost,
  retentionMs = host.config.retentionMs,
): Promise<Record<'sandboxes' | 'homes' | 'snapshots', string[]>> {
  const snapshots = await host.state.expire(retentionMs)
  return { ...(await sweepRuntime(host)), snapshots }
}

/** The part of a sweep that needs the engine. It follows the expiry of the stored state. */
export function sweepRuntime({ runtime, state }: KernelHost): ReturnType<Runtime['sweep']> {
  return runtime.sweep(home => state.keepsHome(home))
}
