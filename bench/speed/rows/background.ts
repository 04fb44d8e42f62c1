// What a background cell costs the other cells, and what it costs to begin and to end one.
import assert from 'node:assert/strict'
import type { Row } from '../lab.ts'
import type { Product } from '../product.ts'
import { quantile, repeat, timed } from '../sampling.ts'
import { TURN } from './cells.ts'

const IN_BACKGROUND = { background: { title: 'Work' } }
const FRAME = 'import numpy, pandas\nframe = pandas.DataFrame(numpy.random.rand(2_500_000, 10))'

export const background: Row = {
  method: '`1+1` beside a background cell in `while True: pass`; then a background cell that changes a 200 MB frame.',
  async measure(lab, report) {
    const product = lab.product()
    await product.run('n = 1')
    const { ms: start, stop } = await spin(product)
    const beside = await repeat(lab.rounds(20) * TURN, () => product.time())
    await stop()
    report.times({ 'beside a busy loop': beside })
    report.target('the slowest of them', quantile(beside, 1), 'ms', 'under', 100)
    report.fact('until its code runs', start, 'ms')

    await product.run(FRAME)
    await product.shell.saved()
    const whole = await timed(() => product.run('frame += 1', IN_BACKGROUND))
    report.fact('with the frame, until it has ended', whole, 'ms')
    report.fact('the next cell, which gets the frame', await product.time('bool(frame[0][0] >= 1)', 'True'), 'ms')
  },
}

async function spin(product: Product): Promise<{ ms: number; stop(): Promise<void> }> {
  const abort = new AbortController()
  const { promise: printed, resolve: onOutput } = Promise.withResolvers<unknown>()
  const result = product.attempt('print(n)\nwhile True: pass', { ...IN_BACKGROUND, signal: abort.signal, onOutput })
  const ms = await timed(() => Promise.race([printed, result]))
  const stop = async () => {
    abort.abort()
    assert.equal((await result).status, 'abort')
  }
  return { ms, stop }
}
