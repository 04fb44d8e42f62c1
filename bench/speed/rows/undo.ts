// Saving a change and undoing it, against Kishu.
import assert from 'node:assert/strict'
import type { Contender } from '../contender.ts'
import type { Row } from '../lab.ts'
import { ratio } from '../report.ts'
import { interleave, median, type Samples, timed } from '../sampling.ts'
import { WORKING_STATE } from '../working-state.ts'

/** Each round's cell gives other values, since content that was saved before costs less. */
const CHANGES: Record<string, (round: number) => string> = {
  'a change to a small dict': round => `settings["top"] = ${10 + round}`,
  'a new column': round => `df["total_${round}"] = df.units * df.price + ${round}`,
  'a filter that drops a tenth of the rows': round => `df = df[df.units != ${round}]`,
}
const CONTENT = 'settings["top"], df.shape, round(float(df.price.sum())), df.customer.iloc[-1]'

export const undo: Row = {
  method: 'A cell beside or on a 100 MB DataFrame, its save, and its undo. Kishu saves before it answers.',
  async measure(lab, report) {
    const [product, kishu] = [lab.product(), await lab.kishu()]
    await Promise.all([product.cell(WORKING_STATE), kishu.cell(WORKING_STATE)])
    const content = async (contender: Contender) => (await contender.cell(CONTENT)).value
    const before = await content(kishu)
    await product.assertSaved('df')

    for (const [change, code] of Object.entries(CHANGES)) {
      const answered: Samples = []
      const commits: string[] = []
      // All saves come before the undos, since Kishu's first saves after a checkout are slow.
      const saved = await interleave(lab.rounds(3), {
        async product() {
          const { ms } = await product.cell(code(answered.length))
          answered.push(ms)
          return ms + (await timed(() => product.assertSaved('df')))
        },
        async Kishu() {
          commits.push(await kishu.head())
          return (await kishu.cell(code(commits.length - 1))).ms
        },
      })
      const undone = await interleave(commits.length, {
        product: () => timed(() => product.run('', { undo: 1 })).finally(() => product.shell.saved()),
        Kishu: () => kishu.checkOut(commits.pop()!),
      })
      assert.deepEqual([await content(product), await content(kishu)], [before, before])
      await product.assertSaved('df')

      report.part(change)
      report.times({
        'product, answered': answered,
        'product, saved': saved.product,
        'Kishu, answered and saved': saved.Kishu,
      })
      report.times({ 'product, undo': undone.product, 'Kishu, undo': undone.Kishu })
      if (!code(0).includes('df')) report.target('product, undo', median(undone.product), 'ms', 'under', 100)
      report.target('Kishu / product, saved', ratio(saved.Kishu, saved.product), 'times', 'over', 1)
      report.target('Kishu / product, undo', ratio(undone.Kishu, undone.product), 'times', 'over', 1)
    }
  },
}
