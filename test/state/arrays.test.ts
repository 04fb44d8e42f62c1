import { statSync } from 'node:fs'
import { expect, test } from 'vitest'
import { testKernel } from '../support/kernel.ts'
import { acrossRestart, chunkFiles, savedThrough } from './fixture.ts'

test('views still write through to what they view', async () => {
  const { text, status, restart } = await acrossRestart(
    `import numpy as np
a = np.arange(100_000.0); v = a[:2]; backwards = a[::-3]; grid = a.reshape(100, -1).T; bits = a.view("u8")
left, right = (lambda whole: (whole[:3], whole[2:]))(np.zeros(5))
things = np.array([[], "b", None], object); tail = things[1:]
records = np.zeros(3, "i4,f8"); field = records["f1"]
raw = bytearray(8); over = np.frombuffer(raw, "u1")
masked = np.ma.masked_array(a, a > 5); matrix = np.asmatrix(a); own = np.matrix([[1, 2]]).copy()
wide = np.broadcast_to(np.arange(3), (10**9, 3)); piece = np.ones(10**7)[:2]`,
    `v[0] = 9; backwards[0] = -1; left[2] = 7; tail[0] = "c"; field[1] = 2.5; over[0] = 3
assert a[0] == grid[0, 0] == masked[0] == matrix[0, 0] == 9 and a[-1] == -1 and bits[0] == a.view("u8")[0]
assert v.base is a and a.base is None and grid.flags.f_contiguous and masked.count() == 6 and type(own) is np.matrix
assert right[0] == 7 and things[1] == "c" and records[1]["f1"] == 2.5 and raw[0] == 3
assert wide.strides == (0, 8) and not wide.flags.writeable and piece.tolist() == [1, 1]`,
  )
  expect(status, text).toBe('ok')
  expect(restart).not.toMatch(/lost|separate|not kept/)
})

test('arrays of every type and layout have the same values', async () => {
  const describe = `[(str(a.dtype), a.shape, np.isfortran(a), zlib.crc32(repr(a.tolist()).encode())) for a in arrays]`
  const { value } = await acrossRestart(
    `import zlib, numpy as np
n = np.arange(140_000)
arrays = [n % 100, n - 200, n * 2**40, np.r_[n % 2, -2**63, 2**63 - 1], (n + 0).reshape(500, -1).copy("F"), n.astype(">i8"),
    (n * 1)[::7], n.astype("M8[s]"), n.astype("U6"), n % 2 == 0, n + 1j, np.array(5), np.zeros((0, 3)),
    n.astype(str).astype(object), np.array(["a", "b"], "T"), np.zeros(2, [("a", "i1"), ("b", "f8", 200_000)])["b"].copy()]
before = ${describe}`,
    `${describe} == before`,
  )
  expect(value).toBe('True')
})

test('tables that shared memory share it again, and a write still changes only one', async () => {
  const { text, status, restart } = await acrossRestart(
    `import numpy as np, pandas as pd
df = pd.DataFrame({"n": np.arange(50_000), "x": 0.5, "s": [f"text {n}" for n in range(50_000)]})
renamed = df.rename(columns=str.upper); top = df.head(); column = df.x; by_n = df.set_index("n")
old = pd.Series(["a", np.nan, None] * 10_000, dtype=object)`,
    `assert np.shares_memory(df.x.values, renamed.X.values)
df.loc[0, ["n", "x"]] = 7; renamed.loc[1, "X"] = 8; column[2] = 9
assert df.x[:3].tolist() == [7, 0.5, 0.5] and renamed.X[:3].tolist() == [0.5, 8, 0.5] and set(top.x) == {0.5}
assert column[:3].tolist() == [0.5, 0.5, 9] and by_n.x[2] == 0.5
assert by_n.index[0] == 0 and top.s[4] == "text 4" and renamed.S.equals(df.s) and old[1] is np.nan and old[2] is None`,
  )
  expect(status, text).toBe('ok')
  expect(restart).not.toMatch(/lost|separate/)
})

test('a write to a column that was taken from a table does not reach the table', async () => {
  const { value } = await acrossRestart(
    `import pandas as pd
df = pd.DataFrame({"n": [1, 2], "m": pd.array([1, 2]), "c": pd.Categorical([1, 2]), "s": ["a", "b"]})
columns = [df[name] for name in df]; top = columns[0][:1]`,
    `for column in columns: column.iloc[0] = column.iloc[1]
df.iloc[0].tolist() == [1, 1, 1, "a"], int(top[0])`,
  )
  expect(value).toBe('(True, 1)')
})

test('a view that comes back as a copy is named', async () => {
  const { restart } = await acrossRestart(
    'import numpy as np\nrecords = np.zeros(2, "i4,i4"); row = records[0]; texts = np.array(["a", "b"], "T"); first = texts[:1]',
    '1',
  )
  expect(restart).toMatch(/records, row came back as separate copies.*texts, first came back as separate copies/)
})

test('much text, and the labels of an index, are not multiplied by a restart', async () => {
  const { value } = await acrossRestart(
    `import os, numpy as np, pandas as pd
texts = [os.urandom(50).hex() for _ in range(60_000)]; training = texts[:50_000]
by_day = pd.Series(1.0, pd.date_range("2020", periods=50_000, freq="s")); by_id = pd.Series(1.0, np.arange(50_000) ** 2)
masks = by_day > 0, by_id > 0`,
    'training[5] is texts[5], [np.shares_memory(a.index.values, b.index.values) for a, b in zip(masks, [by_day, by_id])]',
  )
  expect(value).toBe('(True, [True, True])')
})

test('a NaN is still found as a key', async () => {
  const { value } = await acrossRestart(
    'import math, numpy as np\nown = float("nan"); m = {np.nan: 1, math.nan: 2, own: 3}; items = [np.nan]',
    'm[np.nan], m[math.nan], m[own], np.nan in items',
  )
  expect(value).toBe('(1, 2, 3, True)')
})

test('with the default config, a 1 GB frame is saved and restored in the 2 GB container', async () => {
  const kernel = await testKernel()
  const peak = 'int(open("/proc/self/status").read().split("VmHWM:")[1].split()[0]) >> 10'
  const { value } = await kernel.run(
    'import numpy as np, pandas as pd\ndf = pd.DataFrame(np.random.rand(16_000_000, 8), copy=False); df.values.sum()',
  )
  await kernel.restart()
  expect(await kernel.run('df.values.sum()')).toMatchObject({ value, restart: expect.not.stringContaining('lost') })
  expect(Number((await kernel.run(peak)).value)).toBeLessThan(1300)
})

test('small whole numbers take little space', async () => {
  const kernel = await testKernel()
  await kernel.run('import numpy as np\ncounts = np.random.randint(0, 100, 1 << 20)')
  await savedThrough(kernel, 1)
  expect(chunkFiles(kernel).reduce((sum, path) => sum + statSync(path).size, 0)).toBeLessThan(1.1 * 2 ** 20)
})
