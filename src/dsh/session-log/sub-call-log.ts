import type { ToolExecution } from '@deepseek-ai/dsh-tools'
import { messageOf } from '../../support/errors.ts'
import { debugLog } from '../../support/log.ts'
import type { PluginInstance } from '../plugin-instance.ts'
import type { SubCall, SubCallOutcome } from '../versions/index.ts'
import { AnswerRecorder } from './kept-answers.ts'

const ABANDONED: SubCallOutcome = {
  isError: true,
  content: [{ type: 'text', text: 'Error: the cell ended before this call did' }],
}

/** Writes one cell's sub-calls to the session log, where the web UI finds its sub-rows. */
export class SubCallLog {
  /** The log has only the text of a result, so what the cell itself got is kept apart. */
  readonly answers: AnswerRecorder
  readonly #plugin: PluginInstance
  readonly #exec: ToolExecution
  readonly #open = new Set<SubCall>()
  #firstCallId?: string

  constructor(plugin: PluginInstance, exec: ToolExecution) {
    this.#plugin = plugin
    this.#exec = exec
    this.answers = new AnswerRecorder(plugin, exec)
  }

  /** Throws when the log refuses the call, which must then not run. */
  started(call: SubCall): void {
    const { subCalls } = this.#plugin.dsh
    if (!subCalls) return
    subCalls.started(this.#exec, call)
    this.#open.add(call)
    this.#firstCallId ??= call.callId
  }

  async settled(call: SubCall, outcome: SubCallOutcome): Promise<void> {
    if (!this.#open.has(call)) return
    const shortened = await this.#plugin.dsh
      .subCalls!.shorten(this.#exec, call, outcome)
      .catch(debugLog.failure('shorten a result for the session log'))
    this.#append(call, { ...outcome, content: shortened ?? outcome.content })
  }

  /** Every call needs its end inside the turn, even one whose tool never answers. */
  close(): void {
    for (const call of this.#open) this.#append(call, ABANDONED)
    if (this.#firstCallId) this.answers.keep(this.#firstCallId)
  }

  #append(call: SubCall, outcome: SubCallOutcome): void {
    if (!this.#open.delete(call)) return
    try {
      this.#plugin.dsh.subCalls!.settled(call, outcome)
    } catch (error) {
      this.#plugin.report(`the result of ${call.name} could not be logged: ${messageOf(error)}`)
    }
  }
}
