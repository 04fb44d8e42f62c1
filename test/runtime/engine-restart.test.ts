/** @module-tag root */
import { afterAll, beforeAll, expect, test } from 'vitest'
import { listContainers } from '../../src/runtime/docker/index.ts'
import { connect, type RestartableEngine, startPrivateDocker } from '../support/engines.ts'
import { testKernel } from '../support/kernel.ts'
import { rig, useEnv } from './fixture.ts'

let engine: RestartableEngine
beforeAll(async () => void (engine = await startPrivateDocker()))
afterAll(() => engine?.stop())

test.for(['SIGTERM', 'SIGKILL'] as const)('%s to the engine fails the cell, and the next recovers', async signal => {
  useEnv({ DOCKER_HOST: engine.host })
  const kernel = await testKernel({ pythonImpl: 'stdlib' })
  const bystander = await rig().startReady()
  await kernel.run('import time; kept = 42')
  // The restart makes sure that the snapshot is stored.
  await kernel.restart()
  const running = Promise.withResolvers<unknown>()
  const struck = kernel.run('print("begun"); time.sleep(999)', { onOutput: running.resolve })
  await running.promise
  await engine.restart(signal)
  expect(await struck).toMatchObject({ status: 'worker-exit', stdout: expect.stringMatching('begun') })
  expect((await bystander.ended).problem).toMatch(`engine at ${engine.host}`)
  expect(await kernel.run('kept')).toMatchObject({ value: '42', restart: expect.stringMatching('restarted') })
  await kernel.close()
  expect(await listContainers(await connect(engine.host))).toEqual([])
})
