import { PassThrough } from 'node:stream'
import { text } from 'node:stream/consumers'
import * as fc from 'fast-check'
import { expect, onTestFinished, test } from 'vitest'
import { ToolCallScheduler } from '../../src/dsh/bridge/scheduler.ts'
import { BoundedText, renderWithin } from '../../src/output/bounded-text.ts'
import { Channel } from '../../src/runtime/channel.ts'
import { bytesOfPart } from '../../src/snapshots/manifest.ts'
import { inPieces } from '../../src/support/slices.ts'

/** Each call of `work` takes longer than a slice, and records in which turn of the event loop it ran. */
function slowWork() {
  const turns: number[] = []
  let turn = 0
  const count = () => (immediate = setImmediate(() => (turn++, count())))
  let immediate: NodeJS.Immediate
  count()
  onTestFinished(() => clearImmediate(immediate))
  const work = () => {
    turns.push(turn)
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 7)
  }
  return { work, turns }
}

test('tool calls that answer at once leave turns to the event loop, and keep their order', async () => {
  const { work, turns } = slowWork()
  const scheduler = new ToolCallScheduler()
  const started: number[] = []
  const calls = [...Array(20).keys()]
  const run = async (call: number) => {
    const release = await scheduler.enter(() => true)
    started.push(call)
    work()
    release()
  }
  await Promise.all(calls.map(run))
  expect(started).toEqual(calls)
  expect(new Set(turns).size).toBeGreaterThanOrEqual(5)
})

test('a flood on a channel leaves turns to the event loop, and all of it arrives', async () => {
  const { work, turns } = slowWork()
  const source = new PassThrough({ objectMode: true })
  const channel = new Channel(new PassThrough(), source)
  source.on('data', (bytes: Buffer) => channel.stdout(bytes)).on('end', () => void channel.finish())
  const pieces = [...Array(20).keys()].map(String)
  for (const piece of pieces) source.write(Buffer.from(piece))
  source.end()
  expect(await text(channel.on('data', work).pipe(new PassThrough()))).toBe(pieces.join(''))
  expect(new Set(turns).size).toBeGreaterThanOrEqual(5)
})

test('no piece of a long text ends inside a character', async () => {
  const long = `x${'😀'.repeat(100_000)}`
  const pieces = await Array.fromAsync(inPieces(long))
  expect(pieces.map(piece => piece.isWellFormed())).toEqual([true, true, true, true])
  expect(pieces.join('')).toBe(long)
})

test('text that is taken in blocks of lines reads as if it had come one character at a time', () => {
  const unit = fc.constantFrom('\n', '\n', '\n', 'a', 'é😀', 'x'.repeat(30), '\x07')
  const rendered = (pieces: Iterable<string>) => {
    const bounded = new BoundedText(40, 400)
    for (const piece of pieces) bounded.write(piece)
    return renderWithin(400, [bounded])[0]
  }
  const texts = fc.string({ unit, maxLength: 600, size: 'max' })
  fc.assert(fc.property(texts, whole => rendered([whole]) === rendered(whole)))
})

test('the size of a part is that of its JSON', () => {
  const any = fc.oneof(fc.string(), fc.string({ unit: 'binary' }))
  const parts = fc.record({ names: fc.array(any), data: any, chunks: fc.array(any) })
  fc.assert(fc.property(parts, part => bytesOfPart(part) === Buffer.byteLength(JSON.stringify(part))))
})
