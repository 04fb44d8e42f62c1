// How `diskMb` is divided in `snapshotDir`. docs/disk.md has the table.
import type { KernelConfig } from '../config.ts'

const MIB = 2 ** 20

/** The total that the shells' folders may reach with a write of each kind, and the total of answers and records. */
export interface Shares {
  chunks: number
  /** Higher, so that small changes are still saved when large values no longer fit. */
  manifests: number
  /** Higher again, since a manifest must be written before old states can be deleted. */
  freeing: number
  outputs: number
}

export function sharesOf(diskMb: number): Shares {
  const bytes = diskMb * MIB
  const outputs = Math.min(bytes / 8, 256 * MIB)
  const reserve = Math.min(bytes / 16, 32 * MIB)
  const freeing = bytes - outputs
  return { chunks: freeing - 2 * reserve, manifests: freeing - reserve, freeing, outputs }
}

/** What a kernel is told. It then leaves out a value that could never fit, before undo states are deleted for it. */
export function kernelSnapshotBytes({ diskMb, snapshotMaxBytes }: KernelConfig): number {
  return diskMb ? Math.min(snapshotMaxBytes, sharesOf(diskMb).chunks) : snapshotMaxBytes
}
