// What it costs to keep a pod's copy of the workspace the same as the host's folder.
import assert from 'node:assert/strict'
import { randomBytes } from 'node:crypto'
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { MB } from '../../memory.ts'
import { podRow } from '../pod-lab.ts'
import type { Product } from '../product.ts'
import { ratio } from '../report.ts'
import { interleave, median, repeat, timed } from '../sampling.ts'

const FILES = 5000
const FILES_PER_FOLDER = 10
const FILE_BYTES = 4000
const THINKING_MS = 200
const COUNT_FILES = 'import os\nsum(len(files) for _, _, files in os.walk("."))'

function writeProject(workspace: string): string {
  for (let index = 0; index < FILES; index++) {
    const leaf = Math.floor(index / FILES_PER_FOLDER)
    const folder = join(workspace, `package-${leaf % 20}`, `module-${leaf}`)
    mkdirSync(folder, { recursive: true })
    writeFileSync(join(folder, `file-${index}.txt`), randomBytes(FILE_BYTES / 2).toString('hex'))
  }
  return workspace
}

export const podFiles = podRow(
  `A workspace of ${FILES} files of ${FILE_BYTES} bytes, against an empty one. The floor pipes tar through exec.`,
  async (pods, report) => {
    const { lab } = pods
    const host = pods.host()
    const project = writeProject(lab.newFolder())
    const [full, empty, floor] = [pods.product(host, project), pods.product(host), await pods.floor(host)]
    await Promise.all([full.time(COUNT_FILES, String(FILES)), empty.time(), floor.start()])

    const afterPause = (product: Product) => () => repeat(5, () => sleep(THINKING_MS).then(() => product.time()))
    const cells = await interleave(lab.rounds(10), {
      'a cell, nothing changed': afterPause(full),
      'a cell, empty workspace': afterPause(empty),
      'a cell, nothing changed, back to back': () => repeat(5, () => full.time()),
      'floor: an echo': () => repeat(5, () => floor.time()),
    })
    report.times(cells)
    const added = median(cells['a cell, nothing changed']) - median(cells['a cell, empty workspace'])
    report.target(`what ${FILES} unchanged files add to a cell`, added, 'ms', 'under', 100)

    const edits = await repeat(lab.rounds(20), async () => {
      const word = randomBytes(8).toString('hex')
      writeFileSync(join(project, 'in.txt'), word)
      const ms = await full.time('import shutil\nshutil.copy("in.txt", "out.txt")', "'out.txt'")
      assert.equal(readFileSync(join(project, 'out.txt'), 'utf8'), word)
      return ms
    })
    report.times({ 'a cell, one file changed on each side': edits })

    const start = (workspace?: string) => async () => {
      const product = pods.product(host, workspace)
      return product.time().finally(() => product[Symbol.asyncDispose]())
    }
    const starts = await interleave(lab.rounds(5), {
      'a cold start with the first copy': start(project),
      'a cold start, empty workspace': start(),
      'floor: tar': () => floor.sendFolder(project),
    })
    report.times(starts)
    const copying = median(starts['a cold start with the first copy']) - median(starts['a cold start, empty workspace'])
    report.fact('what the first copy adds', copying, 'ms')
  },
)

export const podLarge = podRow(
  'One new file of random bytes, timed as the cell that it comes before or after. The floor pipes it through exec.',
  async (pods, report) => {
    const { lab } = pods
    const bytes = lab.rounds(200) * MB
    const [workspace, fetched] = [lab.newFolder(), join(lab.newFolder(), 'file')]
    const [sent, returned] = [join(workspace, 'sent'), join(workspace, 'returned')]
    const [product, floor] = [pods.product(pods.host(), workspace), await pods.floor()]
    await Promise.all([product.run('import os'), floor.start()])
    const times = { 'to the pod': [], 'floor, to the pod': [], 'to the host': [], 'floor, to the host': [] } as Record<
      string,
      number[]
    >
    for (let round = 0; round < lab.rounds(3); round++) {
      const content = randomBytes(bytes)
      writeFileSync(sent, content)
      times['to the pod']!.push(await product.time('os.path.getsize("sent")', String(bytes)))
      times['floor, to the pod']!.push(await floor.sendFile(sent))
      // Made outside the workspace, and with other bytes than any file that the host has.
      await product.run('open("/tmp/made", "wb").write(open("sent", "rb").read()[::-1])')
      const copying = await timed(() => product.run('import shutil\nshutil.copy("/tmp/made", "returned")'))
      assert.ok(readFileSync(returned).equals(content.reverse()))
      times['to the host']!.push(copying)
      times['floor, to the host']!.push(await floor.fetchFile(fetched, bytes))
      await product.run('os.remove("sent"); os.remove("returned")')
    }
    report.fact('size', bytes / MB, 'MB')
    report.times(times)
    for (const way of ['to the pod', 'to the host']) {
      report.fact(`${way} / floor`, ratio(times[way]!, times[`floor, ${way}`]!), 'times')
    }
  },
)
