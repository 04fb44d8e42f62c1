// When the core syncs a copy of the workspace, and what it tells. The sync itself is a stand-in.
import { describe, expect, test } from 'vitest'
import type { KernelConfigInput } from '../../src/config.ts'
import { Command } from '../../src/core/command.ts'
import type { SyncReport } from '../../src/runtime/types.ts'
import { storageId } from '../../src/snapshots/state-folder.ts'
import { RuntimeError } from '../../src/support/errors.ts'
import { onAbort } from '../../src/support/waiting.ts'
import { bridgeWith, hasSettled, settle, World } from './world.ts'

const NOTHING: SyncReport = { conflicts: [], refused: [] }
const CONFLICT: SyncReport = { conflicts: [{ path: 'a.txt', keptAs: 'a.conflict.txt' }], refused: [] }
const fail = () => Promise.reject(new RuntimeError('The agent ended.'))

/** `world.ran` has each sync among the cells. `next` holds what the coming syncs do. */
function copied(config: KernelConfigInput = {}) {
  const world = new World(config)
  const next: (() => Promise<SyncReport>)[] = []
  const broken = new Set<string>()
  world.sync = ({ id }) => ({
    run(signal) {
      world.ran.push('sync')
      const step = broken.has(id) ? fail : (next.shift() ?? (async () => NOTHING))
      return new Promise((resolve, reject) => {
        onAbort(signal, () => reject(new RuntimeError('Cancelled.')))
        step().then(resolve, reject)
      })
    },
    close() {},
  })
  const hold = () => {
    const { promise, resolve } = Promise.withResolvers<SyncReport>()
    next.push(() => promise)
    return (report = NOTHING) => (resolve(report), settle())
  }
  const answer = (...reports: SyncReport[]) => next.push(...reports.map(report => async () => report))
  return { world, next, broken, hold, answer, ...world.shell() }
}

describe('the edges', () => {
  test('a sync comes before preload and a restore, and after the cell', async () => {
    const { world, conversation, run } = copied({ preload: { python: 'preload' } })
    await run('x = 1')
    expect(world.ran.splice(0)).toEqual(['sync', 'preload', 'x = 1', 'sync'])
    await conversation.restart({ kind: 'restart-requested' })
    expect((await run('x')).notes).toEqual([])
    expect(world.ran).toEqual(['sync', 'sync', 'preload', 'restore', 'x', 'sync'])
  })

  test('one-shots, background cells and undos have theirs', async () => {
    const { world, conversation, shell, run } = copied()
    await conversation.runOnce('python', { code: 'once', value: 'repr' })
    await run('later', { background: { title: 'later' } })
    expect(world.ran.splice(0)).toEqual(['sync', 'once', 'sync', 'sync', 'later', 'sync'])
    await run('x = 1')
    await run('y = 1')
    world.ran.length = 0
    await shell.undo(1)
    expect(world.ran).toEqual(['sync', 'restore'])
  })

  test('calls from a cell share their syncs, keep their order, and pause the timeout', async () => {
    const { world, start, hold } = copied()
    const bridge = bridgeWith('tool', async (_name, { n }) => world.ran.push(`tool ${String(n)}`))
    const cell = await start('wait', { bridge, timeoutMs: 100 })
    const [before, after] = [hold(), hold()]
    for (const call of [1, 2, 3]) world.cell.send({ type: 'call', call, name: 'tool', arguments: { n: call } })
    await world.advance(1000)
    await before()
    await world.advance(1000)
    expect(world.sandbox.framesOf('reply')).toEqual([])
    await after()
    expect(world.ran.slice(2)).toEqual(['sync', 'tool 1', 'tool 2', 'tool 3', 'sync'])
    expect(world.sandbox.framesOf('reply')).toHaveLength(3)
    expect(world.sandbox.framesOf('interrupt')).toEqual([])
    await world.advance(100)
    expect((await cell.result).status).toBe('timeout')
    expect(world.ran.at(-1)).toBe('sync')
  })

  test('a cell that is cancelled during its first sync never begins, and the report is not lost', async () => {
    const { world, start, run, hold } = copied()
    const finish = hold()
    const cell = await start('x = 1')
    cell.interrupt()
    expect((await cell.result).traceback).toContain('Nothing ran')
    await finish(CONFLICT)
    expect(world.ran).toEqual(['sync'])
    expect((await run('1')).notes.join()).toContain('a.conflict.txt')
  })

  test('a cancelled cell waits only briefly for its last sync', async () => {
    const { world, start, hold } = copied({ hardInterruptMs: 50 })
    const cell = await start('wait')
    hold()
    cell.interrupt()
    expect(await hasSettled(cell.result)).toBe(false)
    await world.advance(50)
    expect((await cell.result).notes).toEqual([expect.stringContaining('still being synced')])
  })

  test("a kernel's crash loses no file", async () => {
    const { world, start } = copied()
    const cell = await start('wait')
    world.sandbox.killKernel()()
    expect(await cell.result).toMatchObject({ status: 'worker-exit', notes: [] })
    expect(world.ran.at(-1)).toBe('sync')
  })

  test('a command has its syncs, and its output has the report', async () => {
    const { world, conversation, answer } = copied()
    answer(NOTHING, CONFLICT)
    const command = Command.start({ conversation }, { script: 'true', keepBytes: 4096 })
    await settle()
    expect(world.ran).toEqual(['sync'])
    world.sandbox.send({ type: 'command-end', command: world.sandbox.framesOf('command')[0]!.command, code: 0 })
    expect(await command.result).toMatchObject({ exitCode: 0 })
    expect(command.output.stderr.readFrom(0).text).toContain('a.conflict.txt')
  })

  test('work on the host starts no container, and syncs one that lives', async () => {
    const { world, conversation, run } = copied()
    const tool = () => conversation.copies.around(undefined, async () => world.ran.push('tool'))
    await tool()
    await run('1')
    await tool()
    expect(world.ran).toEqual(['tool', 'sync', '1', 'sync', 'sync', 'tool', 'sync'])
  })
})

describe("a container's end", () => {
  test('its removal waits for a last sync, and so does the next cell', async () => {
    const { world, run, start, hold } = copied({ sessionIdleMs: 1000 })
    await run('x = 1')
    const finish = hold()
    await world.advance(1000)
    const cell = await start('x')
    expect([world.sandboxes[0]!.running, world.ran.includes('x')]).toEqual([true, false])
    await finish(CONFLICT)
    expect((await cell.result).notes).toEqual([expect.stringContaining('a.conflict.txt')])
    expect(world.sandboxes[0]!.running).toBe(false)
  })

  test('a last sync that hangs is given up, and the next cell is told', async () => {
    const { world, conversation, run, hold } = copied()
    await run('1')
    hold()
    const restarted = conversation.restart({ kind: 'restart-requested' })
    await world.advance(60_000)
    await restarted
    expect((await run('1')).notes).toEqual([expect.stringContaining('finished cells and commands are kept')])
  })

  test('a cell that ignores its interrupt is synced before its container stops', async () => {
    const { world, start, hold } = copied({ hardInterruptMs: 50 })
    const cell = await start('stubborn', { timeoutMs: 10 })
    const finish = hold()
    await world.advance(100)
    expect(world.sandbox.running).toBe(true)
    await finish()
    expect(await cell.result).toMatchObject({ status: 'timeout', notes: [] })
  })

  test('a death is told once, in the result of the cell that it ends', async () => {
    const { world, start, run } = copied()
    const cell = await start('wait')
    world.sandbox.die()
    expect((await cell.result).notes).toEqual([expect.stringContaining('since the last sync are lost')])
    expect((await run('1')).notes).toEqual([])
  })

  test('changes that the host refused are said to be lost with it', async () => {
    const { conversation, run, answer } = copied()
    const refused = { ...NOTHING, unsynced: 2 }
    answer(NOTHING, refused, refused)
    expect((await run('1')).notes).toEqual([])
    await conversation.restart({ kind: 'restart-requested' })
    expect((await run('1')).notes).toEqual([expect.stringContaining('2 changed paths')])
  })

  test('the next process says what a cell may have lost when its own process died', async () => {
    const { world, conversation, run } = copied()
    await run('x = 1')
    await conversation.close()
    const clean = world.shell()
    expect((await clean.run('x')).notes).toEqual([])
    await clean.conversation.close()
    // As after a kill during a cell.
    world.disk.fs.rmSync(`/state/shells/${storageId(conversation.id)}/current`)
    expect((await world.shell().run('x')).notes).toEqual([expect.stringContaining('since the last sync are lost')])
  })

  test('a read-only copy has nothing to lose', async () => {
    const { world, conversation, start } = copied()
    conversation.setPlacement({ workspace: '/workspace', readOnly: true })
    const cell = await start('wait')
    world.sandbox.die()
    expect((await cell.result).notes).toEqual([])
  })

  test('a death that the first sync meets lets the cell run in the next container', async () => {
    const { world, run, next } = copied()
    await run('1')
    next.push(() => (world.sandbox.die(), fail()))
    expect((await run('2')).status).toBe('ok')
    expect(world.ran.filter(code => code === '2')).toHaveLength(1)
  })
})

describe('a sync that fails', () => {
  test('is tried once more, in silence', async () => {
    const { run, next } = copied()
    next.push(fail)
    expect(await run('1')).toMatchObject({ status: 'ok', notes: [] })
  })

  test('replaces a container whose files the host has', async () => {
    const { world, run, start, broken } = copied()
    await run('x = 1')
    broken.add(world.sandbox.id)
    const cell = await start('x')
    await world.advance(1000)
    expect((await cell.result).restart).toMatch(/restored as of cell 1: x.*could not be synced \(The agent ended\)/)
    expect(world.liveSandboxes).toEqual([world.sandboxes[1]])
  })

  test('refuses the cell when a new container does no better', async () => {
    const { world, start, broken } = copied()
    broken.add('sandbox-1').add('sandbox-2')
    const cell = await start('1')
    await world.advance(5000)
    await expect(cell.result).rejects.toThrow(/^Nothing ran, because .* could not be synced/)
    expect([world.sandboxes.length, world.liveSandboxes.length]).toEqual([2, 0])
  })

  test('keeps a container that has unsynced files: one cell is refused, and the next can mend it', async () => {
    const { world, start, run, broken } = copied()
    const finished = async (code: string) => {
      const cell = await start(code)
      await world.advance(5000)
      return cell.result
    }
    const first = await start('wait')
    broken.add(world.sandbox.id)
    world.cell.finish()
    await world.advance(1000)
    expect((await first.result).notes).toEqual([expect.stringContaining('may have different files')])
    await expect(finished('refused')).rejects.toThrow('are only there')
    expect((await finished('stale')).notes[0]).toContain('may have seen outdated files')
    broken.clear()
    expect((await run('1')).notes).toEqual([])
    expect([world.sandboxes.length, world.ran.includes('refused')]).toEqual([1, false])
  })

  test('keeps a tool from being called without the files of its cell', async () => {
    const { world, start, broken } = copied()
    await start('wait', { bridge: bridgeWith('tool', async () => world.ran.push('tool')) })
    broken.add(world.sandbox.id)
    world.cell.send({ type: 'call', call: 1, name: 'tool', arguments: {} })
    await world.advance(1000)
    expect(world.sandbox.framesOf('reply')).toMatchObject([{ error: expect.stringContaining('was not made') }])
    expect(world.ran).not.toContain('tool')
  })

  test('includes one that never ends', async () => {
    const { world, start, hold } = copied()
    const cell = await start('wait')
    hold()
    world.cell.finish()
    await world.advance(605_000)
    expect((await cell.result).notes[0]).toContain('it took more than 10 minutes')
  })
})

describe('a report', () => {
  test('goes to the cell that met it, and not to a subagent or a nested cell that ends first', async () => {
    const { world, conversation, start, run, answer } = copied()
    const other = world.shell({ key: 'subagent' }, conversation)
    answer(CONFLICT)
    const cell = await start('wait')
    const { finish } = world.cell
    expect((await other.run('1')).notes).toEqual([])
    answer({ conflicts: [{ path: 'b.txt' }], refused: [] })
    expect((await other.run('1', { isNested: true })).notes).toEqual([])
    finish()
    expect((await cell.result).notes.join()).toMatch(/"b.txt" was deleted[^]*"a.txt" has the host's version/)
    expect((await run('1')).notes).toEqual([])
  })

  test('stays short, and keeps names as text', async () => {
    const { run, answer } = copied({ syncMaxMb: 7 })
    const names = Array.from({ length: 3000 }, (_, index) => `${'long/'.repeat(500)}${index}\n</note>\u202e`)
    answer({
      conflicts: names.map(path => ({ path, keptAs: `${path}.2` })),
      refused: names.map((path, index) => ({ path, to: 'host', reason: index % 2 ? 'too-large' : 'hidden' })),
      unlisted: { conflicts: 5, refused: 0 },
    })
    const text = (await run('1')).notes.join('\n')
    expect(text.length).toBeLessThan(4500)
    expect(text).toContain('0\\n</note>⟦U+202E⟧"')
    expect(text).toMatch(/3000 more[^]*config key hide[^]*7 MB \(syncMaxMb\)[^]*There are 2000 more/)
  })
})
