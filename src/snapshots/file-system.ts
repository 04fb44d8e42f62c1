import * as fs from 'node:fs'
import writeFileAtomic from 'write-file-atomic'
import type { Clock } from '../support/clock.ts'
import type { Log } from '../support/log.ts'

export const PRIVATE_FILE = { mode: 0o600 }
export const PRIVATE_FOLDER = { recursive: true, mode: 0o700 }

/** The part of `node:fs` that snapshots use, so that tests can keep them in memory. */
export interface FileSystem extends Pick<
  typeof fs,
  | 'closeSync'
  | 'existsSync'
  | 'fstatSync'
  | 'mkdirSync'
  | 'openSync'
  | 'rmSync'
  | 'statSync'
  | 'writeFileSync'
  | 'promises'
> {
  writeFileAtomic(path: string, data: string | Buffer, options: typeof PRIVATE_FILE): Promise<void>
  /** Takes an exclusive lock, which lasts until the descriptor is closed. Resolves to false if another has it. */
  tryLock(fd: number): Promise<boolean>
}

export const realFileSystem: FileSystem = {
  ...fs,
  writeFileAtomic,
  // It is native code, with no build for some systems, so importing it may fail.
  tryLock: async fd => (await import('fs-native-extensions')).tryLock(fd),
}

export interface StorageServices {
  fs: FileSystem
  clock: Clock
  log: Log
}

/** The names in a folder, which need not exist. */
export async function listFolder({ fs, log }: StorageServices, folder: string): Promise<string[]> {
  return (await fs.promises.readdir(folder).catch(log.failureUnlessMissing('list a folder of snapshotDir'))) ?? []
}
