import { join } from 'node:path'
import { ConfigError, harnessHome, type KernelConfig } from '../config.ts'
import { createRuntime } from '../runtime/index.ts'
import type { Runtime, RuntimeHost } from '../runtime/types.ts'
import { parseRules } from './egress/index.ts'
import { StateFolder } from './snapshots/retention.ts'
import { messageOf } from './types.ts'

export interface SiteOptions {
  /** Receives lines for a person to read while the image is built. */
  onProgress?: (line: string) => void
  confine?: RuntimeHost['confine']
}

/** What all trees under one config share: the runtime, and the folder for their state. */
export class Site {
  readonly config: KernelConfig
  readonly runtime: Runtime
  readonly state: StateFolder
  readonly onProgress: SiteOptions['onProgress']

  /** Throws a `ConfigError` for keys that are each valid but make no sense. */
  constructor(config: KernelConfig, { onProgress, confine }: SiteOptions = {}) {
    checkEgress(config)
    this.config = config
    this.onProgress = onProgress
    this.state = new StateFolder(config.snapshotDir ?? join(harnessHome(), 'kernelbox'))
    this.runtime = createRuntime(config, { store: this.state.path, secrets: [harnessHome()], confine })
  }

  /** Removes what dead harnesses of this user left running, and what has been unused for `retentionMs`. */
  async sweep(retentionMs = this.config.retentionMs): Promise<Record<'boxes' | 'homes' | 'snapshots', string[]>> {
    const snapshots = await this.state.expire(retentionMs)
    return { ...(await this.runtime.sweep(home => this.state.keepsHome(home))), snapshots }
  }
}

function checkEgress({ allowHosts, network }: KernelConfig): void {
  if (allowHosts.length > 0 && network !== 'none') {
    throw new ConfigError(`allowHosts restricts nothing on the network "${network}". Remove one of the two keys.`)
  }
  try {
    parseRules(allowHosts)
  } catch (error) {
    throw new ConfigError(messageOf(error))
  }
}
