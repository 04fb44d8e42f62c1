// Where the state of each moment of a conversation is found. A conversation and all its forks share one such file.
import { appendFileSync, mkdirSync } from 'node:fs'
import { readFile } from 'node:fs/promises'
import { dirname } from 'node:path'
import { z } from 'zod'
import { LANGUAGE_NAMES } from '../languages/names.ts'
import { PRIVATE_FILE, PRIVATE_FOLDER } from '../snapshots/file-system.ts'
import type { Log } from '../support/log.ts'
import { packagesCopy, packagesVersion } from './packages.ts'

const shellPosition = z.object({
  key: z.string(),
  language: z.enum(LANGUAGE_NAMES),
  /** Absent for the agent's own shell. */
  session: z.string().optional(),
  /** The cell that its variables follow. After an undo, that is less than `count`. */
  cell: z.int(),
  count: z.int(),
})

const entrySchema = z.discriminatedUnion('kind', [
  /** The shells at the message `at`. */
  z.object({ kind: z.literal('point'), conversation: z.string(), at: z.string(), shells: z.array(shellPosition) }),
  /** The packages at each earlier point of that conversation that has none yet. No `version` could be kept. */
  z.object({ kind: z.literal('packages'), conversation: z.string(), version: packagesVersion.optional() }),
  /** The shell has lost its cells above `kept`, so their counts will come to mean other cells. */
  z.object({ kind: z.literal('lost'), key: z.string(), kept: z.int() }),
  /** That fork has been given its packages. */
  z.object({ kind: z.literal('forked'), conversation: z.string(), packages: packagesCopy }),
])

export type ShellPosition = z.output<typeof shellPosition>
export type ForkEntry = z.output<typeof entrySchema>
export type EntryOf<Kind extends ForkEntry['kind']> = Extract<ForkEntry, { kind: Kind }>

/** Neither method throws: a conversation goes on without this file, and its forks are told that nothing was kept. */
export class ForkLog {
  readonly #path: string
  readonly #log: Log

  constructor(path: string, log: Log) {
    this.#path = path
    this.#log = log
  }

  /** Synchronous, so that a fork that is made a moment later finds the entry. */
  append(entry: ForkEntry): void {
    try {
      mkdirSync(dirname(this.#path), PRIVATE_FOLDER)
      // The newline comes first, to end a line that a full disk has cut short.
      appendFileSync(this.#path, `\n${JSON.stringify(entry)}`, PRIVATE_FILE)
    } catch (error) {
      this.#log.failure('write the log for forks')(error)
    }
  }

  async read(): Promise<ForkEntry[]> {
    const text = await readFile(this.#path, 'utf8').catch(this.#log.failureUnlessMissing('read the log for forks'))
    return (text ?? '').split('\n').flatMap(line => {
      try {
        return entrySchema.parse(JSON.parse(line))
      } catch {
        return []
      }
    })
  }
}

/** The entries of that kind for that conversation. */
export function entriesOf<Kind extends 'point' | 'packages' | 'forked'>(
  entries: ForkEntry[],
  kind: Kind,
  conversation: string,
): EntryOf<Kind>[] {
  return entries.filter(entry => entry.kind === kind && entry.conversation === conversation) as EntryOf<Kind>[]
}

/** The entries that were written after `entry`. */
export function entriesAfter(entries: ForkEntry[], entry: ForkEntry): ForkEntry[] {
  return entries.slice(entries.indexOf(entry) + 1)
}

export function isLost(entries: ForkEntry[], key: string, cell: number): boolean {
  return entries.some(entry => entry.kind === 'lost' && entry.key === key && entry.kept < cell)
}
