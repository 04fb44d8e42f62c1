// Records where a conversation's state is at each message, so that a fork can be made at any of them later.
import type { Conversation } from '../../core/conversation.ts'
import { entriesAfter, entriesOf, type ForkLog, type ShellPosition } from '../../core/fork-log.ts'
import { keepHomePackages } from '../../core/homes.ts'
import type { Shell } from '../../core/shell.ts'

export class ForkPoints {
  readonly #conversation: Conversation
  readonly #log: ForkLog
  /** The shells of the newest point. */
  #last: Promise<ShellPosition[] | undefined>
  /** Of shells that this process has not used, so that each is read once. */
  readonly #onDisk = new WeakMap<Shell, ShellPosition>()
  #hasChanged = false
  #keeping?: Promise<void>

  constructor(conversation: Conversation, log: ForkLog) {
    this.#conversation = conversation
    this.#log = log
    this.#last = log.read().then(entries => entriesOf(entries, 'point', conversation.id).at(-1)?.shells)
  }

  /** Any cell can install packages, also one that no recorded shell runs. */
  cellEnded(): void {
    this.#hasChanged = true
  }

  willReset({ spec: { key } }: Shell): void {
    this.#hasChanged = true
    if (key) this.#log.append({ kind: 'lost', key, kept: 0 })
  }

  /** Adds a point, unless the one before still holds. */
  record(at: string, shells: Shell[]): void {
    const hasChanged = this.#hasChanged
    this.#hasChanged = false
    this.#last = Promise.all([this.#last, Promise.all(shells.map(shell => this.#positionOf(shell)))]).then(
      ([last, all]) => {
        const positions = all.filter(({ count }) => count > 0).sort((a, b) => (a.key < b.key ? -1 : 1))
        if (!hasChanged && JSON.stringify(positions) === JSON.stringify(last)) return last
        for (const { key, count } of last ?? []) {
          const kept = positions.find(position => position.key === key)?.count ?? 0
          if (kept < count) this.#log.append({ kind: 'lost', key, kept })
        }
        this.#log.append({ kind: 'point', conversation: this.#conversation.id, at, shells: positions })
        return positions
      },
    )
  }

  async recorded(): Promise<void> {
    await this.#last
  }

  /** Keeps the packages for the points that have none yet. It never rejects. */
  keepPackages(signal: AbortSignal): Promise<void> {
    return (this.#keeping ??= this.#keep(signal).finally(() => (this.#keeping = undefined)))
  }

  async #keep(signal: AbortSignal): Promise<void> {
    const { id, host } = this.#conversation
    await this.#last
    const entries = await this.#log.read()
    const point = entriesOf(entries, 'point', id).at(-1)
    if (!point || entriesOf(entriesAfter(entries, point), 'packages', id).length > 0) return
    const version = await keepHomePackages(this.#conversation, signal).catch(host.log.failure('keep the packages'))
    // After a failure, cells go on, so a later version must not stand for these points.
    if (version || !signal.aborted) this.#log.append({ kind: 'packages', conversation: id, version })
  }

  async #positionOf(shell: Shell): Promise<ShellPosition> {
    const isOnDisk = shell.topCell === undefined
    if (isOnDisk && this.#onDisk.has(shell)) return this.#onDisk.get(shell)!
    const { key, language, label } = shell.spec
    const { executionCount: count, topCell } = await shell.status()
    const position = { key: key!, language, session: label, cell: topCell ?? count, count }
    if (isOnDisk) this.#onDisk.set(shell, position)
    return position
  }
}
