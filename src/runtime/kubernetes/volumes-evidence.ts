// Lets the preflight notice a claim that does not hold the host's folder, and explains what it found.
import { randomBytes } from 'node:crypto'
import { rm, writeFile } from 'node:fs/promises'
import { join, resolve } from 'node:path'
import type { V1Pod } from '@kubernetes/client-node'
import type { KernelConfig } from '../../config.ts'
import { debugLog } from '../../support/log.ts'
import type { MountPlan } from '../mounts/planner.ts'
import { WORKSPACE_DENIED, WORKSPACE_UNSEEN, workspaceEvidence } from '../preflight.ts'
import type { SandboxSpec } from '../types.ts'
import { entryAt, isWithin } from '../visibility/paths.ts'
import type { ClaimBind } from './volumes-claims.ts'

const MARKER = '.kernelbox-start-'

export interface Evidence {
  items: string[]
  explain(exitCode: number | undefined): string | undefined
  warning(pod: V1Pod): string | undefined
  /** Deletes what was written for it. It never rejects. */
  remove(): Promise<void>
}

export async function gatherEvidence(
  config: KernelConfig,
  spec: SandboxSpec,
  mounts: MountPlan,
  binds: ClaimBind[],
): Promise<Evidence> {
  const bindAt = (path: string) => binds.find(({ target }) => target === resolve(path))
  const workspace = mounts.copy ? undefined : bindAt(spec.workspace)
  const targets = [...[...binds, ...mounts.masks].map(({ target }) => target), ...mounts.venvs.covers]
  const namesIn = ({ source, target }: ClaimBind) =>
    workspaceEvidence(
      source,
      name => name.startsWith(MARKER) || targets.some(each => isWithin(join(target, name), each)),
    )
  const names = workspace ? await namesIn(workspace) : []
  const marker = workspace && !workspace.readOnly && !names.some(isName) ? await mark(workspace.source) : undefined
  return {
    items: marker ? [marker] : names,
    explain: exitCode => workspace && explain(exitCode, workspace),
    warning: pod => workspace && writeWarning(workspace, pod),
    remove: async () => {
      if (marker) await rm(join(workspace!.source, marker), { force: true }).catch(debugLog.failure('delete a marker'))
    },
  }
}

function isName(item: string): boolean {
  return !item.startsWith('/')
}

/** The kubelet makes a folder that the claim lacks, and that looks just like an empty workspace. */
function mark(folder: string): Promise<string | undefined> {
  const name = MARKER + randomBytes(6).toString('hex')
  return writeFile(join(folder, name), '', { flag: 'wx' }).then(() => name, debugLog.failure('mark a workspace'))
}

function explain(exitCode: number | undefined, workspace: ClaimBind): string | undefined {
  if (exitCode === WORKSPACE_UNSEEN) {
    return (
      `The pod does not see the files of the workspace ${workspace.source} ${placeOf(workspace)}. In ` +
      '`kubernetes.claims`, give the path at which this machine has the top of that claim, or set `workspaceSync: true`.'
    )
  }
  if (exitCode !== WORKSPACE_DENIED) return undefined
  return `The pod may not read the workspace ${workspace.source} ${placeOf(workspace)}. ${accessRemedy()}`
}

function placeOf({ claim, subPath }: ClaimBind): string {
  return `${subPath ? `in the folder ${JSON.stringify(subPath)}` : 'at the top'} of the claim "${claim}"`
}

function accessRemedy(): string {
  return process.getuid?.() === 0
    ? 'dsh runs as root, which a pod may not. Run dsh as the owner of these files, or set `workspaceSync: true`.'
    : `Let the user ${process.getuid?.()} use that folder from the cluster's nodes, or set \`workspaceSync: true\`.`
}

/** Only when dsh is root do cells have another user. An access list may still let them in, so this refuses nothing. */
function writeWarning({ source, readOnly }: ClaimBind, { spec }: V1Pod): string | undefined {
  const { runAsUser, runAsGroup } = spec?.securityContext ?? {}
  const folder = entryAt(source)
  if (readOnly || !folder || runAsUser === process.getuid?.()) return undefined
  const bit = Number(folder.uid) === runAsUser ? 0o200 : Number(folder.gid) === runAsGroup ? 0o020 : 0o002
  if (Number(folder.mode) & bit) return undefined
  return `Cells run as the user ${runAsUser}, who may not write to the workspace ${source}. ${accessRemedy()}`
}
