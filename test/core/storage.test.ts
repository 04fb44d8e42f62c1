import { randomBytes } from 'node:crypto'
import { expect, test } from 'vitest'
import { sweep } from '../../src/core/host.ts'
import { sha256 } from '../../src/snapshots/manifest.ts'
import { usualKernel } from './fake-sandbox.ts'
import { settle, World } from './world.ts'

const MIB = 2 ** 20
const CHUNKS = /^shells\/\w+\/chunks\//
const total = (sizes: number[]) => sizes.reduce((sum, size) => sum + size, 0)

/** A running cell that sends whatever transfers it likes. */
async function rogueSaver(snapshotMaxBytes: number) {
  const world = new World({ snapshotMaxBytes })
  const cells = world.shell()
  await cells.start('wait')
  const { sandbox, cell } = world
  const { shell, count } = cell
  const sendChunk = () => {
    const data = randomBytes(MIB / 2)
    sandbox.sendChunk('t', data)
    return sha256(data)
  }
  return {
    world,
    ...cells,
    sendChunk,
    offer: () => sandbox.send({ type: 'offer', transfer: 't', shell, count }),
    giveUp: () => sandbox.send({ type: 'transfer-close', transfer: 't' }),
    commit: (chunks: string[]) =>
      sandbox.send({
        type: 'snapshot',
        transfer: 't',
        shell,
        count,
        head: '',
        parts: [{ names: ['x'], data: '', chunks }],
        removed: [],
        skipped: [],
      }),
  }
}

test('transfers that are given up again and again do not fill the disk, and leave nothing', async () => {
  const { world, offer, sendChunk, giveUp } = await rogueSaver(MIB)
  for (let round = 0; round < 40; round++) {
    offer()
    sendChunk()
    await settle()
    giveUp()
    expect(total(world.fileSizes(CHUNKS))).toBeLessThanOrEqual(9 * MIB)
  }
  expect(world.sandbox.framesOf('ack')).toHaveLength(40)
  await world.advance(250)
  expect(world.fileSizes(CHUNKS)).toEqual([])
})

test('chunks that do not wait for their turn are not queued', async () => {
  const { world, offer, sendChunk, giveUp } = await rogueSaver(512 * MIB)
  for (let round = 0; round < 40; round++) for (const step of [offer, sendChunk, giveUp]) step()
  await settle()
  expect(world.fileSizes(CHUNKS)).toHaveLength(1)
})

test('a snapshot cannot grow past snapshotMaxBytes by naming the chunks of earlier ones', async () => {
  const { world, offer, sendChunk, commit } = await rogueSaver(MIB)
  const chunks: string[] = []
  for (let round = 0; round < 7; round++) {
    offer()
    chunks.push(sendChunk())
    await settle()
    commit(chunks)
    await world.advance(250)
  }
  expect(world.logged.filter(({ event }) => event === 'save')).toHaveLength(5)
  expect(world.fileSizes(CHUNKS)).toHaveLength(5)
})

test('one transfer that never ends is refused, and the model is told', async () => {
  const { world, run, offer, sendChunk } = await rogueSaver(MIB)
  offer()
  for (let round = 0; round < 8; round++) await Promise.all([sendChunk(), settle()])
  world.kernel = cell => cell.finish({}, { save: false })
  world.cell.finish({}, { save: false })
  await run('1')
  expect(world.sandbox.framesOf('ack')).toHaveLength(6)
  expect(world.logged).toContainEqual(expect.objectContaining({ event: 'save.failed', reason: 'too-large' }))
})

test('only the five newest snapshots that were restored in part are kept', async () => {
  const world = new World()
  const { conversation, run } = world.shell()
  const lost = [{ name: 'x', reason: 'it raised' }]
  world.kernel = cell => (cell.code === 'restore' ? cell.finish({ lost }) : usualKernel(cell))
  let notice
  for (let round = 0; round < 9; round++) {
    notice = (await run('x = 1')).restart
    await conversation.restart({ kind: 'user-restart' })
  }
  const [, folder] = /kept on the host in (.*)\/kept-8/.exec(notice!)!
  const kept = (world.disk.fs.readdirSync(folder!) as string[]).filter(name => name.startsWith('kept'))
  expect(kept).toEqual(['kept-4', 'kept-5', 'kept-6', 'kept-7', 'kept-8'])
})

test('the home and the snapshots of a live container outlast retentionMs, and expire once it has gone', async () => {
  const world = new World({ retentionMs: 60_000 })
  const { conversation, run } = world.shell()
  await run('x = 1')
  await world.advance(20 * 60_000)
  expect((await sweep(world.host)).snapshots).toEqual([])
  await conversation.close()
  expect([world.fileSizes(/^homes/).length, world.discardedHomes]).toEqual([1, []])
  await world.advance(60_000)
  expect((await sweep(world.host)).snapshots).toHaveLength(1)
  expect(world.fileSizes(/^homes/)).toEqual([])
})

test('a home in use is kept even after a sweep with a shorter retentionMs, and one that was only warmed is not', async () => {
  const world = new World()
  const used = world.shell()
  await used.run('x = 1')
  await sweep(world.host, 0)
  await used.conversation.close()
  expect(world.discardedHomes).toEqual([])

  const { conversation, shell } = world.shell({}, world.conversation('warmed'))
  await conversation.warm(shell)
  await conversation.close()
  expect(world.discardedHomes).toHaveLength(1)
})
