import type { EngineDescription } from './engine.ts'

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
