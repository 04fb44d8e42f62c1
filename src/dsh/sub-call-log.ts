import type { ToolExecution } from '@deepseek-ai/dsh-tools'
import { messageOf } from '../kernel/types.ts'
import type { Row } from './row.ts'
import type { SubCall, SubCallOutcome } from './versions/index.ts'

const ABANDONED: SubCallOutcome = {
  isError: true,
  content: [{ type: 'text', text: 'Error: the cell ended before this call did' }],
}

/** Writes one cell's sub-calls to the session log, where the web UI finds its sub-rows. */
export class SubCallLog {
  readonly #row: Row
  readonly #exec: ToolExecution
  readonly #open = new Set<SubCall>()

  constructor(row: Row, exec: ToolExecution) {
    this.#row = row
    this.#exec = exec
  }

  /** Throws when the log refuses the call, which must then not run. */
  started(call: SubCall): void {
    const { subCalls } = this.#row.dsh
    if (!subCalls) return
    subCalls.started(this.#exec, call)
    this.#open.add(call)
  }

  async settled(call: SubCall, outcome: SubCallOutcome): Promise<void> {
    if (!this.#open.has(call)) return
    const content = await this.#row.dsh.subCalls!.shorten(this.#exec, call, outcome).catch(() => outcome.content)
    this.#append(call, { ...outcome, content })
  }

  /** Every call needs its end inside the turn, even one whose tool never answers. */
  close(): void {
    for (const call of this.#open) this.#append(call, ABANDONED)
  }

  #append(call: SubCall, outcome: SubCallOutcome): void {
    if (!this.#open.delete(call)) return
    try {
      this.#row.dsh.subCalls!.settled(call, outcome)
    } catch (error) {
      this.#row.report(`the result of ${call.name} could not be logged: ${messageOf(error)}`)
    }
  }
}
