import type { Findings } from './findings.ts'

const KEPT_ENTRIES = 24
const ENTRY_CHARS = 1200

interface Fault {
  name: string
  endedAt: number
  harmful: boolean
}

/** When faults struck one conversation, and its last events, for the account of a violation. */
export class Diary {
  readonly #findings: Findings
  /** Has the faults that strike all conversations. */
  readonly #everyone?: Diary
  readonly #entries: { at: number; text: string }[] = []
  readonly #faults: Fault[] = []

  constructor(findings: Findings, everyone?: Diary) {
    this.#findings = findings
    this.#everyone = everyone
  }

  /** A fork begins with its parent's past. */
  inherit(parent: Diary): void {
    this.#faults.push(...parent.#faults)
    this.#entries.unshift(...parent.#entries)
  }

  write(event: string): void {
    this.#entries.push({ at: performance.now(), text: event.replace(/\s+/g, ' ').slice(0, ENTRY_CHARS) })
    this.#entries.splice(0, this.#entries.length - KEPT_ENTRIES)
  }

  /** A `harmful` fault can keep a snapshot from being saved. */
  async during<T>(name: string, strike: () => Promise<T>, harmful = true): Promise<T> {
    const fault = { name, endedAt: Infinity, harmful }
    this.#faults.push(fault)
    this.write(`FAULT: ${name}`)
    try {
      return await strike()
    } finally {
      fault.endedAt = performance.now()
    }
  }

  struckSince(time: number): boolean {
    return this.#since(time).length > 0
  }

  /** The name of the last harmful fault since then, if there was one. */
  harmSince(time: number): string | undefined {
    return this.#since(time).findLast(({ harmful }) => harmful)?.name
  }

  accuse(violation: string): void {
    const shared = this.#everyone
      ? this.#everyone.#entries.filter(({ at }) => at > (this.#entries[0]?.at ?? 0) - 10_000)
      : []
    const entries = [...shared, ...this.#entries].sort((a, b) => a.at - b.at)
    const events = entries.map(({ at, text }) => `  ${(at / 1000).toFixed(3)} s  ${text}`)
    this.#findings.violations.push(`${violation}\n\nThe conversation's last events:\n${events.join('\n')}`)
  }

  #since(time: number): Fault[] {
    const all = [...this.#faults, ...(this.#everyone ? this.#everyone.#faults : [])]
    return all.filter(({ endedAt }) => endedAt >= time).sort((a, b) => a.endedAt - b.endedAt)
  }
}
