// Which volume holds each home of a store.
import { mkdir, readdir, readFile, rm, stat } from 'node:fs/promises'
import { hostname } from 'node:os'
import { join } from 'node:path'
import writeFileAtomic from 'write-file-atomic'
import { debugLog } from '../../support/log.ts'
import { ignore } from '../../support/waiting.ts'
import { listHomes, removeVolume } from './cleanup.ts'
import type { Engine } from './engine.ts'
import { hasMachineId, HOME, LABEL, OWNER, storeId } from '../labels.ts'

/** The folder, in the store, with the host's name under which each home was made. Only a machine without an id needs it. */
export const VOLUME_NAMES = 'volumes'

/**
 * A volume's name can depend on the host's, which macOS changes with the network. Then the store keeps the host's name.
 * The user and the store's path still count, so a copy of the store does not reach the original's homes.
 */
export class HomeVolumes {
  readonly #store: string

  constructor(store: string) {
    this.#store = store
  }

  /** For a start. The volume need not exist yet. */
  async claim(engine: Engine, home: string): Promise<string> {
    if (hasMachineId()) return this.#name(home)
    const recorded = await this.#recordedHost(home)
    if (recorded) return this.#name(home, recorded)
    const host = (await this.#hostOfEarlierRelease(engine, home)) ?? hostname()
    await mkdir(join(this.#store, VOLUME_NAMES), { recursive: true, mode: 0o700 })
      .then(() => writeFileAtomic(this.#record(home), host, { mode: 0o600, fsync: false }))
      .catch(debugLog.failure("record a home's volume"))
    return this.#name(home, host)
  }

  async nameOf(home: string): Promise<string> {
    return this.#name(home, await this.#recordedHost(home))
  }

  async list(engine: Engine): Promise<string[]> {
    const recorded = await readdir(join(this.#store, VOLUME_NAMES)).catch(debugLog.failureUnlessMissing('list homes'))
    const homes = (recorded ?? []).filter(name => /^[\da-f]+$/.test(name))
    return [...new Set([...(await listHomes(engine, storeId(this.#store))), ...homes])]
  }

  /** False when there is no such volume, or a container uses it. */
  async remove(engine: Engine, home: string): Promise<boolean> {
    const recorded = await this.#recordedHost(home)
    const name = this.#name(home, recorded)
    const removed = await removeVolume(engine, name)
    if (recorded && (removed || !(await volumesOf(engine, home)).some(({ Name }) => Name === name))) {
      await rm(this.#record(home), { force: true })
    }
    return removed
  }

  /**
   * An earlier release recorded nothing, but a volume's labels tell under which name of the host it was made. Another
   * machine on this engine could have the same store path and home, so the match must be the only one, for a home that
   * this store already had.
   */
  async #hostOfEarlierRelease(engine: Engine, home: string): Promise<string | undefined> {
    const mark = await stat(join(this.#store, 'homes', home)).catch(ignore)
    if (!mark || mark.birthtimeMs > performance.timeOrigin) return undefined
    const hosts = (await volumesOf(engine, home)).flatMap(({ Name, Labels }) => {
      const host = Labels[OWNER]?.replace(/^\d+@/, '')
      return Name === this.#name(home, host) ? [host] : []
    })
    return hosts.length === 1 ? hosts[0] : undefined
  }

  #name(home: string, host?: string): string {
    return `${LABEL}-${storeId(this.#store, host)}-${home}`
  }

  #record(home: string): string {
    return join(this.#store, VOLUME_NAMES, home)
  }

  async #recordedHost(home: string): Promise<string | undefined> {
    const host = await readFile(this.#record(home), 'utf8').catch(debugLog.failureUnlessMissing("find a home's volume"))
    // A power cut can leave the file empty.
    return host || undefined
  }
}

async function volumesOf(engine: Engine, home: string) {
  const { Volumes } = await engine.call('list volumes', abortSignal =>
    engine.docker.listVolumes({ filters: { label: [`${HOME}=${home}`] }, abortSignal }),
  )
  return Volumes ?? []
}
