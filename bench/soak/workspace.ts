import { hash } from 'node:crypto'
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import type { CellResult } from '../../src/output/types.ts'
import type { Diary } from './diary.ts'
import { demand, type Findings, gist } from './findings.ts'
import type { Random } from './random.ts'

/** Notes which say that the host may lack what a cell wrote. */
const MAY_LACK = /files written there since the last sync are lost|may have different files|still being synced/
const OUTDATED = 'may have seen outdated files'
/** No path is written from both sides, and none is hidden or too large. */
const NEVER = /changed the same paths|were not synced|that could not be synced\. Those/

/** What a cell does with files before it prints anything. The paths are relative. */
export interface FileWork {
  /** It makes a file with this path and a random ending, so a second run makes a second file. */
  journal: string
  /** It writes its mark this many times. */
  output?: { path: string; times: number }
  /** It prints the digest of this file, which the host wrote. */
  input?: { path: string; digest: string }
}

/**
 * One conversation's files, as the host sees them. A fork has the same folder, and other names in it. In a synced copy,
 * the journal's entry of a run can be lost with the container. A second run then still shows in the cell's output.
 */
export class Workspace {
  readonly path: string
  readonly synced: boolean
  readonly #journal: string
  readonly #diary: Diary
  readonly #findings: Findings
  /** The names of the journal's files, by mark. */
  readonly #entries = new Map<string, Set<string>>()
  /** For each mark, whether its cell may have run. */
  readonly #mayRun = new Map<string, boolean>()
  readonly #digests = new Map<string, string>()
  /** Files that the host lacks, while no note has said so. */
  #owed: { what: string; since: number }[] = []
  #toldAt = 0

  constructor(id: string, place: Pick<Workspace, 'path' | 'synced'>, diary: Diary, findings: Findings) {
    this.path = place.path
    this.synced = place.synced
    this.#journal = `${id}.journal`
    this.#diary = diary
    this.#findings = findings
    mkdirSync(join(this.path, this.#journal), { recursive: true })
  }

  /** Does the host's part. Without an `agent`, the cell uses only the journal. */
  prepare(mark: string, random: Random, agent?: string): FileWork {
    this.#mayRun.set(mark, true)
    const journal = `${this.#journal}/${mark}`
    if (!agent) return { journal }
    const size = () => random.between(1, 10 ** random.between(0, 5))
    const path = `${agent}.in`
    if (!this.#digests.has(path) || random.oneIn(3)) {
      const content = mark.repeat(size())
      writeFileSync(join(this.path, path), content)
      this.#digests.set(path, hash('md5', content))
    }
    const output = random.oneIn(3) ? { path: `${agent}.out`, times: size() } : undefined
    return { journal, output, input: { path, digest: this.#digests.get(path)! } }
  }

  neverRan(mark: string): void {
    this.#mayRun.set(mark, false)
  }

  /** For a cell that has done its work with files. `digest` is what it printed. */
  check(
    mark: string,
    { input, output }: FileWork,
    digest: string | undefined,
    result: CellResult,
    askedAt: number,
  ): void {
    demand(digest === input?.digest || result.notes.join().includes(OUTDATED), `it read an outdated ${input?.path}`)
    this.#readJournal()
    const path = output && join(this.path, output.path)
    const isWritten = !path || (existsSync(path) && readFileSync(path, 'utf8') === mark.repeat(output.times))
    const arrived = isWritten && this.#entries.has(mark)
    demand(arrived || this.synced, 'its files are not in the workspace')
    if (this.synced)
      this.#findings.count('Cells in a synced workspace', arrived ? 'files arrived' : 'a loss was announced')
    if (!arrived && this.#toldAt < askedAt) this.#owed.push({ what: `the files of ${mark}`, since: performance.now() })
  }

  /** A sync's report is told once, to whichever agent gets the next result. */
  hear({ notes }: CellResult, askedAt: number, disturbed: boolean): void {
    const unexpected = notes.find(note => NEVER.test(note))
    if (unexpected) this.#findings.count('Other reports of the sync', gist(unexpected))
    demand(!unexpected || disturbed, `the sync reported, without cause: ${unexpected}`)
    if (notes.some(note => MAY_LACK.test(note))) this.mayHaveBeenTold()
    const overdue = this.#owed.find(({ since }) => since < askedAt)
    demand(!overdue, `${overdue?.what} did not reach the host, and no note has said so`)
  }

  /** Also for the end of a host or a conversation, which takes its untold reports with it. */
  mayHaveBeenTold(): void {
    this.#toldAt = performance.now()
    this.#owed = []
  }

  checkJournal(): void {
    this.#readJournal()
    for (const [mark, { size }] of this.#entries) {
      if (size > Number(!!this.#mayRun.get(mark))) this.#diary.accuse(`${mark} ran too often: ${size} times`)
    }
  }

  /** It deletes what it has read, which keeps the folder small and gives the sync deletions to carry. */
  #readJournal(): void {
    const folder = join(this.path, this.#journal)
    for (const name of readdirSync(folder).filter(each => each.startsWith('<'))) {
      const mark = name.slice(0, name.indexOf('>') + 1)
      this.#entries.set(mark, (this.#entries.get(mark) ?? new Set<string>()).add(name))
      rmSync(join(folder, name), { force: true })
    }
  }
}
