// Which paths of the host a container is given, and where they show in it.
import { lstat, realpath } from 'node:fs/promises'
import { dirname, join, relative, resolve } from 'node:path'
import type { KernelConfig } from '../../config.ts'
import { RuntimeError } from '../../support/errors.ts'
import { resolveWorkspace } from '../preflight.ts'
import type { Placement } from '../types.ts'
import { isWithin } from '../visibility/paths.ts'
import { VOLUME_ROOT } from '../layout.ts'

export interface Bind {
  /** A path on the engine's machine. */
  source: string
  target: string
  readOnly: boolean
}

export interface Shared extends Bind {
  /** The source on this machine, without symlinks. */
  real: string
  /** The source on this machine, as the user wrote it. */
  given: string
}

/** The workspace, which comes first, and the `mounts`. */
export async function sharedPaths(config: KernelConfig, { workspace, readOnly }: Placement): Promise<Shared[]> {
  const real = await resolveWorkspace(workspace)
  const given = resolve(workspace)
  const source = enginePath(config, given, real)
  const shared = [...new Set([given, real])].map(target => ({ source, real, given, target, readOnly }))
  for (const mount of config.mounts) shared.push(await resolveMount(config, mount))
  for (const [index, { target }] of shared.entries()) {
    if (target === '/' || isWithin(VOLUME_ROOT, target)) {
      throw new RuntimeError(
        `Nothing can be mounted at ${target}, which the container needs for itself. ` +
          'Choose another workspace, or another `target` in `mounts`.',
      )
    }
    const first = shared.find(other => other.target === target)
    if (first !== shared[index] && first?.real !== shared[index]?.real) {
      throw new RuntimeError(`Two folders would be mounted at ${target}. Choose another \`target\` in \`mounts\`.`)
    }
  }
  for (const path of [workspace, ...config.mounts.map(mount => mount.source)]) {
    await refuseWritableSymlink(resolve(path), shared)
  }
  // A writable mount of a folder above the workspace would be a second way into it.
  const above = shared.filter(bind => readOnly && !bind.readOnly && bind.real !== real && isWithin(bind.real, real))
  shared.push(...above.flatMap(bind => placesOf(shared, real, bind)).map(place => ({ ...place, readOnly })))
  // A mount that every conversation has may be this one's workspace.
  return shared.filter(bind => shared.find(other => other.target === bind.target) === bind)
}

async function resolveMount(config: KernelConfig, mount: KernelConfig['mounts'][number]): Promise<Shared> {
  const { source, target = source, readOnly } = mount
  const real = await realpath(source).catch((cause: Error) => {
    throw new RuntimeError(`${source} cannot be mounted: ${cause.message}. Create it, or remove it from \`mounts\`.`)
  })
  const given = resolve(source)
  return { source: enginePath(config, given, real), real, given, target: resolve(target), readOnly }
}

function enginePath({ workspaceMap }: KernelConfig, given: string, real: string): string {
  const longestFirst = Object.entries(workspaceMap).sort(([a], [b]) => b.length - a.length)
  for (const path of [real, given]) {
    const match = longestFirst.find(([prefix]) => isWithin(resolve(prefix), path))
    if (match) return join(match[1], relative(match[0], path))
  }
  return real
}

/** A cell could point it anywhere, and the next container would mount that. */
async function refuseWritableSymlink(source: string, shared: Shared[]): Promise<void> {
  for (let path = source; path !== dirname(path); path = dirname(path)) {
    if (!(await lstat(path)).isSymbolicLink()) continue
    const folder = await realpath(dirname(path))
    if (!shared.some(({ real, readOnly }) => !readOnly && isWithin(real, folder))) continue
    throw new RuntimeError(
      `${source} cannot be mounted, because cells could change the symlink ${path}. ` +
        `Name the real path, ${await realpath(source)}, as the workspace or as the \`source\` in \`mounts\`.`,
    )
  }
}

/** Every place in the container at which a real path of the host shows, as a bind of that path. */
export function placesOf(shared: Shared[], path: string, through?: Shared): Shared[] {
  return (through ? [through] : shared).flatMap(bind => {
    if (!isWithin(bind.real, path)) return []
    const rest = path.slice(bind.real.length + (bind.real === '/' ? 0 : 1))
    const place = { ...bind, source: join(bind.source, rest), real: path, given: path, target: join(bind.target, rest) }
    return holderOf(shared, place.target) === bind ? place : []
  })
}

export function targetsOf(shared: Shared[], path: string): string[] {
  return placesOf(shared, path).map(({ target }) => target)
}

/** The path of the host that lies under a bind, if the bind is inside another. */
export function mountPointOf(shared: Shared[], { target }: Bind): string | undefined {
  const outer = holderOf(shared, dirname(target))
  return outer && join(outer.real, relative(outer.target, target))
}

/** The innermost mount over a path in the container. */
function holderOf(shared: Shared[], target: string): Shared | undefined {
  return shared.filter(bind => isWithin(bind.target, target)).sort((a, b) => b.target.length - a.target.length)[0]
}
