import { Duplex } from 'node:stream'
import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { z } from 'zod'
import { type ContainerFrame, containerFrameSchema } from '../../src/protocol/frames.ts'
import { MAX_FRAME_BYTES } from '../../src/protocol/limits.ts'
import { type Violation, Wire } from '../../src/protocol/wire.ts'
import { containerFrames, fuzzOptions } from '../support/fuzz.ts'

/** A wire whose other end reads nothing. */
function open() {
  const stream = new Duplex({ read() {}, write() {} })
  const [frames, violations] = [[] as ContainerFrame[], [] as Violation[]]
  const wire = new Wire(stream, { frame: frame => frames.push(frame), violation: each => violations.push(each) })
  return { wire, frames, violations, feed: (bytes: Buffer | string) => stream.emit('data', Buffer.from(bytes)) }
}

/** What a wire makes of these bytes, when they arrive in pieces of these sizes. */
function read(bytes: Buffer, sizes: number[]) {
  const { feed, frames, violations } = open()
  for (let start = 0, turn = 0; start < bytes.length; turn++) {
    feed(bytes.subarray(start, (start += sizes[turn % sizes.length]!)))
  }
  return { frames, violations }
}

const id = fc.string({ maxLength: 20 })
const frame = containerFrames({ cell: id, shell: id, hash: fc.constant('a'.repeat(64)), data: fc.base64String() })
const pieceSizes = fc.array(fc.integer({ min: 1, max: 5000 }), { minLength: 1 })
/** A payload may hold any byte, a newline too. */
const payloadOf = (sent: object) =>
  'bytes' in sent && 'transfer' in sent ? Buffer.alloc(Number(sent.bytes), '\n{\xff', 'latin1') : undefined
const line = (sent: object) => Buffer.from(`${JSON.stringify(sent)}\n`)
const ndjson = (frames: object[]) =>
  Buffer.concat(frames.flatMap(each => [line(each), payloadOf(each) ?? Buffer.alloc(0)]))
const withoutPayload = frame.filter(each => !payloadOf(each))
const OPENED = '{"type":"opened","shell":"s"}\n'

test('well-formed frames arrive in order, wherever their bytes are split', () => {
  const property = fc.property(fc.array(frame), pieceSizes, (sent, sizes) => {
    const expected = sent.map(each => ({
      ...containerFrameSchema.parse(JSON.parse(JSON.stringify(each))),
      payload: payloadOf(each),
    }))
    expect(read(ndjson(sent), sizes)).toEqual({ frames: expected, violations: [] })
  })
  return fc.assert(property, fuzzOptions(300))
})

test('a chunk arrives whole when its reads are views of larger blocks, and those blocks are freed', () => {
  const stream = new Duplex({ read() {}, write() {} })
  const frames: ContainerFrame[] = []
  new Wire(stream, { frame: each => frames.push(each), violation: each => expect.fail(each.kind) })
  const chunk = { type: 'chunk', transfer: 't', bytes: 300_000 }
  const bytes = ndjson([chunk, chunk])
  const blocks = [0, 1, 2, 3].map(index => Buffer.from(bytes.subarray(index * 160_000, (index + 1) * 160_000)))
  for (const block of blocks)
    for (const half of [block.subarray(0, 80_000), block.subarray(80_000)]) stream.emit('data', half)
  expect(frames.map(each => each.type === 'chunk' && each.payload.equals(payloadOf(chunk)!))).toEqual([true, true])
  expect(blocks.map(block => block.length > 0)).toEqual([false, false, false, true])
})

test('damaged bytes give the frames before the damage, at most one violation, and nothing after it', () => {
  const damage = fc.tuple(fc.nat(), fc.nat(5), fc.uint8Array({ maxLength: 5 }))
  const property = fc.property(
    fc.array(withoutPayload, { minLength: 1 }),
    damage,
    pieceSizes,
    (sent, [at, cut, put], sizes) => {
      const whole = ndjson(sent)
      const before = whole.subarray(0, at % whole.length)
      const bytes = Buffer.concat([before, put, whole.subarray(before.length + cut), Buffer.from(`\n${OPENED}`)])
      const { frames, violations } = read(bytes, sizes)
      const intact = read(before, [Infinity]).frames
      expect(frames.slice(0, intact.length)).toEqual(intact)
      expect(violations.length + Number(frames.length === bytes.filter(byte => byte === 0x0a).length)).toBe(1)
      expect({ frames, violations }).toEqual(read(bytes, [Infinity]))
    },
  )
  return fc.assert(property, fuzzOptions(500))
})

test('a frame with any value in any field is delivered or refused, and never throws', () => {
  const property = fc.property(withoutPayload, fc.nat(), fc.jsonValue(), (valid, field, value) => {
    const keys = Object.keys(valid)
    const { frames, violations } = read(ndjson([{ ...valid, [keys[field % keys.length]!]: value }]), [Infinity])
    expect(frames.length + violations.length).toBe(1)
  })
  return fc.assert(property, fuzzOptions(2000))
})

test('the generator has every type of frame', async () => {
  const types = new Set((await fc.sample(frame, fuzzOptions(1000))).map(each => each.type))
  expect(types).toEqual(new Set(containerFrameSchema.options.map(option => option.shape.type.value)))
})

test('no array in a frame is parsed before its length and its items have been checked', () => {
  const input = z.toJSONSchema(containerFrameSchema, { io: 'input', unrepresentable: 'any' })
  expect(JSON.stringify(input)).not.toContain('"array"')
  const done = { type: 'done', cell: 'c', outcome: 'ok' }
  for (const wrong of [{ notes: Array(4e6).fill(0) }, { notes: Array(101).fill('') }, { lost: Array(5e4).fill({}) }]) {
    expect(containerFrameSchema.safeParse({ ...done, ...wrong }).error?.issues).toHaveLength(1)
  }
})

test('a line is refused as soon as it passes 16 MiB, and one of that size arrives', () => {
  const { feed, frames, violations } = open()
  feed(`${OPENED.trim().padEnd(MAX_FRAME_BYTES)}\n`)
  feed(`${OPENED}${'x'.repeat(MAX_FRAME_BYTES + 1)}`)
  expect([frames.length, violations]).toEqual([2, [{ kind: 'frame-too-large' }]])
})

test.each(['in later turns', 'at once when the wire is closed'])(
  'a large frame arrives in its place, %s',
  async when => {
    const { wire, feed, frames } = open()
    for (const shell of ['a', 'b']) {
      feed(`{"type":"opened","shell":"${shell}"}`.padEnd(2 ** 20))
      feed(`\n${OPENED}`)
    }
    expect(frames).toEqual([])
    if (when === 'in later turns') await expect.poll(() => frames.length, { timeout: 10_000 }).toBe(4)
    else wire.close()
    expect(frames).toMatchObject([{ shell: 'a' }, { shell: 's' }, { shell: 'b' }, { shell: 's' }])
  },
)

test('a supervisor that never reads is a violation, but one large result is not', () => {
  const { wire, violations } = open()
  const reply = (megabytes: number) =>
    wire.send({ type: 'reply', shell: 's', call: 1, value: 'x'.repeat(megabytes << 20) })
  reply(260)
  reply(1)
  expect(violations).toEqual([])
  reply(256)
  expect(violations).toEqual([{ kind: 'not-reading' }])
})
