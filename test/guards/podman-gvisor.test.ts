/** @module-tag root */
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, onTestFinished, test } from 'vitest'
import { value } from '../runtime/cells.ts'
import { folder, useEnv } from '../runtime/fixture.ts'
import { startPodman } from '../support/engines.ts'
import { ROOT } from '../support/install.ts'
import { testKernel } from '../support/kernel.ts'

test("with the manual's script as its default runtime, Podman gives gVisor", async () => {
  const [script] = /^#!\/bin\/sh\n.*runsc.*\n/m.exec(readFileSync(join(ROOT, 'docs/guards.md'), 'utf8'))!
  const podman = await startPodman(join(folder({ runsc: script }), 'runsc'))
  onTestFinished(() => podman.stop())
  useEnv({ DOCKER_HOST: podman.host })
  const workspace = folder({ '.env': 'secret', note: '' })
  const limits = { memoryMb: 512, cpus: 1, pidsLimit: 256 }
  const kernel = await testKernel({ ociRuntime: 'runsc', hide: ['.env'], pythonImpl: 'stdlib', workspace, ...limits })
  const seen = await value(kernel, '[Path("/proc/cmdline").read_text(), Path(".env").read_text(), write("note")]')
  expect(seen).toEqual([expect.stringMatching('gvisor'), '', 'done'])
})
