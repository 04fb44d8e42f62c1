// What large state costs: a cell that leaves it alone, its save and its restore.
import assert from 'node:assert/strict'
import { statfsSync } from 'node:fs'
import { freemem } from 'node:os'
import { setTimeout as sleep } from 'node:timers/promises'
import type { Shell } from '../../../src/core/shell.ts'
import { MB } from '../../memory.ts'
import type { Lab, Row } from '../lab.ts'
import { ratio } from '../report.ts'
import { hostCpuMs, interleave, median, repeat, timed } from '../sampling.ts'

const IMPORTS = 'import numpy, pandas\nrandom = numpy.random.default_rng(1).random'
const SMALL_FRAME = 'pandas.DataFrame(random((100, 5)))'

/** Each binds `data`, at `scale` times its usual size. `mb` is about what that size takes in memory. */
const KINDS: Record<string, { mb: number; make(scale: number): string }> = {
  '200 MB of strings': {
    mb: 800,
    make: scale => `data = pandas.DataFrame({"s": [f"{i:0100}" for i in range(${2_000_000 * scale})]})`,
  },
  '1 GB of numbers': {
    mb: 1100,
    make: scale => `data = pandas.DataFrame(random((${12_500_000 * scale}, 10)), copy=False)`,
  },
  '500,000 dicts': { mb: 400, make: scale => `data = [{"id": i, "name": str(i)} for i in range(${500_000 * scale})]` },
  '2,000 frames in a list': { mb: 100, make: scale => `data = [${SMALL_FRAME} for _ in range(${2000 * scale})]` },
  '2,000 frames as variables': {
    mb: 100,
    make: scale => `for i in range(${2000 * scale}): globals()[f"frame_{i}"] = data = ${SMALL_FRAME}`,
  },
}
const CELLS = 20
/** For what goes on after a snapshot has arrived, such as the exit of a saver. */
const SETTLE_MS = 300
const FLAT = 2

export const unchanged: Row = {
  method: "The container's CPU time for `x = 2` and its save, beside data that has been saved. The mean of 20 cells.",
  async measure(lab, report) {
    for (const [kind, { mb, make }] of Object.entries(KINDS)) {
      if (lab.quick) {
        report.fact(`a tenth of ${kind}`, await cpuPerCell(lab, make(0.1)), 'ms')
        continue
      }
      const usual = await cpuPerCell(lab, make(1))
      report.target(kind, usual, 'ms', 'under', 20)
      const memoryMb = Math.max(2048, 12 * mb)
      const { bavail, bsize } = statfsSync(lab.folder)
      if (Math.min(freemem(), bavail * bsize) / MB < memoryMb) {
        report.fact('  ten times that: not run, for lack of free', memoryMb, 'MB')
        continue
      }
      const limits = { memoryMb, snapshotMaxBytes: memoryMb * MB, snapshotMaxEntryBytes: memoryMb * MB }
      const tenfold = await cpuPerCell(lab, make(10), limits)
      report.fact('  ten times that', tenfold, 'ms')
      report.target(`  ${kind}, tenfold / usual`, tenfold / usual, 'times', 'at most', FLAT)
    }
  },
}

async function cpuPerCell(lab: Lab, make: string, limits = {}): Promise<number> {
  const product = lab.product({ host: lab.host({ ...limits, maxWallMs: 600_000 }) })
  const runAndSave = (code: string) => product.run(code).then(() => product.assertSaved('data'))
  const cpuMs = () => sleep(SETTLE_MS).then(async () => (await lab.usage(product)).cpuMs)
  await runAndSave(`${IMPORTS}\n${make}`)
  const before = await cpuMs()
  for (let cell = 0; cell < CELLS; cell++) await runAndSave('x = 2')
  const spent = (await cpuMs()) - before
  await lab.clear()
  return spent / CELLS
}

const ARRAY_BYTES = 200 * MB

export const transfer: Row = {
  method: 'A new 200 MB array, from its cell to the disk, and from the disk to the answer of a new, warm kernel.',
  async measure(lab, report) {
    const [product, pipe] = [lab.product(), await lab.pipe()]
    const { conversation, shell } = product
    const cpu = { save: [] as number[], restore: [] as number[] }
    const metered = async (samples: number[], work: () => Promise<unknown>) => {
      const before = hostCpuMs()
      const ms = await timed(work)
      samples.push(hostCpuMs() - before)
      return ms
    }
    let sum = ''
    const save = async () => {
      const code = `import numpy\ndata = numpy.random.default_rng().random(${ARRAY_BYTES / 8})\nfloat(data[::999].sum())`
      sum = (await product.run(code)).value
      return metered(cpu.save, () => product.assertSaved('data'))
    }
    const restore = async () => {
      await shell.suspend({ kind: 'restart-requested' })
      await conversation.restart({ kind: 'restart-requested' })
      await conversation.warm(shell)
      return metered(cpu.restore, async () => {
        assert.equal((await product.attempt('float(data[::999].sum())')).value, sum)
      }).finally(() => shell.saved())
    }
    const times = await interleave(lab.rounds(5), { save, restore, floor: () => pipe.time(ARRAY_BYTES, lab.folder) })
    report.times({ save: times.save, restore: times.restore, 'floor: attach to a file': times.floor })
    for (const step of ['save', 'restore'] as const) {
      report.target(`${step} / floor`, ratio(times[step], times.floor), 'times', 'at most', 3)
      report.target(`${step}, the host's CPU time`, median(cpu[step]), 'ms', 'under', 1000)
    }
  },
}

const MAP = 'const data = new Map(Array.from({ length: 1e6 }, (_, id) => [id, { id, name: `n${id}` }]))'

export const javascript: Row = {
  method: '`x = 2` in JavaScript, back to back, beside a saved Map of a million objects and beside nothing.',
  async measure(lab, report) {
    const product = lab.product()
    const [large, empty] = [product.newShell('typescript'), product.newShell('typescript')]
    await product.run(`${MAP}\nlet x`, {}, large)
    await product.run('let x', {}, empty)
    await product.assertSaved('data', large)
    const turn = (shell: Shell) => () => repeat(10, () => product.time('x = 2', '2', shell))
    const times = await interleave(lab.rounds(10), { 'beside the Map': turn(large), 'beside nothing': turn(empty) })
    await product.assertSaved('data', large)
    report.times(times)
    report.target('beside the Map', median(times['beside the Map']), 'ms', 'under', 20)
  },
}
