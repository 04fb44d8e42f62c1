/** @module-tag root */
// The client comes from the registry here, as a user gets it.
import { mkdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { INSTALL_CLIENT } from '../../src/runtime/kubernetes/api/explain.ts'
import { INSTALL_ENV, INSTALL_TIMEOUT_MS } from '../install/sources.ts'
import { clusterNamespace } from '../support/cluster.ts'
import { converse } from '../support/dsh.ts'
import { DSH, dshEnv } from '../support/dsh-command.ts'
import { addPlugin, pack, ROOT, run } from '../support/install.ts'
import { scratchFolder } from '../support/kernel.ts'
import { python } from '../support/model.ts'

const ns = clusterNamespace()

test('the command in the error gives dsh and `kernelbox` the client', { timeout: INSTALL_TIMEOUT_MS }, async () => {
  const root = scratchFolder()
  const place = { home: join(root, 'home'), workspace: join(root, 'workspace') }
  const profile = join(place.home, 'profiles/headless')
  const patch = join(profile, 'cordis.patch.yml')
  const options = { cwd: place.workspace, env: { ...INSTALL_ENV, ...dshEnv(place.home) } }
  const ps = () => run(join(profile, 'node_modules/.bin/kernelbox'), ['ps', '--json', '--config', patch], options)
  mkdirSync(place.workspace)
  await addPlugin(place.home, 'headless', await pack(root))
  writeFileSync(patch, JSON.stringify([{ id: 'kernelbox', config: { ...ns.config, waive: ['network'] } }]))

  await expect(ps()).rejects.toMatchObject({ code: 1, stderr: expect.stringContaining(INSTALL_CLIENT) })
  await run(DSH, /`dsh (.*?)`/.exec(INSTALL_CLIENT)![1]!.replace('NAME', 'headless').split(' '), options)
  expect((await ps()).stdout).toBe('[]\n')
  const { results } = await converse({ place, steps: [python('6 * 7')] })
  expect(results).toEqual(['42'])
  expect(await ns.kubectl(['get', 'pvc', '--output=name'])).toContain('dsh-kernelbox-')
})

test("loading the client leaves the dispatcher of the host's fetch alone, and with it the host's proxy", async () => {
  const code = `const key = Symbol.for('undici.globalDispatcher.1')
    const own = (globalThis[key] = { dispatch() {} })
    const { Cluster } = await import('./src/runtime/kubernetes/api/client.ts')
    await Cluster.connect({ kubernetes: {} })
    console.log(globalThis[key] === own)`
  expect((await run(process.execPath, ['--input-type=module', '--eval', code], { cwd: ROOT })).stdout).toBe('true\n')
})
