import { globSync, readFileSync } from 'node:fs'
import { basename, join } from 'node:path'
import { expect, onTestFinished } from 'vitest'
import { kernelConfigSchema } from '../../src/config.ts'
import { sweep } from '../../src/core/host.ts'
import { createHost } from '../../src/create-host.ts'
import { decodeManifest, type Manifest } from '../../src/snapshots/manifest.ts'
import { until } from '../support/cells.ts'
import { scratchFolder } from '../support/kernel.ts'

type Stored = { snapshotDir: string }

/** Options under which kernels find each other's state, as across restarts of the harness. */
export function lasting(snapshotDir = scratchFolder()) {
  const host = createHost(kernelConfigSchema.parse({ snapshotDir }))
  onTestFinished(() => sweep(host, 0).then())
  return { host, options: { id: 'lasting', snapshotDir, workspace: scratchFolder() } }
}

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
