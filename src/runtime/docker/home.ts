import { dirname } from 'node:path'
import type { Payload } from '../payload.ts'
import { type Entry, tar } from './archive.ts'
import type { EngineDescription } from './engine.ts'

/** The volume's mount point. No workspace or image is likely to have it, even when the workspace is a user's home. */
export const VOLUME_ROOT = '/kernelbox'
export const HOME_FOLDER = `${VOLUME_ROOT}/home`
export const TEMP_FOLDER = `${VOLUME_ROOT}/tmp`

export interface User {
  uid: number
  gid: number
  groups: number[]
}

/** The ids in the container that are the harness user's outside it. On a rootless engine, that is root. */
export function containerUser({ rootless }: EngineDescription): User {
  if (rootless) return { uid: 0, gid: 0, groups: [] }
  const gid = process.getgid?.() ?? 0
  return { uid: process.getuid?.() ?? 0, gid, groups: (process.getgroups?.() ?? []).filter(group => group !== gid) }
}

/** Named by its content, so that neither code nor bytecode of another release is ever run. */
export function payloadFolder({ hash }: Payload): string {
  return `${VOLUME_ROOT}/code-${hash}`
}

/** What is unpacked into the volume before each start. A new volume belongs to root, so this also makes the home. */
export function volumeArchive(payload: Payload, { uid, gid }: User): Promise<Buffer> {
  const folders = new Set([HOME_FOLDER, TEMP_FOLDER])
  const files: Entry[] = []
  for (const [path, content] of payload.files) {
    const name = `${payloadFolder(payload)}/${path}`
    for (let folder = dirname(name); folder !== VOLUME_ROOT; folder = dirname(folder)) folders.add(folder)
    // A fixed time keeps the bytecode of the last start valid.
    files.push({ name, content, mode: 0o444, mtime: new Date(1e12) })
  }
  const entries: Entry[] = [...[...folders].sort().map(name => ({ name, type: 'directory' as const, mode: 0o700 })), ...files]
  return tar(entries.map(entry => ({ ...entry, uid, gid, name: entry.name.slice(VOLUME_ROOT.length + 1) })))
}
