// A kernel without an id deletes its state when it closes. If its process dies first, a later one does that for it.
import { mkdir, readdir, readFile, rm } from 'node:fs/promises'
import { join } from 'node:path'
import writeFileAtomic from 'write-file-atomic'
import { Conversation } from '../core/conversation.ts'
import { type KernelHost, sweep } from '../core/host.ts'
import type { Shell } from '../core/shell.ts'
import { LANGUAGES } from '../languages/index.ts'
import type { Language } from '../languages/names.ts'
import { harnessLabels, harnessState, type Labels } from '../runtime/labels.ts'
import type { Placement } from '../runtime/types.ts'

/** The folder, in `snapshotDir`, with a record of each such kernel and its process. */
export const TRANSIENT = 'transient'

interface Transient {
  id: string
  language: Language
  process: Labels
}

/** The conversation and the shell of a library kernel. They start nothing until they are used. */
export type KernelParts = [Conversation, Shell]

export function kernelParts(host: KernelHost, id: string, language: Language, placement: Placement): KernelParts {
  const conversation = new Conversation(host, `library:${id}`, placement)
  const ownsShared = LANGUAGES[language].sharesProcess || undefined
  return [conversation, conversation.shell({ language, key: `${conversation.id}:${language}`, ownsShared })]
}

/** Resolves to the function that removes the record. It never rejects: a kernel works without one. */
export async function recordTransient(host: KernelHost, id: string, language: Language): Promise<() => Promise<void>> {
  const folder = join(host.state.path, TRANSIENT)
  const record: Transient = { id, language, process: harnessLabels() }
  const path = join(folder, `${id}.json`)
  await mkdir(folder, { recursive: true, mode: 0o700 })
    .then(() => writeFileAtomic(path, JSON.stringify(record), { mode: 0o600, fsync: false }))
    .catch(host.log.failure('record a transient kernel'))
  return () => rm(path, { force: true }).catch(host.log.failure('remove the record of a transient kernel'))
}

/** Deletes the state of transient kernels whose process is dead, and then sweeps. */
export async function sweepLeftovers(host: KernelHost, retentionMs: number): ReturnType<typeof sweep> {
  const folder = join(host.state.path, TRANSIENT)
  for (const name of (await readdir(folder).catch(host.log.failureUnlessMissing('list transient kernels'))) ?? []) {
    const path = join(folder, name)
    const record: Partial<Transient> | undefined = await readFile(path, 'utf8')
      .then(JSON.parse)
      .catch(host.log.failureUnlessMissing('read the record of a transient kernel'))
    if (!record?.id || !record.language || harnessState(record.process ?? {}, false) !== 'dead') continue
    const [conversation] = kernelParts(host, record.id, record.language, { workspace: folder, readOnly: true })
    await conversation.close({ forget: true })
    await rm(path, { force: true })
  }
  return sweep(host, retentionMs)
}
