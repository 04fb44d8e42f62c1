// dsh has no channel for a tool's progress, so cards ask the host. A browser opens only six connections to a host, for
// all its tabs. So all cards share one short request at a time, and none is held open.
import type { CallKey, CellAnswer, CellNews, CellQuestion, LiveItem } from '../dsh/card/questions.ts'
import type { AskHost } from '../dsh/versions/browser/index.tsx'

const INTERVAL_MS = 150
const RETRY_MS = 1000
const TIMEOUT_MS = 30_000

export interface Watch {
  call: CallKey
  /** A card that is not in sight is not asked about. */
  isShown(): boolean
  wantsOutputs(): boolean
  onNews(news: CellNews): void
}

export class CellWatcher {
  readonly #ask: AskHost
  /** Each with the outputs that it was last given. */
  readonly #watches = new Map<Watch, LiveItem[]>()
  #isAsking = false

  constructor(ask: AskHost) {
    this.#ask = ask
  }

  /** Until the cell has ended, or the returned function is called. */
  watch(watch: Watch): () => void {
    this.#watches.set(watch, [])
    if (!this.#isAsking) void this.#keepAsking()
    return () => void this.#watches.delete(watch)
  }

  async #keepAsking(): Promise<void> {
    this.#isAsking = true
    for (let pause = 0; this.#watches.size > 0;) {
      await new Promise(resolve => setTimeout(resolve, pause))
      pause = await this.#askOnce().then(
        () => INTERVAL_MS,
        () => RETRY_MS,
      )
    }
    this.#isAsking = false
  }

  async #askOnce(): Promise<void> {
    const watches = document.hidden ? [] : [...this.#watches.keys()].filter(watch => watch.isShown())
    if (watches.length === 0) return
    const cells = watches.map((watch): CellQuestion => {
      return { call: watch.call, has: watch.wantsOutputs() ? this.#watches.get(watch)!.map(({ id }) => id) : undefined }
    })
    const answers = (await this.#ask({ about: 'cells', cells }, AbortSignal.timeout(TIMEOUT_MS))) as CellAnswer[]
    for (const [index, watch] of watches.entries()) if (this.#watches.has(watch)) this.#tell(watch, answers[index]!)
  }

  #tell(watch: Watch, answer: CellAnswer): void {
    if (answer.state === 'ended') {
      this.#watches.delete(watch)
      return watch.onNews(answer)
    }
    const held = this.#watches.get(watch)!
    const outputs = answer.outputs?.map(item => (typeof item === 'number' ? held.find(({ id }) => id === item)! : item))
    if (outputs) this.#watches.set(watch, outputs)
    watch.onNews({ ...answer, outputs: outputs ?? held })
  }
}
