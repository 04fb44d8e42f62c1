import assert from 'node:assert/strict'
import { heldBytes, MB } from '../../memory.ts'
import type { Contender } from '../contender.ts'
import type { Row } from '../lab.ts'
import type { Product } from '../product.ts'
import { ratio } from '../report.ts'
import { interleave, timed } from '../sampling.ts'

const LINES = 100_000
const CLEARS = 500
const CLEARING = `from IPython.display import clear_output
for i in range(${CLEARS}):
    clear_output(wait=True)
    print(f"line {i}")`

const printing = (lines: number) => `for i in range(${lines}): print(f"line {i}")`

function assertComplete({ stdout }: { stdout: string }, lines: number): void {
  assert.ok(stdout.trimEnd().endsWith(`line ${lines - 1}`), `the output ends in ${stdout.slice(-100)}`)
}

async function print(product: Product, lines: number): Promise<void> {
  assertComplete(await product.run(printing(lines)), lines)
}

export const output: Row = {
  method: 'A cell that prints lines, until its client has the last; then one that clears its output before each.',
  async measure(lab, report) {
    const [product, peer] = [lab.product(), await lab.ipykernel()]
    await print(product, LINES)
    const { usual, tenfold, ipykernel } = await interleave(lab.rounds(5), {
      usual: () => timed(() => print(product, LINES)),
      tenfold: () => timed(() => print(product, 10 * LINES)),
      async ipykernel() {
        const ran = await peer.cell(printing(LINES))
        assertComplete(ran, LINES)
        return ran.ms
      },
    })
    report.times({ 'product, 100,000 lines': usual, 'ipykernel, 100,000': ipykernel, 'product, 1,000,000': tenfold })
    report.target('ipykernel / product', ratio(ipykernel, usual), 'times', 'over', 1)
    report.target('1,000,000 / 100,000', ratio(tenfold, usual), 'times', 'at most', 12)

    // Sampling slows the host, so these runs are not timed.
    const peaks = [await peakBytes(() => print(product, LINES)), await peakBytes(() => print(product, 10 * LINES))]
    report.target("the host's peak, 1,000,000 less 100,000", (peaks[1]! - peaks[0]!) / MB, 'MB', 'at most', 1)

    const clear = (contender: Contender) => async () => {
      const answer = await contender.cell(CLEARING)
      assertComplete(answer, CLEARS)
      return answer.ms
    }
    const cleared = await interleave(lab.rounds(5), { product: clear(product), ipykernel: clear(peer) })
    report.part(`${CLEARS} times clear_output and a line`)
    report.times(cleared)
    report.target('ipykernel / product', ratio(cleared.ipykernel, cleared.product), 'times', 'over', 1)
  },
}

async function peakBytes(work: () => Promise<void>): Promise<number> {
  let peak = 0
  const sample = () => {
    peak = Math.max(peak, heldBytes())
    timer.refresh()
  }
  const timer = setTimeout(sample, 20)
  await work()
    .then(sample)
    .finally(() => clearTimeout(timer))
  return peak
}
