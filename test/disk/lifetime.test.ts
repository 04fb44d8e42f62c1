// `diskMb` across processes and forks, and with real snapshots.
import { expect, test } from 'vitest'
import { Command } from '../../src/core/command.ts'
import type { KernelOptions } from '../../src/library.ts'
import { testConversation } from '../support/conversation.ts'
import { scratchFolder, testKernel } from '../support/kernel.ts'

const sh = (script: string) => `import subprocess; print(subprocess.getoutput(${JSON.stringify(script)}), end="")`
/** It starts faster than IPython. */
const open = (options: KernelOptions) => testKernel({ pythonImpl: 'stdlib', ...options })

test('a home that was larger before the limit stays whole, and no restart raises what it may keep', async () => {
  const place = { id: 'kept', snapshotDir: scratchFolder(), workspace: scratchFolder() }
  const session = async (options: KernelOptions, code: string) => {
    const kernel = await open({ ...place, ...options })
    return kernel.text(code).finally(() => kernel.close())
  }
  await session({ diskMb: 16 }, '1')
  await session({}, sh('fallocate -l 1100M ~/old'))
  const found = await session({ diskMb: 16 }, sh('fallocate -l 900M ~/more'))
  expect(found).toContain('The largest: "/kernelbox/home/old" (110')
  expect(found).not.toContain('removed')
  const last = await open({ ...place, diskMb: 16 })
  // While the meter is stopped, the old file becomes the one that was changed last.
  const script = 'pkill -STOP kernelbox-meter; fallocate -l 900M ~/again; echo >> ~/old; pkill -CONT kernelbox-meter'
  const text = await last.text(sh(script))
  expect(text).toMatch(/removed: "\/kernelbox\/home\/again" lost its last \d+ MB and was renamed to "again[^"]+"\./)
  expect(text).toMatch(/old" \(110\d MB\), "\/kernelbox\/home\/more" \(90\d MB\)/)
  await last.run(sh('rm ~/old ~/more ~/again.*'))
})

test('packages that do not fit twice are not copied for a fork', async () => {
  const kernel = await open({ diskMb: 16 })
  const install = (from: number, to: number) =>
    sh(`mkdir -p ~/.local; cd ~/.local; for n in $(seq ${from} ${to}); do head -c 200000 /dev/zero > $n; done`)
  expect(await kernel.text(install(1, 10))).toBe('(no output)')
  await using fork = await kernel.fork()
  expect((await fork.run(sh('ls ~/.local | grep -c "^[0-9]"'))).stdout.trim()).toBe('10')
  await kernel.run(install(11, 50))
  await expect(kernel.fork()).rejects.toThrow('does not fit in the home (the limit is 16 MB, set by diskMb)')
})

test('values without room are named, the others are saved, and they are saved too once there is room', async () => {
  const kernel = await open({ diskMb: 32 })
  await kernel.run('import os; a = os.urandom(14 << 20); first = a[:8]')
  await kernel.restart()
  // The old value stays until the new one is whole, and the two do not fit together.
  await kernel.run('a = os.urandom(14 << 20); huge = os.urandom(40 << 20); small = 1')
  await kernel.run('small += 1')
  await kernel.restart()
  const back = await kernel.run('a[:8] == first, small')
  expect(back.value).toBe('(True, 2)')
  expect(back.restart).toMatch(/huge.*would pass 32 MB \(diskMb\)/s)
  expect(back.restart).not.toContain('snapshotMaxBytes')
  await kernel.run('del a')
  await kernel.run('a = os.urandom(14 << 20); second = a[:8]')
  await kernel.restart()
  expect((await kernel.run('a[:8] == second')).value).toBe('True')
})

test('a bash command that keeps writing is stopped, and the next one can delete its file', async () => {
  const { conversation } = testConversation({ diskMb: 16 })
  const bash = async (script: string) => {
    const command = Command.start({ conversation }, { script, keepBytes: 4096 })
    return { ...(await command.result), stderr: command.output.stderr.readFrom(0).text }
  }
  const stopped = await bash('while :; do head -c 1000000 /dev/zero >> ~/log; sleep 0.01; done')
  expect(stopped.stderr).toMatch(/This code was stopped.*The largest: "\/kernelbox\/home\/log"/s)
  expect(await bash('pkill python; rm ~/log')).toMatchObject({ exitCode: 0, stderr: '' })
  expect(conversation.supervisor).toBeDefined()
})

test('a runtime that cannot measure the home refuses to start', async () => {
  await expect(testKernel({ diskMb: 16, runtime: 'process' })).rejects.toThrow('cannot enforce `diskMb`')
})
