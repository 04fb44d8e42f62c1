import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { buildCatalogue } from '../../src/languages/python/stubs/index.ts'
import { containersOf, gate } from '../support/cells.ts'
import { testConversation } from '../support/conversation.ts'
import { testKernel } from '../support/kernel.ts'

const SEND = 'from kernelbox.cell import current\nsend = current().shell.channel.send_encoded\n'

test.each([
  ['junk', 'send(b"not json\\n")', 'a line that is not JSON: "not json"'],
  ['a malformed frame', 'send(b\'{"type":"done","cell":7}\\n\')', 'a malformed frame'],
  ['an oversized frame', 'send(b"x" * (40 << 20))', 'a frame over 16 MiB'],
])('%s ends the container with the cause, and the next call recovers', async (_kind, code, cause) => {
  const kernel = await testKernel({ pythonImpl: 'stdlib' })
  await kernel.run('kept = 1')
  const result = await kernel.run(`${SEND}${code}\nimport time; time.sleep(999)`)
  expect(result).toMatchObject({
    status: 'worker-exit',
    traceback: expect.stringContaining(`the container sent ${cause}`),
  })
  expect(await containersOf(kernel)).toEqual([])
  expect((await kernel.run('kept')).value).toBe('1')
})

function randomSource(seed: number) {
  const below = (limit: number) => Math.floor(((seed = (seed * 1664525 + 1013904223) % 2 ** 32) / 2 ** 32) * limit)
  return { below, pick: <T>(choices: T[]) => choices[below(choices.length)]! }
}

/** Well-formed frames that a kernel has no right to send. `$OWN` and the like are filled in by the cell. */
function wrongFrames(seed: number): string[] {
  const { below, pick } = randomSource(seed)
  const hash = 'a'.repeat(64)
  const deep = `{"a":${'['.repeat(50_000)}${']'.repeat(50_000)}}`
  const call = (cell: string, name: string, args = '{}') =>
    `{"type":"call","cell":"${cell}","call":${1e6 + below(9)},"name":"${name}","arguments":${args}}`
  const transfer = () => pick(['l1', 'l2', '__proto__'])
  const shell = () => pick(['$SHELL', 'nobody', '__proto__'])
  const kinds: (() => string | object)[] = [
    () => call(pick(['$FINISHED', 'unknown', '']), 'own'),
    () => call('$OWN', pick(['neighbours', 'denied', '__proto__', 'constructor', ''])),
    () => call('$NEIGHBOUR', pick(['own', 'denied'])),
    () => call('$OWN', 'own', pick(['null', '[]', '"text"', '7', deep])),
    () => ({ type: 'done', cell: pick(['$FINISHED', 'unknown']), outcome: 'ok', names: ['x'.repeat(below(9999))] }),
    () => ({
      type: 'output',
      shell: shell(),
      stream: pick(['stdout', 'background', 'return']),
      text: 'z\n'.repeat(below(30_000)),
    }),
    () => ({
      type: 'figure',
      cell: pick(['$OWN', '$FINISHED']),
      mediaType: 'image/png',
      data: '!'.repeat(below(99_999)),
    }),
    () => ({ type: 'fetch', transfer: transfer(), cell: '$OWN', hash }),
    () => ({ type: 'offer', transfer: transfer(), shell: shell(), count: below(4) }),
    (bytes = 1 + below(40_000)) =>
      `${JSON.stringify({ type: 'chunk', transfer: transfer(), bytes })}\n${'A'.repeat(bytes - 1)}`,
    () => ({ type: 'transfer-close', transfer: transfer() }),
    () => ({
      type: 'snapshot',
      shell: shell(),
      count: pick([0, 1e9]),
      head: '',
      parts: [{ names: ['x'], data: '', chunks: [hash] }],
      removed: [],
      skipped: [],
    }),
    () => ({ type: pick(['tunnel-open', 'tunnel-ack', 'tunnel-close']), tunnel: below(400) }),
    () => ({ type: 'tunnel-data', tunnel: below(400), data: 'QUJD'.repeat(below(999)) }),
    () => ({ type: 'exit', kernel: 'k99', outOfMemory: true, cells: ['$OWN'] }),
    () => ({ type: 'ready', version: 1, spillDir: '/elsewhere' }),
    () => ({ type: 'opened', shell: shell() }),
  ]
  return Array.from({ length: 600 }, () => pick(kinds)()).map(frame =>
    typeof frame === 'string' ? frame : JSON.stringify(frame),
  )
}

test.for([1, 2, 3])('a flood of wrong frames dispatches nothing, and the host stays bounded (seed %i)', async seed => {
  const { shell, workspace } = testConversation({ pythonImpl: 'stdlib', maxOutputBytes: 2 ** 30 })
  const dispatched: string[] = []
  const [waiting, release] = [gate(), gate()]
  const bridge = (name: string) => ({
    tools: buildCatalogue([{ name, description: '', parameters: {} }]).tools,
    call: (called: string) => (dispatched.push(`${name}:${called}`), waiting.resolve(), release.promise),
  })
  const own = bridge('own')
  await shell('rogue')(`${SEND}finished = current().id; del send`, { bridge: own })
  const neighbour = shell('neighbour')(
    `${SEND}__dsh__.shared.cell = current().id\nawait __dsh__.tools.neighbours()\n"unharmed"`,
    {
      bridge: bridge('neighbours'),
    },
  )
  await waiting.promise
  writeFileSync(join(workspace, 'frames'), `${wrongFrames(seed).join('\n')}\n`)
  const before = process.memoryUsage().rss
  const rogue = await shell('rogue')(
    `${SEND}ids = {"$OWN": current().id, "$SHELL": current().shell.id, "$FINISHED": finished, "$NEIGHBOUR": __dsh__.shared.cell}
frames = open("frames").read()
for mark, value in ids.items(): frames = frames.replace(mark, value)
for _ in range(10): send(frames.encode())
del frames, send`,
    { bridge: own },
  )
  release.resolve()

  expect(rogue.status).toBe('ok')
  expect(Buffer.byteLength(rogue.text)).toBeLessThanOrEqual(32 * 1024)
  expect(rogue.figures.length).toBeLessThanOrEqual(50)
  expect(process.memoryUsage().rss - before).toBeLessThan(200 * 2 ** 20)
  expect((await neighbour).text).toBe("'unharmed'")
  expect(dispatched).toEqual(['neighbours:neighbours'])
  expect((await shell('rogue')('finished == ids["$FINISHED"]')).value).toBe('True')
})

test('calls that pile up are refused past a limit', async () => {
  const release = gate()
  let calls = 0
  const kernel = await testKernel({
    pythonImpl: 'stdlib',
    tools: { wait: { run: () => (calls++, release.promise) } },
    hardInterruptMs: 100,
    shutdownGraceMs: 100,
  })
  const { traceback } = await kernel.run(
    'import asyncio\nawait asyncio.gather(*(__dsh__.tools.wait(data="x" * (1 << 20)) for _ in range(100)))',
  )
  expect(traceback).toMatch(/ToolCallError: wait: at most 20000 calls, with 64 MiB of arguments/)
  expect(calls).toBeLessThanOrEqual(64)
})

test.each([
  ['its channel', 'send(frame)'],
  ["the container's stdout", 'open("/proc/1/fd/1", "wb", buffering=0).write(frame)'],
])("a cell that writes its kernel's exit to %s runs once", async (_where, write) => {
  const kernel = await testKernel({ pythonImpl: 'stdlib' })
  const { status } = await kernel.run(`${SEND}open("runs", "a").write("once")
frame = b'{"type":"exit","kernel":"k1","outOfMemory":false,"cells":[]}\\n'
${write}`)
  expect([status, (await kernel.run('open("runs").read()')).value]).toEqual(['ok', "'once'"])
})

test('a frame with four million notes ends the container, and a cell with many real notes does not', async () => {
  const kernel = await testKernel({ pythonImpl: 'stdlib' })
  expect((await kernel.run(`${SEND}current().notes += map(str, range(500))`)).notes).toHaveLength(8)
  const frame = '{"type": "done", "cell": current().id, "outcome": "ok", "notes": [0] * 4_000_000}'
  expect((await kernel.run(`current().send(${frame})`)).traceback).toContain('the container sent a malformed frame')
})
