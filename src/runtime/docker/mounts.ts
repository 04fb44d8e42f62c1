import { lstat, mkdir, realpath, stat } from 'node:fs/promises'
import { homedir } from 'node:os'
import { dirname, join, relative, resolve } from 'node:path'
import type { KernelConfig } from '../../config.ts'
import { RuntimeError } from '../../support/errors.ts'
import { resolveWorkspace } from '../preflight.ts'
import type { SandboxSpec, RuntimeHost, Placement } from '../types.ts'
import { VOLUME_ROOT } from './home.ts'
import { coverablePart, findHostVenvs, inWorkspaceView, type Venv, WORKSPACE_VIEW } from './venvs.ts'

export interface Bind {
  /** A path on the engine's machine. */
  source: string
  target: string
  readOnly: boolean
}

/** What a container sees of the host. */
export interface MountPlan {
  binds: Bind[]
  /** Paths in the container that an empty folder or file covers. */
  masks: { target: string; folder: boolean }[]
  venvs: VenvPlan
}

export interface VenvPlan {
  /** The workspace's real path. */
  workspace: string
  found: Venv[]
  /** Paths in the container that an empty, writable folder covers. */
  covers: string[]
  /** The `lib` of each venv that shares its folder with the user's files. Without it, the venv cannot be changed. */
  masks: string[]
  /** Where the container can read the first venv. */
  hostVenv?: string
  /** The folder that holds that venv. */
  hostProject?: string
}

interface Shared extends Bind {
  /** The source on this machine, without symlinks. */
  real: string
}

export function isWithin(folder: string, path: string): boolean {
  return path === folder || path.startsWith(folder.endsWith('/') ? folder : `${folder}/`)
}

export class MountPlanner {
  readonly #config: KernelConfig
  readonly #host: RuntimeHost
  /** What was masked for a workspace stays masked, even if a cell removes the symlink that led to it. */
  readonly #masked = new Map<string, string[]>()

  constructor(config: KernelConfig, host: RuntimeHost) {
    this.#config = config
    this.#host = host
  }

  async plan(spec: SandboxSpec, engineSockets: string[]): Promise<MountPlan> {
    const shared = await this.#shared(spec)
    const hidden = await this.#hidden(spec, shared, engineSockets)
    const venvs = await this.#venvs(spec, shared, hidden)
    // The whole workspace, since a cell could swap any folder in it for a symlink just before the engine mounts it.
    if (venvs.hostVenv) shared.push({ ...shared[0]!, target: WORKSPACE_VIEW, readOnly: true })
    const masks = new Map(venvs.masks.map(target => [target, true]))
    for (const path of hidden) {
      const folder = (await stat(path)).isDirectory()
      for (const target of targetsOf(shared, path)) masks.set(target, folder)
    }
    const binds = new Map(shared.map(bind => [bind.target, bind]))
    // A mount point cannot be renamed. Otherwise a cell could move a hidden path away from its name, or put a symlink
    // in the place of a mount's source, and the next container would see what it should not.
    const anchors = [...hidden.map(dirname), ...shared.map(({ real }) => real)]
    for (const bind of shared.filter(({ readOnly }) => !readOnly)) {
      for (const anchor of anchors) {
        for (let path = anchor; path !== bind.real && isWithin(bind.real, path); path = dirname(path)) {
          const pin = descend(bind, path)
          if (holderOf(shared, pin.target) === bind) binds.set(pin.target, pin)
        }
      }
    }
    return {
      binds: [...binds.values()].map(({ source, target, readOnly }) => ({ source, target, readOnly })),
      masks: [...masks].map(([target, folder]) => ({ target, folder })),
      venvs,
    }
  }

  async #venvs({ workspace: given }: Placement, shared: Shared[], hidden: string[]): Promise<VenvPlan> {
    const { real: workspace } = shared[0]!
    const { mounts, pythonPath } = this.#config
    const found = await findHostVenvs(workspace)
    const mounted = mounts.map(({ source, target = source }) => resolve(target))
    // A venv that the config names in any way is left as the config has it.
    const named = [...hidden, ...mounted, resolve(given, pythonPath)]
    const used = found.filter(({ path }) => {
      const paths = [path, ...targetsOf(shared, path)]
      return !hidden.some(each => isWithin(each, path)) && !paths.some(own => named.some(each => isWithin(own, each)))
    })
    // The view would show what such a mount lies over.
    const isOverlaid = shared.some(
      bind =>
        bind.real !== bind.target &&
        shared.some(own => own !== bind && own.real === workspace && isWithin(own.target, bind.target)),
    )
    const parts = await Promise.all(used.map(venv => coverablePart(workspace, venv)))
    const targets = (part: string, below = '') =>
      used.flatMap(({ path }, index) => (parts[index] === part ? targetsOf(shared, join(path, below)) : []))
    const first = used[0]?.path
    const hostVenv = first && !isOverlaid ? inWorkspaceView(workspace, first) : undefined
    const hostProject = first && dirname(first)
    return { workspace, found, covers: targets('all'), masks: targets('lib', 'lib'), hostVenv, hostProject }
  }

  /** Where a container sees that path of the host. A hidden one is nowhere. */
  async locate(spec: Placement, path: string): Promise<string | undefined> {
    const [shared, real] = await Promise.all([this.#shared(spec), realpath(path)])
    if ((await this.#hidden(spec, shared, [])).some(hidden => isWithin(hidden, real))) return undefined
    return targetsOf(shared, real)[0]
  }

  async #shared({ workspace, readOnly }: Placement): Promise<Shared[]> {
    const real = await resolveWorkspace(workspace)
    const source = this.#enginePath(resolve(workspace), real)
    const shared = [...new Set([resolve(workspace), real])].map(target => ({ source, real, target, readOnly }))
    for (const mount of this.#config.mounts) shared.push(await this.#mount(mount))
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
    for (const path of [workspace, ...this.#config.mounts.map(mount => mount.source)]) {
      await refuseWritableSymlink(resolve(path), shared)
    }
    // A mount that every conversation has may be this one's workspace.
    return shared.filter(bind => shared.find(other => other.target === bind.target) === bind)
  }

  async #mount({ source, target = source, readOnly }: KernelConfig['mounts'][number]): Promise<Shared> {
    const real = await realpath(source).catch((cause: Error) => {
      throw new RuntimeError(`${source} cannot be mounted: ${cause.message}. Create it, or remove it from \`mounts\`.`)
    })
    return { source: this.#enginePath(resolve(source), real), real, target: resolve(target), readOnly }
  }

  #enginePath(given: string, real: string): string {
    const longestFirst = Object.entries(this.#config.workspaceMap).sort(([a], [b]) => b.length - a.length)
    for (const path of [real, given]) {
      const match = longestFirst.find(([prefix]) => isWithin(resolve(prefix), path))
      if (match) return join(match[1], relative(match[0], path))
    }
    return real
  }

  /** The real paths to mask, none inside another. One that does not exist is left out: masking would create it. */
  async #hidden({ workspace }: Placement, shared: Shared[], engineSockets: string[]): Promise<string[]> {
    const { store, secrets } = this.#host
    const isShown = (path: string) => shared.some(({ real }) => isWithin(real, path))
    // The store is the exception, since snapshots will appear in it while the container runs.
    if (isShown(await futureRealpath(resolve(store)))) await mkdir(store, { recursive: true, mode: 0o700 })
    const asked = this.#config.hide.map(path => resolve(workspace, path.replace(/^~(?=\/)/, homedir)))
    const wanted = [store, ...secrets, ...engineSockets, ...asked, ...(this.#masked.get(workspace) ?? [])]
    const found = [...new Set((await Promise.all(wanted.map(existingRealpath))).flat())]
    for (const { real } of shared) {
      const cover = found.find(path => isWithin(path, real))
      if (!cover) continue
      throw new RuntimeError(
        `${real} cannot be shown to cells, because ${cover} is hidden from them, as are dsh's home, the snapshots, ` +
          "the engine's socket and all in `hide`. Choose a workspace, or a source in `mounts`, outside it.",
      )
    }
    const shown = found.filter(isShown)
    if (shown.length > 0) this.#masked.set(workspace, shown)
    return shown.filter(path => !shown.some(other => other !== path && isWithin(other, path)))
  }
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

function descend(bind: Shared, path: string): Shared {
  const rest = relative(bind.real, path)
  return { source: join(bind.source, rest), real: path, target: join(bind.target, rest), readOnly: bind.readOnly }
}

/** Every place in the container at which a real path of the host shows. */
function targetsOf(shared: Shared[], path: string): string[] {
  return shared
    .filter(bind => isWithin(bind.real, path) && holderOf(shared, descend(bind, path).target) === bind)
    .map(bind => descend(bind, path).target)
}

/** The innermost mount over a path in the container. */
function holderOf(shared: Shared[], target: string): Shared | undefined {
  return shared.filter(bind => isWithin(bind.target, target)).sort((a, b) => b.target.length - a.target.length)[0]
}

/** Cells run as this user, so what it cannot reach needs no mask. */
async function existingRealpath(path: string): Promise<string[]> {
  try {
    return [await realpath(path)]
  } catch (error) {
    const { code = '' } = error as NodeJS.ErrnoException
    if (['ENOENT', 'ENOTDIR', 'ELOOP', 'EACCES'].includes(code)) return []
    throw error
  }
}

async function futureRealpath(path: string): Promise<string> {
  return (await existingRealpath(path))[0] ?? join(await futureRealpath(dirname(path)), relative(dirname(path), path))
}
