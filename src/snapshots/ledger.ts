import { dirname, join } from 'node:path'
import { diskUsage } from './disk-usage.ts'
import { PRIVATE_FILE, PRIVATE_FOLDER, type StorageServices } from './file-system.ts'

export type LedgerKind = 'shells' | 'answers' | 'records'

const LINE = /^(shells|answers|records)\/([\da-f]{32})$/gm

/** Lists the entries of `snapshotDir` that belong to one conversation, so that a later process counts them too. */
export class Ledger {
  readonly #root: string
  readonly #file: string
  readonly #services: StorageServices
  #entries?: Promise<Set<string>>

  constructor(root: string, file: string, services: StorageServices) {
    this.#root = root
    this.#file = file
    this.#services = services
  }

  async has(kind: LedgerKind, id: string): Promise<boolean> {
    return (await this.#load()).has(`${kind}/${id}`)
  }

  async add(kind: LedgerKind, id: string): Promise<void> {
    const { fs, log } = this.#services
    const [entries, entry] = [await this.#load(), `${kind}/${id}`]
    if (entries.has(entry)) return
    entries.add(entry)
    await fs.promises
      .mkdir(dirname(this.#file), PRIVATE_FOLDER)
      // The newline comes first, to end a line that a full disk has cut short.
      .then(() => fs.promises.appendFile(this.#file, `\n${entry}`, PRIVATE_FILE))
      .catch(log.failure('write a ledger'))
  }

  async ids(kind: LedgerKind): Promise<string[]> {
    return [...(await this.#load())].flatMap(entry => (dirname(entry) === kind ? entry.slice(kind.length + 1) : []))
  }

  async measure(kinds: LedgerKind[]): Promise<number> {
    const paths = [...(await this.#load())].filter(entry => kinds.some(kind => dirname(entry) === kind))
    return diskUsage([this.#file, ...paths.map(entry => join(this.#root, entry))], this.#services)
  }

  #load(): Promise<Set<string>> {
    const { fs, log } = this.#services
    return (this.#entries ??= fs.promises
      .readFile(this.#file, 'utf8')
      .catch(log.failureUnlessMissing('read a ledger'))
      .then(text => new Set(text?.match(LINE))))
  }
}
