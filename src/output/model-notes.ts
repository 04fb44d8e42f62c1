import type { LanguageDescriptor } from '../languages/descriptor.ts'
import type { BoundTool, Frame } from '../protocol/frames.ts'
import { type Restart, restartNotice } from './restart-notice.ts'

const MAX_UNDO_NOTES = 3

/** What a shell tells the model beyond a cell's own result: of a restart, of a missing name, of failing snapshots. */
export class ModelNotes {
  readonly #language: LanguageDescriptor
  /** The reason, by the name of each variable that a restart lost and no cell has defined since. */
  readonly #lost = new Map<string, string>()
  #notice?: string
  #undoNotes: string[] = []
  #reportedSaveFailure?: string

  constructor(language: LanguageDescriptor) {
    this.#language = language
  }

  restarted(restart: Restart): void {
    this.#notice = restartNotice(restart)
    for (const { name, reason } of restart.lost) this.#lost.set(name, reason)
  }

  /** The next result begins its notes with this. */
  undone(note: string): void {
    this.#undoNotes = [...this.#undoNotes.slice(1 - MAX_UNDO_NOTES), note]
  }

  takeUndoNotes(): string[] {
    return this.#undoNotes.splice(0)
  }

  takeRestartNotice(): string | undefined {
    const notice = this.#notice
    this.#notice = undefined
    return notice
  }

  /** The notes for a cell that has ended. */
  afterCell(done: Frame<'done'> | undefined, tools: BoundTool[], saveFailure: string | undefined): string[] {
    if (this.#lost.size > 0) for (const name of done?.names ?? []) this.#lost.delete(name)
    const notes = done?.missing === undefined ? [] : this.#explainMissing(done.missing, tools)
    if (saveFailure && !this.#reportedSaveFailure) {
      notes.push(`The variables are not being saved, so a restart would lose recent changes: ${saveFailure}`)
    }
    this.#reportedSaveFailure = saveFailure
    return notes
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
