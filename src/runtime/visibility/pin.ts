// Code in the container can swap a file or folder for a symlink between a check of a path and its use. So a file is
// opened first, the system says which file that was, and all further access goes through the descriptor.
import { closeSync, constants, fstatSync, openSync, readlinkSync, realpathSync } from 'node:fs'

/** Linux: finds the file without opening it, which for a pipe or a device would have effects. */
const O_PATH = 0x200000
/** macOS: fails if any part of the path is a symlink. */
const O_NOFOLLOW_ANY = 0x20000000

export interface Pin {
  /** Where the file was when it was opened, without symlinks. */
  real: string
  /** Leads to that same file until `close()`, whatever happens to its name. */
  path: string
  close(): void
}

/** Synchronous, since a search pins thousands of files, and a trip to the thread pool costs more than the calls. */
export function pin(path: string | Buffer): Pin {
  return process.platform === 'darwin' ? pinOnMacOs(path) : pinOnLinux(path)
}

function pinOnLinux(path: string | Buffer): Pin {
  const fd = openSync(path, O_PATH)
  try {
    const real = readlinkSync(`/proc/self/fd/${fd}`)
    // The name of a file that has been replaced since gets this ending, with which it would match no rule of `hide`.
    if (real.endsWith(' (deleted)') && realpathSync.native(path) !== real) {
      throw new Error(`${path} was replaced while it was being opened. Try again.`)
    }
    return { real, path: `/proc/self/fd/${fd}`, close: () => closeSync(fd) }
  } catch (error) {
    closeSync(fd)
    throw error
  }
}

/** No path leads through the descriptor of a folder here, so a folder is used by its name. docs/strict.md says so. */
function pinOnMacOs(path: string | Buffer): Pin {
  const real = realpathSync.native(path)
  const fd = openSync(real, constants.O_RDONLY | constants.O_NONBLOCK | O_NOFOLLOW_ANY)
  return { real, path: fstatSync(fd).isDirectory() ? real : `/dev/fd/${fd}`, close: () => closeSync(fd) }
}

/** Nothing if there is no such file. */
export function pinIfPresent(path: string): Pin | undefined {
  try {
    return pin(path)
  } catch (error) {
    if (['ENOENT', 'ENOTDIR'].includes((error as NodeJS.ErrnoException).code!)) return undefined
    throw error
  }
}
