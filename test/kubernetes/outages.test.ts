/** @module-tag root */
import { expect, test } from 'vitest'
import { clusterNamespace, restartApiServer } from '../support/cluster.ts'
import { testKernel } from '../support/kernel.ts'
import { configFor, kernelToLose, QUICK_START } from './api-fixture.ts'

const ns = clusterNamespace({ ownCluster: true })

test('a restart of the API server ends the cell with that cause, and a start meanwhile waits for it', async () => {
  const { lose } = await kernelToLose(ns)
  const waiting = Promise.withResolvers<string>()
  const restart = async (_pod: string, result: Promise<unknown>) => {
    let starting!: ReturnType<typeof testKernel>
    await restartApiServer(async () => {
      starting = testKernel({ ...configFor(ns, QUICK_START), onProgress: waiting.resolve })
      await Promise.all([result, Promise.race([waiting.promise, starting])])
    })
    const other = await starting
    expect(await other.text('6 * 7')).toContain('42')
    await other.close()
  }
  expect(await lose(restart)).toMatch(/API server at \S+ was lost, .* it may be restarting/)
  expect(await waiting.promise).toMatch(/^Waiting for the API server at /)
})

test('a restart of the kubelet, and its eviction of a pod that fills the disk, each give their cause', async () => {
  const spec = { limits: [{ type: 'Container', default: { 'ephemeral-storage': '256Mi' } }] }
  const range = { apiVersion: 'v1', kind: 'LimitRange', metadata: { name: 'disk' }, spec }
  await ns.kubectl(['create', '--filename=-'], JSON.stringify(range))
  const { lose } = await kernelToLose(ns)
  const fill = 'import os\nos.posix_fallocate(os.open("large", os.O_CREAT | os.O_WRONLY), 0, 300 << 20)'
  expect(await lose(() => undefined, fill)).toMatch(/pod was evicted by its node: .*ephemeral local storage.* 256Mi/)
  expect(await lose(() => ns.cluster.without('kubelet'))).toMatch(
    /connection to its node was cut|node lost its supervisor/,
  )
})
