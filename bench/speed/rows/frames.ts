import type { Row } from '../lab.ts'
import { ratio } from '../report.ts'
import { hostCpuMs, interleave } from '../sampling.ts'

export const frames: Row = {
  method: "The host's CPU time for one large frame: a tool call with a string as its argument.",
  async measure(lab, report) {
    const product = lab.product()
    await product.run('from __dsh__.tools import tool_0')
    const call = (bytes: number) => async () => {
      const before = hostCpuMs()
      await product.run(`await tool_0(path="x" * ${bytes})`)
      return hostCpuMs() - before
    }
    const { small, large } = await interleave(lab.rounds(20), { small: call(1_500_000), large: call(15_000_000) })
    report.times({ '1.5 MB': small, '15 MB': large })
    report.target('15 MB / 1.5 MB: 10 if linear, 100 if quadratic', ratio(large, small), 'times', 'at most', 30)
  },
}
