// Writes fixtures/snapshot-2.json from the present code: `node test/state/make-fixture.ts`, after `. .dev/env`.
// A format that has been released keeps its fixture. Run this only for one that has not.
import { globSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join, relative } from 'node:path'
import { gzipSync } from 'node:zlib'
import { kernelConfigSchema } from '../../src/config.ts'
import { sweep } from '../../src/core/host.ts'
import { createHost } from '../../src/create-host.ts'
import { openKernel } from '../../src/library.ts'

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

const root = mkdtempSync(join(tmpdir(), 'kernelbox-fixture-'))
const snapshotDir = join(root, 'state')
const workspace = mkdtempSync(join(root, 'workspace-'))
const kernel = await openKernel({ id: 'stored', snapshotDir, workspace, tools: { echo: { run: args => args } } })
for (const code of CELLS) {
  const { status, text } = await kernel.run(code)
  if (status !== 'ok') throw new Error(text)
}
await kernel.close()
const files = globSync(join(snapshotDir, 'shells/*/{snapshot-*,current,chunks/*,records/*}')).sort()
const entries = files.map(path => [relative(snapshotDir, path), gzipSync(readFileSync(path)).toString('base64')])
const fixture = `${JSON.stringify(Object.fromEntries(entries), null, 2)}\n`
writeFileSync(join(import.meta.dirname, 'fixtures/snapshot-2.json'), fixture)
await sweep(createHost(kernelConfigSchema.parse({ snapshotDir })), 0)
rmSync(root, { recursive: true })
