import { randomUUID } from 'node:crypto'
import { expect, test } from 'vitest'
import { converse, TASK } from '../support/dsh.ts'
import { call, python, textsOf } from '../support/model.ts'
import { PTC_MODE, runCode, sharedConversation } from './fixture.ts'

const lines = (count: number, line: (n: number) => string) =>
  Array.from({ length: count }, (_, n) => line(n)).join('\n')
const files = {
  'rates.py': lines(150, n => `rate_${n} = ${n} * 100`),
  'sales.csv': lines(54_000, n => `${n},north-east,2024-01-01,a product with a long name,1`),
  'wide.json': JSON.stringify(Array(3000).fill(1)),
}
const talk = sharedConversation({ files })
const edit = (n: number) => `await edit(file_path="rates.py", old_string="rate_${n} =", new_string="new_${n} =")`
const notesOf = (result: string) => [...result.matchAll(/<note>\n(.*)/g)].map(([, note]) => note)
const SUMMARY = '[A summary. The value itself is whole, and has path, before, after.]'

talk.test(
  'a cell that ends in a long result shows a few lines, and keeps the whole value',
  [
    python('from __dsh__.tools import bash, edit, read\nawait read(file_path="rates.py")'),
    python(`r = ${edit(1)}\nr`),
    python('len(r["after"]) > 2000, r is _'),
    python('r'),
    python(`r = ${edit(2)}\nr["mine"] = 1\nr`),
  ],
  ([read, short, kept, later, changed]) => {
    expect(read).toContain('150: rate_149 = 149 * 100')
    expect(short).toContain(SUMMARY)
    expect(short!.length).toBeLessThan(300)
    expect(kept).toBe('(True, True)')
    expect(later).toContain('rate_149')
    expect(changed).toContain(`'mine': 1`)
  },
)

const READ_JS = 'const r = await tools.read({ file_path: "rates.py" })'
talk.test(
  'so does run_kernel_code, unless it has changed the result, or a cell has called it',
  [
    runCode('typescript', 'await tools.edit({ file_path: "rates.py", old_string: "rate_3 =", new_string: "x =" })'),
    runCode('typescript', `${READ_JS}; r.lines.length = 1; r`),
    python(`r = await __dsh__.tools.run_kernel_code(language="typescript", code='${READ_JS}; r')
len(r["value"]["lines"])`),
    runCode('python', `from __dsh__.tools import edit\n${edit(4)}`),
  ],
  ([short, changed, nested, inPython]) => {
    expect(JSON.parse(inPython!).value).toContain(SUMMARY)
    expect(JSON.parse(short!).value).toContain(SUMMARY)
    expect(short!.length).toBeLessThan(300)
    expect(JSON.parse(changed!).value.lines).toHaveLength(1)
    expect(nested).toBe('150')
  },
)

talk.test(
  'a read that returns only part of a file adds one note, unless the cell asked for that part',
  [
    python('for n in range(3): r = await read(file_path="sales.csv")\nlen(r["lines"]) < 54_000'),
    python('r = await read(file_path="wide.json")'),
    runCode('typescript', '(await tools.read({ file_path: "sales.csv", limit: 2000 })).totalLines'),
    python(`for more in {"limit": 5}, {"offset": 53_990}, {"offset": 53_990, "limit": 50}:
    await read(file_path="sales.csv", **more)
(await read(file_path="rates.py"))["totalLines"]`),
  ],
  ([long, wide, script, asked]) => {
    const note = expect.stringMatching(/`read` returned only part of a file.*Open a data file directly/)
    expect([notesOf(long!), notesOf(wide!), JSON.parse(script!).logs]).toEqual([[note], [note], [note]])
    expect(asked).toBe('150')
  },
)

const TWO_SIDES = expect.stringMatching(/^Cells run in a container, and the other tools, such as `bash`, on the host/)
const script = `/tmp/check-${randomUUID()}.py`
const sides = sharedConversation()
const bash = (command: string) => call('bash', { command, description: 'Run it' })
const messagesOf = (request: Parameters<typeof textsOf>[0]) =>
  textsOf(request, 'user').filter(text => text.startsWith('Cells run'))

sides.test(
  'a direct call that misses a file of a cell is followed by a note',
  [
    bash(`cat ${script}`),
    python(`open("${script}", "w").write("print(1)")`),
    bash('cat absent.py "$PWD/absent.py"'),
    bash(`python3 ${script}`),
    call('read', { file_path: script }),
  ],
  (_, { model }) => {
    const notes = model.requests(TASK).slice(1, 6).map(messagesOf)
    expect(notes).toEqual([[], [], [], [TWO_SIDES], [TWO_SIDES, TWO_SIDES]])
  },
)

sides.test(
  "so is a cell's call, and a cell that opens a spillPath",
  [
    python(`from __dsh__.tools import bash\nr = await bash(command="python3 ${script}", description="Run it")`),
    python('r = await bash(command="seq 300000", description="Count")'),
    python('open(r["stdout"]["spillPath"])'),
    python('import os\n!cat absent.py\nopen(os.path.abspath("absent.py"))'),
  ],
  results =>
    expect(results.map(notesOf)).toEqual([
      [TWO_SIDES],
      [expect.stringContaining('`spillPath` is on the host')],
      [TWO_SIDES],
      [],
    ]),
)

test("a program of dsh's run_code gets the value, not its summary", async () => {
  const inner = JSON.stringify({ language: 'typescript', code: `${READ_JS}; r` })
  const code = `return (await tools.run_kernel_code(${inner})).value.lines.length`
  const { results } = await converse({
    files,
    env: PTC_MODE,
    steps: [call('run_code', { code, description: 'Count' })],
  })
  expect(results[0]).toMatch(/^150\b/)
})
