// Callers, faults, time and a kernel that sends anything, in any order.
import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import type { Execution } from '../../src/core/execution.ts'
import { TRANSITIONS } from '../../src/core/shell-state.ts'
import type { Shell } from '../../src/core/shell.ts'
import { renderResult } from '../../src/output/render.ts'
import { sha256 } from '../../src/snapshots/manifest.ts'
import { KernelError, RuntimeError } from '../../src/support/errors.ts'
import { containerFrames, fuzzOptions } from '../support/fuzz.ts'
import type { FakeSandbox } from './fake-sandbox.ts'
import { bridgeWith, hasSettled, settle, World } from './world.ts'

const KIB = 1024
const CONFIG = {
  snapshotMaxBytes: 256 * KIB,
  maxResultBytes: 4 * KIB,
  maxOutputBytes: 512 * KIB,
  maxWallMs: 60_000,
  maxBackgroundMs: 600_000,
}
/** What docs/snapshots.md promises, beside the snapshots that are set aside. */
const MAX_CHUNK_BYTES_PER_SHELL = 6 * CONFIG.snapshotMaxBytes + 3 * 1024 * KIB
const IN_BACKGROUND = ' # background'
const SHELLS = [
  { conversation: 0, language: 'python', key: 'main', ownsShared: true },
  { conversation: 0, language: 'python', key: 'sub', ownsShared: false },
  { conversation: 0, language: 'typescript', key: 'session' },
  { conversation: 1, language: 'python', key: 'other', ownsShared: true },
] as const

const index = fc.nat(SHELLS.length - 1)
const step = <Kind extends string, Fields extends object>(
  kind: Kind,
  fields: { [Key in keyof Fields]: fc.Arbitrary<Fields[Key]> },
) => fc.record({ kind: fc.constant(kind), ...fields }) as fc.Arbitrary<{ kind: Kind } & Fields>
// `$CELL` and `$SHELL` are filled in when the frame is sent.
const frames = containerFrames({
  cell: fc.constantFrom('$CELL', '$CELL', 'other'),
  shell: fc.constantFrom('$SHELL', '$SHELL', 'other'),
  hash: fc.constant(sha256('A')),
  data: fc.constant(btoa('A')),
})

const steps = fc.oneof(
  {
    weight: 8,
    arbitrary: step('cell', {
      index,
      code: fc.constantFrom('x = ', 'y = ', 'wait ', 'wait ', 'stubborn '),
      reset: fc.nat(9),
      background: fc.nat(4),
    }),
  },
  { weight: 8, arbitrary: step('frames', { index, frames: fc.array(frames, { maxLength: 6 }) }) },
  { weight: 3, arbitrary: step('kernel dies', { index, told: fc.constantFrom('now', 'later', 'with a lie') }) },
  { weight: 3, arbitrary: step('time passes', { ms: fc.constantFrom(1, 250, 5000, 30_000, 120_000, 1_800_000) }) },
  { weight: 2, arbitrary: step('interrupt', { back: fc.nat(2) }) },
  {
    weight: 2,
    arbitrary: step('transfer', { index, chunks: fc.nat(8), end: fc.constantFrom('commit', 'close', 'never') }),
  },
  {
    weight: 3,
    arbitrary: step('caller', {
      index,
      action: fc.constantFrom('warm', 'undo', 'reset', 'suspend', 'close', 'restart', 'move'),
    }),
  },
  { weight: 1, arbitrary: step('container', { index, fault: fc.constantFrom('dies', 'sends junk') }) },
  { weight: 1, arbitrary: step('toggle', { fault: fc.constantFrom('start', 'disk', 'init', 'open', 'slow restore') }) },
)
type Step = typeof steps extends fc.Arbitrary<infer Value> ? Value : never

class Run {
  readonly world: World
  readonly conversations
  readonly executions = new Map<string, Execution>()
  readonly shells = new Set<Shell>()
  readonly pending: Promise<unknown>[] = []
  /** The cells of which the host has had a frame. */
  readonly #heardFrom = new Set<string>()
  readonly #lateExits: (() => void)[] = []
  readonly #storedChunks: string[] = []
  #chunksMade = 0
  #slowRestore = false

  constructor(maxContainers: number, preload?: string) {
    this.world = new World({ ...CONFIG, maxContainers, preload: { python: preload } })
    this.conversations = ['a', 'b'].map(id => this.world.conversation(id))
    this.world.kernel = cell => {
      const waits = /^(wait|stubborn)/.test(cell.code) || (this.#slowRestore && cell.count === 0)
      if (!waits) cell.finish()
    }
  }

  async take(next: Step): Promise<void> {
    const { world } = this
    const spec = SHELLS['index' in next ? next.index : 0]!
    const conversation = this.conversations[spec.conversation]!
    const shell = conversation.shell(spec)
    this.shells.add(shell)
    const sandbox = world.liveSandboxes.at(-1 - ('index' in next ? next.index % (world.liveSandboxes.length || 1) : 0))
    switch (next.kind) {
      case 'cell': {
        const background = next.background === 0 ? { title: 'Work' } : undefined
        const code = next.code + this.executions.size + (background ? IN_BACKGROUND : '')
        const bridge = bridgeWith('tool', async () => 'answer')
        this.executions.set(
          code,
          shell.execute({
            code,
            value: 'repr',
            reset: next.reset === 0,
            undo: Number(next.reset === 1),
            bridge,
            background,
          }),
        )
        return
      }
      case 'interrupt':
        return [...this.executions.values()].at(-1 - next.back)?.interrupt()
      case 'time passes':
        this.tellOfExits()
        return world.advance(next.ms)
      case 'caller': {
        const actions = {
          warm: () => conversation.warm(shell),
          undo: () => shell.undo(1).catch(expectRefusal),
          reset: () => shell.reset({ kind: 'user-reset' }),
          suspend: () => shell.suspend({ kind: 'evicted' }),
          close: () => shell.close().then(() => conversation.closeShell(shell)),
          restart: () => conversation.restart({ kind: 'user-restart' }),
          move: async () =>
            conversation.setPlacement({ workspace: '/workspace', readOnly: !conversation.placement.readOnly }),
        }
        return void this.pending.push(actions[next.action]())
      }
      case 'toggle':
        if (next.fault === 'start') world.startFails = !world.startFails
        else if (next.fault === 'disk') world.diskIsFull = !world.diskIsFull
        else if (next.fault === 'slow restore') this.#slowRestore = !this.#slowRestore
        else world.answers[next.fault] = !world.answers[next.fault]
        return
      default:
        if (sandbox) await this.#misbehave(sandbox, next)
    }
  }

  tellOfExits(): void {
    for (const tell of this.#lateExits.splice(0)) tell()
  }

  async #misbehave(sandbox: FakeSandbox, next: Step & { index: number }): Promise<void> {
    const pick = <T>(items: T[]) => items[next.index % items.length]
    const cell = pick([...sandbox.cells.values()])
    const shell = cell?.shell ?? pick([...sandbox.shells.keys()]) ?? 'none'
    if (next.kind === 'container') return next.fault === 'dies' ? sandbox.die() : sandbox.send('{"type":"junk"}')
    if (next.kind === 'kernel dies') {
      const reached = [...sandbox.cells.keys()]
      const tell = sandbox.killKernel(pick(sandbox.kernels) ?? 'none')
      if (next.told === 'later') this.#lateExits.push(tell)
      else tell(next.told === 'now' ? {} : { cells: reached.filter(id => !this.#heardFrom.has(id)) })
    } else if (next.kind === 'frames') {
      for (const frame of next.frames) {
        const line = JSON.stringify(frame).replaceAll('$CELL', cell?.id ?? 'none')
        if (cell && line.includes(`"cell":"${cell.id}"`)) this.#heardFrom.add(cell.id)
        if (frame.type === 'chunk') sandbox.sendChunk('t1', Buffer.from('A'))
        else sandbox.send(JSON.parse(line.replaceAll('$SHELL', shell)))
      }
    } else if (next.kind === 'transfer') {
      const count = cell?.count ?? 1
      sandbox.send({ type: 'offer', transfer: 't1', shell, count })
      for (let sent = 0; sent < next.chunks; sent++) {
        const data = Buffer.alloc(200 * KIB, `${this.#chunksMade++} `)
        this.#storedChunks.push(sha256(data))
        sandbox.sendChunk('t1', data)
        await settle()
      }
      const parts = [{ names: ['x'], data: '', chunks: this.#storedChunks.slice(-next.chunks - 1) }]
      const contents = { head: 'x', parts, removed: [], skipped: [] }
      if (next.end === 'commit') sandbox.send({ type: 'snapshot', transfer: 't1', shell, count, ...contents })
      if (next.end === 'close') sandbox.send({ type: 'transfer-close', transfer: 't1' })
    }
  }
}

test('no cell runs twice, every call ends, every lease comes back, and results and the disk stay bounded', async () => {
  const statesSeen = new Set<string>()
  const script = fc.array(fc.tuple(steps, fc.nat(3)), { minLength: 10, maxLength: 50, size: 'max' })
  const property = fc.property(
    script,
    fc.integer({ min: 1, max: 3 }),
    fc.constantFrom(undefined, 'p = 1'),
    async (all, maxContainers, preload) => {
      const run = new Run(maxContainers, preload)
      const { world, executions } = run
      for (const [next, haste] of all) {
        await run.take(next)
        // Every fourth step comes before the last one has had its effects.
        if (haste > 0) await settle()
        expect(world.liveSandboxes.length).toBeLessThanOrEqual(maxContainers)
        for (const shell of run.shells) statesSeen.add(shell.state)
        if (next.kind === 'transfer') expectBoundedDisk(world)
      }

      // Nobody closes anything, so a container goes only if all of its leases have come back.
      run.tellOfExits()
      await world.advance(24 * 3_600_000)
      expect([world.liveSandboxes.length, world.host.pool.hasRoom(1), world.timerCount]).toEqual([0, true, 0])
      expect(
        await hasSettled(Promise.allSettled([...run.pending, ...executions.values().map(each => each.result)])),
      ).toBe(true)
      await Promise.all(run.pending)
      for (const [code, { result }] of executions)
        await expectTruthfulResult(result, world.ran.filter(ran => ran === code).length, code.endsWith(IN_BACKGROUND))
      // An error of the program's own, such as a forbidden change of state, would be swallowed into the log.
      expect(world.logged.filter(({ error, detail }) => error && !detail)).toEqual([])
      expectBoundedDisk(world)
    },
  )
  await fc.assert(property, fuzzOptions(400))
  expect([...statesSeen].sort()).toEqual(Object.keys(TRANSITIONS).sort())
})

function expectRefusal(error: unknown): void {
  if (!(error instanceof KernelError)) throw error
}

function expectBoundedDisk(world: World): void {
  for (const folder of world.disk.fs.existsSync('/state/shells') ? world.disk.fs.readdirSync('/state/shells') : []) {
    const sizes = world.fileSizes(new RegExp(`^shells/${folder}/chunks/`))
    expect(sizes.reduce((sum, size) => sum + size, 0)).toBeLessThanOrEqual(MAX_CHUNK_BYTES_PER_SHELL)
  }
}

async function expectTruthfulResult(
  pending: Execution['result'],
  timesRun: number,
  inBackground: boolean,
): Promise<void> {
  const result = await pending.catch((error: Error) => error)
  if (result instanceof Error) {
    if (!(result instanceof KernelError || result instanceof RuntimeError)) throw result
    return expect(timesRun, result.message).toBe(0)
  }
  const wasSent = inBackground ? !result.traceback.includes('Nothing ran') : result.executionCount !== undefined
  expect(timesRun).toBeLessThanOrEqual(wasSent ? 1 : 0)
  expect(Buffer.byteLength(renderResult(result))).toBeLessThan(2 * CONFIG.maxResultBytes)
  expect(result.figures.length).toBeLessThanOrEqual(8)
}
