// What one cell costs in a kernel that is running.
import assert from 'node:assert/strict'
import { setTimeout as sleep } from 'node:timers/promises'
import type { Shell } from '../../../src/core/shell.ts'
import type { Row } from '../lab.ts'
import { type Product, USUAL_TOOLS } from '../product.ts'
import { ratio } from '../report.ts'
import { interleave, median, repeat, timed } from '../sampling.ts'

/** Cells run back to back within a turn, so that what a kernel does after one answer delays its own next one. */
export const TURN = 50
const SPIN_MS = 20

export const catalogue: Row = {
  method: `\`1+1\` with 200 tools and with ${USUAL_TOOLS}.`,
  async measure(lab, report) {
    const [large, usual] = [lab.product({ tools: 200 }), lab.product()]
    const contenders = { many: () => repeat(TURN, () => large.time()), few: () => repeat(TURN, () => usual.time()) }
    await interleave(1, contenders)
    const { many, few } = await interleave(lab.rounds(16), contenders)
    await large.run('from __dsh__.tools import tool_199\nawait tool_199()')
    report.times({ '200 tools': many, [`${USUAL_TOOLS} tools`]: few })
    report.target(`200 tools / ${USUAL_TOOLS}`, ratio(many, few), 'times', 'at most', 1.2)
  },
}

export const aging: Row = {
  method: 'The 100 cells around the 10,000th of one kernel, in turns with those around the 100th of another.',
  async measure(lab, report) {
    const [old, young] = [distinctCells(lab.product()), distinctCells(lab.product())]
    await repeat(9950, old)
    await repeat(50, young)
    const { late, early } = await interleave(10, { late: () => repeat(10, old), early: () => repeat(10, young) })
    report.times({ 'around the 10,000th': late, 'around the 100th': early })
    report.target('10,000th / 100th', ratio(late, early), 'times', 'at most', 1.2)
  },
}

/** No two are alike, so that every history and cache has something to grow by. */
function distinctCells(product: Product): () => Promise<number> {
  let count = 0
  return () => product.time(`x = ${++count}\nx + 1`, String(count + 1))
}

export const interrupt: Row = {
  method: `From the abort of a loop that has spun for ${SPIN_MS} ms to its answer. A variable is then read back.`,
  async measure(lab, report) {
    const [product, peer] = [lab.product(), await lab.ipykernel()]
    const javascript = product.newShell('typescript')
    const loop = 'print("go", flush=True)\nwhile True: pass'
    await product.run('kept = 42')
    await product.run('let kept = 42', {}, javascript)
    const times = await interleave(lab.rounds(20), {
      Python: () => timeAbort(product, product.shell, loop),
      JavaScript: () => timeAbort(product, javascript, 'console.log("go"); while (true) {}'),
      async ipykernel() {
        const { ms, status } = await peer.run(loop, SPIN_MS)
        assert.equal(status, 'error')
        return ms
      },
    })
    report.times(times)
    report.target('Python, state kept', median(times.Python), 'ms', 'under', 50)
    report.target('JavaScript, state kept', median(times.JavaScript), 'ms', 'under', 50)
  },
}

async function timeAbort(product: Product, shell: Shell, loop: string): Promise<number> {
  const abort = new AbortController()
  const spinning = Promise.withResolvers<unknown>()
  const answer = product.attempt(loop, { signal: abort.signal, onOutput: spinning.resolve }, shell)
  await Promise.race([spinning.promise, answer])
  await sleep(SPIN_MS)
  const ms = await timed(async () => {
    abort.abort()
    assert.equal((await answer).status, 'abort')
  })
  await product.time('kept', '42', shell)
  return ms
}
