import { expect, test } from 'vitest'
import { begin, containersOf } from '../support/cells.ts'
import { testConversation } from '../support/conversation.ts'
import { testKernel } from '../support/kernel.ts'

const stdlib = { pythonImpl: 'stdlib' } as const

test('a child that hogs memory is killed alone, and the model is told the limit', async () => {
  const kernel = await testKernel({ memoryMb: 128 })
  const { status, notes } = await kernel.run('kept = 1\n!python -c "b\'x\' * (400 << 20)"')
  expect([status, notes]).toEqual([
    'ok',
    [expect.stringMatching(/out of memory \(the limit is 128 MB, set by memoryMb\)/)],
  ])
  expect(await kernel.text('kept')).toBe('1')
})

test('JavaScript that hogs memory is told the limit', async () => {
  const kernel = await testKernel({ memoryMb: 128, language: 'typescript' })
  expect(await kernel.text('Buffer.alloc(400 << 20, 1).length')).toMatch(
    /out of memory \(the limit is 128 MB, set by memoryMb\)/,
  )
})

test("JavaScript's heap may take all of memoryMb, and past it the limit is named", async () => {
  const kernel = await testKernel({ memoryMb: 768, language: 'typescript', snapshot: false })
  await kernel.run('const blocks = [], grow = mb => { while (mb--) blocks.push(new Array(1 << 17).fill(0.5)) }')
  expect(await kernel.text('grow(550), blocks.length')).toBe('550')
  expect(await kernel.text('grow(Infinity)')).toMatch(/out of memory \(the limit is 768 MB, set by memoryMb\)/)
})

test('a loop that spawns processes hits pidsLimit, harms no neighbour, and is cleaned up by an interrupt', async () => {
  const [kernel, neighbour] = await Promise.all([testKernel({ ...stdlib, pidsLimit: 40 }), testKernel(stdlib)])
  const { abort, result } = await begin(
    kernel,
    `import subprocess, time
try:
    while True: subprocess.Popen(["sleep", "999"])
except BlockingIOError: print("started"); time.sleep(999)`,
  )
  expect(await neighbour.text('import os; os.system("true")')).toBe('0')
  abort()
  expect((await result).notes).toEqual([expect.stringMatching(/limit of 40 processes and threads \(pidsLimit\)/)])
  expect((await kernel.run('subprocess.run("true").returncode')).value).toBe('0')
})

test('at maxContainers the idlest gives way, and comes back with its variables', async () => {
  const [a, b, c] = [1, 2, 3].map(() => testConversation({ ...stdlib, maxContainers: 2 }))
  await a!.shell('main')('name = "a"')
  await b!.shell('main')('name = "b"')
  await a!.shell('main')('1')
  await c!.shell('main')('1')
  expect(await Promise.all([a, b, c].map(async each => (await containersOf(each!)).length))).toEqual([1, 0, 1])
  expect((await b!.shell('main')('name')).text).toMatch(/gave way to another conversation \(maxContainers\)\]\n'b'$/)
})

test('when all are busy, a call waits for a bounded time, or until one is free', async () => {
  const busy = await testKernel(stdlib)
  const { abort } = await begin(busy, 'import time; print("started"); time.sleep(999)')
  const impatient = testConversation({ ...stdlib, maxContainers: 1, startupTimeoutMs: 300 })
  await expect(impatient.shell('main')('1')).rejects.toThrow(
    'All 1 containers stayed busy for 300 ms. Try again later, or raise maxContainers.',
  )
  const patient = testConversation({ ...stdlib, maxContainers: 1 }).shell('main')('2')
  abort()
  expect((await patient).text).toBe('2')
})

test('a change of access takes effect at the next cell, with the variables restored', async () => {
  const { conversation, workspace, shell } = testConversation(stdlib)
  await shell('main')('kept = 1; open("a", "w").close()')
  conversation.setPlacement({ workspace, readOnly: true })
  expect((await shell('main')('print(kept); open("b", "w")')).text).toMatch(
    /became read-only\]\n<stdout>\n1\n[^]*Read-only file system/,
  )
})
