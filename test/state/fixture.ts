import { globSync, readFileSync } from 'node:fs'
import { basename, join } from 'node:path'
import { expect } from 'vitest'
import { decodeManifest, type Manifest } from '../../src/kernel/snapshots/manifest.ts'
import { until } from '../support/cells.ts'

type Stored = { snapshotDir: string }

/** The manifests of a kernel's only shell, oldest first. */
export function manifestFiles({ snapshotDir }: Stored): string[] {
  const generation = (path: string) => Number(basename(path).slice('snapshot-'.length))
  return globSync(join(snapshotDir, 'shells/*/snapshot-*'))
    .filter(path => /-\d+$/.test(path))
    .sort((a, b) => generation(a) - generation(b))
}

export function chunkFiles({ snapshotDir }: Stored): string[] {
  return globSync(join(snapshotDir, 'shells/*/chunks/*'))
}

/** Waits until that cell's snapshot is on disk. */
export function savedThrough(kernel: Stored, count: number): Promise<Manifest> {
  return until(() => {
    const manifest = decodeManifest(readFileSync(manifestFiles(kernel).at(-1)!, 'utf8'))
    expect(manifest).toMatchObject({ count })
    return manifest as Manifest
  })
}
