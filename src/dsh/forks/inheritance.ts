// Gives a fork the variables and packages of the last point that its log has. Each step can be done again.
import type { Conversation } from '../../core/conversation.ts'
import {
  entriesAfter,
  entriesOf,
  type EntryOf,
  type ForkEntry,
  type ForkLog,
  isLost,
  type ShellPosition,
} from '../../core/fork-log.ts'
import { hasHome, inheritPackages, keepHomePackages } from '../../core/homes.ts'
import type { PackagesCopy } from '../../core/packages.ts'
import { messageOf } from '../../support/errors.ts'
import { shellKey } from '../shells.ts'
import { forkNote } from './note.ts'

/** The conversations that this process has open, or is closing. */
export interface Relatives {
  /** Resolves when their points are in the log. */
  recorded(): Promise<unknown>
  /** Resolves when that conversation's snapshots are on disk. */
  saved(id: string): Promise<unknown>
  /** Nothing if it is not open. */
  keepPackages(id: string): Promise<void> | undefined
}

export class Inheritance {
  /** Resolves when the fork's shells may read their snapshots. It never rejects. */
  readonly variables: Promise<ShellPosition[] | undefined>
  readonly #fork: Conversation
  readonly #log: ForkLog
  readonly #landmarks: Set<string>
  readonly #relatives: Relatives
  #packages?: Promise<PackagesCopy | { failure: string }>
  #hasFailed = false

  constructor(fork: Conversation, log: ForkLog, landmarks: string[], relatives: Relatives) {
    this.#fork = fork
    this.#log = log
    this.#landmarks = new Set(landmarks)
    this.#relatives = relatives
    this.variables = this.#copyVariables()
  }

  /** Copies the packages, or tries again after a failure, such as an engine that was not running. It never rejects. */
  async copyPackages(signal: AbortSignal): Promise<void> {
    if (this.#hasFailed) this.#packages = undefined
    this.#hasFailed = false
    await (this.#packages ??= this.#copyPackages(signal).catch((error: unknown) => {
      this.#fork.host.log.failure('copy the packages')(error)
      this.#hasFailed = true
      return { failure: messageOf(error) }
    }))
  }

  async describe(wasReset = false): Promise<string> {
    const { snapshot } = this.#fork.host.config
    return forkNote({
      saves: snapshot,
      wasReset,
      missing: await this.variables,
      packages: (await this.#packages) ?? 'gone',
    })
  }

  #pointIn(entries: ForkEntry[]): EntryOf<'point'> | undefined {
    return entries.findLast(
      (entry): entry is EntryOf<'point'> =>
        entry.kind === 'point' && entry.conversation !== this.#fork.id && this.#landmarks.has(entry.at),
    )
  }

  /** Returns the shells whose state is no longer kept, or nothing if the point itself is not. */
  async #copyVariables(): Promise<ShellPosition[] | undefined> {
    const { id, host, disk } = this.#fork
    await this.#relatives.recorded()
    const point = this.#pointIn(await this.#log.read())
    if (!point || !host.config.snapshot) return undefined
    await this.#relatives.saved(point.conversation)
    const entries = await this.#log.read()
    const later = entriesAfter(entries, this.#pointIn(entries) ?? point)
    const missing: ShellPosition[] = []
    for (const shell of point.shells.filter(({ cell }) => cell > 0)) {
      const key = shellKey(id, shell.language, shell.session)
      // The user has reset the fork.
      if (isLost(later, key, 1)) continue
      // Where the parent has lost that cell, only a copy that the fork has made already will do.
      const source = isLost(later, shell.key, shell.cell) ? key : shell.key
      const outcome = await host.state.copyShell(source, key, shell.cell).catch(host.log.failure('copy a snapshot'))
      if (!outcome || outcome.kind === 'expired') missing.push(shell)
      else if (disk) await host.state.admit(key, disk.snapshots)
    }
    return missing
  }

  async #copyPackages(signal: AbortSignal): Promise<PackagesCopy> {
    const { id, host, placement } = this.#fork
    await this.variables
    const entries = await this.#log.read()
    const earlier = entriesOf(entries, 'forked', id).at(-1)
    if (earlier && hasHome(this.#fork)) return earlier.packages
    const point = this.#pointIn(entries)
    if (!point) return 'gone'
    const parent = { id: point.conversation, host, placement }
    if (!this.#versionIn(entries)) {
      // No turn of the parent has begun since, so its packages are still those of the point.
      const keep = async () => {
        this.#log.append({ kind: 'packages', conversation: parent.id, version: await keepHomePackages(parent, signal) })
      }
      await (this.#relatives.keepPackages(parent.id) ?? keep())
    }
    const version = this.#versionIn(await this.#log.read())?.version
    const packages = version ? await inheritPackages(this.#fork, parent, version, signal) : 'gone'
    this.#log.append({ kind: 'forked', conversation: id, packages })
    return packages
  }

  #versionIn(entries: ForkEntry[]): EntryOf<'packages'> | undefined {
    const point = this.#pointIn(entries)
    return point && entriesOf(entriesAfter(entries, point), 'packages', point.conversation)[0]
  }
}
