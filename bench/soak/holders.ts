// The variables of the soak's cells. Each holds numbers, and stands for their checksum: the sum of (2i + 1) times the
// number at place i, modulo 2^32. So the model can follow any edit without holding the numbers.

/** Python saves the plain ones on the spot. Any of the others makes it fork. */
export const PLAIN = ['total', 'items'] as const
export const RICH = ['recall', 'grid', 'rows', 'table'] as const
export const VARIABLES = [...PLAIN, ...RICH]
export type Variable = (typeof VARIABLES)[number]

/** Adds `amount` to the places from `from` up to `to`. */
export interface Edit {
  from: number
  to: number
  amount: number
}

/** One way to reach a variable's numbers. Most do not name it. */
interface Route {
  /** The first place that it reaches. */
  first?: number
  /** Whether it can change many places at once. */
  wide?: true
  code(edit: Edit): string
}

/** `make` and the routes work at one stroke, so that an interrupt finds them either done or not done. */
export interface Holder {
  length: number
  /** Binds the variable and its companions, with `i % PERIOD + amount` at place i. */
  make(amount: number): string
  routes: Route[]
  /** An expression for the checksum of the value with that name. It is -1 if any other content is wrong. */
  read(name: string): string
  /** Other names that lead to it, and an expression for whether they still do. */
  companions?: { names: string[]; linked: string }
}

/** A prime. With plain `i`, two chunks that changed places would move the checksum by a multiple of 2^32. */
const PERIOD = 9973

export function checksumOfNew({ length }: Holder, amount: number): number {
  let sum = 0
  for (let i = 0; i < length; i++) sum = (sum + Math.imul(2 * i + 1, (i % PERIOD) + amount)) | 0
  return sum >>> 0
}

export function checksumOfEdit({ from, to, amount }: Edit): number {
  return Number(BigInt.asUintN(32, BigInt(amount) * BigInt(to - from) * BigInt(to + from)))
}

/** At four bytes each, it is over the 16 MiB from which a background cell gets only what it names. */
const GRID = 4_300_001
const VIEW = 1_000_000
const ROWS = 20_001
const TABLE = 200_001

const np = '__import__("numpy")'
const pythonSum = (numbers: string) =>
  `int(${np}.asarray(${numbers}, "u4") @ ${np}.arange(1, 2 * len(${numbers}), 2, dtype="u4"))`

const pythonFrame: Holder = {
  length: TABLE,
  make: n =>
    `table = (lambda i: __import__("pandas").DataFrame({"n": i % ${PERIOD} + ${n}, "half": i / 2, "kind": i % 7})` +
    `.astype({"kind": "category"}))(${np}.arange(${TABLE}))`,
  routes: [
    { wide: true, code: ({ from, to, amount }) => `table.loc[${from}:${to - 1}, "n"] += ${amount}` },
    { code: ({ from, amount }) => `table.iat[${from}, 0] += ${amount}` },
  ],
  read: name =>
    `${pythonSum(`${name}["n"].to_numpy()`)} if (${name}["half"] * 2 == ${name}.index).all()` +
    ` and (${name}["kind"].to_numpy() == ${name}.index % 7).all() else -1`,
}

export const PYTHON: Record<Variable, Holder> = {
  total: {
    length: 1,
    make: n => `total = ${n}`,
    routes: [{ code: ({ amount }) => `total += ${amount}` }],
    read: name => `${name} % 2**32`,
  },
  items: {
    length: 1,
    make: n => `items = [${n}]`,
    routes: [{ code: ({ amount }) => `items.append(${amount})` }],
    read: name => `sum(${name}) % 2**32`,
  },
  recall: {
    length: 1,
    make: n => `recall = (lambda n: lambda: n)(${n})`,
    routes: [{ code: ({ amount }) => `recall = (lambda n: lambda: n)(recall() + ${amount})` }],
    read: name => `${name}() % 2**32`,
  },
  grid: {
    length: GRID,
    make: n =>
      `grid, view, paint = *(lambda a: (a, a[${VIEW}:]))(${np}.arange(${GRID}, dtype="u4") % ${PERIOD} + ${n}), ` +
      'lambda start, end, n: grid[start:end].__iadd__(n)',
    routes: [
      { wide: true, code: ({ from, to, amount }) => `grid[${from}:${to}] += ${amount}` },
      { wide: true, first: VIEW, code: ({ from, to, amount }) => `view[${from - VIEW}:${to - VIEW}] += ${amount}` },
      { wide: true, code: ({ from, to, amount }) => `paint(${from}, ${to}, ${amount})` },
    ],
    read: pythonSum,
    companions: { names: ['view', 'paint'], linked: `view.__array_interface__ == grid[${VIEW}:].__array_interface__` },
  },
  rows: {
    length: ROWS,
    make: n =>
      'rows, box, last = (lambda rows: (rows, type("Box", (), {"__init__": lambda self, rows: setattr(self, "rows", rows), ' +
      `"row": lambda self, i: self.rows[i]})(rows), rows[-1]))([{"n": i % ${PERIOD} + ${n}, "tag": f"row {i}"} for i in range(${ROWS})])`,
    routes: [
      { code: ({ from, amount }) => `rows[${from}]["n"] += ${amount}` },
      { code: ({ from, amount }) => `box.row(${from})["n"] += ${amount}` },
      { first: ROWS - 1, code: ({ amount }) => `last["n"] += ${amount}` },
    ],
    read: name =>
      `sum((2 * i + 1) * row["n"] for i, row in enumerate(${name})) % 2**32` +
      ` if all(row["tag"] == f"row {i}" for i, row in enumerate(${name})) else -1`,
    companions: { names: ['box', 'last'], linked: 'box.rows is rows and last is rows[-1]' },
  },
  table: pythonFrame,
}

export const PYTHON_WITHOUT_PANDAS: Record<Variable, Holder> = {
  ...PYTHON,
  table: {
    length: TABLE,
    make: n => `table = __import__("array").array("q", [i % ${PERIOD} + ${n} for i in range(${TABLE})])`,
    routes: [{ code: ({ from, amount }) => `table[${from}] += ${amount}` }],
    read: pythonSum,
  },
}

const jsSum = (value: string, length: string, numberAt: string) =>
  `(a => { let sum = 0; for (let i = 0; i < ${length}; i++) sum = (sum + Math.imul(2 * i + 1, ${numberAt})) | 0; ` +
  `return sum >>> 0 })(${value})`
const jsNumbers = (length: number, amount: number) =>
  `(a => { for (let i = 0; i < a.length; i++) a[i] = i % ${PERIOD} + ${amount}; return a })(new Uint32Array(${length}))`
const jsAdd = (array: string, from: number | string, to: number | string, amount: number | string) =>
  `${array}.set(${array}.subarray(${from}, ${to}).map((each: number) => each + ${amount}), ${from})`

export const JAVASCRIPT: Record<Variable, Holder> = {
  total: {
    length: 1,
    make: n => `globalThis.total = ${n}`,
    routes: [{ code: ({ amount }) => `total += ${amount}` }],
    read: name => `${name} >>> 0`,
  },
  items: {
    length: 1,
    make: n => `globalThis.items = [${n}]`,
    routes: [{ code: ({ amount }) => `items.push(${amount})` }],
    read: name => `${name}.reduce((a: number, b: number) => a + b) >>> 0`,
  },
  // JavaScript's snapshots cannot hold a closure.
  recall: {
    length: 1,
    make: n => `globalThis.recall = Object.assign(function (this: { n: number }) { return this.n }, { n: ${n} })`,
    routes: [{ code: ({ amount }) => `recall.n += ${amount}` }],
    read: name => `${name}.call(${name}) >>> 0`,
  },
  grid: {
    length: GRID,
    make: n =>
      `;[globalThis.grid, globalThis.view, globalThis.paint] = [...(a => [a, a.subarray(${VIEW})])(${jsNumbers(GRID, n)}), ` +
      `(start: number, end: number, n: number) => ${jsAdd('grid', 'start', 'end', 'n')}]`,
    routes: [
      { wide: true, code: ({ from, to, amount }) => jsAdd('grid', from, to, amount) },
      { wide: true, first: VIEW, code: ({ from, to, amount }) => jsAdd('view', from - VIEW, to - VIEW, amount) },
      { wide: true, code: ({ from, to, amount }) => `paint(${from}, ${to}, ${amount})` },
    ],
    read: name => jsSum(name, 'a.length', 'a[i]'),
    companions: {
      names: ['view', 'paint'],
      linked: `view.buffer === grid.buffer && view.byteOffset === grid.byteOffset + ${4 * VIEW}`,
    },
  },
  rows: {
    length: ROWS,
    make: n =>
      ';[globalThis.rows, globalThis.box, globalThis.last] = ((map, box) => [map, Object.assign(box, { map }), ' +
      `map.get(${ROWS - 1})])(new Map(Array.from({ length: ${ROWS} }, (_, i) => [i, { n: i % ${PERIOD} + ${n}, tag: "row " + i }])), ` +
      'new (class Box { row(i: number) { return this.map.get(i) } })())',
    routes: [
      { code: ({ from, amount }) => `rows.get(${from}).n += ${amount}` },
      { code: ({ from, amount }) => `box.row(${from}).n += ${amount}` },
      { first: ROWS - 1, code: ({ amount }) => `last.n += ${amount}` },
    ],
    read: name =>
      `[...${name}].every(([key, row], i) => key === i && row.tag === "row " + i) ? ${jsSum(name, 'a.size', 'a.get(i).n')} : -1`,
    companions: { names: ['box', 'last'], linked: `box.map === rows && last === rows.get(${ROWS - 1})` },
  },
  table: {
    length: TABLE,
    make: n => `globalThis.table = Buffer.from(${jsNumbers(TABLE, n)}.buffer)`,
    routes: [
      { code: ({ from, amount }) => `table.writeUInt32LE(table.readUInt32LE(${4 * from}) + ${amount}, ${4 * from})` },
    ],
    read: name => jsSum(name, 'a.length / 4', 'a.readUInt32LE(4 * i)'),
  },
}
