import { expect, test } from 'vitest'
import { LiveView } from '../../src/dsh/card/live-view.ts'
import { OutputLog } from '../../src/output/output-log.ts'

function watched() {
  const log = new OutputLog()
  const view = new LiveView(log)
  const print = (text: string, stream: 'stdout' | 'stderr' = 'stdout') => log.append({ kind: 'text', stream, text })
  const draw = () => log.append({ kind: 'figure', mediaType: 'image/png', data: Buffer.from('png') })
  const items = () => view.read().map(({ build }) => build())
  const shown = () => items().map(item => (item.kind === 'text' ? item.text : item.kind))
  return { print, draw, items, shown }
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
  expect(shown().filter(Boolean)).toEqual(['picture', 'step', 'done'])
})

test('text that came faster than it was read leaves one gap, between its start and its end, and no figure is lost', () => {
  const { print, draw, shown } = watched()
  print('start\n')
  shown()
  draw()
  for (let round = 0; round < 3; round++) {
    for (let n = 0; n < 20_000; n++) print(`${round} ${n}\n`)
    shown()
  }
  expect(shown()).toEqual(['start', 'picture', 'gap', expect.stringMatching(/^2 .*\n2 19999$/s)])
})

test('a cell that keeps changing streams has a bounded number of parts', () => {
  const { print, shown } = watched()
  for (let n = 0; n < 5000; n++) print(`${n}\n`, n % 2 ? 'stderr' : 'stdout')
  const parts = shown()
  expect(parts.length).toBeLessThan(64)
  expect([...parts.slice(0, 2), parts.at(-1)]).toEqual(['0', 'gap', '4999'])
})
