// A venv of the host holds programs for the host. A cell that repaired it for the container would break it for the user.
import { closeSync, constants, fstatSync, lstatSync, openSync, readSync } from 'node:fs'
import { lstat, readdir, realpath } from 'node:fs/promises'
import { basename, join, relative } from 'node:path'
import { VOLUME_ROOT } from '../layout.ts'

/** Where the container can read the workspace with its venvs uncovered. */
export const WORKSPACE_VIEW = `${VOLUME_ROOT}/workspace`
const USUAL_NAMES = ['.venv', 'venv']
const MAX_SEARCHED_FOLDERS = 200
const MAX_CONFIG_BYTES = 4096
const MAX_GIT_INDEX_BYTES = 32 << 20
const OWN_ENTRY = /^(\..*|bin|etc|include|lib|lib64|man|scripts|share|pyvenv\.cfg|CACHEDIR\.TAG)$/i
/** The default image's Python. What a cell does to a venv of that Python leaves it usable. */
const SAME_PYTHON = /^home = \/usr\/bin$[^]*^version(_info)? = 3\.13\b/m

export interface Venv {
  path: string
  /** Changes when the folder is made anew, which takes a mount off it. */
  identity: string
  config: string
}

/** A cell can put a link, a pipe or a huge file in the place of any file. */
function readStart(file: string, maxBytes: number): Buffer {
  const fd = openSync(file, constants.O_RDONLY | constants.O_NONBLOCK | constants.O_NOFOLLOW)
  try {
    const start = Buffer.allocUnsafe(Math.min(fstatSync(fd).size, maxBytes))
    return start.subarray(0, readSync(fd, start))
  } finally {
    closeSync(fd)
  }
}

/** Synchronous, since it runs before every cell, and a trip to the thread pool costs more than the call. */
function readVenv(path: string): Venv | undefined {
  try {
    const folder = lstatSync(path, { throwIfNoEntry: false })
    if (!folder?.isDirectory()) return undefined
    const config = readStart(join(path, 'pyvenv.cfg'), MAX_CONFIG_BYTES).toString()
    return config.includes(`${VOLUME_ROOT}/`)
      ? undefined
      : { path, identity: `${folder.ino}/${folder.birthtimeMs}`, config }
  } catch {
    return undefined // It is no venv, or one that neither this user nor a cell can read.
  }
}

/** The venvs that no cell made: any folder of the workspace that is one, and the usual names one level down. */
export async function findHostVenvs(workspace: string): Promise<Venv[]> {
  const entries = await readdir(workspace, { withFileTypes: true }).catch(() => [])
  const folders = entries.filter(entry => entry.isDirectory()).map(({ name }) => name)
  const searched = folders.sort().slice(0, MAX_SEARCHED_FOLDERS)
  const nested = searched.flatMap(folder => USUAL_NAMES.map(name => join(folder, name)))
  const linked = await Promise.all(USUAL_NAMES.map(name => realpath(join(workspace, name)).catch(() => '')))
  const others = [...searched, ...nested].map(path => join(workspace, path))
  const paths = new Set([...linked.filter(path => path.startsWith(`${workspace}/`)), ...others])
  const venvs = [...paths].flatMap(path => readVenv(path) ?? [])
  return venvs.filter(({ path }) => !venvs.some(other => path === join(other.path, basename(path))))
}

/** What of a venv can be covered without hiding the user's own files, or making git see files as deleted. */
export async function coverablePart(workspace: string, { path }: Venv): Promise<'all' | 'lib' | 'nothing'> {
  if (isTrackedByGit(workspace, join(path, 'pyvenv.cfg'))) return 'nothing'
  const others = (await readdir(path)).filter(name => !OWN_ENTRY.test(name))
  // Packages put files of their own there too.
  const usersFiles = USUAL_NAMES.includes(basename(path)) ? others.filter(name => /\.(py|ipynb)$/.test(name)) : others
  if (usersFiles.length === 0) return 'all'
  return (await lstat(join(path, 'lib')).catch(() => undefined))?.isDirectory() ? 'lib' : 'nothing'
}

/** It reads the index, since running git would run whatever a cell has put in the repository's config. */
function isTrackedByGit(workspace: string, file: string): boolean {
  try {
    return readStart(join(workspace, '.git/index'), MAX_GIT_INDEX_BYTES).includes(`${relative(workspace, file)}\0`)
  } catch {
    return false
  }
}

/** Whether the host has made a venv since `known` were found. No mount covers it yet. */
export function hasNewHostVenv(workspace: string, known: Venv[]): boolean {
  const paths = new Set([...USUAL_NAMES.map(name => join(workspace, name)), ...known.map(({ path }) => path)])
  return [...paths].some(path => {
    const [now, before] = [readVenv(path), known.find(venv => venv.path === path)]
    return now && now.identity !== before?.identity && (before || !SAME_PYTHON.test(now.config))
  })
}

/** `uv venv` in a cell makes one that looks like the host's. */
export function mayBeCellsOwn({ path, config }: Venv, known: Venv[]): boolean {
  return SAME_PYTHON.test(config) && !known.some(venv => venv.path === path)
}

export function inWorkspaceView(workspace: string, path: string): string {
  return join(WORKSPACE_VIEW, relative(workspace, path))
}
