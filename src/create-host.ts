// Connects the core to the real runtime, disk, clock and log.
import { join } from 'node:path'
import { ConfigError, harnessHome, type KernelConfig } from './config.ts'
import type { KernelHost } from './core/host.ts'
import { ContainerPool } from './core/pool.ts'
import { type NetworkSettings, readNetworkSettings } from './egress/settings.ts'
import { checkRuntimeKeys } from './runtime/config-check.ts'
import { capabilitiesOf, createRuntime, usesDefaultImage } from './runtime/index.ts'
import type { RuntimeHost } from './runtime/types.ts'
import { realFileSystem } from './snapshots/file-system.ts'
import { StateFolder } from './snapshots/state-folder.ts'
import { systemClock as clock } from './support/clock.ts'
import { messageOf } from './support/errors.ts'
import { debugLog as log } from './support/log.ts'

/** One for the process, so that the containers of a preset and of a profile count together. */
const pool = new ContainerPool(clock)

/** Starts nothing. Throws a `ConfigError` for keys that are each valid but contradict each other. */
export function createHost(
  config: KernelConfig,
  { onProgress, onWarning, confine }: Pick<KernelHost, 'onProgress'> & Pick<RuntimeHost, 'onWarning' | 'confine'> = {},
): KernelHost {
  checkRuntimeKeys(config)
  const network = networkOf(config)
  checkAdditions(config)
  const path = config.snapshotDir ?? join(harnessHome(), 'kernelbox')
  const state = new StateFolder(path, { fs: realFileSystem, clock, log })
  const hasUsedHome = (home: string) => state.hasUsedHome(home)
  const runtime = createRuntime(config, { store: path, secrets: [harnessHome()], hasUsedHome, onWarning, confine })
  return { config, network, runtime, pool, state, clock, log, onProgress }
}

function checkAdditions(config: KernelConfig): void {
  const { apt = [], pip = [] } = config.build
  if (apt.length + pip.length === 0 || usesDefaultImage(config)) return
  throw new ConfigError(
    'build.apt and build.pip add to the default image, which `image` or `runtime` turns off. Remove one of the keys. ' +
      'To publish the default image with them, see "Building the image" in docs/image.md.',
  )
}

function networkOf(config: KernelConfig): NetworkSettings {
  const { allowHosts, network } = config
  if (allowHosts.length > 0 && network !== 'none') {
    throw new ConfigError(`allowHosts restricts nothing on the network "${network}". Remove one of the two keys.`)
  }
  if (config.proxy !== undefined && !capabilitiesOf(config).proxied) {
    throw new ConfigError(
      '`proxy` is not used when `network` or `runtime: process` gives cells a network of their own. Remove one of ' +
        'the keys. To give such cells a proxy, set HTTPS_PROXY under `env`.',
    )
  }
  try {
    return readNetworkSettings(config, process.env)
  } catch (error) {
    throw new ConfigError(messageOf(error))
  }
}
