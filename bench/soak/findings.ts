const SHOWN_VIOLATIONS = 10

/** A promise of the product's that was not kept. */
export class Violation extends Error {}

export function demand(condition: unknown, otherwise: string): asserts condition {
  if (!condition) throw new Violation(otherwise)
}

/** Short, and the same for messages of one kind. */
export function gist(message: string): string {
  return message
    .split('\n')[0]!
    .replace(/ at unix:\S+| \(from \w+\)|[\da-f]{12,}/g, '')
    .slice(0, 105)
}

/** What a run counted, and what went wrong in it. */
export class Findings {
  readonly violations: string[] = []
  readonly #tallies = new Map<string, Map<string, number>>()

  count(heading: string, what: string): void {
    const tally = this.#tallies.get(heading) ?? new Map<string, number>()
    this.#tallies.set(heading, tally.set(what, (tally.get(what) ?? 0) + 1))
  }

  total(heading: string): number {
    return [...(this.#tallies.get(heading)?.values() ?? [])].reduce((sum, count) => sum + count, 0)
  }

  report(): string {
    const lines: string[] = []
    for (const heading of [...this.#tallies.keys()].sort()) {
      lines.push(`\n${heading}: ${this.total(heading)}`)
      const counts = [...this.#tallies.get(heading)!].sort((a, b) => b[1] - a[1])
      for (const [what, count] of counts) lines.push(`${String(count).padStart(8)}  ${what}`)
    }
    for (const violation of this.violations.slice(0, SHOWN_VIOLATIONS)) lines.push(`\nVIOLATION: ${violation}`)
    return lines.join('\n')
  }
}
