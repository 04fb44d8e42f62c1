import type { LanguageDescriptor } from '../languages/descriptor.ts'
import type { BoundTool, Frame, Loss } from '../protocol/frames.ts'
import { MAX_NAMES } from '../protocol/limits.ts'
import { listWithReasons, type Restart, restartNotice } from './restart-notice.ts'

const MAX_UNDO_NOTES = 3

/** How the saving of a shell's variables goes. */
export interface Saving {
  failure?: string
  /** Whether the cells before the last one are all saved, or many of them have waited for long. */
  pace: 'caught-up' | 'saving' | 'behind'
  latest?: { summary: { count: number }; skippedVariables: Loss[]; has(name: string): boolean }
}

/** What a shell tells the model beyond a cell's own result: of a restart, of a missing name, of failing snapshots. */
export class ModelNotes {
  readonly #language: LanguageDescriptor
  /** The reason, by the name of each variable that a restart lost and no cell has defined since. */
  readonly #lost = new Map<string, string>()
  /** Of the restarts that no result has told of: the first that lost anything, and the last. */
  #notices: { ofLoss?: string; last?: string } = {}
  #undoNotes: string[] = []
  #reportedSaveFailure?: string
  #reportedLag = false
  /** The variables that were named as unsaved or lost, and that have not been saved since. */
  readonly #reportedUnsaved = new Set<string>()

  constructor(language: LanguageDescriptor) {
    this.#language = language
  }

  restarted(restart: Restart): void {
    // The next restart compares with what this one restored, so it would not repeat this one's losses.
    const hasLoss = restart.lost.length > 0 || restart.laterCell || restart.passedOver
    if (hasLoss && !this.#notices.ofLoss) this.#notices = { ofLoss: restartNotice(restart) }
    else this.#notices.last = restartNotice(restart)
    for (const { name, reason } of restart.lost) this.#lost.set(name, reason)
    for (const { name } of [...restart.lost, ...restart.older]) this.#reportedUnsaved.add(name)
  }

  /** The next result begins its notes with this. */
  undone(note: string): void {
    this.#undoNotes = [...this.#undoNotes.slice(1 - MAX_UNDO_NOTES), note]
  }

  takeUndoNotes(): string[] {
    return this.#undoNotes.splice(0)
  }

  takeRestartNotice(): string | undefined {
    const { ofLoss, last } = this.#notices
    this.#notices = {}
    return ofLoss && last ? `${ofLoss}\n${last}` : (ofLoss ?? last)
  }

  /** The notes for a cell that has ended. */
  afterCell(done: Frame<'done'> | undefined, tools: BoundTool[], saving: Saving): string[] {
    if (this.#lost.size > 0) for (const name of done?.names ?? []) this.#lost.delete(name)
    const notes = done?.missing === undefined ? [] : this.#explainMissing(done.missing, tools)
    return [...notes, ...this.#noteFailure(saving), ...this.#noteLag(saving), ...this.#noteUnsaved(saving)]
  }

  #noteFailure({ failure }: Saving): string[] {
    const isNews = failure && !this.#reportedSaveFailure
    this.#reportedSaveFailure = failure
    return isNews ? [`The variables are not being saved, so a restart would lose recent changes: ${failure}`] : []
  }

  #noteLag({ pace, latest }: Saving): string[] {
    const isNews = pace === 'behind' && !this.#reportedLag
    if (pace !== 'saving') this.#reportedLag = pace === 'behind'
    if (!isNews) return []
    const cost = latest ? `go back to cell ${latest.summary.count}` : 'lose all of them'
    return [`The variables change faster than they can be saved: a restart now would ${cost}.`]
  }

  #noteUnsaved({ latest }: Saving): string[] {
    if (!latest) return []
    const reported = this.#reportedUnsaved
    const skipped = latest.skippedVariables
    const unsaved = new Set(skipped.map(({ name }) => name))
    for (const name of reported) if (latest.has(name) && !unsaved.has(name)) reported.delete(name)
    const news = skipped.filter(({ name }) => !reported.has(name))
    // A kernel can make up names without end.
    if (reported.size > MAX_NAMES) reported.clear()
    for (const name of unsaved) reported.add(name)
    return news.length > 0
      ? [
          `These cannot be saved as they are, so a restart would lose them or bring back an earlier copy: ${listWithReasons(news)}`,
        ]
      : []
  }

  #explainMissing(name: string, tools: BoundTool[]): string[] {
    if (this.#lost.has(name)) {
      return [`\`${name}\` was lost when the interpreter was restarted (${this.#lost.get(name)}). Make it again.`]
    }
    const hint = this.#language.nameHints.get(name)
    if (hint) return [hint]
    const tool = tools.find(each => each.name === name) ?? tools.find(each => each.mcp?.tool === name)
    return tool ? [`\`${name}\` is a tool. ${this.#language.toolHint(tool)}`] : []
  }
}
