import { expect, test } from 'vitest'
import { interrupt } from '../support/cells.ts'
import { sharedKernel, testKernel } from '../support/kernel.ts'

const kernel = sharedKernel({ preload: { python: 'import matplotlib.pyplot as plt' } })

test.each([
  ['plt.show()', 'plt.plot([1, 2]); plt.show()', 1],
  ['figures left open', 'plt.figure(); plt.plot([1]); plt.figure(); plt.plot([2]);', 2],
  ['a figure as the value', 'fig, ax = plt.subplots(); ax.plot([1]); fig', 1],
  ['display(figure)', 'fig, ax = plt.subplots(); display(fig)', 1],
  ['a chosen backend', '%matplotlib inline\nimport matplotlib; matplotlib.use("Agg"); plt.plot([1]); plt.show()', 1],
  ['a PIL image', 'import PIL.Image\nPIL.Image.new("RGB", (8, 8))', 1],
  ['PIL show()', 'PIL.Image.new("RGB", (8, 8)).show()', 1],
  [
    'display(Image)',
    'from IPython.display import Image\nPIL.Image.new("RGB", (8, 8)).save("a.png"); display(Image("a.png"))',
    1,
  ],
  ['a closed figure', 'plt.plot([1]); plt.savefig("b.png"); plt.close()', 0],
])('%s', async (_name, code, count) => {
  const { figures, stderr, status } = await kernel.run(code)
  expect({ status, stderr }).toEqual({ status: 'ok', stderr: '' })
  expect(figures.map(({ data }) => Buffer.from(data).toString('latin1', 1, 4))).toEqual(Array(count).fill('PNG'))
  expect((await kernel.run('1')).figures).toEqual([])
})

test('a cell shows at most 50 figures, and says so', async () => {
  const { figures, outputs, notes } = await kernel.run(
    'for i in range(52): plt.figure(figsize=(1, 1)).text(0, 0, i); plt.show()',
  )
  expect([figures.length, outputs.length, notes]).toEqual([50, 50, [expect.stringMatching(/first 50/)]])
})

test('a long figure keeps its resolution, and has a smaller copy', async () => {
  const size = (png?: Uint8Array) => png && [16, 20].map(offset => Buffer.from(png).readUInt32BE(offset))
  const { figures } = await kernel.run(
    'for size in (6, 36), (30, 20): plt.figure(figsize=size).add_axes((0, 0, 1, 1)).axis("off")',
  )
  expect(figures.map(({ data, smaller }) => [size(data), size(smaller)])).toEqual([
    [
      [620, 3620],
      [343, 2000],
    ],
    [[1610, 1077], undefined],
  ])
})

test('an interrupt keeps the figures, and shows an open one unless it would take long to draw', async () => {
  const { status, outputs } = await interrupt(
    kernel,
    `plt.figure(figsize=(1, 1)).text(0, 0, "shown"); plt.show()
plt.figure(figsize=(1, 1)).text(0, 0, "open")
plt.figure().gca().plot(range(100_000))
print("started"); __import__("time").sleep(60)`,
  )
  expect([status, outputs.map(({ kind }) => kind)]).toEqual(['abort', ['figure', 'text', 'figure']])
  expect(await kernel.run('len(plt.gca().lines[0].get_xdata())')).toMatchObject({ value: '100000', figures: [{}] })
})

test('a label at a far coordinate does not grow the picture', async () => {
  const { figures, notes } = await kernel.run('plt.plot([0, 1]); plt.text(60, 60, "label")')
  expect(Buffer.from(figures[0]!.data).readUInt32BE(16)).toBeLessThan(700)
  expect(notes).toEqual([expect.stringMatching(/far outside/)])
})

test.each([
  ['width="50" height="40"', 50],
  ['width="50000" height="40000"', 1600],
])('an SVG with %s is drawn %i pixels wide', async (size, width) => {
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" ${size}><text y="20">北京</text></svg>`
  const { figures } = await kernel.run(`import IPython.display\nIPython.display.SVG('${svg}')`)
  expect(Buffer.from(figures[0]!.data).readUInt32BE(16)).toBe(width)
})

test('a figure that cannot be drawn does not cost the next one', async () => {
  const result = await kernel.run(String.raw`plt.title(r"$\nosuch{$"); plt.figure(); plt.plot([1]);`)
  expect([result.status, result.figures.length]).toEqual(['exception', 1])
  expect(await kernel.text('1')).toBe('1')
})

test('a script that plots still runs in a child Python', async () => {
  expect(await kernel.text('!python -c "import matplotlib.pyplot as p; p.plot([1]); p.savefig(\'c.png\')"')).toBe(
    '(no output)',
  )
})

test('figures need no IPython', async () => {
  const plain = await testKernel({ pythonImpl: 'stdlib' })
  expect((await plain.run('import matplotlib.pyplot as plt\nplt.plot([1]); plt.gcf()')).figures).toHaveLength(1)
})
