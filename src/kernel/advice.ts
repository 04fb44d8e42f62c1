import type { Language } from '../config.ts'
import { importLine } from './catalogue/index.ts'
import type { Cell } from './cell.ts'
import type { Recovered } from './recovery.ts'
import type { CellRequest } from './types.ts'

/** What a shell tells the model beyond a cell's own result: of a restart, of a missing name, of failing snapshots. */
export class Advice {
  readonly #language: Language
  readonly #lost = new Map<string, string>()
  #notice?: string
  #toldFailure?: string

  constructor(language: Language) {
    this.#language = language
  }

  restarted({ notice, lost }: Recovered): void {
    this.#notice = notice
    for (const { name, reason } of lost) this.#lost.set(name, reason)
  }

  takeNotice(): string | undefined {
    const notice = this.#notice
    this.#notice = undefined
    return notice
  }

  /** The notes for a cell that has ended. */
  after({ done }: Cell, request: CellRequest, snapshotFailure: string | undefined): string[] {
    if (this.#lost.size > 0) for (const name of done?.names ?? []) this.#lost.delete(name)
    const notes = done?.missing === undefined ? [] : this.#explainMissing(done.missing, request)
    if (snapshotFailure && !this.#toldFailure) {
      notes.push(`The variables are not being saved, so a restart would lose recent changes: ${snapshotFailure}`)
    }
    this.#toldFailure = snapshotFailure
    return notes
  }

  #explainMissing(name: string, { bridge }: CellRequest): string[] {
    if (this.#lost.has(name)) {
      return [`\`${name}\` was lost when the interpreter was restarted (${this.#lost.get(name)}). Make it again.`]
    }
    const python = this.#language === 'python'
    if (python && name === 'mcp') return ['The MCP tools need an import: from __dsh__.tools import mcp']
    const tool = bridge?.tools.find(each => each.name === name) ?? bridge?.tools.find(each => each.mcp?.tool === name)
    if (!tool) return []
    const remedy = python ? `Import it: ${importLine(tool)}` : `Call tools[${JSON.stringify(tool.name)}].`
    return [`\`${name}\` is a tool. ${remedy}`]
  }
}
