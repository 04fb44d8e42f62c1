import assert from 'node:assert/strict'
import { randomUUID } from 'node:crypto'
import { setTimeout as sleep } from 'node:timers/promises'
import { Dsh, type Stall } from '../dsh.ts'
import type { Row } from '../lab.ts'
import { median } from '../sampling.ts'
import { type Flood, FLOODS } from './floods.ts'

const MAX_STALL_MS = 50
const PAUSE_MS = 250
/** For the last save, and the writing of dsh's log. */
const SETTLE_MS = 1000
/** A pattern for the names of the floods to run, and a folder for a CPU profile of each. */
const { KERNELBOX_BENCH_FLOODS: chosen = '', KERNELBOX_BENCH_PROFILES: profiles } = process.env

interface Measured {
  stall: Stall
  cells: number[]
}

/** Times `1+1` in another conversation until the flood has passed. Gives nothing if the kernel gave up a save. */
async function measureFlood(dsh: Dsh, name: string, calls: Flood): Promise<Measured | undefined> {
  const [warm, passed] = [Promise.withResolvers<void>(), Promise.withResolvers<true>()]
  async function* otherCells() {
    // The first cell of a turn may wait for its container, and for the packages that a fork would get.
    yield '1+1'
    warm.resolve()
    do yield '1+1'
    while (!(await Promise.race([passed.promise, sleep(PAUSE_MS)])))
  }
  let stall!: Stall
  async function* floodCalls() {
    yield '1+1'
    await warm.promise
    await dsh.ask('watch', { profile: profiles && `${profiles}/${name}.cpuprofile` })
    yield* calls.map(([call]) => call)
    await sleep(SETTLE_MS)
    stall = await dsh.ask('stall')
  }
  const [[, ...answers], [, ...others]] = await Promise.all([
    dsh.converse(randomUUID(), floodCalls()).finally(() => passed.resolve(true)),
    dsh.converse(randomUUID(), otherCells()),
  ])
  if (answers.some(({ text }) => text.includes('saving it made no progress'))) return undefined
  for (const [at, [, pattern]] of calls.entries()) assert.match(answers[at]!.text, pattern)
  for (const { text } of others) assert.equal(text, '2')
  return { stall, cells: others.map(({ toolMs }) => toolMs) }
}

export const flood: Row = {
  method:
    "The longest time between two turns of a real dsh's event loop, as the CPU time of its thread, while one " +
    'conversation floods. Below it: the same by the clock, and `1+1` in another conversation meanwhile.',
  async measure(lab, report) {
    const dsh = await lab.keep(new Dsh()).start({ maxContainers: 4 })
    for (const [name, calls] of Object.entries(FLOODS)) {
      if (!new RegExp(chosen).test(name)) continue
      const measured = await measureFlood(dsh, name, calls)
      if (!measured) {
        console.log(`  ${name}: not measured, since the kernel took too long to save them`)
        continue
      }
      const { cpuMs, wallMs } = measured.stall
      const { cells } = measured
      report.target(name, cpuMs, 'ms', 'at most', MAX_STALL_MS)
      const figures = [wallMs, median(cells), Math.max(...cells)].map(ms => ms.toFixed(1))
      console.log(`    by the clock ${figures[0]} ms; the other cell ${figures[1]} ms, at most ${figures[2]} ms`)
    }
  },
}
