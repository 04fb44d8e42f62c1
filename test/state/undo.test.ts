import { expect, test } from 'vitest'
import { writeInto } from '../support/files.ts'
import { testKernel } from '../support/kernel.ts'
import { lasting } from './fixture.ts'

const LANGUAGES = {
  python: {
    make: 'import os\nlarge = bytearray(3_000_000); rows = [1]; alias = {"rows": rows}\ndef total(): return sum(rows)',
    spoil: 'rows.append(10); large[2_000_000] = 7; del total; added = 1; open("file", "w").close(); 1 / 0',
    look: 'print(total(), large[2_000_000], "added" in dir(), alias["rows"] is rows, os.path.exists("file"), sep=",")',
    add: 'rows.append(1)',
    crash: 'rows.append(100); os._exit(1)',
  },
  typescript: {
    make: `const fs = require('node:fs'); const large = Buffer.alloc(3e6); const rows = [1]; const alias = { rows }
function total() { return rows.reduce((a, b) => a + b) }`,
    spoil: `rows.push(10); large[2e6] = 7; total = 0; const added = 1; fs.writeFileSync('file', ''); throw new Error()`,
    look: `console.log([total(), large[2e6], 'added' in globalThis, alias.rows === rows, fs.existsSync('file')].join())`,
    add: 'rows.push(1)',
    crash: 'rows.push(100); process.reallyExit(1)',
  },
} as const

test.for(['python', 'typescript'] as const)(
  'undo in a live kernel, after a crash and after a restart (%s)',
  async language => {
    const { make, spoil, look, add, crash } = LANGUAGES[language]
    const options = { ...lasting().options, language }
    let kernel = await testKernel(options)
    const lookAfter = async (undo: number) => {
      const result = await kernel.run(look, { undo })
      return { ...result, stdout: result.stdout.toLowerCase() }
    }
    await kernel.run(make)
    expect((await kernel.run(spoil)).status).toBe('exception')
    const live = await lookAfter(1)
    expect(live).toMatchObject({ stdout: '1,0,false,true,true', executionCount: 3 })
    expect(live.restart).toBeUndefined()
    expect(live.notes).toEqual([
      expect.stringMatching(
        /^Undid 1 cell: .* after cell 1; put back: .*rows.*; deleted: added\. No cell ran again, and files/,
      ),
    ])

    for (let cell = 0; cell < 25; cell++) await kernel.run(add)
    expect((await kernel.run(crash)).status).toBe('worker-exit')
    expect((await lookAfter(2)).stdout).toBe('25,0,false,true,true')

    await kernel.close()
    kernel = await testKernel(options)
    const undone = await kernel.run('', { undo: 21 })
    expect(undone.text).toMatch(/^\[the interpreter was restarted; restored as of cell 7: .*\]\n<note>\nUndid 21 cells/)
    expect(await lookAfter(0)).toMatchObject({ stdout: '5,0,false,true,true', executionCount: 31, notes: [] })

    await expect(kernel.run(add, { undo: 8 })).rejects.toThrow('there are only 7 cells to undo')
    expect((await kernel.run('rows', { undo: 7 })).traceback).toMatch(/rows'? is not defined/)
  },
)

test('an undo covers __dsh__.shared, and leaves a variable alone that could not be saved', async () => {
  const kernel = await testKernel()
  await kernel.run('__dsh__.shared.plan = ["first"]; numbers = (n for n in range(9))')
  await kernel.run('__dsh__.shared.plan.append("second"); __dsh__.shared.other = 1; next(numbers)')
  const { value, notes } = await kernel.run('__dsh__.shared.plan, hasattr(__dsh__.shared, "other"), next(numbers)', {
    undo: 1,
  })
  expect(value).toBe("(['first'], False, 1)")
  expect(notes[0]).toContain('since they could not be saved then: numbers.')
})

test("an undo says that a module keeps the later object, and gives back IPython's own names", async () => {
  const kernel = await testKernel()
  await kernel.run('open("m.py", "w").write("config = {}")\nfrom m import config')
  await kernel.run('config["a"] = 1; In = 3')
  expect(await kernel.run('config, In[1][:4]', { undo: 1 })).toMatchObject({
    value: "({}, 'open')",
    notes: [expect.stringContaining('that held config still has the object from before')],
  })
})

test('a large value in a cycle makes way for its earlier copy', async () => {
  const kernel = await testKernel({ memoryMb: 256 })
  await kernel.run('model = [b"x" * (140 << 20), 0]; model.append(model)')
  await kernel.run('model[1] = 1')
  expect(await kernel.run('model[1]', { undo: 1 })).toMatchObject({ value: '0' })
})

test('quick cells that come during a slow save can each be undone', async () => {
  const kernel = await testKernel({ memoryMb: 256 })
  await kernel.run(`import os, time
class Slow:
    def __reduce__(self):
        while not os.path.exists("go"): time.sleep(0.01)
        return int, ()
slow = Slow(); large = b"x" * (100 << 20); n = 0`)
  for (let cell = 0; cell < 20; cell++) await kernel.run('n += 1')
  writeInto(kernel.workspace, { go: '' })
  expect((await kernel.run('n', { undo: 19 })).value).toBe('1')
})

test('an undo leaves a thread the values that no undone cell changed', async () => {
  const kernel = await testKernel()
  await kernel.run(`import threading
results = []; go = threading.Event()
worker = threading.Thread(target=lambda out, go: go.wait() and out.append(1), args=[results, go]); worker.start()`)
  await kernel.run('x = 1')
  expect((await kernel.run('go.set(); worker.join(); results', { undo: 1 })).value).toBe('[1]')
})
