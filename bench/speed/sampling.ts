export type Samples = number[]

export function quantile(samples: Samples, q: number): number {
  const sorted = samples.toSorted((a, b) => a - b)
  const at = (sorted.length - 1) * q
  const below = sorted[Math.floor(at)]!
  return below + (sorted[Math.ceil(at)]! - below) * (at % 1)
}

export function median(samples: Samples): number {
  return quantile(samples, 0.5)
}

/** Milliseconds that the work took. */
export async function timed(work: () => Promise<unknown>): Promise<number> {
  const began = performance.now()
  await work()
  return performance.now() - began
}

/** All that this process has used so far. */
export function hostCpuMs(): number {
  const { user, system } = process.cpuUsage()
  return (user + system) / 1000
}

export async function repeat(times: number, sample: () => Promise<number>): Promise<Samples> {
  const samples: Samples = []
  while (samples.length < times) samples.push(await sample())
  return samples
}

/** Gives each contender one turn a round, and each round another goes first, so that drift hits all alike. */
export async function interleave<Name extends string>(
  rounds: number,
  contenders: Record<Name, () => Promise<number | Samples>>,
): Promise<Record<Name, Samples>> {
  const names = Object.keys(contenders) as Name[]
  const samples = Object.fromEntries(names.map(name => [name, [] as Samples])) as Record<Name, Samples>
  for (let round = 0; round < rounds; round++) {
    for (let turn = 0; turn < names.length; turn++) {
      const name = names[(round + turn) % names.length]!
      samples[name].push(...[await contenders[name]()].flat())
    }
  }
  return samples
}
