import { once } from 'node:events'
import { existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { text } from 'node:stream/consumers'
import { expect, test, vi } from 'vitest'
import type { KernelConfigInput } from '../../src/config.ts'
import { packageRoot } from '../../src/runtime/payload.ts'
import { complaint, rig, scripted, useEnv } from './fixture.ts'

const PROCESS = { runtime: 'process' } as const

function isRunning(pid: number): boolean {
  return existsSync(`/proc/${pid}`) && readFileSync(`/proc/${pid}/cmdline`).length > 0
}

test.for(['end', 'stop', 'kill'] as const)('the supervisor runs on the host until %s', async how => {
  const sandbox = await rig(PROCESS).startReady()
  await (how === 'end' ? sandbox.stream.end() : sandbox[how]())
  expect(await sandbox.ended).toEqual({ exitCode: how === 'kill' ? 137 : 0, outOfMemory: false })
})

test.for(['stop', 'kill'] as const)('%s leaves nothing of its process group', async how => {
  const sandbox = await scripted('sleep 999 & echo $!; wait', PROCESS).start()
  const pid = Number(await once(sandbox.stream, 'data'))
  await vi.waitFor(() => expect(isRunning(pid)).toBe(true), { timeout: 10_000 })
  await sandbox[how]()
  await sandbox.ended
  await vi.waitFor(() => expect(isRunning(pid)).toBe(false), { timeout: 10_000 })
})

test('it gets its own home and only the allowed variables', async () => {
  useEnv({ API_KEY: 'secret', LC_PAPER: 'C' })
  const { start, host, spec } = scripted('echo "$PWD $HOME [$API_KEY] $LC_PAPER $SET"', { ...PROCESS, env: { SET: 1 } })
  const home = join(host.store, 'process-homes', spec.home)
  expect(await text((await start()).stream)).toBe(`${spec.workspace} ${home} [] C 1\n`)
})

test('a crash reports its last words', async () => {
  const sandbox = await scripted('echo broken >&2; exit 3', PROCESS).start()
  expect(await sandbox.ended).toEqual({ exitCode: 3, outOfMemory: false, problem: expect.stringMatching(/broken$/) })
})

test.for<[KernelConfigInput, RegExp]>([
  [{ hide: ['.env'] }, /cannot enforce `hide`/],
  [{ allowHosts: ['localhost'] }, /cannot enforce `allowHosts`/],
  [{ mounts: [{ source: '/data' }], ociRuntime: 'runsc' }, /cannot enforce `mounts` or `ociRuntime`/],
  [{ diskMb: 100, memoryMb: 99 }, /cannot enforce `diskMb`:/],
  [{ pythonPath: '/absent/python' }, /\/absent\/python could not be started.*`pythonPath`/],
])('%j is refused', async ([config, message]) => {
  expect(await complaint(rig({ ...PROCESS, ...config }).start())).toMatch(message)
})

test('limits that the config sets give one warning, unless they are waived', async () => {
  const onWarning = vi.fn()
  const { startReady } = rig({ ...PROCESS, memoryMb: 99, cpus: 1, waive: ['cpus'] }, { onWarning })
  const [{ warning }] = [await startReady(), await startReady()]
  expect(warning).toMatch(/^Warning: `runtime: process` does not enforce `memoryMb`, since.*`waive: \[memoryMb\]`/)
  expect((await rig({ ...PROCESS, cpus: 1, waive: ['cpus'] }, { onWarning }).start()).warning).toBeUndefined()
  expect(onWarning.mock.calls).toEqual([[warning]])
})

test('a read-only workspace needs a sandbox, which then wraps the command', async () => {
  expect(await complaint(rig(PROCESS, { readOnly: true }).start())).toMatch(/read-only.*sandboxConfinement/)
  const confine = async (argv: string[]) => ['sh', '-c', 'touch wrapped; exec "$@"', 'sh', ...argv]
  const { startReady, spec } = rig(PROCESS, { readOnly: true, confine })
  await startReady()
  expect(existsSync(join(spec.workspace, 'wrapped'))).toBe(true)
})

test('a sandbox that hides the plugin is explained', async () => {
  const hiding = ['bwrap', '--dev-bind', '/', '/', '--tmpfs', join(packageRoot(), 'image')]
  const sandbox = await rig(PROCESS, { confine: async argv => [...hiding, ...argv] }).start()
  expect((await sandbox.ended).problem).toMatch(/cannot see the plugin.*install the plugin elsewhere/)
})

test('a sandbox that fails refuses the start', async () => {
  const { start } = rig(PROCESS, { confine: () => Promise.reject(new Error('no bwrap')) })
  expect(await complaint(start())).toMatch(/not started.*no bwrap/)
})

test('a home is swept only when it is unused and declined', async () => {
  const { startReady, runtime, spec, host } = rig(PROCESS)
  const sandbox = await startReady()
  expect((await runtime.sweep(() => false)).homes).toEqual([])
  await Promise.all([sandbox.kill(), sandbox.ended])
  expect((await runtime.sweep(() => true)).homes).toEqual([])
  expect((await runtime.sweep(() => false)).homes).toEqual([spec.home])
  expect(existsSync(join(host.store, 'process-homes', spec.home))).toBe(false)
})
