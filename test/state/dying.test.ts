import { expect, test } from 'vitest'
import { useEnv } from '../runtime/fixture.ts'
import { relay } from '../runtime/relay.ts'
import { begin, containersOf, until } from '../support/cells.ts'
import { testKernel } from '../support/kernel.ts'
import { savedThrough } from './fixture.ts'

// Plain data is saved on the spot, and a function by a fork.
const STATES = { plain: 'kept = [41]', forked: 'kept = [41]\ndef unused(): pass' }

test.for(Object.entries(STATES))('a crash in the very next cell restores the one before (%s)', async ([, state]) => {
  const kernel = await testKernel({ memoryMb: 128 })
  await kernel.run(state)
  for (const [code, cause] of [
    ['import os; os._exit(3)', 'the kernel exited with code 3'],
    ['import ctypes; ctypes.string_at(0)', 'the kernel was killed by SIGSEGV'],
    ['b"x" * (400 << 20)', 'the kernel ran out of memory (the limit is 128 MB, set by memoryMb)'],
  ] as const) {
    const counted = kernel.run('kept[0] += 1; kept[0]')
    // A fork that is still saving is the first to go when memory runs out, and that loss is announced.
    if (cause.includes('memory') && state === STATES.forked) await savedThrough(kernel, (await counted).executionCount!)
    const [saved, crash] = await Promise.all([counted, kernel.run(`kept[0] = -1; ${code}`)])
    expect(crash).toMatchObject({ status: 'worker-exit', traceback: expect.stringContaining(cause) })
    const next = await kernel.run('kept[0]')
    expect(next.value).toBe(saved.value)
    expect(next.restart).toMatch(`restored as of cell ${saved.executionCount}: kept`)
    expect(next.restart).toContain(cause)
    expect(next.restart).not.toMatch(/older|lost/)
  }
})

test('docker kill, in a cell and between cells', async () => {
  const kernel = await testKernel()
  await kernel.run(STATES.forked)
  await savedThrough(kernel, 1)
  const { result } = await begin(kernel, 'import time; print("started"); time.sleep(999)')
  await (await containersOf(kernel))[0]!.kill()
  expect(await result).toMatchObject({
    status: 'worker-exit',
    traceback: expect.stringMatching(/container was killed/),
  })
  expect(await kernel.text('kept')).toMatch(
    /restored as of cell 1: kept, unused; other state inside modules was reset; cause: the container was killed.*\]\n\[41\]$/,
  )

  await savedThrough(kernel, 3)
  await (await containersOf(kernel))[0]!.kill()
  await until(async () => expect(await containersOf(kernel)).toEqual([]))
  expect(await kernel.text('kept')).toMatch(/restored as of cell 3.*\]\n\[41\]$/)
})

test('a cell that comes while its dead container is being removed runs in the next one, once', async () => {
  const { host, held, release } = await relay(/^DELETE .*containers/)
  useEnv({ DOCKER_HOST: host })
  const kernel = await testKernel()
  await kernel.run(STATES.plain)
  await savedThrough(kernel, 1)
  await (await containersOf(kernel))[0]!.kill()
  await held
  const result = kernel.run('kept[0] += 1; kept')
  release()
  expect(await result).toMatchObject({
    value: '[42]',
    executionCount: 2,
    restart: expect.stringMatching(
      /restored as of cell 1: kept; other state inside modules was reset; cause: the container was killed from outside\]$/,
    ),
  })
})

test('idle reaping, with the working directory and the home', async () => {
  const kernel = await testKernel({ sessionIdleMs: 1500 })
  await kernel.run(`${STATES.forked}\n!mkdir sub; echo here > ~/note\n%cd sub`)
  await until(async () => expect(await containersOf(kernel)).toEqual([]))
  const { restart, stdout, value } = await kernel.run('!pwd; cat ~/note\nkept')
  expect(restart).toMatch(/cause: its container was idle for 1500 ms \(sessionIdleMs\)/)
  expect([stdout, value]).toEqual([`${kernel.workspace}/sub\nhere`, '[41]'])
})

test('a snapshot that is older than the last cell says so, and names what is missing', async () => {
  const kernel = await testKernel()
  await kernel.run('kept = 1')
  await savedThrough(kernel, 1)
  await kernel.run('import time\nclass Slow:\n    def __reduce__(self): time.sleep(999)\nkept = 2; slow = Slow()')
  await (await containersOf(kernel))[0]!.kill()
  await until(async () => expect(await containersOf(kernel)).toEqual([]))
  expect(await kernel.text('kept')).toMatch(
    /as of cell 1: kept; lost: time, Slow, slow \(not in the snapshot\); the snapshot is older than the last cell.*\]\n1$/,
  )
})

test('a failing preload fails the call, and the cell is not run', async () => {
  const kernel = await testKernel({ preload: { python: 'open("needed").close()' } })
  await expect(kernel.run('open("needed", "w")')).rejects.toThrow(/preload code failed[^]*FileNotFoundError/)
  await expect(kernel.run('1')).rejects.toThrow(/preload/)
})
