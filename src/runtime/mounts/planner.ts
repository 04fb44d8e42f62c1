import { mkdir, realpath } from 'node:fs/promises'
import { dirname, isAbsolute, join, resolve } from 'node:path'
import type { KernelConfig } from '../../config.ts'
import { RuntimeError } from '../../support/errors.ts'
import type { AccessRules, Placement, RuntimeHost } from '../types.ts'
import { HiddenPaths, type Scope } from '../visibility/hidden-paths.ts'
import { writableMountPoints } from '../visibility/host-mounts.ts'
import { entryAt, futureRealpath, isWithin, upwards } from '../visibility/paths.ts'
import { parseHide } from '../visibility/patterns.ts'
import { Search } from '../visibility/search.ts'
import { type Bind, placesOf, type Shared, sharedPaths, targetsOf } from './binds.ts'
import { copyRules, separateCopy, type WorkspaceCopy } from './copy.ts'
import { type Mask, masksFor, pinsFor, refuseTooMany } from './masks.ts'
import { MountWatch } from './watch.ts'
import { coverablePart, findHostVenvs, inWorkspaceView, mayBeCellsOwn, type Venv, WORKSPACE_VIEW } from './venvs.ts'

export type { WorkspaceCopy }

/** Each keeps a list of its workspace's folders. */
const KEPT_SEARCHES = 16

/** What a container sees of the host. */
export interface MountPlan {
  binds: Bind[]
  masks: Mask[]
  /** Other spellings of masked paths. They get no mount, and the start must be refused unless they are covered too. */
  probes: string[]
  venvs: VenvPlan
  watch: MountWatch
  /** Present when the container gets a copy of the workspace. No bind or mask is then for a path in it. */
  copy?: WorkspaceCopy
}

export interface VenvPlan {
  /** The workspace's real path. */
  workspace: string
  found: Venv[]
  /** Paths in the container that an empty, writable folder covers. */
  covers: string[]
  /** The `lib` of each venv that shares its folder with the user's files. Without it, the venv cannot be changed. */
  masks: string[]
  /** For a copy, in place of `covers`: the sync leaves these paths alone, and the kernel makes the folders. */
  uncopied?: string[]
  /** Where the container can read the first venv. */
  hostVenv?: string
  /** The folder that holds that venv. */
  hostProject?: string
}

export class MountPlanner {
  readonly #config: KernelConfig
  readonly #host: RuntimeHost
  /** What was masked for a workspace stays masked, even if a cell removes the symlink that led to it. */
  readonly #masked = new Map<string, string[]>()
  /** By workspace, the most recently used last. */
  readonly #searches = new Map<string, Search>()

  constructor(config: KernelConfig, host: RuntimeHost) {
    this.#config = config
    this.#host = host
  }

  async plan(spec: Placement, engineSockets: string[], options: { copy?: boolean } = {}): Promise<MountPlan> {
    const all = await sharedPaths(this.#config, spec)
    const { paths, scope } = this.#hiding(spec, all, engineSockets)
    const allHidden = await this.#hidden(spec, paths, scope)
    const copied = options.copy ? separateCopy(all, spec.readOnly) : undefined
    const isCopied = (path: string) => !!copied && isWithin(copied.source, path)
    const shared = copied?.others ?? all
    const hidden = allHidden.filter(path => !isCopied(path))
    refuseTooMany(hidden.length, hidden)
    const hostVenvs = await this.#venvs(spec, all, allHidden)
    const { workspace, found, hostProject } = hostVenvs
    const venvs: VenvPlan = copied
      ? { workspace, found, hostProject, covers: [], masks: [], uncopied: hostVenvs.covers }
      : hostVenvs
    // The whole workspace, since a cell could swap any folder in it for a symlink just before the engine mounts it.
    if (venvs.hostVenv) shared.push({ ...shared[0]!, target: WORKSPACE_VIEW, readOnly: true })
    const covering = masksFor(shared, hidden)
    const masks = [...venvs.masks.map(target => ({ target, folder: true })), ...covering]
    const pins = pinsFor(shared, hidden, copied?.source)
    refuseTooMany(masks.length + pins.length, hidden)
    // A secret that no bind can show needs no check before each cell.
    const also = scope.also.filter(path => scope.shown.some(root => isWithin(root, futureRealpath(path))))
    const hiding = also.length + this.#config.hide.length > 0 ? { paths, scope: { ...scope, also } } : undefined
    const masked = covering.map(({ real }) => real)
    const watch = new MountWatch({ shared: all, pins, masked, hiding, venvs, copied: copied?.source })
    const covered = [...masks.map(({ target }) => target), ...venvs.covers]
    const below = (await mountsBelowReadOnly(shared, covered)).filter(({ real }) => !isCopied(real))
    return {
      binds: byTarget([...shared, ...pins, ...below]).map(({ source, target, readOnly }) => ({
        source,
        target,
        readOnly,
      })),
      masks: byTarget(masks).map(({ target, folder }) => ({ target, folder })),
      probes: [...new Set(covering.flatMap(({ probe }) => probe ?? []))],
      venvs,
      watch,
      ...(copied && {
        copy: {
          source: copied.source,
          targets: copied.targets,
          readOnly: copied.readOnly,
          mountPoints: copied.mountPoints,
          rules: async () => {
            const now = this.#hiding(spec, all, engineSockets)
            await this.#rememberHidden(spec, now.paths, now.scope)
            const isHidden = await now.paths.matcher(now.scope)
            const { covers, masks: libs } = await this.#venvs(spec, all, [], venv => !mayBeCellsOwn(venv, found))
            return copyRules(copied, isHidden, [...hostVenvs.covers, ...covers, ...libs])
          },
        },
      }),
    }
  }

  /** Where a container sees that path of the host. A hidden one is nowhere. */
  async locate(spec: Placement, path: string): Promise<string | undefined> {
    const [shared, real] = await Promise.all([sharedPaths(this.#config, spec), realpath(path)])
    const { paths, scope } = this.#hiding(spec, shared, [])
    return (await paths.matcher(scope))(real) ? undefined : targetsOf(shared, real)[0]
  }

  async accessRules(spec: Placement, engineSockets: string[]): Promise<AccessRules> {
    const shared = await sharedPaths(this.#config, spec)
    const { paths, scope } = this.#hiding(spec, shared, engineSockets)
    const isHidden = await paths.matcher(scope)
    // What a container writes to a covered venv never reaches the host.
    const { covers, masks } = await this.#venvs(spec, shared, [])
    const covered = [...covers, ...masks]
    const realFolders = new Map<string, string>()
    return path => {
      const real = futureRealpath(isAbsolute(path) ? path : `${spec.workspace}/${path}`, realFolders)
      if (isHidden(real)) return 'hidden'
      const places = placesOf(shared, real)
      if (places.length === 0) return 'outside'
      const isCovered = (target: string) => covered.some(cover => isWithin(cover, target))
      return places.every(({ readOnly, target }) => readOnly || isCovered(target)) ? 'readable' : 'writable'
    }
  }

  async #venvs(
    { workspace: given }: Placement,
    shared: Shared[],
    hidden: string[],
    counts: (venv: Venv) => boolean = () => true,
  ): Promise<VenvPlan> {
    const { real: workspace } = shared[0]!
    const { mounts, pythonPath } = this.#config
    const found = (await findHostVenvs(workspace)).filter(counts)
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

  #hiding({ workspace }: Placement, shared: Shared[], engineSockets: string[]): { paths: HiddenPaths; scope: Scope } {
    const { store, secrets } = this.#host
    const search = this.#searches.get(workspace) ?? new Search()
    this.#searches.delete(workspace)
    this.#searches.set(workspace, search)
    if (this.#searches.size > KEPT_SEARCHES) this.#searches.delete(this.#searches.keys().next().value!)
    const also = [store, ...secrets, ...engineSockets, ...(this.#masked.get(workspace) ?? [])].map(path =>
      resolve(path),
    )
    return {
      paths: new HiddenPaths(parseHide(this.#config.hide, workspace), search),
      scope: { shown: [...new Set(shared.map(({ real }) => real))], also: [...new Set(also)] },
    }
  }

  /** A copy gets no new plan when the host makes a link to a hidden path, and a cell can then remove that link. */
  async #rememberHidden({ workspace }: Placement, paths: HiddenPaths, scope: Scope): Promise<void> {
    const found = await paths.findMore(scope, new Set(this.#masked.get(workspace)))
    const more = found.filter(({ real, closed }) => !closed && scope.shown.some(root => isWithin(root, real)))
    const masked = [...(this.#masked.get(workspace) ?? []), ...more.map(({ real }) => real)]
    if (more.length > 0) this.#masked.set(workspace, [...new Set(masked)])
  }

  /** The real paths to mask, none inside another. One that does not exist is left out: masking would create it. */
  async #hidden({ workspace }: Placement, paths: HiddenPaths, scope: Scope): Promise<string[]> {
    const { store } = this.#host
    const isShown = (path: string) => scope.shown.some(root => isWithin(root, path))
    // The store is the exception, since snapshots will appear in it while the container runs.
    if (isShown(futureRealpath(resolve(store)))) await mkdir(store, { recursive: true, mode: 0o700 })
    const found = await paths.find(scope)
    for (const root of scope.shown) {
      const cover = found.find(({ real }) => isWithin(real, root))
      if (!cover) continue
      const link = cover.named === cover.real ? '' : ` It is hidden by way of ${JSON.stringify(cover.named)}.`
      throw new RuntimeError(
        `${root} cannot be shown to cells, because ${cover.real} is hidden from them, as are dsh's home, the snapshots, ` +
          `the engine's socket and all in \`hide\`.${link} Choose a workspace, or a source in \`mounts\`, outside it.`,
      )
    }
    const shown = found.filter(({ real }) => isShown(real))
    // A closed folder is hidden only while it is closed.
    const lasting = shown.flatMap(({ real, named, closed }) => (!closed ? real : named === real ? [] : named))
    if (lasting.length > 0) this.#masked.set(workspace, [...new Set(lasting)])
    const reals = new Set(shown.map(({ real }) => real))
    return [...reals].filter(path => !upwards(dirname(path)).some(folder => reals.has(folder)))
  }
}

/** Most engines make only the top of a bind read-only, and not the file systems that are mounted below it. */
async function mountsBelowReadOnly(shared: Shared[], covered: string[]): Promise<Shared[]> {
  const readOnly = shared.filter(bind => bind.readOnly)
  if (readOnly.length === 0) return []
  return (await writableMountPoints())
    .flatMap(path => readOnly.flatMap(bind => (path === bind.real ? [] : placesOf(shared, path, bind))))
    .filter(({ real, target }) => !covered.some(cover => isWithin(cover, target)) && entryAt(real))
}

function byTarget<Mount extends { target: string }>(mounts: Mount[]): Mount[] {
  return [...new Map(mounts.map(mount => [mount.target, mount])).values()]
}
