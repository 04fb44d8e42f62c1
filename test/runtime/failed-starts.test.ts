import { chmodSync, existsSync, utimesSync } from 'node:fs'
import { join } from 'node:path'
import { setImmediate } from 'node:timers/promises'
import { expect, onTestFinished, test, vi } from 'vitest'
import type { KernelConfigInput } from '../../src/config.ts'
import type { ContainerPlan } from '../../src/runtime/docker/container.ts'
import { explainExit } from '../../src/runtime/docker/explain.ts'
import { WORKSPACE_DENIED } from '../../src/runtime/preflight.ts'
import { useLyingEngine } from '../guards/lying-engine.ts'
import { testKernel } from '../support/kernel.ts'
import { value } from './cells.ts'
import { complaint, folder, remains, rig, useEnv } from './fixture.ts'
import { relay } from './relay.ts'

const NOTHING = { containers: 0, volumes: 0 }

test.for<[KernelConfigInput, RegExp]>([
  [{ ociRuntime: 'absent' }, /Register the runtime "absent".*`ociRuntime`/],
  [{ network: 'absent' }, /Create the network "absent".*`network`/],
  [{ image: 'a//b' }, /not the name of an image/],
  [{ mounts: [{ source: '/absent/data' }] }, /\/absent\/data cannot be mounted.*`mounts`/],
  [{ mounts: [{ source: import.meta.dirname, target: '/kernelbox/home' }] }, /needs for itself/],
])('%j is refused with its remedy, and leaves nothing', async ([config, message]) => {
  const { start, spec } = rig(config)
  expect(await complaint(start())).toMatch(message)
  expect(await remains(spec)).toEqual(NOTHING)
})

test('an image without Python is explained', async () => {
  const image = process.env.KERNELBOX_TEST_BASE_IMAGE!
  expect(await complaint(rig({ image }).start())).toMatch(`In the image ${image}, python3 is missing`)
})

test("an engine that does not see the package's hosts file writes its own", async () => {
  await useLyingEngine({
    change({ Mounts }) {
      for (const mount of Mounts!) if (mount.Target === '/etc/hosts') mount.Source += '-unseen'
    },
  })
  const kernel = await testKernel({ pythonImpl: 'stdlib' })
  expect(await value(kernel, 'sh("grep -c ^127.0.0.1 /etc/hosts")')).toBe('1')
})

test('an old Python is explained', async () => {
  const pretend = 'import sys; sys.version_info = (3, 8, 0); sys.version = "3.8.0 x"; exec(sys.argv.pop(1))'
  const workspace = folder({ program: `#!/bin/sh\nshift 3; exec python3 -I -S -c '${pretend}' "$@"\n` })
  const { start } = rig({ pythonPath: join(workspace, 'program') }, { workspace })
  expect(await complaint(start())).toMatch(/is Python 3\.8\.0, which is too old.*3\.10 or later/)
})

test('a program that does not answer the check of the guards is refused, or can be given up', async () => {
  const withProgram = (script: string) => {
    const workspace = folder({ program: `#!/bin/sh\n${script}; exec sleep 999\n` })
    return rig({ pythonPath: join(workspace, 'program') }, { workspace })
  }
  const [talking, silent] = [withProgram('echo Welcome'), withProgram('touch started')]
  expect(await complaint(talking.start())).toMatch(/could not be checked.*`pythonPath`.*\n"Welcome/)
  const cancel = new AbortController()
  const failure = complaint(silent.start({ signal: cancel.signal }))
  await expect.poll(() => existsSync(join(silent.spec.workspace, 'started')), { timeout: 60_000 }).toBe(true)
  cancel.abort()
  expect(await failure).toMatch('cancelled')
  expect([await remains(talking.spec), await remains(silent.spec)]).toEqual([NOTHING, NOTHING])
})

test('a workspace that does not exist is refused', async () => {
  const workspace = join(folder(), 'gone')
  expect(await complaint(rig({}, { workspace }).start())).toMatch(`The workspace ${workspace} cannot be used`)
})

test.for([
  ['nothing', { 'data.csv': '' }, '/absent'],
  ['an empty folder', { 'data.csv': '' }, ''],
  ['another folder in the place of an empty workspace', {}, ''],
] as const)('an engine that sees %s says so', async ([, files, suffix]) => {
  const [workspace, other] = [folder(files), folder()]
  utimesSync(other, 1e9, 1e9)
  const { start } = rig({ workspaceMap: { [workspace]: other + suffix } }, { workspace })
  expect(await complaint(start())).toMatch(/does not see the workspace.*`workspaceMap`/)
})

test('an empty workspace that the engine does see is accepted', async () => {
  const workspace = folder()
  utimesSync(workspace, 1e9, 1e9)
  await expect(rig({}, { workspace }).startReady()).resolves.toBeDefined()
})

test('a workspace that the container may not read is told from one that it does not see', async () => {
  const [workspace, locked] = [folder({ note: '' }), folder()]
  chmodSync(locked, 0o100)
  onTestFinished(() => chmodSync(locked, 0o700))
  const { start } = rig({ workspaceMap: { [workspace]: locked } }, { workspace })
  expect(await complaint(start())).toMatch(/denied access to the workspace.*can read the folder/)
})

test('on an engine with SELinux, a denial names it', () => {
  const plan = { spec: { workspace: '/project' }, engine: { selinux: true } } as ContainerPlan
  expect(explainExit(WORKSPACE_DENIED, '', plan)).toMatch(/SELinux.*chcon -R -t container_file_t/)
})

test.for(['attach', 'wait', 'start'])('%s is never answered: a deadline, and nothing is left', async step => {
  const { host, held } = await relay(new RegExp(`/${step}\\b`))
  useEnv({ DOCKER_HOST: host })
  const { start, spec } = rig({ startupTimeoutMs: 6000 })
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] })
  const failure = complaint(start())
  await Promise.race([held, failure])
  // Other steps run beside this one, and their deadlines must be gone first.
  while (vi.getTimerCount() > 1) await setImmediate()
  vi.advanceTimersByTime(6000).useRealTimers()
  expect(await failure).toMatch(/did not .* the container within 6000 ms.*`startupTimeoutMs`/)
  expect(await remains(spec)).toEqual(NOTHING)
})

test('a cancelled start leaves nothing', async () => {
  const { host, held } = await relay(/\/start\b/)
  useEnv({ DOCKER_HOST: host })
  const { start, spec } = rig()
  const cancel = new AbortController()
  void held.then(() => cancel.abort())
  expect(await complaint(start({ signal: cancel.signal }))).toMatch('cancelled')
  expect(await remains(spec)).toEqual(NOTHING)
})

test('a failed start keeps a home that it did not make', async () => {
  const { startReady, spec, host } = rig()
  const sandbox = await startReady()
  await sandbox.kill().then(() => sandbox.ended)
  expect(await complaint(rig({ network: 'absent' }, { ...spec, ...host }).start())).toMatch('network')
  expect(await remains(spec)).toEqual({ containers: 0, volumes: 1 })
})
