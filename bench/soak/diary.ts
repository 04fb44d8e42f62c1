import type { Findings } from './findings.ts'

const KEPT_ENTRIES = 14
const ENTRY_CHARS = 900

/** When faults struck one conversation, and its last events, for the account of a violation. */
export class Diary {
  readonly #findings: Findings
  readonly #entries: string[] = []
  readonly #faults: { endedAt: number; harmful: boolean }[] = []

  constructor(findings: Findings) {
    this.#findings = findings
  }

  write(event: string): void {
    const entry = `  ${(performance.now() / 1000).toFixed(3)} s  ${event.replace(/\s+/g, ' ').slice(0, ENTRY_CHARS)}`
    if (this.#entries.push(entry) > KEPT_ENTRIES) this.#entries.shift()
  }

  /** A `harmful` fault can keep a snapshot from being saved. */
  async during<T>(name: string, strike: () => Promise<T>, harmful = true): Promise<T> {
    const fault = { endedAt: Infinity, harmful }
    this.#faults.push(fault)
    this.write(`FAULT: ${name}`)
    try {
      return await strike()
    } finally {
      fault.endedAt = performance.now()
    }
  }

  struckSince(time: number): boolean {
    return this.#faults.some(({ endedAt }) => endedAt >= time)
  }

  harmedSince(time: number): boolean {
    return this.#faults.some(({ endedAt, harmful }) => harmful && endedAt >= time)
  }

  accuse(violation: string): void {
    this.#findings.violations.push(`${violation}\n\nThe conversation's last events:\n${this.#entries.join('\n')}`)
  }
}
