// What a small cell costs in the middle of an analysis.
import assert from 'node:assert/strict'
import { setTimeout as sleep } from 'node:timers/promises'
import type { Contender } from '../contender.ts'
import type { Row } from '../lab.ts'
import type { Product } from '../product.ts'
import { interleave, median, repeat, type Samples } from '../sampling.ts'
import { ROWS, WORKING_STATE } from '../working-state.ts'
import { TURN } from './cells.ts'

/** Each has the code, and a part of the right answer. */
type Cells = [code: string, answer: string][]

const KINDS: Record<string, Cells> = {
  'beside the frame': [
    ['budget = 1200 * 12\nbudget', '14400'],
    ['gross(80)', '100.0'],
    ['print(f"{len(regions)} regions, in {settings[\'currency\']}")', '4 regions, in EUR'],
    ['labels = [name.title() for name in sorted(regions)]\nlabels[:2]', "['East', 'North']"],
    ['settings["top"] += 1\nsorted(settings)', "['currency', 'tax', 'top']"],
  ],
  'a look at the frame': [
    ['df.shape', `(${ROWS}, 7)`],
    ['print(len(df), "rows")', `${ROWS} rows`],
    ['list(df.columns[:2])', "['order', 'day']"],
  ],
  'df.head()': [['df.head()', '2025-01-05']],
}
const PAUSE_MS = 200
const BACK_TO_BACK = 15
const AFTER_PAUSES = 3
const TARGET = 4

export const warm: Row = {
  method: `Small cells with a 100 MB DataFrame bound: back to back, and ${PAUSE_MS} ms after the last one was saved.`,
  async measure(lab, report) {
    const [product, plain] = [lab.product(), lab.product({ host: lab.host({ snapshot: false }) })]
    const [ipykernel, sandbox, kishu] = await Promise.all([
      lab.started('ipykernel'),
      lab.started('llm-sandbox'),
      lab.started('Kishu'),
    ])
    await Promise.all([product, plain, ipykernel, sandbox, kishu].map(contender => contender.cell(WORKING_STATE)))
    await product.assertSaved('df')
    let sent = 0
    product.conversation.supervisor!.sandbox.stream.on('data', (bytes: Buffer) => (sent += bytes.length))

    for (const [kind, cells] of Object.entries(KINDS)) {
      // These two do all their work before they answer, so a pause changes nothing for them.
      const slow = await interleave(lab.rounds(5), { 'llm-sandbox': next(sandbox, cells), Kishu: next(kishu, cells) })
      const [ours, unsaved, theirs] = [next(product, cells), next(plain, cells), next(ipykernel, cells)]
      for (const cell of [ours, unsaved, theirs]) await repeat(cells.length, cell)
      await product.shell.saved()
      const backToBack = await interleave(lab.rounds(10), {
        product: () => repeat(BACK_TO_BACK, ours).finally(() => product.shell.saved()),
        'product without snapshots': () => repeat(BACK_TO_BACK, unsaved),
        ipykernel: () => repeat(BACK_TO_BACK, theirs),
      })
      const paused = await interleave(lab.rounds(5), {
        product: () => afterPauses(ours, product),
        'product without snapshots': () => afterPauses(unsaved),
        ipykernel: () => afterPauses(theirs),
      })
      report.part(kind)
      report.times(slow)
      for (const [pace, times] of Object.entries({ 'back to back': backToBack, 'after a pause': paused })) {
        const fastest = Math.min(...[times.ipykernel, ...Object.values(slow)].map(median))
        report.part(`${kind}, ${pace}`)
        report.times(times)
        report.target('fastest peer / product', fastest / median(times.product), 'times', 'at least', TARGET)
      }
    }

    report.part('all cells')
    await product.assertSaved('df')
    const { executionCount } = await product.shell.status()
    // A chunk is 524 kB, so this fails if any part of the frame goes again with each cell.
    report.target('sent to the host for each', sent / (executionCount - 1) / 1000, 'kB', 'under', 100)
    const floor = await lab.floor()
    report.times({ 'floor, back to back': await repeat(TURN * 4, () => floor.time()) })
    report.times({
      'floor, after a pause': await repeat(lab.rounds(10), () => sleep(PAUSE_MS).then(() => floor.time())),
    })
  },
}

/** Each call times the next of the cells. Like a model's, no two have the same text. */
function next(contender: Contender, cells: Cells): () => Promise<number> {
  let step = 0
  return async () => {
    const [code, answer] = cells[step++ % cells.length]!
    const { ms, stdout, value } = await contender.cell(`# Step ${step}\n${code}`)
    assert.ok((stdout + value).includes(answer), `${code} gave ${stdout}${value}`)
    return ms
  }
}

/** A model thinks for seconds, which is longer than any of these saves takes. */
function afterPauses(cell: () => Promise<number>, saving?: Product): Promise<Samples> {
  return repeat(AFTER_PAUSES, () =>
    sleep(PAUSE_MS)
      .then(cell)
      .finally(() => saving?.shell.saved()),
  )
}
