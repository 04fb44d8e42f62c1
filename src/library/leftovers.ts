// A kernel without an id deletes its state when it closes. If its process dies first, a later one does that for it.
import { mkdir, readdir, readFile, rm } from 'node:fs/promises'
import { join } from 'node:path'
import writeFileAtomic from 'write-file-atomic'
import type { Language } from '../config.ts'
import type { Shell } from '../kernel/shell.ts'
import type { Site } from '../kernel/site.ts'
import { type Placement, Tree } from '../kernel/tree.ts'
import { harnessLabels, harnessState, type Labels } from '../runtime/docker/labels.ts'
import { ignore } from '../runtime/waiting.ts'

/** The folder, in `snapshotDir`, with a record of each such kernel and its process. */
export const TRANSIENT = 'transient'

interface Transient {
  id: string
  language: Language
  process: Labels
}

/** The tree and the shell of a library kernel. They start nothing until they are used. */
export function kernelParts(site: Site, id: string, language: Language, placement: Placement): [Tree, Shell] {
  const tree = new Tree(site, `library:${id}`, placement)
  const ownsShared = language === 'python' || undefined
  return [tree, tree.shell({ language, key: `${tree.id}:${language}`, ownsShared })]
}

/** Resolves to the function that removes the record. It never rejects: a kernel works without one. */
export async function recordTransient(site: Site, id: string, language: Language): Promise<() => Promise<void>> {
  const folder = join(site.state.path, TRANSIENT)
  const record: Transient = { id, language, process: harnessLabels() }
  const path = join(folder, `${id}.json`)
  await mkdir(folder, { recursive: true, mode: 0o700 })
    .then(() => writeFileAtomic(path, JSON.stringify(record), { mode: 0o600, fsync: false }))
    .catch(ignore)
  return () => rm(path, { force: true }).catch(ignore)
}

/** `Site.sweep`, and before it the state of transient kernels whose process is dead. */
export async function sweepLeftovers(site: Site, retentionMs: number): ReturnType<Site['sweep']> {
  const folder = join(site.state.path, TRANSIENT)
  for (const name of await readdir(folder).catch(() => [])) {
    const path = join(folder, name)
    const record: Partial<Transient> | undefined = await readFile(path, 'utf8').then(JSON.parse).catch(ignore)
    if (!record?.id || !record.language || harnessState(record.process ?? {}, false) !== 'dead') continue
    const [tree] = kernelParts(site, record.id, record.language, { workspace: folder, readOnly: true })
    await tree.close({ forget: true })
    await rm(path, { force: true })
  }
  return site.sweep(retentionMs)
}
