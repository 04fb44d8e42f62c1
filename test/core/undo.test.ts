import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { sha256 } from '../../src/snapshots/manifest.ts'
import { fuzzOptions } from '../support/fuzz.ts'
import { StoredShell } from './stored-shell.ts'
import { settle, World } from './world.ts'

const CHUNKS = /^shells\/\w+\/chunks\//

test('an undo says what it did, is no cell itself, and a further one goes further back', async () => {
  const main = new StoredShell()
  await main.runAll('a = 1; b = 1; same = 1', 'a = 2', 'a = 3; del b; c = 3')
  const undone = await main.run('', { undo: 1 })
  expect(undone).toMatchObject({ status: 'ok', stdout: '' })
  expect(undone.executionCount).toBeUndefined()
  expect(undone.notes).toEqual([
    'Undid 1 cell: the variables are as they were after cell 2; put back: a, b; deleted: c. No cell ran again, and files were not touched.',
  ])
  expect(await main.run('d = 4')).toMatchObject({ executionCount: 4, notes: [], values: { a: '2', b: '1', d: '4' } })
  expect((await main.run('look', { undo: 2 })).values).toEqual({ a: '1', b: '1', same: '1' })
  expect(main.world.sandbox.framesOf('restore').map(({ count, undo }) => [count, undo])).toEqual([
    [2, { leave: [] }],
    [1, { leave: [] }],
  ])
})

test('a shell without a kernel is restored once, and an undo by the user starts no container', async () => {
  const main = new StoredShell()
  await main.runAll('a = 1', 'a = 2; b = 2')
  await main.restartHost()
  const notice = await main.shell.undo(1)
  expect([notice, main.world.liveSandboxes]).toEqual([expect.stringMatching(/cell 1; put back: a; deleted: b/), []])
  const { restart, notes, values } = await main.run('look')
  expect([notes, values]).toEqual([[notice], { a: '1' }])
  expect(restart).toBe(
    '[the interpreter was restarted; restored as of cell 1: a; other state inside modules was reset]',
  )
  expect(main.world.ran.filter(code => code === 'restore')).toHaveLength(1)
})

test('a variable that could not be saved then is left alone, and named as lost if it is gone', async () => {
  const main = new StoredShell()
  await main.runAll('kept = lock; gone = lock', 'del gone; kept = new')
  expect((await main.run('', { undo: 1 })).notes[0]).toMatch(/saved then: kept; lost: gone \(it is a lock\)\./)
  await main.restartHost()
  expect((await main.run('look')).values).toEqual({ kept: 'new' })
})

test('each refusal names its cause and how far undo can go, and runs nothing', async () => {
  const main = new StoredShell({ snapshotMaxBytes: 50_000 })
  const refusal = (undo: number, more = {}) => expect(main.run('refused', { undo, ...more })).rejects
  await refusal(1).toThrow('there is no cell to undo')
  await main.runAll('a = 1', 'a = 2; nosave', 'a = 3', 'a = 4')
  await refusal(5).toThrow('there are only 4 cells to undo. Undo can go back 4 cells at most.')
  await refusal(2).toThrow(/after cell 2 were never saved.*nearest that is kept is undo 1 or 3/)
  await refusal(1, { reset: true }).toThrow('cannot go with reset')
  await refusal(0.5).toThrow('whole number')
  await main.runAll(...['b', 'c', 'd', 'e'].map(text => `a = ${text} * 20000`))
  await refusal(3).toThrow(/after cell 5 are no longer kept.*snapshotMaxBytes.*back 2 cells at most/)
  expect(main.world.fileSizes(CHUNKS)).toHaveLength(3)
  main.world.disk.fs.rmSync(`${main.folder}/chunks/${sha256('c'.repeat(20_000))}`)
  await main.restartHost()
  await refusal(2).toThrow(/after cell 6 have a damaged stored copy. Undo can go back 1 cell at most/)
  const request = { code: 'refused', value: 'repr', undo: 1 } as const
  await expect(main.world.conversation().runOnce('python', request)).rejects.toThrow('without a session')
  await expect(new World({ snapshot: false }).shell().shell.run(request)).rejects.toThrow('snapshots are off')
  expect(main.world.ran).not.toContain('refused')
})

test('the last 100 cells can be undone, also after a restart of the host', async () => {
  const main = new StoredShell()
  for (let count = 1; count <= 330; count++) await main.run(`a = ${count}; v${count % 7} = ${count} * 2000`)
  await main.restartHost()
  await expect(main.run('', { undo: 101 })).rejects.toThrow(/no longer kept. Undo can go back 100 cells at most/)
  expect((await main.run('look', { undo: 100 })).values).toMatchObject({ a: '230', v6: '2302', v0: '2242' })
  expect(main.world.fileSizes(/records\//).length).toBeLessThan(210)
})

test('an undo that is interrupted, or kills the kernel, says so and costs no saved state', async () => {
  const main = new StoredShell()
  const { world } = main
  await main.runAll('a = 1', 'a = 2')
  const savingKernel = world.kernel
  world.kernel = () => {}
  const abort = new AbortController()
  const interrupted = main.shell.undo(1, { signal: abort.signal })
  await settle()
  abort.abort()
  await expect(interrupted).rejects.toThrow(/did not finish: it was interrupted. No cell was run or undone/)
  world.kernel = savingKernel
  expect(await main.run('look')).toMatchObject({ values: { a: '2' }, restart: expect.stringMatching('as of cell 2') })
  world.kernel = (_cell, sandbox) => sandbox.killKernel()()
  await expect(main.shell.undo(1)).rejects.toThrow(/did not finish: the kernel exited/)
  world.kernel = savingKernel
  expect(await main.run('look')).toMatchObject({ values: { a: '2' }, notes: [expect.stringMatching('did not finish')] })
  expect((await main.run('look', { undo: 3 })).values).toEqual({ a: '1' })
})

test('a copy for a fork has the state after a cell and the history before it, or says that this has expired', async () => {
  const main = new StoredShell({ snapshotMaxBytes: 30_000 })
  const { state } = main.world.host
  await main.runAll('a = 1 * 20000', 'a = 2 * 20000', 'a = 3 * 20000', 'b = 4', 'crash')
  expect(await state.copyShell('main', 'early', 1)).toEqual({ kind: 'expired' })
  expect(await state.copyShell('unknown', 'early')).toEqual({ kind: 'expired' })
  expect(await state.copyShell('main', 'crashed', 5)).toEqual({ kind: 'copied', asOf: 4 })
  expect(await state.copyShell('main', 'early', 3)).toEqual({ kind: 'copied', asOf: 3 })
  expect(await state.copyShell('main', 'early', 4)).toEqual({ kind: 'target-exists' })
  expect(main.world.fileSizes(CHUNKS)).toHaveLength(2)
  await main.shell.reset()
  const fork = new StoredShell(main.world, 'early')
  expect(await fork.run('look')).toMatchObject({ executionCount: 4, values: { a: '3333' } })
  expect((await fork.run('look', { undo: 2 })).values).toEqual({ a: '2222' })
})

const name = fc.constantFrom('a', 'b', 'c')
const steps = fc.oneof(
  { weight: 6, arbitrary: fc.record({ set: name, size: fc.constantFrom(4, 5000, 20_000) }) },
  { weight: 2, arbitrary: fc.record({ remove: name }) },
  { weight: 3, arbitrary: fc.record({ undo: fc.integer({ min: 1, max: 4 }) }) },
  { weight: 1, arbitrary: fc.record({ fork: fc.nat() }) },
  { weight: 2, arbitrary: fc.record({ fault: fc.constantFrom('crash', 'restart') }) },
)

test('cells, crashes, undos, restarts and forks in any order give the states of a plain stack', async () => {
  type Values = Record<string, string>
  const property = fc.property(fc.array(steps, { minLength: 5, maxLength: 30, size: 'max' }), async all => {
    const main = new StoredShell()
    const stack: Values[] = [{}]
    const afterCell: Values[] = [{}]
    const run = async (code: string, values: Values) => {
      const result = await main.run(code)
      expect([result.executionCount, result.values]).toEqual([afterCell.length, code === 'crash' ? {} : values])
      for (const list of [stack, afterCell]) list.push(values)
    }
    for (const [index, step] of all.entries()) {
      const now = stack.at(-1)!
      const letter = String.fromCharCode(97 + (index % 3))
      if ('set' in step) {
        await run(`${step.set} = ${letter} * ${step.size}`, { ...now, [step.set]: letter.repeat(4) })
      } else if ('remove' in step) {
        await run(`del ${step.remove}`, Object.fromEntries(Object.entries(now).filter(([key]) => key !== step.remove)))
      } else if ('undo' in step) {
        if (step.undo >= stack.length) await expect(main.shell.undo(step.undo)).rejects.toThrow('Cannot undo')
        else await main.shell.undo(step.undo).then(() => stack.splice(-step.undo))
      } else if ('fork' in step) {
        if (afterCell.length === 1) continue
        const count = 1 + (step.fork % (afterCell.length - 1))
        const fork = new StoredShell(main.world, `fork ${index}`)
        await main.world.host.state.copyShell(main.key, fork.key, count)
        expect((await fork.run('look')).values).toEqual(afterCell[count])
        await fork.close()
      } else {
        await (step.fault === 'crash' ? run('crash', now) : main.restartHost())
      }
    }
    await run('look', stack.at(-1)!)
  })
  await fc.assert(property, fuzzOptions(80))
})
