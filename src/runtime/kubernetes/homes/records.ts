// What a store remembers of its homes in a cluster.
import { randomBytes } from 'node:crypto'
import { mkdir, mkdtemp, readdir, readFile, rename, rm, writeFile } from 'node:fs/promises'
import { join, resolve } from 'node:path'
import writeFileAtomic from 'write-file-atomic'
import { z } from 'zod'
import { messageOf, RuntimeError } from '../../../support/errors.ts'
import { debugLog } from '../../../support/log.ts'
import { digest } from '../../labels.ts'

/** The folder, in the store, with the store's id and a record of each home. */
export const HOME_RECORDS = 'kubernetes'

const recordSchema = z.object({
  namespace: z.string(),
  /** The claim on which it may have a folder. Only this record tells a sweep of that. */
  sharedClaim: z.string().optional(),
  /** The uid of the claim on which a pod last used it. A new claim of the same name has another. */
  usedOn: z.string().optional(),
  /** An earlier home is gone, and no cell's result has said so yet. */
  lost: z.boolean().optional(),
})

export type HomeRecord = z.output<typeof recordSchema>

/** By store. One that is deleted while dsh runs gets its id back, so that a sweep still finds its claims. */
const knownIds = new Map<string, string>()

/**
 * A host's name changes with each pod that dsh runs in, and a machine id can be part of an image that many run. So the
 * store keeps a random id. The user and the path count too, so a copy of the store does not reach the original's homes.
 */
export async function storeIdentity(store: string): Promise<string> {
  const read = () => readFile(join(store, HOME_RECORDS, 'id'), 'utf8')
  try {
    const id = await read().catch(() => makeRecords(store).then(read))
    knownIds.set(store, id)
    return digest(id.trim(), String(process.getuid?.()), resolve(store))
  } catch (cause) {
    throw new RuntimeError(
      `The homes of kernels cannot be recorded in ${store}: ${messageOf(cause)}. ` +
        'Set `snapshotDir` to a folder that this user can write to, and that outlives dsh.',
      { cause },
    )
  }
}

/** Of several processes that do this at once, one wins, since a rename does not replace a folder that has files. */
async function makeRecords(store: string): Promise<void> {
  await mkdir(store, { recursive: true, mode: 0o700 })
  const draft = await mkdtemp(join(store, `${HOME_RECORDS}-`))
  try {
    const id = knownIds.get(store) ?? randomBytes(16).toString('hex')
    await writeFile(join(draft, 'id'), id, { mode: 0o600, flush: true })
    await rename(draft, join(store, HOME_RECORDS)).catch(debugLog.failure('give the store an id'))
  } finally {
    await rm(draft, { recursive: true, force: true })
  }
}

export class HomeRecords {
  readonly #folder: string

  constructor(store: string) {
    this.#folder = join(store, HOME_RECORDS)
  }

  async list(): Promise<string[]> {
    const names = await readdir(this.#folder).catch(debugLog.failureUnlessMissing('list homes'))
    return (names ?? []).filter(name => /^[\da-f]+$/.test(name))
  }

  read(home: string): Promise<HomeRecord | undefined> {
    return readFile(join(this.#folder, home), 'utf8')
      .then(text => recordSchema.parse(JSON.parse(text)))
      .catch(debugLog.failureUnlessMissing("read a home's record"))
  }

  /** A full disk must not keep cells from running. */
  async write(home: string, record: HomeRecord): Promise<void> {
    await writeFileAtomic(join(this.#folder, home), JSON.stringify(record), { mode: 0o600 }).catch(
      debugLog.failure('record a home'),
    )
  }

  async forget(home: string): Promise<void> {
    await rm(join(this.#folder, home), { force: true }).catch(debugLog.failure("delete a home's record"))
  }
}
