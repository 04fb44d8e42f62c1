import type { Row } from '../lab.ts'
import { ratio } from '../report.ts'
import { interleave, repeat, type Samples } from '../sampling.ts'
import { TURN } from './cells.ts'

const TIMED_CALLS = `
times = []
for _ in range(${TURN}):
    began = time.perf_counter()
    await tool_0()
    times.append((time.perf_counter() - began) * 1000)
times`

export const bridge: Row = {
  method: 'A call of a tool that does nothing, timed in the cell; then cells that gather calls, timed on the host.',
  async measure(lab, report) {
    const [product, floor] = [lab.product(), await lab.floor()]
    await product.run('import asyncio, time\nfrom __dsh__.tools import tool_0')
    const contenders = {
      call: async () => JSON.parse((await product.run(TIMED_CALLS, { value: 'json' })).value) as Samples,
      floor: () => repeat(TURN, () => floor.time()),
    }
    await interleave(1, contenders)
    const times = await interleave(lab.rounds(30), contenders)
    report.times(times)
    report.target('call / floor', ratio(times.call, times.floor), 'times', 'at most', 3)

    const gather = (calls: number) => () =>
      product.time(`len(await asyncio.gather(*(tool_0() for _ in range(${calls}))))`, String(calls))
    const { few, many } = await interleave(lab.rounds(20), { few: gather(100), many: gather(1000) })
    report.times({ '100 gathered calls': few, '1,000 gathered calls': many })
    report.target('1,000 / 100, which is 10 when linear', ratio(many, few), 'times', 'at most', 12)
  },
}
