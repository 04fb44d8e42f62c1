import { expect, test } from 'vitest'
import type { Output, RunResult } from '../../src/library.ts'
import { sharedKernel, testKernel } from '../support/kernel.ts'

const PRELOAD = `import os, subprocess, sys, time, PIL.Image, pandas as pd
from IPython.display import HTML, SVG, Markdown, clear_output, display
def picture(width): return PIL.Image.new("L", (width, 1))`
const SVG = '<svg xmlns="http://www.w3.org/2000/svg" width="7" height="7"><circle r="3"/></svg>'

const kernel = sharedKernel({ preload: { python: PRELOAD } })

function outline(output: Output): string {
  if (output.kind === 'figure') return `figure ${Buffer.from(output.data).readUInt32BE(16)}`
  return output.kind === 'text' ? `${output.stream} ${output.text}` : `${output.mediaType} ${output.text}`
}

const shown = ({ outputs }: RunResult) => outputs.map(outline)
const range = (length: number) => Array.from({ length }, (_, index) => index + 1)

test('text, figures and displays keep their order in a tight loop', async () => {
  const result = await kernel.run('for n in range(1, 41): print(n); display(picture(n)); display(Markdown(f"*{n}*"))')
  expect(shown(result)).toEqual(range(40).flatMap(n => [`stdout ${n}`, `figure ${n}`, `text/markdown *${n}*`]))
  expect(result.stdout.split('\n')).toEqual(range(40).flatMap(n => [`${n}`, `*${n}*`]))
})

test("a child's output, an unfinished line and the two streams keep their places", async () => {
  const result = await kernel.run(`os.system("echo child"); display(picture(1))
print("half", end=""); display(picture(2)); print("rest")
for n in range(1, 31): print(n, file=sys.stderr); print(n)`)
  const alternating = range(30).flatMap(n => [`stderr ${n}`, `stdout ${n}`])
  expect(shown(result)).toEqual(['stdout child', 'figure 1', 'stdout half', 'figure 2', 'stdout rest', ...alternating])
  expect(result.stdout).toMatch(/^child\nhalfrest\n1\n2\n/)
})

test('a flood on both streams stays bounded, and the figure in its middle keeps its place', async () => {
  const { outputs } = await kernel.run(`for n in range(40_000):
    print("out", n); print("err", n, file=sys.stderr)
    if n == 20_000: display(picture(1))`)
  const at = outputs.findIndex(({ kind }) => kind === 'figure')
  const [before, after] = [outputs.slice(0, at), outputs.slice(at + 1)].map(part => part.map(outline).join('\n'))
  expect(before).toMatch(/^stdout out 0\nstderr err 0\n[^]*left out[^]*out 20000$/m)
  expect(after).toMatch(/^stdout out 20001$[^]*out 39999$/m)
  expect(before!.length + after!.length).toBeLessThan(36_000)
})

test('a table carries its HTML, and the model reads its text', async () => {
  const result = await kernel.run('df = pd.DataFrame({"a": ["<b>"]})\ndisplay(df, df.style)\ndf')
  const table = { kind: 'display', mediaType: 'text/html', source: expect.stringContaining('<table') }
  expect(result.outputs).toEqual([
    { ...table, text: '     a\n0  <b>' },
    { ...table, text: expect.stringContaining('| a |') },
    { ...table, text: '     a\n0  <b>', isValue: true },
  ])
  expect(result.value).toBe('     a\n0  <b>')
  expect(result.text).not.toContain('<table')
})

test('an SVG and HTML with a picture are shown once, and the model gets their pictures', async () => {
  const { outputs, figures, stdout } = await kernel.run(`display(SVG('${SVG}'), HTML('<p>see</p>${SVG}'))`)
  expect(outputs).toMatchObject([
    { mediaType: 'image/svg+xml', source: expect.stringContaining('<circle'), text: '' },
    { mediaType: 'text/html', source: `<p>see</p>${SVG}`, text: 'see' },
  ])
  expect([figures.length, stdout]).toEqual([2, 'see'])
})

test.each([
  ['one that is too large', `display(HTML('${SVG}<style>' + 'x' * 600_000))`, 0],
  ['those past 1 MiB', 'for n in range(4): display(HTML("a<style>" + "x" * 400_000 + "</style>"))', 2],
  ['those past 100', 'for n in range(102): display(Markdown("a"))', 100],
])('a display falls back to its text and pictures: %s', async (_name, code, kept) => {
  const result = await kernel.run(code)
  expect(result.outputs.filter(({ kind }) => kind === 'display')).toHaveLength(kept)
  expect(shown(result).at(-1)).toBe(kept ? 'stdout a\na' : 'figure 7')
})

test('HTML that cannot be made costs a value nothing', async () => {
  const result = await kernel.run(`class Broken:
    def __repr__(self): return "fine"
    def _repr_html_(self): raise ValueError
Broken()`)
  expect(result).toMatchObject({ status: 'ok', text: 'fine', outputs: [] })
})

test('clear_output takes back text and pictures, with `wait` only when more follows', async () => {
  const result = await kernel.run(
    'for n in 1, 2, 3: print(n); display(picture(n), Markdown("m")); clear_output(wait=True)',
  )
  expect(shown(result)).toEqual(['stdout 3', 'figure 3', 'text/markdown m'])
  expect([result.stdout, result.figures.length]).toEqual(['1\nm\n2\nm\n3\nm', 1])
  expect(shown(await kernel.run('print("gone"); clear_output()'))).toEqual([])
})

test('an update replaces its display in place, whatever the kinds, and onOutput still gets all of stdout', async () => {
  let streamed = ''
  const result = await kernel.run(
    `a, b, c = display("a", display_id=True), display(picture(1), display_id=True), display(Markdown("c"), display_id=True)
print("end")
for n in range(2, 200): a.update(n); b.update(Markdown(f"b{n}")); c.update(picture(n))`,
    { onOutput: ({ text }) => (streamed += text) },
  )
  expect(shown(result)).toEqual(['stdout 199', 'text/markdown b199', 'figure 199', 'stdout end'])
  expect([result.stdout, result.figures.length]).toEqual(["'a'\nc\nend\n199\nb199", 1])
  expect(streamed).toBe(`${result.stdout}\n`)
})

test('an update after clear_output keeps its place before later text', async () => {
  const result = await kernel.run(`a = display("a", display_id=True)
for n in range(50): a.update(n); clear_output(); a.update(n); print("end")`)
  expect(shown(result)).toEqual(['stdout 49\nend'])
})

test('threads update their own pictures side by side', async () => {
  const result = await kernel.run(`from concurrent.futures import ThreadPoolExecutor
def animate(last):
    handle = display(picture(9), display_id=True)
    for width in [9] * 50 + [last]: handle.update(picture(width))
with ThreadPoolExecutor(4) as pool: list(pool.map(animate, [1, 2, 3, 4]))`)
  const ofModel = result.figures.map(figure => outline({ kind: 'figure', ...figure }))
  const expected = range(4).map(n => `figure ${n}`)
  expect([result.status, shown(result).toSorted(), ofModel.toSorted()]).toEqual(['ok', expected, expected])
})

test('a display in the middle of a frame, as from a signal handler, is printed', async () => {
  const result = await kernel.run(`def intrude(frame, event, function):
    if event == "c_call" and function.__name__ == "sendall":
        sys.setprofile(None); clear_output(); display(Markdown("inner"))
sys.setprofile(intrude); display(Markdown("outer"))`)
  expect(shown(result)).toEqual(['stdout inner', 'text/markdown outer'])
})

test.each(['tqdm', 'tqdm.auto'])('a bar of %s arrives live, and ends as one line', async module => {
  let streamed = ''
  const result = await kernel.run(
    `from ${module} import tqdm\nfor n in tqdm(range(3), mininterval=0, miniters=1): print(n); display(picture(n + 1))`,
    { onOutput: ({ text }) => (streamed += text) },
  )
  expect(streamed).toMatch(/\r.*1\/3[^]*\r.*2\/3/)
  expect(shown(result)).toEqual([
    ...range(3).flatMap(n => [`stdout ${n - 1}`, `figure ${n}`]),
    expect.stringMatching(/^stderr 100%.*3\/3.*$/),
  ])
})

test('onDisplay gets a figure while the cell runs, and an error in it is a note', async () => {
  const stop = new AbortController()
  const seen: string[] = []
  const onDisplay = (output: Output) => {
    if (seen.push(outline(output)) === 1) throw new Error('mine')
    stop.abort()
  }
  const code = 'display(Markdown("m")); print("text"); display(picture(1)); time.sleep(600)'
  const result = await kernel.run(code, { onDisplay, signal: stop.signal })
  expect(seen).toEqual(['text/markdown m', 'figure 1'])
  expect(result).toMatchObject({ status: 'abort', notes: ['The onDisplay callback threw: mine'] })
})

test('outputs survive a crash, also without IPython', async () => {
  const plain = await testKernel({ pythonImpl: 'stdlib' })
  expect((await plain.run('import pandas\npandas.DataFrame({"a": [1]})')).outputs).toMatchObject([{ isValue: true }])
  const result = await plain.run(
    'import os, matplotlib.pyplot as plt\nprint(1); plt.figtext(0, 0, "x"); plt.show(); print(2); os._exit(1)',
  )
  expect(result.status).toBe('worker-exit')
  expect(shown(result)).toEqual(['stdout 1', expect.stringMatching(/^figure/), 'stdout 2'])
})
