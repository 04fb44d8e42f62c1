// Stands for dsh in a pod. For each name of a pod on stdin, it counts the pods and runs `true` in that one.
import { createInterface } from 'node:readline'
import { kernelConfigSchema, parseConfig } from '../../src/config.ts'
import { Cluster } from '../../src/runtime/kubernetes/api/client.ts'
import { exec } from '../../src/runtime/kubernetes/api/exec.ts'

const cluster = await Cluster.connect(parseConfig(kernelConfigSchema, { runtime: 'kubernetes', image: 'unused' }))
for await (const pod of createInterface(process.stdin)) {
  const run = async () =>
    `${(await cluster.list('pods')).length} ${(await (await exec(cluster, pod, ['true'])).exit).code}`
  console.log(JSON.stringify(`${cluster.namespace} ${await run().catch((error: Error) => error.message)}`))
}
