import { globSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { basename, dirname, join } from 'node:path'
import { gunzipSync } from 'node:zlib'
import { expect, onTestFinished } from 'vitest'
import { kernelConfigSchema } from '../../src/config.ts'
import { sweep } from '../../src/core/host.ts'
import { createHost } from '../../src/create-host.ts'
import { realFileSystem } from '../../src/snapshots/file-system.ts'
import { SnapshotStore } from '../../src/snapshots/store.ts'
import { systemClock } from '../../src/support/clock.ts'
import { debugLog } from '../../src/support/log.ts'
import type { KernelOptions } from '../../src/library.ts'
import { until } from '../support/cells.ts'
import { scratchFolder, testKernel } from '../support/kernel.ts'

type Stored = { snapshotDir: string }

/** Options under which kernels find each other's state, as across restarts of the harness. */
export function lasting(snapshotDir = scratchFolder()) {
  const host = createHost(kernelConfigSchema.parse({ snapshotDir }))
  onTestFinished(() => sweep(host, 0).then())
  return { host, options: { id: 'lasting', snapshotDir, workspace: scratchFolder() } }
}

export function readFixture(name: string) {
  return JSON.parse(readFileSync(join(import.meta.dirname, 'fixtures', name), 'utf8'))
}

/** Options for a state folder with these files, each given gzipped and in base64. */
export function stored(files: Record<string, string>) {
  const { options } = lasting()
  for (const [name, data] of Object.entries(files)) {
    const path = join(options.snapshotDir, name)
    mkdirSync(dirname(path), { recursive: true })
    writeFileSync(path, gunzipSync(Buffer.from(data, 'base64')))
  }
  return options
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
export function savedThrough(kernel: Stored, count: number) {
  return until(async () => {
    const services = { fs: realFileSystem, clock: systemClock, log: debugLog }
    const store = new SnapshotStore(dirname(manifestFiles(kernel).at(-1)!), Infinity, services)
    await store.load()
    const { summary, variables, skippedVariables, parts, chunks } = store.latest!
    expect(summary.count).toBe(count)
    return { ...summary, names: variables, skipped: skippedVariables, parts, chunks }
  })
}

/** Runs a cell, restarts the container, and runs another. */
export async function acrossRestart(before: string, after: string, options: KernelOptions = {}) {
  const kernel = await testKernel(options)
  const first = await kernel.run(before)
  expect(first.status, first.text).toBe('ok')
  await kernel.restart()
  return { ...(await kernel.run(after)), kernel }
}
