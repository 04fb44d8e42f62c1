// Measures the product against ipykernel and against a bare process. docs/performance.md has the figures.
import { cpus, loadavg } from 'node:os'
import { Argument, program } from 'commander'
import { Engine } from '../src/runtime/docker/index.ts'
import { Lab } from './speed/lab.ts'
import { Report } from './speed/report.ts'
import { background } from './speed/rows/background.ts'
import { bridge } from './speed/rows/bridge.ts'
import { aging, catalogue, forked, interrupt, warm } from './speed/rows/cells.ts'
import { frames } from './speed/rows/frames.ts'
import { idle } from './speed/rows/idle.ts'
import { output } from './speed/rows/output.ts'
import { snapshot } from './speed/rows/snapshot.ts'
import { cold, prewarm, shell } from './speed/rows/starts.ts'
import { javascript, transfer, unchanged, undo } from './speed/rows/state.ts'

const ROWS = {
  warm,
  forked,
  cold,
  prewarm,
  bridge,
  frames,
  catalogue,
  output,
  interrupt,
  idle,
  aging,
  snapshot,
  unchanged,
  transfer,
  undo,
  javascript,
  shell,
  background,
}
const ENGINE_TIMEOUT_MS = 30_000

program
  .name('scripts/dev bench')
  .description('Prints medians, p95, ratios and verdicts. A wrong answer fails the run; a missed target does not.')
  .addArgument(new Argument('[rows...]', 'the rows to measure, or else all').choices(Object.keys(ROWS)))
  .option('--quick', 'take a tenth of the samples, and of the largest data')
  .parse()

const engine = await Engine.connect(ENGINE_TIMEOUT_MS)
const { product, version } = engine.description
console.log(
  `${cpus().length} cores (${cpus()[0]?.model}), load ${loadavg()[0]!.toFixed(1)}, ` +
    `${product} ${version}, Node ${process.versions.node}. Times are medians.`,
)
const lab = new Lab(engine, !!program.opts().quick)
const report = new Report()
try {
  await lab.prepare()
  for (const [name, row] of Object.entries(ROWS)) {
    if (program.args.length > 0 && !program.args.includes(name)) continue
    report.row(name, row.method)
    await row.measure(lab, report)
    await lab.clear()
  }
  report.summarize()
} finally {
  await lab.close()
}
