// A command's last answer, while dsh's transcript does not show it. There is no transcript before a conversation's first
// message, and newer versions of dsh fold a command that is given during a turn away with that turn's calls.
import type { ISessions, SessionId } from '@deepseek-ai/dsh-client-runtime/client'

export interface CommandResult {
  kind: 'success' | 'error'
  text?: string
}

export class UnseenAnswers {
  readonly #list: ISessions['list']
  readonly #answers = new Map<SessionId, { result: CommandResult; running: boolean }>()
  readonly #rows = new Set<{ id: SessionId; seq: number; element: Element }>()
  readonly #readers = new Set<() => void>()

  constructor(sessions: ISessions) {
    this.#list = sessions.list
  }

  /** Forgets an answer when its conversation's next turn begins. Returns the function that stops this. */
  watchTurns(): () => void {
    return this.#list.subscribe(() => {
      for (const [id, answer] of this.#answers) {
        const running = !!this.#list.getSnapshot().byId[id]?.running
        if (running && !answer.running) this.#answers.delete(id)
        answer.running = running
      }
      this.#changed()
    })
  }

  /** Follows the folding and unfolding of turns. Returns the function that stops this. */
  watchFolds(): () => void {
    const observer = new MutationObserver(() => this.#changed())
    observer.observe(document.body, { subtree: true, attributeFilter: ['hidden'] })
    return () => observer.disconnect()
  }

  /** Takes note of a command's row in the transcript, until the returned function is called. */
  watchRow(id: SessionId, seq: number, element: Element): () => void {
    const row = { id, seq, element }
    this.#rows.add(row)
    this.#changed()
    return () => this.#rows.delete(row)
  }

  add(id: SessionId, result: CommandResult): void {
    this.#answers.set(id, { result, running: !!this.#list.getSnapshot().byId[id]?.running })
    this.#changed()
  }

  dismiss(id: SessionId): void {
    this.#answers.delete(id)
    this.#changed()
  }

  of(id: SessionId): CommandResult | undefined {
    const result = this.#answers.get(id)?.result
    if (!result || this.#list.getSnapshot().byId[id]?.blank) return result
    const [newest] = [...this.#rows].filter(row => row.id === id).sort((a, b) => b.seq - a.seq)
    return newest?.element.closest('[hidden]') ? result : undefined
  }

  readonly subscribe = (reader: () => void): (() => void) => {
    this.#readers.add(reader)
    return () => this.#readers.delete(reader)
  }

  #changed(): void {
    for (const reader of this.#readers) reader()
  }
}
