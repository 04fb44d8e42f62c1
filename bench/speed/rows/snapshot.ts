import assert from 'node:assert/strict'
import { readdirSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { MB } from '../../memory.ts'
import type { Row } from '../lab.ts'
import type { Product } from '../product.ts'
import { ratio } from '../report.ts'
import { interleave, repeat } from '../sampling.ts'

const FRAME = `
import numpy, pandas
frame = pandas.DataFrame(numpy.random.default_rng(1).random((1_250_000, 10)))`
const GAP_MS = 1000
const CELLS_A_TURN = 5

export const snapshot: Row = {
  method: '`1+1` with a 100 MB DataFrame bound and a second between cells, with snapshots and without.',
  async measure(lab, report) {
    const host = lab.host()
    const [saving, plain] = [lab.product({ host }), lab.product({ host: lab.host({ snapshot: false }) })]
    for (const product of [saving, plain]) await product.run(FRAME)
    await saving.shell.saved()
    const disk = new DiskMeter(host.state.path)
    const first = disk.read()
    let sent = 0
    saving.conversation.supervisor!.sandbox.stream.on('data', (bytes: Buffer) => (sent += bytes.length))

    const turn = (product: Product) => async () => {
      // Its own earlier cell, and not the other's, is what each timed cell follows.
      await product.time()
      return repeat(CELLS_A_TURN, async () => {
        await sleep(GAP_MS)
        return product.time().finally(() => disk.read())
      })
    }
    const { on, off } = await interleave(lab.rounds(4), { on: turn(saving), off: turn(plain) })
    await saving.shell.saved()
    const { executionCount, snapshot: latest } = await saving.shell.status()
    assert.ok(latest?.count === executionCount && latest.names.includes('frame'), 'the last cell was not saved')

    report.times({ 'snapshots on': on, 'snapshot: false': off })
    report.target('on / off', ratio(on, off), 'times', 'at most', 1.5)
    report.fact('written for the first snapshot', first / MB, 'MB')
    const perCell = (bytes: number) => bytes / (executionCount - 1) / 1000
    // A chunk is 524 kB, so these fail if any part of the frame goes again with each cell.
    report.target('sent for each later cell', perCell(sent), 'kB', 'under', 100)
    report.target('written for each later cell', perCell(disk.read() - first), 'kB', 'under', 100)
  },
}

/** Adds up every version of every file that it has seen in a folder. */
class DiskMeter {
  readonly #folder: string
  readonly #sizes = new Map<string, number>()

  constructor(folder: string) {
    this.#folder = folder
  }

  read(): number {
    for (const name of readdirSync(this.#folder, { recursive: true, encoding: 'utf8' })) {
      const file = statSync(join(this.#folder, name), { throwIfNoEntry: false })
      if (file?.isFile()) this.#sizes.set(`${file.ino} ${file.mtimeMs}`, file.size)
    }
    return [...this.#sizes.values()].reduce((sum, size) => sum + size, 0)
  }
}
