// `diskMb` in `snapshotDir`. Of 16 MB, large values can take 12, and all snapshots 14.
import { expect, test } from 'vitest'
import type { Conversation } from '../../src/core/conversation.ts'
import type { CellRequest } from '../../src/core/types.ts'
import { useFakeMeter } from './fake-meter.ts'
import { useSavingKernel } from './saving-kernel.ts'
import { World } from './world.ts'

const MIB = 2 ** 20
const NO_ROOM = "the conversation's snapshots would pass 16 MB (diskMb)"

/** Statements that give each name its own value of 1 MiB. */
const large = (tag: string, names: string) =>
  [...names].map(name => `${name} = ${`${tag}${name}`.padEnd(8, '_')} * ${MIB / 8}`).join('; ')

function limited() {
  const world = new World({ diskMb: 16 })
  useSavingKernel(world)
  useFakeMeter(world)
  const stored = () => world.fileSizes(/./).reduce((sum, size) => sum + size, 0)
  const run = async (conversation: Conversation, key: string, code: string, request: Partial<CellRequest> = {}) => {
    const shell = conversation.shell({ language: 'python', key })
    const result = await shell.run({ code, value: 'repr', ...request })
    await shell.saved()
    return { ...result, saved: (await shell.status()).snapshot?.names ?? [] }
  }
  return { world, stored, run }
}

test('old undo states give way, also those of a closed shell, and recent ones stay', async () => {
  const { world, stored, run } = limited()
  const conversation = world.conversation()
  for (let round = 0; round < 4; round++) await run(conversation, 'subagent', large(`s${round}`, 'ab'))
  await conversation.closeShell(conversation.shells[0]!)
  for (let round = 0; round < 12; round++) {
    expect((await run(conversation, 'main', large(`m${round}`, 'ab'))).notes).toEqual([])
    expect(stored()).toBeLessThanOrEqual(14 * MIB)
  }
  expect((await run(conversation, 'main', 'x = 1', { undo: 2 })).stdout).toContain('"a":"m9a_"')
  await expect(run(conversation, 'main', '', { undo: 9 })).rejects.toThrow('and in diskMb')
  expect((await run(conversation, 'subagent', 'x = 1')).stdout).toContain('"a":"s3a_"')
})

test('the total holds across shells and restarts of the host, and what does not fit is named and costs nothing', async () => {
  const { world, stored, run } = limited()
  const before = world.conversation()
  await run(before, 'one', large('1', 'abcde'))
  await run(before, 'two', large('2', 'abcde'))
  await before.close()
  const conversation = world.conversation()
  expect((await run(conversation, 'three', `${large('3', 'abc')}; small = 1`)).saved.sort()).toEqual(['a', 'small'])
  const next = await run(conversation, 'three', 'later = 1')
  expect(next.notes.join()).toMatch(/These cannot be saved.*\bb\b.*\bc\b/)
  expect(next.notes.join()).toContain(NO_ROOM)
  expect(next.saved).toContain('later')
  expect(stored()).toBeLessThanOrEqual(14 * MIB)
  expect((await run(conversation, 'one', 'del a; del b; del c')).stdout).toBe('{"d":"1d__","e":"1e__"}')
  expect((await run(conversation, 'three', 'later = 2')).saved.sort()).toEqual(['a', 'b', 'c', 'later', 'small'])
  expect((await run(world.conversation('other'), 'four', large('4', 'abcde'))).saved).toHaveLength(5)
})

test('small values count too, and a shell that is full can be emptied', async () => {
  const { world, stored, run } = limited()
  const conversation = world.conversation()
  const names = (round: number) => Array.from({ length: 100 }, (_, index) => `v${round}_${index}`)
  const notes: string[] = []
  for (let round = 0; round < 16; round++) {
    const code = names(round).map(name => `${name} = 0123456789 * 1000`)
    notes.push(...(await run(conversation, `shell${round % 4}`, code.join('; '))).notes)
    expect(stored()).toBeLessThanOrEqual(14 * MIB)
  }
  notes.push(...(await run(conversation, 'shell3', 'x = 1')).notes)
  expect(notes.join()).toContain(
    `The variables are not being saved, so a restart would lose recent changes: ${NO_ROOM}`,
  )
  await run(
    conversation,
    'shell3',
    [3, 7, 11, 15]
      .flatMap(names)
      .map(name => `del ${name}`)
      .join('; '),
  )
  await conversation.close()
  expect((await run(world.conversation(), 'shell3', 'y = 1')).stdout).toBe('{"x":"1","y":"1"}')
})

test('answers and records have a total of their own, across restarts', async () => {
  const { world } = limited()
  const { fs } = world.disk
  const kept: boolean[] = []
  for (const id of ['a', 'b', 'c'].map(digit => digit.repeat(32))) {
    const { outputs } = world.conversation().disk!
    await outputs.measured
    const write = () => {
      fs.mkdirSync(`/state/records/${id}`, { recursive: true })
      fs.writeFileSync(`/state/records/${id}/record`, Buffer.alloc(900_000))
    }
    kept.push(
      await outputs.spend('records', id, 900_000, write).then(
        () => true,
        () => false,
      ),
    )
  }
  expect(kept).toEqual([true, true, false])
  expect(world.fileSizes(/^records/)).toHaveLength(2)
})
