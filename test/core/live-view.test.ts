import { expect, test } from 'vitest'
import { kernelConfigSchema } from '../../src/config.ts'
import { CellOutput } from '../../src/output/cell-output.ts'
import { OutputLog } from '../../src/output/output-log.ts'

function watched() {
  const log = new OutputLog()
  const output = new CellOutput(kernelConfigSchema.parse({}), { wantsJson: false, log })
  const print = (text: string, stream: 'stdout' | 'stderr' = 'stdout') =>
    output.write(stream, { type: 'output', shell: '', stream, text })
  const draw = () => output.addFigure({ type: 'figure', cell: '', mediaType: 'image/png', data: '' })
  const items = () => log.current().map(({ id, read }) => ({ id, ...read() }))
  const shown = () => items().map(item => (item.kind === 'text' ? item.text : item.kind))
  return { output, print, draw, items, shown }
}

test('a progress bar stays one line between other outputs, and only what has changed gets a new id', () => {
  const { print, draw, items, shown } = watched()
  draw()
  print('\r1 of 2', 'stderr')
  const [figure, bar] = items()
  print('\r\x1b[32m2 of 2\x1b[0m', 'stderr')
  expect(items()).toEqual([figure, { ...bar, id: expect.toSatisfy(id => id !== bar!.id), text: '2 of 2' }])
  print('step\n')
  print('\rdone', 'stderr')
  expect(shown().filter(Boolean)).toEqual(['figure', 'step', 'done'])
})

test('a long text shows its two ends, below the background text, and no figure is lost', () => {
  const { output, print, draw, shown } = watched()
  print('start\n')
  draw()
  for (let n = 0; n < 20_000; n++) print(`${n}\n`)
  output.relayBackground('late\n')
  expect(shown()).toEqual(['late', 'start', 'figure', expect.stringMatching(/^0\n.*left out.*\n19999$/s)])
  expect(shown()[3]!.length).toBeLessThan(16_384)
})

test('a cell that keeps changing streams has a bounded number of parts', () => {
  const { print, shown } = watched()
  for (let n = 0; n < 5000; n++) print(`${n}\n`, n % 2 ? 'stderr' : 'stdout')
  const parts = shown()
  expect([parts.length, parts[0], parts.at(-1)]).toEqual([200, '0', expect.stringMatching(/\n4999$/)])
})
