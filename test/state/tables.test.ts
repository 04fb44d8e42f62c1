// A look at a table does not read it again, a read does not hash it again, and neither hides a change.
import { describe, expect, test } from 'vitest'
import { sharedKernel } from '../support/kernel.ts'
import { savedThrough } from './fixture.ts'

const TABLE = `import collections, numpy as np, pandas as pd
df = pd.DataFrame({"n": np.arange(300_000), "x": 0.5, "m": pd.array([1, None] * 150_000)})`

/** The cells, and what is true after them. */
const CHANGES: Record<string, [cells: string[], fact: string]> = {
  'one number in a large column': [['df.iloc[200_000, 1] = -0.5'], 'df.x.sum() == 149_999'],
  'a method that works in place': [['df.dropna(inplace=True)'], 'len(df) == 150_000'],
  'the value of a look': [['df["m"]', '_.array[0] = 7'], 'df.m[0] == 7'],
  'the labels that a look gave': [['df.columns', '_.name = "kind"'], 'df.columns.name == "kind"'],
  'a look into an object in the table': [
    ['df = pd.Series([collections.defaultdict(int)])', 'df[0]["new"]'],
    '"new" in df[0]',
  ],
  'a look into a category': [
    ['class Tag:\n    def count(self): self.seen = True\ndf = pd.Series([Tag()], dtype="category")', 'df[0].count()'],
    'hasattr(df[0], "seen")',
  ],
  'a method that a cell replaced': [
    ['pd.DataFrame.tail = lambda self: self.insert(0, "new", 1)', 'df.tail()', 'del pd.DataFrame.tail'],
    '"new" in df',
  ],
}

describe('with a large table', () => {
  const kernel = sharedKernel()
  async function runAndSave(...cells: string[]) {
    for (const code of cells) {
      const { status, text, executionCount } = await kernel.run(code, { reset: code === TABLE })
      expect(status, text).toBe('ok')
      await savedThrough(kernel, executionCount!)
    }
  }

  test('a look is saved without a fork', async () => {
    await runAndSave(
      TABLE,
      'import os; forks = []; os.register_at_fork(after_in_parent=forks.clear)',
      'forks.append(0)',
    )
    await runAndSave('df.shape', 'print(len(df), list(df.columns))', 'df.head()', 'df.x.describe()')
    expect((await kernel.run('len(forks)')).value).toBe('1')
    await runAndSave('df.agg("sum")')
    expect((await kernel.run('len(forks)')).value).toBe('0')
  })

  test.for(Object.entries(CHANGES))('a change is saved that is made through %s', async ([, [cells, fact]]) => {
    await runAndSave(TABLE, ...cells)
    // An undo loads the table as it was saved.
    await runAndSave('del df')
    expect((await kernel.run(`bool(${fact})`, { undo: 1 })).value).toBe('True')
  })
})
