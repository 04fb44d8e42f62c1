// The host's half of image/supervisor/preflight.py.
import { opendir, realpath, stat } from 'node:fs/promises'
import { isAbsolute } from 'node:path'
import { RuntimeError } from '../support/errors.ts'

export const OLD_PYTHON = 81
export const WORKSPACE_UNSEEN = 82
export const WORKSPACE_DENIED = 83
export const MOUNT_UNSEEN = 85

const SAMPLE_SIZE = 8

/** The workspace's real path, if it is a folder. */
export async function resolveWorkspace(workspace: string): Promise<string> {
  try {
    if (!isAbsolute(workspace)) throw new Error('its path is not absolute')
    const real = await realpath(workspace)
    if (!(await stat(real)).isDirectory()) throw new Error('it is not a folder')
    return real
  } catch (cause) {
    throw new RuntimeError(
      `The workspace ${workspace} cannot be used: ${(cause as Error).message}. Choose a folder that exists.`,
      { cause },
    )
  }
}

/**
 * What tells this folder from another at the same path, without writing to it: some of its names or, when it is
 * empty, its time. A mount point proves nothing, since the engine makes one where it is missing.
 */
export async function workspaceEvidence(workspace: string, isMountPoint: (name: string) => boolean): Promise<string[]> {
  const now = Date.now()
  const { mtimeMs } = await stat(workspace)
  const names: string[] = []
  let empty = true
  for await (const { name } of await opendir(workspace)) {
    empty = false
    // A name that is not UTF-8 would not survive the engine's JSON.
    if (!name.includes('\uFFFD') && !isMountPoint(name) && names.push(name) === SAMPLE_SIZE) break
  }
  return empty ? [`/${mtimeMs / 1000}/${now / 1000}`] : names
}

/** For another mount than the workspace: names in it, or one empty name if it is a file. */
export function mountEvidence(target: string, names: string[]): string[] {
  return names.map(name => `//${target}//${name}`)
}

export function lastOutput(stderr: string): string | undefined {
  return stderr ? `The supervisor's last output:\n${stderr}` : undefined
}
