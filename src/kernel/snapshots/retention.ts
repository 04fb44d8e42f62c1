import { existsSync } from 'node:fs'
import { mkdir, readdir, rm, stat, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { ignore } from '../../runtime/waiting.ts'
import { sha256 } from './manifest.ts'

const ID = /^[\da-f]{32}$/

export function idOf(...parts: string[]): string {
  return sha256(JSON.stringify(parts)).slice(0, 32)
}

/** The layout of `snapshotDir`: a folder for each shell, and a mark for each home that is worth keeping. */
export class StateFolder {
  readonly path: string

  constructor(path: string) {
    this.path = path
  }

  shell(key: string): string {
    return join(this.path, 'shells', idOf(key))
  }

  keepsHome(home: string): boolean {
    return existsSync(join(this.path, 'homes', home))
  }

  async touchHome(home: string): Promise<void> {
    await mkdir(join(this.path, 'homes'), { recursive: true, mode: 0o700 })
    await writeFile(join(this.path, 'homes', home), '', { mode: 0o600 })
  }

  async forgetHome(home: string): Promise<void> {
    await rm(join(this.path, 'homes', home), { force: true })
  }

  /** Deletes what has not been used for `ms`, and returns the shells that went. */
  async expire(ms: number): Promise<string[]> {
    await this.#expire('homes', ms)
    return this.#expire('shells', ms)
  }

  async #expire(kind: string, ms: number): Promise<string[]> {
    const expired: string[] = []
    for (const name of await readdir(join(this.path, kind)).catch(() => [])) {
      const path = join(this.path, kind, name)
      const found = ID.test(name) ? await stat(path).catch(ignore) : undefined
      if (!found || found.mtimeMs > Date.now() - ms) continue
      await rm(path, { recursive: true, force: true })
      expired.push(name)
    }
    return expired
  }
}
