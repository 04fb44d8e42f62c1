import * as fc from 'fast-check'

/** The same inputs at every run. KERNELBOX_FUZZ_SEED gives others, and KERNELBOX_FUZZ_SCALE more of them. */
export function fuzzOptions(runs: number): { seed: number; numRuns: number } {
  const { KERNELBOX_FUZZ_SEED = 1, KERNELBOX_FUZZ_SCALE = 1 } = process.env
  return { seed: Number(KERNELBOX_FUZZ_SEED), numRuns: runs * Number(KERNELBOX_FUZZ_SCALE) }
}

const count = fc.oneof(fc.nat(6), fc.constant(1e9))
const names = fc.array(fc.constantFrom('x', 'y', '__proto__', 'n'.repeat(300)), { maxLength: 3 })
const text = fc.oneof(fc.string({ unit: 'binary' }), fc.constant('line\n'.repeat(20_000)))
const transfer = fc.constantFrom('t1', 't2')
const tunnel = fc.nat(2)

/** Well-formed frames of every type, about these cells, shells and chunks. Few of them are what a kernel should send. */
export function containerFrames(ids: Record<'cell' | 'shell' | 'hash' | 'data', fc.Arbitrary<string>>) {
  const { cell, shell, hash, data } = ids
  const frame = (type: string, required: object, optional: object = {}) =>
    fc.record(
      { type: fc.constant(type), ...required, ...optional },
      {
        requiredKeys: ['type', ...Object.keys(required)] as ['type'],
        noNullPrototype: true,
      },
    )
  const losses = fc.array(fc.record({ name: fc.constantFrom('x', 'y'), reason: fc.string() }), { maxLength: 2 })
  const stream = fc.constantFrom('stdout', 'stderr', 'background', 'return', 'traceback')
  const outcome = fc.constantFrom('ok', 'exception', 'interrupted', 'invalid-output')
  const blocked = fc.record({ by: fc.constantFrom('cell', 'save'), began: fc.boolean() })
  const parts = fc.array(fc.record({ names, data, chunks: fc.array(hash, { maxLength: 2 }) }), { maxLength: 3 })
  return fc.oneof(
    frame('ready', { version: fc.constant(1), spillDir: fc.string() }),
    frame('opened', { shell }),
    frame('exit', { kernel: fc.oneof(fc.constant('k1'), shell), outOfMemory: fc.boolean(), cells: fc.constant([]) }),
    frame('output', { shell, stream, text }, { bytes: count, spilled: fc.boolean() }),
    frame('figure', { cell, mediaType: fc.constant('image/png'), data }),
    frame('display', { cell, text: data, id: fc.constantFrom('a', 'b'), update: fc.boolean() }),
    frame('clear', { cell, wait: fc.boolean() }),
    frame('withdraw', { cell, figure: fc.nat(9) }),
    frame('call', {
      cell,
      call: fc.nat(3),
      name: fc.constantFrom('tool', 'absent', '__dsh__.delegate'),
      arguments: fc.oneof(fc.constant({}), fc.jsonValue({ maxDepth: 2 })),
    }),
    frame('not-begun', { cell }),
    frame('cancel', { cell, call: fc.nat(3) }),
    frame('restoring', { cell, name: fc.constantFrom('x', 'y') }),
    frame('done', { cell, outcome }, { names, missing: fc.constant('x'), notes: names, lost: losses, blocked }),
    frame(
      'snapshot',
      { shell, count, head: fc.constant('x'), parts, removed: names, skipped: losses },
      { transfer, base: count },
    ),
    frame('unsaved', { shell, count, reason: fc.string() }),
    frame('offer', { transfer, shell, count }),
    frame('chunk', { transfer, bytes: fc.nat(40) }),
    frame('transfer-open', { transfer }),
    frame('transfer-close', { transfer }),
    frame('fetch', { transfer, cell, hash }),
    frame('listening', { ports: fc.array(fc.constantFrom(80, 8000, 40_000), { maxLength: 2 }), firstEphemeral: count }),
    frame('command-output', {
      command: cell,
      stream: fc.constantFrom('stdout', 'stderr'),
      skipped: count,
      data,
      spilled: fc.boolean(),
    }),
    frame('command-end', { command: cell }, { code: fc.nat(2), signal: fc.nat(9), problem: fc.string(), notes: names }),
    frame('tunnel-open', { tunnel }),
    frame('tunnel-data', { tunnel, data: fc.base64String() }),
    frame('tunnel-ack', { tunnel }),
    frame('tunnel-close', { tunnel }),
  )
}
