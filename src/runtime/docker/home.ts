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
