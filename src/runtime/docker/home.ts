import { basename } from 'node:path'
import { tar } from './archive.ts'
import type { EngineDescription } from './engine.ts'

/** The volume's mount point. No workspace or image is likely to have it, even when the workspace is a user's home. */
export const VOLUME_ROOT = '/kernelbox'
export const HOME_FOLDER = `${VOLUME_ROOT}/home`
export const TEMP_FOLDER = `${VOLUME_ROOT}/tmp`
/** A tmpfs that is filled at each start, so that no code of another release is ever run. */
export const CODE_FOLDER = `${VOLUME_ROOT}/code`
/** Where a task sees the volume that it copies from. */
export const SOURCE_ROOT = '/kernelbox-source'
export const SOURCE_HOME = `${SOURCE_ROOT}/home`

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

/**
 * A new volume belongs to root. For any other user this archive, unpacked into it before the start, makes the folders
 * that the bootstrap could not. On Docker 20.10 that costs 100 ms, which is why the payload travels by stdin instead.
 */
export async function homeArchive(engine: EngineDescription): Promise<Buffer | undefined> {
  const { uid, gid } = containerUser(engine)
  if (uid === 0 && !engine.remapsUsers) return undefined
  // Under userns-remap the engine shifts an archive's ids, but not those of this container.
  const mode = engine.remapsUsers ? 0o777 : 0o700
  const folder = (path: string, mode: number) => ({ name: basename(path), type: 'directory' as const, mode, uid, gid })
  // runc gives a tmpfs the mode of the folder that it covers, whatever its options say.
  return tar([folder(HOME_FOLDER, mode), folder(TEMP_FOLDER, mode), folder(CODE_FOLDER, 0o1777)])
}
