// What a copy of the workspace takes the place of, and what the sync may do with each path.
import { isAbsolute, join, relative } from 'node:path'
import { RuntimeError } from '../../support/errors.ts'
import { SYNC_ROOT } from '../layout.ts'
import type { AccessRules } from '../types.ts'
import { futureRealpath, isWithin } from '../visibility/paths.ts'
import type { Shared } from './binds.ts'

/** An empty volume of the container's own. It is mounted for writing at `SYNC_ROOT`, and again at each target. */
export interface WorkspaceCopy {
  /** The workspace's real path on this machine. */
  source: string
  targets: string[]
  /** Of the mounts at the targets. */
  readOnly: boolean
  /** Where binds of other folders lie in the copy, relative to it. The engine would make these as root. */
  mountPoints: string[]
  /** For one sync. The host's venvs and what lies under a mount point are `outside`: they stay on their own side. */
  rules(): Promise<AccessRules>
}

export interface Separated extends Omit<WorkspaceCopy, 'rules'> {
  /** The binds that remain. */
  others: Shared[]
  /** The `mounts` that show a part of the workspace in its own place, innermost first. They only set its access. */
  parts: Shared[]
}

/** `shared` begins with the workspace. */
export function separateCopy(shared: Shared[], readOnly: boolean): Separated {
  const source = shared[0]!.real
  const others = shared.filter(({ real }) => !isWithin(source, real))
  // A mount of a folder above the workspace would show the host's own files, hidden ones included.
  const throughOthers = others
    .filter(({ real }) => isWithin(real, source))
    .map(({ real, target }) => join(target, relative(real, source)))
    .filter(place => !others.some(({ target }) => target === place))
  const own = shared.filter(({ real }) => real === source).map(({ target }) => target)
  const targets = [...new Set([...own, ...throughOthers])]
  const parts = shared.filter(({ real }) => real !== source && isWithin(source, real))
  for (const { real, given, target } of parts) {
    if (targets.some(root => join(root, relative(source, real)) === target)) continue
    throw new RuntimeError(
      `${given} cannot be mounted at ${target}, because it is part of the workspace, and the container has only a ` +
        'copy of that. Remove its `target` in `mounts`, or move the folder out of the workspace.',
    )
  }
  const reserved = shared.find(({ target }) => isWithin(SYNC_ROOT, target))
  if (reserved) {
    throw new RuntimeError(
      `Nothing can be mounted at ${reserved.target}, which the sync needs for itself. ` +
        'Choose another workspace, or another `target` in `mounts`.',
    )
  }
  const mountPoints = others.flatMap(({ target }) =>
    targets.filter(root => isWithin(root, target)).map(root => relative(root, target)),
  )
  parts.sort((a, b) => b.real.length - a.real.length)
  return { source, targets, readOnly, mountPoints: [...new Set(mountPoints)], others, parts }
}

/** `venvs` are paths in the container. */
export function copyRules(copy: Separated, isHidden: (real: string) => boolean, venvs: string[]): AccessRules {
  const { source, mountPoints, parts, readOnly } = copy
  const apart = [...mountPoints.map(path => join(source, path)), ...venvs]
  const realFolders = new Map<string, string>()
  return path => {
    const real = futureRealpath(isAbsolute(path) ? path : `${source}/${path}`, realFolders)
    if (isHidden(real)) return 'hidden'
    if (!isWithin(source, real) || apart.some(folder => isWithin(folder, real))) return 'outside'
    return readOnly || parts.find(part => isWithin(part.real, real))?.readOnly ? 'readable' : 'writable'
  }
}
