// Before version 28, Docker runs a second dockerd at each start to set up the network `none`, and that is half of what
// the start costs it. With `NetworkDisabled` the container has the same loopback, but an empty /etc/hosts.
import { realpathSync } from 'node:fs'
import { join } from 'node:path'
import type { KernelConfig } from '../../config.ts'
import type { MountPlan } from '../mounts/planner.ts'
import { packageRoot } from '../payload.ts'
import { isWithin } from '../visibility/paths.ts'
import { type Engine, EngineError } from './engine.ts'

export const HOSTS_TARGET = '/etc/hosts'
const FIRST_QUICK_DOCKER = 28

/** Decides which containers skip that set-up, and get the package's hosts file instead. */
export class BareNetwork {
  readonly #config: KernelConfig
  readonly #file = join(realpathSync(packageRoot()), 'image', 'hosts')
  #usable = true

  constructor(config: KernelConfig) {
    this.#config = config
  }

  /** Nothing, if the container needs the usual set-up. */
  hostsFile({ description }: Engine, { binds, venvs, copy }: MountPlan): string | undefined {
    const { network, ociRuntime } = this.#config
    // A cell could replace the file with a link to any other.
    const writable = [...binds.filter(bind => !bind.readOnly).map(bind => bind.source), venvs.workspace]
    if (writable.some(folder => isWithin(folder, this.#file))) this.#usable = false
    const { product, version, defaultRuntime, selinux } = description
    const gains = network === 'none' && product === 'Docker' && parseInt(version) < FIRST_QUICK_DOCKER
    // gVisor leaves the loopback to the engine, and SELinux denies a file without a label. A copy may be for a remote engine.
    const works = (ociRuntime ?? defaultRuntime) === 'runc' && !selinux && !copy
    const hasOwn = binds.some(({ target }) => isWithin(target, HOSTS_TARGET))
    return this.#usable && gains && works && !hasOwn ? this.#file : undefined
  }

  /** Whether the start failed since the engine does not see the file, as from a virtual machine. It is then given up. */
  causedFailure(error: unknown): boolean {
    const caused = error instanceof EngineError && error.detail.includes(this.#file)
    if (caused) this.#usable = false
    return caused
  }
}
