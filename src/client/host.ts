// What the card asks the plugin's host half.
import type { TurnSummaries, TurnSummary } from '../dsh/card/questions.ts'
import type { StoredFigure } from '../dsh/session-log/record.ts'
import type { AskHost } from '../dsh/versions/browser/index.tsx'
import { CellWatcher } from './cell-watcher.ts'

/** No card is drawn before this question has been answered. */
const TOOL_NAME_TIMEOUT_MS = 3000

/** One question about a conversation's turns. Its answer holds for the turns that had ended when it was sent. */
interface Batch {
  lastTurn: number
  sent: boolean
  answer: Promise<TurnSummaries>
}

export class Host {
  readonly cells: CellWatcher
  readonly #ask: AskHost
  readonly #batches = new Map<string, Batch>()

  constructor(ask: AskHost) {
    this.cells = new CellWatcher(ask)
    this.#ask = ask
  }

  toolName(): Promise<string> {
    return this.#ask({ about: 'toolName' }, AbortSignal.timeout(TOOL_NAME_TIMEOUT_MS)).then(String, () => 'python')
  }

  /** Resolves to a URL for an `<img>`. */
  async figure(sessionId: string, { attachmentId, mediaType }: StoredFigure): Promise<string> {
    return `data:${mediaType};base64,${await this.#ask({ about: 'figure', sessionId, attachmentId })}`
  }

  /** Null once it has been deleted. */
  async fullOutput(id: string): Promise<string | null> {
    return (await this.#ask({ about: 'fullOutput', id })) as string | null
  }

  /** For a turn that has ended. The host reads the whole log to answer, so turns that appear together ask together. */
  async summaryOfTurn(sessionId: string, turn: number): Promise<TurnSummary | undefined> {
    let batch = this.#batches.get(sessionId)
    if (!batch || (batch.sent && batch.lastTurn < turn))
      this.#batches.set(sessionId, (batch = this.#newBatch(sessionId)))
    batch.lastTurn = Math.max(batch.lastTurn, turn)
    return (await batch.answer)[turn]
  }

  #newBatch(sessionId: string): Batch {
    const send = async () => {
      await new Promise(resolve => setTimeout(resolve))
      batch.sent = true
      try {
        return (await this.#ask({ about: 'turns', sessionId })) as TurnSummaries
      } catch (error) {
        this.#batches.delete(sessionId)
        throw error
      }
    }
    const batch: Batch = { lastTurn: 0, sent: false, answer: send() }
    return batch
  }
}
