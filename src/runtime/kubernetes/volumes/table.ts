// The volumes of a pod and their mounts, as Kubernetes takes them.
import { dirname, join, relative } from 'node:path'
import type { V1Volume, V1VolumeMount } from '@kubernetes/client-node'
import { upwards } from '../../visibility/paths.ts'
import type { Step } from '../homes/helper.ts'
import type { ClaimPath } from './claims.ts'

/** No pod has this annotation, so a file with its value is empty. */
const NOTHING = "metadata.annotations['dsh-kernelbox/nothing']"
const EMPTY_FILE = 'empty-file'
const EMPTY_FOLDER = 'empty-folder'
/** Where the init container sees each volume. */
const PREPARED_ROOT = '/kernelbox-volumes'

interface Entry extends V1VolumeMount {
  /** Whether the mount point is a file. */
  isFile?: boolean
  /** The volume starts empty, so the mount points in it must be made. */
  needsMountPoints?: boolean
}

interface ClaimOptions {
  readOnly: boolean
  isFile?: boolean
  /** Another pod on the node may write to it, and a disk is attached to a node in only one way. */
  isInUse?: boolean
}

export class VolumeTable {
  readonly #volumes = new Map<string, V1Volume>()
  readonly #entries = new Map<string, Entry>()
  readonly #steps: { action: Step[0]; name: string; path: string }[] = []

  has(target: string): boolean {
    return this.#entries.has(target)
  }

  /** A pod that lists one claim twice never starts, so all mounts of a claim share a volume. */
  addClaim(target: string, { claim, subPath }: ClaimPath, { readOnly, isFile, isInUse }: ClaimOptions): void {
    const known = this.volumes.find(volume => volume.persistentVolumeClaim?.claimName === claim)
    const name = known?.name ?? `claim-${this.#volumes.size}`
    const isAllReadOnly = readOnly && !isInUse && (known?.persistentVolumeClaim?.readOnly ?? true)
    this.#volumes.set(name, { name, persistentVolumeClaim: { claimName: claim, readOnly: isAllReadOnly } })
    this.#entries.set(target, { name, mountPath: target, subPath: subPath || undefined, readOnly, isFile })
  }

  /** It counts as the container's memory. When it is full, a write fails. */
  addMemory(target: string, sizeMb: number): void {
    const name = `memory-${this.#volumes.size}`
    this.#volumes.set(name, { name, emptyDir: { medium: 'Memory', sizeLimit: `${Math.ceil(sizeMb)}Mi` } })
    this.#entries.set(target, { name, mountPath: target })
  }

  /** It is on the node's disk. No write fails, but the kubelet evicts a pod that is over the size. */
  addDisk(name: string, sizeMb: number, places: { target: string; readOnly: boolean }[]): void {
    this.#volumes.set(name, { name, emptyDir: { sizeLimit: `${sizeMb}Mi` } })
    for (const { target, readOnly } of places) {
      this.#entries.set(target, { name, mountPath: target, readOnly, needsMountPoints: true })
    }
  }

  addFileMask(target: string): void {
    const name = EMPTY_FILE
    this.#volumes.set(name, { name, downwardAPI: { items: [{ path: name, fieldRef: { fieldPath: NOTHING } }] } })
    this.#entries.set(target, { name, mountPath: target, subPath: name, readOnly: true, isFile: true })
  }

  /** They share one volume, except for those that hold a mount point. */
  addFolderMask(target: string, holdsMounts: boolean): void {
    const name = holdsMounts ? `mask-${this.#volumes.size}` : EMPTY_FOLDER
    this.#volumes.set(name, { name, emptyDir: { medium: 'Memory', sizeLimit: '1Mi' } })
    this.#entries.set(target, { name, mountPath: target, readOnly: true, needsMountPoints: true })
  }

  /** The kubelet would make a missing `subPath` too, but as root. */
  prepareHome(target: string): void {
    const { name, subPath = '' } = this.#entries.get(target)!
    this.#steps.push({ action: 'home', name, path: subPath })
  }

  get volumes(): V1Volume[] {
    return [...this.#volumes.values()]
  }

  /** The outermost first, since not every container runtime sorts them. */
  get mounts(): V1VolumeMount[] {
    return [...this.#entries.values()]
      .sort((a, b) => a.mountPath.length - b.mountPath.length)
      .map(({ name, mountPath, subPath, readOnly }) => ({ name, mountPath, subPath, readOnly }))
  }

  /**
   * The work of an init container, if there is any. The container runtime cannot make a mount point in a read-only
   * mount, and in another it gives the folders above to root.
   */
  get preparation(): { steps: Step[]; volumeMounts: V1VolumeMount[] } | undefined {
    const steps = [...this.#steps, ...[...this.#entries.values()].flatMap(entry => this.#mountPointOf(entry) ?? [])]
    if (steps.length === 0) return undefined
    const names = [...new Set(steps.map(({ name }) => name))]
    return {
      steps: steps.map(({ action, name, path }) => [action, join(PREPARED_ROOT, name, path)]),
      volumeMounts: names.map(name => ({ name, mountPath: join(PREPARED_ROOT, name) })),
    }
  }

  #mountPointOf({ mountPath, isFile }: Entry): { action: Step[0]; name: string; path: string } | undefined {
    const holder = this.#entries.get(upwards(dirname(mountPath)).find(path => this.has(path)) ?? '')
    if (!holder?.needsMountPoints) return undefined
    return { action: isFile ? 'file' : 'folder', name: holder.name, path: relative(holder.mountPath, mountPath) }
  }
}
