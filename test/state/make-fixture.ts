// Writes the fixtures of version 2 from the present code: `node test/state/make-fixture.ts`, after `. .dev/env`.
// A format that has been released keeps its fixture. Run this only for one that has not.
import { globSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join, relative } from 'node:path'
import { gzipSync } from 'node:zlib'
import { kernelConfigSchema } from '../../src/config.ts'
import { sweep } from '../../src/core/host.ts'
import { createHost } from '../../src/create-host.ts'
import { openKernel } from '../../src/library.ts'
import { SETTINGS } from './settings-cases.ts'
import { CASES, IMPORTS } from './types-cases.ts'

const CELLS = [
  `import os, numpy
from __dsh__.tools import echo
class Shape:
    def __init__(self, side): self.side = side
    def area(self): return self.side ** 2 * scale
scale, square, tags = 1, Shape(3), ["a"]
holder = {"tags": tags, "os": os}
zeros = numpy.zeros(400_000); view = zeros[:2]
globals().update({f"v{index}": index for index in range(200)})
__dsh__.shared.note = "for all"
os.chdir("/usr")`,
  'scale = 2; tags.append("b"); 6 * 7',
  'scale = 3; del v0; handle = open(os.devnull)',
]

/** The cells that make a state, and the cells that show it. */
type Sample = [cells: string[], probes: string[]]

const ARRAYS: Sample = [
  [
    `import numpy as np, pandas as pd
whole = np.arange(20_000) % 7; backwards = whole[::-3]; masked = np.ma.masked_array(whole[:9], whole[:9] > 5)
things = np.array(["a", np.nan, None] * 10_000, object)
frame = pd.DataFrame({"n": whole, "s": "text"}, index=whole * 2.0); top = frame.head(); column = frame.n`,
  ],
  [
    'backwards[0] = -1; int(whole[-1]), int(whole.sum()), int(masked.count()), things[1] is np.nan, things[-3:].tolist()',
    'frame.iloc[0, 0] = 9; frame.n.tolist()[:2], top.n.tolist(), int(column.iloc[0]), set(frame.s), float(frame.index[1])',
  ],
]

/** A fixture has no workspace, and must not hold a library's own code or text. */
const LEFT_OUT_CELLS = /addfont|init_printing|scipy\.stats\.norm|pdfmetrics/
const LEFT_OUT_PROBES = /a\.txt/

function sampleOf(imports: string, all: string[][]): Sample {
  const cases = all.filter(([change]) => !LEFT_OUT_CELLS.test(change!))
  const probes = cases.map(([, probe]) => probe!).filter(probe => !LEFT_OUT_PROBES.test(probe))
  return [[imports, ...cases.map(([change]) => change!)], probes]
}

const SAMPLES: Record<string, Sample> = {
  arrays: ARRAYS,
  types: sampleOf(IMPORTS, Object.values(CASES)),
  ...Object.fromEntries(
    SETTINGS.map(([owner, imports, settings]) => [
      `the settings of ${owner}`,
      sampleOf(imports, Object.values(settings)),
    ]),
  ),
}

/** The stored files after the cells, and what each probe then shows in a kernel that was never restarted. */
async function store([cells, probes]: Sample) {
  const root = mkdtempSync(join(tmpdir(), 'kernelbox-fixture-'))
  const snapshotDir = join(root, 'state')
  const workspace = mkdtempSync(join(root, 'workspace-'))
  async function runAll(id: string, codes: string[]) {
    const kernel = await openKernel({ id, snapshotDir, workspace, tools: { echo: { run: args => args } } })
    const shown: [code: string, output: string][] = []
    for (const code of codes) {
      const { status, text, stdout, stderr, value } = await kernel.run(code)
      if (status !== 'ok') throw new Error(text)
      shown.push([code, stdout + stderr + value])
    }
    await kernel.close()
    return shown
  }
  await runAll('stored', cells)
  const paths = globSync(join(snapshotDir, 'shells/*/{snapshot-*,current,chunks/*,records/*}')).sort()
  const files = paths.map(path => [relative(snapshotDir, path), gzipSync(readFileSync(path)).toString('base64')])
  for (const name of readdirSync(workspace)) rmSync(join(workspace, name), { recursive: true })
  const shown = (await runAll('live', [...cells, ...probes])).slice(cells.length)
  await sweep(createHost(kernelConfigSchema.parse({ snapshotDir })), 0)
  rmSync(root, { recursive: true })
  return { files: Object.fromEntries(files), shown }
}

function write(name: string, fixture: object) {
  writeFileSync(join(import.meta.dirname, 'fixtures', name), `${JSON.stringify(fixture, null, 2)}\n`)
}

write('snapshot-2.json', (await store([CELLS, []])).files)
const samples: Record<string, object> = {}
for (const [name, sample] of Object.entries(SAMPLES)) samples[name] = await store(sample)
write('snapshot-2-samples.json', samples)
