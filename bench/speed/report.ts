import { median, quantile, type Samples } from './sampling.ts'

const LABEL_WIDTH = 52

function figure(value: number): string {
  return Number.isInteger(value) || value >= 100 ? value.toFixed(0) : value.toPrecision(3)
}

function line(label: string, value: number, unit: string, rest = ''): void {
  console.log(`  ${label.padEnd(LABEL_WIDTH)}${figure(value).padStart(9)} ${unit.padEnd(6)}${rest}`.trimEnd())
}

export function ratio(samples: Samples, to: Samples): number {
  return median(samples) / median(to)
}

/** Prints figures as they come, and keeps the verdicts. */
export class Report {
  readonly #missed: string[] = []
  #targets = 0
  #row = ''
  #part = ''

  row(name: string, method: string): void {
    this.#row = name
    this.#part = ''
    console.log(`\n${name}: ${method}`)
  }

  /** A heading for the next figures of the row. */
  part(name: string): void {
    this.#part = `${name}: `
    console.log(` ${name}`)
  }

  times(series: Record<string, Samples>): void {
    for (const [label, samples] of Object.entries(series)) {
      line(label, median(samples), 'ms', `p95 ${figure(quantile(samples, 0.95))}, n = ${samples.length}`)
    }
  }

  fact(label: string, value: number, unit: string): void {
    line(label, value, unit)
  }

  target(label: string, value: number, unit: string, bound: 'at least' | 'at most' | 'under' | 'over', limit: number) {
    const holds = { 'at least': value >= limit, 'at most': value <= limit, under: value < limit, over: value > limit }
    const met = holds[bound]
    this.#targets++
    if (!met) this.#missed.push(`${this.#row}: ${this.#part}${label}`)
    line(label, value, unit, `${met ? 'met' : 'MISSED'}: ${bound} ${limit}`)
  }

  took(ms: number): void {
    console.log(`  (the row took ${(ms / 1000).toFixed(0)} s)`)
  }

  summarize(): void {
    console.log(`\n${this.#targets - this.#missed.length} of ${this.#targets} targets met.`)
    for (const missed of this.#missed) console.log(`  missed ${missed}`)
  }
}
