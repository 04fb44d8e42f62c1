// What the host does about a meter's readings, and about its silence.
import { expect, test } from 'vitest'
import type { Reading } from '../../src/output/disk-notes.ts'
import { type FakeMeter, useFakeMeter } from './fake-meter.ts'
import { hasSettled, settle, World } from './world.ts'

const MIB = 2 ** 20

const CUT: Reading['cut'] = { files: 3, largest: [['', MIB, '/kernelbox/home/a']], folder: '/kernelbox/home' }

function limited() {
  const world = new World({ diskMb: 16 })
  return { world, meters: useFakeMeter(world), ...world.shell() }
}

test.for<[string, (meter: FakeMeter) => void, number, string]>([
  ['is silent', () => {}, 12_000, 'was ended or stopped'],
  ['ends', meter => meter.push(null), 0, 'was ended or stopped'],
  ['has its stream written to', meter => meter.push(`${'0'.repeat(64)} {}\n`), 0, 'was ended or stopped'],
  ['cannot see what fills the disk', meter => meter.report({ isHidden: true }), 0, 'files that cannot be measured'],
  ['cannot get under the ceiling', meter => meter.report({ bytes: 2000 * MIB }), 0, 'kept writing'],
])('when the meter %s, the container is stopped and the home measured again', async ([, fault, ms, cause]) => {
  const { world, meters, run } = limited()
  await run('x = 1')
  fault(meters[0]!)
  await world.advance(ms + 1000)
  expect([world.liveSandboxes, meters.length]).toEqual([[], 2])
  expect((await run('x')).restart).toContain(cause)
})

test('a background cell is stopped only when the home still grows after the other cells were', async () => {
  const { world, meters, start } = limited()
  const background = await start('wait', { background: { title: 'training' } })
  await world.advance(0)
  const foreground = await start('wait')
  meters[0]!.report({ bytes: 20 * MIB })
  expect((await foreground.result).notes.join()).toContain('This code was stopped')
  await settle()
  meters[0]!.report({ bytes: 22 * MIB })
  expect(await hasSettled(background.result)).toBe(false)
  meters[0]!.report({ bytes: 30 * MIB })
  expect((await background.result).notes.join()).toContain('grew to 30 MB')
  expect(world.liveSandboxes).toHaveLength(1)
})

test('data that was removed while no cell ran is named after a restart of the host, once', async () => {
  const { world, meters, conversation, run } = limited()
  await run('x = 1')
  meters[0]!.report({ bytes: 900 * MIB, cut: CUT })
  await settle()
  await conversation.close()
  const later = world.shell()
  expect((await later.run('x')).notes.join()).toContain(
    '"/kernelbox/home/a" was deleted, 2 more files in "/kernelbox/home" were deleted.',
  )
  expect((await later.run('x')).notes).toEqual([])
})

test('a cut that the end of its container interrupts is still told', async () => {
  const { world, meters, run } = limited()
  await run('x = 1')
  meters[0]!.beginCut()
  meters[0]!.push(null)
  await world.advance(1000)
  expect((await run('x')).notes.join()).toContain('new files may be missing, or shortened')
})

test('each cell that runs during a cut is told of it', async () => {
  const { world, meters, start, run } = limited()
  const background = await start('wait', { background: { title: 'training' } })
  await world.advance(0)
  meters[0]!.report({ cut: CUT })
  expect((await run('x = 1')).notes).toEqual([expect.stringContaining('was deleted')])
  background.interrupt()
  expect((await background.result).notes.join()).toContain('was deleted')
})
