// Lets the preflight notice a claim that does not hold the host's folder, and explains what it found.
import { randomBytes } from 'node:crypto'
import { rm, writeFile } from 'node:fs/promises'
import { join, resolve } from 'node:path'
import type { V1Pod } from '@kubernetes/client-node'
import type { KernelConfig } from '../../../config.ts'
import { debugLog } from '../../../support/log.ts'
import type { MountPlan } from '../../mounts/planner.ts'
import { MOUNT_UNSEEN, mountEvidence, WORKSPACE_DENIED, WORKSPACE_UNSEEN, workspaceEvidence } from '../../preflight.ts'
import type { Placement } from '../../types.ts'
import { entryAt, isWithin, unreachable } from '../../visibility/paths.ts'
import type { ClaimBind } from './claims.ts'

const MARKER = '.kernelbox-start-'
const CLAIMS_REMEDY = 'In `kubernetes.claims`, give the path at which this machine has the top of each claim'

export class Evidence {
  readonly #binds: ClaimBind[]
  readonly #mountPoints: string[]
  /** Absent when the pod has a copy. */
  readonly #workspace?: ClaimBind
  readonly #others: ClaimBind[]
  readonly #markers: string[] = []

  constructor(config: KernelConfig, { workspace }: Placement, mounts: MountPlan, binds: ClaimBind[]) {
    const bindAt = (path: string) => binds.find(({ target }) => target === resolve(path))
    this.#binds = binds
    this.#mountPoints = [...[...binds, ...mounts.masks].map(({ target }) => target), ...mounts.venvs.covers]
    this.#workspace = mounts.copy ? undefined : bindAt(workspace)
    this.#others = config.mounts
      .flatMap(({ source, target = source }) => bindAt(target) ?? [])
      .filter(bind => bind !== this.#workspace)
  }

  /** It may write to an empty folder, so `remove` must follow. */
  async gather(): Promise<string[]> {
    const items = this.#workspace ? await this.#ofFolder(this.#workspace) : []
    for (const bind of this.#others) {
      const isFolder = entryAt(bind.source)?.isDirectory()
      const names = isFolder ? await this.#ofFolder(bind).catch(unreachable) : ['']
      items.push(...mountEvidence(bind.target, names?.filter(isName) ?? []))
    }
    return items
  }

  async remove(): Promise<void> {
    for (const path of this.#markers.splice(0))
      await rm(path, { force: true }).catch(debugLog.failure('unmark a folder'))
  }

  explain(exitCode: number | undefined): string | undefined {
    if (exitCode === MOUNT_UNSEEN) {
      const places = this.#others.map(bind => `${bind.source} ${placeOf(bind)}`).join(', and for ')
      return `The pod does not see the files of an entry of \`mounts\`. It looked for ${places}. ${CLAIMS_REMEDY}.`
    }
    if (!this.#workspace) return undefined
    const workspace = `the workspace ${this.#workspace.source} ${placeOf(this.#workspace)}`
    if (exitCode === WORKSPACE_DENIED) {
      // A folder that the kubelet has made belongs to root.
      return `The pod may not read ${workspace}. ${accessRemedy()} Or the claim holds another folder. ${CLAIMS_REMEDY}.`
    }
    if (exitCode !== WORKSPACE_UNSEEN) return undefined
    return `The pod does not see the files of ${workspace}. ${CLAIMS_REMEDY}, or set \`workspaceSync: true\`.`
  }

  /** Cells have another user only when dsh is root. An access list may still let them in, so this refuses nothing. */
  warning({ spec }: V1Pod): string | undefined {
    const { runAsUser, runAsGroup } = spec?.securityContext ?? {}
    if (!this.#workspace || this.#workspace.readOnly || runAsUser === process.getuid?.()) return undefined
    const { source } = this.#workspace
    const { uid, gid, mode = 0n } = entryAt(source) ?? {}
    const mayWrite = Number(uid) === runAsUser ? 0o200 : Number(gid) === runAsGroup ? 0o020 : 0o002
    if (Number(mode) & mayWrite) return undefined
    return `Cells run as the user ${runAsUser}, who may not write to the workspace ${source}. ${accessRemedy()}`
  }

  /** The kubelet makes a folder that the claim lacks. An empty folder looks just like that, unless it gets a file. */
  async #ofFolder({ source, target, readOnly }: ClaimBind): Promise<string[]> {
    const provesNothing = (name: string) =>
      name.startsWith(MARKER) || this.#mountPoints.some(point => isWithin(join(target, name), point))
    const items = await workspaceEvidence(source, provesNothing)
    // New times on a folder and on the one above it would look like a rename to the `MountWatch`.
    const isNested = this.#binds.some(other => other.source !== source && isWithin(other.source, source))
    if (items.some(isName) || readOnly || isNested) return items
    const name = MARKER + randomBytes(6).toString('hex')
    this.#markers.push(join(source, name))
    const written = writeFile(join(source, name), '', { flag: 'wx' }).then(() => [name])
    return (await written.catch(debugLog.failure('mark a folder'))) ?? items
  }
}

function isName(item: string): boolean {
  return !item.startsWith('/')
}

function placeOf({ claim, subPath }: ClaimBind): string {
  return `${subPath ? `in the folder ${JSON.stringify(subPath)}` : 'at the top'} of the claim "${claim}"`
}

function accessRemedy(): string {
  return process.getuid?.() === 0
    ? 'dsh runs as root, which a pod may not. Run dsh as the owner of these files, or set `workspaceSync: true`.'
    : `Let the user ${process.getuid?.()} use that folder from the cluster's nodes, or set \`workspaceSync: true\`.`
}
