// Which claim holds each path of the host that a pod is given.
import { join, relative, resolve } from 'node:path'
import type { KernelConfig } from '../../../config.ts'
import { RuntimeError } from '../../../support/errors.ts'
import type { Bind } from '../../mounts/binds.ts'
import type { MountPlan } from '../../mounts/planner.ts'
import { futureRealpath, isWithin, upwards } from '../../visibility/paths.ts'

/** A folder of a claim. An empty `subPath` is its top. */
export interface ClaimPath {
  claim: string
  subPath: string
}

export type ClaimBind = Bind & ClaimPath

/** Whether a pod gets a copy of the workspace at that real path, and not a claim. */
export function isCopied(config: KernelConfig, real: string): boolean {
  return config.workspaceSync || !new Claims(config).find(real)
}

export class Claims {
  readonly #homesClaim?: string
  /** The innermost first. */
  readonly #folders: { real: string; claim: string }[]

  constructor({ kubernetes: { claims = {}, homes } }: KernelConfig) {
    this.#homesClaim = homes?.claim
    this.#folders = Object.entries(claims)
      .map(([folder, claim]) => ({ real: futureRealpath(resolve(folder)), claim }))
      .sort((a, b) => b.real.length - a.real.length)
  }

  find(real: string): ClaimPath | undefined {
    const folder = this.#folders.find(each => isWithin(each.real, real))
    return folder && { claim: folder.claim, subPath: relative(folder.real, real) }
  }

  bindsOf(mounts: MountPlan): ClaimBind[] {
    return [...mounts.binds, ...this.#nested(mounts)].map(bind => ({ ...bind, ...this.#require(bind.source) }))
  }

  /** A claim does not show another one that the host has mounted inside its folder. */
  #nested({ binds, masks, venvs, copy }: MountPlan): Bind[] {
    const others = [...masks.map(({ target }) => target), ...venvs.covers, ...(copy?.targets ?? [])]
    const taken = new Set([...binds.map(({ target }) => target), ...others])
    return binds.flatMap(bind =>
      this.#folders
        .filter(({ real }) => real !== bind.source && isWithin(bind.source, real))
        .map(({ real }) => ({ ...bind, source: real, target: join(bind.target, relative(bind.source, real)) }))
        .filter(({ target }) => upwards(target).find(path => taken.has(path)) === bind.target),
    )
  }

  #require(source: string): ClaimPath {
    const found = this.find(source)
    if (!found) {
      throw new RuntimeError(
        `${source} cannot be mounted in a pod, because no claim holds it. Name the claim that has this folder in ` +
          '`kubernetes.claims`, move the folder into the workspace, or remove it from `mounts`.',
      )
    }
    if (found.claim === this.#homesClaim && found.subPath === '') {
      throw new RuntimeError(
        `${source} cannot be mounted in a pod, because it would show the homes of other conversations. ` +
          'Give `kubernetes.homes.claim` a claim of its own, or choose a folder further down.',
      )
    }
    return found
  }
}
