import type { BigIntStats } from 'node:fs'
import { dirname } from 'node:path'
import { messageOf } from '../../support/errors.ts'
import type { Outdated } from '../types.ts'
import type { HiddenPaths, Scope } from '../visibility/hidden-paths.ts'
import { isSameInode, MountPoint } from '../visibility/identity.ts'
import { entryAt, existingRealpath, isWithin, upwards } from '../visibility/paths.ts'
import { mountPointOf, type Shared, targetsOf } from './binds.ts'
import { hasNewHostVenv, type Venv } from './venvs.ts'

export interface Watched {
  shared: Shared[]
  pins: Shared[]
  /** The real paths that have masks. */
  masked: string[]
  /** Absent when nothing can come to be hidden. */
  hiding?: { paths: HiddenPaths; scope: Scope }
  venvs: { workspace: string; found: Venv[] }
  /** The workspace's real path, if the container has a copy. Each sync then decides what is hidden in it. */
  copied?: string
}

/** Remembers what the host's paths were when a container was planned, and tells when its mounts no longer fit them. */
export class MountWatch {
  readonly #watched: Watched
  readonly #sources: { given: string; real: string; stats?: BigIntStats }[]
  readonly #masks: Map<string, MountPoint>
  readonly #pins: MountPoint[]
  /** Of the binds that lie inside another. */
  #nested: MountPoint[]
  /** Until the first check: the times of each source that a cell could rename, and of its folder. */
  #renamable: { path: string; times: (bigint | undefined)[] }[]
  #stopWatching?: () => void
  #unsafe?: Outdated

  constructor(watched: Watched) {
    const { shared, pins, masked } = watched
    const nested = shared.flatMap(bind => mountPointOf(shared, bind) ?? []).filter(path => !isInCopy(watched, path))
    const pinned = [...new Set(pins.map(({ real }) => real))]
    this.#watched = watched
    const mounted = shared.filter(({ real }) => !isInCopy(watched, real))
    const sources = new Map(mounted.map(({ given, real }) => [given, real]))
    this.#sources = [...sources].map(([given, real]) => ({ given, real, stats: entryAt(real) }))
    this.#masks = new Map(masked.map(path => [path, new MountPoint(path)]))
    this.#pins = pinned.map(path => new MountPoint(path))
    this.#nested = [...new Set(nested)].map(path => new MountPoint(path))
    const isRenamable = (path: string) =>
      shared.some(({ real, readOnly }) => !readOnly && isWithin(real, dirname(path)))
    const paths = new Set([...pinned, ...sources.values()].filter(isRenamable))
    this.#renamable = [...paths].map(path => ({ path, times: renameTimes(path) }))
  }

  /** For when the container has its mounts. */
  open(): void {
    this.#stopWatching = this.#watched.hiding?.paths.keepWatching()
    for (const point of this.#points) point.hold()
    // The others lie in a mask, or on the engine's machine.
    this.#nested = this.#nested.filter(point => point.exists)
  }

  close(): void {
    this.#stopWatching?.()
    this.#stopWatching = undefined
    for (const point of this.#points) point.release()
  }

  /** It never rejects: what cannot be checked is unsafe. */
  async check(): Promise<Outdated | undefined> {
    try {
      const { hiding, venvs } = this.#watched
      const replaced = this.#replacedSource()
      // What is hidden in the old folder can no longer be checked.
      const broken =
        this.#swappedSource() ?? (hiding && (replaced ?? (await this.#unmasked(hiding)))) ?? this.#detached()
      if (broken) this.#unsafe ??= { cause: replaced ?? broken, unsafe: true }
      if (this.#unsafe || replaced) return this.#unsafe ?? { cause: replaced!, unsafe: false }
      const hasVenv = hasNewHostVenv(venvs.workspace, venvs.found)
      return hasVenv ? { cause: { kind: 'host-venv-made' }, unsafe: false } : undefined
    } catch (error) {
      return (this.#unsafe ??= { cause: { kind: 'mounts-unchecked', problem: messageOf(error) }, unsafe: true })
    }
  }

  get #points(): MountPoint[] {
    return [...this.#masks.values(), ...this.#pins, ...this.#nested]
  }

  /** A bind keeps its source's inode, so no other file can get that number. */
  #replacedSource(): Outdated['cause'] | undefined {
    const source = this.#sources.find(
      ({ given, real, stats }) =>
        !stats || !isSameInode(stats, entryAt(real)) || (given !== real && existingRealpath(given) !== real),
    )
    return source && { kind: 'source-replaced', path: source.given }
  }

  /** Another container's cell may have put a symlink there while the engine mounted it, and the folder back since. */
  #swappedSource(): Outdated['cause'] | undefined {
    if (this.#renamable.length === 0) return undefined
    const swapped = this.#renamable.find(
      ({ path, times }) => existingRealpath(path) !== path || renameTimes(path).every((time, at) => time !== times[at]),
    )
    this.#renamable = []
    return swapped && { kind: 'mount-detached', path: swapped.path }
  }

  async #unmasked({ paths, scope }: NonNullable<Watched['hiding']>): Promise<Outdated['cause'] | undefined> {
    for (const { real, closed } of await paths.findMore(scope, this.#masks)) {
      if (isInCopy(this.#watched, real) || upwards(real).some(path => this.#masks.has(path))) continue
      const isShown = targetsOf(this.#watched.shared, real).length > 0
      const coversShown = scope.shown.some(root => upwards(root).includes(real))
      if (isShown || coversShown) return { kind: closed ? 'folder-closed' : 'hidden-path-appeared', path: real }
    }
    return undefined
  }

  #detached(): Outdated['cause'] | undefined {
    for (const [path, mask] of this.#masks) {
      const state = mask.check()
      if (state === 'replaced') return { kind: 'hidden-path-replaced', path }
      if (state === 'same') continue
      // Nothing is exposed. Whatever gets that name next is new.
      mask.release()
      this.#masks.delete(path)
    }
    const isNeeded = ({ path }: MountPoint) =>
      [...this.#masks.keys(), ...this.#sources.map(({ real }) => real)].some(below => isWithin(path, below))
    const point =
      this.#pins.find(pin => pin.check() !== 'same' && isNeeded(pin)) ??
      this.#nested.find(each => each.check() !== 'same')
    return point && { kind: 'mount-detached', path: point.path }
  }
}

function isInCopy({ copied }: Watched, path: string): boolean {
  return copied !== undefined && path !== copied && isWithin(copied, path)
}

/** A rename changes both. Ordinary work in either folder changes one. */
function renameTimes(path: string): (bigint | undefined)[] {
  return [entryAt(path)?.ctimeNs, entryAt(dirname(path))?.ctimeNs]
}
