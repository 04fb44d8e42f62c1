// Measures the product against its peers and against a bare process. docs/performance.md has the figures.
import { cpus, loadavg } from 'node:os'
import { Argument, program } from 'commander'
import { Engine } from '../src/runtime/docker/index.ts'
import { Lab } from './speed/lab.ts'
import { Report } from './speed/report.ts'
import { analysis } from './speed/rows/analysis.ts'
import { background } from './speed/rows/background.ts'
import { bridge } from './speed/rows/bridge.ts'
import { aging, catalogue, interrupt } from './speed/rows/cells.ts'
import { dsh } from './speed/rows/dsh.ts'
import { crowd } from './speed/rows/crowd.ts'
import { flood } from './speed/rows/flood.ts'
import { frames } from './speed/rows/frames.ts'
import { idle } from './speed/rows/idle.ts'
import { output } from './speed/rows/output.ts'
import { podSize } from './speed/rows/pod-size.ts'
import { podFiles, podLarge } from './speed/rows/pod-sync.ts'
import { podCold, podWarm } from './speed/rows/pods.ts'
import { cold, firstPlot, prewarm, shell } from './speed/rows/starts.ts'
import { javascript, transfer, unchanged } from './speed/rows/state.ts'
import { undo } from './speed/rows/undo.ts'
import { warm } from './speed/rows/warm.ts'
import { timed } from './speed/sampling.ts'

const ROWS = {
  warm,
  analysis,
  dsh,
  cold,
  'first-plot': firstPlot,
  prewarm,
  bridge,
  frames,
  catalogue,
  output,
  interrupt,
  idle,
  aging,
  unchanged,
  transfer,
  undo,
  javascript,
  shell,
  background,
  flood,
  crowd,
}
/** These need root, for the test cluster. */
const POD_ROWS = {
  'pod-cold': podCold,
  'pod-warm': podWarm,
  'pod-files': podFiles,
  'pod-large': podLarge,
  'pod-size': podSize,
}
const ALL_ROWS = { ...ROWS, ...POD_ROWS }
const ENGINE_TIMEOUT_MS = 30_000

program
  .name('scripts/dev bench')
  .description('Prints medians, p95, ratios and verdicts. A wrong answer fails the run; a missed target does not.')
  .addArgument(new Argument('[rows...]', 'the rows to measure, or else all on Docker').choices(Object.keys(ALL_ROWS)))
  .option('--pods', 'measure the rows in the test cluster, which needs root')
  .option('--quick', 'take a tenth of the samples, and of the largest data')
  .parse()

const named = [...program.args, ...(program.opts().pods ? Object.keys(POD_ROWS) : [])]
const chosen = named.length > 0 ? named : Object.keys(ROWS)
const engine = await Engine.connect(ENGINE_TIMEOUT_MS)
const { product, version } = engine.description
console.log(
  `${cpus().length} cores (${cpus()[0]?.model}), load ${loadavg()[0]!.toFixed(1)}, ` +
    `${product} ${version}, Node ${process.versions.node}. Times are medians.`,
)
const lab = new Lab(engine, !!program.opts().quick)
const report = new Report()
try {
  if (chosen.some(name => name in ROWS)) await lab.prepare()
  for (const [name, row] of Object.entries(ALL_ROWS)) {
    if (!chosen.includes(name)) continue
    report.row(name, row.method)
    report.took(await timed(() => row.measure(lab, report).then(() => lab.clear())))
  }
  report.summarize()
} finally {
  await lab.close()
}
